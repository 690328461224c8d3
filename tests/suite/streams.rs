//! Streams that are not plain files: left open, closed, full, endless or unreadable.

use crate::judge::scratch::Scratch;
use crate::oracle;
use crate::support::{Reply, assert_same, binary, pin, root};
use std::fs::File;
use std::io::{Read, Write};
use std::net::Shutdown;
use std::os::fd::OwnedFd;
use std::os::unix::net::{UnixDatagram, UnixStream};
use std::process::{Child, Command, Stdio};

/// Inputs whose answers fit the output buffer, and the largest, which does not.
const JOBS: [(&str, &str); 3] = [("spiral", "3"), ("spiral", "10000"), ("generals", "")];

fn spawn(name: &str, input: &str, stdout: impl Into<Stdio>, stderr: impl Into<Stdio>) -> Child {
    let scratch = Scratch::new().unwrap();
    let stdin = File::open(scratch.write("stdin", input).unwrap()).unwrap();
    Command::new(binary(name)).stdin(stdin).stdout(stdout).stderr(stderr).spawn().unwrap()
}

fn finish(child: Child) -> Reply {
    let output = child.wait_with_output().unwrap();
    let stderr = String::from_utf8(output.stderr).unwrap();
    Reply { code: output.status.code(), stdout: output.stdout, stderr }
}

/// A stream on which every write fails with a broken pipe.
fn closed() -> OwnedFd {
    let (stream, _) = UnixStream::pair().unwrap();
    stream.shutdown(Shutdown::Write).unwrap();
    stream.into()
}

#[test]
fn the_answer_comes_on_enter() {
    for (name, answer) in [("spiral", oracle::spiral(2)), ("generals", oracle::generals("2"))] {
        let (mut keyboard, stdin) = UnixStream::pair().unwrap();
        keyboard.write_all(b"\n2\n").unwrap();
        Reply::to_stream(&binary(name), OwnedFd::from(stdin)).assert_solved(&answer, name);
    }
}

#[test]
fn a_closed_stdout_is_a_quiet_success() {
    for (name, input) in JOBS {
        finish(spawn(name, input, closed(), Stdio::piped())).assert_solved("", name);
    }
}

#[test]
fn the_largest_grid_can_be_piped_into_head() {
    let mut child = spawn("spiral", "10000", Stdio::piped(), Stdio::piped());
    let mut head = [0; 14];
    child.stdout.take().unwrap().read_exact(&mut head).unwrap();
    let outer_ring = 4 * (10000 - 1);
    assert_same(&format!("   1{outer_ring}{}", outer_ring - 1), &head, "the first three cells");
    finish(child).assert_solved("", "after the pipe closed");
}

#[test]
fn a_closed_stderr_is_no_panic() {
    for name in ["spiral", "generals"] {
        assert_eq!(finish(spawn(name, "abc", Stdio::piped(), closed())).code, Some(1), "{name}");
    }
}

/// On a datagram socket, each `write` call arrives as a message of its own.
#[test]
fn a_small_answer_is_one_write() {
    let jobs = [("spiral", "20", oracle::spiral(20)), ("generals", "", oracle::generals(""))];
    for (name, input, answer) in jobs {
        let (judge, stdout) = UnixDatagram::pair().unwrap();
        judge.set_nonblocking(true).unwrap();
        stdout.set_nonblocking(true).unwrap();
        finish(spawn(name, input, OwnedFd::from(stdout), Stdio::piped())).assert_solved("", name);
        let mut message = [0; 4096];
        let length = judge.recv(&mut message).unwrap();
        assert_same(&answer, &message[..length], name);
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs /dev/full")]
fn broken_streams_are_refused() {
    let mut replies = Vec::new();
    for (name, input) in JOBS {
        let full = File::options().write(true).open("/dev/full").unwrap();
        replies.push(("stdout is full", finish(spawn(name, input, full, Stdio::piped()))));
    }
    for name in ["spiral", "generals"] {
        for (label, path) in
            [("stdin is /dev/zero", "/dev/zero".as_ref()), ("stdin is a folder", root())]
        {
            replies.push((label, Reply::to_stream(&binary(name), File::open(path).unwrap())));
        }
    }
    let entry = |(label, reply): &(&str, Reply)| {
        format!("{label}\n    exit {}, {}\n", reply.code.unwrap(), reply.assert_refused(label))
    };
    pin("stream_refusals", &replies.iter().map(entry).collect::<String>());
}
