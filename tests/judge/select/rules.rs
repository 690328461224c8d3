//! What a solution's `// judge:` lines ask for.

use super::super::compare::Mode;
use std::time::Duration;

pub const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(5);
const LONGEST_TIME_LIMIT: Duration = Duration::from_secs(3600);

// Each says what was expected.
const ANY_LINE: &str = "`// judge: tokens`, `// judge: tokens 1e-6` or `// judge: time 2s`";
const TOKENS_LINE: &str = "`// judge: tokens` or `// judge: tokens 1e-6`";
const TIME_LINE: &str = "`// judge: time 2s`, `// judge: time 0.5s` or `// judge: time 500ms`, \
                         with a limit above 0 and at most an hour";
/// An error of 1 or more is as large as the answer, and is most likely `1e6` typed for `1e-6`.
const TOLERANCE: &str = "a tolerance above 0 and below 1, such as 1e-6";

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rules {
    pub mode: Mode,
    pub time_limit: Duration,
}

impl Rules {
    pub fn of(source: &str) -> Result<Rules, String> {
        let (mut mode, mut time_limit) = (None, None);
        for line in source.trim_start_matches('\u{feff}').lines().map(str::trim) {
            match after_the_label(&line.to_ascii_lowercase()).map(Request::read) {
                Some(Ok(Request::Mode(asked))) => settle(&mut mode, asked, line)?,
                Some(Ok(Request::Time(asked))) => settle(&mut time_limit, asked, line)?,
                Some(Err(expected)) if has_the_exact_label(line) => {
                    return Err(format!("expected {expected}, got {line:?}"));
                }
                _ => {} // code, or a comment such as `// Judge: Codeforces`
            }
        }
        Ok(Rules {
            mode: mode.map_or(Mode::Bytes, |(mode, _)| mode),
            time_limit: time_limit.map_or(DEFAULT_TIME_LIMIT, |(limit, _)| limit),
        })
    }
}

/// Keeps the first request for a rule, with its line. A later line may only repeat it.
fn settle<'a, T: Copy + PartialEq>(
    rule: &mut Option<(T, &'a str)>,
    asked: T,
    line: &'a str,
) -> Result<(), String> {
    let (first_asked, first_line) = *rule.get_or_insert((asked, line));
    if asked != first_asked {
        return Err(format!("the lines {first_line:?} and {line:?} disagree"));
    }
    Ok(())
}

/// What follows `judge:` at the start of a `//`, `///` or `//!` comment, however it is spaced.
fn after_the_label(line: &str) -> Option<&str> {
    let comment = ["///", "//!", "//"].into_iter().find_map(|opener| line.strip_prefix(opener))?;
    comment.trim_start().strip_prefix("judge")?.trim_start().strip_prefix(':')
}

/// Only this spelling is surely meant for the judge, so only here is a bad request an error.
fn has_the_exact_label(line: &str) -> bool {
    line.strip_prefix("//").is_some_and(|comment| comment.trim_start().starts_with("judge:"))
}

enum Request {
    Mode(Mode),
    Time(Duration),
}

impl Request {
    /// An error says what was expected.
    fn read(text: &str) -> Result<Request, &'static str> {
        let tokens = |tolerance| Request::Mode(Mode::Tokens { tolerance });
        match text.split_whitespace().collect::<Vec<_>>()[..] {
            ["tokens"] => Ok(tokens(None)),
            ["tokens", word] => Ok(tokens(Some(tolerance(word)?))),
            ["tokens", ..] => Err(TOKENS_LINE),
            ["time", word] => duration(word).map(Request::Time).ok_or(TIME_LINE),
            ["time", ..] => Err(TIME_LINE),
            _ => Err(ANY_LINE),
        }
    }
}

fn tolerance(word: &str) -> Result<f64, &'static str> {
    match word.parse() {
        Ok(tolerance) if 0.0 < tolerance && tolerance < 1.0 => Ok(tolerance),
        Ok(_) => Err(TOLERANCE),
        Err(_) => Err(TOKENS_LINE),
    }
}

fn duration(word: &str) -> Option<Duration> {
    let seconds = match word.strip_suffix("ms") {
        Some(milliseconds) => milliseconds.parse::<f64>().ok()? / 1000.0,
        None => word.strip_suffix('s')?.parse().ok()?,
    };
    let limit = Duration::try_from_secs_f64(seconds).ok()?;
    (Duration::ZERO < limit && limit <= LONGEST_TIME_LIMIT).then_some(limit)
}
