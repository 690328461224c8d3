//! Asks cargo to build one target, and reads its reply.

use super::compiler::{Built, Program};
use super::error::about;
use super::json::Json;
use super::warnings::Warning;
use std::process::Command;
use std::{env, io};

/// The program's path comes from this very build, so it is never an earlier one's.
pub fn build(target: &str, rustc_flags: &[&str]) -> io::Result<Built> {
    let output = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
        .args(["rustc", "--quiet", "--profile=judge", "--color=never"])
        .args(["--message-format=json", target, "--"])
        .args(rustc_flags)
        .output()
        .map_err(about("cargo"))?;
    let stdout = String::from_utf8_lossy(&output.stdout);
    let events: Vec<_> = stdout.lines().filter_map(Json::parse).collect();
    let diagnostics = events.iter().map(|event| event.get("message"));
    match events.iter().rev().find_map(|event| event.get("executable").text()) {
        Some(path) if output.status.success() => {
            let warnings = diagnostics.filter_map(Warning::of).collect();
            Ok(Ok(Program { path: path.into(), warnings }))
        }
        _ => {
            let errors: String = diagnostics.filter_map(error_in).collect();
            Ok(Err(errors + &String::from_utf8_lossy(&output.stderr)))
        }
    }
}

/// As rustc prints it. A warning would only push the first error down the screen.
fn error_in(diagnostic: &Json) -> Option<&str> {
    match diagnostic.get("level").text()? {
        "warning" => None,
        _ => diagnostic.get("rendered").text(),
    }
}
