//! A local package with a build script is built anew once in each run.
//!
//! A solution here is AC while the digit is 1.

use crate::assertions::assert_verdicts;
use crate::fixtures::{ONE_CASE, add_package, digit, printing_digit_of};
use crate::support::project::Project;
use std::time::{Duration, SystemTime};

const TAKES_WHAT_WAS_MADE: &str = r#"include!(concat!(env!("OUT_DIR"), "/made.rs"));"#;

/// In `body`, `made` is the path of `made.rs`, and `varying` is another text at each run.
fn script(body: &str) -> String {
    let names = r#"
        let made = std::env::var("OUT_DIR").unwrap() + "/made.rs";
        let varying = format!("pub const DIGIT: u8 = 1; // {:?}", std::time::SystemTime::now());
    "#;
    format!("fn main() {{ {names} {body}.unwrap(); }}")
}

fn project_with_a_scripted_library(body: &str, library: &str) -> Project {
    let project = Project::new();
    project.append("Cargo.toml", "[dependencies]\nmine.path = 'mine'");
    add_package(&project, "mine", "", library);
    project.write("mine/build.rs", script(body));
    project.add("a", &printing_digit_of("mine"), ONE_CASE);
    project
}

#[test]
#[ignore = "slow: make compat"]
fn an_older_data_file_is_seen_although_it_lies_elsewhere_and_is_not_named() {
    let body = r#"std::fs::copy("../../data", made)"#;
    let project = project_with_a_scripted_library(body, TAKES_WHAT_WAS_MADE);
    project.write("../data", digit(1));
    assert_verdicts(&project, &["AC"]);
    project.restore("../data", &digit(2));
    assert_verdicts(&project, &["WA"]);
}

#[test]
#[ignore = "slow: make compat"]
fn what_a_script_makes_reaches_every_problem_after_the_clock_is_set_back() {
    // Unless a script names a file, the dates of its package are part of cargo's fingerprint.
    let body = r#"println!("cargo::rerun-if-changed=../data"); std::fs::copy("../data", made)"#;
    let project = project_with_a_scripted_library(body, TAKES_WHAT_WAS_MADE);
    project.add("b", &printing_digit_of("mine"), ONE_CASE);
    project.write("data", digit(1));
    assert_verdicts(&project, &["AC", "AC"]);

    project.date_files_in("target", SystemTime::now() + Duration::from_secs(3600));
    project.write("data", digit(2));
    assert_verdicts(&project, &["WA", "WA"]);
}

#[test]
#[ignore = "slow: make compat"]
fn an_older_script_is_seen_even_if_the_record_is_lost() {
    let project =
        project_with_a_scripted_library("std::fs::write(made, varying)", TAKES_WHAT_WAS_MADE);
    assert_verdicts(&project, &["AC"]);
    project.restore("mine/build.rs", &project.read("mine/build.rs").replace("= 1", "= 2"));
    std::fs::remove_file(project.work_folder().join("libraries")).unwrap();
    assert_verdicts(&project, &["WA"]);
}

#[test]
#[ignore = "slow: make compat"]
fn a_script_may_write_a_varying_file_into_its_own_source() {
    let body = r#"std::fs::write("src/made.rs", varying)"#;
    let project = project_with_a_scripted_library(body, "mod made; pub use made::DIGIT;");
    assert_verdicts(&project, &["AC"]);
    assert_verdicts(&project, &["AC"]);
}

#[test]
#[ignore = "slow: make compat"]
fn what_a_script_makes_for_the_solution_is_no_edit() {
    let project = Project::new();
    let at_every_build = r#"println!("cargo::rerun-if-changed=absent");"#;
    project.write("build.rs", script(&format!("{at_every_build} std::fs::write(made, varying)")));
    project.add("a", &format!("{TAKES_WHAT_WAS_MADE}{}", printing_digit_of("self")), ONE_CASE);
    assert_verdicts(&project, &["AC"]);
}

#[test]
#[cfg(unix)]
#[ignore = "slow: make compat"]
fn a_package_is_cleaned_once_in_a_run_and_only_while_it_has_a_script() {
    use crate::fixtures::{calls_of_cargo, project_with_a_lib_rs};
    for has_a_library in [true, false] {
        let project = project_with_a_lib_rs();
        if !has_a_library {
            std::fs::remove_file(project.path("src/lib.rs")).unwrap();
        }
        project.add("a", "fn main() {}", ONE_CASE);
        project.add("b", "fn main() {}", ONE_CASE);
        calls_of_cargo(&project);
        project.write("build.rs", "fn main() {}");
        assert_eq!(calls_of_cargo(&project), ["build", "clean", "build", "build"]);
        assert_eq!(calls_of_cargo(&project), ["clean", "build", "build"]);

        std::fs::remove_file(project.path("build.rs")).unwrap();
        calls_of_cargo(&project);
        assert_eq!(calls_of_cargo(&project), ["build", "build"]);
    }
}
