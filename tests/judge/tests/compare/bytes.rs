//! The comparison byte for byte, and what it forgives in how an answer was saved.

use crate::fixtures::judge_as_named;
use crate::judge::compare::saving;
use crate::support::assert_snapshot;

#[test]
fn the_saving_of_an_answer_is_forgiven_and_nothing_else() {
    let large = ("123456789 ".repeat(100) + "\n").repeat(8400); // over the 8 MiB of spare output
    let cases = [
        ("ac-empty", "", "\u{feff}"),
        ("ac-large", &large, &large),
        ("ac-notepad", "1\n\n2\n", "\u{feff}1\r\n\r\n2"),
        ("ac-same-bytes", "1\r\n2", "1\r\n2"),
        ("ac-unended", "1\n2", "\u{feff}1\r\n2"),
        // Only the first mark is taken off the input.
        ("wa-byte-order-mark", "\u{feff}\u{feff}1\n", "1\n"),
        ("wa-crlf", "1\r\n", "1\n"),
        ("wa-large", &format!("{}\0\n", &large[..large.len() - 9]), &large),
        ("wa-lone-newline", "\n", ""),
        ("wa-lone-return", "1\n2\n", "1\r2\n"),
        ("wa-no-final-newline", "1", "1\n"),
        ("wa-no-output", "", "1\n"),
        ("wa-real-digits", "2.5\n", "2.500000000\n"),
        ("wa-trailing-space", "2 1\n", "2 1 \r\n"),
    ];
    assert_snapshot("judge__bytes", &judge_as_named("", &cases));
}

fn accepts(answer: &str, output: &str) -> bool {
    let mut answer = answer.as_bytes().to_vec();
    saving::tidy(&mut answer, output.as_bytes());
    answer == output.as_bytes()
}

#[test]
fn a_saved_answer_accepts_whatever_the_clean_one_does() {
    for (clean, output) in [("1\n2", "1\n2"), ("1\n2", "1\n2\n"), ("1\n2\n", "1\n2\n"), ("", "")] {
        let crlf = clean.replace('\n', "\r\n");
        for saved in [clean, &crlf, clean.trim_end(), crlf.trim_end(), crlf.trim_end_matches('\n')]
        {
            for mark in ["", "\u{feff}"] {
                let answer = format!("{mark}{saved}");
                assert!(accepts(&answer, output), "{answer:?} refuses {output:?}");
                assert!(accepts(&answer, &answer), "{answer:?} refuses itself");
            }
        }
    }
}
