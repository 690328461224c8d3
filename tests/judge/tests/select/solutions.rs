//! What in `src/bin` is a solution.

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
fn a_project_with_none_says_where_to_put_one() {
    let advice = "save one as src/bin/NAME.rs, with its cases in testdata/NAME";
    let expected = format!("error: there is no solution; {advice}\n0 passed, 1 failed\n");
    assert_eq!(report_on(&[]), expected);
    assert_eq!(report_on(&["README.md", "util/mod.rs"]), expected);
}
