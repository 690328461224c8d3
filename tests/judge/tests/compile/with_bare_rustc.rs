//! How `make compat` builds a solution: alone, on each compiler and edition.

use crate::assertions::{assert_never_says, assert_says, compilers, verdicts};
use crate::fixtures::{ECHO, FROM_CARGO_RUN, ONE_CASE};
use crate::support::project::Project;

/// This `into_iter` is a warning before edition 2021, and `gen` is reserved from 2024.
const ONLY_2021: &str = r#"
fn main() {
    for gen in [1].into_iter() {
        debug_assert!(false, "built without -O");
        println!("{}", gen);
    }
}
"#;

/// As `make -j2` leaves it: the pipe that it names is closed, and rustc warns of that.
const PARALLEL_MAKE: (&str, &str) = ("MAKEFLAGS", " -j2 --jobserver-auth=998,999");

/// What a report says between an edition's heading and the next.
fn under<'a>(report: &'a str, edition: &str) -> &'a str {
    let part = report.split(" --edition ").find(|part| part.starts_with(edition));
    part.unwrap_or_else(|| panic!("no edition {edition} in:\n{report}"))
}

#[test]
fn the_selected_problem_gets_a_verdict_from_each_compiler_in_turn() {
    let project = Project::new();
    project.add("selected", ONLY_2021, ONE_CASE);
    project.add("other", "", ONE_CASE);
    let variables = [("CASE", "selected"), ("OLD_RUSTC", "absent"), PARALLEL_MAKE];
    let report = project.judge(&["--compat"], &variables);

    for (edition, verdict) in [("2015", "CE"), ("2018", "CE"), ("2021", "AC"), ("2024", "CE")] {
        assert_eq!(verdicts(under(&report, edition)), [verdict], "{report}");
    }
    assert_says(under(&report, "2018"), "CE\n    warning: this method call resolves to ");
    assert_says(under(&report, "2024"), "CE\n    error: expected identifier");
    assert_never_says(&report, "jobserver");
    assert_never_says(&report, "\nother");
    assert_says(&report, "\njudge: absent: "); // the old compiler, which is missing
}

#[test]
#[ignore = "slow: make compat"]
fn the_files_beside_a_solution_are_out_of_reach_on_every_compiler() {
    let project = Project::new();
    project.add("a", r#"include!("../helper.rs");"#, ONE_CASE);
    project.write("src/helper.rs", ECHO);
    let report = project.judge(&["--compat"], &[]);
    assert_eq!(verdicts(&report), vec!["CE"; compilers(&report)], "{report}");
    assert_says(&report, "helper.rs");
}

#[test]
#[ignore = "slow: make compat"]
fn the_variables_of_cargo_run_are_out_of_reach_on_every_compiler() {
    let names = ["CARGO", "CARGO_MANIFEST_DIR", "CARGO_MANIFEST_PATH", "CARGO_PKG_NAME"];
    let project = Project::new();
    for name in names {
        project.add(name, &format!("{ECHO} pub const _READ: &str = env!({name:?});"), ONE_CASE);
    }
    let report = project.judge(&["--compat"], FROM_CARGO_RUN);
    for name in names {
        let error = format!("CE\n    error: environment variable `{name}` not defined");
        assert_eq!(report.matches(&error).count(), compilers(&report), "{name}:\n{report}");
    }
}

#[test]
#[ignore = "slow: make compat"]
fn only_a_warning_about_the_solution_fails_it_on_every_compiler() {
    let project = Project::new();
    project.add("clean", ECHO, ONE_CASE);
    project.add("warns", &format!("fn unused() {{}}\n{ECHO}"), ONE_CASE);

    // Asked for a log, each compiler writes lines that are neither errors nor warnings.
    let log = "rustc_metadata=info";
    let noisy = [PARALLEL_MAKE, ("RUSTC_LOG", log), ("RUST_LOG", log)];
    let report = project.judge(&["--compat"], &noisy);
    let compilers = compilers(&report);
    assert_eq!(verdicts(&report), ["AC", "CE"].repeat(compilers), "{report}");
    assert_eq!(report.matches("CE\n    warning: function ").count(), compilers, "{report}");
}

#[test]
#[ignore = "slow: make compat"]
fn a_linkers_error_is_shown_first_although_it_names_no_place() {
    let project = Project::new();
    project.add("a", r#"#[link(name = "absent")] extern "C" {} fn main() {}"#, ONE_CASE);
    let report = project.judge(&["--compat"], &[PARALLEL_MAKE]);
    assert_says(under(&report, "2021"), "CE\n    error: linking with ");
}

#[test]
#[cfg(unix)]
fn a_compiler_that_fails_in_words_of_its_own_is_quoted() {
    let project = Project::new();
    project.add("a", ECHO, ONE_CASE);
    let report = project.judge(&["--compat"], &[("RUSTC", "/bin/sh"), ("OLD_RUSTC", "")]);
    assert_says(under(&report, "2015"), "CE\n    /bin/sh: ");
}
