//! Cuts an input, an output or stderr down to the lines that there is room for.

use super::line::{COLUMNS, lines, numbered, printable, shortened, spell, unnumbered};

/// Gives all of a text if it fits the room, and otherwise fills the room, with `…` for each cut.
pub type Excerpt = fn(text: &[u8], room: usize) -> Vec<String>;

/// For text that is read rather than compared.
const WIDE_COLUMNS: usize = 160;
/// Where it happened, and the three lines of a failed `assert_eq!`.
const PANIC_LINES: usize = 4;

/// The first lines of an input.
pub fn start(text: &[u8], room: usize) -> Vec<String> {
    let show = |(row, line)| numbered(' ', row, Some(line), 0);
    first(lines(text).enumerate().map(show), room)
}

/// The last lines of an output.
pub fn end(text: &[u8], room: usize) -> Vec<String> {
    last(lines(text).map(|line| unnumbered(&shortened(line, COLUMNS, spell))), room)
}

/// The first and the last lines of an output.
pub fn both_ends(text: &[u8], room: usize) -> Vec<String> {
    if text.is_empty() {
        return vec![unnumbered("(nothing)")];
    }
    let shown = || lines(text).map(|line| unnumbered(&shortened(line, WIDE_COLUMNS, spell)));
    if lines(text).nth(room).is_none() {
        return shown().collect();
    }
    [shown().take(room / 2).collect(), last(shown(), room - room / 2)].concat()
}

/// Stderr, less its blank lines and std's advice on backtraces.
pub fn messages(stderr: &[u8]) -> Vec<u8> {
    let is_blank = |line: &[u8]| line.trim_ascii().is_empty();
    let is_advice = |line: &[u8]| line.starts_with(b"note: run with `RUST_BACKTRACE");
    let kept: Vec<_> = lines(stderr).filter(|line| !is_blank(line) && !is_advice(line)).collect();
    kept.concat()
}

/// The last lines of stderr, and its first panic however much follows it. The text is what
/// `messages` left.
pub fn stderr(text: &[u8], room: usize) -> Vec<String> {
    let messages: Vec<_> = lines(text).map(<[u8]>::trim_ascii_end).collect();
    let show = |message: &&[u8]| unnumbered(&shortened(message, WIDE_COLUMNS, printable));
    // Row `len - room` is cut off too: it is the first of the last `room`, and `…` takes its place.
    let is_cut_off = |&row: &usize| messages.len() > room && row <= messages.len() - room;
    let mut shown = Vec::new();
    if let Some(row) = messages.iter().position(is_panic).filter(is_cut_off) {
        if row > 0 {
            shown.push(unnumbered("…"));
        }
        shown.extend(messages[row..].iter().take(PANIC_LINES).map(show));
    }
    shown.extend(last(messages.iter().map(show), room - shown.len()));
    shown
}

fn first(mut lines: impl Iterator<Item = String>, room: usize) -> Vec<String> {
    let mut shown: Vec<_> = lines.by_ref().take(room).collect();
    if lines.next().is_some() {
        shown[room - 1] = unnumbered("…");
    }
    shown
}

fn last(lines: impl DoubleEndedIterator<Item = String>, room: usize) -> Vec<String> {
    let mut shown = first(lines.rev(), room);
    shown.reverse();
    shown
}

fn is_panic(message: &&[u8]) -> bool {
    String::from_utf8_lossy(message).contains(" panicked at ")
}
