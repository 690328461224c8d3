//! The solutions as text.

use crate::support::read;

pub fn source(name: &str) -> String {
    read(&format!("src/bin/{name}.rs"))
}

/// What a user copies: from `pub mod NAME {` to its closing brace.
pub fn block(name: &str) -> String {
    let source = source(name);
    let (_, rest) = source.split_once(&format!("\npub mod {name} {{\n")).unwrap();
    let (body, _) = rest.split_once("\n}\n").unwrap();
    format!("pub mod {name} {{\n{body}\n}}\n")
}
