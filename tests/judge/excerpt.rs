//! Cuts the evidence for a WA or an RE down to a screenful.

use std::process::ExitStatus;

const LINES_BEFORE: usize = 2;
const LINES_AFTER: usize = 3;
const COLUMNS: usize = 60;
const STDERR_LINES: usize = 12;
const STDERR_COLUMNS: usize = 100;

/// Where two outputs first differ, counting lines and bytes from 1, and a diff around that place.
pub fn difference(expected: &[u8], actual: &[u8]) -> Vec<String> {
    let common = expected.iter().zip(actual).take_while(|(left, right)| left == right).count();
    let shared: Vec<_> = expected[..common].split(|&byte| byte == b'\n').collect();
    let (row, lead) = (shared.len() - 1, shared[shared.len() - 1]);

    // All lines scroll together, so that the difference is in view however long they are.
    let caret = spell(lead).chars().count();
    let scroll = if caret < COLUMNS { 0 } else { caret - COLUMNS / 2 };
    let show = |sign: char, row: usize, line: Option<&[u8]>| {
        let text =
            line.map_or("(end of output)".into(), |line| clip(&spell(line), scroll, COLUMNS));
        format!("{sign}{:5} {text}", row + 1)
    };

    let place = format!("line {}, column {}", row + 1, lead.len() + 1);
    let mut report = vec![format!("first difference at {place} (- expected, + got)")];
    let first = row.saturating_sub(LINES_BEFORE);
    let (mut wanted, mut got) = (lines(expected).skip(first), lines(actual).skip(first));
    for current in first..=row + LINES_AFTER {
        match (wanted.next(), got.next()) {
            (None, None) => break,
            (wanted, got) if wanted == got => report.push(show(' ', current, wanted)),
            (wanted, got) => report.extend([show('-', current, wanted), show('+', current, got)]),
        }
        if current == row {
            let margin = show('-', row, Some(b"")).chars().count();
            report.push(" ".repeat(margin + caret - scroll) + "^");
        }
    }
    report
}

/// The exit status and the start of stderr.
pub fn crash(status: ExitStatus, stderr: &[u8]) -> Vec<String> {
    let stderr =
        String::from_utf8_lossy(stderr).replace(|c: char| c.is_control() && c != '\n', " ");
    let mut lines = stderr.lines().filter(|line| !line.is_empty());
    let mut report =
        vec![status.code().map_or(status.to_string(), |code| format!("exit code {code}"))];
    for line in lines.by_ref().take(STDERR_LINES) {
        report.push(format!("stderr: {}", clip(line, 0, STDERR_COLUMNS)));
    }
    match lines.count() {
        0 => {}
        hidden => report.push(format!("({hidden} more lines)")),
    }
    report
}

fn lines(output: &[u8]) -> impl Iterator<Item = &[u8]> {
    output.split_inclusive(|&byte| byte == b'\n')
}

/// `length` characters from `start` on, with `…` at each end that was cut.
fn clip(text: &str, start: usize, length: usize) -> String {
    let mut rest = text.chars().skip(start);
    let shown: String = rest.by_ref().take(length).collect();
    let mark = |cut: bool| if cut { "…" } else { "" };
    format!("{}{shown}{}", mark(start > 0), mark(rest.next().is_some()))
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
