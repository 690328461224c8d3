//! A diff places the first difference, keeps it in view, and says so if it stops before the last.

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

#[track_caller]
fn assert_placed(answer: &str, output: &str, place: &str) {
    let diff = diff::tokens(answer.as_bytes(), output.as_bytes(), Some(1e-6));
    assert_eq!(diff[0], format!("first difference at {place} (- expected, + got)"));
}

#[test]
fn a_wrong_token_is_placed_in_the_answer_however_the_output_is_wrapped() {
    for output in ["3\n10 20 x\n", "3 10 20 x", "3\n10\n20\nx\n", "3.0 10.0 20.0 x", "3 10 20"] {
        assert_placed("3\n10 20 30\n", output, "line 2, token 3");
    }
}

#[test]
fn blank_lines_count_as_lines_and_no_whitespace_counts_as_a_token() {
    assert_placed("\n\n  1\t2 \t 3\n", "x 2 3", "line 3, token 1");
    assert_placed("\n\n  1\t2 \t 3\n", "1 2 x", "line 3, token 3");
}

#[test]
fn tokens_that_are_scrolled_out_of_view_count() {
    let lead = "10 ".repeat(255);
    assert_placed(&format!("{lead}1\n"), &format!("{lead}2\n"), "line 1, token 256");
}

#[test]
fn a_surplus_token_is_placed_where_the_answer_ends() {
    assert_placed("1 2\n", "1 2 3\n", "line 2, token 1");
    assert_placed("", "1\n", "line 1, token 1");
}

/// The lead as it is shown before a wrong byte, which the caret must stand under.
fn shown_of(lead: &[u8]) -> String {
    let diff = diff::bytes(&[lead, b"!"].concat(), &[lead, b"?"].concat());
    let [_, _, got, caret] = &diff[..] else { panic!("{diff:#?}") };
    assert_eq!(got.chars().count(), caret.len(), "{diff:#?}");
    got.strip_prefix("+    1 ").unwrap().strip_suffix('?').unwrap().to_string()
}

#[test]
fn a_line_scrolls_once_its_difference_nears_the_edge() {
    assert_eq!(shown_of(&[b'x'; 49]), "x".repeat(49));
    assert_eq!(shown_of(&[b'x'; 50]), format!("…{}", "x".repeat(30)));
}

#[test]
fn quotes_are_shown_as_they_are_and_a_backslash_is_doubled() {
    assert_eq!(shown_of(br#""'\"#), r#""'\\"#);
}

#[test]
fn a_letter_that_is_not_ascii_is_shown_as_escapes_and_a_column_counts_bytes() {
    assert_eq!(shown_of("是".as_bytes()), r"\xe6\x98\xaf");
    let diff = diff::bytes("是1".as_bytes(), "是2".as_bytes());
    assert_eq!(diff[0], "first difference at line 1, column 4 (- expected, + got)");
}

#[test]
fn escaped_bytes_scroll_by_the_columns_that_they_take() {
    assert_eq!(shown_of(&[0xff; 12]), r"\xff".repeat(12));
    assert_eq!(shown_of(&[0xff; 13]), format!("…{}", r"\xff".repeat(7)));
    assert_eq!(shown_of(&[b'\t'; 100]), format!("…{}", r"\t".repeat(15)));
}
