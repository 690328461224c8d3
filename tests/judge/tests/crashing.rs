//! Programs that crash, flood or hang, and the evidence that any failure shows.

use crate::reading::{assert_fits_a_screen, assert_says, part, verdicts};
use crate::support::{assert_snapshot, project::Project};
use std::sync::LazyLock;

const FAULTY: &str = include_str!("faulty.rs");
const COMMANDS: [&str; 7] =
    ["debug", "exit", "flood", "flood stderr", "panic", "panic early", "right"];

/// A case for each command, with more input and output than a report has room for.
static COMMON: LazyLock<String> = LazyLock::new(|| {
    let project = Project::new();
    let numbers: String = (1..=50).map(|number| format!("{number}\n")).collect();
    for command in COMMANDS {
        let input = format!("{command}\n{numbers}");
        project.add("a", FAULTY, &[(&case_name(command), &input, &input)]);
    }
    project.judge(&[], &[("RUST_BACKTRACE", "1")])
});

/// Failures whose cause is easily mistaken.
static OBSCURE: LazyLock<String> = LazyLock::new(|| {
    let project = Project::new();
    let larger_than_the_flood = format!("flood stderr\n{}", "x".repeat(9 << 20));
    project.add("a", FAULTY, &[("abort", "abort", "")]);
    project.add("a", FAULTY, &[("flood", &larger_than_the_flood, &larger_than_the_flood)]);
    project.write("testdata/a/utf16.in", b"\xff\xfe1\0");
    project.write("testdata/a/utf16.ans", b"\xfe\xff\x001");
    project.judge(&[], &[])
});

fn case_name(command: &str) -> String {
    command.replace(' ', "_")
}

#[test]
fn a_failure_shows_its_cause_and_its_evidence() {
    assert_eq!(verdicts(&COMMON), ["WA", "RE", "OLE", "OLE", "RE", "RE", "AC"], "{}", *COMMON);
    // How std words this line depends on its version and on the system.
    let lines = COMMON
        .lines()
        .map(|line| if line.contains("panicked at") { "[panicked at]" } else { line });
    assert_snapshot("judge__failures", &lines.collect::<Vec<_>>().join("\n"));
}

#[test]
fn a_failure_fits_a_screen() {
    for command in COMMANDS {
        assert_fits_a_screen(&part(&COMMON, &format!("a/{}", case_name(command))));
    }
}

#[test]
fn a_hang_is_killed() {
    let project = Project::new();
    project.add("a", FAULTY, &[("hang", "hang", "")]);
    let report = project.judge(&[], &[("JUDGE_TEST_LIMIT_MS", "100")]);
    assert_says(&report, "a/hang  TLE\n    killed after 100ms\n    input:\n");
}

#[test]
#[cfg_attr(not(unix), ignore = "needs signals")]
fn a_signal_is_named() {
    assert_says(&part(&OBSCURE, "a/abort"), "SIGABRT");
}

#[test]
fn a_flood_of_stderr_is_named_beside_a_larger_right_output() {
    assert_says(&part(&OBSCURE, "a/flood"), "stderr flooded");
}

#[test]
fn a_file_in_utf16_is_named() {
    assert_says(&part(&OBSCURE, "a/utf16"), "utf16.in is UTF-16");
    assert_says(&part(&OBSCURE, "a/utf16"), "utf16.ans is UTF-16");
}
