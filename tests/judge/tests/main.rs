//! The judge, tested from outside: by what it prints for a project, and by its exit code.

#[expect(dead_code, reason = "the tests use its parts, and not its `main`")]
#[path = "../mod.rs"]
mod judge;
#[path = "../../support/mod.rs"]
mod support;

mod building;
mod comparing;
mod crashing;
mod selecting;

/// Echoes its input, unless that names a way to go wrong.
const WRONG: &str = include_str!("wrong.rs");

/// The verdicts in a report, in order. These plain assertions hold whatever insta is told.
fn verdicts(report: &str) -> String {
    let known = |word: &&str| ["AC", "WA", "RE", "TLE", "OLE", "CE"].contains(word);
    let heads = report.lines().filter(|line| !line.starts_with(' '));
    let words = heads.flat_map(str::split_whitespace);
    words.filter(known).collect::<Vec<_>>().join(" ")
}
