//! The time limit, and the time that is reported.

use crate::assertions::assert_says;
use crate::support::project::{Project, untimed};
use std::time::Instant;

#[test]
fn a_hang_is_killed_and_its_time_is_in_milliseconds() {
    let project = Project::new();
    project.add("a", "fn main() { loop { std::thread::park(); } }", &[("hang", "", "")]);
    let started = Instant::now();
    let report = project.judge_timed(&[], &[("JUDGE_TEST_LIMIT_MS", "100")]);
    assert_says(&untimed(&report), "a/hang  TLE\n    killed after 100ms\n");
    let shown = report.split_whitespace().nth(2).unwrap().parse().unwrap();
    assert!((100..=started.elapsed().as_millis()).contains(&shown), "{report}");
}
