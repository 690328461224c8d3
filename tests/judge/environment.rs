//! Keeps `CARGO`, `CARGO_MANIFEST_*` and `CARGO_PKG_*` from the programs that the judge starts.

use std::env;
use std::process::Command;

/// `cargo run` has set these for the judge's own package. A solution could come to rely on them, and
/// cargo can take one for the value that it last built with, and so miss an edit of a manifest.
pub fn without_cargos_variables(mut command: Command) -> Command {
    for (name, _) in env::vars_os() {
        if name.to_str().is_some_and(is_set_by_cargo) {
            command.env_remove(name);
        }
    }
    command
}

fn is_set_by_cargo(name: &str) -> bool {
    name == "CARGO" || name.starts_with("CARGO_MANIFEST_") || name.starts_with("CARGO_PKG_")
}
