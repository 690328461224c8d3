//! What the command line and the environment ask for.

use super::project;
use std::env;
use std::ffi::OsString;
use std::path::{self, Path};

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

/// A shell completes a name to a path: `./x`, `x.rs`, `src/bin/x.rs` or any other way to the file.
///
/// A relative path is tried from the current folder, and then from `src/bin`. But if it leads to a
/// `.rs` file from the current folder, that file is the one meant, so `src/bin` is not tried.
fn problem_named(argument: String) -> Result<String, String> {
    let stem = argument.strip_suffix(".rs").unwrap_or(&argument);
    let (folder, name) = stem.split_at(stem.rfind(path::is_separator).map_or(0, |at| at + 1));
    let is_source = argument.ends_with(".rs");
    let is_here = is_source && Path::new(&argument).exists();
    let from_src_bin = project::root().join("src/bin").join(folder);
    if is_src_bin(Path::new(folder)) || (!is_here && is_src_bin(&from_src_bin)) {
        Ok(name.to_string())
    } else if is_source {
        Err(format!("{argument}: a solution must lie directly in this project's src/bin"))
    } else {
        Ok(argument) // `select` says why there is no such problem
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
