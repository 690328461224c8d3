//! Gives a case its verdict, and a failure its report.

use super::mode::Mode;
use super::problems::Case;
use super::process::{self, End};
use super::{answer, compare};
use super::{diff, excerpt};
use std::env;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::time::Duration;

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

pub fn judge(program: &Path, case: &Case, mode: Mode) -> io::Result<Outcome> {
    let mut answer = fs::read(&case.answer)?;
    let (time, bytes) = (time_limit(), answer.len() as u64 + SPARE_OUTPUT);
    let run = process::run(program, File::open(&case.input)?.into(), time, bytes)?;
    let mut remark = format!("{:4} ms", run.time.as_millis());
    let (verdict, mut details) = match run.end {
        End::TimedOut => ("TLE", vec![format!("killed after {time:?}")]),
        End::Flooded => {
            let surplus = run.stdout.len().saturating_sub(answer.len());
            let stream = if surplus > run.stderr.len() { "stdout" } else { "stderr" };
            ("OLE", vec![format!("{stream} flooded: the limit is {bytes} bytes in all")])
        }
        End::Exited(status) if !status.success() => {
            let code = status.code().map(|code| format!("exit code {code}"));
            ("RE", vec![code.unwrap_or(status.to_string())])
        }
        End::Exited(_) if answer == run.stdout => ("AC", Vec::new()),
        End::Exited(_) => {
            let saved_with = answer::tidy(&mut answer);
            if answer == run.stdout {
                let file = case.answer.rsplit('/').next().unwrap_or_default();
                remark += &format!("  {file} has {}", saved_with.join(", "));
                ("AC", Vec::new())
            } else {
                difference(&answer, &run.stdout, mode).map_or(("AC", vec![]), |why| ("WA", why))
            }
        }
    };
    if verdict != "AC" {
        let stdout = if verdict == "WA" { &[][..] } else { &run.stdout }; // the diff has shown it
        details.extend(evidence(case, stdout, &run.stderr)?);
    }
    Ok(Outcome { verdict, remark, details })
}

/// Why an output whose bytes are not the answer's is wrong, if it is.
fn difference(answer: &[u8], output: &[u8], mode: Mode) -> Option<Vec<String>> {
    if compare::accepts(answer, output, mode) {
        return None;
    }
    let mut report = match mode {
        Mode::Bytes => diff::bytes(answer, output),
        Mode::Tokens { tolerance } => diff::tokens(answer, output, tolerance),
    };
    if compare::accepts(answer, output, Mode::Tokens { tolerance: None }) {
        let hint = "only whitespace differs; to allow that, add `// judge: tokens` to the solution";
        report.push(hint.to_string());
    }
    Some(report)
}

/// What follows the reason for any failure. An empty part is left out.
fn evidence(case: &Case, stdout: &[u8], stderr: &[u8]) -> io::Result<Vec<String>> {
    let start_of = |file| -> io::Result<Vec<u8>> {
        let mut start = Vec::new();
        File::open(file)?.take(1 << 20).read_to_end(&mut start).and(Ok(start))
    };
    let mut report = Vec::new();
    for file in [&case.input, &case.answer] {
        if matches!(start_of(file)?[..], [0xff, 0xfe, ..] | [0xfe, 0xff, ..]) {
            report.push(format!("{file} is UTF-16, as PowerShell's > writes; save it as UTF-8"));
        }
    }
    for (title, lines) in [
        ("input:", excerpt::start(&start_of(&case.input)?)),
        ("stdout:", excerpt::end(stdout)),
        ("stderr:", excerpt::stderr(stderr)),
    ] {
        if !lines.is_empty() {
            report.push(title.to_string());
            report.extend(lines);
        }
    }
    Ok(report)
}

/// Five seconds. The variable lets the judge's own test of a TLE wait less.
fn time_limit() -> Duration {
    let shortened = env::var("JUDGE_TEST_LIMIT_MS").ok().and_then(|text| text.parse().ok());
    Duration::from_millis(shortened.unwrap_or(5000))
}
