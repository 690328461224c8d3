//! The compiler's warnings, which are shown when a problem fails.

use crate::assertions::{assert_says, assert_verdict, part};
use crate::fixtures::{ECHO, ONE_CASE};
use crate::support::project::Project;

/// Prints nothing. It has a template's harmless faults, and then three that may be bugs. One is
/// in a macro that is used twice.
const LAZY: &str = r#"
#[path = "../helper.rs"] mod helper;
use std::io;
macro_rules! unused { () => {} }
#[cfg(LOCAL)] fn debug() {}
fn Unused(_N: u8) -> u8 { struct s; const c: u8 = (1); u8::from({ 1 }) }
macro_rules! twice { () => { 1 == 2; } }

fn main() {
    twice!();
    let a = 1;
    twice!();
    return;
    println!("lost");
}
"#;

/// Their warnings come from cargo before some of the solution's.
const HELPER: &str = "fn help(b: u8) {}";
const LIBRARY: &str = "#![warn(warnings)]\nfn unused() {}\npub fn gcd(c: u8, d: u8, e: u8) {}";

#[test]
fn warnings_fail_nothing_and_a_failure_shows_five_with_its_own_first() {
    let project = Project::new();
    project.append("Cargo.toml", "[lints.rust]\nwarnings = 'deny'");
    project.write(".cargo/config.toml", "build.warnings = 'deny'");
    project.write("src/helper.rs", HELPER);
    project.write("src/lib.rs", LIBRARY);
    project.add("a", LAZY, &[("bad-1", "", "1\n"), ("bad-2", "", "2\n"), ("good", "", "")]);
    assert_eq!(project.judge(&["good"], &[]), "a/good  AC\n1 passed, 0 failed\n");

    // In this second run, cargo has nothing to build.
    let report = project.judge(&[], &[]);
    let shown: Vec<_> = report.lines().filter(|line| line.contains("warning")).collect();
    let expected = [
        "warning: src/bin/a.rs:14: unreachable statement", // the line that calls std's macro
        "warning: src/bin/a.rs:11: unused variable: `a`",
        "warning: src/bin/a.rs:7: unused comparison that must be used",
        "warning: src/bin/../helper.rs:1: unused variable: `b`",
        "warning: src/lib.rs:3: unused variable: `c`",
        "warning: … and 2 more",
    ];
    assert_eq!(shown, expected);
}

#[test]
fn a_lint_that_the_source_denies_is_a_compile_error_as_it_is_for_rustc() {
    let project = Project::new();
    let strict = |item| format!("#![deny(warnings)]\n{item}\n{ECHO}");
    project.add("import", &strict("use std::fs;"), ONE_CASE);
    project.add("local", &strict("#[cfg(LOCAL)] fn debug() {}"), ONE_CASE);
    let report = project.judge(&[], &[]);
    assert_says(&part(&report, "import"), "CE\n    error: unused import: `std::fs`\n");
    assert_verdict(&report, "local/1", "AC");
}

/// Cargo heeds `build.warnings` only from 1.97, so on an older one the test above cannot see it.
#[test]
#[cfg(unix)]
fn cargo_is_told_neither_to_deny_nor_to_hide_warnings() {
    let project = Project::new();
    project.add("a", "", &[("1", "", "")]);
    project.replace_cargo("echo $CARGO_BUILD_WARNINGS > level");
    project.judge(&[], &[("CARGO_BUILD_WARNINGS", "deny")]);
    assert_eq!(project.read("level"), "warn\n");
}

/// Dies as on an error of LLVM's, after a warning that names a place and one that names none.
#[cfg(unix)]
const DYING_COMPILER: &str = r"
    printf 'warning: unused\n --> a.rs:1:1\n\nwarning: odd flag\n\nrustc-LLVM ERROR: no\n' >&2
    exit 101
";

#[test]
#[cfg(unix)]
fn the_last_words_of_a_compiler_are_not_dropped_with_a_warning() {
    let project = Project::new();
    project.add("a", "", ONE_CASE);
    project.replace_cargo(DYING_COMPILER);
    assert_eq!(part(&project.judge(&[], &[]), "a"), "a    CE\n    rustc-LLVM ERROR: no\n");

    // A child makes the program, since Linux runs no file that another test's child holds open.
    project.write("script", format!("#!/bin/sh{DYING_COMPILER}"));
    assert!(project.start("install").args(["script", "dying"]).status().unwrap().success());
    let report = project.judge(&["--compat"], &[("RUSTC", "./dying"), ("OLD_RUSTC", "")]);
    assert_says(&part(&report, "a"), "\n    rustc-LLVM ERROR: no\n");
}
