//! Words what a verdict does not say. A failure takes at most a screen.

use super::super::compare::Mode;
use super::super::run::{Trial, process::End};
use super::super::select::{Case, name_of};
use super::{diff, excerpt, hint};
use std::fs::File;
use std::io::{self, Read};
use std::iter;

const SCREEN_LINES: usize = 40;
const COMPILER_LINES: usize = 30;
/// How much of a file is read to show its first lines.
const START_BYTES: u64 = 1 << 20;

pub fn compile_error(message: &str) -> Vec<String> {
    let mut report: Vec<_> = message.lines().map(String::from).collect();
    if report.len() > COMPILER_LINES {
        report.truncate(COMPILER_LINES);
        report.push("…".to_string());
    }
    report
}

/// What follows the verdict on its line.
pub fn remark(trial: &Trial) -> String {
    let Trial { case, run, answer, tidied, .. } = trial;
    let mut remark = format!("{:4} ms", run.time.as_millis());
    let Some(file) = case.answer.as_deref().map(name_of) else { return remark };
    if let Some(outranked) = &case.outranked {
        remark += &format!("  {file} is the answer, not {}", name_of(outranked));
    }
    if !tidied.is_empty() && run.end == End::Finished && answer.as_ref() == Some(&run.stdout) {
        remark += &format!("  {file} has {}", tidied.join(", "));
    }
    remark
}

/// Why a trial failed, and then what went in and what came out.
pub fn failure(trial: &Trial) -> io::Result<Vec<String>> {
    let Trial { case, run, .. } = trial;
    let mut report = cause(trial);
    report.extend(faults_in_files(case)?);
    report.extend(section("input:", excerpt::start(&start_of(&case.input)?)));
    let stderr = section("stderr:", excerpt::stderr(&run.stderr));
    let stdout = if case.answer.is_none() {
        // Seeing the output is the point of such a case, so it gets the rest of the screen.
        let taken = report.len() + stderr.len() + 2; // with the verdict's line and the title
        excerpt::as_much_as_fits(&run.stdout, SCREEN_LINES - taken)
    } else if run.end == End::Finished {
        Vec::new() // the diff has shown it
    } else {
        excerpt::end(&run.stdout)
    };
    report.extend(section("stdout:", stdout));
    report.extend(stderr);
    Ok(report)
}

fn cause(trial: &Trial) -> Vec<String> {
    let Trial { mode, limits, run, answer, .. } = trial;
    match run.end {
        End::Finished => match answer {
            Some(answer) => difference(answer, &run.stdout, *mode),
            None => Vec::new(), // a fault in the files, and not in the run
        },
        End::Crashed(status) => match status.code() {
            Some(code) => vec![format!("exit code {code}")],
            None => vec![status.to_string()], // names the signal
        },
        End::TimedOut => vec![format!("killed after {:?}", limits.time)],
        End::Flooded => {
            let surplus = run.stdout.len().saturating_sub(answer.as_ref().map_or(0, Vec::len));
            let stream = if surplus > run.stderr.len() { "stdout" } else { "stderr" };
            vec![format!("{stream} flooded: the limit is {} bytes in all", limits.bytes)]
        }
    }
}

fn faults_in_files(case: &Case) -> io::Result<Vec<String>> {
    let mut faults = Vec::new();
    if case.answer.is_none() {
        let stem = name_of(&case.name);
        faults.push(format!("{} has no {stem}.out or {stem}.ans", case.input));
    }
    for file in iter::once(&case.input).chain(&case.answer) {
        if is_utf16(&start_of(file)?) {
            faults.push(format!("{file} is UTF-16, as PowerShell's > writes; save it as UTF-8"));
        }
    }
    Ok(faults)
}

fn difference(answer: &[u8], output: &[u8], mode: Mode) -> Vec<String> {
    let mut report = match mode {
        Mode::Bytes => diff::bytes(answer, output),
        Mode::Tokens { tolerance } => diff::tokens(answer, output, tolerance),
    };
    report.extend(hint::of(answer, output, mode).map(String::from));
    report
}

/// Lines under a title, or nothing if there are none.
fn section(title: &str, mut lines: Vec<String>) -> Vec<String> {
    if !lines.is_empty() {
        lines.insert(0, title.to_string());
    }
    lines
}

fn start_of(file: &str) -> io::Result<Vec<u8>> {
    let mut start = Vec::new();
    File::open(file)?.take(START_BYTES).read_to_end(&mut start)?;
    Ok(start)
}

/// Goes by the byte-order mark, in either order.
fn is_utf16(text: &[u8]) -> bool {
    text.starts_with(b"\xff\xfe") || text.starts_with(b"\xfe\xff")
}
