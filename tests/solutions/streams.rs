//! Streams that are not plain files: left open, closed, full, endless or unreadable.

use crate::oracle;
use crate::support::reply::{GENERALS, Reply, SPIRAL, run_on_stream};
use crate::support::{assert_same, scratch};
use std::fs::File;
use std::io::Write;
use std::net::Shutdown;
use std::os::fd::OwnedFd;
use std::os::unix::net::{UnixDatagram, UnixStream};
use std::process::{Command, Stdio};

/// Inputs whose answers fit the output buffer, and the largest, which does not.
const JOBS: [(&str, &str); 3] = [(SPIRAL, "3"), (SPIRAL, "10000"), (GENERALS, "")];

fn finish(program: &str, input: &str, stdout: impl Into<Stdio>, stderr: impl Into<Stdio>) -> Reply {
    let scratch = scratch();
    let stdin = File::open(scratch.write("stdin", input).unwrap()).unwrap();
    let output = Command::new(program).stdin(stdin).stdout(stdout).stderr(stderr).output().unwrap();
    let stderr = String::from_utf8(output.stderr).unwrap();
    Reply { code: output.status.code(), stdout: output.stdout, stderr }
}

/// A stream on which every write fails with a broken pipe.
fn closed() -> OwnedFd {
    // The peer lives until after the shutdown, which macOS refuses on a socket with none.
    let (stream, _peer) = UnixStream::pair().unwrap();
    stream.shutdown(Shutdown::Write).unwrap();
    stream.into()
}

#[test]
fn the_answer_comes_on_enter() {
    for (program, answer) in [(SPIRAL, oracle::spiral(2)), (GENERALS, oracle::generals("2"))] {
        let (mut keyboard, stdin) = UnixStream::pair().unwrap();
        keyboard.write_all(b"\n2\n").unwrap();
        run_on_stream(program, OwnedFd::from(stdin)).assert_solved(&answer, program);
    }
}

#[test]
fn a_broken_stdout_is_a_quiet_success() {
    for (program, input) in JOBS {
        finish(program, input, closed(), Stdio::piped()).assert_solved("", program);
    }
}

#[test]
fn a_broken_stderr_does_not_turn_a_refusal_into_a_panic() {
    for program in [SPIRAL, GENERALS] {
        assert_eq!(finish(program, "abc", Stdio::piped(), closed()).code, Some(1), "{program}");
    }
}

/// On a datagram socket, each `write` call arrives as a message of its own.
#[test]
fn a_small_answer_is_one_write() {
    let jobs = [(SPIRAL, "20", oracle::spiral(20)), (GENERALS, "", oracle::generals(""))];
    for (program, input, answer) in jobs {
        let (judge, stdout) = UnixDatagram::pair().unwrap();
        judge.set_nonblocking(true).unwrap();
        stdout.set_nonblocking(true).unwrap();
        finish(program, input, OwnedFd::from(stdout), Stdio::piped()).assert_solved("", program);
        let mut message = [0; 4096];
        let length = judge.recv(&mut message).unwrap();
        assert_same(&answer, &message[..length], program);
    }
}

#[test]
#[cfg(target_os = "linux")] // for /dev/full
fn a_full_disk_is_an_error() {
    for (program, input) in JOBS {
        let full = File::options().write(true).open("/dev/full").unwrap();
        let reply = finish(program, input, full, Stdio::piped());
        assert!(reply.assert_refused(program).contains("No space"), "{}", reply.stderr);
    }
}

#[test]
fn an_endless_input_is_refused() {
    for program in [SPIRAL, GENERALS] {
        let reply = run_on_stream(program, File::open("/dev/zero").unwrap());
        assert!(reply.assert_refused(program).contains("first 4096 bytes"), "{}", reply.stderr);
    }
}

#[test]
fn an_unreadable_input_is_an_error() {
    for program in [SPIRAL, GENERALS] {
        let reply = run_on_stream(program, File::open(".").unwrap());
        assert!(reply.assert_refused(program).contains("directory"), "{}", reply.stderr);
    }
}
