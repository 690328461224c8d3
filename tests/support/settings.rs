//! Keeps the user's own settings for cargo, rustc and make out of the tests' scratch projects.

use std::ffi::OsString;
use std::path::{self, Path};
use std::process::Command;

/// How the name of a setting starts.
const SETTINGS: [&str; 4] = ["CARGO_", "RUST", "MAKE", "MFLAGS"];

/// Cargo also reads the `.cargo/config.toml` of each folder above a project, and the one in its
/// home. That cannot be turned off, but a variable outranks them, even an empty one.
///
/// A `rustc-wrapper` there stays in force. It changes no program, and an empty `RUSTC_WRAPPER`
/// would make cargo ask rustc for its version and its targets again at every build.
const OVERRIDES: [(&str, &str); 4] = [
    ("RUSTFLAGS", ""),
    ("CARGO_INCREMENTAL", "0"),
    ("CARGO_PROFILE_RELEASE_DEBUG_ASSERTIONS", "false"),
    ("CARGO_PROFILE_RELEASE_PANIC", "unwind"),
];

/// `inherited` is the environment that `command` would get.
pub fn leave_out(command: &mut Command, inherited: impl IntoIterator<Item = (OsString, OsString)>) {
    for (name, value) in inherited {
        // Windows ignores the letter case of a name.
        match name.to_string_lossy().to_uppercase().as_str() {
            "RUSTC" | "OLD_RUSTC" => command.env(name, from_any_folder(value)),
            upper if is_setting(upper) && !finds_the_toolchain(upper) => command.env_remove(name),
            _ => continue,
        };
    }
    command.envs(OVERRIDES);
}

fn is_setting(name: &str) -> bool {
    name == "CASE" || SETTINGS.iter().any(|start| name.starts_with(start))
}

fn finds_the_toolchain(name: &str) -> bool {
    name == "CARGO_HOME" || name.starts_with("RUSTUP_") || name.ends_with("_LINKER")
}

/// A path starts at this project's root. A bare name is looked up in `PATH`, and stays as it is.
fn from_any_folder(program: OsString) -> OsString {
    let is_a_path = Path::new(&program).components().count() > 1;
    if is_a_path { path::absolute(program).unwrap().into() } else { program }
}
