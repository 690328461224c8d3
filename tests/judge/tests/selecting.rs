//! Which cases are judged, and which files are faults.

use crate::support::{assert_snapshot, project::Project};
use crate::{WRONG, verdicts};

#[test]
fn case_selects_by_substring_and_sees_only_the_faults_that_it_selects() {
    let project = Project::new();
    // The flat pairs and the ignored files are what the first release stored.
    project.add("echo", WRONG, &[("one", "1\n", "1\n"), ("sample.2", "", "")]);
    project.add("no-cases", "", &[]).add("a b", "", &[]).add("half", "", &[]);
    let ignored = "echo/.DS_Store echo/one.in~";
    let package = "echo/v1.0/a/1.in echo/v1.0/a/1.ans echo/1.desc echo/1.png echo/v1.0/x.yaml";
    let halves = "half/1.in half/2.out half/3.ans half/4.in half/4.out half/4.ans";
    let strays = "half/deep/notes.txt orphan/1.in loose.in";
    for file in [ignored, package, halves, strays].join(" ").split(' ') {
        project.write(&format!("testdata/{file}"), "");
    }
    project.write("src/bin/folder/main.rs", "");

    let mut transcript = String::new();
    for (filter, expected, ending) in [
        ("", "AC AC AC", "3 passed, 10 failed\n"),
        ("echo/", "AC AC AC", "3 passed, 0 failed\n"),
        ("ho/on", "AC", "1 passed, 0 failed\n"),
        ("half/1", "", "0 passed, 1 failed\n"),
        ("no-cases/", "", "0 passed, 1 failed\n"),
        ("three", "", "0 passed, 1 failed\n"),
    ] {
        let report = project.judge(&[], &[("CASE", filter)]);
        assert!(verdicts(&report) == expected && report.ends_with(ending), "{filter}: {report}");
        transcript += &format!("CASE={filter}\n{report}\n");
    }
    assert_snapshot("judge__selecting", &transcript);
}

#[test]
#[cfg(unix)]
fn a_link_that_leads_back_is_a_fault() {
    let project = Project::new();
    std::os::unix::fs::symlink("..", project.write("testdata/a/.keep", "").with_file_name("up"))
        .unwrap();
    let report = project.add("a", "", &[]).judge(&[], &[]);
    assert_eq!(report, "error: testdata/a/up is not a file\n0 passed, 1 failed\n");
}
