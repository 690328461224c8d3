//! What the command line and the environment ask for.

use std::env;
use std::ffi::OsString;

const USAGE: &str = "usage: cargo judge [--compat] [--problem NAME] [TEXT]";

#[derive(Debug, PartialEq)]
pub struct Options {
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
        Options::parse(&arguments, |name| env::var_os(name).map(text_of))
    }

    /// `variable` looks a name up in the environment.
    pub fn parse(
        arguments: &[String],
        variable: impl Fn(&str) -> Option<String>,
    ) -> Result<Options, String> {
        let mut compat = false;
        let mut problems = Vec::new();
        let mut texts = Vec::new();
        let mut arguments = arguments.iter();
        while let Some(argument) = arguments.next() {
            if argument == "--compat" {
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
        let filter = texts.pop().or(variable("CASE")).unwrap_or_default();
        Ok(Options { compat, problem: problems.pop(), filter })
    }
}

fn text_of(raw: OsString) -> String {
    raw.to_string_lossy().into_owned()
}
