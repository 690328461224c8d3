//! Step 3: a program meets a case, and gets a verdict.

mod input;
pub mod process;
mod verdict;

pub use verdict::Verdict;

use super::compare::Mode;
use super::compare::saving::{self, Quirk};
use super::error::about;
use super::scratch::Scratch;
use super::select::{Case, DEFAULT_TIME_LIMIT, Rules};
use process::{Limits, Run};
use std::fs::{self, File};
use std::io;
use std::path::Path;

/// How many bytes more than the answer a program may write, stderr included.
const SPARE_OUTPUT: u64 = 8 << 20;

/// A verdict, and all that is needed to explain it.
pub struct Trial<'a> {
    pub case: &'a Case,
    pub mode: Mode,
    pub limits: Limits,
    pub run: Run,
    /// Tidied, as far as it differed from the output.
    pub answer: Option<Vec<u8>>,
    /// What tidying undid.
    pub tidied: Vec<Quirk>,
    pub verdict: Verdict,
    /// Whether a run that timed out came before it. See `may_be_due_to_a_scan`.
    pub is_second_run: bool,
}

pub fn trial<'a>(
    program: &Path,
    case: &'a Case,
    Rules { mode, time_limit }: Rules,
    scratch: &Scratch,
) -> io::Result<Trial<'a>> {
    let scratch = Scratch::inside(&scratch.path)?;
    let read = |file| fs::read(file).map_err(about(file));
    let mut answer = case.answer.as_ref().map(read).transpose()?;
    let answer_length = answer.as_ref().map_or(0, Vec::len);
    let limits = Limits { time: time_limit, bytes: answer_length as u64 + SPARE_OUTPUT };
    let stdin = File::open(input::without_mark(&case.input, &scratch)?)?;
    let run = process::run(program, stdin.into(), limits, &scratch)?;
    let tidied = match &mut answer {
        Some(answer) => saving::tidy(answer, &run.stdout),
        None => Vec::new(),
    };
    let verdict = Verdict::of(&run, answer.as_deref(), mode);
    Ok(Trial { case, mode, limits, run, answer, tidied, verdict, is_second_run: false })
}

/// macOS and Windows scan a new program file when it first starts, which can use up a short limit.
/// The price is that a solution which is only sometimes too slow gets two chances at one case.
pub fn may_be_due_to_a_scan(verdict: Verdict, rules: Rules) -> bool {
    verdict == Verdict::TimeLimitExceeded && rules.time_limit < DEFAULT_TIME_LIMIT
}
