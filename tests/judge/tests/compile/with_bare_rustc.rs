//! How `make compat` builds a solution: alone, on each compiler and edition.

use crate::assertions::{assert_never_says, assert_says, verdicts};
use crate::fixtures::{ECHO, ONE_CASE};
use crate::support::project::Project;
use std::sync::LazyLock;

/// This `into_iter` is a warning before edition 2021, and `gen` is reserved from 2024.
const ONLY_2021: &str = r#"
fn main() {
    for gen in [1].into_iter() {
        debug_assert!(false, "built without -O");
        println!("{}", gen);
    }
}
"#;

static REPORT: LazyLock<String> = LazyLock::new(|| {
    let project = Project::new();
    project.add("selected", ONLY_2021, ONE_CASE);
    project.add("other", "", ONE_CASE);
    project.judge(&["--compat"], &[("CASE", "selected"), ("OLD_RUSTC", "absent")])
});

/// What the report says between an edition's heading and the next.
fn under(edition: &str) -> &'static str {
    let mut parts = REPORT.split(" --edition ");
    let part = parts.find(|part| part.starts_with(edition));
    part.unwrap_or_else(|| panic!("no edition {edition} in:\n{}", *REPORT))
}

#[test]
fn each_edition_has_its_own_verdict() {
    let refused = ["2015", "2018", "2021", "2024"].map(|name| verdicts(under(name)) == ["CE"]);
    assert_eq!(refused, [true, true, false, true], "{}", *REPORT);
}

#[test]
fn a_warning_is_a_compile_error() {
    assert_says(under("2018"), "CE\n    warning: ");
}

#[test]
fn the_build_is_optimised() {
    assert_eq!(verdicts(under("2021")), ["AC"], "{}", *REPORT);
}

#[test]
fn only_the_selected_problem_is_built() {
    assert_never_says(&REPORT, "\nother");
}

#[test]
fn an_old_compiler_that_is_missing_is_named() {
    assert_says(&REPORT, "\njudge: absent: ");
}

#[test]
#[ignore = "slow: make compat"]
fn the_files_beside_a_solution_are_out_of_reach_on_every_compiler() {
    let project = Project::new();
    project.add("a", r#"include!("../helper.rs");"#, ONE_CASE);
    project.write("src/helper.rs", ECHO);
    let report = project.judge(&["--compat"], &[]);
    assert_eq!(verdicts(&report), vec!["CE"; report.matches("--edition").count()], "{report}");
    assert_says(&report, "helper.rs");
}
