//! What the Makefile asks of cargo, seen by a stand-in that only prints its arguments.

use crate::support::{
    project::{self, Project},
    read,
};
use std::process::Command;

const JUDGE: &str = "run --quiet --profile judge --example judge --";

fn project() -> Project {
    let project = Project::new();
    project.write("Makefile", read("Makefile"));
    project.link("bin/cargo", "/bin/sh"); // so the first argument names a script
    project.write("run", r#"echo run "$@""#);
    project.write("test", r#"echo test "$@""#);
    project.write("metadata", r#"echo '{"target_directory":"else where","version":1}'"#);
    project
}

/// Its stdout and its stderr.
fn make(project: &Project, arguments: &[&str]) -> [String; 2] {
    let path = format!("{}:{}", project.path("bin").display(), std::env::var("PATH").unwrap());
    let mut make = Command::new("make");
    make.args(arguments).current_dir(project.path("")).env_clear().env("PATH", path);
    let output = make.output().unwrap();
    assert!(output.status.success(), "{output:?}");
    [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap())
}

/// The arguments of each call that judges or tests.
fn calls(arguments: &[&str]) -> Vec<String> {
    let [stdout, _] = make(&project(), arguments);
    stdout.lines().map(String::from).collect()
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

#[test]
fn only_the_first_build_is_announced_wherever_cargo_builds() {
    for (goal, folder) in [("test", "target"), ("compat", "target"), ("test", "else where")] {
        let project = project();
        let [_, first] = make(&project, &[goal]);
        assert!(first.starts_with("Building the judge."), "{first}");
        project.touch(folder, &["judge/examples/judge.d"]);
        let [_, later] = make(&project, &[goal]);
        assert_eq!(later, "");
    }
}

#[test]
fn the_real_cargo_leaves_the_file_that_make_looks_for() {
    let dep_info = project::JUDGE.with_extension("d");
    assert!(dep_info.is_file() && dep_info.ends_with("judge/examples/judge.d"), "{dep_info:?}");
}
