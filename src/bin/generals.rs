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
    let mut out = BufWriter::new(io::stdout());
    let result = solve(&mut out).and_then(|()| out.flush());
    if let Some(error) = result.err().filter(|error| error.kind() != io::ErrorKind::BrokenPipe) {
        let _ = writeln!(io::stderr(), "generals: {}", error);
        std::process::exit(1);
    }
}

fn both_methods<W: Write>(out: &mut W) -> io::Result<()> {
    writeln!(out, "======= first method ======")?;
    generals::first_method(out)?;
    writeln!(out, "======= second method ======")?;
    generals::second_method(out)
}

/// Answers the choice on the first line that is not blank, and reads no further.
fn solve<W: Write>(out: &mut W) -> io::Result<()> {
    let stdin = io::stdin();
    let mut input = stdin.lock().take(4096 + 1);
    loop {
        let mut bytes = Vec::new();
        input.read_until(b'\n', &mut bytes)?;
        let text = String::from_utf8_lossy(&bytes);
        let line = text.trim_matches(|c: char| c.is_whitespace() || "\u{feff}\x1a\0".contains(c));
        let expected = match line {
            _ if input.limit() == 0 => "a complete non-blank line in the first 4096 bytes",
            _ if line.contains('\u{fffd}') || line.contains('\0') => "text saved as UTF-8",
            "" if text.ends_with('\n') => continue,
            "" => return both_methods(out),
            "1" => return generals::first_method(out),
            "2" => return generals::second_method(out),
            _ => "1, 2 or no input",
        };
        let cut = if line.chars().count() > 20 { "..." } else { "" };
        let message = format!("expected {}, got {:?}{}", expected, format!("{:.20}", line), cut);
        return Err(io::Error::new(io::ErrorKind::InvalidData, message));
    }
}
