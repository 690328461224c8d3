//! Which entries the text in `CASE` selects.

use super::cases::{self, Entry};
use super::paths::is_same;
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
    Inputs(BTreeSet<String>),
}

impl Filter<'_> {
    /// The input of these problems that is `file`. Links may give it several paths, and then
    /// those are meant whose end is most like the one that was typed.
    pub fn input_at(file: &Path, problems: &BTreeSet<String>) -> Filter<'static> {
        let entries = problems.iter().flat_map(|problem| cases::walk(problem));
        let mut inputs: BTreeSet<_> = entries.filter_map(|entry| entry.input).collect();
        inputs.retain(|input| is_same(Path::new(input), file));
        let best = inputs.iter().map(|input| shared_end(input, file)).max();
        inputs.retain(|input| Some(shared_end(input, file)) == best);
        Filter::Inputs(inputs)
    }

    pub fn apply(&self, mut entries: Vec<Entry>) -> Vec<Entry> {
        entries.retain(|entry| self.matches(entry));
        entries
    }

    fn matches(&self, Entry { name, input, .. }: &Entry) -> bool {
        match self {
            Filter::Text { text, problem } => {
                let searched = match problem {
                    Some(problem) if !text.contains('/') => &name[problem.len()..],
                    _ => name,
                };
                searched.contains(text)
                    || input.as_ref().is_some_and(|input| Path::new(input).ends_with(text))
            }
            Filter::Inputs(inputs) => input.as_ref().is_some_and(|input| inputs.contains(input)),
        }
    }
}

/// How many of their last parts are the same.
fn shared_end(input: &str, file: &Path) -> usize {
    let pairs = zip(Path::new(input).iter().rev(), file.iter().rev());
    pairs.take_while(|(one, other)| one == other).count()
}
