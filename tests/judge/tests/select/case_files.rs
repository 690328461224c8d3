//! Which files in a problem's folder make a case, and what becomes of the others.

use crate::assertions::{assert_never_says, assert_says, assert_verdict, part};
use crate::fixtures::{ECHO, project_of_echoes};
use crate::judge::select::passed_over::{self, Kind};
use crate::support::project::Project;
use std::sync::LazyLock;

/// Every layout that users have stored cases in, so none may be dropped.
/// Empty files are cases that `ECHO` passes.
static PACKAGE: LazyLock<String> = LazyLock::new(|| {
    let project = project_of_echoes();
    project.add("a", ECHO, &[]);
    project.touch("testdata/a", &["flat.2.in", "flat.2.out", "._flat.2.in", "flat.2.in~"]);
    project.touch("testdata/a/v1.0/deep", &["1.in", "1.ans", "1.desc", "2.DESC", "testdata.yaml"]);
    project.touch("testdata/a", &["OLD.IN", "OLD.Out", "2.in.txt", "generate"]);
    project.touch("testdata/a/sample", &["both.in", "both.ans"]);
    project.write("testdata/a/sample/both.out", "only for display");
    project.touch("testdata/a/invalid_input", &["1.in", "deep/2.in", "paired.in", "paired.ans"]);
    project.judge(&[], &[])
});

/// The report on a folder that has no case to judge, so that nothing is built.
fn report_on(files: &[&str]) -> String {
    let project = Project::new();
    project.add("a", "", &[]);
    project.touch("testdata", files);
    project.judge(&[], &[])
}

#[test]
fn a_flat_pair_of_in_and_out_is_judged() {
    assert_verdict(&PACKAGE, "a/flat.2", "AC");
}

#[test]
fn an_ans_in_a_subfolder_is_judged_among_side_files() {
    assert_verdict(&PACKAGE, "a/v1.0/deep/1", "AC");
}

#[test]
fn an_extension_may_be_in_any_letter_case() {
    assert_verdict(&PACKAGE, "a/OLD", "AC");
}

#[test]
fn the_ans_outranks_the_out_and_its_line_says_so() {
    assert_says(&part(&PACKAGE, "a/sample/both"), "AC  both.ans is the answer, not both.out\n");
}

#[test]
fn the_other_files_are_counted_in_one_line() {
    let counts = "2 .desc, 2 hidden or backup, 2 in invalid_input, 1 .txt, 1 .yaml, \
                  1 with no extension";
    assert_says(&PACKAGE, &format!("\nnote: testdata/a: passed over {counts}\n"));
}

#[test]
fn the_other_files_fail_nothing() {
    assert_says(&PACKAGE, "\n5 passed, 0 failed\n");
}

#[test]
fn many_extensions_still_make_a_short_line() {
    let kinds: Vec<_> = (10..100).map(|number| Kind::Extension(number.to_string())).collect();
    let expected = "1 .10, 1 .11, 1 .12, 1 .13, 1 .14, 1 .15, 1 .16, 1 .17, 82 more";
    assert_eq!(passed_over::summary(&kinds), expected);
}

#[test]
fn a_problem_with_no_case_fails_with_the_names_that_were_expected() {
    let expected = "note: testdata/a: passed over 2 .txt\n\
        error: src/bin/a.rs has no cases; expected NAME.in with NAME.out or NAME.ans in testdata/a\n\
        0 passed, 1 failed\n";
    assert_eq!(report_on(&["a/input.txt", "a/output.txt"]), expected);
}

#[test]
fn an_answer_with_no_input_fails_wherever_it_is() {
    let report = report_on(&["a/1.OUT", "a/invalid_input/2.ans"]);
    assert_says(&report, "error: testdata/a/1.OUT has no 1.in\n");
    assert_says(&report, "error: testdata/a/invalid_input/2.ans has no 2.in\n");
}

#[test]
fn other_files_are_passed_over_in_testdata_itself() {
    let report = report_on(&["README.md"]);
    assert_says(&report, "note: testdata: passed over 1 .md\n");
    assert_never_says(&report, "README");
}

#[test]
fn a_folder_of_other_files_needs_no_solution() {
    let report = report_on(&["tools/generate.py"]);
    assert_says(&report, "note: testdata/tools: passed over 1 .py\n");
    assert_never_says(&report, "tools.rs");
}

#[test]
#[cfg(target_os = "linux")] // for names that differ only in letter case
fn of_two_files_for_one_role_neither_is_dropped_in_silence() {
    let report = report_on(&["a/1.OUT", "a/1.out"]);
    assert_says(&report, "testdata/a/1.OUT and testdata/a/1.out are the same name; keep one\n");
}

#[test]
#[cfg(unix)]
fn a_link_that_leads_back_is_a_fault() {
    let project = Project::new();
    project.add("a", "", &[]);
    project.link("testdata/a/up", "..");
    let report = project.judge(&[], &[]);
    assert_eq!(report, "error: testdata/a/up is not a file\n0 passed, 1 failed\n");
}

#[test]
#[cfg(unix)]
fn an_answer_linked_to_nothing_is_a_fault_even_beside_an_out() {
    let project = Project::new();
    project.add("a", "", &[("1", "", "")]);
    project.link("testdata/a/1.ans", "gone");
    let report = project.judge(&[], &[]);
    assert_eq!(report, "error: testdata/a/1.ans is not a file\n0 passed, 1 failed\n");
}

#[test]
#[cfg(unix)]
fn any_other_link_to_nothing_is_counted_as_such() {
    let project = Project::new();
    project.add("a", "", &[]);
    project.link("testdata/a/secret", "gone");
    assert_says(&project.judge(&[], &[]), "passed over 1 linked to nothing\n");
}
