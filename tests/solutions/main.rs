//! The two solutions, against independent oracles.

#[expect(dead_code, reason = "the tests use its parts, and not its `main`")]
#[path = "../judge/mod.rs"]
mod judge;
#[path = "../support/mod.rs"]
mod support;

#[expect(dead_code, reason = "only the block is used here, not `main`")]
mod solution {
    // Not `#[path]`, which `cargo fmt` would follow, and fail on once the file is deleted.
    include!("../../src/bin/spiral.rs");
}

mod answers;
mod geometry;
mod huge;
mod input;
mod one_variable;
mod oracle;
mod paste;
mod pictures;
mod problems;
mod recipes;
mod source;
#[cfg(unix)]
mod streams;
