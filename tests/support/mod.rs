//! What the test targets share. Paths start at the project's root.
#![allow(dead_code, reason = "each target uses a part")]

pub mod project;
pub mod reply;

use crate::judge::diff;

pub fn read(file: &str) -> String {
    std::fs::read_to_string(file).unwrap_or_else(|error| panic!("{file}: {error}"))
}

/// The README's fenced blocks in one language, in order.
pub fn readme_blocks(language: &str) -> Vec<String> {
    let readme = read("README.md");
    let fence = format!("```{language}\n");
    let after_each_fence = readme.split(&fence).skip(1);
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
