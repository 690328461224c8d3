//! The judge, in five steps: `select`, `compile`, `run`, `compare` and `report`.
//!
//! This file is the root of the `judge` program, and an ordinary module to the tests.

pub(crate) mod compare;
pub(crate) mod compile;
pub(crate) mod report;
pub(crate) mod run;
pub(crate) mod select;

mod environment;
mod error;
pub(crate) mod options;
pub(crate) mod project;
pub(crate) mod scratch;
mod utf8;

use compile::Compiler;
use error::about;
use options::Options;
use report::Report;
use run::{Trial, Verdict};
use scratch::Scratch;
use select::{Problem, Selection};
use std::io::{self, Write};
use std::process::ExitCode;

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
    if options.help {
        writeln!(io::stdout(), "{}", options::help())?;
        return Ok(true);
    }
    let work_folder = project::enter()?;
    let Selection { problems, faults, notes } =
        select::problems(options.problem.as_deref(), &options.filter, options.place.as_deref())?;
    let compilers = if options.compat {
        Compiler::every_bare()
    } else {
        vec![Compiler::cargo(work_folder.clone())]
    };

    let mut report = Report::new(&problems);
    for mut compiler in compilers {
        report.compiler(&compiler)?;
        for problem in &problems {
            let scratch = Scratch::inside(&work_folder.join("tmp"))?;
            judge_problem(problem, &mut compiler, &scratch, &mut report)?;
        }
    }
    report.finish(&notes, &faults)
}

fn judge_problem(
    problem: &Problem,
    compiler: &mut Compiler,
    scratch: &Scratch,
    report: &mut Report,
) -> io::Result<()> {
    let program = match compiler.build(&problem.name, &problem.source, scratch)? {
        Ok(program) => program,
        Err(errors) => return report.compile_error(problem, &errors),
    };
    let mut failed = false;
    for (index, case) in problem.cases.iter().enumerate() {
        let run_case =
            || run::trial(&program.path, case, problem.rules, scratch).map_err(about(&case.name));
        let mut trial = run_case()?;
        if index == 0 && run::may_be_due_to_a_scan(trial.verdict, problem.rules) {
            trial = Trial { is_second_run: true, ..run_case()? };
        }
        report.trial(&trial)?;
        failed |= trial.verdict != Verdict::Accepted;
    }
    if failed {
        report.warnings(problem, &program.warnings)?;
    }
    Ok(())
}
