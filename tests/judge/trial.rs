//! Runs a program on a case, and keeps all that is needed to judge and explain it.

use super::answer;
use super::folder::Case;
use super::process::{self, Limits, Run};
use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::time::Duration;

/// How many bytes more than the answer a program may write, stderr included.
const SPARE_OUTPUT: u64 = 8 << 20;

pub struct Trial<'a> {
    pub case: &'a Case,
    pub limits: Limits,
    pub run: Run,
    /// Tidied, unless the output equals the file as it is.
    pub answer: Option<Vec<u8>>,
    /// What tidying undid.
    pub tidied: Vec<&'static str>,
}

impl<'a> Trial<'a> {
    pub fn run(program: &Path, case: &'a Case, time: Duration) -> io::Result<Trial<'a>> {
        let mut answer = case.answer.as_ref().map(fs::read).transpose()?;
        let answer_length = answer.as_ref().map_or(0, Vec::len);
        let limits = Limits { time, bytes: answer_length as u64 + SPARE_OUTPUT };
        let run = process::run(program, File::open(&case.input)?.into(), limits)?;
        let tidied = match &mut answer {
            Some(answer) if *answer != run.stdout => answer::tidy(answer),
            _ => Vec::new(),
        };
        Ok(Trial { case, limits, run, answer, tidied })
    }
}
