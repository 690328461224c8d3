//! Which cases a path to an input or a folder selects, from the folder where the user stands.

use crate::assertions::no_case_has;
use crate::fixtures::{ECHO, project_of_echoes};
use crate::support::project::{Project, report_of, untimed};
use std::path::MAIN_SEPARATOR_STR;

fn contest() -> Project {
    let project = project_of_echoes();
    project.add("x", ECHO, &[("1", "", ""), ("sample/1", "", ""), ("secret/1", "", "")]);
    project
}

fn judge_in(project: &Project, folder: &str, arguments: &[&str]) -> String {
    let output = project.command().current_dir(project.path(folder)).args(arguments).output();
    untimed(&report_of(output.unwrap()))
}

/// The names of the cases that are judged.
fn selected(project: &Project, folder: &str, arguments: &[&str]) -> Vec<String> {
    let report = judge_in(project, folder, arguments);
    let accepted = report.lines().filter_map(|line| line.strip_suffix("AC"));
    accepted.map(|name| name.trim_end().to_string()).collect()
}

#[test]
fn any_path_to_an_input_selects_it_alone() {
    let project = contest();
    let absolute = project.path("testdata/x/sample/1.in").display().to_string();
    for (folder, path, case) in [
        ("", "./testdata/x/1.in", "x/1"),
        ("src/bin", "../../testdata/x/secret/1.in", "x/secret/1"),
        ("src/bin", &absolute, "x/sample/1"),
        ("testdata/x/secret", "./1.in", "x/secret/1"),
        ("testdata/x/secret", "../1.in", "x/1"),
    ] {
        let native = path.replace('/', MAIN_SEPARATOR_STR);
        assert_eq!(selected(&project, folder, &[path]), [case], "{path}");
        assert_eq!(selected(&project, folder, &["--problem", "x", &native]), [case], "{native}");
    }
}

#[test]
fn a_path_to_a_folder_in_testdata_selects_the_inputs_below_it() {
    let project = contest();
    project.add("x", ECHO, &[("sample", "", ""), ("sample/deep/1", "", ""), ("samples/1", "", "")]);
    project.add("xx", ECHO, &[("sample/1", "", "")]);
    let absolute = project.path("testdata/x/sample").display().to_string();
    for (folder, path) in [
        ("", "testdata/x/sample/"),
        ("", "./testdata/x/sample"),
        ("src/bin", "../../testdata/x/sample/"),
        ("src/bin", &absolute),
        ("testdata", "x/sample/"),
        ("testdata/x", "sample/"),
        ("testdata/x/sample", "./"),
    ] {
        let native = path.replace('/', MAIN_SEPARATOR_STR);
        let cases = ["x/sample/1", "x/sample/deep/1"];
        assert_eq!(selected(&project, folder, &[path]), cases, "{path}");
        assert_eq!(selected(&project, folder, &["--problem", "x", &native]), cases, "{native}");
    }
    assert_eq!(selected(&project, "", &["testdata/xx/"]), ["xx/sample/1"]);
    assert_eq!(project.judge(&["testdata/"], &[]), project.judge(&[], &[]));
}

#[test]
fn dots_select_the_cases_below_their_folder_and_are_never_a_text() {
    let project = contest();
    project.add("y", ECHO, &[("1", "", ""), ("1..5", "", "")]);
    let (x, y) = (["x/1", "x/sample/1", "x/secret/1"], ["y/1..5", "y/1"]);
    assert_eq!(selected(&project, "testdata/y", &["."]), y);
    assert_eq!(selected(&project, "testdata/x/sample", &[".."]), x);
    assert_eq!(selected(&project, "testdata/y", &[".."]), [&x[..], &y].concat());
    assert_eq!(selected(&project, "", &["--problem", "y", "."]), y);
    assert_eq!(selected(&project, "", &["..5"]), ["y/1..5"]);
}

#[test]
fn dots_that_lead_to_the_root_or_above_it_select_everything() {
    let project = contest();
    project.touch("", &["testdata/loose.in", "src/bin/no-cases.rs"]);
    let all = project.judge(&[], &[]);
    for path in [".", "./", "..", "../", "../..", "../contest", "./src/.."] {
        assert_eq!(project.judge(&[], &[("CASE", path)]), all, "{path}");
    }
    assert_eq!(selected(&project, "src", &[".."]), selected(&project, "", &[]));
}

#[test]
fn dots_that_lead_to_a_folder_with_no_case_are_an_error() {
    let project = contest();
    project.add("x", ECHO, &[("1..5", "", "")]);
    for path in [".", "..", "./", "../bin"] {
        let report = judge_in(&project, "src/bin", &[path]);
        assert!(report.starts_with("error: no case in testdata lies in "), "{path}: {report}");
        assert!(report.ends_with("\n0 passed, 1 failed\n"), "{path}: {report}");
    }
}

/// `/data/` is part of many a name, and a project may also lie below it.
#[test]
fn an_absolute_path_to_a_folder_that_holds_the_project_is_a_text() {
    let project = contest();
    let above = project.path("").display().to_string();
    assert_eq!(project.judge(&[&above], &[]), no_case_has(&above, "testdata"));
}

#[test]
fn a_folders_path_also_selects_what_is_wrong_below_it() {
    let project = contest();
    project.touch("testdata/x", &["2.out", "sample/3.out"]);
    let error = "error: testdata/x/sample/3.out has no 3.in";
    let report = project.judge(&["testdata/x/sample/"], &[]);
    assert_eq!(report, format!("x/sample/1  AC\n{error}\n1 passed, 1 failed\n"));
}

#[test]
fn a_plain_name_or_a_folder_outside_testdata_is_a_text_even_if_it_exists() {
    let project = contest();
    project.add("y", ECHO, &[("sample/2", "", "")]);
    project.touch("sample", &["1.in"]);
    assert_eq!(selected(&project, "testdata/x", &["1.in"]), ["x/1", "x/sample/1", "x/secret/1"]);
    for (folder, text) in [("testdata/x", "sample"), ("", "sample/")] {
        assert_eq!(selected(&project, folder, &[text]), ["x/sample/1", "y/sample/2"], "{text}");
    }
}

/// The place is named by its whole path, whose start depends on the system.
#[track_caller]
fn assert_finds_no_case(project: &Project, folder: &str, path: &str, condition: &str) {
    let report =
        judge_in(project, folder, &["--problem", "x", path]).replace(MAIN_SEPARATOR_STR, "/");
    let end = format!("/contest/{folder}{}\n0 passed, 1 failed\n", path.trim_start_matches("./"));
    let start = format!("error: no case in testdata/x {condition} ");
    assert!(report.starts_with(&start) && report.ends_with(&end), "{report}");
}

#[test]
fn a_file_that_is_none_of_the_inputs_selects_nothing() {
    let project = contest();
    project.add("y", ECHO, &[("1", "", "")]);
    project.write("x/1.in", "");
    for path in ["x/1.in", "./testdata/x/1.out", "./testdata/y/1.in"] {
        assert_finds_no_case(&project, "", path, "has the input");
    }
}

#[test]
fn another_problems_folder_selects_nothing_and_is_no_text() {
    let project = contest();
    project.add("y", ECHO, &[("sample/1", "", "")]);
    assert_finds_no_case(&project, "", "testdata/y/", "lies in");
    assert_finds_no_case(&project, "testdata/y/", "sample/", "lies in");
}

#[test]
#[cfg(unix)]
fn of_the_inputs_that_are_links_to_one_file_the_one_that_was_typed_is_meant() {
    let project = contest();
    project.link("testdata/x/secret/1.in", "../sample/1.in");
    project.add("brute", ECHO, &[]);
    project.link("testdata/brute", "x");
    for case in ["x/sample/1", "x/secret/1", "brute/sample/1"] {
        assert_eq!(selected(&project, "src", &[&format!("../testdata/{case}.in")]), [case]);
    }
    assert_eq!(selected(&project, "", &["--problem", "brute", "testdata/x/1.in"]), ["brute/1"]);
    assert_eq!(selected(&project, "", &["testdata/brute/sample/"]), ["brute/sample/1"]);
}

#[test]
#[cfg(unix)]
fn an_input_is_also_found_by_the_path_that_its_link_leads_to() {
    let project = contest();
    project.touch("package/data", &["1.in", "1.ans"]);
    project.link("testdata/x/more", "../../package/data");
    for path in ["package/data/1.in", "package/data/", "testdata/x/more/"] {
        assert_eq!(selected(&project, "", &[path]), ["x/more/1"], "{path}");
    }
}
