//! The user's settings for cargo, rustc and make. They reach the judge, but not its tests.

use crate::assertions::assert_verdict;
use crate::fixtures::{ECHO, ONE_CASE};
use crate::support::{project::Project, settings};
use std::env;
use std::ffi::OsString;
use std::process::Command;

/// The value that a scratch project gets for a variable of the user's.
fn handed_on(name: &str, value: &str) -> Option<OsString> {
    let mut command = Command::new("judge");
    command.env(name, value);
    settings::leave_out(&mut command, [(name.into(), value.into())]);
    command.get_envs().find(|&(found, _)| found == name)?.1.map(OsString::from)
}

#[test]
fn a_setting_does_not_reach_a_scratch_project() {
    for name in [
        "CARGO_BUILD_TARGET",
        "CARGO_ENCODED_RUSTFLAGS",
        "CARGO_PROFILE_RELEASE_LTO",
        "CARGO_TARGET_DIR",
        "Cargo_Target_Dir",
        "CASE",
        "MAKEFLAGS",
        "MFLAGS",
        "RUSTC_WRAPPER",
        "RUST_MIN_STACK",
    ] {
        assert_eq!(handed_on(name, "mine"), None, "{name}");
    }
}

#[test]
fn what_finds_the_toolchain_reaches_a_scratch_project() {
    let linker = "CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_LINKER";
    for name in ["PATH", "LIB", "CARGO", "CARGO_HOME", "RUSTUP_TOOLCHAIN", "RUSTC", linker] {
        assert_eq!(handed_on(name, "mine"), Some("mine".into()), "{name}");
    }
}

#[test]
fn a_relative_path_to_a_compiler_still_leads_to_it() {
    let absolute = env::current_dir().unwrap().join("old").join("rustc");
    for name in ["RUSTC", "OLD_RUSTC"] {
        for path in ["old/rustc", "./old/rustc", absolute.to_str().unwrap()] {
            assert_eq!(handed_on(name, path), Some(absolute.clone().into()), "{name}={path}");
        }
        assert_eq!(handed_on(name, ""), Some("".into()));
    }
}

/// Cargo gives these tests `CARGO_PKG_NAME`, which stands here for any setting.
#[test]
fn the_judge_of_a_scratch_project_is_started_without_them() {
    assert!(env::var_os("CARGO_PKG_NAME").is_some());
    let judge = Project::new().command();
    assert!(judge.get_envs().any(|(name, value)| name == "CARGO_PKG_NAME" && value.is_none()));
}

const CONFIGURATION: &str = "
[build]
incremental = true
rustflags = ['-Dwarnings']

[profile.release]
debug-assertions = true
panic = 'abort'
";

#[test]
#[ignore = "slow: make compat"]
fn a_configuration_above_a_scratch_project_is_outranked() {
    let project = Project::new();
    project.write("../.cargo/config.toml", CONFIGURATION);
    let plain_build = "#[cfg(all(panic = \"unwind\", not(debug_assertions)))]";
    project.add("a", &format!("fn warns(unused: u8) {{}}\n{plain_build}{ECHO}"), ONE_CASE);
    project.assert_passes(&[]);
    assert_eq!(project.built("incremental").read_dir().unwrap().count(), 0);
}

#[test]
#[ignore = "slow: make compat"]
fn the_judge_builds_with_the_users_flags() {
    let project = Project::new();
    project.add("a", &format!("#[cfg(LOCAL)]{ECHO}"), ONE_CASE);
    assert_verdict(&project.judge(&[], &[]), "a", "CE");
    assert_verdict(&project.judge(&[], &[("RUSTFLAGS", "--cfg LOCAL")]), "a/1", "AC");
}
