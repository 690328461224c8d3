//! What the Makefile asks of cargo, seen by a stand-in that prints its arguments.

use crate::support::project::{JUDGE, Project};
use crate::support::read;
use std::fs;
use std::process::{Command, Output};

const RUN_JUDGE: &str =
    "run --quiet --profile judge --package spiral-generals-judge --example judge --";

fn project() -> Project {
    let project = Project::new();
    project.write("Makefile", read("Makefile"));
    project.write("bin/cargo.sh", "#!/bin/sh\nexec sh \"$@\"\n"); // so `cargo run` is `sh run`
    // A copy, since another test's child may hold ours open, and Linux would then not run it.
    let install = "cp bin/cargo.sh bin/cargo && chmod +x bin/cargo";
    let status = Command::new("sh").args(["-c", install]).current_dir(project.path("")).status();
    assert!(status.unwrap().success());
    project.write("run", r#"echo run "$@""#);
    project.write("test", r#"echo test "$@""#);
    project
}

fn make(project: &Project, arguments: &[&str]) -> Output {
    let path = format!("{}:{}", project.path("bin").display(), std::env::var("PATH").unwrap());
    let mut make = Command::new("make");
    make.args(arguments).current_dir(project.path("")).env_clear().env("PATH", path);
    make.output().unwrap()
}

/// Make must have failed because a command exited with `code`, and not for a reason of its own.
#[track_caller]
fn assert_failed_with(output: &Output, code: u8) {
    let last_words = format!("] Error {code}\n");
    assert!(
        !output.status.success() && output.stderr.ends_with(last_words.as_bytes()),
        "{output:?}"
    );
}

/// The arguments of each call of cargo.
fn calls(arguments: &[&str]) -> Vec<String> {
    let output = make(&project(), arguments);
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap().lines().map(String::from).collect()
}

#[test]
fn a_problem_is_handed_to_the_judge_and_nothing_else_runs() {
    assert_eq!(calls(&["test", "PROBLEM=a"]), [format!("{RUN_JUDGE} --problem a")]);
    assert_eq!(calls(&["compat", "PROBLEM=a"]), [format!("{RUN_JUDGE} --problem a --compat")]);
}

#[test]
fn the_projects_tests_run_only_when_nothing_is_selected() {
    for (goal, flag, which) in [
        ("test", "", "--exact --skip every_case_in_testdata"),
        ("compat", " --compat", "--ignored"),
    ] {
        let judge = format!("{RUN_JUDGE}{flag}");
        assert_eq!(calls(&[goal, "CASE=a"]), [judge.as_str()]);
        assert_eq!(calls(&[goal]), [judge, format!("test --test * -- --quiet {which}")]);
    }
}

#[test]
fn a_failed_case_fails_make_before_the_projects_tests() {
    let project = project();
    project.write("run", "exit 1");
    for arguments in [&["test"][..], &["compat"], &["test", "PROBLEM=a"], &["compat", "CASE=a"]] {
        let output = make(&project, arguments);
        assert_failed_with(&output, 1);
        assert!(output.stdout.is_empty(), "{arguments:?}: {output:?}");
    }
}

#[test]
fn a_failed_test_of_the_project_fails_make() {
    let project = project();
    project.write("test", "exit 101");
    for goal in ["test", "compat"] {
        assert_failed_with(&make(&project, &[goal]), 101);
    }
}

#[test]
fn only_the_first_run_is_announced_even_if_it_judges_nothing() {
    for arguments in [&["test"][..], &["compat"], &["test", "CARGO_TARGET_DIR=else where"]] {
        let project = project();
        fs::remove_dir_all(project.path("target")).unwrap();
        project.link("bin/judge", JUDGE.to_str().unwrap());
        project.write("run", "judge");
        let is_announced = || {
            let output = make(&project, arguments);
            assert_failed_with(&output, 1);
            output.stderr.starts_with(b"Building the judge.")
        };
        assert_eq!([is_announced(), is_announced()], [true, false], "{arguments:?}");
    }
}
