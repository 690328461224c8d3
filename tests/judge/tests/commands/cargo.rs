//! `cargo judge`, tried on this very project.

use crate::support::project::untimed;
use std::process::Command;
use std::{env, path};

fn cargo(folder: &str, arguments: &str) -> String {
    let mut cargo = Command::new(env!("CARGO"));
    if let Some(target) = env::var_os("CARGO_TARGET_DIR") {
        cargo.env("CARGO_TARGET_DIR", path::absolute(target).unwrap()); // the same from any folder
    }
    let output = cargo.current_dir(folder).args(arguments.split(' ')).output().unwrap();
    assert!(output.status.success(), "{cargo:?}: {}", String::from_utf8_lossy(&output.stderr));
    untimed(&String::from_utf8(output.stdout).unwrap())
}

#[test]
fn cargo_judge_works_from_a_subfolder() {
    for folder in ["src/bin", "tests/judge"] {
        let report = cargo(folder, "judge --problem generals first-method");
        assert_eq!(report, "generals/first-method  AC\n1 passed, 0 failed\n", "{folder}");
    }
}

#[test]
fn the_judge_depends_on_nothing() {
    let tree = cargo(".", "tree --package spiral-generals-judge --target all");
    assert!(tree.starts_with("spiral-generals-judge ") && tree.lines().count() == 1, "{tree}");
}

#[test]
fn help_prints_the_usage_and_succeeds() {
    for arguments in ["judge --help", "judge --problem a -h"] {
        let help = cargo(".", arguments);
        assert!(help.starts_with("usage: cargo judge ") && !help.contains("passed"), "{help}");
    }
}
