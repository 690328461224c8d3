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

/// The last messages on stderr, and its first panic however much follows it.
pub fn stderr(text: &[u8], room: usize) -> Vec<String> {
    let show = |message| unnumbered(&shortened(message, WIDE_COLUMNS, printable));
    let count = messages(text).count();
    // Row `count - room` is cut off too: it is the first of the last `room`, where `…` goes.
    let is_cut_off = |&row: &usize| count > room && row <= count - room;
    let mut shown = Vec::new();
    if let Some(row) = messages(text).position(is_panic).filter(is_cut_off) {
        if row > 0 {
            shown.push(unnumbered("…"));
        }
        shown.extend(messages(text).skip(row).take(PANIC_LINES).map(show));
    }
    shown.extend(last(messages(text).map(show), room - shown.len()));
    shown
}

/// The lines of stderr, less the blank ones and std's advice on backtraces.
fn messages(stderr: &[u8]) -> impl DoubleEndedIterator<Item = &[u8]> {
    let is_advice = |line: &[u8]| line.starts_with(b"note: run with `RUST_BACKTRACE");
    lines(stderr)
        .map(<[u8]>::trim_ascii_end)
        .filter(move |line| !line.is_empty() && !is_advice(line))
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

fn is_panic(message: &[u8]) -> bool {
    String::from_utf8_lossy(message).contains(" panicked at ")
}
