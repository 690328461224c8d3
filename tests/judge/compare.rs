//! Byte-exact comparison through insta snapshots.
//!
//! insta forgives CRLF and whitespace at either end, so both sides are first spelled one-to-one
//! in visible characters. Its comparator is called directly because `assert_snapshot!` obeys
//! `INSTA_*` variables that turn a mismatch into a pass. The snapshots are throwaways: the `.out`
//! file stays the only copy of an answer, and insta never sees its path.

use super::scratch::Scratch;
use insta::{Comparator, DefaultComparator, Snapshot};
use std::io;

pub fn same(expected: &[u8], actual: &[u8]) -> io::Result<bool> {
    Ok(DefaultComparator.matches(&snapshot(expected)?, &snapshot(actual)?))
}

fn snapshot(output: &[u8]) -> io::Result<Snapshot> {
    let scratch = Scratch::new()?;
    let file =
        scratch.write("output.snap", format!("---\nsource: judge\n---\n{}", spell(output)))?;
    Snapshot::from_file(&file).map_err(|error| io::Error::other(error.to_string()))
}

/// Spells a space as `·`, a newline as `␊`, and other unprintable or non-ASCII bytes as escapes.
pub fn spell(bytes: &[u8]) -> String {
    let mut text = String::new();
    for &byte in bytes {
        match byte {
            b' ' => text.push('·'),
            b'\n' => text.push('␊'),
            b'"' | b'\'' => text.push(char::from(byte)),
            _ => text.extend(byte.escape_ascii().map(char::from)),
        }
    }
    text
}
