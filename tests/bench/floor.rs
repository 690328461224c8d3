//! The floor: reads a count and only writes that many bytes, 64 KiB at a time.

use std::io::{self, Write};

fn main() -> io::Result<()> {
    let count = io::read_to_string(io::stdin())?;
    let mut left: usize = count.trim().parse().map_err(io::Error::other)?;
    // Newlines, so that the line buffer of stdout passes each chunk straight on.
    let chunk = vec![b'\n'; left.min(1 << 16)];
    while left > 0 {
        let length = left.min(chunk.len());
        io::stdout().write_all(&chunk[..length])?;
        left -= length;
    }
    Ok(())
}
