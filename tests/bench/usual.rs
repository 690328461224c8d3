//! The usual Rust answer: walk a stored grid, then `write!` each cell to a `BufWriter`.

use std::io::{self, BufWriter, Write};

fn main() -> io::Result<()> {
    let n: usize = io::read_to_string(io::stdin())?.trim().parse().map_err(io::Error::other)?;
    let mut grid = vec![vec![0u32; n]; n];
    let (mut row, mut col, mut down, mut right) = (0usize, 0usize, 1, 0);
    for number in 1..=(n * n) as u32 {
        grid[row][col] = number;
        let (next_row, next_col) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
        if next_row >= n || next_col >= n || grid[next_row][next_col] != 0 {
            (down, right) = (-right, down);
        }
        (row, col) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
    }
    let mut out = BufWriter::new(io::stdout().lock());
    for numbers in &grid {
        for number in numbers {
            write!(out, "{number:4}")?;
        }
        writeln!(out)?;
    }
    out.flush()
}
