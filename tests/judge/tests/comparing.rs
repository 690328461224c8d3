//! Which outputs equal their answer, and how a difference is shown.

use crate::ECHO;
use crate::judge::compare::{self, Mode};
use crate::reading::assert_verdict;
use crate::support::{assert_snapshot, project::Project};

/// Each case is (name, output, answer), and its name starts with the verdict that it deserves.
fn judge_as_named(source: &str, cases: &[(&str, &str, &str)]) -> String {
    let project = Project::new();
    project.add("a", source, cases);
    let report = project.judge(&[], &[]);
    for (name, ..) in cases {
        assert_verdict(&report, &format!("a/{name}"), &name[..2].to_uppercase());
    }
    report
}

#[test]
fn the_saving_of_an_answer_is_forgiven_and_nothing_else() {
    let large = ("123456789 ".repeat(100) + "\n").repeat(8400); // over the 8 MiB of spare output
    let cases = [
        ("ac-empty", "", "\u{feff}"),
        ("ac-large", &large, &large),
        ("ac-notepad", "1\n\n2\n", "\u{feff}1\r\n\r\n2"),
        ("ac-same-bytes", "\u{feff}1\r\n2", "\u{feff}1\r\n2"),
        ("wa-byte-order-mark", "\u{feff}1\n", "1\n"),
        ("wa-crlf", "1\r\n", "1\n"),
        ("wa-large", &format!("{}\0\n", &large[..large.len() - 9]), &large),
        ("wa-lone-newline", "\n", ""),
        ("wa-lone-return", "1\n2\n", "1\r2\n"),
        ("wa-no-final-newline", "1", "1\n"),
        ("wa-no-output", "", "1\n"),
        ("wa-real-digits", "2.5\n", "2.500000000\n"),
        ("wa-trailing-space", "2 1\n", "2 1 \r\n"),
    ];
    assert_snapshot("judge__bytes", &judge_as_named(ECHO, &cases));
}

#[test]
fn tokens_ignore_only_whitespace() {
    let cases = [
        ("ac-spaces", "\n1\t 2 \r\n3", "\u{feff}1 2\n3\n"),
        ("wa-extra", "1 2\n", "1\n"),
        ("wa-joined", "12\n", "1 2\n"),
        ("wa-missing", "1\n", "1\n2\n"),
        ("wa-same-number", "1\n2.0\n", "1 2\n"),
    ];
    let source = format!("// judge: tokens\n{ECHO}");
    assert_snapshot("judge__tokens", &judge_as_named(&source, &cases));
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
