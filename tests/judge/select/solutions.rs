//! What in `src/bin` is a solution.

use super::paths::{is_hidden, is_subfolder, list};
use std::collections::BTreeSet;
use std::io;
use std::path::Path;

pub fn source_file(problem: &str) -> String {
    format!("src/bin/{problem}.rs")
}

/// The names of the programs in `src/bin`.
pub fn names() -> io::Result<BTreeSet<String>> {
    let mut names = BTreeSet::new();
    for file in list("src/bin")? {
        if is_hidden(&file) {
            continue;
        }
        if has_a_main_rs(&file) {
            names.insert(file);
        } else if !is_subfolder(&format!("src/bin/{file}")) {
            names.extend(file.strip_suffix(".rs").map(String::from));
        }
    }
    Ok(names)
}

/// Why a problem that the user asked for is not among the `names`.
pub fn why_unknown(problem: &str) -> String {
    let source = source_file(problem);
    if Path::new(&source).is_file() && is_hidden(&source) {
        format!("{source}: a hidden file is no solution")
    } else {
        format!("there is no {source}")
    }
}

pub fn exists(problem: &str) -> bool {
    Path::new(&source_file(problem)).exists() || has_a_main_rs(problem)
}

/// Why a problem has no solution to build, if it has none.
pub fn fault(problem: &str) -> Option<String> {
    let source = source_file(problem);
    if has_a_main_rs(problem) {
        Some(format!("src/bin/{problem} is a folder; a solution is one file"))
    } else if !Path::new(&source).is_file() {
        Some(format!("testdata/{problem} has no {source}"))
    } else {
        None
    }
}

/// Cargo also takes `src/bin/NAME/main.rs`, which no judge does. Any other folder holds helpers.
fn has_a_main_rs(folder: &str) -> bool {
    Path::new("src/bin").join(folder).join("main.rs").exists()
}
