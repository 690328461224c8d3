//! Runs a program under limits. Its output goes to files, so it never blocks on a full pipe.

use super::super::{environment::without_cargos_variables, scratch::Scratch, utf8};
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

/// Starts `$0` with a stack of 256 MB, or else the most that is allowed. A crash would dump
/// that stack, and the writing would count as run time. The limit stops a dump to a file. Linux
/// ignores it for a dump that is piped to a program, so the filter keeps the stack out of that.
pub const LAUNCHER: &str = r#"
    ulimit -Ss 262144 2>/dev/null || ulimit -Ss $(ulimit -Hs)
    ulimit -c 0
    echo 0 2>/dev/null >/proc/self/coredump_filter
    exec "$0"
"#;

const POLL_INTERVAL: Duration = Duration::from_micros(200);

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    /// For stdout and stderr together.
    pub bytes: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum End {
    /// With exit code 0.
    Finished,
    Crashed(ExitStatus),
    TimedOut,
    Flooded,
}

pub struct Run {
    pub end: End,
    pub time: Duration,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

pub fn run(program: &Path, stdin: Stdio, limits: Limits, scratch: &Scratch) -> io::Result<Run> {
    let stdout = File::create_new(scratch.path.join("stdout"))?;
    let stderr = File::create_new(scratch.path.join("stderr"))?;
    let started = Instant::now();
    let mut child = without_cargos_variables(command_for(program))
        .env("RUST_BACKTRACE", "0") // a backtrace would push the debug lines out of a report
        .stdin(stdin)
        .stdout(stdout.try_clone()?)
        .stderr(stderr.try_clone()?)
        .spawn()?;
    let (end, time) = loop {
        // The size and the time are read after the status, so a limit holds even against a
        // program that has just ended by itself.
        let status = child.try_wait()?;
        let written = stdout.metadata()?.len() + stderr.metadata()?.len();
        let time = started.elapsed();
        match status {
            _ if written > limits.bytes => break (End::Flooded, time),
            _ if time > limits.time => break (End::TimedOut, time),
            Some(status) if status.success() => break (End::Finished, time),
            Some(status) => break (End::Crashed(status), time),
            None => thread::sleep(POLL_INTERVAL),
        }
    };
    child.kill()?;
    child.wait()?;
    let stdout = read_last(stdout, limits.bytes)?;
    let stderr = read_last(stderr, limits.bytes)?;
    Ok(Run { end, time, stdout, stderr })
}

/// Unix fixes the size of the stack when starting. Windows does when linking: see `compile`.
fn command_for(program: &Path) -> Command {
    if !cfg!(unix) {
        return Command::new(program);
    }
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", LAUNCHER]).arg(program);
    shell
}

/// Of a flood, the end is kept: it shows what the program was stuck on.
fn read_last(mut file: File, bytes: u64) -> io::Result<Vec<u8>> {
    let skipped = file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(bytes)))?;
    let mut contents = Vec::new();
    file.read_to_end(&mut contents)?;
    if skipped > 0 {
        contents.drain(..utf8::cut_at_or_after(&contents, 0));
    }
    Ok(contents)
}
