//! Which cases are judged, by `CASE` and by `PROBLEM`.

use crate::assertions::{no_case_has, verdicts};
use crate::fixtures::{ECHO, ONE_CASE, project_of_echoes};
use crate::support::{assert_snapshot, project::Project};
use std::path::MAIN_SEPARATOR;

/// One sound problem, `echo`, among others that each have a fault.
fn untidy_project() -> Project {
    let project = project_of_echoes();
    project.add("echo", ECHO, &[("one", "1\n", "1\n"), ("sample.2", "", "")]);
    project.touch("testdata/echo", &[".DS_Store", "one.in~", "1.desc", "1.png"]);
    project.touch("testdata/echo/v1.0", &["a/1.in", "a/1.ans", "x.yaml"]);
    project.touch("src/bin", &["no-cases.rs", "a b.rs", "half.rs", "folder/main.rs"]);
    project.touch("testdata/half", &["1.out", "2.ans"]);
    project.touch("testdata", &["half/deep/notes.txt", "orphan/1.in", "loose.in"]);
    project
}

#[test]
fn a_text_selects_cases_and_faults_alike() {
    let project = untidy_project();
    let mut transcript = String::new();
    for (filter, passed, failed) in [
        ("", 3, 7),
        ("echo/", 3, 0),
        ("ho/on", 1, 0),
        ("half/1", 0, 1),
        ("no-cases/", 0, 1),
        ("notes", 0, 1),
        ("three", 0, 1),
    ] {
        let report = project.judge(&[], &[("CASE", filter)]);
        assert_eq!(verdicts(&report), vec!["AC"; passed], "{filter}:\n{report}");
        assert!(report.ends_with(&format!("{passed} passed, {failed} failed\n")), "{report}");
        transcript += &format!("CASE={filter}\n{report}\n");
    }
    assert_snapshot("judge__selecting", &transcript);
}

/// Every case has `a/` in its name.
fn contest() -> Project {
    let project = project_of_echoes();
    project.add("a", ECHO, &[("1", "", ""), ("2", "", "")]);
    project.add("1a", ECHO, ONE_CASE);
    project.add("abc300_a", ECHO, ONE_CASE);
    project.add("b", ECHO, &[("data/1", "", "")]);
    project.touch("testdata", &["orphan_a/1.in", "loose.in"]);
    project
}

#[test]
fn a_problem_is_judged_alone_and_a_text_selects_within_it() {
    let project = contest();
    assert_eq!(
        project.judge(&["--problem", "a"], &[]),
        "a/1  AC\na/2  AC\nslowest: …\n2 passed, 0 failed\n"
    );
    let report = project.judge(&["--problem", "a"], &[("CASE", "1")]);
    assert_eq!(report, "a/1  AC\n1 passed, 0 failed\n");
}

#[test]
fn a_named_problems_own_name_is_searched_only_for_a_text_with_a_slash() {
    let project = project_of_echoes();
    project.add("p1", ECHO, &[("1", "", ""), ("2", "", ""), ("big/2", "", "")]);
    for (text, case) in [("1", "1"), ("big", "big/2"), ("p1/2", "2"), ("1/b", "big/2")] {
        let report = project.judge(&["--problem", "p1", text], &[]);
        assert_eq!(report, format!("p1/{case}  AC\n1 passed, 0 failed\n"), "{text}");
    }
    assert_eq!(verdicts(&project.judge(&["1"], &[])), ["AC"; 3]);
}

#[test]
fn the_end_of_an_inputs_path_selects_that_case_alone() {
    let project = project_of_echoes();
    project.add("x", ECHO, &[("1", "", ""), ("10", "", ""), ("11", "", "")]);
    project.add("xx", ECHO, &[("21", "", "")]);
    let native = format!("testdata{MAIN_SEPARATOR}x{MAIN_SEPARATOR}1.in");
    for text in ["1.in", "x/1.in", "testdata/x/1.in", &native] {
        let report = project.judge(&[], &[("CASE", text)]);
        assert_eq!(report, "x/1  AC\n1 passed, 0 failed\n", "{text}");
    }
    for text in [".in", "0.in", "data/x/1.in", "1.out"] {
        assert_eq!(project.judge(&[text], &[]), no_case_has(text, "testdata"));
    }
}

#[test]
#[cfg(unix)]
fn an_inputs_path_also_selects_what_is_wrong_with_its_answer() {
    let project = project_of_echoes();
    project.add("x", ECHO, &[]);
    project.touch("testdata/x", &["1.in", "11.out"]);
    project.link("testdata/x/1.out", "absent");
    let error = "error: testdata/x/1.out is not a file\n0 passed, 1 failed\n";
    assert_eq!(project.judge(&["1.in"], &[]), error);
}

#[test]
fn a_text_that_a_named_problem_lacks_is_told_where_it_was_looked_for() {
    let project = contest();
    let report_on = |text| project.judge(&["--problem", "abc300_a", text], &[]);
    for text in ["data", "ab"] {
        let condition = format!("has {text:?} in its name after \"abc300_a/\", or as its input");
        let error = format!("error: no case in testdata/abc300_a {condition}");
        assert_eq!(report_on(text), format!("{error}\n0 passed, 1 failed\n"));
    }
    assert_eq!(report_on("1a/1.in"), no_case_has("1a/1.in", "testdata/abc300_a"));
}

#[test]
fn an_unknown_problem_is_an_error_that_names_its_file() {
    let project = contest();
    for name in ["c", "orphan_a", "A", "abc", ".c"] {
        let report = project.judge(&["--problem", name], &[]);
        assert_eq!(report, format!("error: there is no src/bin/{name}.rs\n0 passed, 1 failed\n"));
    }
}

#[test]
fn a_hidden_file_is_told_why_it_is_no_solution() {
    let project = Project::new();
    project.touch("src/bin", &[".c.rs"]);
    let error = "error: src/bin/.c.rs: a hidden file is no solution";
    assert_eq!(project.judge(&["--problem", ".c"], &[]), format!("{error}\n0 passed, 1 failed\n"));
}
