//! The binaries agree with the oracle, on every shipped input among others. So do the shipped
//! `.out` files, which `tests/cases.rs` finds equal to the binaries' output.

use crate::oracle;
use crate::support::reply::{GENERALS, SPIRAL, run};

#[test]
fn the_walk_starts_down_the_left_side() {
    assert_eq!(oracle::spiral(3), "   1   8   7\n   2   9   6\n   3   4   5\n");
}

#[test]
fn spiral_agrees_with_the_walk() {
    for n in (0..=120).chain([320]) {
        run(SPIRAL, format!("{n}\n")).assert_solved(&oracle::spiral(n), &format!("n = {n}"));
    }
}

#[test]
fn generals_agrees_with_the_brute_force() {
    for choice in ["", "1", "2"] {
        run(GENERALS, choice).assert_solved(&oracle::generals(choice), choice);
    }
}
