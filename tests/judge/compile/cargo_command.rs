//! The two things that cargo is asked to do: to build one target, and to clean packages.

use super::super::{environment::without_cargos_variables, error::about};
use super::reply::Reply;
use std::ffi::OsStr;
use std::path::Path;
use std::process::Command;
use std::{env, fs, io};

const PROFILE: &str = "judge";

/// The command that builds `target`, which is given by cargo's flags, such as `--bin=a`. It ends in
/// `--`, so an argument that the caller adds goes to rustc.
pub fn build(target: &[&str]) -> Command {
    let mut command = cargo("rustc");
    command.arg("--message-format=json").args(target).arg("--");
    command
}

pub fn run(build: &mut Command) -> io::Result<Reply> {
    Ok(Reply::read(&build.output().map_err(about("cargo"))?))
}

/// Cleans every version of each name in `packages`, a downloaded one too. A name is given because
/// cargo refuses some of its own ids: one that is not ASCII, and one from a `paths` override.
///
/// Cargo is asked because it waits for any build in `work_folder` to end. Deleting the outputs
/// ourselves takes no lock, and gave a false CE in 3 of 32 runs that overlapped.
pub fn clean(packages: &[String], work_folder: &Path) -> io::Result<()> {
    clean_for(None, packages, work_folder)?;
    // A `build.target` has a folder of its own, which cargo cleans only if a flag names it.
    for entry in fs::read_dir(work_folder).map_err(about(work_folder.display()))? {
        let folder = entry?.path();
        if folder.join(PROFILE).is_dir() {
            clean_for(folder.file_name(), packages, work_folder)?;
        }
    }
    Ok(())
}

fn clean_for(platform: Option<&OsStr>, packages: &[String], work_folder: &Path) -> io::Result<()> {
    let output = cargo("clean")
        .envs(working_in(work_folder))
        .args(platform.map(|name| format!("--target={}", name.to_string_lossy())))
        .args(packages.iter().map(|package| format!("--package={package}")))
        .output()
        .map_err(about("cargo"))?;
    if !output.status.success() {
        let stderr = String::from_utf8_lossy(&output.stderr);
        let words: Vec<_> = stderr.split_whitespace().collect();
        return Err(io::Error::other(format!("cargo clean: {}", words.join(" "))));
    }
    Ok(())
}

/// Variables, because they outrank the user's configuration.
pub fn working_in(work_folder: &Path) -> [(&str, &Path); 2] {
    [("CARGO_TARGET_DIR", work_folder), ("CARGO_BUILD_BUILD_DIR", work_folder)]
}

fn cargo(subcommand: &str) -> Command {
    let program = env::var_os("CARGO").unwrap_or("cargo".into());
    let mut command = without_cargos_variables(Command::new(program));
    command.args([subcommand, "--quiet", "--profile", PROFILE, "--color=never"]);
    command
}
