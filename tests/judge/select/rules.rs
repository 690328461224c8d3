//! What a solution's `// judge:` lines ask for.

use super::super::compare::Mode;
use std::time::Duration;

pub const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(5);
const LONGEST_TIME_LIMIT: Duration = Duration::from_secs(3600);

// Each says what was expected.
const ANY_LINE: &str = "`// judge: tokens`, `// judge: tokens 1e-6` or `// judge: time 2s`";
const TOKENS_LINE: &str = "one line, `// judge: tokens` or `// judge: tokens 1e-6`";
const TIME_LINE: &str = "one line, `// judge: time 2s`, `// judge: time 0.5s` or \
                         `// judge: time 500ms`, with a limit above 0 and at most an hour";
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
            let Some(request) = request_in(line) else { continue };
            let refuse = |expected| format!("expected {expected}, got {line:?}");
            match request.split_whitespace().collect::<Vec<_>>()[..] {
                ["tokens"] if mode.is_none() => mode = Some(Mode::Tokens { tolerance: None }),
                ["tokens", word] if mode.is_none() => {
                    mode = Some(Mode::Tokens { tolerance: Some(tolerance(word).map_err(refuse)?) });
                }
                ["time", word] if time_limit.is_none() => {
                    time_limit = Some(duration(word).ok_or_else(|| refuse(TIME_LINE))?);
                }
                ["tokens", ..] => return Err(refuse(TOKENS_LINE)),
                ["time", ..] => return Err(refuse(TIME_LINE)),
                _ => return Err(refuse(ANY_LINE)),
            }
        }
        Ok(Rules {
            mode: mode.unwrap_or(Mode::Bytes),
            time_limit: time_limit.unwrap_or(DEFAULT_TIME_LIMIT),
        })
    }
}

/// What follows `// judge:`, if the line is such a comment.
fn request_in(line: &str) -> Option<&str> {
    line.strip_prefix("//")?.trim_start().strip_prefix("judge:")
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
