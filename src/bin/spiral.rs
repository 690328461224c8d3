// Problem 7110, "Digital Trend 2".
// Input:  n, from 0 to 10000.
// Output: an n x n grid numbered in a spiral, down the left side first, each cell as C's "%4d".
//
//   1  12  11  10      The grid is a nest of rings. A cell's number is the area outside
//   2 [13  16]  9      its ring plus its place along that ring: 15 = (4*4 - 2*2) + 3.
//   3 [14  15]  8      So no grid is stored: a cell takes O(1) time, and the whole
//   4   5   6   7      output takes O(n^2) time and O(n) memory.

pub mod spiral {
    use std::io::{self, Write};

    #[derive(Clone, Copy, Debug, PartialEq)]
    pub enum Corner {
        TopLeft,
        TopRight,
        BottomLeft,
        BottomRight,
    }

    #[derive(Clone, Copy, Debug)]
    pub struct Spiral {
        pub rows: usize,
        pub cols: usize,
        pub corner: Corner,  // where the spiral's outer end lies
        pub clockwise: bool, // the turn, walking inward from that corner
        pub outward: bool,   // false: 1 is in the corner. true: rows * cols is
    }

    impl Spiral {
        /// The number in a cell, counting `row` and `col` from 0. O(1), for sides up to 10^9.
        pub fn at(&self, row: usize, col: usize) -> u64 {
            assert!(row < self.rows && col < self.cols, "({}, {}) is outside the grid", row, col);
            // Mirror and transpose until the walk starts at the top left and goes down.
            let bottom = self.corner == Corner::BottomLeft || self.corner == Corner::BottomRight;
            let right = self.corner == Corner::TopRight || self.corner == Corner::BottomRight;
            let y = (if bottom { self.rows - 1 - row } else { row } as u64, self.rows as u64);
            let x = (if right { self.cols - 1 - col } else { col } as u64, self.cols as u64);
            let transposed = self.clockwise ^ bottom ^ right; // each mirror reverses the turn
            let ((row, rows), (col, cols)) = if transposed { (x, y) } else { (y, x) };

            let ring = row.min(col).min(rows - 1 - row).min(cols - 1 - col);
            let (height, width) = (rows - 2 * ring, cols - 2 * ring);
            let distance = (row - ring) + (col - ring); // from the ring's first cell
            let returning = col != ring && row != rows - 1 - ring; // on its right or top side
            let along = if returning { 2 * (height + width - 2) - distance } else { distance };
            let before = rows * cols - height * width + along;
            1 + if self.outward { rows * cols - 1 - before } else { before }
        }

        /// Writes each row as a line: numbers right-aligned in `width`, `separator` between them.
        /// O(cols) memory, and one write a row, so buffer `out`.
        #[inline] // so that the width and the separator become constants
        pub fn write<W: Write>(
            &self,
            out: &mut W,
            width: usize,
            separator: &str,
        ) -> io::Result<()> {
            if self.rows == 0 || self.cols == 0 {
                return Ok(());
            }
            let entries = if self.rows as u64 * self.cols as u64 > 9999 { 10000 } else { 0 };
            let (digits, lengths): (Vec<_>, Vec<_>) = (0..entries).map(four_digits).unzip();
            let room = self.cols * (width.max(20) + separator.len()); // a u64 has 20 digits
            let mut line = vec![0; room + 1];
            line[room] = b'\n';
            for row in 0..self.rows {
                let mut start = room; // the line fills from its end
                self.right_to_left(row, |mut number| {
                    let field_start = start - width;
                    if 9_999 < number && number <= 99_999_999 {
                        // Two look-ups. Whatever comes next overwrites the leading zeros.
                        let (high, low) = (number as usize / 10000, number as usize % 10000);
                        let cell = &mut line[start - 8..start];
                        cell[..4].copy_from_slice(&digits[high]);
                        cell[4..].copy_from_slice(&digits[low]);
                        start -= 4 + lengths[high] as usize;
                    } else {
                        while number > 0 {
                            start -= 1;
                            line[start] = b'0' + (number % 10) as u8;
                            number /= 10;
                        }
                    }
                    while start > field_start {
                        start -= 1;
                        line[start] = b' ';
                    }
                    for byte in separator.bytes().rev() {
                        start -= 1;
                        line[start] = byte;
                    }
                });
                out.write_all(&line[start + separator.len()..])?;
            }
            Ok(())
        }

        /// Visits a row's numbers. Cut at the corners of its innermost ring, a row falls into
        /// five pieces, each at most quadratic in the column: three cells give all the others.
        #[inline]
        fn right_to_left<F: FnMut(u64)>(&self, row: usize, mut visit: F) {
            let ring = row.min(self.rows - 1 - row).min((self.cols - 1) / 2);
            let mut end = self.cols;
            for &start in &[self.cols - ring, self.cols - ring - 1, ring + 1, ring, 0] {
                let cell = move |back| self.at(row, end.saturating_sub(back)) as i64;
                let (mut number, mut step) = (cell(1), cell(2) - cell(1));
                let bend = cell(3) - cell(2) - step;
                for _ in start..end {
                    visit(number as u64);
                    number += step;
                    step += bend;
                }
                end = end.min(start);
            }
        }
    }

    /// The zero-padded digits of a number below 10000, and how many of them count.
    fn four_digits(number: u16) -> ([u8; 4], u8) {
        let digit = |place: u16| b'0' + (number / place % 10) as u8;
        let length = 1 + (number > 9) as u8 + (number > 99) as u8 + (number > 999) as u8;
        ([digit(1000), digit(100), digit(10), digit(1)], length)
    }
}

use self::spiral::{Corner, Spiral};
use std::io::{self, BufRead, BufWriter, Read, Write};

fn main() {
    let result = read_side().and_then(|n| {
        let mut out = BufWriter::with_capacity(1 << 18, io::stdout());
        // For another judge, edit the five fields, the width and the separator.
        Spiral { rows: n, cols: n, corner: Corner::TopLeft, clockwise: false, outward: false }
            .write(&mut out, 4, "")?;
        out.flush()
    });
    if let Some(error) = result.err().filter(|error| error.kind() != io::ErrorKind::BrokenPipe) {
        let _ = writeln!(io::stderr(), "spiral: {}", error);
        std::process::exit(1);
    }
}

/// Reads n from the first line that is not blank, and reads no further.
fn read_side() -> io::Result<usize> {
    let stdin = io::stdin();
    let mut input = stdin.lock().take(4096 + 1);
    loop {
        let mut bytes = Vec::new();
        input.read_until(b'\n', &mut bytes)?;
        let text = String::from_utf8_lossy(&bytes);
        let line = text.trim_matches(|c: char| c.is_whitespace() || "\u{feff}\x1a\0".contains(c));
        let expected = match line.parse() {
            _ if input.limit() == 0 => "a complete non-blank line in the first 4096 bytes",
            _ if line.contains('\u{fffd}') || line.contains('\0') => "text saved as UTF-8",
            _ if line.is_empty() && text.ends_with('\n') => continue,
            Ok(n) if n <= 10000 => return Ok(n),
            _ => "an integer from 0 to 10000",
        };
        let cut = if line.chars().count() > 20 { "..." } else { "" };
        let message = format!("expected {}, got {:?}{}", expected, format!("{:.20}", line), cut);
        return Err(io::Error::new(io::ErrorKind::InvalidData, message));
    }
}
