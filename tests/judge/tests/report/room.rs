//! How the input, the output and stderr share a screen.

use super::made_up::failure;
use crate::fixtures::numbers;
use crate::judge::run::process::End;

/// How many lines are shown of an input and of a stderr of these lengths. The verdict, a diff of
/// one line and the two titles leave them 33.
fn shown(input: usize, stderr: usize) -> (usize, usize) {
    let lines =
        failure(End::Finished, Some("1\n"), [&numbers(input), "2\n", &"e\n".repeat(stderr)]);
    let count = |ending| lines.iter().filter(|line| line.ends_with(ending)).count();
    (count("␊") - 2, count(" e"))
}

#[test]
fn an_input_and_a_stderr_that_fit_are_whole() {
    assert_eq!(shown(12, 14), (12, 14));
    assert_eq!(shown(16, 17), (16, 17));
}

#[test]
fn if_only_one_fits_it_is_stderr() {
    assert_eq!(shown(17, 17), (5, 17));
}

#[test]
fn a_long_one_does_not_cut_a_short_one() {
    assert_eq!(shown(1000, 27), (5, 27));
    assert_eq!(shown(22, 1000), (22, 10));
}

#[test]
fn a_long_stderr_gets_the_room_that_is_left() {
    assert_eq!(shown(3, 1000), (3, 29));
}

/// How many lines are shown of an input, an output and a stderr of these lengths, after a timeout.
fn shown_of_three(answer: Option<&str>, [input, stdout, stderr]: [usize; 3]) -> [usize; 3] {
    let texts = ["i\n".repeat(input), "o\n".repeat(stdout), "e\n".repeat(stderr)];
    let lines = failure(End::TimedOut, answer, texts.each_ref().map(String::as_str));
    [" i␊", " o␊", " e"].map(|ending| lines.iter().filter(|line| line.ends_with(ending)).count())
}

#[test]
fn with_an_answer_room_goes_to_stderr_then_the_input_then_the_output() {
    assert_eq!(shown_of_three(Some(""), [20, 20, 20]), [5, 5, 20]);
    assert_eq!(shown_of_three(Some(""), [20, 20, 0]), [20, 5, 0]);
    assert_eq!(shown_of_three(Some(""), [10, 20, 0]), [10, 20, 0]);
}

#[test]
fn with_no_answer_room_goes_to_the_output_then_stderr_then_the_input() {
    assert_eq!(shown_of_three(None, [16, 17, 17]), [5, 17, 10]);
    assert_eq!(shown_of_three(None, [20, 1, 20]), [5, 1, 20]);
}

#[test]
fn any_failure_fits_a_screen_and_keeps_its_panic() {
    let panic = "thread 'main' panicked at a.rs:1:1:\nfailed\nleft\nright\n";
    let input = numbers(100).replace('\n', "\r\n");
    let (answer, output) = (numbers(100), numbers(100).replace("3\n", "3\n\n"));
    for (end, answer) in
        [(End::Finished, Some(&*answer)), (End::TimedOut, Some("")), (End::TimedOut, None)]
    {
        for before in [0, 1, 50] {
            for after in 0..40 {
                let stderr = numbers(before) + panic + &numbers(after);
                let lines = failure(end, answer, [&input, &output, &stderr]);
                assert!(lines.len() < 40, "{lines:#?}");
                let trimmed: String =
                    lines.iter().map(|line| line.trim().to_string() + "\n").collect();
                assert_eq!(trimmed.matches(panic).count(), 1, "{trimmed}");
            }
        }
    }
}
