//! Picks a report apart. Assertions on these parts hold whatever insta is told to accept.

use crate::support::project::Project;

const VERDICTS: [&str; 7] = ["AC", "WA", "CE", "RE", "TLE", "OLE", "NA"];

/// The verdicts in a report, in order.
pub fn verdicts(report: &str) -> Vec<&str> {
    let heads = report.lines().filter(|line| !is_detail(line));
    heads.flat_map(str::split_whitespace).filter(|word| VERDICTS.contains(word)).collect()
}

/// The line that starts with a name, and the details under it.
#[track_caller]
pub fn part(report: &str, name: &str) -> String {
    let mut lines = report.lines().skip_while(|line| !line.starts_with(&format!("{name} ")));
    let Some(head) = lines.next() else { panic!("no {name} in:\n{report}") };
    let details: String = lines.take_while(|line| is_detail(line)).map(with_newline).collect();
    with_newline(head) + &details
}

#[track_caller]
pub fn assert_verdict(report: &str, name: &str, verdict: &str) {
    assert_eq!(verdicts(&part(report, name)), [verdict], "{name} in:\n{report}");
}

/// Judges all of a project.
#[track_caller]
pub fn assert_verdicts(project: &Project, expected: &[&str]) {
    let report = project.judge(&[], &[]);
    assert_eq!(verdicts(&report), expected, "{report}");
}

/// How many compilers a `--compat` report names. There are two more with an `$OLD_RUSTC`.
#[track_caller]
pub fn compilers(report: &str) -> usize {
    let count = report.matches(" --edition ").count();
    assert!(count == 4 || count == 6, "{count} compilers in:\n{report}");
    count
}

/// The report on a text that was looked for in whole names, and selects nothing.
pub fn no_case_has(text: &str, folder: &str) -> String {
    let error = format!("no case in {folder} has {text:?} in its name, or as its input");
    format!("error: {error}\n0 passed, 1 failed\n")
}

#[track_caller]
pub fn assert_says(report: &str, text: &str) {
    assert!(report.contains(text), "no {text:?} in:\n{report}");
}

#[track_caller]
pub fn assert_never_says(report: &str, text: &str) {
    assert!(!report.contains(text), "{text:?} in:\n{report}");
}

#[track_caller]
pub fn assert_fits_a_screen(report: &str) {
    assert!(report.lines().count() <= 40, "more than 40 lines:\n{report}");
}

fn is_detail(line: &str) -> bool {
    line.starts_with(' ')
}

fn with_newline(line: &str) -> String {
    format!("{line}\n")
}
