//! Which cases are judged, by `CASE` and by `PROBLEM`.

use crate::assertions::verdicts;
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
fn a_text_that_only_other_problems_have_is_an_error() {
    let report = contest().judge(&["--problem", "a", "data"], &[]);
    assert_eq!(report, "error: no case of a has \"data\" in its name\n0 passed, 1 failed\n");
}

#[test]
fn an_unknown_problem_is_an_error_that_names_its_file() {
    let project = contest();
    for name in ["c", "orphan_a", "A", "abc", "a/", "abc400/d", ".c"] {
        let report = project.judge(&["--problem", name], &[]);
        assert_eq!(report, format!("error: there is no src/bin/{name}.rs\n0 passed, 1 failed\n"));
    }
}

#[test]
fn a_file_that_is_there_but_is_no_solution_is_told_why() {
    let project = Project::new();
    project.touch("src/bin", &["abc400/d.rs", ".c.rs"]);
    for (name, why) in [
        ("abc400/d", "a solution must lie directly in src/bin"),
        (".c", "a hidden file is no solution"),
    ] {
        let report = project.judge(&["--problem", name], &[]);
        assert_eq!(report, format!("error: src/bin/{name}.rs: {why}\n0 passed, 1 failed\n"));
    }
}

fn with_and_without_extension(file: &str) -> [&str; 2] {
    [file, file.strip_suffix(".rs").unwrap()]
}

#[test]
fn a_problem_may_be_named_by_any_path_to_its_file() {
    let project = contest();
    let absolute = project.path("src/bin/a.rs").display().to_string();
    let native = format!(".{MAIN_SEPARATOR}bin{MAIN_SEPARATOR}a.rs");
    project.write("src/a", "a program that rustc left where the user stands");
    let files = ["a.rs", "./a.rs", "src/bin/a.rs", &native, "../src/bin/a.rs", "../bin/a.rs"];
    for file in files.into_iter().chain([&*absolute]).flat_map(with_and_without_extension) {
        let mut judge = project.command();
        judge.current_dir(project.path("src")).args(["--problem", file, "none"]);
        let report = String::from_utf8(judge.output().unwrap().stdout).unwrap();
        assert!(report.starts_with("error: no case of a has"), "{file}: {report}");
    }
}

#[test]
fn a_file_elsewhere_is_not_taken_for_the_problem_of_its_name() {
    let project = contest();
    for file in ["old/a.rs", "./a.rs", "src/bin/abc400/a.rs"] {
        project.write(file, "");
        let why = "a solution must lie directly in this project's src/bin";
        assert_eq!(project.judge(&["--problem", file], &[]), format!("judge: {file}: {why}\n"));
    }
}
