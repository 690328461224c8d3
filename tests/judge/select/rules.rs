//! What a solution's `// judge:` comments ask for.

use super::super::compare::Mode;
use super::comments::{self, Comment};
use std::time::Duration;

pub const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(5);
const LONGEST_TIME_LIMIT: Duration = Duration::from_secs(3600);

// Each says what was expected.
const ANY_LINE: &str = "`// judge: tokens`, `// judge: tokens 1e-6` or `// judge: time 2s`";
const TOKENS_LINE: &str = "`// judge: tokens` or `// judge: tokens 1e-6`";
const TIME_LINE: &str = "a time with its unit, above 0 and at most an hour, \
                         such as `// judge: time 2s` or `// judge: time 500ms`";
/// An error of 1 or more is as large as the answer, and is most likely `1e6` typed for `1e-6`.
const TOLERANCE: &str = "a tolerance above 0 and below 1, such as 1e-6";

const REMARK: &str = "for a remark, write `// Judge:` with a capital J";

/// A Chinese or Japanese keyboard types the second.
const COLONS: [char; 2] = [':', '：'];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rules {
    pub mode: Mode,
    pub time_limit: Duration,
}

impl Rules {
    pub fn of(source: &str) -> Result<Rules, String> {
        let (mut mode, mut time_limit) = (None, None);
        for comment in comments::of(source) {
            for line in comment.lines() {
                match Request::of(&line) {
                    Some(Ok(Request::Mode(asked))) => settle(&mut mode, asked, &line)?,
                    Some(Ok(Request::Time(asked))) => settle(&mut time_limit, asked, &line)?,
                    Some(Err(form)) => return Err(format!("expected {form}, got {line:?}")),
                    None if may_be_a_mistyped_time(&comment) => {
                        return Err(format!("expected {ANY_LINE}, got {line:?}; {REMARK}"));
                    }
                    None => {}
                }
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
        let lower_case = line.to_ascii_lowercase();
        let text = after_the_label(&lower_case)?;
        if text.starts_with("time") {
            Some(duration(text).map(Request::Time).ok_or(TIME_LINE))
        } else if text.starts_with("token") {
            Some(tolerance(text).map(|tolerance| Request::Mode(Mode::Tokens { tolerance })))
        } else {
            None
        }
    }
}

/// What follows `judge:` at the start of a comment's line, however it is spaced.
fn after_the_label(line: &str) -> Option<&str> {
    let openers = ["///", "//!", "//"];
    let inside = openers.into_iter().find_map(|opener| line.strip_prefix(opener)).unwrap_or(line);
    Some(inside.trim_start().strip_prefix("judge")?.trim_start().strip_prefix(COLONS)?.trim())
}

/// Whether it is a lower-case `// judge:` on a line of its own, with a digit outside any link.
/// Only a time that is dropped can pass a wrong solution, and a time has a digit.
fn may_be_a_mistyped_time(comment: &Comment) -> bool {
    let inside = comment.text.strip_prefix("//").unwrap_or_default().trim_start();
    let has_the_label = inside.strip_prefix("judge").is_some_and(|rest| rest.starts_with(COLONS));
    let mut words = inside.split_whitespace().map(before_a_link);
    comment.starts_its_line && has_the_label && words.any(|word| word.contains(char::is_numeric))
}

fn before_a_link(word: &str) -> &str {
    word.split_once("://").map_or(word, |(before, _)| before)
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
