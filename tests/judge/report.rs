//! Prints verdicts as they come, and keeps the score.

use super::problems::Problem;
use super::verdict::Verdict;
use std::io::{self, Stdout, Write};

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

    /// A line that counts neither way.
    pub fn line(&mut self, text: &str) -> io::Result<()> {
        writeln!(self.out, "{text}")
    }

    pub fn verdict(&mut self, name: &str, verdict: Verdict, remark: &str) -> io::Result<()> {
        match verdict {
            Verdict::Accepted => self.passed += 1,
            _ => self.failed += 1,
        }
        let width = self.name_width;
        self.line(format!("{name:width$}  {:3} {remark}", verdict.abbreviation()).trim_end())
    }

    /// The lines that go under a verdict.
    pub fn details(&mut self, lines: &[String]) -> io::Result<()> {
        lines.iter().try_for_each(|line| writeln!(self.out, "    {line}"))
    }

    /// Something wrong with the files, which counts as a failure.
    pub fn fault(&mut self, fault: &str) -> io::Result<()> {
        self.failed += 1;
        writeln!(self.out, "error: {fault}")
    }

    /// Prints the score, and returns whether nothing failed.
    pub fn finish(mut self) -> io::Result<bool> {
        writeln!(self.out, "{} passed, {} failed", self.passed, self.failed)?;
        Ok(self.failed == 0)
    }
}
