//! Asks cargo to build one target, and reads its reply.

use super::compiler::Built;
use super::error::about;
use std::path::PathBuf;
use std::process::Command;
use std::{env, io};

/// The program's path comes from this very build, so it is never an earlier one's.
pub fn build(target: &str, rustc_flags: &[&str]) -> io::Result<Built> {
    let output = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
        .args(["rustc", "--quiet", "--profile=judge", "--color=never"])
        .args(["--message-format=json-render-diagnostics", target, "--"])
        .args(rustc_flags)
        .output()
        .map_err(about("cargo"))?;
    match executable(&String::from_utf8_lossy(&output.stdout)) {
        Some(program) if output.status.success() => Ok(Ok(program)),
        _ => Ok(Err(String::from_utf8_lossy(&output.stderr).into_owned())),
    }
}

/// The last program that cargo's JSON names.
fn executable(json: &str) -> Option<PathBuf> {
    let (_, rest) = json.rsplit_once(r#""executable":""#)?;
    let (path, _) = rest.split_once("\",")?;
    Some(path.replace(r"\\", r"\").into())
}
