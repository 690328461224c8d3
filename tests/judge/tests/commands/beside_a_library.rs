//! `cargo judge` in a project that has a copy of the judge, and a library that is in a bad state.

use crate::assertions::{assert_says, compilers, verdicts};
use crate::fixtures::{ECHO, ONE_CASE, add_package, digit, printing_digit_of};
use crate::support::project::{Project, report_of, untimed};
use std::fs;
use std::path::Path;

fn copy_into(project: &Project, path: &str) {
    if Path::new(path).is_file() {
        project.write(path, fs::read(path).unwrap());
        return;
    }
    for entry in fs::read_dir(path).unwrap() {
        copy_into(project, &format!("{path}/{}", entry.unwrap().file_name().to_str().unwrap()));
    }
}

fn project_with_its_own_judge() -> Project {
    let project = Project::new();
    let workspace = "[workspace]\nmembers = ['tests/judge']";
    project.write("Cargo.toml", project.read("Cargo.toml").replace("[workspace]", workspace));
    copy_into(&project, ".cargo/config.toml");
    copy_into(&project, "tests/judge");
    project
}

/// Its report. Nothing of the library's may reach stderr.
#[track_caller]
fn cargo_judge(project: &Project, arguments: &[&str]) -> String {
    let output = project.start(env!("CARGO")).arg("judge").args(arguments).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    untimed(&report_of(output))
}

#[test]
#[ignore = "slow: make compat"]
fn a_librarys_error_is_a_compile_error_and_does_not_stop_the_judge() {
    let project = project_with_its_own_judge();
    project.write("src/lib.rs", "not Rust");
    project.add("a", ECHO, ONE_CASE);
    let report = cargo_judge(&project, &[]);
    assert_eq!(verdicts(&report), ["CE"], "{report}");
    assert_says(&report, "lib.rs:1:");

    let help = project.start(env!("CARGO")).args(["judge", "--help"]).output().unwrap();
    assert!(help.status.success() && help.stderr.is_empty(), "{help:?}");
    assert!(help.stdout.starts_with(b"usage: cargo judge "), "{help:?}");
    let report = cargo_judge(&project, &["--compat"]);
    assert_eq!(verdicts(&report), vec!["AC"; compilers(&report)], "{report}");
}

#[test]
#[ignore = "slow: make compat"]
fn an_older_library_under_a_newer_one_is_seen() {
    let project = project_with_its_own_judge();
    project.append("Cargo.toml", "[dependencies]\ninner.path = 'inner'");
    add_package(&project, "inner", "", &digit(1));
    project.write("src/lib.rs", "pub use inner::DIGIT; fn warns(unused: u8) {}");
    project.add("a", &printing_digit_of("contest"), ONE_CASE);
    assert_eq!(verdicts(&cargo_judge(&project, &[])), ["AC"]);

    project.restore("inner/src/lib.rs", "pub const OTHER: u8 = 2;");
    project.write("src/lib.rs", "pub use inner::OTHER as DIGIT;");
    assert_eq!(verdicts(&cargo_judge(&project, &[])), ["WA"]);
}
