//! Runs a solution, and checks what it replies.

use super::{assert_same, scratch};
use crate::judge::run::process::{self, End, Limits};
use std::{fs::File, process::Stdio, time::Duration};

pub const SPIRAL: &str = env!("CARGO_BIN_EXE_spiral");
pub const GENERALS: &str = env!("CARGO_BIN_EXE_generals");

/// Generous: they only keep a broken solution from hanging the tests.
const LIMITS: Limits = Limits { time: Duration::from_secs(30), bytes: 64 << 20 };

/// What a program that ended by itself left behind.
pub struct Reply {
    pub code: Option<i32>,
    pub stdout: Vec<u8>,
    pub stderr: String,
}

pub fn run(program: &str, input: impl AsRef<[u8]>) -> Reply {
    let scratch = scratch();
    run_on_stream(program, File::open(scratch.write("stdin", input).unwrap()).unwrap())
}

pub fn run_on_stream(program: &str, stdin: impl Into<Stdio>) -> Reply {
    let run = process::run(program.as_ref(), stdin.into(), LIMITS, &scratch()).unwrap();
    let code = match run.end {
        End::Finished => Some(0),
        End::Crashed(status) => status.code(),
        End::TimedOut | End::Flooded => panic!("{program}: {:?}", run.end),
    };
    Reply { code, stdout: run.stdout, stderr: String::from_utf8(run.stderr).unwrap() }
}

impl Reply {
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
