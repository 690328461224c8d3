//! Which lines of comments speak to the judge: a request, or a time that is written as none.
//!
//! Only a time that is lost can pass a wrong solution, so any other line is a remark.

/// A Chinese or Japanese keyboard types the second.
const COLONS: [char; 2] = [':', '：'];

const UNITS: [&str; 7] = ["ms", "s", "sec", "secs", "second", "seconds", "秒"];
const REQUEST: &str = "a request on one line, such as `// judge: time 2s`";

/// What follows the label at the start of a comment's line, in lower case. Any spacing will do.
pub fn request_in(line: &str) -> Option<String> {
    let text = after_the_opener(line).trim_start().to_ascii_lowercase();
    Some(text.strip_prefix("judge")?.trim_start().strip_prefix(COLONS)?.trim().to_string())
}

/// Refuses a line that is no request, if its first word is `judge` and it names a time.
pub fn refuse_a_lost_time(line: &str, later: &[String]) -> Result<(), String> {
    let (mut text, mut words) = (line.to_string(), words_of(line));
    if words == ["judge"] {
        // It goes on in the next line that has words, unless that one speaks to the judge itself.
        let next = later.iter().find(|next| !words_of(next).is_empty());
        if let Some(next) = next.filter(|next| words_of(next)[0] != "judge") {
            text = format!("{line}\n{next}");
            words.extend(words_of(next));
        }
    }
    let is_for_the_judge = words.first().is_some_and(|first| first == "judge");
    if is_for_the_judge && words.windows(2).any(|pair| is_a_time(&pair[0], &pair[1])) {
        return Err(format!("expected {REQUEST}, got {text:?}"));
    }
    Ok(())
}

fn is_a_time(word: &str, next: &str) -> bool {
    (word.ends_with(char::is_numeric) && UNITS.contains(&next))
        || (word == "time" && next.starts_with(char::is_numeric))
}

/// A block's line has none.
fn after_the_opener(line: &str) -> &str {
    ["///", "//!", "//"].into_iter().find_map(|opener| line.strip_prefix(opener)).unwrap_or(line)
}

/// In lower case. A further slash before the first word comments them all out.
fn words_of(line: &str) -> Vec<String> {
    let letters: Vec<char> = after_the_opener(line).to_lowercase().chars().collect();
    if letters.iter().take_while(|letter| !letter.is_alphanumeric()).any(|&sign| sign == '/') {
        return Vec::new();
    }
    let runs = letters.chunk_by(|&letter, &next| are_in_one_word(letter, next));
    runs.filter(|run| run[0].is_alphanumeric()).map(String::from_iter).collect()
}

/// `judge0` is one word, and `2s` is two. Chinese has no spaces, so each of its letters is a word.
fn are_in_one_word(letter: char, next: char) -> bool {
    (letter.is_lowercase() && next.is_lowercase())
        || ((letter.is_lowercase() || letter.is_numeric()) && next.is_numeric())
}
