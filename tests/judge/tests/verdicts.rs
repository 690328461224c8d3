//! Wrong programs get the verdict and the report that they deserve.

use crate::support::{assert_snapshot, project::Project};
use crate::{WRONG, verdicts};

#[test]
fn near_misses_are_wrong_answers() {
    let outputs = [
        ("blank-line-first", "\n   1   4\n   2   3\n"),
        ("blank-line-last", "   1   4\n   2   3\n\n"),
        ("byte-order-mark", "\u{feff}   1   4\n   2   3\n"),
        ("crlf", "   1   4\r\n   2   3\r\n"),
        ("no-final-newline", "   1   4\n   2   3"),
        ("no-output", ""),
        ("trailing-space", "   1   4\n   2   3 \n"),
        ("wrong-turn", "   1   2\n   4   3\n"),
    ];
    let cases = outputs.map(|(name, output)| (name, output, "   1   4\n   2   3\n"));
    let report = Project::new().add("a", WRONG, &cases).judge(&[], &[]);
    assert_eq!(verdicts(&report), ["WA"; 8].join(" "));
    assert_snapshot("judge__near_misses", &report);
}

/// The answer is larger than the 8 MiB that a program may write beyond it.
#[test]
fn a_large_answer_is_compared_to_its_end() {
    let answer = ("123456789 ".repeat(100) + "\n").repeat(9000);
    let (right, wrong) = (answer.clone() + "1\n", answer[..answer.len() - 9].to_string() + "\0\n");
    let cases = [("right", &*right, &*right), ("wrong", &wrong, &right)];
    let report = Project::new().add("a", WRONG, &cases).judge(&[], &[]);
    assert_eq!(verdicts(&report), "AC WA");
    assert_snapshot("judge__large_answer", &report);
}

#[test]
fn the_judge_goes_on_after_crashes_floods_and_hangs() {
    let project = Project::new();
    let cases = ["exit", "flood", "flood stderr", "right"];
    project.add("a", WRONG, &cases.map(|input| (input, input, input)));
    let report = project.judge(&[], &[]);
    assert_eq!(verdicts(&report), "RE OLE OLE AC");

    project.add("a", WRONG, &[("hang", "hang", ""), ("abort", "abort", "")]);
    let hang = project.judge(&["hang"], &[("JUDGE_TEST_LIMIT_MS", "200")]);
    assert!(verdicts(&hang) == "TLE" && hang.ends_with("0 passed, 1 failed\n"), "{hang}");
    let abort = project.judge(&["abort"], &[]);
    assert!(verdicts(&abort) == "RE" && abort.contains("SIGABRT") == cfg!(unix), "{abort}");
    assert_snapshot("judge__crashes", &(report + &hang));
}
