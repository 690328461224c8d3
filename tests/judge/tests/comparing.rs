//! Which outputs equal their answer, and how a difference is shown.

use crate::support::{assert_snapshot, project::Project};
use crate::{WRONG, verdicts};

/// Each case is (name, output, answer), and its name starts with the verdict that it deserves.
fn check(source: &str, cases: &[(&str, &str, &str)]) -> String {
    let report = Project::new().add("a", source, cases).judge(&[], &[]);
    for (name, ..) in cases {
        let line = report.lines().find(|line| line.starts_with(&format!("a/{name} ")));
        assert_eq!(verdicts(line.unwrap()), name[..2].to_uppercase(), "{name}:\n{report}");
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
        ("wa-trailing-space", "2 1\n", "2 1 \r\n"),
    ];
    assert_snapshot("judge__bytes", &check(WRONG, &cases));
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
    let source = format!("\u{feff}// judge: tokens\r\n{WRONG}");
    assert_snapshot("judge__tokens", &check(&source, &cases));
}

#[test]
fn a_tolerance_is_absolute_or_relative_and_for_finite_numbers() {
    let cases = [
        ("ac-absolute", "0.500001 -0.0 1e-7", "0.5 0 0"),
        ("ac-relative", "-1000001", "-1e6"),
        ("ac-words", "YES nan", "YES  nan"),
        ("wa-absolute", "0.5000011", "0.5"),
        ("wa-infinite", "1", "inf"),
        ("wa-nan", "NaN", "1"),
        ("wa-relative", "1000001.1", "1e6"),
        ("wa-word", "yes", "YES"),
    ];
    check(&format!("{WRONG}// judge: tokens 1e-6"), &cases);
}

#[test]
fn any_other_judge_line_is_an_error() {
    let twice = "tokens\n// judge: tokens";
    for request in ["", "exact", "tokens x", "tokens -1", "tokens inf", "tokens 1 2", twice] {
        let source = format!("// judge: {request}");
        let report = Project::new().add("a", &source, &[("1", "", "")]).judge(&[], &[]);
        let forms = "`// judge: tokens` or `// judge: tokens 1e-6`";
        let line = source.lines().last().unwrap().trim();
        let error = format!("error: src/bin/a.rs: expected one line, {forms}, got {line:?}");
        assert_eq!(report, error + "\n0 passed, 1 failed\n");
    }
}
