//! The compiler's warnings, which are shown when a problem fails.

use crate::assertions::{assert_never_says, assert_verdict};
use crate::support::project::Project;
use std::sync::LazyLock;

/// Prints nothing. It has a template's harmless faults, and then three that may be bugs. One is
/// in a macro that is used twice.
const LAZY: &str = r#"
#[path = "../helper.rs"] mod helper;
use std::io;
macro_rules! unused { () => {} }
#[cfg(LOCAL)] fn debug() {}
fn Unused(_N: u8) -> u8 { let _ = (1); u8::from({ 1 }) }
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
const LIBRARY: &str = "#![warn(warnings)]\nfn gcd() {}\nfn lcm() {}\nfn sieve() {}";

struct Reports {
    passing: String,
    /// From a second run, in which cargo has nothing to build.
    failing: String,
}

static REPORTS: LazyLock<Reports> = LazyLock::new(|| {
    let project = Project::new();
    project.write("Cargo.toml", project.read("Cargo.toml") + "[lints.rust]\nwarnings = 'deny'");
    project.write(".cargo/config.toml", "build.warnings = 'deny'");
    project.write("src/helper.rs", HELPER);
    project.write("src/lib.rs", LIBRARY);
    project.add("a", LAZY, &[("bad-1", "", "1\n"), ("bad-2", "", "2\n"), ("good", "", "")]);
    Reports { passing: project.judge(&["good"], &[]), failing: project.judge(&[], &[]) }
});

#[test]
fn a_warning_is_no_failure_where_the_project_denies_warnings() {
    assert_verdict(&REPORTS.passing, "a/good", "AC");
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

#[test]
fn a_problem_that_passes_shows_none() {
    assert_never_says(&REPORTS.passing, "warning");
}

#[test]
fn a_problem_that_fails_shows_five_with_its_own_first_and_each_once() {
    let shown: Vec<_> = REPORTS.failing.lines().filter(|line| line.contains("warning")).collect();
    let expected = [
        "warning: src/bin/a.rs:14: unreachable statement", // the line that calls std's macro
        "warning: src/bin/a.rs:11: unused variable: `a`",
        "warning: src/bin/a.rs:7: unused comparison that must be used",
        "warning: src/bin/../helper.rs:1: unused variable: `b`",
        "warning: src/lib.rs:2: function `gcd` is never used",
        "warning: … and 2 more",
    ];
    assert_eq!(shown, expected);
}
