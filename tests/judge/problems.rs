//! Selects what to judge: solutions in `src/bin`, each with its cases from `testdata`.

use super::error::about;
use super::folder::{self, Case, Entry, Found};
use super::mode::Mode;
use std::collections::BTreeSet;
use std::path::Path;
use std::{fs, io};

pub struct Problem {
    pub name: String,
    pub mode: Mode,
    pub cases: Vec<Case>,
}

#[derive(Default)]
pub struct Selection {
    pub problems: Vec<Problem>,
    /// What is wrong with the selected files. Those of other cases do not matter.
    pub faults: Vec<String>,
}

/// The cases whose name contains `filter`: those of one problem, or else of all.
pub fn select(problem: Option<&str>, filter: &str) -> io::Result<Selection> {
    let mut selection = Selection::default();
    let mut names = names()?;
    if let Some(problem) = problem {
        names.retain(|name| name == problem);
        if names.is_empty() {
            selection.faults.push(format!("there is no {}", source_file(problem)));
        }
    }
    for name in names {
        let mut entries = entries_of(&name);
        entries.retain(|entry| entry.name.contains(filter));
        if !entries.is_empty() {
            selection.add(name, entries)?;
        }
    }
    if selection.problems.is_empty() && selection.faults.is_empty() {
        let of_problem = problem.map(|name| format!(" of {name}")).unwrap_or_default();
        selection.faults.push(format!("no case{of_problem} has {filter:?} in its name"));
    }
    Ok(selection)
}

impl Selection {
    fn add(&mut self, name: String, entries: Vec<Entry>) -> io::Result<()> {
        if let Some(fault) = layout_fault(&name) {
            self.faults.push(fault);
            return Ok(());
        }
        let mut cases = Vec::new();
        for entry in entries {
            match entry.found {
                Found::Case(case) => cases.push(case),
                Found::Fault(fault) => self.faults.push(fault),
            }
        }
        match Mode::of(&String::from_utf8_lossy(&read_source(&name)?)) {
            Ok(_) if cases.is_empty() => {}
            Ok(mode) => self.problems.push(Problem { name, mode, cases }),
            Err(fault) => self.faults.push(format!("{}: {fault}", source_file(&name))),
        }
        Ok(())
    }
}

pub fn source_file(problem: &str) -> String {
    format!("src/bin/{problem}.rs")
}

pub fn read_source(problem: &str) -> io::Result<Vec<u8>> {
    let file = source_file(problem);
    fs::read(&file).map_err(about(&file))
}

/// Every problem that `src/bin` or `testdata` names, even if the other does not.
fn names() -> io::Result<BTreeSet<String>> {
    let mut names = folder::list("testdata")?;
    for file in folder::list("src/bin")? {
        if let Some(name) = file.strip_suffix(".rs") {
            names.insert(name.to_string());
        } else if Path::new("src/bin").join(&file).is_dir() {
            names.insert(file);
        }
    }
    Ok(names)
}

/// Never empty: having no case is itself a fault.
fn entries_of(problem: &str) -> Vec<Entry> {
    let mut entries = folder::walk(problem);
    if entries.is_empty() {
        let fault = format!("{} has no cases in testdata/{problem}", source_file(problem));
        entries.push(Entry { name: format!("{problem}/"), found: Found::Fault(fault) });
    }
    entries
}

/// How a problem departs from one file in `src/bin` and one folder in `testdata`, if it does.
fn layout_fault(problem: &str) -> Option<String> {
    let source = source_file(problem);
    if Path::new("src/bin").join(problem).is_dir() {
        Some(format!("src/bin/{problem} is a folder; a solution is one file"))
    } else if Path::new("testdata").join(problem).is_file() {
        Some(format!("testdata/{problem} is a file; cases go in testdata/PROBLEM/"))
    } else if !Path::new(&source).is_file() {
        Some(format!("testdata/{problem} has no {source}"))
    } else {
        None
    }
}
