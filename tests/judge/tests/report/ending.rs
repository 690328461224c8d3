//! The lines that end a report.

use crate::judge::report::score::Score;
use std::time::Duration;

/// Each run is a case's name, whether it was accepted, and its milliseconds.
fn ending(runs: &[(&str, bool, u64)]) -> Vec<String> {
    let mut score = Score::default();
    for &(name, accepted, milliseconds) in runs {
        score.add_verdict(name, accepted);
        score.add_time(name, Duration::from_millis(milliseconds));
    }
    score.lines()
}

#[test]
fn one_case_has_only_its_score() {
    assert_eq!(ending(&[("x/1", false, 7)]), ["0 passed, 1 failed"]);
}

#[test]
fn when_all_pass_only_the_slowest_is_named() {
    let runs = [("x/1", true, 7), ("x/2", true, 1840), ("x/3", true, 9)];
    assert_eq!(ending(&runs), ["slowest: x/2, 1840 ms", "3 passed, 0 failed"]);
}

#[test]
fn five_failures_are_named_and_the_rest_are_counted() {
    let runs = ["a", "b", "c", "d", "e", "f", "g", "h"].map(|name| (name, false, 1));
    assert_eq!(ending(&runs[..5])[0], "not accepted: a, b, c, d, e");
    assert_eq!(ending(&runs)[0], "not accepted: a, b, c, d, e and 3 more");
}

#[test]
fn a_case_that_fails_on_several_compilers_is_named_once() {
    let runs = [("x/1", false, 9), ("x/2", true, 1), ("x/1", false, 8), ("x/2", true, 1)];
    assert_eq!(ending(&runs), ["not accepted: x/1", "slowest: x/1, 9 ms", "2 passed, 2 failed"]);
}
