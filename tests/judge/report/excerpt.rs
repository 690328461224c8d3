//! Cuts an input, an output or stderr down to a few readable lines.

use std::ops::Range;

pub const COLUMNS: usize = 60;
/// For text that is read rather than compared.
const WIDE_COLUMNS: usize = 160;
const LINES: usize = 5;
const STDERR_LINES: usize = 10;
/// Where it happened, and the three lines of a failed `assert_eq!`.
const PANIC_LINES: usize = 4;

pub fn lines(text: &[u8]) -> impl DoubleEndedIterator<Item = &[u8]> {
    text.split_inclusive(|&byte| byte == b'\n')
}

/// Spells a space as `·`, a newline as `␊`, and other unprintable or non-ASCII bytes as escapes.
pub fn spell(bytes: &[u8]) -> String {
    let letter = |&byte: &u8| match byte {
        b' ' => "·".to_string(),
        b'\n' => "␊".to_string(),
        b'"' | b'\'' => char::from(byte).to_string(),
        _ => byte.escape_ascii().to_string(),
    };
    bytes.iter().map(letter).collect()
}

/// A line after its number, spelled from byte `scroll` on, with `…` at each end that was cut.
pub fn numbered(sign: char, row: usize, line: Option<&[u8]>, scroll: usize) -> String {
    let number = row + 1;
    let Some(line) = line else { return format!("{sign}{number:5} (end of output)") };
    let rest = line.get(scroll..).unwrap_or_default();
    let text = spell(&rest[..rest.len().min(COLUMNS + 1)]); // one more than fits reveals a cut
    let before = if scroll > 0 { "…" } else { "" };
    let after = if text.chars().count() > COLUMNS { "…" } else { "" };
    format!("{sign}{number:5} {before}{text:.COLUMNS$}{after}")
}

/// A line with no number, aligned with those that have one.
pub fn unnumbered(text: &str) -> String {
    format!("       {text}")
}

/// The first lines of an input.
pub fn start(text: &[u8]) -> Vec<String> {
    let mut shown = Vec::new();
    for (row, line) in lines(text).enumerate() {
        if row == LINES {
            shown.push(unnumbered("…"));
            break;
        }
        shown.push(numbered(' ', row, Some(line), 0));
    }
    shown
}

/// The last lines of an output.
pub fn end(text: &[u8]) -> Vec<String> {
    let mut shown = Vec::new();
    for line in lines(text).rev() {
        if shown.len() == LINES {
            shown.push(unnumbered("…"));
            break;
        }
        shown.push(unnumbered(&both_ends(line, COLUMNS, spell)));
    }
    shown.reverse();
    shown
}

/// A whole output, less its middle if it has more lines than there is room for.
pub fn as_much_as_fits(text: &[u8], room: usize) -> Vec<String> {
    let show = |line| unnumbered(&both_ends(line, WIDE_COLUMNS, spell));
    let count = lines(text).count();
    if count == 0 {
        return vec![unnumbered("(nothing)")];
    }
    if count <= room {
        return lines(text).map(show).collect();
    }
    let first = room / 2;
    let last = room - first - 1;
    let mut shown: Vec<_> = lines(text).take(first).map(show).collect();
    shown.push(unnumbered("…"));
    shown.extend(lines(text).skip(count - last).map(show));
    shown
}

/// The last lines of stderr, and the first panic however much follows it.
pub fn stderr(text: &[u8]) -> Vec<String> {
    let messages: Vec<_> = lines(text).map(<[u8]>::trim_ascii_end).filter(is_message).collect();
    let panic = first_panic(&messages);
    let tail = messages.len().saturating_sub(STDERR_LINES)..;
    let mut shown = Vec::new();
    let mut skipping = false;
    for (row, message) in messages.iter().enumerate() {
        let wanted = panic.contains(&row) || tail.contains(&row);
        if wanted {
            shown.push(unnumbered(&both_ends(message, WIDE_COLUMNS, printable)));
        } else if !skipping {
            shown.push(unnumbered("…"));
        }
        skipping = !wanted;
    }
    shown
}

/// Whether a line is neither blank nor std's advice on backtraces.
fn is_message(line: &&[u8]) -> bool {
    !line.is_empty() && !line.starts_with(b"note: run with `RUST_BACKTRACE")
}

/// The rows of the first panic, or no rows.
fn first_panic(messages: &[&[u8]]) -> Range<usize> {
    let is_panic = |message: &&[u8]| String::from_utf8_lossy(message).contains(" panicked at ");
    match messages.iter().position(is_panic) {
        Some(row) => row..row + PANIC_LINES,
        None => 0..0,
    }
}

/// The text as it was written, less the control characters that would upset a terminal.
fn printable(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).replace(char::is_control, " ")
}

/// A line, less its middle if it is longer than `length` bytes.
fn both_ends(line: &[u8], length: usize, show: fn(&[u8]) -> String) -> String {
    if line.len() <= length {
        return show(line);
    }
    format!("{}…{}", show(&line[..length / 2]), show(&line[line.len() - length / 2..]))
}
