//! Step 1: which problems and cases there are. A problem is a solution in `src/bin`, with its
//! cases from `testdata`.

mod cases;
pub mod comments;
mod filter;
mod label;
mod package;
pub mod passed_over;
mod paths;
mod rules;
mod solutions;
mod words;

pub use cases::Case;
pub use paths::{is_same, name_of, starts_with_dots};
pub use rules::{DEFAULT_TIME_LIMIT, Rules};

use super::error::about;
use cases::{Entry, Found};
use filter::Filter;
use paths::{is_subfolder, list};
use solutions::{Form, source_file};
use std::collections::BTreeSet;
use std::path::Path;
use std::{fs, io};

const NO_SOLUTION: &str =
    "there is no solution; save one as src/bin/NAME.rs, with its cases in testdata/NAME";

pub struct Problem {
    pub name: String,
    /// The path of its solution.
    pub source: String,
    pub rules: Rules,
    pub cases: Vec<Case>,
}

/// Only the selected files count: a fault in another case does not fail this one.
#[derive(Default)]
pub struct Selection {
    pub problems: Vec<Problem>,
    pub faults: Vec<String>,
    /// For each folder that has files to pass over, a line that counts them.
    pub notes: Vec<String>,
}

/// The cases that `text` selects, of one problem or else of all. `place` is where the text leads.
pub fn problems(problem: Option<&str>, text: &str, place: Option<&Path>) -> io::Result<Selection> {
    let solutions = solutions::listed()?;
    let names = match problem {
        Some(name) => BTreeSet::from([name.to_string()]),
        None => case_folders()?.into_iter().chain(solutions.keys().cloned()).collect(),
    };
    let by_place = place.and_then(|place| Filter::place(text, place, &names));
    let filter = by_place.unwrap_or(Filter::Text { text, problem });

    let mut selection = Selection::default();
    match problem {
        Some(name) => match solutions.get(name) {
            Some(&form) => selection.add_problem(name, Some(form), &filter)?,
            None => selection.faults.push(solutions::why_unknown(name)),
        },
        None => {
            selection.add_faults_and_note("testdata", &filter.apply(cases::loose_files()?));
            for name in &names {
                selection.add_problem(name, solutions.get(name).copied(), &filter)?;
            }
            if solutions.is_empty() {
                selection.faults.push(NO_SOLUTION.to_string());
            }
        }
    }
    if selection.problems.is_empty() && selection.faults.is_empty() {
        let folder = problem.map_or("testdata".to_string(), |name| format!("testdata/{name}"));
        selection.faults.push(format!("no case in {folder} {}", filter.condition()));
    }
    Ok(selection)
}

impl Selection {
    fn add_problem(&mut self, name: &str, form: Option<Form>, filter: &Filter) -> io::Result<()> {
        let entries = filter.apply(entries_of(name, form.is_some()));
        let folder = format!("testdata/{name}");
        if entries.iter().all(is_passed_over) {
            self.add_faults_and_note(&folder, &entries); // such files need no solution
            return Ok(());
        }
        let source = match solutions::file_to_build(name, form) {
            Ok(source) => source,
            Err(fault) => {
                self.faults.push(fault);
                return Ok(());
            }
        };
        self.add_faults_and_note(&folder, &entries);
        let cases: Vec<_> = entries.into_iter().filter_map(into_case).collect();
        if cases.is_empty() {
            return Ok(());
        }
        let text = fs::read(&source).map_err(about(&source))?;
        match Rules::of(&String::from_utf8_lossy(&text)) {
            Ok(rules) => {
                self.problems.push(Problem { name: name.to_string(), source, rules, cases })
            }
            Err(fault) => self.faults.push(format!("{source}: {fault}")),
        }
        Ok(())
    }

    fn add_faults_and_note(&mut self, folder: &str, entries: &[Entry]) {
        let mut kinds = Vec::new();
        for entry in entries {
            match &entry.found {
                Found::Case(_) => {}
                Found::Fault(fault) => self.faults.push(fault.clone()),
                Found::PassedOver(kind) => kinds.push(kind.clone()),
            }
        }
        if !kinds.is_empty() {
            self.notes.push(format!("{folder}: passed over {}", passed_over::summary(&kinds)));
        }
    }
}

fn case_folders() -> io::Result<BTreeSet<String>> {
    let mut names = list("testdata")?;
    names.retain(|name| is_subfolder(&format!("testdata/{name}")));
    Ok(names)
}

/// What lies in a problem's folder, and a fault if its solution has no input and no answer there.
fn entries_of(problem: &str, has_a_solution: bool) -> Vec<Entry> {
    let mut entries = cases::walk(problem);
    if has_a_solution && entries.iter().all(is_passed_over) {
        let expected = format!("NAME.in with NAME.out or NAME.ans in testdata/{problem}");
        let fault = format!("{} has no cases; expected {expected}", source_file(problem));
        entries.push(Entry::fault_in(problem, fault));
    }
    entries
}

fn is_passed_over(entry: &Entry) -> bool {
    matches!(entry.found, Found::PassedOver(_))
}

fn into_case(entry: Entry) -> Option<Case> {
    match entry.found {
        Found::Case(case) => Some(case),
        _ => None,
    }
}
