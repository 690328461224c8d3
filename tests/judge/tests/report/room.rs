//! How the input, the output and stderr share a screen.

use crate::fixtures::numbers;
use crate::judge::compare::Mode;
use crate::judge::report::explain;
use crate::judge::run::process::{End, Limits, Run};
use crate::judge::run::{Trial, Verdict};
use crate::judge::select::Case;
use crate::support::scratch;
use std::time::Duration;

/// The lines under the verdict of a run that is made up, so that many can be tried.
fn failure(end: End, answer: Option<&str>, [input, stdout, stderr]: [&str; 3]) -> Vec<String> {
    let scratch = scratch();
    let input = scratch.write("1.in", input).unwrap().display().to_string();
    let file = answer.map(|_| "1.out".into());
    let trial = Trial {
        case: &Case { name: "1".into(), input, answer: file, outranked: None },
        mode: Mode::Bytes,
        limits: Limits { time: Duration::ZERO, bytes: 0 },
        run: Run { end, time: Duration::ZERO, stdout: stdout.into(), stderr: stderr.into() },
        answer: answer.map(Vec::from),
        tidied: Vec::new(),
        verdict: Verdict::WrongAnswer,
    };
    explain::failure(&trial).unwrap()
}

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

#[test]
fn an_output_with_no_answer_comes_before_both() {
    let twenty = numbers(20);
    let lines = failure(End::Finished, None, [&twenty, &"o\n".repeat(18), &twenty]);
    assert_eq!(lines.iter().filter(|line| line.ends_with(" o␊")).count(), 18, "{lines:#?}");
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
                    lines.iter().map(|line| format!("{}\n", line.trim())).collect();
                assert_eq!(trimmed.matches(panic).count(), 1, "{trimmed}");
            }
        }
    }
}
