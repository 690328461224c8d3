//! What is built again after an edit, and what is not.
//!
//! These tests also pin what cargo does with `--remap-path-prefix`, which it does not document.

use crate::assertions::{assert_says, assert_verdict};
use crate::fixtures::{ONE_CASE, add_package, digit, printing_digit_of, project_with_a_lib_rs};
use crate::support::{bytes_in, project::Project};
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::PathBuf;
use std::time::SystemTime;

fn printing(digit: u8) -> String {
    format!("fn main() {{ println!(\"{digit}\"); }}")
}

/// Where cargo keeps it.
fn program(project: &Project, name: &str) -> PathBuf {
    project.built(&format!("{name}{EXE_SUFFIX}"))
}

fn date_of(project: &Project, name: &str) -> SystemTime {
    program(project, name).metadata().unwrap().modified().unwrap()
}

#[test]
fn an_edit_with_an_old_date_replaces_its_own_program_and_no_other() {
    let project = Project::new();
    project.add("a", &printing(1), &[("1", "", "1\n")]);
    project.add("b", &printing(1), &[("1", "", "1\n")]);
    project.assert_passes(&[]);
    let (date, bytes) = (date_of(&project, "b"), bytes_in(&project.path("target")));

    project.restore("src/bin/a.rs", &printing(2));
    assert_verdict(&project.judge(&[], &[]), "a/1", "WA");
    assert_eq!(date_of(&project, "b"), date, "b was built again");
    let growth = bytes_in(&project.path("target")).saturating_sub(bytes);
    assert!(growth < bytes_in(&program(&project, "b")) / 10, "the edit took {growth} bytes");
}

#[test]
#[ignore = "slow: make compat"]
fn the_run_after_a_library_comes_changes_or_goes_is_the_last_to_build() {
    let project = project_with_a_lib_rs();
    project.add("b", &printing(1), ONE_CASE);
    let assert_settles = |step| {
        let dates_after_a_run = || {
            project.assert_passes(&[]);
            ["a", "b"].map(|name| date_of(&project, name))
        };
        assert_eq!(dates_after_a_run(), dates_after_a_run(), "built again after {step}");
    };
    let without = project.read("Cargo.toml");
    project.append("Cargo.toml", "[dependencies]\nmine.path = '../mine'");
    add_package(&project, "../mine", "", "");
    assert_settles("the first run");
    project.append("../mine/src/lib.rs", "// edited");
    assert_settles("an edit");
    project.append("../mine/Cargo.toml", "description = 'edited'");
    assert_settles("an edit of a manifest");
    project.write("Cargo.toml", without);
    assert_settles("a dependency has gone");
}

#[test]
#[cfg(unix)]
#[ignore = "slow: make compat"]
fn a_solution_that_gains_or_loses_a_variable_is_built_once() {
    let project = Project::new();
    let with = format!(r#"{} const _: Option<&str> = option_env!("LOCAL");"#, printing(1));
    for source in [&printing(1), &with, &printing(1)] {
        project.add("a", source, ONE_CASE);
        assert_eq!(crate::fixtures::calls_of_cargo(&project), ["build"], "{source}");
    }
}

#[test]
#[ignore = "slow: make compat"]
fn an_edit_of_the_manifest_is_seen_although_the_judges_own_has_the_old_value() {
    let project = Project::new();
    let source = r#"fn main() { println!("{}", 1 + env!("CARGO_PKG_AUTHORS").len()); }"#;
    project.add("a", source, ONE_CASE);
    let as_from_cargo_run = [("CARGO_PKG_AUTHORS", "")];
    assert_verdict(&project.judge(&[], &as_from_cargo_run), "a/1", "AC");
    let edited = project.read("Cargo.toml").replace("[package]", "[package]\nauthors = ['me']");
    project.write("Cargo.toml", edited);
    assert_verdict(&project.judge(&[], &as_from_cargo_run), "a/1", "WA");
}

const HELPED: &str = r#"
mod util;
#[path = "../my helper.rs"]
mod far;
include!("other.rs");

fn main() {
    println!("{}{}{}", util::DIGIT, far::DIGIT, DIGIT);
}
"#;

#[test]
#[ignore = "slow: make compat"]
fn a_helper_that_is_gained_and_then_replaced_by_an_older_file_is_seen() {
    let helpers = ["src/bin/util/mod.rs", "src/my helper.rs", "src/bin/other.rs"];
    let project = Project::new();
    project.add("with-helpers", &printing(0), &[("1", "", "0\n")]);
    project.assert_passes(&["--problem", "with-helpers"]);

    project.add("with-helpers", HELPED, &[("1", "", "000\n")]);
    for helper in helpers {
        project.write(helper, "pub const DIGIT: u8 = 0;");
    }
    project.assert_passes(&["--problem", "with-helpers"]);
    let date = date_of(&project, "with-helpers");
    project.assert_passes(&["--problem", "with-helpers"]);
    assert_eq!(date_of(&project, "with-helpers"), date, "built again with nothing changed");

    for (helper, output) in helpers.into_iter().zip(["100", "110", "111"]) {
        project.restore(helper, "pub const DIGIT: u8 = 1;");
        let report = project.judge(&["--problem", "with-helpers"], &[]);
        assert_says(&report, &format!("+    1 {output}␊"));
    }
}

/// Both are the crate `a_b`, and with MSVC cargo keeps a crate's program under that name alone.
#[test]
#[ignore = "slow: make compat"]
fn two_names_for_one_crate_each_keep_their_own_program() {
    let project = Project::new();
    project.add("a-b", &printing(1), &[("1", "", "1\n")]);
    project.add("a_b", &printing(2), &[("1", "", "2\n")]);
    project.assert_passes(&[]);
    project.assert_passes(&[]);
}

/// Where letter case is ignored, the new name's files are written over the old one's.
#[test]
#[ignore = "slow: make compat"]
fn a_helper_is_still_watched_after_its_solution_is_renamed_to_another_letter_case() {
    let project = Project::new();
    project.add("a", &format!("mod util; {}", printing_digit_of("util")), ONE_CASE);
    project.write("src/bin/util/mod.rs", digit(1));
    project.assert_passes(&[]);
    for (old, new) in [("src/bin/a.rs", "src/bin/A.rs"), ("testdata/a", "testdata/A")] {
        fs::rename(project.path(old), project.path("aside")).unwrap();
        fs::rename(project.path("aside"), project.path(new)).unwrap();
    }
    project.assert_passes(&[]);
    project.restore("src/bin/util/mod.rs", &digit(2));
    assert_verdict(&project.judge(&[], &[]), "A/1", "WA");
}
