//! What in `src/bin` is a solution. Its listing decides, because the file system may take `A.rs`
//! for `a.rs`, and cargo does not.

use super::paths::{is_hidden, list};
use std::collections::BTreeMap;
use std::io;
use std::path::Path;

/// With one of these in its name, `--bin` is a pattern, and builds whichever programs match.
const WILDCARDS: [char; 4] = ['*', '?', '[', ']'];

/// How a program lies in `src/bin`.
#[derive(Clone, Copy)]
pub enum Form {
    File,
    /// Cargo also takes `NAME/main.rs`, which no judge does. Any other folder holds helpers.
    Folder,
}

pub fn source_file(problem: &str) -> String {
    format!("src/bin/{problem}.rs")
}

/// The programs in `src/bin`, by name.
pub fn listed() -> io::Result<BTreeMap<String, Form>> {
    let mut programs = BTreeMap::new();
    for file in list("src/bin")? {
        let path = format!("src/bin/{file}");
        if is_hidden(&file) {
            continue;
        }
        if Path::new(&path).join("main.rs").exists() {
            programs.insert(file, Form::Folder);
        } else if let Some(name) = file.strip_suffix(".rs").filter(|_| Path::new(&path).is_file()) {
            programs.entry(name.to_string()).or_insert(Form::File);
        }
    }
    Ok(programs)
}

/// Why a problem that the user asked for is not `listed`.
pub fn why_unknown(problem: &str) -> String {
    let source = source_file(problem);
    if Path::new(&source).is_file() && is_hidden(&source) {
        format!("{source}: a hidden file is no solution")
    } else {
        format!("there is no {source}")
    }
}

/// A problem's solution, or what is wrong with it. `in_src_bin` is what lies there under its name.
pub fn file_to_build(problem: &str, in_src_bin: Option<Form>) -> Result<String, String> {
    let source = source_file(problem);
    match in_src_bin {
        None => Err(format!("testdata/{problem} has no {source}")),
        Some(Form::Folder) => Err(format!("src/bin/{problem} is a folder; a solution is one file")),
        Some(Form::File) if problem.contains(WILDCARDS) => {
            let why = "cargo reads a name with * ? [ or ] as a pattern";
            Err(format!("rename {source} and testdata/{problem}: {why}"))
        }
        Some(Form::File) => Ok(source),
    }
}
