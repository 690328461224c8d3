//! The comparison byte for byte, and what it forgives in how an answer was saved.

use crate::fixtures::{ECHO, judge_as_named};
use crate::support::assert_snapshot;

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
