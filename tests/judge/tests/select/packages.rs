//! A problem package's folders that hold no cases, and the like-named ones that do.

use crate::assertions::{assert_never_says, assert_verdict, no_case_has};
use crate::fixtures::{ECHO, project_of_echoes};

fn report_on(files: &[&str], filter: &str) -> String {
    let project = project_of_echoes();
    project.add("a", ECHO, &[]);
    project.touch("testdata/a", files);
    project.judge(&[filter], &[])
}

#[track_caller]
fn assert_passed_over(files: &[&str], filter: &str, counts: &str) {
    let note = format!("note: testdata/a: passed over {counts}\n");
    let error = no_case_has(filter, "testdata");
    assert_eq!(report_on(files, filter), note + &error);
}

#[track_caller]
fn assert_is_a_case(name: &str, beside: &[&str]) {
    let (input, answer) = (format!("{name}.in"), format!("{name}.ans"));
    let report = report_on(&[&[input.as_str(), &answer], beside].concat(), name);
    assert_verdict(&report, &format!("a/{name}"), "AC");
    assert_never_says(&report, "passed over");
}

#[test]
fn wrong_answers_beside_sample_or_secret_are_passed_over() {
    let files = ["sample/1.in", "invalid_answer/1.in", "invalid_answer/1.ans"];
    assert_passed_over(&files, "invalid", "2 in invalid_answer");
    let files = ["data/secret/1.in", "data/invalid_answers/deep/1.ans"];
    assert_passed_over(&files, "invalid", "1 in invalid_answers");
}

#[test]
fn such_a_folder_anywhere_else_holds_cases() {
    assert_is_a_case("invalid_answer/1", &[]);
    assert_is_a_case("secret/invalid_answers/1", &["sample/1.in"]);
}

#[test]
fn inputs_that_test_a_packages_tools_need_no_answer() {
    for folder in ["invalid_input", "invalid_inputs", "testing_tool_test"] {
        let files = ["1.in", &format!("{folder}/1.in"), &format!("{folder}/deep/1.in")];
        assert_passed_over(&files, folder, &format!("2 in {folder}"));
        assert_is_a_case(&format!("{folder}/paired"), &[]);
    }
}

#[test]
fn a_cases_own_files_are_passed_over() {
    let files = ["1.IN", "1.files/table.out", "1.files/deep/2.in", "1.files/deep/2.ans"];
    assert_passed_over(&files, "files", "3 in .files folders");
}

#[test]
fn files_that_belong_to_no_input_hold_cases() {
    assert_is_a_case("1.files/2", &["2.in"]);
}

#[test]
fn any_other_folder_that_is_named_after_an_input_holds_cases() {
    assert_is_a_case("1/2", &["1.in"]);
    assert_is_a_case("1.more/2", &["1.in"]);
}

#[test]
fn bad_holds_cases() {
    assert_is_a_case("bad/1", &["sample/1.in"]);
}
