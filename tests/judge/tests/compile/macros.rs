//! A local procedural macro is built anew once in each run, and so is all that uses it.
//!
//! A solution here is AC while the digit is 1.

use crate::assertions::assert_verdicts;
use crate::fixtures::{ONE_CASE, add_package, digit, printing_digit_of};
use crate::support::project::Project;

const READER: &str = r#"
#[proc_macro]
pub fn read(_: proc_macro::TokenStream) -> proc_macro::TokenStream {
    std::fs::read_to_string("data").unwrap().parse().unwrap()
}
"#;

/// `a` calls the macro itself, and `b` takes the digit from a library that does.
fn project_with_a_macro() -> Project {
    let project = Project::new();
    project.append("Cargo.toml", "[dependencies]\nreader.path = 'reader'");
    add_package(&project, "reader", "[lib]\nproc-macro = true", READER);
    project.write("data", digit(1));
    project.write("src/lib.rs", "reader::read!();");
    project.add("a", &format!("reader::read!(); {}", printing_digit_of("self")), ONE_CASE);
    project.add("b", &printing_digit_of("contest"), ONE_CASE);
    project
}

#[test]
#[ignore = "slow: make compat"]
fn an_older_file_that_only_a_macro_opens_is_seen() {
    let project = project_with_a_macro();
    assert_verdicts(&project, &["AC", "AC"]);
    project.restore("data", &digit(2));
    assert_verdicts(&project, &["WA", "WA"]);
}

#[test]
#[cfg(unix)]
#[ignore = "slow: make compat"]
fn a_macro_costs_one_clean_in_a_run_and_no_second_build() {
    let project = project_with_a_macro();
    assert_verdicts(&project, &["AC", "AC"]);
    assert_eq!(crate::fixtures::calls_of_cargo(&project), ["clean", "build", "build"]);
}
