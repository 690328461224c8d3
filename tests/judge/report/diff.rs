//! Shows where an output leaves its answer, in a few lines however large the two are.
//! A last line of `…` says that there are more differences than were shown.

use super::super::compare;
use super::line::{COLUMNS, lines, numbered, spell, unnumbered};
use std::iter;

const LINES_BEFORE: usize = 2;
const LINES_AFTER: usize = 3;
/// A line is scrolled if the caret would fall in this many last columns, so that what follows the
/// difference is in view too.
const MARGIN: usize = 10;

/// The lines around the first byte that differs, with a caret under it.
pub fn bytes(answer: &[u8], output: &[u8]) -> Vec<String> {
    let common = iter::zip(answer, output).take_while(|(expected, got)| expected == got).count();
    let place = Place::of(answer, common);
    let (line, column) = (place.row + 1, place.lead.len() + 1);
    let mut report =
        vec![format!("first difference at line {line}, column {column} (- expected, + got)")];

    let scroll = place.scroll();
    let first_row = place.row.saturating_sub(LINES_BEFORE);
    let mut answer_lines = lines(answer).skip(first_row);
    let mut output_lines = lines(output).skip(first_row);
    for row in first_row..=place.row + LINES_AFTER {
        let (expected, got) = (answer_lines.next(), output_lines.next());
        if expected != got {
            report.push(numbered('-', row, expected, scroll));
            report.push(numbered('+', row, got, scroll));
        } else if expected.is_some() {
            report.push(numbered(' ', row, expected, scroll));
        }
        if row == place.row {
            report.push(place.caret());
        }
    }
    if answer_lines.ne(output_lines) {
        report.push(unnumbered("…"));
    }
    report
}

/// The first two tokens that disagree, each in its own line, with a caret under it.
pub fn tokens(answer: &[u8], output: &[u8], tolerance: Option<f64>) -> Vec<String> {
    let mut wrong = compare::wrong_tokens(answer, output, tolerance);
    let Some((expected, got)) = wrong.next() else { return Vec::new() };
    let in_answer = Place::of(answer, expected.offset);
    let (line, token) = (in_answer.row + 1, compare::count_tokens(in_answer.lead) + 1);
    let mut report =
        vec![format!("first difference at line {line}, token {token} (- expected, + got)")];

    let in_output = Place::of(output, got.offset);
    for (sign, file, place) in [('-', answer, in_answer), ('+', output, in_output)] {
        report.push(numbered(sign, place.row, lines(file).nth(place.row), place.scroll()));
        report.push(place.caret());
    }
    if wrong.next().is_some() {
        report.push(unnumbered("…"));
    }
    report
}

/// Where a byte lies in a file.
struct Place<'a> {
    /// Counted from 0.
    row: usize,
    /// The part of its line that comes before it.
    lead: &'a [u8],
}

impl Place<'_> {
    fn of(file: &[u8], offset: usize) -> Place<'_> {
        let before = &file[..offset];
        let row = before.iter().filter(|&&byte| byte == b'\n').count();
        let lead = before.rsplit(|&byte| byte == b'\n').next().unwrap_or_default();
        Place { row, lead }
    }

    /// How many bytes to cut from the start of a line: none if the place is in view, and
    /// otherwise enough to bring it to the middle.
    fn scroll(&self) -> usize {
        // A byte takes at least a column, so a long lead is never spelled whole.
        if self.lead.len() < COLUMNS && width(self.lead) < COLUMNS - MARGIN {
            return 0;
        }
        let mut scroll = self.lead.len().saturating_sub(COLUMNS / 2);
        while width(&self.lead[scroll..]) > COLUMNS / 2 {
            scroll += 1;
        }
        scroll
    }

    /// The line that points at the place.
    fn caret(&self) -> String {
        let shown_before = numbered(' ', self.row, Some(self.lead), self.scroll());
        " ".repeat(shown_before.chars().count()) + "^"
    }
}

/// How many columns some bytes take, once spelled.
fn width(bytes: &[u8]) -> usize {
    spell(bytes).chars().count()
}
