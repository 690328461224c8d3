//! Gets from cargo the program of a solution's present text, and never that of an earlier one.

use super::super::{error::about, scratch::Scratch};
use super::program::{self, Built, Program, STACK_FLAGS};
use super::{cargo, messages::LINT_FLAGS};
use std::hash::{DefaultHasher, Hasher};
use std::{fs, io};

/// How often a solution is built before the judge gives up on its text holding still.
const ATTEMPTS: usize = 3;

pub fn build(name: &str, source: &str, scratch: &Scratch) -> io::Result<Built> {
    for _ in 0..ATTEMPTS {
        let hash = hash_of(source)?;
        // Cargo goes by a file's date, and `mv old.rs a.rs` brings a new text with an old date.
        // A flag that changes with the text makes it build again.
        let stamp = format!("-Cmetadata={hash}");
        let flags = [LINT_FLAGS, STACK_FLAGS, &[&stamp]].concat();
        let copied = copy_into(scratch, cargo::build(&format!("--bin={name}"), &flags)?);
        // If the text has changed, another run may have put its program there before our copy.
        if hash_of(source)? == hash {
            return copied;
        }
    }
    Err(io::Error::other(format!("{source} keeps changing while it is built")))
}

fn hash_of(source: &str) -> io::Result<u64> {
    let mut hasher = DefaultHasher::new();
    hasher.write(&fs::read(source).map_err(about(source))?);
    Ok(hasher.finish())
}

fn copy_into(scratch: &Scratch, built: Built) -> io::Result<Built> {
    let Ok(Program { path, warnings }) = built else { return Ok(built) };
    let copy = program::path_in(scratch);
    fs::copy(&path, &copy).map_err(about(path.display()))?;
    Ok(Ok(Program { path: copy, warnings }))
}
