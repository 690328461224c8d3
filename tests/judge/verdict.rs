//! Decides a trial.

use super::compare;
use super::mode::Mode;
use super::process::End;
use super::trial::Trial;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    CompileError,
    RuntimeError,
    TimeLimitExceeded,
    OutputLimitExceeded,
}

impl Verdict {
    pub fn of(trial: &Trial, mode: Mode) -> Verdict {
        match trial.run.end {
            End::Finished if compare::accepts(&trial.answer, &trial.run.stdout, mode) => {
                Verdict::Accepted
            }
            End::Finished => Verdict::WrongAnswer,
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
        }
    }
}
