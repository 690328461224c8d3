//! What the command line and the environment ask for.

use super::project;
use std::env;
use std::ffi::OsString;
use std::path::Path;

const USAGE: &str = "usage: cargo judge [--compat] [--problem NAME] [TEXT]";
const DETAILS: &str = "\
Judges each src/bin/NAME.rs on its cases in testdata/NAME.

  --problem NAME  only this problem; its file will do, as in src/bin/NAME.rs
  TEXT            only the cases with TEXT in their name; the default is $CASE
  --compat        build with bare rustc on every edition, and with $OLD_RUSTC if it is set
  -h, --help      print this

A solution may set its own rules, each in a comment on a line of its own:

  // judge: tokens       compare tokens, not bytes; `tokens 1e-6` also allows that error
  // judge: time 2s      in place of 5s; also as 0.5s or 500ms";

pub fn help() -> String {
    format!("{USAGE}\n\n{DETAILS}")
}

#[derive(Debug, Default)]
pub struct Options {
    pub help: bool,
    /// Whether to build with bare compilers, in place of cargo.
    pub compat: bool,
    /// Selects one problem, by its whole name.
    pub problem: Option<String>,
    /// Selects the cases whose name contains it.
    pub filter: String,
}

impl Options {
    pub fn from_environment() -> Result<Options, String> {
        let arguments: Vec<_> = env::args_os().skip(1).map(text_of).collect();
        Options::parse(&arguments, env::var_os("CASE").map(text_of))
    }

    /// `case` is the value of `$CASE`.
    pub fn parse(arguments: &[String], case: Option<String>) -> Result<Options, String> {
        let mut compat = false;
        let mut problems = Vec::new();
        let mut texts = Vec::new();
        let mut arguments = arguments.iter();
        while let Some(argument) = arguments.next() {
            if argument == "--help" || argument == "-h" {
                return Ok(Options { help: true, ..Options::default() });
            } else if argument == "--compat" {
                compat = true;
            } else if argument == "--problem" {
                problems.push(arguments.next().cloned().unwrap_or_default());
            } else if let Some(name) = argument.strip_prefix("--problem=") {
                problems.push(name.to_string());
            } else if argument.starts_with('-') {
                return Err(format!("unknown flag {argument:?}; {USAGE}"));
            } else {
                texts.push(argument.clone());
            }
        }
        if problems.len() > 1 || problems.iter().any(String::is_empty) {
            return Err(format!("expected one name after --problem; {USAGE}"));
        }
        if texts.len() > 1 {
            return Err(format!("expected at most one text to select cases by; {USAGE}"));
        }
        let filter = texts.pop().or(case).unwrap_or_default();
        let problem = problems.pop().map(problem_named).transpose()?;
        Ok(Options { help: false, compat, problem, filter })
    }
}

/// A shell completes a name to a file: `x.rs`, `src/bin/x.rs` or any other path to it.
fn problem_named(argument: String) -> Result<String, String> {
    let Some(path) = argument.strip_suffix(".rs").map(Path::new) else { return Ok(argument) };
    match (path.parent(), path.file_name()) {
        (Some(folder), Some(name)) if is_src_bin(folder) => Ok(text_of(name.into())),
        _ => Err(format!("{argument}: a solution must lie directly in this project's src/bin")),
    }
}

fn is_src_bin(folder: &Path) -> bool {
    let real = |path: &Path| path.canonicalize().ok();
    let leads_there =
        real(folder).is_some() && real(folder) == real(&project::root().join("src/bin"));
    folder == Path::new("") || folder == Path::new("src/bin") || leads_there
}

fn text_of(raw: OsString) -> String {
    raw.to_string_lossy().into_owned()
}
