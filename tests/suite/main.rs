//! Everything but the cases themselves: the proofs of the solutions, and of the judge.

#[path = "../judge/mod.rs"]
mod judge;
#[expect(dead_code, reason = "only the block is used here, not `main`")]
#[path = "../../src/bin/spiral.rs"]
mod solution;

mod oracle;
mod rustc;
mod support;

mod answers;
mod discovery;
mod geometry;
mod input;
mod one_variable;
mod paste;
mod streams;
mod submit;
mod verdicts;
