//! The two solutions, against independent oracles.

#[expect(dead_code, reason = "the tests use its parts, and not its `main`")]
#[path = "../judge/mod.rs"]
mod judge;
#[expect(dead_code, reason = "only the block is used here, not `main`")]
#[path = "../../src/bin/spiral.rs"]
mod solution;
#[path = "../support/mod.rs"]
mod support;

mod answers;
mod geometry;
mod huge;
mod input;
mod one_variable;
mod oracle;
mod paste;
mod pictures;
mod random;
mod recipes;
mod source;
#[cfg(unix)]
mod streams;
