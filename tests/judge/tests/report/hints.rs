//! When a wrong answer is told of a `// judge:` line that would accept it.

use crate::judge::{compare::Mode, report::hint};

const TOKENS: Mode = Mode::Tokens { tolerance: None };

fn offers_a_tolerance(answer: &str, output: &str, mode: Mode) -> bool {
    let hint = hint::of(answer.as_bytes(), output.as_bytes(), mode);
    hint.is_some_and(|hint| hint.contains("`// judge: tokens 1e-6`"))
}

#[test]
fn a_tolerance_is_offered_when_only_the_digits_of_reals_differ() {
    for mode in [Mode::Bytes, TOKENS] {
        assert!(offers_a_tolerance("YES 7 2.500000000 0.333333", "YES 7\n2.5 0.3333333", mode));
    }
}

#[test]
fn a_whole_real_may_be_spelled_as_an_integer() {
    assert!(offers_a_tolerance("2.000000", "2", Mode::Bytes));
    assert!(offers_a_tolerance("-3", "-2.9999999", Mode::Bytes));
}

#[test]
fn it_is_never_offered_for_a_wrong_integer() {
    let huge = "9".repeat(50);
    for (one, other) in [
        ("1000000007", "1000000008"),
        ("-1000000007", "-1000000008"),
        ("1000000007", "1000000008.0"),
        ("9007199254740993", "9007199254740992.0"),
        ("2.50 1000000007", "2.5 1000000008"),
        ("007", "7"),
        (&huge, "1e50"),
    ] {
        assert!(!offers_a_tolerance(one, other, Mode::Bytes), "{other} for {one}");
        assert!(!offers_a_tolerance(other, one, Mode::Bytes), "{one} for {other}");
    }
}

#[test]
fn it_is_not_offered_where_it_would_not_pass() {
    for output in ["2.6 YES", "2.5 NO", "2.5", "2.5 YES 0.0"] {
        assert!(!offers_a_tolerance("2.50 YES", output, Mode::Bytes), "{output}");
    }
}

#[test]
fn it_is_not_offered_where_tokens_are_enough() {
    assert!(!offers_a_tolerance("2.5\n", "2.5 \n", Mode::Bytes));
}

#[test]
fn it_is_not_offered_in_place_of_a_stricter_one() {
    assert!(!offers_a_tolerance("0.5", "0.5000001", Mode::Tokens { tolerance: Some(1e-9) }));
}
