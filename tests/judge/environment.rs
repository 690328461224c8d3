//! Keeps what `cargo run` has set for the judge from a bare compiler and from a solution.

use std::env;
use std::process::Command;

/// These variables describe the judge's own package, and an online judge sets none of them.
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
