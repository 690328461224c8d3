//! The judge finds new problems and cases by itself, and names every file that it cannot use.

use crate::judge::scratch::Scratch;
use crate::support::{pin, report, wrong_program};

/// A sound project with one problem, which echoes its input.
fn project() -> Scratch {
    let project = Scratch::new().unwrap();
    wrong_program(&project, "echo");
    for file in ["one.in", "one.out", "sample.2.in", "sample.2.out", ".DS_Store", "one.in~"] {
        project.write(&format!("testdata/echo/{file}"), "1\n").unwrap();
    }
    project
}

#[test]
fn a_filter_picks_cases_by_name_and_must_pick_one() {
    let project = project();
    let mut transcript = String::new();
    for (filter, should_pass) in [("", true), ("echo/on", true), ("three", false)] {
        let (passed, report) = report(&project.path, &project.path, filter);
        assert_eq!(passed, should_pass, "{report}");
        transcript += &format!("CASE={filter}\n{report}\n");
    }
    pin("filters", &transcript);
}

#[test]
fn a_stray_file_is_a_failure_that_names_it() {
    let project = project();
    let strays = [
        "src/bin/no-cases.rs",
        "src/bin/folder/main.rs",
        "testdata/echo/no-answer.in",
        "testdata/echo/no-input.out",
        "testdata/echo/notes.txt",
        "testdata/echo/nested/one.in",
        "testdata/no-binary/one.in",
    ];
    for file in strays {
        project.write(file, "").unwrap();
    }
    let (passed, report) = report(&project.path, &project.path, "");
    assert!(!passed && report.ends_with("2 passed, 7 failed\n"), "{report}");
    pin("stray_files", &report);
}
