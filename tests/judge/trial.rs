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
    pub answer: Vec<u8>,
    /// What tidying undid.
    pub tidied: Vec<&'static str>,
}

impl<'a> Trial<'a> {
    pub fn run(program: &Path, case: &'a Case, time: Duration) -> io::Result<Trial<'a>> {
        let mut answer = fs::read(&case.answer)?;
        let limits = Limits { time, bytes: answer.len() as u64 + SPARE_OUTPUT };
        let run = process::run(program, File::open(&case.input)?.into(), limits)?;
        let tidied = if answer == run.stdout { Vec::new() } else { answer::tidy(&mut answer) };
        Ok(Trial { case, limits, run, answer, tidied })
    }
}
