//! A diff that stops before the differences do says so.

use crate::judge::report::diff;

fn bytes_go_on(answer: &str, output: &str) -> bool {
    ends_with_dots(&diff::bytes(answer.as_bytes(), output.as_bytes()))
}

fn tokens_go_on(answer: &str, output: &str) -> bool {
    ends_with_dots(&diff::tokens(answer.as_bytes(), output.as_bytes(), Some(1e-6)))
}

fn ends_with_dots(diff: &[String]) -> bool {
    diff.last().unwrap().trim() == "…"
}

#[test]
fn a_wrong_line_below_the_last_one_shown_is_marked() {
    assert!(bytes_go_on("1\n2\n3\n4\n5\n6\n", "x\n2\n3\n4\nx\n6\n"));
    assert!(bytes_go_on("1\n2\n3\n4\n5\n6\n", "x\n2\n3\n4\n5\nx\n"));
}

#[test]
fn missing_or_extra_lines_below_it_are_marked() {
    assert!(bytes_go_on("1\n2\n3\n4\n5\n", ""));
    assert!(bytes_go_on("", "1\n2\n3\n4\n5\n"));
}

#[test]
fn right_lines_below_it_are_not_marked() {
    assert!(!bytes_go_on("1\n2\n3\n4\n5\n6\n", "x\n2\n3\nlonger\n5\n6\n"));
}

#[test]
fn a_second_wrong_token_is_marked() {
    assert!(tokens_go_on("1 2 3", "x 2 x"));
}

#[test]
fn a_later_token_within_the_tolerance_is_not_marked() {
    assert!(!tokens_go_on("1 2 3", "x 2 3.0"));
}
