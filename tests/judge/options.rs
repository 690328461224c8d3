//! What the command line and the environment ask for.

use super::project;
use super::select::{is_same, starts_with_dots};
use std::env;
use std::ffi::OsString;
use std::path::{self, Path, PathBuf};

const USAGE: &str = "usage: cargo judge [--compat] [--problem NAME] [TEXT]";
const DETAILS: &str = "\
Judges each src/bin/NAME.rs on its cases in testdata/NAME.

  --problem NAME  only this problem; its file will do, as in src/bin/NAME.rs
  TEXT            only the cases with TEXT in their name, or with it as their input,
                  such as 1.in; the default is $CASE
                  - a path selects the input it leads to, or all below a folder in testdata
                  - . and .. select all below that folder, wherever it lies
                  - with --problem, a TEXT with no / is looked for after NAME/
  --compat        build with bare rustc on every edition, and with $OLD_RUSTC if it is set
  -h, --help      print this

A solution may set its own rules, each in a comment:

  // judge: tokens       compare tokens, not bytes; `tokens 1e-6` also allows that error
  // judge: time 2s      in place of 5s; also as 0.5 seconds or 500ms";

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
    /// Selects the cases whose name contains it, or whose input's path ends with it. If it has no
    /// `/`, the name of `problem` is not searched.
    pub filter: String,
    /// The absolute path that `filter` leads to, which may select in the text's stead.
    pub place: Option<PathBuf>,
}

impl Options {
    pub fn from_environment() -> Result<Options, String> {
        let arguments: Vec<_> = env::args_os().skip(1).map(text_of).collect();
        Options::parse(&arguments, env::var_os("CASE").map(text_of))
    }

    /// `case` is the value of `$CASE`. Paths start at the current folder, which must be the user's,
    /// so this comes before `project::enter()` changes it.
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
        Ok(Options { help: false, compat, problem, place: place_at(&filter), filter })
    }
}

/// A plain `1.in` is a text, whatever lies in the current folder.
fn place_at(text: &str) -> Option<PathBuf> {
    let may_be_a_path = text.contains(path::is_separator) || starts_with_dots(text);
    path::absolute(text).ok().filter(|place| may_be_a_path && place.exists())
}

/// A plain name is the problem of that name, whatever lies in the current folder. Anything else is
/// a path to its solution, with or without `.rs`.
fn problem_named(argument: String) -> Result<String, String> {
    let stem = argument.strip_suffix(".rs").unwrap_or(&argument);
    let (folder, name) = stem.split_at(stem.rfind(path::is_separator).map_or(0, |at| at + 1));
    let refusal =
        format!("expected a solution's name or a file directly in src/bin, got {argument:?}");

    let names_a_folder = matches!(name, "" | "." | "..");
    if names_a_folder {
        return Err(refusal);
    }
    let is_plain = name == argument;
    if is_plain {
        return Ok(argument);
    }
    if lies_in_src_bin(Path::new(folder), &format!("{name}.rs")) {
        return Ok(name.to_string());
    }
    match path::absolute(format!("{stem}.rs")) {
        Ok(file) if file.is_file() => Err(format!("{refusal}, which is {}", file.display())),
        _ => Err(refusal),
    }
}

/// If the file exists from the current folder, that file is meant. If not, `folder` may start at
/// the current folder, the project's root or `src/bin`, and it is for `select` to report a file
/// that `src/bin` lacks.
fn lies_in_src_bin(folder: &Path, file: &str) -> bool {
    let src_bin = project::root().join("src/bin");
    let from_here = folder.join(file);
    if from_here.is_file() {
        return is_same(&from_here, &src_bin.join(file));
    }
    let starts = [PathBuf::from("."), project::root(), src_bin.clone()];
    starts.iter().any(|start| is_same(&start.join(folder), &src_bin))
}

fn text_of(raw: OsString) -> String {
    raw.to_string_lossy().into_owned()
}
