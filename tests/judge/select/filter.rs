//! Which entries the text in `CASE` selects.

use super::cases::{self, Entry};
use super::paths::{is_same, lies_in, starts_with_dots};
use std::collections::BTreeSet;
use std::iter::zip;
use std::path::Path;

pub enum Filter<'a> {
    /// Part of a name, or the end of an input's path.
    Text {
        text: &'a str,
        /// The problem that the user has named.
        problem: Option<&'a str>,
    },
    /// A file or a folder.
    Place {
        typed: &'a Path,
        /// What it stands for, as `paths_to` spells it.
        paths: BTreeSet<String>,
    },
}

impl<'a> Filter<'a> {
    /// `typed` is where `text` leads. Links may give an input or a folder of these problems several
    /// paths, and then those are meant whose end is most like the one that was typed.
    ///
    /// None if the text may be part of a name instead, as `tests/` may: it starts with no dots, and
    /// leads to a folder that is neither in `testdata` nor linked from these problems' folders.
    pub fn place(text: &str, typed: &'a Path, problems: &BTreeSet<String>) -> Option<Self> {
        let holds_the_project = lies_in(Path::new("."), typed);
        if holds_the_project && starts_with_dots(text) {
            return Some(Filter::Place { typed, paths: BTreeSet::from(["testdata".to_string()]) });
        }
        let entries = problems.iter().flat_map(|problem| cases::walk(problem));
        let mut paths: BTreeSet<_> = entries.flat_map(|entry| paths_to(&entry)).collect();
        paths.retain(|path| is_same(Path::new(path), typed));
        let best = paths.iter().map(|path| shared_end(path, typed)).max();
        paths.retain(|path| Some(shared_end(path, typed)) == best);

        let is_elsewhere = paths.is_empty() && !lies_in(typed, Path::new("testdata"));
        let is_a_text = is_elsewhere && typed.is_dir() && !starts_with_dots(text);
        if is_a_text { None } else { Some(Filter::Place { typed, paths }) }
    }

    pub fn apply(&self, mut entries: Vec<Entry>) -> Vec<Entry> {
        entries.retain(|entry| self.matches(entry));
        entries
    }

    fn matches(&self, entry: &Entry) -> bool {
        match self {
            Filter::Text { text, problem } => {
                let searched = &entry.name[unsearched_start(text, *problem).len()..];
                searched.contains(text)
                    || entry.input.as_ref().is_some_and(|input| Path::new(input).ends_with(text))
            }
            Filter::Place { paths, .. } => paths_to(entry).iter().any(|path| paths.contains(path)),
        }
    }

    /// What is true of a case that it selects, as the end of a sentence.
    pub fn condition(&self) -> String {
        match self {
            Filter::Text { text, problem } => match unsearched_start(text, *problem) {
                "" => format!("has {text:?} in its name, or as its input"),
                name => format!("has {text:?} in its name after \"{name}/\", or as its input"),
            },
            Filter::Place { typed, .. } if typed.is_dir() => format!("lies in {}", typed.display()),
            Filter::Place { typed, .. } => format!("has the input {}", typed.display()),
        }
    }
}

/// Every case of a named problem starts with that name, so only a text with a `/` may match there.
fn unsearched_start<'a>(text: &str, problem: Option<&'a str>) -> &'a str {
    problem.filter(|_| !text.contains('/')).unwrap_or_default()
}

/// Each folder above the entry, from `testdata` down, and its input.
fn paths_to(entry: &Entry) -> Vec<String> {
    let path = format!("testdata/{}", entry.name);
    let folders = path.match_indices('/').map(|(end, _)| path[..end].to_string());
    folders.chain(entry.input.clone()).collect()
}

/// How many of their last parts are the same.
fn shared_end(path: &str, typed: &Path) -> usize {
    let pairs = zip(Path::new(path).iter().rev(), typed.iter().rev());
    pairs.take_while(|(one, other)| one == other).count()
}
