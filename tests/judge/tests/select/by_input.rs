//! Which case a path to its input selects, from the folder where the user stands.

use crate::fixtures::{ECHO, project_of_echoes};
use crate::support::project::{Project, untimed};
use std::path::MAIN_SEPARATOR_STR;

fn contest() -> Project {
    let project = project_of_echoes();
    project.add("x", ECHO, &[("1", "", ""), ("sample/1", "", ""), ("secret/1", "", "")]);
    project
}

/// The names of the cases that are judged.
fn selected(project: &Project, folder: &str, arguments: &[&str]) -> Vec<String> {
    let output = project.command().current_dir(project.path(folder)).args(arguments).output();
    let report = untimed(&String::from_utf8(output.unwrap().stdout).unwrap());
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
fn a_plain_name_or_a_folder_is_a_text_even_if_it_exists() {
    let project = contest();
    assert_eq!(selected(&project, "testdata/x", &["1.in"]), ["x/1", "x/sample/1", "x/secret/1"]);
    assert_eq!(selected(&project, "testdata/x", &["sample/"]), ["x/sample/1"]);
}

#[test]
fn a_file_that_is_none_of_the_inputs_selects_nothing() {
    let project = contest();
    project.add("y", ECHO, &[("1", "", "")]);
    project.write("x/1.in", "");
    for path in ["x/1.in", "./testdata/x/1.out", "./testdata/y/1.in"] {
        let error = format!("error: no case of x has {path:?} in its name\n0 passed, 1 failed\n");
        assert_eq!(project.judge(&["--problem", "x", path], &[]), error);
    }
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
}

#[test]
#[cfg(unix)]
fn an_input_is_also_found_by_the_path_that_its_link_leads_to() {
    let project = contest();
    project.touch("package/data", &["1.in", "1.ans"]);
    project.link("testdata/x/more", "../../package/data");
    assert_eq!(selected(&project, "", &["package/data/1.in"]), ["x/more/1"]);
}
