//! A changed library is cleaned whatever it is called and wherever it was built, and only then.
//!
//! A solution here is AC while the library's digit is 1.

use crate::assertions::{assert_verdicts, verdicts};
use crate::fixtures::{ONE_CASE, add_package, digit, printing_digit_of, project_with_a_lib_rs};
use crate::support::{bytes_in, files_in, project::Project};
use std::process::Command;
use std::time::SystemTime;

#[test]
#[ignore = "slow: make compat"]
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

/// The second layout is made up, because only some cargos have two.
#[test]
#[cfg(unix)]
#[ignore = "slow: make compat"]
fn a_clean_under_one_layout_does_not_vouch_for_another() {
    let project = project_with_a_lib_rs();
    let cargo = r#"CARGO_TARGET_DIR="$CARGO_TARGET_DIR/layout/$LAYOUT"
        CARGO_BUILD_BUILD_DIR="$CARGO_TARGET_DIR" exec "$REAL" "$0" "$@""#;
    project.replace_cargo(cargo);
    project.write("clean", cargo);
    let assert_under = |layout, verdict| {
        let report = project.judge(&[], &[("REAL", env!("CARGO")), ("LAYOUT", layout)]);
        assert_eq!(verdicts(&report), [verdict], "{layout}:\n{report}");
    };
    for (text, verdict) in [(digit(1), "AC"), (digit(2), "WA"), ("not Rust".into(), "CE")] {
        project.restore("src/lib.rs", &text);
        assert_under("one", verdict);
        assert_under("other", verdict);
    }
}

#[test]
#[ignore = "slow: make compat"]
fn a_library_whose_name_is_not_ascii_is_cleaned() {
    let project = Project::new();
    project.append("Cargo.toml", "[dependencies]\nmine = { package = 'é', path = 'é' }");
    add_package(&project, "é", "[lib]\nname = 'mine'", &digit(1));
    project.add("a", &printing_digit_of("mine"), ONE_CASE);
    assert_verdicts(&project, &["AC"]);
    project.restore("é/src/lib.rs", &digit(2));
    assert_verdicts(&project, &["WA"]);
}

#[test]
#[ignore = "slow: make compat"]
fn a_library_that_overrides_a_downloaded_one_is_cleaned() {
    let project = Project::new();
    project.append("Cargo.toml", "[dependencies]\ndownloaded = '1'");
    add_downloaded(&project);
    project.append(".cargo/config.toml", "\npaths = ['../downloaded']");
    add_package(&project, "../downloaded", "version = '1.0.0'", &digit(1));
    project.add("a", &printing_digit_of("downloaded"), ONE_CASE);
    assert_verdicts(&project, &["AC"]);
    project.restore("../downloaded/src/lib.rs", &digit(2));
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
    let start = format!("lib{name}-");
    let mut files = files_in(&project.work_folder());
    files.retain(|file| file.file_name().unwrap().to_str().unwrap().starts_with(&start));
    files.iter().map(|file| file.metadata().unwrap().modified().unwrap()).max().unwrap()
}

#[test]
#[ignore = "slow: make compat"]
fn only_a_library_that_has_changed_is_built_again_and_in_the_same_place() {
    let project = project_with_a_lib_rs();
    project.append("Cargo.toml", "[dependencies]\ndownloaded = '1'\nother.path = 'other'");
    add_downloaded(&project);
    add_package(&project, "other", "", "");
    assert_verdicts(&project, &["AC"]);
    let dates = || ["contest", "other", "downloaded"].map(|name| date_of(&project, name));
    let (first, bytes) = (dates(), bytes_in(&project.work_folder()));
    let saved = || project.work_folder().join("libraries").metadata().unwrap().modified().unwrap();
    let first_saved = saved();

    project.append("src/bin/a.rs", "// edited");
    project.append("vendor/downloaded/src/lib.rs", "// not watched, and not read");
    assert_verdicts(&project, &["AC"]);
    assert_eq!((dates(), saved()), (first, first_saved));

    project.restore("src/lib.rs", &digit(2));
    assert_verdicts(&project, &["WA"]);
    assert_eq!(dates()[1..], first[1..]);
    let growth = bytes_in(&project.work_folder()).saturating_sub(bytes);
    assert!(growth < 1000, "the edits took {growth} bytes");
}

#[test]
#[ignore = "slow: make compat"]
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
#[ignore = "slow: make compat"]
fn cargo_cleans_only_before_a_library_that_has_changed() {
    use crate::fixtures::calls_of_cargo;
    let project = project_with_a_lib_rs();
    let calls_after = |library: &str| {
        project.write("src/lib.rs", library);
        calls_of_cargo(&project)
    };
    assert_eq!(calls_after("not Rust"), ["build"]);
    project.write("src/inner.rs", digit(1));
    let with_a_module = "mod inner; pub use inner::DIGIT;";
    calls_after(with_a_module);
    assert_eq!(calls_of_cargo(&project), ["build"]);
    // Cargo compiles the same text with a new date. The second build is for the new generation.
    assert_eq!(calls_after(with_a_module), ["build", "build"]);
    for library in [&digit(2), "not Rust", &digit(1)] {
        assert_eq!(calls_after(library), ["clean", "build"], "{library}");
    }

    // With a new dependency, the same text is compiled to another file.
    project.append("Cargo.toml", "[dependencies]\ndownloaded = '1'");
    add_downloaded(&project);
    assert_eq!(calls_after(&digit(1)), ["build", "build"]);
}
