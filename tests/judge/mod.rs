//! The judge: finds the cases, runs each, and reports a verdict.

pub mod compare;
pub mod excerpt;
pub mod layout;
pub mod process;
pub mod scratch;

use layout::Layout;
use process::{End, Limits};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::process::Command;
use std::time::Duration;

pub const TIME_LIMIT: Duration = Duration::from_secs(5);

/// How much more than the expected output a program may write, stderr included.
const SPARE_OUTPUT: u64 = 8 << 20;

pub struct Outcome {
    /// AC, WA, RE, TLE or OLE.
    pub verdict: &'static str,
    pub time: Duration,
    /// What went wrong, in at most a screenful of lines.
    pub details: Vec<String>,
}

/// The folder in which cargo put the binaries for this test run.
pub fn built() -> &'static Path {
    Path::new(env!("CARGO_BIN_EXE_spiral")).parent().expect("a binary lies in a folder")
}

/// Judges the programs in `binaries` on the cases of the project at `root` whose name contains
/// `filter`. Returns whether there was such a case, each was accepted and the layout is sound.
pub fn all(root: &Path, binaries: &Path, filter: &str, report: &mut dyn Write) -> io::Result<bool> {
    let Layout { mut cases, mut faults, .. } = Layout::of(root)?;
    cases.retain(|case| case.name.contains(filter));
    if cases.is_empty() {
        faults.push(format!("no case has {filter:?} in its name"));
    }
    let width = cases.iter().map(|case| case.name.chars().count()).max().unwrap_or(0);
    let mut passed = 0;
    for case in &cases {
        let program = binaries.join(&case.binary);
        let Outcome { verdict, time, details } =
            one(&program, &case.input, &case.answer, TIME_LIMIT)
                .map_err(|error| io::Error::other(format!("{}: {error}", case.name)))?;
        writeln!(report, "{:width$}  {verdict:3} {:4} ms", case.name, time.as_millis())?;
        for line in details {
            writeln!(report, "    {line}")?;
        }
        passed += usize::from(verdict == "AC");
    }
    for fault in &faults {
        writeln!(report, "error: {fault}")?;
    }
    let failed = cases.len() - passed + faults.len();
    writeln!(report, "{passed} passed, {failed} failed")?;
    Ok(failed == 0)
}

/// Judges one program on one pair of files.
pub fn one(program: &Path, input: &Path, answer: &Path, time: Duration) -> io::Result<Outcome> {
    let expected = fs::read(answer)?;
    let limits = Limits { time, bytes: expected.len() as u64 + SPARE_OUTPUT };
    let run = process::run(Command::new(program).stdin(File::open(input)?), limits)?;
    let (verdict, details) = match run.end {
        End::TimedOut => ("TLE", vec![format!("killed after {time:?}")]),
        End::Flooded => ("OLE", vec![format!("wrote more than {} bytes", limits.bytes)]),
        End::Exited(status) if !status.success() => ("RE", excerpt::crash(status, &run.stderr)),
        End::Exited(_) if compare::same(&expected, &run.stdout)? => ("AC", Vec::new()),
        End::Exited(_) => ("WA", excerpt::difference(&expected, &run.stdout)),
    };
    Ok(Outcome { verdict, time: run.time, details })
}
