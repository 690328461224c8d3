//! What a build gives, whichever compiler makes it.

use super::super::scratch::Scratch;
use std::env::consts::EXE_EXTENSION;
use std::path::PathBuf;

pub struct Program {
    pub path: PathBuf,
    /// A line each.
    pub warnings: Vec<String>,
}

/// The program, or what the compiler said instead.
pub type Built = Result<Program, String>;

/// Windows fixes the size of the stack when linking. Unix does when starting: see `run`.
pub const STACK_FLAGS: &[&str] = match (cfg!(windows), cfg!(target_env = "msvc")) {
    (true, true) => &["-Clink-arg=/STACK:268435456"],
    (true, false) => &["-Clink-arg=-Wl,--stack,268435456"],
    (false, _) => &[],
};

pub fn path_in(scratch: &Scratch) -> PathBuf {
    scratch.path.join("main").with_extension(EXE_EXTENSION)
}
