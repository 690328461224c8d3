//! Reads what cargo says of a build, which is a line of JSON for each crate and each message.

use super::messages;
use super::program::{Built, Program};
use super::sources::Crate;
use std::process::Output;

pub struct Reply {
    /// The program's path comes from this very build, so it is never an earlier one's.
    pub built: Built,
    /// Each crate that is now built and was not downloaded, with the id of its package.
    pub local_crates: Vec<(String, Crate)>,
}

impl Reply {
    pub fn read(output: &Output) -> Reply {
        let json = String::from_utf8_lossy(&output.stdout);
        let mut text: String = json.lines().filter_map(message_to_show).collect();
        text += &String::from_utf8_lossy(&output.stderr);
        // Cargo may name a program and still fail, so only its status says that the build is good.
        let built = match json.lines().rev().find_map(|line| string_at("executable", line)) {
            Some(path) if output.status.success() => {
                Ok(Program { path: path.into(), warnings: messages::warnings(&text) })
            }
            _ => Err(messages::errors(&text)),
        };
        Reply { built, local_crates: json.lines().filter_map(local_crate).collect() }
    }
}

fn message_to_show(line: &str) -> Option<String> {
    let lint = string_at("code", line).unwrap_or_default();
    string_at("rendered", line).filter(|message| !messages::is_noise(message, &lint))
}

fn local_crate(line: &str) -> Option<(String, Crate)> {
    string_at("reason", line).filter(|reason| reason == "compiler-artifact")?;
    let package = string_at("package_id", line).filter(|id| id.starts_with("path+"))?;
    let (name, root) = (string_at("name", line)?, string_at("src_path", line)?);
    Some((package, Crate { name, root: root.into() }))
}

/// The first string under that key, at any depth. Cargo escapes only `"`, `\` and controls.
fn string_at(key: &str, json: &str) -> Option<String> {
    let (_, rest) = json.split_once(&format!(r#""{key}":""#))?;
    let mut letters = rest.chars();
    let mut string = String::new();
    loop {
        match letters.next()? {
            '"' => return Some(string),
            '\\' => string.push(unescape(&mut letters)?),
            letter => string.push(letter),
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
