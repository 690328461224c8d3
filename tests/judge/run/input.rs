//! What a solution gets on stdin: the input as it was saved, less a byte-order mark.

use super::super::{compare::saving::BYTE_ORDER_MARK, error::about, scratch::Scratch};
use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;

/// The file itself, or a copy without the mark. Seeking past the mark would not hide it from a
/// solution that maps its input into memory or opens `/dev/stdin`.
pub fn without_mark(input: &str, scratch: &Scratch) -> io::Result<PathBuf> {
    let mut file = File::open(input).map_err(about(input))?;
    let mut start = Vec::new();
    file.by_ref().take(BYTE_ORDER_MARK.len() as u64).read_to_end(&mut start)?;
    if start != BYTE_ORDER_MARK {
        return Ok(input.into());
    }
    let copy = scratch.path.join("stdin");
    io::copy(&mut file, &mut File::create(&copy)?)?;
    Ok(copy)
}
