//! Decides a run.

use super::super::compare::{Mode, accepts};
use super::process::{End, Run};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    CompileError,
    RuntimeError,
    TimeLimitExceeded,
    OutputLimitExceeded,
    /// The program finished, but its input has no answer to compare with.
    NoAnswer,
}

impl Verdict {
    pub fn of(run: &Run, answer: Option<&[u8]>, mode: Mode) -> Verdict {
        match run.end {
            End::Finished => match answer {
                Some(answer) if accepts(answer, &run.stdout, mode) => Verdict::Accepted,
                Some(_) => Verdict::WrongAnswer,
                None => Verdict::NoAnswer,
            },
            End::Crashed(_) => Verdict::RuntimeError,
            End::TimedOut => Verdict::TimeLimitExceeded,
            End::Flooded => Verdict::OutputLimitExceeded,
        }
    }

    pub fn abbreviation(self) -> &'static str {
        match self {
            Verdict::Accepted => "AC",
            Verdict::WrongAnswer => "WA",
            Verdict::CompileError => "CE",
            Verdict::RuntimeError => "RE",
            Verdict::TimeLimitExceeded => "TLE",
            Verdict::OutputLimitExceeded => "OLE",
            Verdict::NoAnswer => "NA",
        }
    }
}
