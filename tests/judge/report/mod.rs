//! Step 5: what the user reads. Verdicts are printed as they come, and the score comes last.

pub mod diff;
mod evidence;
mod excerpt;
pub mod explain;
pub mod hint;
pub mod line;
pub mod score;
pub mod warnings;

use super::compile::Compiler;
use super::run::{Trial, Verdict};
use super::select::Problem;
use score::Score;
use std::io::{self, Stdout, Write};

pub struct Report {
    out: Stdout,
    /// The longest case name, so that the verdicts line up.
    name_width: usize,
    score: Score,
}

impl Report {
    pub fn new(problems: &[Problem]) -> Report {
        let cases = problems.iter().flat_map(|problem| &problem.cases);
        let name_width = cases.map(|case| case.name.chars().count()).max().unwrap_or(0);
        Report { out: io::stdout(), name_width, score: Score::default() }
    }

    /// A heading, for the compilers that take turns.
    pub fn compiler(&mut self, compiler: &Compiler) -> io::Result<()> {
        let Compiler::Bare { rustc, edition } = compiler else { return Ok(()) };
        writeln!(self.out, "{} --edition {edition}", rustc.display())
    }

    pub fn compile_error(&mut self, problem: &Problem, errors: &str) -> io::Result<()> {
        self.verdict(&problem.name, Verdict::CompileError, "")?;
        self.details(&explain::compile_error(errors))
    }

    pub fn trial(&mut self, trial: &Trial) -> io::Result<()> {
        let name = &trial.case.name;
        self.score.add_time(name, trial.run.time);
        self.verdict(name, trial.verdict, &explain::remark(trial))?;
        if trial.verdict != Verdict::Accepted {
            self.details(&explain::failure(trial)?)?;
        }
        Ok(())
    }

    /// In a solution that fails, one of them is often the bug.
    pub fn warnings(&mut self, problem: &Problem, warnings: &[String]) -> io::Result<()> {
        let lines = warnings::lines(warnings, &problem.source);
        lines.iter().try_for_each(|line| writeln!(self.out, "warning: {line}"))
    }

    /// Returns whether nothing failed. A fault in the files counts as a failure.
    pub fn finish(mut self, notes: &[String], faults: &[String]) -> io::Result<bool> {
        for note in notes {
            writeln!(self.out, "note: {note}")?;
        }
        for fault in faults {
            writeln!(self.out, "error: {fault}")?;
        }
        self.score.failed += faults.len();
        for line in self.score.lines() {
            writeln!(self.out, "{line}")?;
        }
        Ok(self.score.failed == 0)
    }

    fn verdict(&mut self, name: &str, verdict: Verdict, remark: &str) -> io::Result<()> {
        self.score.add_verdict(name, verdict == Verdict::Accepted);
        let width = self.name_width;
        let line = format!("{name:width$}  {:3} {remark}", verdict.abbreviation());
        writeln!(self.out, "{}", line.trim_end())
    }

    /// The lines that go under a verdict.
    fn details(&mut self, lines: &[String]) -> io::Result<()> {
        lines.iter().try_for_each(|line| writeln!(self.out, "    {line}"))
    }
}
