//! A local library is built from its present text, and nothing else is built again for it.
//!
//! A solution here is AC while the library's digit is 1.

use crate::assertions::{assert_says, verdicts};
use crate::fixtures::{ONE_CASE, add_package, digit, printing_digit_of, project_with_a_lib_rs};
use crate::support::{bytes_in, project::Project};
use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::time::SystemTime;

#[track_caller]
fn assert_verdicts(project: &Project, expected: &[&str]) {
    let report = project.judge(&[], &[]);
    assert_eq!(verdicts(&report), expected, "{report}");
}

#[test]
fn an_older_lib_rs_is_seen_first_by_a_problem_that_was_never_built() {
    let project = project_with_a_lib_rs();
    assert_verdicts(&project, &["AC"]);
    project.restore("src/lib.rs", &digit(2));
    project.add("1st", &printing_digit_of("contest"), ONE_CASE);
    assert_verdicts(&project, &["WA", "WA"]);
}

#[test]
fn a_library_that_was_built_beside_a_compile_error_is_watched() {
    let project = project_with_a_lib_rs();
    project.add("a", &printing_digit_of("contest::absent"), ONE_CASE);
    assert_verdicts(&project, &["CE"]);
    project.restore("src/lib.rs", &format!("pub mod absent {{ {} }}", digit(1)));
    assert_verdicts(&project, &["AC"]);
}

/// As after a run that was interrupted, or one by an earlier release.
#[test]
fn a_library_that_the_judge_has_no_note_of_is_not_trusted() {
    let project = project_with_a_lib_rs();
    assert_verdicts(&project, &["AC"]);
    project.restore("src/lib.rs", &digit(2));
    fs::write(project.work_folder().join("libraries"), "damaged").unwrap();
    assert_verdicts(&project, &["WA"]);
}

#[test]
fn a_file_that_a_library_gains_is_watched_at_any_depth_and_outside_the_project() {
    let project = Project::new();
    project.append("Cargo.toml", "[dependencies]\nnear.path = 'near'");
    let needs_far = "[dependencies]\nfar-away.path = '../../my code/far-away'";
    add_package(&project, "near", needs_far, "pub use far_away::DIGIT;");
    add_package(&project, "../my code/far-away", "", &digit(1));
    project.add("a", &printing_digit_of("near"), ONE_CASE);
    assert_verdicts(&project, &["AC"]);

    project.restore("../my code/far-away/src/lib.rs", "mod new; pub use new::DIGIT;");
    project.restore("../my code/far-away/src/new.rs", &digit(2));
    assert_verdicts(&project, &["WA"]);
    project.restore("../my code/far-away/src/new.rs", &digit(1));
    assert_verdicts(&project, &["AC"]);
}

#[test]
fn a_library_that_is_replaced_while_it_is_no_dependency_is_seen_on_its_return() {
    let project = Project::new();
    let without = project.read("Cargo.toml");
    let with = format!("{without}[dependencies]\nmine.path = '../mine'");
    add_package(&project, "../mine", "", &digit(1));
    project.add("a", &printing_digit_of("mine"), ONE_CASE);
    project.write("Cargo.toml", &with);
    assert_verdicts(&project, &["AC"]);

    project.restore("../mine/src/lib.rs", &digit(2));
    project.write("Cargo.toml", without);
    assert_says(&project.judge(&[], &[]), "CE\n    error[E0433]");
    project.write("Cargo.toml", with);
    assert_verdicts(&project, &["WA"]);
}

#[test]
fn a_library_is_cleaned_for_every_platform_that_it_was_built_for() {
    let version = Command::new(env!("CARGO")).arg("-vV").output().unwrap().stdout;
    let version = String::from_utf8(version).unwrap();
    let host = version.lines().find_map(|line| line.strip_prefix("host: ")).unwrap();
    let project = project_with_a_lib_rs();
    let assert_both = |verdict| {
        assert_verdicts(&project, &[verdict]);
        assert_eq!(verdicts(&project.judge(&[], &[("CARGO_BUILD_TARGET", host)])), [verdict]);
    };
    assert_both("AC");
    project.restore("src/lib.rs", &digit(2));
    assert_both("WA");
}

/// There, rustc's paths start above the project's root.
#[test]
fn a_library_and_a_helper_are_watched_in_a_member_of_a_workspace() {
    let project = project_with_a_lib_rs();
    let manifest = project.read("Cargo.toml").replace("[workspace]\n", "");
    let (package, profile) = manifest.split_at(manifest.find("[profile").unwrap());
    project.write("Cargo.toml", package);
    project.write("../Cargo.toml", format!("workspace.members = ['contest']\n{profile}"));
    project.write("src/lib.rs", "mod inner; pub use inner::DIGIT;");
    project.write("src/inner.rs", digit(1));
    project.add("b", &format!("mod util; {}", printing_digit_of("util")), ONE_CASE);
    project.write("src/bin/util/mod.rs", digit(1));
    assert_verdicts(&project, &["AC", "AC"]);

    project.restore("src/bin/util/mod.rs", &digit(2));
    assert_verdicts(&project, &["AC", "WA"]);
    project.restore("src/inner.rs", &digit(2));
    assert_verdicts(&project, &["WA", "WA"]);
}

/// Writes another text each time that it runs.
const BUILD_SCRIPT: &str = r#"
fn main() {
    let text = format!("pub const DIGIT: u8 = 1; // {:?}", std::time::SystemTime::now());
    std::fs::write(std::env::var("OUT_DIR").unwrap() + "/made.rs", text).unwrap();
}
"#;

#[test]
fn a_build_script_is_watched_and_what_it_writes_is_not() {
    let project = Project::new();
    project.append("Cargo.toml", "[dependencies]\nmine.path = 'mine'");
    add_package(&project, "mine", "", r#"include!(concat!(env!("OUT_DIR"), "/made.rs"));"#);
    project.write("mine/build.rs", BUILD_SCRIPT);
    project.add("a", &printing_digit_of("mine"), ONE_CASE);
    assert_verdicts(&project, &["AC"]);
    project.restore("mine/build.rs", &BUILD_SCRIPT.replace("= 1", "= 2"));
    assert_verdicts(&project, &["WA"]);
}

/// Cargo takes a vendored crate as it does a downloaded one, and needs no network for it.
fn add_downloaded(project: &Project) {
    let source = "source.crates-io.replace-with = 'here'\nsource.here.directory = 'vendor'";
    project.write(".cargo/config.toml", source);
    add_package(project, "vendor/downloaded", "version = '1.0.0'", "");
    project.write("vendor/downloaded/.cargo-checksum.json", r#"{"files":{}}"#);
}

/// When the crate of that name was last built.
fn date_of(project: &Project, name: &str) -> SystemTime {
    fn files_in(path: PathBuf) -> Vec<PathBuf> {
        let Ok(entries) = path.read_dir() else { return vec![path] };
        entries.flat_map(|entry| files_in(entry.unwrap().path())).collect()
    }
    let start = format!("lib{name}-");
    let mut files = files_in(project.work_folder());
    files.retain(|file| file.file_name().unwrap().to_str().unwrap().starts_with(&start));
    files.iter().map(|file| file.metadata().unwrap().modified().unwrap()).max().unwrap()
}

#[test]
fn only_a_library_that_has_changed_is_built_again_and_in_the_same_place() {
    let project = project_with_a_lib_rs();
    project.append("Cargo.toml", "[dependencies]\ndownloaded = '1'\nother.path = 'other'");
    add_downloaded(&project);
    add_package(&project, "other", "", "");
    assert_verdicts(&project, &["AC"]);
    let dates = || ["contest", "other", "downloaded"].map(|name| date_of(&project, name));
    let (first, bytes) = (dates(), bytes_in(&project.work_folder()));

    project.append("src/bin/a.rs", "// edited");
    project.append("vendor/downloaded/src/lib.rs", "// not watched, and not read");
    assert_verdicts(&project, &["AC"]);
    assert_eq!(dates(), first);

    project.restore("src/lib.rs", &digit(2));
    assert_verdicts(&project, &["WA"]);
    assert_eq!(dates()[1..], first[1..]);
    let growth = bytes_in(&project.work_folder()).saturating_sub(bytes);
    assert!(growth < 1000, "the edits took {growth} bytes");
}

#[test]
fn a_library_is_not_built_again_for_a_solution_of_the_same_name() {
    let project = Project::new();
    project.append("Cargo.toml", "[dependencies]\ndsu.path = 'dsu'");
    add_package(&project, "dsu", "", &digit(1));
    project.add("dsu", &printing_digit_of("dsu"), ONE_CASE);
    assert_verdicts(&project, &["AC"]);
    let date = date_of(&project, "dsu");
    project.append("src/bin/dsu.rs", "// edited");
    assert_verdicts(&project, &["AC"]);
    assert_eq!(date_of(&project, "dsu"), date);
}

#[test]
#[cfg(unix)]
fn cargo_builds_once_and_cleans_only_before_a_library_that_has_changed() {
    let project = project_with_a_lib_rs();
    project.replace_cargo(r#"echo build >> calls; exec "$REAL" rustc "$@""#);
    project.write("clean", r#"echo clean >> calls; exec "$REAL" clean "$@""#);
    let calls_after = |library: &str| {
        project.write("src/lib.rs", library);
        project.write("calls", "");
        project.judge(&[], &[("REAL", env!("CARGO"))]);
        let mut calls: Vec<_> = project.read("calls").lines().map(String::from).collect();
        calls.dedup_by(|one, other| one == "clean" && other == "clean"); // one for each platform
        calls
    };
    assert_eq!(calls_after("not Rust"), ["build"]);
    calls_after(&digit(1));
    assert_eq!(calls_after(&digit(1)), ["build"]);
    assert_eq!(calls_after(&digit(2)), ["clean", "build"]);
}
