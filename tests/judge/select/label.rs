//! Which lines of comments speak to the judge: a request, or a stray time.
//!
//! A stray time may be a mistyped limit, and to ignore that would pass a slow solution. Any other
//! line is a remark.

use super::words::{after_the_opener, words_of};

/// A Chinese or Japanese keyboard types the second.
const COLONS: [char; 2] = [':', '：'];

const SECONDS: [&str; 6] = ["s", "sec", "secs", "second", "seconds", "秒"];
const MILLISECONDS: [&str; 5] = ["ms", "msec", "millisecond", "milliseconds", "毫秒"];
const REQUEST: &str = "a request on one line, such as `// judge: time 2s`";

/// What follows the label at the start of a comment's line, in lower case. Any spacing will do.
pub fn request_in(line: &str) -> Option<String> {
    let text = after_the_opener(line).trim_start().to_ascii_lowercase();
    Some(text.strip_prefix("judge")?.trim_start().strip_prefix(COLONS)?.trim().to_string())
}

/// Refuses a line that is no request, if its first word is `judge` and it names a time.
pub fn refuse_a_stray_time(line: &str, later: &[String]) -> Result<(), String> {
    if !starts_with_judge(line) {
        return Ok(());
    }
    let (mut text, mut time) = (line.to_string(), time_in(line));
    if words_of(line).len() == 1 {
        // It goes on in the next line that has words, unless that one speaks to the judge itself.
        let next = later.iter().find(|next| !words_of(next).is_empty());
        if let Some(next) = next.filter(|next| !starts_with_judge(next)) {
            (text, time) = (format!("{line}\n{next}"), time_in(next));
        }
    }
    let Some(time) = time else { return Ok(()) };
    Err(format!("expected {REQUEST}, got {text:?}, in which {time:?} reads as a time"))
}

fn starts_with_judge(line: &str) -> bool {
    words_of(line).first().is_some_and(|first| first.text == "judge")
}

/// The first, as it was written.
fn time_in(line: &str) -> Option<&str> {
    let words = words_of(line);
    let pair = words.windows(2).find(|pair| is_a_time(&pair[0].text, &pair[1].text))?;
    // A number such as `0.5` is two words, and is quoted whole.
    let is_in_a_number = |letter: char| letter.is_numeric() || letter == '.';
    let before = line[..pair[0].start].trim_end_matches(is_in_a_number);
    let after = line[pair[1].end..].trim_start_matches(is_in_a_number);
    Some(line[before.len()..line.len() - after.len()].trim_end_matches('.'))
}

fn is_a_time(word: &str, next: &str) -> bool {
    let is_a_unit = SECONDS.contains(&next) || MILLISECONDS.contains(&next);
    (word.ends_with(char::is_numeric) && is_a_unit)
        || (word == "time" && next.starts_with(char::is_numeric))
}
