//! What in `src/bin` is a solution.

use crate::assertions::{assert_never_says, assert_says};
use crate::fixtures::{ECHO, ONE_CASE, project_of_echoes};
use crate::support::project::Project;

/// Nothing here has a case, so each solution is named by an error, and nothing is built.
fn report_on(files: &[&str]) -> String {
    let project = Project::new();
    project.touch("src/bin", files);
    project.judge(&[], &[])
}

#[test]
fn a_hidden_file_or_a_backup_is_none() {
    assert_eq!(report_on(&["a.rs", ".x.rs", "._a.rs", "a.rs~", "README.md"]), report_on(&["a.rs"]));
}

#[test]
fn a_folder_with_no_main_is_none_and_blocks_none() {
    let helpers = ["a.rs", "a/helper.rs", "util/mod.rs", "odd.rs/mod.rs", "deep/er/main.rs"];
    assert_eq!(report_on(&helpers), report_on(&["a.rs"]));
}

#[test]
fn a_folder_with_a_main_is_refused_even_beside_a_file_of_its_name() {
    let error = "error: src/bin/a is a folder; a solution is one file\n0 passed, 1 failed\n";
    assert_eq!(report_on(&["a.rs", "a/main.rs"]), error);
}

#[test]
fn a_project_with_none_says_where_to_put_one() {
    let advice = "save one as src/bin/NAME.rs, with its cases in testdata/NAME";
    let expected = format!("error: there is no solution; {advice}\n0 passed, 1 failed\n");
    assert_eq!(report_on(&[]), expected);
    assert_eq!(report_on(&["README.md", "util/mod.rs"]), expected);
}

#[test]
fn a_name_that_cargo_reads_as_a_pattern_is_refused() {
    let project = Project::new();
    project.add("a1", ECHO, ONE_CASE);
    // Windows allows no file to have the last two.
    let names = ["a[1]", "a[", "a]", "a*", "a?"];
    for name in if cfg!(windows) { &names[..3] } else { &names } {
        project.add(name, "not Rust", ONE_CASE);
        let error = format!(
            "error: rename src/bin/{name}.rs and testdata/{name}: \
             cargo reads a name with * ? [ or ] as a pattern\n0 passed, 1 failed\n"
        );
        assert_eq!(project.judge(&["--problem", name], &[]), error);
    }
}

/// This can fail only where the file system ignores letter case.
#[test]
fn cases_under_a_name_in_another_letter_case_have_no_solution() {
    let project = project_of_echoes();
    project.add("a", ECHO, &[]);
    project.touch("src/bin", &["b/main.rs"]);
    project.touch("testdata", &["A/1.in", "A/1.out", "B/1.in", "B/1.out"]);
    let report = project.judge(&[], &[]);
    assert_says(&report, "error: testdata/A has no src/bin/A.rs\n");
    assert_says(&report, "error: testdata/B has no src/bin/B.rs\n");
    assert_never_says(&report, "CE");
}
