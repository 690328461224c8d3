//! Gives a case its verdict, and a failure its report.

use super::excerpt;
use super::problems::Case;
use super::process::{self, End};
use std::fs::{self, File};
use std::path::Path;
use std::time::Duration;
use std::{env, io};

/// How much more than the answer a program may write, stderr included.
const SPARE_OUTPUT: u64 = 8 << 20;
const COMPILER_LINES: usize = 30;

pub struct Outcome {
    /// AC, WA, RE, TLE, OLE or CE.
    pub verdict: &'static str,
    /// The rest of the verdict's line.
    pub remark: String,
    /// What went wrong, in at most a screenful of lines.
    pub details: Vec<String>,
}

pub fn not_compiled(message: &str) -> Outcome {
    let mut details: Vec<_> = message.lines().map(String::from).collect();
    if details.len() > COMPILER_LINES {
        details.splice(COMPILER_LINES.., ["…".to_string()]);
    }
    Outcome { verdict: "CE", remark: String::new(), details }
}

pub fn judge(program: &Path, case: &Case) -> io::Result<Outcome> {
    let answer = fs::read(&case.answer)?;
    let (time, bytes) = (time_limit(), answer.len() as u64 + SPARE_OUTPUT);
    let run = process::run(program, File::open(&case.input)?.into(), time, bytes)?;
    let (verdict, details) = match run.end {
        End::TimedOut => ("TLE", vec![format!("killed after {time:?}")]),
        End::Flooded => ("OLE", vec![format!("wrote more than {bytes} bytes")]),
        End::Exited(status) if !status.success() => ("RE", excerpt::crash(status, &run.stderr)),
        End::Exited(_) if answer == run.stdout => ("AC", Vec::new()),
        End::Exited(_) => ("WA", excerpt::difference(&answer, &run.stdout)),
    };
    Ok(Outcome { verdict, remark: format!("{:4} ms", run.time.as_millis()), details })
}

/// Five seconds. The variable spares the judge's own test of a TLE that wait.
fn time_limit() -> Duration {
    let shortened = env::var("JUDGE_TEST_LIMIT_MS").ok().and_then(|text| text.parse().ok());
    Duration::from_millis(shortened.unwrap_or(5000))
}
