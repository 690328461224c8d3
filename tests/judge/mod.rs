//! The judge: builds each selected solution, runs it on its cases and prints the verdicts.
//!
//! `judge [--compat] [TEXT]` selects the cases whose name contains TEXT, or else `$CASE`.
//!
//! This file is the root of the `judge` program, and an ordinary module to the tests.

pub(crate) mod answer;
pub(crate) mod compare;
pub(crate) mod compiler;
pub(crate) mod diff;
pub(crate) mod error;
pub(crate) mod excerpt;
pub(crate) mod mode;
pub(crate) mod problems;
pub(crate) mod process;
pub(crate) mod scratch;
pub(crate) mod verdict;

use compiler::Compiler;
use scratch::Scratch;
use std::env;
use std::io::{self, Write};
use std::process::ExitCode;
use verdict::Outcome;

fn main() -> ExitCode {
    let passed = judge().inspect_err(|error| eprintln!("judge: {error}"));
    if passed.unwrap_or(false) { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Returns whether every selected case was accepted, and no selected file is at fault.
fn judge() -> io::Result<bool> {
    let mut arguments = env::args_os().skip(1).peekable();
    let compat = arguments.next_if_eq("--compat").is_some();
    let filter = arguments.next().or(env::var_os("CASE")).unwrap_or_default();
    if arguments.next().is_some() {
        return Err(io::Error::other("expected at most one text to select cases by"));
    }
    env::set_current_dir(env::var_os("CARGO_MANIFEST_DIR").unwrap_or(".".into()))?;

    let (problems, faults) = problems::select(&filter.to_string_lossy())?;
    let cases = problems.iter().flat_map(|problem| &problem.cases);
    let width = cases.map(|case| case.name.chars().count()).max().unwrap_or(0);
    let (mut passed, mut failed) = (0, faults.len());
    let mut out = io::stdout();
    let mut report = |name: &str, Outcome { verdict, remark, details }| {
        *(if verdict == "AC" { &mut passed } else { &mut failed }) += 1;
        writeln!(out, "{}", format!("{name:width$}  {verdict:3} {remark}").trim_end())?;
        details.iter().try_for_each(|line| writeln!(out, "    {line}"))
    };

    for compiler in if compat { Compiler::every_bare() } else { vec![Compiler::Cargo] } {
        if let Compiler::Bare { rustc, edition } = &compiler {
            writeln!(io::stdout(), "{} --edition {edition}", rustc.display())?;
        }
        for problem in &problems {
            let scratch = Scratch::new()?;
            match compiler.build(&problem.name, &scratch)? {
                Err(message) => report(&problem.name, verdict::not_compiled(&message))?,
                Ok(program) => problem.cases.iter().try_for_each(|case| {
                    let outcome = verdict::judge(&program, case, problem.mode);
                    report(&case.name, outcome.map_err(error::about(&case.name))?)
                })?,
            }
        }
    }
    faults.iter().try_for_each(|fault| writeln!(out, "error: {fault}"))?;
    writeln!(out, "{passed} passed, {failed} failed")?;
    Ok(failed == 0)
}
