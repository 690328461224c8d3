//! The judge: builds each selected solution, runs it on its cases and prints the verdicts.
//!
//! This file is the root of the `judge` program, and an ordinary module to the tests.

pub(crate) mod answer;
pub(crate) mod cargo;
pub(crate) mod compare;
pub(crate) mod compiler;
pub(crate) mod diff;
pub(crate) mod error;
pub(crate) mod excerpt;
pub(crate) mod explain;
pub(crate) mod files;
pub(crate) mod folder;
pub(crate) mod hint;
pub(crate) mod json;
pub(crate) mod mode;
pub(crate) mod options;
pub(crate) mod passed_over;
pub(crate) mod problems;
pub(crate) mod process;
pub(crate) mod report;
pub(crate) mod scratch;
pub(crate) mod trial;
pub(crate) mod verdict;
pub(crate) mod warnings;

use compiler::Compiler;
use error::about;
use options::Options;
use problems::{Problem, Selection};
use report::Report;
use scratch::Scratch;
use std::process::ExitCode;
use std::time::Duration;
use std::{env, io};
use trial::Trial;
use verdict::Verdict;

fn main() -> ExitCode {
    match judge_all() {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("judge: {error}");
            ExitCode::FAILURE
        }
    }
}

/// Returns whether every selected case was accepted, and no selected file is at fault.
fn judge_all() -> io::Result<bool> {
    let options = Options::from_environment().map_err(io::Error::other)?;
    // Cargo names the project's root, from whichever folder it was started.
    env::set_current_dir(env::var_os("CARGO_MANIFEST_DIR").unwrap_or(".".into()))?;
    let Selection { problems, faults, notes } =
        problems::select(options.problem.as_deref(), &options.filter)?;
    let compilers = if options.compat { Compiler::every_bare() } else { vec![Compiler::Cargo] };

    let mut report = Report::new(&problems);
    for compiler in &compilers {
        if let Compiler::Bare { rustc, edition } = compiler {
            report.line(&format!("{} --edition {edition}", rustc.display()))?;
        }
        for problem in &problems {
            judge_problem(problem, compiler, options.time_limit, &mut report)?;
        }
    }
    for note in &notes {
        report.line(&format!("note: {note}"))?;
    }
    for fault in &faults {
        report.fault(fault)?;
    }
    report.finish()
}

fn judge_problem(
    problem: &Problem,
    compiler: &Compiler,
    time_limit: Duration,
    report: &mut Report,
) -> io::Result<()> {
    let scratch = Scratch::new()?;
    let program = match compiler.build(&problem.name, &scratch)? {
        Ok(program) => program,
        Err(message) => {
            report.verdict(&problem.name, Verdict::CompileError, "")?;
            return report.details(&explain::compile_error(&message));
        }
    };
    let mut failed = false;
    for case in &problem.cases {
        let trial = Trial::run(&program.path, case, time_limit).map_err(about(&case.name))?;
        let verdict = Verdict::of(&trial, problem.mode);
        report.verdict(&case.name, verdict, &explain::remark(&trial))?;
        if verdict != Verdict::Accepted {
            report.details(&explain::failure(&trial, problem.mode).map_err(about(&case.name))?)?;
            failed = true;
        }
    }
    if failed {
        for line in warnings::summary(&program.warnings) {
            report.line(&line)?;
        }
    }
    Ok(())
}
