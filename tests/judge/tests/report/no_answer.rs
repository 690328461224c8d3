//! An input with no answer, which is how people try a case of their own.

use crate::assertions::{assert_fits_a_screen, assert_says, assert_verdict, part, verdicts};
use crate::fixtures::FAULTS;

#[test]
fn it_is_a_failure() {
    let verdicts = verdicts(&FAULTS);
    let accepted = verdicts.iter().filter(|&&verdict| verdict == "AC").count();
    assert_says(&FAULTS, &format!("\n{accepted} passed, {} failed\n", verdicts.len() - accepted));
}

#[test]
fn it_shows_the_missing_names_its_output_and_its_stderr() {
    let stdout = Vec::from_iter((1..=12).map(|line| format!("           out{line}␊\n"))).concat();
    let expected = format!(
        "a/try-twelve    NA
    testdata/a/try-twelve.in has no try-twelve.out or try-twelve.ans
    input:
         1 twelve␊
    stdout:
{stdout}    stderr:
           err1
"
    );
    assert_eq!(part(&FAULTS, "a/try-twelve"), expected);
}

#[test]
fn a_long_output_fits_a_screen() {
    assert_fits_a_screen(&part(&FAULTS, "a/try-long"));
}

#[test]
fn a_long_output_keeps_both_ends() {
    let long = part(&FAULTS, "a/try-long");
    assert_says(&long, "stdout:\n           1␊\n");
    assert_says(&long, "␊\n           …\n           4");
    assert_says(&long, " 500␊\n    stderr:\n");
}

#[test]
fn no_output_is_said_to_be_none() {
    assert_says(&part(&FAULTS, "a/try-quiet"), "stdout:\n           (nothing)\n");
}

#[test]
fn a_crash_keeps_its_own_verdict_and_names_the_missing_answer() {
    assert_verdict(&FAULTS, "a/try-crash", "RE");
    assert_says(&part(&FAULTS, "a/try-crash"), "has no try-crash.out or try-crash.ans\n");
}
