//! Reads what cargo says of a build, which is a line of JSON for each crate and each message.

use super::messages;
use super::program::{Built, Program};
use super::sources::{Crate, Files};
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::Output;

/// What is built of each package, by its name.
pub type Packages = BTreeMap<String, Vec<Artifact>>;

pub struct Reply {
    /// The program's path comes from this very build, so it is never an earlier one's.
    pub built: Built,
    /// All else that is now built, and was not downloaded.
    pub libraries: Packages,
}

pub struct Artifact {
    pub of: Crate,
    /// All that it was compiled to. Which of them is linked depends on its crate types.
    pub outputs: Files,
    /// It is a build script or a procedural macro, which runs as part of a build.
    pub may_open_any_file: bool,
    /// If not, cargo has found it up to date.
    pub was_compiled_now: bool,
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
        let mut libraries = Packages::new();
        for (package, artifact) in json.lines().filter_map(local_library) {
            libraries.entry(package).or_default().push(artifact);
        }
        Reply { built, libraries }
    }
}

fn message_to_show(line: &str) -> Option<String> {
    let lint = string_at("code", line).unwrap_or_default();
    string_at("rendered", line).filter(|message| !messages::is_noise(message, &lint))
}

fn local_library(line: &str) -> Option<(String, Artifact)> {
    string_at("reason", line).filter(|reason| reason == "compiler-artifact")?;
    let id = string_at("package_id", line).filter(|id| id.starts_with("path+"))?;
    let kinds = list_at("kind", line).filter(|kinds| kinds != &["bin"])?;
    let artifact = Artifact {
        of: Crate { name: string_at("name", line)?, root: string_at("src_path", line)?.into() },
        outputs: list_at("filenames", line)?.into_iter().map(PathBuf::from).collect(),
        may_open_any_file: kinds == ["custom-build"] || kinds == ["proc-macro"],
        was_compiled_now: line.contains(r#""fresh":false"#),
    };
    Some((package_name(&id)?.to_string(), artifact))
}

/// An id ends in `#NAME@VERSION`, or in `/NAME#VERSION` where the folder has the package's name.
fn package_name(id: &str) -> Option<&str> {
    let (folder, end) = id.rsplit_once('#')?;
    match end.split_once('@') {
        Some((name, _version)) => Some(name),
        None => folder.rsplit('/').next(),
    }
}

/// The first string under that key, at any depth.
fn string_at(key: &str, json: &str) -> Option<String> {
    let (_, rest) = json.split_once(&format!(r#""{key}":""#))?;
    rest_of_string(&mut rest.chars())
}

/// The first list of strings under that key, at any depth.
fn list_at(key: &str, json: &str) -> Option<Vec<String>> {
    let (_, rest) = json.split_once(&format!(r#""{key}":["#))?;
    let mut letters = rest.chars();
    let mut list = Vec::new();
    while letters.find(|&letter| letter != ',')? == '"' {
        list.push(rest_of_string(&mut letters)?);
    }
    Some(list)
}

/// Reads what follows an opening quote. Cargo escapes only `"`, `\` and controls.
fn rest_of_string(letters: &mut impl Iterator<Item = char>) -> Option<String> {
    let mut string = String::new();
    loop {
        match letters.next()? {
            '"' => return Some(string),
            '\\' => string.push(unescape(letters)?),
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
