//! Runs a program under limits. Its output goes to files, so it never blocks on a full pipe.

use super::scratch::Scratch;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

/// Starts `$0` with a stack of 256 MB, or else the most that is allowed.
const WITH_STACK: &str = r#"ulimit -Ss 262144 2>/dev/null || ulimit -Ss $(ulimit -Hs); exec "$0""#;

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

/// `bytes` limits stdout and stderr together. Of a flood, the end is kept.
pub fn run(program: &Path, stdin: Stdio, time: Duration, bytes: u64) -> io::Result<Run> {
    let mut command = Command::new(if cfg!(unix) { Path::new("/bin/sh") } else { program });
    if cfg!(unix) {
        command.args(["-c", WITH_STACK]).arg(program);
    }
    let scratch = Scratch::new()?;
    let stdout = File::create_new(scratch.path.join("stdout"))?;
    let stderr = File::create_new(scratch.path.join("stderr"))?;
    command.stdin(stdin).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
    command.env("RUST_BACKTRACE", "0"); // a backtrace would push the debug lines out of a report
    let started = Instant::now();
    let mut child = command.spawn()?;
    drop(command); // closes its copies of the files, which Windows would not remove while open
    let end = loop {
        // The size is read after the status, so a flood is a flood even if it ends by itself.
        let status = child.try_wait()?;
        let written = stdout.metadata()?.len() + stderr.metadata()?.len();
        match status {
            _ if written > bytes => break End::Flooded,
            Some(status) => break End::Exited(status),
            None if started.elapsed() > time => break End::TimedOut,
            None => thread::sleep(Duration::from_micros(200)),
        }
    };
    let time = started.elapsed();
    child.kill()?;
    child.wait()?;
    Ok(Run { end, time, stdout: read_last(stdout, bytes)?, stderr: read_last(stderr, bytes)? })
}

fn read_last(mut file: File, bytes: u64) -> io::Result<Vec<u8>> {
    file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(bytes)))?;
    let mut contents = Vec::new();
    file.read_to_end(&mut contents)?;
    Ok(contents)
}
