//! Running under limits, tried on a shell script so that nothing needs building.

use crate::judge::run::process::{self, End, LAUNCHER, Limits, Run};
use crate::support::scratch;
use std::fs::File;
use std::os::unix::fs::symlink;
use std::path::Path;
use std::process::{Command, Output};
use std::time::Duration;

const SHELL: &str = "/bin/sh";
const DUMP_FILTER: &str = "/proc/self/coredump_filter";
const GENEROUS: Limits = Limits { time: Duration::from_secs(30), bytes: 1000 };

fn run(shell: impl AsRef<Path>, script: &str, limits: Limits) -> Run {
    let scratch = scratch();
    let stdin = File::open(scratch.write("script", script).unwrap()).unwrap();
    process::run(shell.as_ref(), stdin.into(), limits, &scratch).unwrap()
}

#[test]
fn of_a_flood_the_end_is_kept() {
    let run = run(SHELL, "printf 123456789", Limits { bytes: 4, ..GENEROUS });
    assert_eq!((run.end, run.stdout.as_slice()), (End::Flooded, b"6789".as_slice()));
}

#[test]
fn what_is_kept_of_a_flood_starts_with_a_whole_letter() {
    for (bytes, kept) in [(1, ""), (4, "🦀"), (7, "🦀"), (8, "🦀🦀")] {
        let run = run(SHELL, "printf 🦀🦀🦀 >&2", Limits { bytes, ..GENEROUS });
        assert_eq!(run.stderr, kept.as_bytes(), "{bytes}");
    }
}

#[test]
fn an_output_that_is_not_cut_keeps_a_first_byte_that_starts_no_letter() {
    assert_eq!(run(SHELL, r"printf '\200a'", GENEROUS).stdout, b"\x80a");
}

#[test]
fn output_of_just_the_limit_is_no_flood() {
    assert_eq!(run(SHELL, "printf 1234", Limits { bytes: 4, ..GENEROUS }).end, End::Finished);
}

/// The soft limit is 0 on most machines anyway, so it is the hard one that shows the judge's work.
#[test]
fn core_files_are_off() {
    let run = run(SHELL, "ulimit -Sc; ulimit -Hc", GENEROUS);
    assert_eq!(String::from_utf8(run.stdout).unwrap(), "0\n0\n");
}

#[cfg(target_os = "linux")]
#[test]
fn the_dump_filter_selects_no_memory() {
    let run = run(SHELL, &format!("cat {DUMP_FILTER}"), GENEROUS);
    assert_eq!(String::from_utf8(run.stdout).unwrap(), "00000000\n");
}

/// A folder stands in for a read-only file, which root could write to. The solution is `echo`,
/// whose newline shows that it ran.
#[test]
fn a_filter_that_cannot_be_set_is_passed_over_in_silence() {
    assert!(LAUNCHER.contains(DUMP_FILTER));
    for filter in ["missing/filter", "."] {
        let scratch = scratch();
        let launcher = LAUNCHER.replace(DUMP_FILTER, filter);
        let mut shell = Command::new(SHELL);
        let output = shell.args(["-c", &launcher, "echo"]).current_dir(&scratch.path).output();
        let Output { status, stdout, stderr } = output.unwrap();
        assert!(status.success(), "{filter}");
        assert_eq!([stdout, stderr].map(|text| String::from_utf8(text).unwrap()), ["\n", ""]);
    }
}

#[test]
fn a_path_may_hold_what_a_shell_would_split_or_expand() {
    let scratch = scratch();
    let shell = scratch.write("my $HOME *'/.keep", "").unwrap().with_file_name("sh");
    symlink(SHELL, &shell).unwrap();
    assert_eq!(run(shell, "", GENEROUS).end, End::Finished);
}
