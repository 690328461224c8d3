//! The conditions that a solution runs under.

use crate::assertions::{assert_says, assert_verdict, part};
use crate::fixtures::FAULTS;

#[test]
fn debug_assertions_are_off() {
    assert_verdict(&FAULTS, "a/assert", "AC");
}

#[test]
fn overflow_panics() {
    assert_says(&part(&FAULTS, "a/overflow"), "attempt to add with overflow");
}

#[test]
fn the_stack_is_large() {
    assert_verdict(&FAULTS, "a/recurse", "AC");
}
