//! What a solution's `// judge:` comments ask for.

use super::super::compare::Mode;
use super::{comments, label};
use std::time::Duration;

pub const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(5);
const LONGEST_TIME_LIMIT: Duration = Duration::from_secs(3600);

// Each says what was expected.
const TOKENS_LINE: &str = "`// judge: tokens` or `// judge: tokens 1e-6`";
const TIME_LINE: &str = "a time with its unit, above 0 and at most an hour, \
                         such as `// judge: time 2s` or `// judge: time 500ms`";
/// An error of 1 or more is as large as the answer, and is most likely `1e6` typed for `1e-6`.
const TOLERANCE: &str = "a tolerance above 0 and below 1, such as `// judge: tokens 1e-6`";

/// Ends every refusal, since the comment may never have been meant for the judge.
const REMARK: &str = "a remark must start with a word other than `judge`";

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rules {
    pub mode: Mode,
    pub time_limit: Duration,
}

impl Rules {
    pub fn of(source: &str) -> Result<Rules, String> {
        let lines: Vec<_> = comments::of(source).into_iter().flat_map(comments::lines).collect();
        Rules::asked_in(&lines).map_err(|fault| format!("{fault}; {REMARK}"))
    }

    fn asked_in(lines: &[String]) -> Result<Rules, String> {
        let (mut mode, mut time_limit) = (None, None);
        for (index, line) in lines.iter().enumerate() {
            match Request::of(line) {
                Some(Ok(Request::Mode(asked))) => settle(&mut mode, asked, line)?,
                Some(Ok(Request::Time(asked))) => settle(&mut time_limit, asked, line)?,
                Some(Err(form)) => return Err(format!("expected {form}, got {line:?}")),
                None => label::refuse_a_stray_time(line, &lines[index + 1..])?,
            }
        }
        Ok(Rules {
            mode: mode.map_or(Mode::Bytes, |(mode, _)| mode),
            time_limit: time_limit.map_or(DEFAULT_TIME_LIMIT, |(limit, _)| limit),
        })
    }
}

/// Keeps the first request for a rule, with its line. A later line may only repeat it.
fn settle<T: Copy + PartialEq>(
    rule: &mut Option<(T, String)>,
    asked: T,
    line: &str,
) -> Result<(), String> {
    let (first_asked, first_line) = rule.get_or_insert((asked, line.to_string()));
    if asked != *first_asked {
        return Err(format!("the lines {first_line:?} and {line:?} disagree"));
    }
    Ok(())
}

enum Request {
    Mode(Mode),
    Time(Duration),
}

impl Request {
    /// None for any other line, such as `// Judge: Codeforces`. An error says what was expected.
    fn of(line: &str) -> Option<Result<Request, &'static str>> {
        let text = label::request_in(line)?;
        if text.starts_with("time") {
            Some(duration(&text).map(Request::Time).ok_or(TIME_LINE))
        } else if text.starts_with("token") {
            Some(tolerance(&text).map(|tolerance| Request::Mode(Mode::Tokens { tolerance })))
        } else {
            None
        }
    }
}

/// Reads `tokens 1e-6`, or a bare `tokens`, which has no tolerance.
fn tolerance(request: &str) -> Result<Option<f64>, &'static str> {
    match request.split_whitespace().collect::<Vec<_>>()[..] {
        ["tokens"] => Ok(None),
        ["tokens", word] => match word.parse() {
            Ok(tolerance) if 0.0 < tolerance && tolerance < 1.0 => Ok(Some(tolerance)),
            Ok(_) => Err(TOLERANCE),
            Err(_) => Err(TOKENS_LINE),
        },
        _ => Err(TOKENS_LINE),
    }
}

/// Reads `time 2s` or `time 0.5 seconds`.
fn duration(request: &str) -> Option<Duration> {
    let ("time", amount) = request.split_once(char::is_whitespace)? else { return None };
    let (number, unit) = amount.split_at(amount.trim_end_matches(char::is_alphabetic).len());
    let per_second = match unit {
        "ms" => 1000.0,
        "s" | "sec" | "second" | "seconds" => 1.0,
        _ => return None,
    };
    let number: f64 = number.trim().parse().ok()?;
    let limit = Duration::try_from_secs_f64(number / per_second).ok()?;
    (Duration::ZERO < limit && limit <= LONGEST_TIME_LIMIT).then_some(limit)
}
