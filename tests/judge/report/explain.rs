//! Words what a verdict does not say. A failure takes at most a screen.

use super::super::compare::Mode;
use super::super::compare::saving::{BYTE_ORDER_MARK, Quirk};
use super::super::error::about;
use super::super::run::{Trial, process::End};
use super::super::select::name_of;
use super::{diff, evidence, hint};
use std::{fs, io};

const SCREEN_LINES: usize = 40;
const COMPILER_LINES: usize = 30;
const UTF16: &str = "is UTF-16, as PowerShell's > writes; save it as UTF-8";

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
    if trial.is_second_run {
        remark += "  second run";
    }
    let Some(file) = case.answer.as_deref().map(name_of) else { return remark };
    if let Some(outranked) = &case.outranked {
        remark += &format!("  {file} is the answer, not {}", name_of(outranked));
    }
    if !tidied.is_empty() && run.end == End::Finished && answer.as_ref() == Some(&run.stdout) {
        remark += &format!("  {file} has {}", names(tidied));
    }
    remark
}

/// Why a trial failed, and then what went in and what came out.
pub fn failure(trial: &Trial) -> io::Result<Vec<String>> {
    let saved = fs::read(&trial.case.input).map_err(about(&trial.case.input))?;
    let input = saved.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&saved);
    let mut report = cause(trial);
    report.extend(about_the_answer(trial));
    report.extend(about_the_input(&trial.case.input, input));
    let room = SCREEN_LINES - 1 - report.len(); // less the verdict's line
    report.extend(evidence::of(trial, input, room));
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
            Some(code) => vec![exit_code(code)],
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

/// Only Windows has negative codes. They are crashes, which people know in hexadecimal.
pub fn exit_code(code: i32) -> String {
    if code < 0 { format!("exit code {code:#X}") } else { format!("exit code {code}") }
}

fn about_the_answer(Trial { case, answer, .. }: &Trial) -> Option<String> {
    let (Some(file), Some(answer)) = (&case.answer, answer) else {
        let stem = name_of(&case.name);
        return Some(format!("{} has no {stem}.out or {stem}.ans", case.input));
    };
    is_utf16(answer).then(|| format!("{file} {UTF16}"))
}

/// How it was saved, unless it is clean. It is not tidied, because some judges do not tidy theirs.
fn about_the_input(file: &str, input: &[u8]) -> Option<String> {
    if is_utf16(input) {
        return Some(format!("{file} {UTF16}"));
    }
    let mut quirks = vec![Quirk::Crlf, Quirk::NoFinalNewline];
    quirks.retain(|quirk| quirk.is_in(input));
    if quirks.is_empty() {
        return None;
    }
    Some(format!("{file} has {}; the solution got it that way", names(&quirks)))
}

fn names(quirks: &[Quirk]) -> String {
    quirks.iter().map(|quirk| quirk.name()).collect::<Vec<_>>().join(", ")
}

fn difference(answer: &[u8], output: &[u8], mode: Mode) -> Vec<String> {
    let mut report = match mode {
        Mode::Bytes => diff::bytes(answer, output),
        Mode::Tokens { tolerance } => diff::tokens(answer, output, tolerance),
    };
    report.extend(hint::of(answer, output, mode).map(String::from));
    report
}

/// Goes by the byte-order mark, in either order.
fn is_utf16(text: &[u8]) -> bool {
    text.starts_with(b"\xff\xfe") || text.starts_with(b"\xfe\xff")
}
