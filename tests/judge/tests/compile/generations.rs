//! A library that was built anew for one problem reaches the others, whatever the dates say.
//!
//! A solution here is AC while the library's digit is 1.

use crate::assertions::{assert_says, assert_verdict, assert_verdicts};
use crate::fixtures::{ONE_CASE, add_package, digit, printing_digit_of, project_with_a_lib_rs};
use crate::support::project::Project;
use std::fs;
use std::time::{Duration, SystemTime};

const FROM_THE_MANIFEST: &str = r#"pub const DIGIT: &str = env!("CARGO_PKG_DESCRIPTION");"#;

/// Both have been judged once, with the description 1.
fn two_problems_that_use(library: &str) -> Project {
    two_problems_that_link("['lib']", library)
}

fn two_problems_that_link(crate_types: &str, library: &str) -> Project {
    let project = Project::new();
    project.append("Cargo.toml", "[dependencies]\nmine.path = 'mine'");
    let manifest = format!("description = '1'\n[lib]\ncrate-type = {crate_types}");
    add_package(&project, "mine", &manifest, library);
    project.add("a", &printing_digit_of("mine"), ONE_CASE);
    project.add("b", &printing_digit_of("mine"), ONE_CASE);
    assert_verdicts(&project, &["AC", "AC"]);
    project
}

#[track_caller]
fn assert_a_change_reaches_both(project: &Project, variables: &[(&str, &str)]) {
    assert_verdict(&project.judge(&["a/"], variables), "a/1", "WA");
    project.date_files_in("", SystemTime::now());
    assert_verdict(&project.judge(&["b/"], variables), "b/1", "WA");
}

#[test]
#[ignore = "slow: make compat"]
fn an_edit_of_its_text_reaches_every_problem() {
    let project = two_problems_that_use(&digit(1));
    project.write("mine/src/lib.rs", digit(2));
    assert_a_change_reaches_both(&project, &[]);
}

#[test]
#[ignore = "slow: make compat"]
fn an_edit_of_its_manifest_reaches_every_problem() {
    let project = two_problems_that_use(FROM_THE_MANIFEST);
    project.write("mine/Cargo.toml", project.read("mine/Cargo.toml").replace("'1'", "'2'"));
    assert_a_change_reaches_both(&project, &[]);
}

#[test]
#[ignore = "slow: make compat"]
fn an_edit_of_its_manifest_between_two_problems_reaches_the_first() {
    let project = two_problems_that_use(FROM_THE_MANIFEST);
    project.append("mine/src/lib.rs", "// edited, so `a` starts a generation too");
    project.write("edited", project.read("mine/Cargo.toml").replace("'1'", "'2'"));
    let edit = r#"let _ = std::fs::rename("edited", "mine/Cargo.toml");"#;
    project.add("a", &format!(r#"fn main() {{ {edit} println!("{{}}", mine::DIGIT); }}"#), &[]);
    assert_verdicts(&project, &["AC", "WA"]);
    project.date_files_in("", SystemTime::now());
    assert_verdicts(&project, &["WA", "WA"]);
}

const FROM_A_VARIABLE: &str = r#"pub const DIGIT: u8 = 1 + option_env!("MORE").is_some() as u8;"#;

#[test]
#[ignore = "slow: make compat"]
fn a_variable_that_it_reads_reaches_every_problem() {
    assert_a_change_reaches_both(&two_problems_that_use(FROM_A_VARIABLE), &[("MORE", "1")]);
}

#[test]
#[ignore = "slow: make compat"]
fn an_older_text_reaches_every_problem_from_a_library_with_several_crate_types() {
    let project = two_problems_that_link("['cdylib', 'rlib']", &digit(1));
    project.restore("mine/src/lib.rs", &digit(2));
    assert_a_change_reaches_both(&project, &[]);
}

/// The digit is a constant, so of these files it changes only the `rlib`.
#[test]
#[cfg(unix)]
#[ignore = "slow: make compat"]
fn what_a_killed_judge_has_built_reaches_every_problem() {
    for crate_types in
        ["['lib']", "['cdylib', 'rlib']", "['rlib', 'cdylib']", "['staticlib', 'rlib', 'cdylib']"]
    {
        let project = two_problems_that_link(crate_types, FROM_A_VARIABLE);
        crate::fixtures::kill_a_judge_after_its_build(&project, &[("MORE", "1")]);
        project.date_files_in("", SystemTime::now());
        let report = project.judge(&["b/"], &[("MORE", "1")]);
        assert_eq!(crate::assertions::verdicts(&report), ["WA"], "{crate_types}:\n{report}");
    }
}

/// Cargo compiles it again at every build.
#[test]
#[ignore = "slow: make compat"]
fn a_library_that_is_dated_in_the_future_is_judged() {
    let project = two_problems_that_use(&digit(1));
    project.date_files_in("mine", SystemTime::now() + Duration::from_secs(3600));
    assert_verdicts(&project, &["AC", "AC"]);
}

#[test]
#[ignore = "slow: make compat"]
fn a_generation_that_cannot_be_saved_is_an_error() {
    let project = project_with_a_lib_rs();
    fs::create_dir(project.work_folder().join("generation")).unwrap();
    let report = project.judge(&[], &[]);
    assert!(report.starts_with("judge: "), "{report}");
    assert_says(&report, "generation: ");
}
