//! The conditions that a solution runs under.

use crate::reading::{assert_says, assert_verdict, part};
use crate::support::project::Project;
use std::sync::LazyLock;

/// Tries what its input names, and prints nothing.
const PROBE: &str = r#"
use std::hint::black_box;

fn main() {
    match std::io::read_to_string(std::io::stdin()).unwrap().as_str() {
        "assert" => debug_assert!(false),
        "overflow" => _ = black_box(u8::MAX) + 1,
        // macOS allows only 64 MB.
        "recurse" => take_stack(if cfg!(target_os = "macos") { 50 } else { 200 }),
        _ => unreachable!(),
    }
}

fn take_stack(megabytes: u32) {
    let frame = [0u8; 1 << 20];
    if megabytes > 0 {
        take_stack(megabytes - 1);
    }
    black_box(&frame);
}
"#;

static REPORT: LazyLock<String> = LazyLock::new(|| {
    let project = Project::new();
    project.add("a", PROBE, &["assert", "overflow", "recurse"].map(|name| (name, name, "")));
    project.judge(&[], &[])
});

#[test]
fn debug_assertions_are_off() {
    assert_verdict(&REPORT, "a/assert", "AC");
}

#[test]
fn overflow_panics() {
    assert_says(&part(&REPORT, "a/overflow"), "attempt to add with overflow");
}

#[test]
fn the_stack_is_large() {
    assert_verdict(&REPORT, "a/recurse", "AC");
}
