//! The solutions and the reports that tests of several steps share.

use crate::assertions::assert_verdict;
use crate::support::project::Project;
use std::sync::LazyLock;

/// Prints its input, so a case's input is the output to be judged.
pub const ECHO: &str = "
fn main() {
    std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap();
}
";

/// A case that `ECHO` passes.
pub const ONE_CASE: &[(&str, &str, &str)] = &[("1", "1\n", "1\n")];

/// Some of what `cargo run` sets for the judge. `Project` adds `CARGO_MANIFEST_DIR`.
pub const FROM_CARGO_RUN: &[(&str, &str)] =
    &[("CARGO", env!("CARGO")), ("CARGO_MANIFEST_PATH", "path"), ("CARGO_PKG_NAME", "name")];

/// A library or a helper.
pub fn digit(digit: u8) -> String {
    format!("pub const DIGIT: u8 = {digit};")
}

/// A solution that prints the `DIGIT` of a crate or a module.
pub fn printing_digit_of(path: &str) -> String {
    format!("fn main() {{ println!(\"{{}}\", {path}::DIGIT); }}")
}

/// A library, which is named after its folder.
pub fn add_package(project: &Project, folder: &str, manifest: &str, source: &str) {
    let name = folder.rsplit('/').next().unwrap();
    let package = format!("[package]\nname = '{name}'\nedition = '2024'");
    project.write(&format!("{folder}/Cargo.toml"), format!("{package}\n{manifest}"));
    project.write(&format!("{folder}/src/lib.rs"), source);
}

/// Its `a` is AC while the digit in `src/lib.rs` is 1.
pub fn project_with_a_lib_rs() -> Project {
    let project = Project::new();
    project.write("src/lib.rs", digit(1));
    project.add("a", &printing_digit_of("contest"), ONE_CASE);
    project
}

/// Judges a project with the real cargo, and gives each `build` and `clean` that this took.
#[cfg(unix)]
pub fn calls_of_cargo(project: &Project) -> Vec<String> {
    project.replace_cargo(r#"echo build >> calls; exec "$REAL" rustc "$@""#);
    project.write("clean", r#"echo clean >> calls; exec "$REAL" clean "$@""#);
    project.write("calls", "");
    project.judge(&[], &[("REAL", env!("CARGO"))]);
    let mut calls: Vec<_> = project.read("calls").lines().map(String::from).collect();
    calls.dedup_by(|one, other| one == "clean" && other == "clean"); // one for each platform
    calls
}

/// The next judge finds the real cargo, and no scratch folder.
#[cfg(unix)]
pub fn kill_a_judge_after_its_build(project: &Project, variables: &[(&str, &str)]) {
    use std::{fs, os::unix::process::ExitStatusExt};
    project.replace_cargo(r#""$REAL" rustc "$@" && kill -9 $PPID"#);
    project.write("clean", r#"exec "$REAL" clean "$@""#);
    let mut judge = project.command();
    let status = judge.env("REAL", env!("CARGO")).envs(variables.iter().copied()).status();
    assert_eq!(status.unwrap().signal(), Some(9));
    project.restore_cargo();
    fs::remove_dir_all(project.work_folder().join("tmp")).unwrap();
}

/// For tests that are not about building, and whose solutions are all `ECHO`. Where there is a
/// shell, `cat` stands in for them, which spares a build.
pub fn project_of_echoes() -> Project {
    let project = Project::new();
    if cfg!(unix) {
        project.replace_build(r"printf '#!/bin/sh\nexec cat\n' > built");
    }
    project
}

/// Each case is (name, output, answer), and its name starts with the verdict that it deserves.
pub fn judge_as_named(rules: &str, cases: &[(&str, &str, &str)]) -> String {
    let project = project_of_echoes();
    project.add("a", &format!("{rules}{ECHO}"), cases);
    let report = project.judge(&[], &[]);
    for (name, ..) in cases {
        assert_verdict(&report, &format!("a/{name}"), &name[..2].to_uppercase());
    }
    report
}

const FAULTY: &str = include_str!("faulty.rs");

/// Commands of `faulty.rs` whose cases have more input and output than a report has room for.
pub const CROWDED: [&str; 7] =
    ["debug", "exit", "flood", "flood_stderr", "panic", "panic_early", "right"];

/// The report on `faulty.rs`.
pub static FAULTS: LazyLock<String> = LazyLock::new(|| {
    let project = Project::new();
    let case = |name: &str, input: &str, answer| project.add("a", FAULTY, &[(name, input, answer)]);
    for command in CROWDED {
        let input = format!("{command}\n{}", numbers(50));
        project.add("a", FAULTY, &[(command, &input, &input)]);
    }
    for command in ["abort", "assert", "overflow", "recurse"] {
        case(command, &format!("{command}\n"), "");
    }
    let larger_than_the_flood = format!("flood_stderr\n{}\n", "x".repeat(9 << 20));
    case("larger", &larger_than_the_flood, &larger_than_the_flood);

    // Inputs as people save them.
    case("crlf", "exit\n1\r\n", "");
    case("cut", "exit", "");
    case("late", &format!("exit\n{}\r\n1", "x".repeat(2 << 20)), "");
    case("marked", "\u{feff}exit\n", "");
    project.write("testdata/a/utf16.in", b"\xff\xfe1\0");
    project.write("testdata/a/utf16.ans", b"\xfe\xff\x001");

    // Inputs with no answer.
    project.write("testdata/a/try-crash.in", "exit\n");
    project.write("testdata/a/try-long.in", format!("debug\n{}", numbers(500)));
    project.write("testdata/a/try-quiet.in", "assert\n");
    project.write("testdata/a/try-twelve.in", "twelve\n");
    project.judge(&[], &[("RUST_BACKTRACE", "1")])
});

/// The lines from 1 to `last`.
pub fn numbers(last: usize) -> String {
    (1..=last).map(|number| number.to_string() + "\n").collect()
}
