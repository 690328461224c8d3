//! How `make test` builds a solution.

use crate::assertions::{assert_fits_a_screen, assert_says, assert_verdict, part};
use crate::fixtures::{ECHO, ONE_CASE};
use crate::support::project::Project;
use std::sync::LazyLock;

/// Has what cargo's JSON must escape, the braces of its templates and the brackets of a glob.
/// On Windows every path has a backslash, and none a quote.
const ODD_FOLDER: &str =
    if cfg!(unix) { "say \"hi\",\t\\n\n\r\x08\x0c\x1b {é} [1]" } else { "say hi [1]" };

/// Three problems, of which only the last compiles.
static REPORT: LazyLock<String> = LazyLock::new(|| {
    let twenty_errors = "let _: u8 = \"\";\n".repeat(20);
    let project = Project::new();
    project.add("a space", ECHO, ONE_CASE);
    project.add("broken", &format!("fn main() {{\nloop {{}}\n{twenty_errors}}}"), ONE_CASE);
    project.add(
        "warns",
        &format!("fn unused(x: u8) {{}}\n{ECHO}"),
        &[("1", "", ""), ("2", "", "")],
    );
    project.judge(&[], &[])
});

#[test]
fn a_compile_error_shows_the_first_error_and_no_warning_before_it() {
    assert_says(&part(&REPORT, "broken"), "CE\n    error[E0308]: mismatched types\n");
}

#[test]
fn a_long_compile_error_is_cut() {
    assert_fits_a_screen(&part(&REPORT, "broken"));
}

#[test]
fn a_file_name_that_cannot_name_a_crate_is_a_compile_error() {
    assert_says(&part(&REPORT, "a space"), "CE\n    error: invalid character");
}

#[test]
fn a_problem_that_does_not_compile_is_among_the_not_accepted() {
    assert_says(&REPORT, "\nnot accepted: a space, broken\nslowest: …\n2 passed, 2 failed\n");
}

#[test]
#[cfg(unix)]
fn a_program_that_cargo_names_before_it_fails_is_not_judged() {
    let project = Project::new();
    project.add("a", "#!/bin/sh\nexec cat\n", ONE_CASE);
    project.replace_build("cp src/bin/a.rs built");
    project.assert_passes(&[]);
    project.replace_build("trap 'echo error: no space left >&2; exit 101' EXIT");
    assert_says(&project.judge(&[], &[]), "CE\n    error: no space left\n0 passed, 1 failed\n");
}

#[test]
#[ignore = "slow: make compat"]
fn a_solution_is_built_as_the_manifest_says_in_a_folder_of_any_name() {
    let project = Project::in_folder(ODD_FOLDER);
    project.append("Cargo.toml", "[dependencies]\nmine.path = 'mine'");
    project.write("mine/Cargo.toml", "[package]\nname = 'mine'");
    project.write("mine/src/lib.rs", "pub const ONE: i8 = 1;");
    // It needs the dependency, and an edition that has `TryFrom` in its prelude.
    let source = r#"fn main() { println!("{}", u8::try_from(mine::ONE).unwrap()); }"#;
    project.add("a", source, ONE_CASE);
    assert_verdict(&project.judge(&[], &[]), "a/1", "AC");
    project.restore("mine/src/lib.rs", "pub const ONE: i8 = 2;");
    assert_verdict(&project.judge(&[], &[]), "a/1", "WA");
}
