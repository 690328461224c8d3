//! How a solution is built and started, for `make test` and for `make compat`.

use crate::support::{project::Project, read};
use crate::{WRONG, verdicts};
use std::{fs::File, time::SystemTime};

const ONE: &str = "fn main() { println!(\"1\"); }";
const CASES: &[(&str, &str, &str)] = &[("1", "", "1\n")];

#[test]
fn a_compile_error_stops_only_its_problem_and_no_stale_program_runs() {
    let project = Project::new();
    project.add("a b", ONE, CASES).add("b", ONE, CASES);
    assert_eq!(verdicts(&project.judge(&[], &[])), "CE AC");

    // The dates alone would tell cargo that nothing has changed.
    let broken = format!("use std::io;\nfn main() {{\n{}}}", "let _: u8 = \"\";\n".repeat(20));
    let file = File::options().write(true).open(project.write("src/bin/b.rs", broken));
    file.unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
    let report = project.judge(&["b/1"], &[]);
    assert_eq!(verdicts(&report), "CE CE");
    assert!(report.contains("CE\n    error[E0308]: mismatched types"), "{report}");
    assert!(report.lines().count() <= 40, "{report}");
}

#[test]
fn warnings_modern_rust_and_dependencies_are_accepted() {
    let project = Project::new();
    let manifest = read(project.0.path.join("Cargo.toml").to_str().unwrap());
    project.write("Cargo.toml", manifest + "[dependencies]\nmine.path = 'mine'");
    project.write("mine/Cargo.toml", "[package]\nname = 'mine'");
    project.write("mine/src/lib.rs", "pub const ONE: i8 = 1;");
    let main = "fn main() { let mut one = u8::try_from(mine::ONE).unwrap(); println!(\"{one}\") }";
    assert_eq!(project.add("a", main, CASES).judge(&[], &[]), "a/1  AC\n1 passed, 0 failed\n");
}

#[test]
fn a_run_has_no_debug_assertions_but_overflow_checks_and_a_large_stack() {
    let cases = ["debug assertion", "overflow", "recurse"].map(|name| (name, name, name));
    assert_eq!(verdicts(&Project::new().add("a", WRONG, &cases).judge(&[], &[])), "AC RE AC");
}

#[test]
fn compat_builds_the_selected_files_on_each_edition_and_allows_no_warning() {
    // This `into_iter` is a warning before 2021, and `gen` is reserved from 2024.
    let only_2021 = "fn main() { for gen in [1].into_iter() { println!(\"{}\", gen) } }";
    let project = Project::new();
    project.add("a", only_2021, CASES).add("b", "", CASES);
    let report = project.judge(&["--compat"], &[("CASE", "a/"), ("OLD_RUSTC", "absent")]);
    assert_eq!(verdicts(&report), "CE CE AC CE", "{report}");
    assert!(report.contains("warning: ") && report.contains("\njudge: absent: "), "{report}");
}
