//! Builds a solution with cargo. The program is that of its present text, and never of another.

use super::super::{error::about, scratch::Scratch};
use super::program::{self, Built, Program, STACK_FLAGS};
use super::{cargo_command, messages::LINT_FLAGS, sources::Sources};
use std::path::Path;
use std::{fs, io};

/// How often a solution is built before the judge gives up on its text holding still.
const ATTEMPTS: usize = 4;

pub fn build(name: &str, source: &str, folder: &Path, scratch: &Scratch) -> io::Result<Built> {
    let mut sources = Sources::recall(source, folder.join(format!("{name}.d")));
    for _ in 0..ATTEMPTS {
        let hash = sources.hash();
        let built = ask_cargo(name, hash, folder)?;
        if let Ok(program) = &built {
            sources.learn_from(&program.path)?;
        }
        let copied = copy_into(scratch, built);
        // The hash changes with a new helper, which the next build must be stamped with. It also
        // changes with an edit, whose program another run may have put there before our copy.
        if sources.hash() == hash {
            return copied;
        }
    }
    Err(io::Error::other(format!("{source} keeps changing while it is built")))
}

/// Cargo goes by a file's date, and `mv old.rs a.rs` brings a new text with an old date. A flag
/// that changes with the text makes it build again. This flag matches no path, and is the one that
/// cargo leaves out of the program's file name, so each build replaces the last.
fn ask_cargo(name: &str, hash: u64, folder: &Path) -> io::Result<Built> {
    cargo_command::run(
        cargo_command::new(&format!("--bin={name}"))
            .env("CARGO_TARGET_DIR", folder)
            .env("CARGO_BUILD_BUILD_DIR", folder)
            .env("CARGO_BUILD_DEP_INFO_BASEDIR", ".") // so that `Sources` finds the files
            .env("CARGO_BUILD_WARNINGS", "warn") // whatever the user's `build.warnings` is
            .args(LINT_FLAGS)
            .args(STACK_FLAGS)
            .arg(format!("--remap-path-prefix={hash}={hash}")),
    )
}

fn copy_into(scratch: &Scratch, built: Built) -> io::Result<Built> {
    let Ok(Program { path, warnings }) = built else { return Ok(built) };
    let copy = program::path_in(scratch);
    fs::copy(&path, &copy).map_err(about(path.display()))?;
    Ok(Ok(Program { path: copy, warnings }))
}
