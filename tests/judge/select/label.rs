//! Which lines of comments speak to the judge: a request, or a time that is written as none.
//!
//! Only a time that is lost can pass a wrong solution, so any other line is a remark.

/// A Chinese or Japanese keyboard types the second.
const COLONS: [char; 2] = [':', '：'];

const UNITS: [&str; 7] = ["ms", "s", "sec", "secs", "second", "seconds", "秒"];

/// What follows the label at the start of a comment's line, in lower case. Any spacing will do.
pub fn request_in(line: &str) -> Option<String> {
    let text = after_the_opener(line).trim_start().to_ascii_lowercase();
    Some(text.strip_prefix("judge")?.trim_start().strip_prefix(COLONS)?.trim().to_string())
}

/// The text to quote, if the first word of `line` is `judge` and it names a time. A line that has
/// only that word goes on in the first of the `later` ones that has any.
pub fn with_a_time(line: &str, later: &[String]) -> Option<String> {
    let rest = after_judge(line)?;
    if !words(&rest).is_empty() {
        return names_a_time(&rest).then(|| line.to_string());
    }
    let next = later.iter().find(|next| !text_of(next).is_empty())?;
    let speaks_for_itself = after_judge(next).is_some();
    (!speaks_for_itself && names_a_time(&text_of(next))).then(|| format!("{line}\n{next}"))
}

/// A block's line has none.
fn after_the_opener(line: &str) -> &str {
    ["///", "//!", "//"].into_iter().find_map(|opener| line.strip_prefix(opener)).unwrap_or(line)
}

/// From its first word on, in lower case. A further slash before that word comments it all out.
fn text_of(line: &str) -> String {
    let is_punctuation = |letter: char| !letter.is_alphanumeric() && letter != '/';
    let text = after_the_opener(line).trim_start_matches(is_punctuation);
    if text.starts_with('/') { String::new() } else { text.to_lowercase() }
}

/// None if the first word is another, such as `judges` or `Judge0`.
fn after_judge(line: &str) -> Option<String> {
    let rest = text_of(line).strip_prefix("judge")?.to_string();
    (!rest.starts_with(|letter: char| letter.is_ascii_alphanumeric())).then_some(rest)
}

fn names_a_time(text: &str) -> bool {
    let is_a_number = |word: &str| word.starts_with(char::is_numeric);
    words(text).windows(2).any(|pair| {
        let (first, second) = (pair[0].as_str(), pair[1].as_str());
        (is_a_number(first) && UNITS.contains(&second)) || (first == "time" && is_a_number(second))
    })
}

/// Each run of digits or of lower-case letters. Chinese has no spaces, so a letter that has no case
/// is a word by itself: `2s以内` gives `2`, `s`, `以` and `内`.
fn words(text: &str) -> Vec<String> {
    let letters: Vec<char> = text.chars().collect();
    let runs = letters.chunk_by(|one, next| {
        (one.is_numeric() && next.is_numeric()) || (one.is_lowercase() && next.is_lowercase())
    });
    runs.filter(|run| run[0].is_alphanumeric()).map(String::from_iter).collect()
}
