//! Where `judge:` starts a request, and where it is refused because it may be meant as one.
//!
//! Only a time that is dropped can pass a wrong solution, so each refusal is of a likely time.

use super::comments::Comment;

/// A Chinese or Japanese keyboard types the second.
const COLONS: [char; 2] = [':', '：'];

const ANY_LINE: &str = "`// judge: tokens`, `// judge: tokens 1e-6` or `// judge: time 2s`";
const REMARK: &str = "for a remark, write `Judge:` with a capital J";
const NO_SIGNS: &str = "no sign before or inside `judge: time`";
const COMMENTED_OUT: &str = "to comment it out, put `//` before it";

/// What follows the label at the start of a comment's line, in lower case. Any spacing will do.
pub fn request_in(line: &str) -> Option<String> {
    let text = after_the_opener(line).trim_start().to_ascii_lowercase();
    Some(text.strip_prefix("judge")?.trim_start().strip_prefix(COLONS)?.trim().to_string())
}

/// For a line of `comment` that is no request.
pub fn refuse_a_likely_time(line: &str, comment: &Comment) -> Result<(), String> {
    let text = after_the_opener(line).trim_start_matches(is_a_sign);
    // It is not obeyed, because `//  * judge: time 9s` is also what commenting out a header leaves.
    if says_judge_time(text) {
        return Err(format!("expected {NO_SIGNS}, got {line:?}; {COMMENTED_OUT}"));
    }
    if !may_describe_code(comment) && after_the_exact_label(text).is_some_and(may_be_a_time) {
        return Err(format!("expected {ANY_LINE}, got {line:?}; {REMARK}"));
    }
    Ok(())
}

/// A block's line has none.
fn after_the_opener(line: &str) -> &str {
    ["///", "//!", "//"].into_iter().find_map(|opener| line.strip_prefix(opener)).unwrap_or(line)
}

/// Spaces count. A slash does not, because it means that the line is commented out.
fn is_a_sign(letter: char) -> bool {
    !letter.is_alphanumeric() && letter != '/'
}

/// In any letter case, and with any signs beside the colon, as in `**Judge:** time`.
fn says_judge_time(text: &str) -> bool {
    let lower_case = text.to_ascii_lowercase();
    let Some((label, request)) = lower_case.split_once(COLONS) else { return false };
    label.trim_end_matches(is_a_sign) == "judge"
        && request.trim_start_matches(is_a_sign).starts_with("time")
}

fn after_the_exact_label(text: &str) -> Option<&str> {
    text.strip_prefix("judge")?.strip_prefix(COLONS)
}

/// A `///`, or a `//` after code. There, `judge` is a common name for a binary search's test.
fn may_describe_code(comment: &Comment) -> bool {
    comment.text.starts_with("///") || (comment.text.starts_with("//") && !comment.starts_its_line)
}

/// A time has a digit outside any link. If there is no text, the time may be on the next line.
fn may_be_a_time(text: &str) -> bool {
    let mut words = text.split_whitespace().map(before_a_link);
    text.is_empty() || words.any(|word| word.contains(char::is_numeric))
}

fn before_a_link(word: &str) -> &str {
    word.split_once("://").map_or(word, |(before, _)| before)
}
