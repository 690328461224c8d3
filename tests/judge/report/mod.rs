//! Step 5: what the user reads. Verdicts are printed as they come, and the score comes last.

pub mod diff;
pub mod excerpt;
pub mod explain;
pub mod hint;

use super::build::Compiler;
use super::error::about;
use super::run::{Trial, Verdict};
use super::select::Problem;
use std::io::{self, Stdout, Write};

const WARNINGS_SHOWN: usize = 5;

pub struct Report {
    out: Stdout,
    /// The longest case name, so that the verdicts line up.
    name_width: usize,
    passed: usize,
    failed: usize,
}

impl Report {
    pub fn new(problems: &[Problem]) -> Report {
        let cases = problems.iter().flat_map(|problem| &problem.cases);
        let name_width = cases.map(|case| case.name.chars().count()).max().unwrap_or(0);
        Report { out: io::stdout(), name_width, passed: 0, failed: 0 }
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
        self.verdict(name, trial.verdict, &explain::remark(trial))?;
        if trial.verdict != Verdict::Accepted {
            self.details(&explain::failure(trial).map_err(about(name))?)?;
        }
        Ok(())
    }

    /// In a solution that fails, one of them is often the bug.
    pub fn warnings(&mut self, warnings: &[String]) -> io::Result<()> {
        for warning in warnings.iter().take(WARNINGS_SHOWN) {
            writeln!(self.out, "warning: {warning}")?;
        }
        if warnings.len() > WARNINGS_SHOWN {
            writeln!(self.out, "warning: … and {} more", warnings.len() - WARNINGS_SHOWN)?;
        }
        Ok(())
    }

    /// Returns whether nothing failed. A fault in the files counts as a failure.
    pub fn finish(mut self, notes: &[String], faults: &[String]) -> io::Result<bool> {
        for note in notes {
            writeln!(self.out, "note: {note}")?;
        }
        for fault in faults {
            writeln!(self.out, "error: {fault}")?;
        }
        let failed = self.failed + faults.len();
        writeln!(self.out, "{} passed, {failed} failed", self.passed)?;
        Ok(failed == 0)
    }

    fn verdict(&mut self, name: &str, verdict: Verdict, remark: &str) -> io::Result<()> {
        match verdict {
            Verdict::Accepted => self.passed += 1,
            _ => self.failed += 1,
        }
        let width = self.name_width;
        let line = format!("{name:width$}  {:3} {remark}", verdict.abbreviation());
        writeln!(self.out, "{}", line.trim_end())
    }

    /// The lines that go under a verdict.
    fn details(&mut self, lines: &[String]) -> io::Result<()> {
        lines.iter().try_for_each(|line| writeln!(self.out, "    {line}"))
    }
}
