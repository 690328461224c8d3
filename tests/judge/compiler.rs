//! Builds one solution, whatever state the others are in.

use super::error::about;
use super::scratch::Scratch;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs, io};

/// The program, or what the compiler said instead.
pub type Built = Result<PathBuf, String>;

pub enum Compiler {
    /// With the project's edition and dependencies. Warnings are ignored.
    Cargo,
    /// The file alone, as a judge compiles it. A warning is a failure.
    Bare { rustc: PathBuf, edition: &'static str },
}

/// Windows fixes the size of the stack when linking. Unix does when starting: see `process`.
const STACK: &[&str] = match (cfg!(windows), cfg!(target_env = "msvc")) {
    (true, true) => &["-Clink-arg=/STACK:268435456"],
    (true, false) => &["-Clink-arg=-Wl,--stack,268435456"],
    (false, _) => &[],
};

impl Compiler {
    /// `rustc` on four editions, then `$OLD_RUSTC`, if set, on the two that 1.31 knows.
    pub fn every_bare() -> Vec<Compiler> {
        let current = env::var_os("RUSTC").unwrap_or("rustc".into());
        let old = env::var_os("OLD_RUSTC").filter(|path| !path.is_empty());
        let current = ["2015", "2018", "2021", "2024"].map(|edition| (&current, edition));
        let old = old.iter().flat_map(|old| [(old, "2015"), (old, "2018")]);
        let bare = |(rustc, edition)| Compiler::Bare { rustc: PathBuf::from(rustc), edition };
        current.into_iter().chain(old).map(bare).collect()
    }

    pub fn build(&self, name: &str, scratch: &Scratch) -> io::Result<Built> {
        let file = format!("src/bin/{name}.rs");
        let source = fs::read(&file).map_err(about(&file))?;
        let Compiler::Bare { rustc, edition } = self else {
            // Cargo goes by a file's date, and `mv old.rs a.rs` brings a new text with an old one.
            let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(source);
            let (bin, hash) = (format!("--bin={name}"), format!("-Cmetadata={hash}"));
            return cargo(&[&[&bin, "--", "-Awarnings", &hash], STACK].concat());
        };
        let program = scratch.path.join("main").with_extension(env::consts::EXE_EXTENSION);
        let mut command = Command::new(rustc);
        command.args(["-O", "--edition", edition]).args(STACK).arg("-o").arg(&program);
        command.arg(format!("--remap-path-prefix={}=", scratch.path.display()));
        let output = command.arg(scratch.write(&file, source)?).output();
        let output = output.map_err(about(rustc.display()))?;
        let said = String::from_utf8_lossy(&output.stderr).into_owned();
        Ok(if output.status.success() && said.is_empty() { Ok(program) } else { Err(said) })
    }
}

/// Builds one target. Its path comes from this very build, so it is never an earlier one's.
pub fn cargo(arguments: &[&str]) -> io::Result<Built> {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    command.args(["rustc", "--quiet", "--profile=judge", "--color=never"]);
    command.arg("--message-format=json-render-diagnostics").args(arguments);
    let output = command.output().map_err(about("cargo"))?;
    let json = String::from_utf8_lossy(&output.stdout);
    Ok(match json.rsplit_once(r#""executable":""#).and_then(|(_, rest)| rest.split_once("\",")) {
        Some((path, _)) if output.status.success() => Ok(path.replace(r"\\", r"\").into()),
        _ => Err(String::from_utf8_lossy(&output.stderr).into_owned()),
    })
}
