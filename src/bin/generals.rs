// The two Xiangqi generals (Beauty of Programming, 1.2): list their legal placings, declaring
// only one variable. Input: 1 or 2 for one method, nothing for both. Output: 54 lines a method.
//
//   1 2 3      A and B each stand in such a palace and may not share a file, so A % 3 != B % 3.
//   4 5 6      One variable can hold both: as two base-9 digits, or as two fields.
//   7 8 9      81 steps, O(1) memory.

pub mod generals {
    use std::io::{self, Write};

    /// From "A=9 B=8" down to "A=1 B=2": one byte, whose base-9 digits are A - 1 and B - 1.
    pub fn first_method<W: Write>(out: &mut W) -> io::Result<()> {
        let mut placing: u8 = 81;
        while placing > 0 {
            placing -= 1;
            if placing / 9 % 3 != placing % 9 % 3 {
                writeln!(out, "A={} B={}", placing / 9 + 1, placing % 9 + 1)?;
            }
        }
        Ok(())
    }

    /// From "A=1 B=2" up to "A=9 B=8": one struct, whose two fields drive two loops.
    pub fn second_method<W: Write>(out: &mut W) -> io::Result<()> {
        struct Placing {
            a: u8,
            b: u8,
        }
        let mut placing = Placing { a: 1, b: 1 };
        while placing.a <= 9 {
            while placing.b <= 9 {
                if placing.a % 3 != placing.b % 3 {
                    writeln!(out, "A={} B={}", placing.a, placing.b)?;
                }
                placing.b += 1;
            }
            placing = Placing { a: placing.a + 1, b: 1 };
        }
        Ok(())
    }
}

use std::io::{self, BufRead, BufWriter, Read, Write};

fn main() {
    if let Err(error) = solve() {
        if error.kind() == io::ErrorKind::BrokenPipe {
            return; // whoever reads the output, such as `head`, has seen enough
        }
        let _ = writeln!(io::stderr(), "generals: {}", error); // `eprintln!` could panic
        std::process::exit(1);
    }
}

fn solve() -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout());
    match first_line()?.as_str() {
        "1" => generals::first_method(&mut out)?,
        "2" => generals::second_method(&mut out)?,
        "" => {
            writeln!(out, "======= first method ======")?;
            generals::first_method(&mut out)?;
            writeln!(out, "======= second method ======")?;
            generals::second_method(&mut out)?;
        }
        other => return Err(bad_input("1, 2 or no input", other)),
    }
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
