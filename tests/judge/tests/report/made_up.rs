//! Reports on runs that are made up, so that many can be tried.

use crate::judge::compare::Mode;
use crate::judge::report::explain;
use crate::judge::run::process::{End, Limits, Run};
use crate::judge::run::{Trial, Verdict};
use crate::judge::select::Case;
use crate::support::scratch;
use std::time::Duration;

/// The lines under the verdict of such a run.
pub fn failure(end: End, answer: Option<&str>, [input, stdout, stderr]: [&str; 3]) -> Vec<String> {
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
        is_second_run: false,
    };
    explain::failure(&trial).unwrap()
}
