//! The comparison by tokens, with and without a tolerance.

use crate::assertions::{assert_says, part};
use crate::fixtures::judge_as_named;
use crate::judge::compare::{self, Mode};
use crate::support::assert_snapshot;

#[test]
fn tokens_ignore_only_whitespace() {
    let cases = [
        ("ac-spaces", "\n1\t 2 \r\n3", "\u{feff}1 2\n3\n"),
        ("wa-extra", "1 2\n", "1\n"),
        ("wa-joined", "12\n", "1 2\n"),
        ("wa-missing", "1\n", "1\n2\n"),
        ("wa-same-number", "1\n2.0\n", "1 2\n"),
    ];
    assert_snapshot("judge__tokens", &judge_as_named("// judge: tokens", &cases));
}

#[test]
fn a_stated_tolerance_decides_the_verdict_and_the_diff() {
    let cases = [("ac-near", "0.5000009\n", "0.5\n"), ("wa-far", "1.0 0.500002\n", "1 0.5\n")];
    let report = judge_as_named("// judge: tokens 1e-6", &cases);
    let under_the_second_token = "1 1.0·0.500002␊\n               ^\n    input:";
    assert_says(&part(&report, "a/wa-far"), under_the_second_token);
}

fn within(tolerance: f64, answer: &str, output: &str) -> bool {
    let mode = Mode::Tokens { tolerance: Some(tolerance) };
    compare::accepts(answer.as_bytes(), output.as_bytes(), mode)
}

#[test]
fn below_one_a_tolerance_is_absolute() {
    assert!(within(1e-6, "0.5 0 0", "0.500001 -0.0 1e-7"));
    assert!(!within(1e-6, "0.5", "0.5000011"));
}

#[test]
fn above_one_a_tolerance_is_relative() {
    assert!(within(1e-6, "-1e6", "-1000001"));
    assert!(!within(1e-6, "1e6", "1000001.1"));
}

#[test]
fn a_tolerance_is_relative_to_the_answer_and_not_to_the_output() {
    assert!(within(0.1, "100", "90"));
    assert!(!within(0.1, "90", "100"));
}

#[test]
fn a_tolerance_leaves_words_exact() {
    assert!(within(1e-6, "YES  nan", "YES nan"));
    assert!(!within(1e-6, "YES", "yes"));
}

#[test]
fn no_tolerance_reaches_infinity_or_nan() {
    assert!(!within(1e-6, "inf", "1"));
    assert!(!within(1e-6, "1", "NaN"));
}
