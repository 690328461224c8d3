//! Compiles one file as a judge does: with bare `rustc`, and here with warnings as failures.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::{env, fmt};

pub struct Rustc {
    program: OsString,
    edition: &'static str,
}

impl Rustc {
    /// The toolchain's own compiler.
    pub fn current(edition: &'static str) -> Rustc {
        Rustc { program: env::var_os("RUSTC").unwrap_or("rustc".into()), edition }
    }

    pub fn every_edition() -> [Rustc; 4] {
        ["2015", "2018", "2021", "2024"].map(Rustc::current)
    }

    /// `$OLD_RUSTC`, on the two editions that rustc 1.31 knows.
    pub fn old() -> [Rustc; 2] {
        let program = env::var_os("OLD_RUSTC").expect("run `make compat OLD_RUSTC=path/to/rustc`");
        ["2015", "2018"].map(|edition| Rustc { program: program.clone(), edition })
    }

    #[track_caller]
    pub fn compile(&self, source: &Path, program: &Path) {
        let mut command = Command::new(&self.program);
        command.args(["-O", "--edition", self.edition]).arg(source).arg("-o").arg(program);
        let output = command.output().unwrap_or_else(|error| panic!("{self}: {error}"));
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success() && said.is_empty(), "{self}:\n{said}");
    }
}

impl fmt::Display for Rustc {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} --edition {}", self.program.to_string_lossy(), self.edition)
    }
}
