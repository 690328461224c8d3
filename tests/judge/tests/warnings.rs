//! The compiler's warnings, which are shown when a problem fails.

use crate::reading::assert_never_says;
use crate::support::project::Project;
use std::sync::LazyLock;

/// Prints nothing. Its two real faults come after six harmless ones.
const LAZY: &str = r#"
fn unused_1() {}
fn unused_2() {}
fn unused_3() {}
fn unused_4() {}
fn unused_5() {}
fn unused_6() {}
fn main() {
    (1..3).map(|number| println!("{number}"));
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
fn a_likely_bug_comes_before_a_templates_unused_code() {
    assert_eq!(shown()[1], "warning: src/bin/a.rs:9: unused `Map` that must be used");
}

#[test]
fn a_warning_in_a_macro_names_the_line_that_calls_it() {
    assert_eq!(shown()[0], "warning: src/bin/a.rs:11: unreachable statement");
}

#[test]
fn they_are_shown_once_however_many_cases_fail() {
    assert_eq!(REPORTS.failing.matches("`Map`").count(), 1, "{}", REPORTS.failing);
}

#[test]
fn those_past_the_fifth_are_counted() {
    assert_eq!(shown()[5..], ["warning: … and 3 more"]);
}
