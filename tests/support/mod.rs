//! What the test targets share. Paths start at the project's root.
#![allow(dead_code, reason = "each target uses a part")]

pub mod project;
pub mod random;
pub mod reply;
pub mod settings;

use crate::judge::{report::diff, scratch::Scratch};
use std::fs;
use std::path::{Path, PathBuf};

pub fn scratch() -> Scratch {
    Scratch::inside(env!("CARGO_TARGET_TMPDIR").as_ref()).unwrap()
}

pub fn read(file: &str) -> String {
    fs::read_to_string(file).unwrap_or_else(|error| panic!("{file}: {error}"))
}

/// At any depth.
pub fn files_in(path: &Path) -> Vec<PathBuf> {
    if path.is_file() {
        return vec![path.to_path_buf()];
    }
    fs::read_dir(path).unwrap().flat_map(|entry| files_in(&entry.unwrap().path())).collect()
}

pub fn bytes_in(path: &Path) -> u64 {
    files_in(path).iter().map(|file| file.metadata().unwrap().len()).sum()
}

/// What a README says under a `##` heading.
pub fn readme_section(readme: &str, heading: &str) -> String {
    let text = read(readme);
    let section = text.split("\n## ").find(|section| section.starts_with(heading));
    section.unwrap_or_else(|| panic!("{readme} has no {heading}")).to_string()
}

/// The fenced blocks in one language under a `##` heading, in order.
pub fn readme_blocks(readme: &str, heading: &str, language: &str) -> Vec<String> {
    let section = readme_section(readme, heading);
    let fence = format!("```{language}\n");
    let after_each_fence = section.split(&fence).skip(1);
    after_each_fence.map(|rest| rest.split_once("```").unwrap().0.to_string()).collect()
}

/// Like `assert_eq!`, but a failure is a screenful however large the outputs are.
#[track_caller]
pub fn assert_same(expected: &str, actual: &[u8], context: &str) {
    let difference = || diff::bytes(expected.as_bytes(), actual).join("\n");
    assert!(expected.as_bytes() == actual, "{context}: {}", difference());
}

/// Compares `text` with the committed `tests/snapshots/NAME.snap`.
pub fn assert_snapshot(name: &str, text: &str) {
    insta::with_settings!(
        { snapshot_path => "../snapshots", prepend_module_to_snapshot => false, omit_expression => true },
        { insta::assert_snapshot!(name, text) }
    );
}
