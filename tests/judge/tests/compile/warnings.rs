//! The compiler's warnings, which are shown when a problem fails.

use crate::assertions::assert_never_says;
use crate::support::project::Project;
use std::sync::LazyLock;

/// Prints nothing. It has a template's harmless faults, and then seven that may be bugs.
const LAZY: &str = r#"
use std::io;
macro_rules! unused { () => {} }
#[cfg(LOCAL)] fn debug() {}
fn Unused(_N: u8) -> u8 { let _ = (1); u8::from({ 1 }) }

fn main() {
    (1..3).map(|number| println!("{number}"));
    let (a, b, c, d) = (1, 2, 3, 4);
    1 == 2;
    return;
    println!("lost");
}
"#;

struct Reports {
    passing: String,
    /// From a second run, in which cargo has nothing to build.
    failing: String,
}

static REPORTS: LazyLock<Reports> = LazyLock::new(|| {
    let project = Project::new();
    project.add("a", LAZY, &[("bad-1", "", "1\n"), ("bad-2", "", "2\n"), ("good", "", "")]);
    Reports { passing: project.judge(&["good"], &[]), failing: project.judge(&[], &[]) }
});

fn shown() -> Vec<&'static str> {
    REPORTS.failing.lines().filter(|line| line.starts_with("warning: ")).collect()
}

#[test]
fn a_problem_that_passes_shows_none() {
    assert_never_says(&REPORTS.passing, "warning");
}

#[test]
fn a_warning_takes_one_line_and_a_templates_take_none() {
    assert_eq!(shown()[1], "warning: src/bin/a.rs:9: unused variable: `a`");
}

#[test]
fn a_warning_in_a_macro_names_the_line_that_calls_it() {
    assert_eq!(shown()[0], "warning: src/bin/a.rs:12: unreachable statement");
}

#[test]
fn they_are_shown_once_however_many_cases_fail() {
    assert_eq!(REPORTS.failing.matches("unreachable").count(), 1, "{}", REPORTS.failing);
}

#[test]
fn those_past_the_fifth_are_counted() {
    assert_eq!(shown()[5..], ["warning: … and 2 more"]);
}
