//! The judge gives wrong programs and near-miss outputs the verdict and the report they deserve.

use crate::judge::{self, compare, excerpt, scratch::Scratch};
use crate::oracle;
use crate::support::{pin, report, wrong_program};
use std::process::Command;
use std::time::Duration;
use std::{env, fs};

const ANSWER: &str = "   1   4\n   2   3\n";

/// Judges `wrong` on cases given as (name, input, answer), which must come through unchanged.
fn judge_wrong(cases: &[(&str, &str, &str)]) -> String {
    let project = Scratch::new().unwrap();
    wrong_program(&project, "wrong");
    let mut answers = Vec::new();
    for (name, input, answer) in cases {
        project.write(&format!("testdata/wrong/{name}.in"), input).unwrap();
        answers
            .push((project.write(&format!("testdata/wrong/{name}.out"), answer).unwrap(), answer));
    }
    let (passed, report) = report(&project.path, &project.path, "");
    assert!(!passed, "{report}");
    for (file, answer) in answers {
        assert_eq!(&fs::read_to_string(file).unwrap(), answer);
    }
    report
}

/// The verdicts in a report, in order.
fn verdicts(report: &str) -> Vec<&str> {
    report.lines().filter_map(|line| line.strip_suffix(" [time]")?.rsplit(' ').next()).collect()
}

#[test]
fn near_misses_are_wrong_answers() {
    let outputs = [
        ("blank-line-first", "\n   1   4\n   2   3\n"),
        ("blank-line-last", "   1   4\n   2   3\n\n"),
        ("byte-order-mark", "\u{feff}   1   4\n   2   3\n"),
        ("crlf", "   1   4\r\n   2   3\r\n"),
        ("dots-for-spaces", "···1···4\n   2   3\n"),
        ("no-final-newline", "   1   4\n   2   3"),
        ("no-output", ""),
        ("no-padding", "1   4\n2   3\n"),
        ("tab", "   1\t4\n   2   3\n"),
        ("trailing-space", "   1   4\n   2   3 \n"),
        ("wrong-turn", "   1   2\n   4   3\n"),
    ];
    let report = judge_wrong(&outputs.map(|(name, output)| (name, output, ANSWER)));
    assert_eq!(verdicts(&report), ["WA"; 11]);
    pin("near_misses", &report);
}

/// Reruns the test above, whose plain assertions no variable can silence.
#[test]
fn no_insta_variable_excuses_a_near_miss() {
    let scratch = Scratch::new().unwrap();
    let output = Command::new(env::current_exe().unwrap())
        .args(["--exact", "verdicts::near_misses_are_wrong_answers"])
        .envs([("INSTA_UPDATE", "always"), ("INSTA_FORCE_PASS", "1")])
        .env("INSTA_WORKSPACE_ROOT", &scratch.path) // keeps the committed snapshots out of reach
        .output()
        .unwrap();
    let said = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success() && said.contains(" 1 passed"), "{said}");
}

#[test]
fn only_equal_bytes_compare_equal() {
    let pieces: [&[u8]; 10] =
        [b"", b" ", b"\n", b"\r", b"\\r", b"\\", b"---", b"\xff", b"\xfe", "␊".as_bytes()];
    for (left, right) in pieces.iter().flat_map(|left| pieces.map(|right| (*left, right))) {
        for (before, after) in [("", ""), ("1\n", ""), ("", "\n1"), ("1", "\n")] {
            let output = |piece| [before.as_bytes(), piece, after.as_bytes()].concat();
            let same = compare::same(&output(left), &output(right)).unwrap();
            assert_eq!(same, left == right, "{:?} and {:?}", output(left), output(right));
        }
    }
}

#[test]
fn a_large_wrong_answer_is_a_screenful() {
    let answer = oracle::spiral(300);
    let one_digit = answer.replace("89999", "89990");
    let every_line = answer.replace('1', "\0");
    let mut transcript = String::new();
    for output in [one_digit, every_line, answer.replace('\n', "")] {
        let lines = excerpt::difference(answer.as_bytes(), output.as_bytes());
        assert!(lines.len() <= 20 && lines.iter().all(|line| line.chars().count() <= 76));
        transcript += &(lines.join("\n") + "\n\n");
    }
    pin("large_wrong_answers", &transcript);
}

#[test]
fn the_judge_goes_on_after_crashes_and_floods() {
    let report = judge_wrong(&[
        ("exit", "exit\n", "exit\n"),
        ("flood", "flood", ""),
        ("flood-stderr", "flood stderr", ""),
        ("rant", "rant", ""),
        ("right", ANSWER, ANSWER),
        ("right-with-stderr", "debug\n", "debug\n"),
    ]);
    assert_eq!(verdicts(&report), ["RE", "OLE", "OLE", "RE", "AC", "AC"]);
    pin("crashes_and_floods", &report);
}

#[test]
fn a_hang_is_killed_and_a_signal_is_named() {
    let scratch = Scratch::new().unwrap();
    let program = wrong_program(&scratch, "wrong");
    let judge = |input, time| {
        let file = scratch.write("case", input).unwrap();
        judge::one(&program, &file, &file, time).unwrap()
    };
    let hang = judge("hang", Duration::from_millis(50));
    assert_eq!(hang.verdict, "TLE");
    pin("hang", &hang.details.join("\n"));
    let abort = judge("abort", judge::TIME_LIMIT);
    assert_eq!(abort.verdict, "RE");
    assert!(abort.details[0].contains("SIGABRT"), "{:?}", abort.details);
}
