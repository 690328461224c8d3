//! A `…` stands where something was cut, and nowhere else. `diffs.rs` has those of a diff.

use super::made_up::failure;
use crate::fixtures::numbers;
use crate::judge::report::{explain, line, warnings};
use crate::judge::run::process::End;

/// The lines under `title`, in the report of a run where only that section has any text.
fn shown(title: &str, answer: Option<&str>, text: &str) -> Vec<String> {
    let texts = ["input:", "stdout:", "stderr:"].map(|name| if name == title { text } else { "" });
    let lines = failure(End::TimedOut, answer, texts);
    assert!(lines.len() < 40, "{lines:#?}");
    lines.into_iter().skip_while(|line| line != title).skip(1).collect()
}

/// Of the lines numbered from 1 to `last`, each gap has one `…`, and each `…` has a gap.
#[track_caller]
fn assert_marks_the_gaps(shown: &[String], last: usize) {
    let mut actual = Vec::new();
    let mut expected = Vec::new();
    let mut next = 1;
    for line in shown {
        let word = line.split_whitespace().next().unwrap().trim_end_matches('␊');
        actual.push(word);
        let Ok(number) = word.parse::<usize>() else { continue };
        if number != next {
            expected.push("…");
        }
        expected.push(word);
        next = number + 1;
    }
    if next <= last {
        expected.push("…");
    }
    assert_eq!(actual, expected, "of {last} lines");
}

#[test]
fn lines_left_out_of_an_input_an_output_or_stderr_are_marked() {
    for (title, answer) in
        [("input:", Some("")), ("stdout:", Some("")), ("stdout:", None), ("stderr:", Some(""))]
    {
        for last in 34..40 {
            assert_marks_the_gaps(&shown(title, answer, &numbers(last)), last);
        }
    }
}

#[test]
fn lines_left_out_around_a_panic_are_marked() {
    for last in [38, 50] {
        for row in [1, 2, 3, 14, 15, last] {
            let panic = format!("{row} panicked at a.rs\n");
            let stderr = numbers(last).replacen(&format!("{row}\n"), &panic, 1);
            assert_marks_the_gaps(&shown("stderr:", Some(""), &stderr), last);
        }
    }
}

#[test]
fn a_panic_that_just_fills_the_screen_is_not_cut() {
    let stderr = "0 panicked at a.rs\n".to_string() + &numbers(36);
    assert!(shown("stderr:", Some(""), &stderr).iter().map(|line| line.trim()).eq(stderr.lines()));
}

#[test]
fn lines_left_out_of_a_compile_error_are_marked() {
    assert_eq!(explain::compile_error(&numbers(30)).join("\n") + "\n", numbers(30));
    assert_eq!(explain::compile_error(&numbers(31)).join("\n"), numbers(30) + "…");
}

#[test]
fn a_line_is_marked_only_if_it_is_too_wide() {
    for (title, answer, width) in [
        ("input:", Some(""), 60),
        ("stdout:", Some(""), 60),
        ("stdout:", None, 160),
        ("stderr:", Some(""), 160),
    ] {
        let is_marked = |length| shown(title, answer, &"x".repeat(length))[0].contains('…');
        assert_eq!([is_marked(width), is_marked(width + 1)], [false, true], "{title} {answer:?}");
    }
}

#[test]
fn a_long_line_of_stderr_keeps_the_whole_letters_of_80_bytes_at_each_end() {
    for letter in ["é", "語", "🦀"] {
        for padding in ["a", "ab", "abc", "abcd"] {
            let kept = letter.repeat((80 - padding.len()) / letter.len());
            for count in [160 / letter.len(), 1000] {
                let stderr = format!("{padding}{}{padding}", letter.repeat(count));
                let shown = shown("stderr:", Some(""), &stderr);
                assert_eq!(shown[0].trim(), format!("{padding}{kept}…{kept}{padding}"));
            }
        }
    }
}

#[test]
fn a_long_line_that_is_not_utf8_is_cut_too() {
    let half = "\u{fffd}".repeat(80);
    for byte in [0x80, 0xbf, 0xe8, 0xff] {
        assert_eq!(line::shortened(&[byte; 1000], 160, line::printable), format!("{half}…{half}"));
    }
}

#[test]
fn warnings_are_counted_only_past_the_fifth() {
    let six = ["a", "b", "c", "d", "e", "f"].map(String::from);
    assert_eq!(warnings::lines(&six[..5], "src/bin/x.rs"), six[..5]);
    assert_eq!(warnings::lines(&six, "src/bin/x.rs")[4..], ["e", "… and 1 more"]);
}
