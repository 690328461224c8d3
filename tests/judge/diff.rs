//! Shows where an output leaves its answer, in a few lines however large the two are.

use super::excerpt::{COLUMNS, lines, numbered, spell};

const LINES_BEFORE: usize = 2;
const LINES_AFTER: usize = 3;

/// The lines around the first byte that differs, with a caret under it.
pub fn bytes(expected: &[u8], actual: &[u8]) -> Vec<String> {
    let common = expected.iter().zip(actual).take_while(|(left, right)| left == right).count();
    let Place { row, column, scroll, caret } = Place::of(expected, common);
    let place = format!("line {}, column {}", row + 1, column + 1);
    let mut report = vec![format!("first difference at {place} (- expected, + got)")];
    let first = row.saturating_sub(LINES_BEFORE);
    let (mut wanted, mut got) = (lines(expected).skip(first), lines(actual).skip(first));
    for current in first..=row + LINES_AFTER {
        let show = |sign, line| numbered(sign, current, line, scroll);
        match (wanted.next(), got.next()) {
            (None, None) => break,
            (wanted, got) if wanted == got => report.push(show(' ', wanted)),
            (wanted, got) => report.extend([show('-', wanted), show('+', got)]),
        }
        if current == row {
            report.push(caret.clone());
        }
    }
    report
}

/// Two tokens that disagree, each in its own line, given their offsets.
pub fn tokens(expected: &[u8], actual: &[u8], offsets: [usize; 2]) -> Vec<String> {
    let mut report = vec!["first wrong token (- expected, + got)".to_string()];
    for (sign, text, offset) in [('-', expected, offsets[0]), ('+', actual, offsets[1])] {
        let Place { row, scroll, caret, .. } = Place::of(text, offset);
        report.extend([numbered(sign, row, lines(text).nth(row), scroll), caret]);
    }
    report
}

struct Place {
    row: usize,
    column: usize,
    /// How many bytes to cut from the start of each line, to bring the place into view.
    scroll: usize,
    /// The line that points at it.
    caret: String,
}

impl Place {
    fn of(text: &[u8], offset: usize) -> Place {
        let row = text[..offset].iter().filter(|&&byte| byte == b'\n').count();
        let lead = text[..offset].rsplit(|&byte| byte == b'\n').next().unwrap_or_default();
        let column = lead.len();
        let width = |scroll: usize| spell(&lead[scroll..]).chars().count();
        let room = if column < COLUMNS && width(0) < COLUMNS - 10 { COLUMNS } else { COLUMNS / 2 };
        let scroll = (column.saturating_sub(room)..).find(|&scroll| width(scroll) <= room);
        let scroll = scroll.unwrap_or(column);
        let caret = " ".repeat(numbered('-', row, Some(lead), scroll).chars().count()) + "^";
        Place { row, column, scroll, caret }
    }
}
