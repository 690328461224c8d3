//! Shows one line of bytes, so that nothing in it is invisible and it fits the screen's width.

use super::super::utf8;

pub const COLUMNS: usize = 60;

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

/// The text as it was written, less the control characters that would upset a terminal.
pub fn printable(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).replace(char::is_control, " ")
}

/// A line, less its middle if it is longer than `length` bytes.
pub fn shortened(line: &[u8], length: usize, show: fn(&[u8]) -> String) -> String {
    if line.len() <= length {
        return show(line);
    }
    let start = &line[..utf8::cut_at_or_before(line, length / 2)];
    let end = &line[utf8::cut_at_or_after(line, line.len() - length / 2)..];
    format!("{}…{}", show(start), show(end))
}
