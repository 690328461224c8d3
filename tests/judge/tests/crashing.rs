//! Programs that crash, flood or hang, and the evidence that any failure shows.

use crate::support::{assert_snapshot, project::Project};
use crate::{WRONG, verdicts};

#[test]
fn a_failure_shows_its_cause_within_40_lines() {
    let project = Project::new();
    let numbers: String = (1..=50).map(|number| format!("{number}\n")).collect();
    for command in ["debug", "exit", "flood", "flood stderr", "panic", "panic early", "right"] {
        let input = format!("{command}\n{numbers}");
        project.add("a", WRONG, &[(&command.replace(' ', "_"), &input, &input)]);
    }
    let report = project.judge(&[], &[("RUST_BACKTRACE", "1")]);
    assert_eq!(verdicts(&report), "WA RE OLE OLE RE RE AC");
    assert!(report.split("\na/").all(|case| case.lines().count() <= 40), "{report}");
    // How std words this line depends on its version and on the system.
    let mask = |line| if str::contains(line, "panicked at") { "[panicked at]" } else { line };
    assert_snapshot("judge__failures", &report.lines().map(mask).collect::<Vec<_>>().join("\n"));
}

#[test]
fn a_hang_is_killed_and_other_causes_are_named() {
    let project = Project::new();
    let large = format!("flood stderr\n{}", "x".repeat(9 << 20)); // stdout outweighs the flood
    project.add("a", WRONG, &[("hang", "hang", ""), ("named/abort", "abort", "")]);
    project.add("a", WRONG, &[("named/flood", &large, &large)]);
    let report = project.judge(&["hang"], &[("JUDGE_TEST_LIMIT_MS", "100")]);
    assert!(report.starts_with("a/hang  TLE\n    killed after 100ms\n    input:\n"), "{report}");
    assert!(report.ends_with("\n0 passed, 1 failed\n"), "{report}");

    project.write("testdata/a/named/1.in", b"\xff\xfe1\0");
    project.write("testdata/a/named/1.ans", b"\xfe\xff\x001");
    let report = project.judge(&["named"], &[]);
    assert_eq!(report.contains("SIGABRT"), cfg!(unix), "{report}");
    for cause in ["1.in is UTF-16", "1.ans is UTF-16", "stderr flooded"] {
        assert!(report.contains(cause), "{report}");
    }
}
