//! The ways to start the judge, tried on this very project.

use crate::support::project::untimed;
use std::process::Command;

const ONE_CASE_PASSED: &str = "generals/first-method  AC\n1 passed, 0 failed\n";

fn output_of(command: &mut Command) -> String {
    // A `make test` around these tests must not hand its own variables down.
    for variable in ["CASE", "PROBLEM", "MAKEFLAGS"] {
        command.env_remove(variable);
    }
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    untimed(&String::from_utf8(output.stdout).unwrap())
}

fn cargo(folder: &str, arguments: &str) -> String {
    output_of(Command::new(env!("CARGO")).current_dir(folder).args(arguments.split(' ')))
}

#[test]
fn cargo_judge_works_from_a_subfolder() {
    assert_eq!(cargo("src/bin", "judge --problem generals first-method"), ONE_CASE_PASSED);
}

#[test]
fn the_long_cargo_command_works() {
    let arguments = "run -q --profile judge --example judge generals/first-method";
    assert_eq!(cargo(".", arguments), ONE_CASE_PASSED);
}

/// Prints the commands without running them, which would run these tests again.
#[cfg(unix)]
fn planned_by_make(arguments: &[&str]) -> String {
    output_of(Command::new("make").arg("--dry-run").args(arguments))
}

#[test]
#[cfg(unix)]
fn make_hands_the_problem_to_the_judge() {
    for target in ["test", "compat"] {
        assert!(planned_by_make(&[target, "PROBLEM=a"]).contains(r#"--problem "$PROBLEM""#));
        assert!(!planned_by_make(&[target]).contains("--problem"));
    }
}

#[test]
#[cfg(unix)]
fn make_runs_the_projects_tests_only_when_nothing_is_selected() {
    for target in ["test", "compat"] {
        assert!(planned_by_make(&[target]).contains("cargo test"));
        assert!(!planned_by_make(&[target, "PROBLEM=a"]).contains("cargo test"));
        assert!(!planned_by_make(&[target, "CASE=a"]).contains("cargo test"));
    }
}
