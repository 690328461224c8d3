//! Step 2: a solution becomes a program, whatever state the other solutions are in.

pub mod cargo_command;
mod libraries;
mod messages;
mod program;
mod record;
mod reply;
mod sources;
mod with_bare_rustc;
mod with_cargo;

use super::scratch::Scratch;
use libraries::Libraries;
use program::Built;
use std::path::PathBuf;
use std::{env, io};

pub enum Compiler {
    /// With the project's edition and dependencies. A warning is no failure.
    Cargo(Libraries),
    /// The file alone, as a judge compiles it. A warning is a failure.
    Bare { rustc: PathBuf, edition: &'static str },
}

impl Compiler {
    pub fn cargo(work_folder: PathBuf) -> Compiler {
        Compiler::Cargo(Libraries::built_in(work_folder))
    }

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

    /// Builds the file `source`, which cargo knows as `name`. The program lies in `scratch`,
    /// where no other run can replace it.
    pub fn build(&mut self, name: &str, source: &str, scratch: &Scratch) -> io::Result<Built> {
        match self {
            Compiler::Cargo(libraries) => with_cargo::build(name, source, libraries, scratch),
            Compiler::Bare { rustc, edition } => {
                with_bare_rustc::build(source, rustc, edition, scratch)
            }
        }
    }
}
