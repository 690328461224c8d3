//! Runs a program under limits. Its output goes to files, so it never blocks on a full pipe.

use super::scratch::Scratch;
use std::fs::{self, File};
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};
use std::{io, thread};

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    /// Of stdout and stderr together.
    pub bytes: u64,
}

#[derive(Debug)]
pub enum End {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

pub struct Run {
    pub end: End,
    pub time: Duration,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

pub fn run(command: &mut Command, limits: Limits) -> io::Result<Run> {
    let scratch = Scratch::new()?;
    let (stdout, stderr) = (scratch.path.join("stdout"), scratch.path.join("stderr"));
    command.stdout(File::create(&stdout)?).stderr(File::create(&stderr)?);
    let started = Instant::now();
    let mut child = command.spawn()?;
    let end = loop {
        // The size is read after the status, so a flood is a flood even if it ends by itself.
        let status = child.try_wait()?;
        let written = fs::metadata(&stdout)?.len() + fs::metadata(&stderr)?.len();
        match status {
            _ if written > limits.bytes => break End::Flooded,
            Some(status) => break End::Exited(status),
            None if started.elapsed() > limits.time => break End::TimedOut,
            None => thread::sleep(Duration::from_micros(200)),
        }
    };
    let time = started.elapsed();
    child.kill()?;
    child.wait()?;
    Ok(Run { end, time, stdout: fs::read(stdout)?, stderr: fs::read(stderr)? })
}
