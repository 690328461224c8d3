//! A failure says how its input was saved.

use crate::assertions::{assert_never_says, assert_says, part};
use crate::fixtures::FAULTS;

#[test]
fn crlf_and_a_missing_final_newline_are_named() {
    for (case, quirks) in [
        ("crlf", "CRLF line ends"),
        ("cut", "no final newline"),
        ("late", "CRLF line ends, no final newline"),
    ] {
        let line = format!("    testdata/a/{case}.in has {quirks}; the solution got it that way\n");
        assert_says(&part(&FAULTS, &format!("a/{case}")), &line);
    }
}

#[test]
fn a_byte_order_mark_is_neither_named_nor_shown() {
    assert_says(&part(&FAULTS, "a/marked"), "RE\n    exit code 3\n    input:\n         1 exit␊\n");
}

#[test]
fn utf16_is_named_and_its_line_ends_are_not() {
    let failure = part(&FAULTS, "a/utf16");
    assert_says(&failure, "utf16.in is UTF-16");
    assert_says(&failure, "utf16.ans is UTF-16");
    assert_never_says(&failure, "newline");
}

#[test]
fn the_mark_of_utf16_stays_in_the_input() {
    assert_says(&part(&FAULTS, "a/utf16"), r"1 \xff\xfe1\x00");
}
