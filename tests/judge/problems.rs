//! Finds the solutions in `src/bin` and their cases in `testdata`.

use super::error::about;
use super::mode::Mode;
use std::collections::BTreeSet;
use std::path::Path;
use std::{fs, io};

/// What a Kattis or ICPC package keeps beside its cases.
const SIDE_FILES: [&str; 8] = ["desc", "hint", "yaml", "png", "jpg", "jpeg", "gif", "svg"];

pub struct Problem {
    pub name: String,
    pub mode: Mode,
    pub cases: Vec<Case>,
}

pub struct Case {
    /// The input's path below `testdata`, less `.in`.
    pub name: String,
    pub input: String,
    pub answer: String,
}

/// A name for the filter to match, with its case or with what keeps it from being one.
type Entry = (String, Result<Case, String>);

/// The cases whose name contains `filter`, by problem, and the faults of the files so selected.
pub fn select(filter: &str) -> io::Result<(Vec<Problem>, Vec<String>)> {
    let mut names = list("testdata")?;
    for file in list("src/bin")? {
        let folder = Path::new("src/bin").join(&file).is_dir().then_some(file.as_str());
        names.extend(file.strip_suffix(".rs").or(folder).map(String::from));
    }
    let (mut problems, mut faults) = (Vec::new(), Vec::new());
    for name in names {
        let (source, folder) = (format!("src/bin/{name}.rs"), format!("testdata/{name}"));
        let mut entries = entries(&name);
        if entries.is_empty() {
            entries.push((format!("{name}/"), Err(format!("{source} has no cases in {folder}"))));
        }
        entries.retain(|(name, _)| name.contains(filter));
        if entries.is_empty() {
            continue;
        } else if Path::new("src/bin").join(&name).is_dir() {
            faults.push(format!("src/bin/{name} is a folder; a solution is one file"));
        } else if Path::new(&folder).is_file() {
            faults.push(format!("{folder} is a file; cases go in testdata/PROBLEM/"));
        } else if !Path::new(&source).is_file() {
            faults.push(format!("{folder} has no {source}"));
        } else {
            let found = entries.into_iter().map(|(_, found)| found);
            let cases = found.filter_map(|found| found.map_err(|fault| faults.push(fault)).ok());
            let cases = cases.collect();
            match Mode::of(&String::from_utf8_lossy(&fs::read(&source).map_err(about(&source))?)) {
                Ok(mode) => problems.push(Problem { name, mode, cases }),
                Err(fault) => faults.push(format!("{source}: {fault}")),
            }
        }
    }
    problems.retain(|problem| !problem.cases.is_empty());
    if problems.is_empty() && faults.is_empty() {
        faults.push(format!("no case has {filter:?} in its name"));
    }
    Ok((problems, faults))
}

/// What lies in `testdata/FOLDER` and below it.
fn entries(folder: &str) -> Vec<Entry> {
    let files = match list(&format!("testdata/{folder}")) {
        Ok(files) => files,
        Err(error) => return vec![(format!("{folder}/"), Err(error.to_string()))],
    };
    let mut found = Vec::new();
    for file in &files {
        let path = format!("testdata/{folder}/{file}");
        let (stem, extension) = file.rsplit_once('.').unwrap_or((file, ""));
        let name = format!("{folder}/{stem}");
        let has = |extension| files.contains(&format!("{stem}.{extension}"));
        let case = |extension| {
            let answer = format!("testdata/{name}.{extension}");
            Ok(Case { name: name.clone(), input: path.clone(), answer })
        };
        if Path::new(&path).is_dir() && !leads_back(&path) {
            found.extend(entries(&format!("{folder}/{file}")));
            continue;
        }
        let case = match extension {
            _ if !Path::new(&path).is_file() => Err(format!("{path} is not a file")),
            "in" => match (has("out"), has("ans")) {
                (true, false) => case("out"),
                (false, true) => case("ans"),
                (true, true) => Err(format!("{path} has both {stem}.out and {stem}.ans; keep one")),
                (false, false) => Err(format!("{path} has no {stem}.out or {stem}.ans")),
            },
            "out" | "ans" if has("in") => continue,
            "out" | "ans" => Err(format!("{path} has no {stem}.in")),
            _ if SIDE_FILES.contains(&extension.to_lowercase().as_str()) => continue,
            _ => Err(format!("{path} is not NAME.in, NAME.out or NAME.ans")),
        };
        found.push((name, case));
    }
    found
}

/// Whether a folder is a link to one above it, which a walk would never leave.
fn leads_back(folder: &str) -> bool {
    let mut real = Path::new(folder).ancestors().filter_map(|path| path.canonicalize().ok());
    real.next().is_some_and(|target| real.any(|above| above.starts_with(&target)))
}

/// The names in a folder, if there is one, less hidden files and editors' backups.
fn list(folder: &str) -> io::Result<BTreeSet<String>> {
    let mut names = BTreeSet::new();
    if Path::new(folder).is_dir() {
        for entry in fs::read_dir(folder).map_err(about(folder))? {
            names.insert(entry?.file_name().to_string_lossy().into_owned());
        }
    }
    names.retain(|name| !name.starts_with('.') && !name.ends_with('~'));
    Ok(names)
}
