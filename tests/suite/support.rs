//! What the tests share: the project's files, running a program, and committed snapshots.

use crate::judge::process::{self, End, Limits};
use crate::judge::{self, scratch::Scratch};
use crate::rustc::Rustc;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

pub fn read(file: &str) -> String {
    fs::read_to_string(root().join(file)).unwrap_or_else(|error| panic!("{file}: {error}"))
}

/// What a user copies: from `pub mod NAME {` to its closing brace.
pub fn block(name: &str) -> String {
    let source = read(&format!("src/bin/{name}.rs"));
    let (_, rest) = source.split_once(&format!("\npub mod {name} {{\n")).unwrap();
    format!("pub mod {name} {{\n{}\n}}\n", rest.split_once("\n}\n").unwrap().0)
}

pub fn binary(name: &str) -> PathBuf {
    judge::built().join(name)
}

/// What a program that ended by itself left behind.
pub struct Reply {
    pub code: Option<i32>,
    pub stdout: Vec<u8>,
    pub stderr: String,
}

impl Reply {
    pub fn to_bytes(program: &Path, input: impl AsRef<[u8]>) -> Reply {
        let scratch = Scratch::new().unwrap();
        Reply::to_stream(program, File::open(scratch.write("stdin", input).unwrap()).unwrap())
    }

    pub fn to_stream(program: &Path, stdin: impl Into<Stdio>) -> Reply {
        let limits = Limits { time: judge::TIME_LIMIT, bytes: 64 << 20 };
        let run = process::run(Command::new(program).stdin(stdin), limits).unwrap();
        let End::Exited(status) = run.end else { panic!("{}: {:?}", program.display(), run.end) };
        let stderr = String::from_utf8(run.stderr).unwrap();
        Reply { code: status.code(), stdout: run.stdout, stderr }
    }

    #[track_caller]
    pub fn assert_solved(&self, expected: &str, context: &str) {
        assert_eq!((self.code, self.stderr.as_str()), (Some(0), ""), "{context}");
        assert_same(expected, &self.stdout, context);
    }

    /// Asserts exit 1, an empty stdout and one line of stderr, and returns that line.
    #[track_caller]
    pub fn assert_refused(&self, context: &str) -> &str {
        assert_eq!((self.code, self.stdout.len()), (Some(1), 0), "{context}");
        let line = self.stderr.strip_suffix('\n').filter(|line| !line.contains(char::is_control));
        line.unwrap_or_else(|| panic!("{context}: not one clean line: {:?}", self.stderr))
    }
}

/// Like `assert_eq!`, but a failure is a screenful however large the outputs are.
#[track_caller]
pub fn assert_same(expected: &str, actual: &[u8], context: &str) {
    let difference = || judge::excerpt::difference(expected.as_bytes(), actual).join("\n");
    assert!(expected.as_bytes() == actual, "{context}: {}", difference());
}

/// Compares `text` with the committed `tests/snapshots/NAME.snap`.
pub fn pin(name: &str, text: &str) {
    insta::with_settings!(
        { snapshot_path => "../snapshots", prepend_module_to_snapshot => false, omit_expression => true },
        { insta::assert_snapshot!(name, text) }
    );
}

/// Judges the project at `root`. Returns whether it passed, and the report with its times masked.
pub fn report(root: &Path, binaries: &Path, filter: &str) -> (bool, String) {
    let mut report = Vec::new();
    let passed = judge::all(root, binaries, filter, &mut report).unwrap();
    let mask = |line: &str| match line.strip_suffix(" ms") {
        Some(timed) => timed.trim_end_matches(char::is_numeric).trim_end().to_owned() + " [time]\n",
        None => format!("{line}\n"),
    };
    (passed, String::from_utf8(report).unwrap().lines().map(mask).collect())
}

/// Adds `tests/fixtures/wrong.rs` to a project under the given name, and builds it at its root.
pub fn wrong_program(project: &Scratch, name: &str) -> PathBuf {
    let source = project.write(&format!("src/bin/{name}.rs"), read("tests/fixtures/wrong.rs"));
    let program = project.path.join(name);
    Rustc::current("2024").compile(&source.unwrap(), &program);
    program
}
