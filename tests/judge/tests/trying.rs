//! An input with no answer, which is how people try a case of their own.

use crate::reading::{assert_fits_a_screen, assert_says, assert_verdict, part};
use crate::support::project::{Project, untimed};
use std::fs;
use std::sync::LazyLock;

/// Reads how many lines to print on stdout and on stderr, and an exit code.
const COUNTER: &str = r#"
fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<i32> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    (1..=numbers[0]).for_each(|line| println!("out{line}"));
    (1..=numbers[1]).for_each(|line| eprintln!("err{line}"));
    std::process::exit(numbers[2]);
}
"#;

const INPUTS: [(&str, &str); 4] = [
    ("crash.in", "1 0 3"),
    ("long.in", "500 500 0\n\n\n\n\n\n\n"),
    ("quiet.in", "0 0 0"),
    ("twelve.in", "12 1 0"),
];

struct Tried {
    timed_report: String,
    report: String,
    files_afterwards: usize,
}

static TRIED: LazyLock<Tried> = LazyLock::new(|| {
    let project = Project::new();
    project.add("a", COUNTER, &[]);
    for (file, input) in INPUTS {
        project.write(&format!("testdata/a/{file}"), input);
    }
    let timed_report = project.judge_timed(&[], &[]);
    let files_afterwards = fs::read_dir(project.path("testdata/a")).unwrap().count();
    Tried { report: untimed(&timed_report), timed_report, files_afterwards }
});

#[test]
fn it_is_a_failure() {
    assert_says(&TRIED.report, "\n0 passed, 4 failed\n");
}

#[test]
fn no_answer_is_written() {
    assert_eq!(TRIED.files_afterwards, INPUTS.len());
}

#[test]
fn it_shows_its_time() {
    assert_says(&part(&TRIED.timed_report, "a/twelve"), " ms\n");
}

#[test]
fn it_shows_the_missing_names_its_output_and_its_stderr() {
    let stdout: String = (1..=12).map(|line| format!("           out{line}␊\n")).collect();
    let expected = format!(
        "a/twelve  NA
    testdata/a/twelve.in has no twelve.out or twelve.ans
    input:
         1 12·1·0
    stdout:
{stdout}    stderr:
           err1
"
    );
    assert_eq!(part(&TRIED.report, "a/twelve"), expected);
}

#[test]
fn a_long_output_fits_a_screen() {
    assert_fits_a_screen(&part(&TRIED.report, "a/long"));
}

#[test]
fn a_long_output_keeps_both_ends() {
    let long = part(&TRIED.report, "a/long");
    assert_says(&long, "stdout:\n           out1␊\n");
    assert_says(&long, "␊\n           …\n           out4");
    assert_says(&long, " out500␊\n    stderr:\n");
}

#[test]
fn no_output_is_said_to_be_none() {
    assert_says(&part(&TRIED.report, "a/quiet"), "stdout:\n           (nothing)\n");
}

#[test]
fn a_crash_keeps_its_own_verdict() {
    assert_verdict(&TRIED.report, "a/crash", "RE");
}

#[test]
fn a_crash_also_names_the_missing_answer() {
    assert_says(&part(&TRIED.report, "a/crash"), "has no crash.out or crash.ans\n");
}
