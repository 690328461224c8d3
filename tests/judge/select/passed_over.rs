//! What is not an input or an answer is passed over, and counted so that it is seen.

use super::paths::{is_hidden, is_subfolder, name_of, split};
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::Path;

/// Keeps the line short when files are named `input.1`, `input.2` and so on.
const KINDS_SHOWN: usize = 8;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Extension(String),
    NoExtension,
    Hidden,
    BrokenLink,
    /// In a folder of this name, which a problem package keeps for something other than cases.
    In(&'static str),
}

/// None for an input, an answer or a folder.
pub fn kind_of(path: &str) -> Option<Kind> {
    let (_, extension) = split(name_of(path));
    match extension.as_str() {
        _ if is_hidden(path) => Some(Kind::Hidden),
        _ if is_subfolder(path) => None,
        "in" | "out" | "ans" => None,
        _ if !Path::new(path).exists() => Some(Kind::BrokenLink),
        "" => Some(Kind::NoExtension),
        _ => Some(Kind::Extension(extension)),
    }
}

/// Such as "139 .desc, 1 .txt", with the commonest first.
pub fn summary(kinds: &[Kind]) -> String {
    let mut counts = BTreeMap::new();
    for kind in kinds {
        *counts.entry(kind).or_insert(0) += 1;
    }
    let mut counts: Vec<(&Kind, usize)> = counts.into_iter().collect();
    counts.sort_by_key(|&(_, count)| Reverse(count));
    let (shown, rest) = counts.split_at(counts.len().min(KINDS_SHOWN));

    let mut parts: Vec<_> = shown.iter().map(|&(kind, count)| describe(kind, count)).collect();
    if !rest.is_empty() {
        parts.push(format!("{} more", rest.iter().map(|(_, count)| count).sum::<usize>()));
    }
    parts.join(", ")
}

fn describe(kind: &Kind, count: usize) -> String {
    match kind {
        Kind::Extension(extension) => format!("{count} .{}", extension.escape_debug()),
        Kind::NoExtension => format!("{count} with no extension"),
        Kind::Hidden => format!("{count} hidden or backup"),
        Kind::BrokenLink => format!("{count} linked to nothing"),
        Kind::In(folder) => format!("{count} in {folder}"),
    }
}
