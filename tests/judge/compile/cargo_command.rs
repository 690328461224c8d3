//! Asks cargo to build one target, and reads its reply.

use super::super::error::about;
use super::messages;
use super::program::{Built, Program};
use std::process::Command;
use std::{env, io};

/// The command that builds `target`, which is a flag of cargo's such as `--bin=a`. It ends in `--`,
/// so an argument that the caller adds goes to rustc.
pub fn new(target: &str) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    command.args(["rustc", "--quiet", "--profile=judge", "--color=never"]);
    command.args(["--message-format=json-render-diagnostics", target, "--"]);
    command
}

/// The program's path comes from this very build, so it is never an earlier one's. Cargo may name
/// a program and still fail, so only its exit status says that the build is good.
pub fn run(command: &mut Command) -> io::Result<Built> {
    let output = command.output().map_err(about("cargo"))?;
    let stderr = String::from_utf8_lossy(&output.stderr);
    match executable_in(&String::from_utf8_lossy(&output.stdout)) {
        Some(path) if output.status.success() => {
            Ok(Ok(Program { path: path.into(), warnings: messages::warnings(&stderr) }))
        }
        _ => Ok(Err(messages::errors(&stderr))),
    }
}

/// The one string that is read from cargo's JSON. Cargo escapes only `"`, `\` and controls.
fn executable_in(json: &str) -> Option<String> {
    let (_, rest) = json.rsplit_once(r#""executable":""#)?;
    let mut letters = rest.chars();
    let mut path = String::new();
    loop {
        match letters.next()? {
            '"' => return Some(path),
            '\\' => path.push(unescape(&mut letters)?),
            letter => path.push(letter),
        }
    }
}

/// Reads what follows a backslash.
fn unescape(letters: &mut impl Iterator<Item = char>) -> Option<char> {
    match letters.next()? {
        'b' => Some('\x08'),
        'f' => Some('\x0c'),
        'n' => Some('\n'),
        'r' => Some('\r'),
        't' => Some('\t'),
        'u' => char::from_u32(u32::from_str_radix(&String::from_iter(letters.take(4)), 16).ok()?),
        itself => Some(itself),
    }
}
