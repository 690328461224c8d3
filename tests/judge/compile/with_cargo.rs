//! Builds a solution with cargo. The program is that of its present text, and never of another.

use super::super::{error::about, scratch::Scratch};
use super::program::{self, Built, Program, STACK_FLAGS};
use super::sources::{self, Crate};
use super::{cargo_command, libraries::Libraries, reply::Reply};
use std::path::{self, Path};
use std::{fs, io};

/// An attempt is spoilt by an edit, by a file that is new to the judge, or by another judge that
/// cleans what it has just built. Each of the judges that start together may do that.
const ATTEMPTS: usize = 20;

const LINT_FLAGS: [&str; 2] = [
    "-Wwarnings",        // no failure, even where the manifest denies them
    "-Aunexpected_cfgs", // only cargo turns this lint on, and most online judges call rustc
];

pub fn build(name: &str, source: &str, folder: &Path, scratch: &Scratch) -> io::Result<Built> {
    let solution = Crate { name: name.to_string(), root: path::absolute(source)? };
    let mut libraries = Libraries::recall(folder);
    let mut attempt = || {
        libraries.clean_changed()?;
        let stamp = sources::hash(&solution.files(folder));
        let Reply { built, local_crates } = ask_cargo(name, stamp, folder)?;
        let copied = copy_into(scratch, built);
        for (package, used) in local_crates {
            if !used.root.ends_with(source) {
                libraries.watch(package, &used);
            }
        }
        // This comes after the copy, because another judge may have built an edit before it.
        if libraries.clean_changed()? || sources::hash(&solution.files(folder)) != stamp {
            return Err(io::Error::other(format!("{source} keeps changing while it is built")));
        }
        copied
    };
    for _ in 1..ATTEMPTS {
        if let Ok(built) = attempt() {
            return Ok(built);
        }
    }
    attempt()
}

/// Cargo goes by a file's date, and `mv old.rs a.rs` brings a new text with an old date. A flag
/// that changes with the text makes it build again. This flag matches no path, and is the one that
/// cargo leaves out of the program's file name, so each build replaces the last.
fn ask_cargo(name: &str, stamp: u64, folder: &Path) -> io::Result<Reply> {
    cargo_command::run(
        cargo_command::build(&[&format!("--bin={name}")])
            .envs(cargo_command::working_in(folder))
            .env("CARGO_BUILD_WARNINGS", "warn") // whatever the user's `build.warnings` is
            .args(LINT_FLAGS)
            .args(STACK_FLAGS)
            .arg(format!("--remap-path-prefix={stamp}={stamp}")),
    )
}

fn copy_into(scratch: &Scratch, built: Built) -> io::Result<Built> {
    let Ok(Program { path, warnings }) = built else { return Ok(built) };
    let copy = program::path_in(scratch);
    fs::copy(&path, &copy).map_err(about(path.display()))?;
    Ok(Ok(Program { path: copy, warnings }))
}
