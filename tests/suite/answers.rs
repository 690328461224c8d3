//! The binaries and the shipped `.out` files agree with the oracle.

use crate::oracle;
use crate::support::{Reply, assert_same, binary, read};

#[test]
fn spiral_agrees_with_the_walk() {
    for n in (0..=120).chain([1000]) {
        Reply::to_bytes(&binary("spiral"), format!("{n}\n"))
            .assert_solved(&oracle::spiral(n), &format!("n = {n}"));
    }
}

#[test]
fn generals_agrees_with_the_brute_force() {
    for choice in ["", "1", "2"] {
        Reply::to_bytes(&binary("generals"), choice)
            .assert_solved(&oracle::generals(choice), choice);
    }
}

#[test]
fn the_oracle_fits_the_statements() {
    assert_eq!(oracle::spiral(3), "   1   8   7\n   2   9   6\n   3   4   5\n");
    let both = oracle::generals("");
    let lines: Vec<_> = both.lines().collect();
    assert_eq!(lines.len(), 110);
    assert_eq!([1, 54, 56, 109].map(|at| lines[at]), ["A=9 B=8", "A=1 B=2", "A=1 B=2", "A=9 B=8"]);
}

/// Only these are listed: a user's own case needs no entry here.
#[test]
fn the_shipped_answers_are_the_oracles() {
    let check = |case: &str, answer: &dyn Fn(&str) -> String| {
        let expected = answer(read(&format!("testdata/{case}.in")).trim());
        assert_same(&expected, read(&format!("testdata/{case}.out")).as_bytes(), case);
    };
    let small = ["zero", "one-cell", "two", "odd-centre", "even-centre"];
    for name in small.into_iter().chain(["columns-apart", "columns-touch", "five-digits"]) {
        check(&format!("spiral/{name}"), &|n| oracle::spiral(n.parse().unwrap()));
    }
    for name in ["both-methods", "first-method", "second-method"] {
        check(&format!("generals/{name}"), &oracle::generals);
    }
}
