//! The judge's tests. Most run it on a scratch project, and read its report.
//!
//! A build is the slow part, so tests that can share one read the same `static` report.

#[expect(dead_code, reason = "the tests use its parts, and not its `main`")]
#[path = "../mod.rs"]
mod judge;
#[path = "../../support/mod.rs"]
mod support;

mod building;
mod commands;
mod comparing;
mod compat;
mod crashing;
mod diffs;
mod folders;
mod hints;
mod modes;
mod options;
#[cfg(unix)]
mod processes;
mod reading;
#[cfg(unix)]
mod readme;
mod running;
mod selecting;
#[cfg(unix)]
mod swapping;
mod trying;
mod warnings;

/// Prints its input, so a case's input is the output to be judged.
const ECHO: &str = "
fn main() {
    std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap();
}
";

/// A case that `ECHO` passes.
const ONE_CASE: &[(&str, &str, &str)] = &[("1", "1\n", "1\n")];
