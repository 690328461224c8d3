//! Builds a solution with cargo. The program is that of its present text, and never of another.

use super::super::{error::about, scratch::Scratch};
use super::program::{self, Built, Program, STACK_FLAGS};
use super::sources::{self, Crate, Hashes};
use super::{cargo_command, libraries::Libraries, reply::Reply};
use std::path::{self, MAIN_SEPARATOR, Path};
use std::{env, fs, io};

/// An attempt is spoilt by an edit, by a file that has come or gone, by a library that is built anew,
/// or by another judge's clean. Each of the judges that start together may clean.
const ATTEMPTS: usize = 20;

const LINT_FLAGS: [&str; 2] = [
    "-Wwarnings",        // no failure, even where the manifest denies them
    "-Aunexpected_cfgs", // only cargo turns this lint on, and most online judges call rustc
];

enum Attempt {
    Sound(Built),
    /// With what to report if it was the last.
    Spoilt(io::Error),
}

pub fn build(
    name: &str,
    source: &str,
    libraries: &mut Libraries,
    scratch: &Scratch,
) -> io::Result<Built> {
    let solution = Crate { name: name.to_string(), root: path::absolute(source)? };
    libraries.before_build()?;
    let mut attempts = 0;
    loop {
        attempts += 1;
        match attempt(&solution, libraries, scratch)? {
            Attempt::Sound(built) => return Ok(built),
            Attempt::Spoilt(error) if attempts == ATTEMPTS => return Err(error),
            Attempt::Spoilt(_) => {}
        }
    }
}

fn attempt(solution: &Crate, libraries: &mut Libraries, scratch: &Scratch) -> io::Result<Attempt> {
    let before = texts_of(solution, libraries);
    let reply = ask_cargo(&solution.name, &before, &libraries.work_folder)?;
    if reply.built.is_ok() {
        libraries.keep_only(&reply.libraries);
    }

    // Until the program is copied, another judge may replace it with that of a later edit.
    // So it is copied first, and only then are the files checked for an edit.
    let copied = copy_into(scratch, reply.built);
    let in_a_library = libraries.after_build(&reply.libraries)?;
    let after = texts_of(solution, libraries);
    if let Some(file) = in_a_library.or(sources::first_change(&before, &after)) {
        return Ok(Attempt::Spoilt(keeps_changing(&file)));
    }
    Ok(copied.map_or_else(Attempt::Spoilt, Attempt::Sound))
}

/// All that its program is made from. The generation counts, because a library that was built for
/// another problem makes cargo link this one again only if the dates of their outputs say so.
fn texts_of(solution: &Crate, libraries: &Libraries) -> Hashes {
    let mut files = solution.files(&libraries.work_folder);
    files.insert(libraries.generation());
    sources::read(files)
}

/// Cargo goes by a file's date, and `mv old.rs a.rs` brings a new text with an old date. A flag
/// that changes with the texts makes it build again. This flag matches no path, and is the one that
/// cargo leaves out of the program's file name, so each build replaces the last.
fn ask_cargo(name: &str, texts: &Hashes, folder: &Path) -> io::Result<Reply> {
    let stamp = sources::hash(texts);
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

fn keeps_changing(file: &Path) -> io::Error {
    let from_the_root = file.strip_prefix(env::current_dir().unwrap_or_default()).unwrap_or(file);
    let name = from_the_root.display().to_string().replace(MAIN_SEPARATOR, "/");
    io::Error::other(format!("{name} keeps changing while it is built"))
}
