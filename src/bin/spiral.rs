// Problem 7110, "Digital Trend 2".
// Input:  n, from 0 to 10000.
// Output: an n x n grid numbered in a spiral, down the left side first, each cell as C's "%4d".
//
//   1  12  11  10      The grid is a nest of rings. A cell's number is the area outside
//   2 [13  16]  9      its ring plus its place along that ring: 15 = (4*4 - 2*2) + 3.
//   3 [14  15]  8      So no grid is stored: a cell takes O(1) time, and the whole
//   4   5   6   7      output takes O(n^2) time and O(n) memory.

pub mod spiral {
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
        pub outward: bool,   // whether 1 is at the inner end instead of in that corner
    }

    impl Spiral {
        /// The number in a cell, counting `row` and `col` from 0. O(1), for sides up to 10^9.
        /// Panics if the cell is outside the grid.
        pub fn at(&self, row: usize, col: usize) -> u64 {
            assert!(row < self.rows && col < self.cols, "({}, {}) is outside the grid", row, col);
            let (rows, cols) = self.transpose((self.rows as u64, self.cols as u64));
            let (row, col) = self.transpose(self.mirror((row as u64, col as u64)));
            let ring = row.min(col).min(rows - 1 - row).min(cols - 1 - col);
            let (down, right) = (rows - 2 * ring - 1, cols - 2 * ring - 1); // its sides, in steps
            let distance = (row - ring) + (col - ring); // from the ring's first cell
            let returning = col != ring && row != ring + down; // on its right or top side
            let along = if returning { 2 * (down + right) - distance } else { distance };
            let steps = area_outside(rows, cols, ring) + along;
            if self.outward { rows * cols - steps } else { steps + 1 }
        }

        /// The (row, col) of a number: the inverse of `at`. O(log side), for sides up to 10^9.
        /// Panics unless the number is from 1 to rows * cols.
        pub fn position(&self, number: u64) -> (usize, usize) {
            let (rows, cols) = self.transpose((self.rows as u64, self.cols as u64));
            assert!(1 <= number && number <= rows * cols, "{} is not in the grid", number);
            let steps = if self.outward { rows * cols - number } else { number - 1 };
            let ring = ring_after(rows, cols, steps);
            let (down, right) = (rows - 2 * ring - 1, cols - 2 * ring - 1); // its sides, in steps
            let along = steps - area_outside(rows, cols, ring);
            let (row, col) = if along <= down {
                (along, 0) // down the left side
            } else if along <= down + right {
                (down, along - down) // along the bottom
            } else if along <= 2 * down + right {
                (2 * down + right - along, right) // up the right side
            } else {
                (0, 2 * (down + right) - along) // back along the top
            };
            let (row, col) = self.mirror(self.transpose((ring + row, ring + col)));
            (row as usize, col as usize)
        }

        /// Moves the spiral's corner to the top left. Its own inverse.
        fn mirror(&self, (row, col): (u64, u64)) -> (u64, u64) {
            let bottom = self.corner == Corner::BottomLeft || self.corner == Corner::BottomRight;
            let right = self.corner == Corner::TopRight || self.corner == Corner::BottomRight;
            let row = if bottom { self.rows as u64 - 1 - row } else { row };
            let col = if right { self.cols as u64 - 1 - col } else { col };
            (row, col)
        }

        /// Makes the mirrored walk start downward. Its own inverse.
        fn transpose(&self, (row, col): (u64, u64)) -> (u64, u64) {
            // Mirroring once reverses the turn, and mirroring twice restores it.
            let reversed = self.corner == Corner::TopRight || self.corner == Corner::BottomLeft;
            if self.clockwise != reversed { (col, row) } else { (row, col) }
        }
    }

    /// How many cells lie outside a ring. Ring 0 is the border of the grid.
    fn area_outside(rows: u64, cols: u64, ring: u64) -> u64 {
        rows * cols - (rows - 2 * ring) * (cols - 2 * ring)
    }

    /// The ring that the walk is on after so many steps from its corner, by binary search.
    fn ring_after(rows: u64, cols: u64, steps: u64) -> u64 {
        let innermost = (rows.min(cols) - 1) / 2;
        let (mut reached, mut not_reached) = (0, innermost + 1);
        while reached + 1 < not_reached {
            let middle = (reached + not_reached) / 2;
            if area_outside(rows, cols, middle) <= steps {
                reached = middle;
            } else {
                not_reached = middle;
            }
        }
        reached
    }

    // Printing. The rest of the block, but for its last brace, may be left out.
    use std::io::{Result, Write};

    impl Spiral {
        /// Writes each row as a line: numbers right-aligned in `width`, `separator` between them.
        /// O(cols) memory, and one write a row, so buffer `out`.
        #[inline] // so that the width and the separator become constants
        pub fn write<W: Write>(&self, out: &mut W, width: usize, separator: &str) -> Result<()> {
            let area = self.rows as u64 * self.cols as u64;
            if area == 0 {
                return Ok(());
            }
            // No longer than the grid needs, so that a small one starts at once.
            let table: Vec<_> = (0..area.min(9999) as u16 + 1).map(four_digits).collect();
            let room = self.cols * (width.max(20) + separator.len()); // a u64 has 20 digits
            let mut line = vec![b'\n'; room + 1];
            for row in 0..self.rows {
                let mut start = room; // the line fills from its end
                self.right_to_left(row, |number| {
                    let field_start = start - width;
                    start = put_digits(&mut line, start, number, &table);
                    while start > field_start {
                        start -= 1;
                        line[start] = b' ';
                    }
                    for byte in separator.bytes().rev() {
                        start -= 1;
                        line[start] = byte;
                    }
                });
                out.write_all(&line[start + separator.len()..])?; // none before the first number
            }
            Ok(())
        }

        /// Visits a row's numbers, in five pieces cut at the corners of its innermost ring.
        /// This is row 3 of an 11 x 11 grid, whose innermost ring is 3:
        ///
        /// ```text
        ///   4  43  74 |  97 | 112 111 110 | 109 |  90  63  28
        ///    outside   corner   along it   corner   outside
        /// ```
        ///
        /// Along that ring the numbers differ by one. Outside it each column is one ring further
        /// out, and a ring's area is quadratic in its side. Either way a piece has one second
        /// difference, so three cells give all of it, far faster than `at` would.
        #[inline]
        fn right_to_left<F: FnMut(u64)>(&self, row: usize, mut visit: F) {
            let ring = row.min(self.rows - 1 - row).min((self.cols - 1) / 2);
            let mut end = self.cols;
            for &start in &[self.cols - ring, self.cols - ring - 1, ring + 1, ring, 0] {
                // A short piece samples past its edge, which spoils only what it never uses.
                let cell = move |back| self.at(row, end.saturating_sub(back)) as i64;
                let mut number = cell(1);
                let mut difference = cell(2) - cell(1);
                let second_difference = (cell(3) - cell(2)) - difference;
                for _ in start..end {
                    visit(number as u64);
                    number += difference;
                    difference += second_difference;
                }
                end = end.min(start); // in a ring one column wide the cuts cross: do not go back
            }
        }
    }

    /// Puts a number just before `end`, four digits at a time, and returns where it starts.
    /// Up to three zeros spill before that, for whatever comes next to overwrite.
    #[inline]
    fn put_digits(line: &mut [u8], mut end: usize, mut number: u64, table: &[Digits]) -> usize {
        while number > 9999 {
            let (digits, _) = table[(number % 10000) as usize];
            line[end - 4..end].copy_from_slice(&digits);
            end -= 4;
            number /= 10000;
        }
        let (digits, length) = table[number as usize];
        line[end - 4..end].copy_from_slice(&digits);
        end - length as usize
    }

    /// The zero-padded digits of a number below 10000, and how many of them count.
    type Digits = ([u8; 4], u32);

    fn four_digits(number: u16) -> Digits {
        let digit = |place: u16| b'0' + (number / place % 10) as u8;
        let length = 1 + (number > 9) as u32 + (number > 99) as u32 + (number > 999) as u32;
        ([digit(1000), digit(100), digit(10), digit(1)], length)
    }
}

use self::spiral::{Corner, Spiral};
use std::io::{self, BufRead, BufWriter, Read, Write};

fn main() {
    if let Err(error) = solve() {
        if error.kind() == io::ErrorKind::BrokenPipe {
            return; // whoever reads the output, such as `head`, has seen enough
        }
        let _ = writeln!(io::stderr(), "spiral: {}", error); // `eprintln!` could panic
        std::process::exit(1);
    }
}

fn solve() -> io::Result<()> {
    let line = first_line()?;
    let n = match line.parse() {
        Ok(n) if n <= 10000 => n,
        _ => return Err(bad_input("an integer from 0 to 10000", &line)),
    };
    let mut out = BufWriter::with_capacity(1 << 18, io::stdout());
    // For another judge, copy this file first, then edit the fields, width and separator.
    Spiral { rows: n, cols: n, corner: Corner::TopLeft, clockwise: false, outward: false }
        .write(&mut out, 4, "")?;
    out.flush()
}

/// The first line that is not blank, trimmed, or "" if there is none. Reads no further.
fn first_line() -> io::Result<String> {
    let stdin = io::stdin();
    // The limit stops an endless input. One byte more tells a line that fits from a cut one.
    let mut input = stdin.lock().take(4096 + 1);
    loop {
        let mut text = String::new();
        input.read_line(&mut text)?;
        let line = text.trim_matches(is_padding);
        if input.limit() == 0 {
            return Err(bad_input("a complete non-blank line in the first 4096 bytes", line));
        }
        let at_end = !text.ends_with('\n');
        if !line.is_empty() || at_end {
            return Ok(line.to_string());
        }
    }
}

/// Whitespace, Notepad's byte-order mark, the Ctrl-Z that ends a DOS file, or a C string's NUL.
fn is_padding(c: char) -> bool {
    c.is_whitespace() || c == '\u{feff}' || c == '\x1a' || c == '\0'
}

fn bad_input(expected: &str, line: &str) -> io::Error {
    let start: String = line.chars().take(20).collect();
    let dots = if start == line { "" } else { "..." };
    let message = format!("expected {}, got {:?}{}", expected, start, dots);
    io::Error::new(io::ErrorKind::InvalidData, message)
}
