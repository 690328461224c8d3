//! Builds one solution, whatever state the others are in.

use super::cargo;
use super::error::about;
use super::problems::{read_source, source_file};
use super::scratch::Scratch;
use super::warnings::Warning;
use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

pub struct Program {
    pub path: PathBuf,
    pub warnings: Vec<Warning>,
}

/// The program, or what the compiler said instead.
pub type Built = Result<Program, String>;

pub enum Compiler {
    /// With the project's edition and dependencies. A warning is no failure.
    Cargo,
    /// The file alone, as a judge compiles it. A warning is a failure.
    Bare { rustc: PathBuf, edition: &'static str },
}

/// Windows fixes the size of the stack when linking. Unix does when starting: see `process`.
const STACK: &[&str] = match (cfg!(windows), cfg!(target_env = "msvc")) {
    (true, true) => &["-Clink-arg=/STACK:268435456"],
    (true, false) => &["-Clink-arg=-Wl,--stack,268435456"],
    (false, _) => &[],
};

/// How often a solution is built before the judge gives up on its text holding still.
const ATTEMPTS: usize = 3;

impl Compiler {
    /// `rustc` on four editions, then `$OLD_RUSTC`, if set, on the two that 1.31 knows.
    pub fn every_bare() -> Vec<Compiler> {
        let mut compilers = Vec::new();
        let current = env::var_os("RUSTC").unwrap_or("rustc".into());
        for edition in ["2015", "2018", "2021", "2024"] {
            compilers.push(Compiler::Bare { rustc: PathBuf::from(&current), edition });
        }
        if let Some(old) = env::var_os("OLD_RUSTC").filter(|path| !path.is_empty()) {
            for edition in ["2015", "2018"] {
                compilers.push(Compiler::Bare { rustc: PathBuf::from(&old), edition });
            }
        }
        compilers
    }

    /// The program lies in `scratch`, where no other run can replace it.
    pub fn build(&self, problem: &str, scratch: &Scratch) -> io::Result<Built> {
        match self {
            Compiler::Cargo => build_with_cargo(problem, scratch),
            Compiler::Bare { rustc, edition } => build_alone(problem, rustc, edition, scratch),
        }
    }
}

fn build_with_cargo(problem: &str, scratch: &Scratch) -> io::Result<Built> {
    for _ in 0..ATTEMPTS {
        let source = read_source(problem)?;
        let built = ask_cargo(problem, &source)?;
        let copied = copy_into(scratch, built);
        // If the text has changed, another run may have put its program there before our copy.
        if read_source(problem)? == source {
            return copied;
        }
    }
    Err(io::Error::other(format!("{} keeps changing while it is built", source_file(problem))))
}

fn ask_cargo(problem: &str, source: &[u8]) -> io::Result<Built> {
    // Cargo goes by a file's date, and `mv old.rs a.rs` brings a new text with an old date.
    // A flag that changes with the text makes it build again.
    let mut hasher = DefaultHasher::new();
    hasher.write(source);
    let metadata = format!("-Cmetadata={}", hasher.finish());
    let mut flags = vec!["-Wwarnings", &metadata]; // shown, even where the manifest denies them
    flags.extend(STACK);
    cargo::build(&format!("--bin={problem}"), &flags)
}

fn copy_into(scratch: &Scratch, built: Built) -> io::Result<Built> {
    let Ok(Program { path, warnings }) = built else { return Ok(built) };
    let copy = program_in(scratch);
    fs::copy(&path, &copy).map_err(about(path.display()))?;
    Ok(Ok(Program { path: copy, warnings }))
}

fn program_in(scratch: &Scratch) -> PathBuf {
    scratch.path.join("main").with_extension(env::consts::EXE_EXTENSION)
}

/// Builds a copy, which cannot reach the files beside the original.
fn build_alone(problem: &str, rustc: &Path, edition: &str, scratch: &Scratch) -> io::Result<Built> {
    let copy = scratch.write(&source_file(problem), read_source(problem)?)?;
    let program = program_in(scratch);
    let output = Command::new(rustc)
        .args(["-O", "--edition", edition])
        .args(STACK)
        .arg(format!("--remap-path-prefix={}=", scratch.path.display())) // names the original
        .arg(copy)
        .arg("-o")
        .arg(&program)
        .output()
        .map_err(about(rustc.display()))?;
    if output.status.success() && output.stderr.is_empty() {
        Ok(Ok(Program { path: program, warnings: Vec::new() }))
    } else {
        Ok(Err(String::from_utf8_lossy(&output.stderr).into_owned()))
    }
}
