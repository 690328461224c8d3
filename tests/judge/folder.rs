//! Walks a problem's folder in `testdata`, and pairs each input with its answer.

use super::error::about;
use std::collections::BTreeSet;
use std::path::Path;
use std::{fs, io};

/// What a Kattis or ICPC package keeps beside its cases.
const SIDE_FILES: [&str; 8] = ["desc", "hint", "yaml", "png", "jpg", "jpeg", "gif", "svg"];

pub struct Case {
    /// The input's path below `testdata`, less `.in`.
    pub name: String,
    pub input: String,
    pub answer: String,
}

pub struct Entry {
    /// What the filter is matched against.
    pub name: String,
    pub found: Found,
}

pub enum Found {
    Case(Case),
    /// What keeps a file from being a case.
    Fault(String),
}

/// What lies in `testdata/FOLDER` and below it.
pub fn walk(folder: &str) -> Vec<Entry> {
    let files = match list(&format!("testdata/{folder}")) {
        Ok(files) => files,
        Err(error) => {
            let found = Found::Fault(error.to_string());
            return vec![Entry { name: format!("{folder}/"), found }];
        }
    };
    let mut entries = Vec::new();
    for file in &files {
        let path = format!("testdata/{folder}/{file}");
        if Path::new(&path).is_dir() && !leads_back(&path) {
            entries.extend(walk(&format!("{folder}/{file}")));
        } else {
            entries.extend(entry_for(folder, file, &files));
        }
    }
    entries
}

/// None for a file that belongs to another entry, as an answer does to its input's.
fn entry_for(folder: &str, file: &str, files: &BTreeSet<String>) -> Option<Entry> {
    let (stem, extension) = file.rsplit_once('.').unwrap_or((file, ""));
    let name = format!("{folder}/{stem}");
    let path = format!("testdata/{folder}/{file}");
    let has = |extension| files.contains(&format!("{stem}.{extension}"));
    let found = match extension {
        _ if !Path::new(&path).is_file() => Found::Fault(format!("{path} is not a file")),
        "in" if has("out") && has("ans") => {
            Found::Fault(format!("{path} has both {stem}.out and {stem}.ans; keep one"))
        }
        "in" if has("out") || has("ans") => {
            let answer = format!("testdata/{name}.{}", if has("out") { "out" } else { "ans" });
            Found::Case(Case { name: name.clone(), input: path, answer })
        }
        "in" => Found::Fault(format!("{path} has no {stem}.out or {stem}.ans")),
        "out" | "ans" if has("in") => return None,
        "out" | "ans" => Found::Fault(format!("{path} has no {stem}.in")),
        _ if SIDE_FILES.contains(&extension.to_lowercase().as_str()) => return None,
        _ => Found::Fault(format!("{path} is not NAME.in, NAME.out or NAME.ans")),
    };
    Some(Entry { name, found })
}

/// Whether a folder is a link to one above it, which a walk would never leave.
fn leads_back(folder: &str) -> bool {
    let Ok(target) = fs::canonicalize(folder) else { return false };
    let walked = Path::new(folder).ancestors().skip(1);
    walked.filter_map(|above| above.canonicalize().ok()).any(|above| above.starts_with(&target))
}

/// The names in a folder, if there is one, less hidden files and editors' backups.
pub fn list(folder: &str) -> io::Result<BTreeSet<String>> {
    let mut names = BTreeSet::new();
    if Path::new(folder).is_dir() {
        for entry in fs::read_dir(folder).map_err(about(folder))? {
            names.insert(entry?.file_name().to_string_lossy().into_owned());
        }
    }
    names.retain(|name| !name.starts_with('.') && !name.ends_with('~'));
    Ok(names)
}
