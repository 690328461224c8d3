//! Builds a solution with rustc alone, as an online judge does.

use super::super::{environment::without_cargos_variables, error::about, scratch::Scratch};
use super::messages;
use super::program::{self, Built, Program, STACK_FLAGS};
use std::path::Path;
use std::process::Command;
use std::{fs, io};

/// Builds a copy, which cannot reach the files beside the original.
pub fn build(source: &str, rustc: &Path, edition: &str, scratch: &Scratch) -> io::Result<Built> {
    let copy = scratch.write(source, fs::read(source).map_err(about(source))?)?;
    let path = program::path_in(scratch);
    let output = without_cargos_variables(Command::new(rustc))
        .args(["-O", "--edition", edition])
        .args(STACK_FLAGS)
        .arg(format!("--remap-path-prefix={}=", scratch.path.display())) // names the original
        .arg(copy)
        .arg("-o")
        .arg(&path)
        .output()
        .map_err(about(rustc.display()))?;
    let stderr = String::from_utf8_lossy(&output.stderr);
    if output.status.success() && messages::warnings(&stderr).is_empty() {
        Ok(Ok(Program { path, warnings: Vec::new() }))
    } else {
        Ok(Err(messages::errors_and_warnings(&stderr)))
    }
}
