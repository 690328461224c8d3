//! Splits a comment's line into words.

pub struct Word {
    /// In lower case.
    pub text: String,
    /// Where it lies in its line, in bytes.
    pub start: usize,
    pub end: usize,
}

/// A comment's line without the `//`, `///` or `//!` that opens it. A line from inside a `/* */`
/// has no opener, and is returned whole.
pub fn after_the_opener(line: &str) -> &str {
    ["///", "//!", "//"].into_iter().find_map(|opener| line.strip_prefix(opener)).unwrap_or(line)
}

/// A further slash before the first word comments them all out.
pub fn words_of(line: &str) -> Vec<Word> {
    let letters: Vec<char> = after_the_opener(line).chars().collect();
    if letters.iter().take_while(|letter| !letter.is_alphanumeric()).any(|&sign| sign == '/') {
        return Vec::new();
    }
    let mut words = Vec::new();
    let mut start = line.len() - after_the_opener(line).len();
    for run in letters.chunk_by(|&letter, &next| are_in_one_word(letter, next)) {
        let written = String::from_iter(run);
        let end = start + written.len();
        if run[0].is_alphanumeric() {
            words.push(Word { text: written.to_lowercase(), start, end });
        }
        start = end;
    }
    words
}

/// `judge0` is one word, and `2s` is two. Chinese has no spaces, so each of its letters is a word,
/// except in the unit `毫秒`.
fn are_in_one_word(letter: char, next: char) -> bool {
    let has_case = |letter: char| letter.is_lowercase() || letter.is_uppercase();
    (has_case(letter) && has_case(next))
        || ((has_case(letter) || letter.is_numeric()) && next.is_numeric())
        || (letter, next) == ('毫', '秒')
}
