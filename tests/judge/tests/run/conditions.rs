//! The conditions that a solution runs under.

use crate::assertions::{assert_says, assert_verdict, part};
use crate::fixtures::{FAULTS, FROM_CARGO_RUN};
use crate::support::{project::Project, readme_section};

#[test]
fn debug_assertions_are_off() {
    assert_verdict(&FAULTS, "a/assert", "AC");
}

#[test]
fn overflow_panics() {
    assert_says(&part(&FAULTS, "a/overflow"), "attempt to add with overflow");
}

const LOWEST_BIT: &str = r#"
fn main() {
    let i: usize = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
    println!("{}", EXPRESSION);
}
"#;

#[test]
fn overflow_that_is_meant_panics_until_it_is_written_as_the_page_says() {
    let page = readme_section("tests/judge/README.md", "Compile");
    let project = Project::new();
    for (expression, verdict) in [("i & (0 - i)", "RE"), ("i & i.wrapping_neg()", "AC")] {
        assert_says(&page, &format!("`{expression}`"));
        project.add("a", &LOWEST_BIT.replace("EXPRESSION", expression), &[("1", "12\n", "4\n")]);
        assert_verdict(&project.judge(&[], &[]), "a/1", verdict);
    }
}

#[test]
fn the_stack_is_large() {
    assert_verdict(&FAULTS, "a/recurse", "AC");
}

/// Prints those of the names in its input that are set.
const VARIABLES: &str = r#"
fn main() {
    for name in std::io::stdin().lines().map(Result::unwrap) {
        if std::env::var_os(&name).is_some() {
            println!("{name}");
        }
    }
}
"#;

#[test]
fn the_users_variables_are_inherited_and_those_of_cargo_run_are_not() {
    let variables = [FROM_CARGO_RUN, &[("CARGO_MINE", "1")]].concat();
    let names: String = variables.iter().map(|(name, _)| name.to_string() + "\n").collect();
    let project = Project::new();
    project.add("a", VARIABLES, &[("1", &(names + "CARGO_MANIFEST_DIR\n"), "CARGO_MINE\n")]);
    assert_verdict(&project.judge(&[], &variables), "a/1", "AC");
}
