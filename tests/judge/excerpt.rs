//! Cuts an input, an output or stderr down to a few readable lines.

pub const COLUMNS: usize = 60;
const LINES: usize = 5;
const STDERR_COLUMNS: usize = 160;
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

/// A line under its number, spelled from byte `scroll` on, with `…` at each end that was cut.
pub fn numbered(sign: char, row: usize, line: Option<&[u8]>, scroll: usize) -> String {
    let Some(line) = line else { return format!("{sign}{:5} (end of output)", row + 1) };
    let text = spell(&line[scroll.min(line.len())..line.len().min(scroll + COLUMNS + 1)]);
    let before = if scroll > 0 { "…" } else { "" };
    let after = if text.chars().count() > COLUMNS { "…" } else { "" };
    format!("{sign}{:5} {before}{text:.COLUMNS$}{after}", row + 1)
}

/// The first lines of an input.
pub fn start(text: &[u8]) -> Vec<String> {
    let show = |(row, line)| match row {
        LINES => "       …".to_string(),
        _ => numbered(' ', row, Some(line), 0),
    };
    lines(text).take(LINES + 1).enumerate().map(show).collect()
}

/// The last lines of an output.
pub fn end(text: &[u8]) -> Vec<String> {
    let show = |(back, line)| match back {
        LINES => "       …".to_string(),
        _ => format!("       {}", both_ends(line, COLUMNS, spell)),
    };
    let shown: Vec<_> = lines(text).rev().take(LINES + 1).enumerate().map(show).collect();
    shown.into_iter().rev().collect()
}

/// The last lines of stderr, and the first panic however much follows it.
pub fn stderr(text: &[u8]) -> Vec<String> {
    let noise = |line: &[u8]| line.is_empty() || line.starts_with(b"note: run with `RUST_BACK");
    let lines = || lines(text).map(<[u8]>::trim_ascii_end).filter(|line| !noise(line));
    let tail = lines().count().saturating_sub(STDERR_LINES);
    let panic = lines().position(|line| line.windows(13).any(|part| part == b" panicked at "));
    let panic = panic.map_or(0..0, |row| row..row + PANIC_LINES);
    let plain = |bytes: &[u8]| String::from_utf8_lossy(bytes).replace(char::is_control, " ");
    let mut shown = Vec::new();
    for (row, line) in lines().enumerate() {
        if row >= tail || panic.contains(&row) {
            shown.push(format!("       {}", both_ends(line, STDERR_COLUMNS, plain)));
        } else if row == 0 || row == panic.end {
            shown.push("       …".to_string());
        }
    }
    shown
}

/// A line, less its middle if it is longer than `length` bytes.
fn both_ends(line: &[u8], length: usize, show: fn(&[u8]) -> String) -> String {
    if line.len() <= length {
        return show(line);
    }
    format!("{}…{}", show(&line[..length / 2]), show(&line[line.len() - length / 2..]))
}
