//! What the Makefile asks of cargo, seen by a stand-in that only prints its arguments.

use crate::support::{project::Project, read};
use std::process::Command;

const JUDGE: &str = "run --quiet --profile judge --example judge --";

/// The arguments of each call.
fn calls(arguments: &[&str]) -> Vec<String> {
    let project = Project::new();
    project.write("Makefile", read("Makefile"));
    project.link("bin/cargo", "/bin/sh");
    // So the first argument names a script.
    for command in ["run", "test"] {
        project.write(command, r#"echo "$0" "$@""#);
    }
    let path = format!("{}:{}", project.path("bin").display(), std::env::var("PATH").unwrap());
    let mut make = Command::new("make");
    make.args(arguments).current_dir(project.path("")).env_clear().env("PATH", path);
    let output = make.output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap().lines().map(String::from).collect()
}

#[test]
fn a_problem_is_handed_to_the_judge_and_nothing_else_runs() {
    assert_eq!(calls(&["test", "PROBLEM=a"]), [format!("{JUDGE} --problem a")]);
    assert_eq!(calls(&["compat", "PROBLEM=a"]), [format!("{JUDGE} --problem a --compat")]);
}

#[test]
fn the_projects_tests_run_only_when_nothing_is_selected() {
    for (target, judge) in [("test", JUDGE.to_string()), ("compat", format!("{JUDGE} --compat"))] {
        assert_eq!(calls(&[target, "CASE=a"]), [judge.as_str()]);
        let calls = calls(&[target]);
        assert!(calls[0] == judge && calls[1].starts_with("test "), "{calls:?}");
    }
}
