//! Walks a problem's folder in `testdata`, and pairs each input with its answer.

use super::package;
use super::passed_over::{self, Kind};
use super::paths::{is_subfolder, list, split};
use std::collections::{BTreeSet, HashMap};
use std::path::Path;
use std::{fs, io};

pub struct Case {
    /// The input's path below `testdata`, less `.in`.
    pub name: String,
    pub input: String,
    /// Without one the case fails, but is still run.
    pub answer: Option<String>,
    /// The `.out` beside an `.ans`. A problem package keeps one only for display.
    pub outranked: Option<String>,
}

pub struct Entry {
    /// Its path below `testdata`. In a problem's folder, that is less its extension.
    pub name: String,
    /// The path of the input that has this name, if there is one.
    pub input: Option<String>,
    pub found: Found,
}

impl Entry {
    /// For what is wrong with a whole folder below `testdata`.
    pub fn fault_in(folder: &str, fault: String) -> Entry {
        Entry { name: format!("{folder}/"), input: None, found: Found::Fault(fault) }
    }
}

pub enum Found {
    Case(Case),
    /// What keeps an input or an answer from being a case.
    Fault(String),
    PassedOver(Kind),
}

/// What lies in `testdata/FOLDER` and below it.
pub fn walk(folder: &str) -> Vec<Entry> {
    walk_as(folder, None)
}

fn walk_as(folder: &str, all_passed_over: Option<Kind>) -> Vec<Entry> {
    match Folder::read(folder, all_passed_over) {
        Ok(folder) => folder.entries(),
        Err(error) => vec![Entry::fault_in(folder, error.to_string())],
    }
}

/// The files that lie in `testdata` itself, outside any problem's folder.
pub fn loose_files() -> io::Result<Vec<Entry>> {
    let mut entries = Vec::new();
    for file in list("testdata")? {
        let path = format!("testdata/{file}");
        if is_subfolder(&path) {
            continue;
        }
        let found = match passed_over::kind_of(&path) {
            Some(kind) => Found::PassedOver(kind),
            None => Found::Fault(format!("{path} is a file; cases go in testdata/PROBLEM/")),
        };
        entries.push(Entry { name: file, input: None, found });
    }
    Ok(entries)
}

struct Folder {
    /// Its path below `testdata`.
    name: String,
    contents: BTreeSet<String>,
    /// The path of each file, by its stem and its extension in lower case.
    paths: HashMap<(String, String), String>,
    /// Set in and below a folder that holds no case.
    all_passed_over: Option<Kind>,
}

impl Folder {
    fn read(name: &str, all_passed_over: Option<Kind>) -> io::Result<Folder> {
        let contents = list(&format!("testdata/{name}"))?;
        let mut paths = HashMap::new();
        for file in &contents {
            let path = format!("testdata/{name}/{file}");
            if !is_subfolder(&path) {
                paths.insert(split(file), path); // `1.in` sorts after `1.IN`, and so replaces it
            }
        }
        Ok(Folder { name: name.to_string(), contents, paths, all_passed_over })
    }

    fn entries(&self) -> Vec<Entry> {
        let mut entries = Vec::new();
        for file in &self.contents {
            let path = format!("testdata/{}/{file}", self.name);
            if is_subfolder(&path) && !leads_back(&path) {
                entries.extend(self.entries_below(file));
                continue;
            }
            let (stem, extension) = split(file);
            if let Some(found) = self.classify(&path, &stem, &extension) {
                let name = format!("{}/{stem}", self.name);
                entries.push(Entry { name, input: self.path_of(&stem, "in"), found });
            }
        }
        entries
    }

    fn entries_below(&self, subfolder: &str) -> Vec<Entry> {
        let is_input = |stem: &str| self.path_of(stem, "in").is_some();
        let own = package::holds_no_case(&format!("testdata/{}", self.name), subfolder, is_input);
        walk_as(&format!("{}/{subfolder}", self.name), self.all_passed_over.clone().or(own))
    }

    /// None for a file that another entry of the same name speaks for.
    fn classify(&self, path: &str, stem: &str, extension: &str) -> Option<Found> {
        if let Some(kind) = self.all_passed_over.clone().or(passed_over::kind_of(path)) {
            return Some(Found::PassedOver(kind));
        }
        if !Path::new(path).is_file() {
            return Some(Found::Fault(format!("{path} is not a file")));
        }
        if let Some(twin) = self.path_of(stem, extension).filter(|chosen| chosen != path) {
            return Some(Found::Fault(format!("{path} and {twin} are the same name; keep one")));
        }
        if extension == "in" {
            self.pair(path, stem)
        } else if self.path_of(stem, "in").is_none() {
            Some(Found::Fault(format!("{path} has no {stem}.in")))
        } else {
            None
        }
    }

    fn pair(&self, input: &str, stem: &str) -> Option<Found> {
        let (answer, outranked) = match (self.path_of(stem, "ans"), self.path_of(stem, "out")) {
            (Some(ans), out) => (Some(ans), out),
            (None, out) => (out, None),
        };
        if let (None, Some(kind)) = (&answer, package::needs_no_answer(&self.name)) {
            return Some(Found::PassedOver(kind));
        }
        if answer.as_ref().is_some_and(|answer| !Path::new(answer).is_file()) {
            return None; // the answer's own entry is the fault
        }
        let name = format!("{}/{stem}", self.name);
        Some(Found::Case(Case { name, input: input.to_string(), answer, outranked }))
    }

    fn path_of(&self, stem: &str, extension: &str) -> Option<String> {
        self.paths.get(&(stem.to_string(), extension.to_string())).cloned()
    }
}

/// Whether a folder is a link to one above it, which a walk would never leave.
fn leads_back(folder: &str) -> bool {
    let Ok(target) = fs::canonicalize(folder) else { return false };
    let walked = Path::new(folder).ancestors().skip(1);
    walked.filter_map(|above| above.canonicalize().ok()).any(|above| above.starts_with(&target))
}
