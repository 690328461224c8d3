//! Finds a source's comments as Rust does: none lies inside a literal or another comment.
//!
//! Each `after_` function takes the text from some point on, and skips one thing at its start.
//! A thing that is never closed runs to the end, and is for the compiler to report.

/// Each has its `//`, or its `/*` and `*/`, but no white space at its end.
pub fn of(source: &str) -> Vec<&str> {
    let mut comments = Vec::new();
    let mut rest = after_shebang(source.trim_start_matches('\u{feff}'));
    while !rest.is_empty() {
        let token = &rest[..rest.len() - after_token(rest).len()];
        if token.starts_with("//") || token.starts_with("/*") {
            comments.push(token.trim_end());
        }
        rest = &rest[token.len()..];
    }
    comments
}

/// A `//` comment is one line, with its slashes. A block's lines lose the stars and spaces around
/// them, and what is commented out inside it is left out.
pub fn lines(comment: &str) -> Vec<String> {
    let Some(opened) = comment.strip_prefix("/*") else { return vec![comment.to_string()] };
    let inside = opened.strip_suffix("*/").unwrap_or_default();
    let own_text = without_blocks(inside.strip_prefix('!').unwrap_or(inside));
    let is_decoration = |letter: char| letter == '*' || letter.is_whitespace();
    let lines = own_text.lines().map(|line| line.trim_matches(is_decoration));
    lines.filter(|line| !line.starts_with("//")).map(String::from).collect()
}

/// What lies on the two sides of a block stays on one line, or on two, as it was.
fn without_blocks(mut text: &str) -> String {
    let mut kept = String::new();
    while let Some((before, inside)) = text.split_once("/*") {
        text = after_block(inside);
        let block = &inside[..inside.len() - text.len()];
        kept += before;
        kept += if block.contains('\n') { "\n" } else { " " };
    }
    kept + text
}

/// A first line such as `#!/usr/bin/env rust-script` is no Rust, while `#![allow(…)]` is.
fn after_shebang(source: &str) -> &str {
    match source.strip_prefix("#!") {
        Some(rest) if !rest.trim_start().starts_with('[') => after_line(rest),
        _ => source,
    }
}

/// A token here is a comment, a literal, a word, or else one character.
fn after_token(text: &str) -> &str {
    if text.starts_with("//") {
        after_line(text)
    } else if let Some(inside) = text.strip_prefix("/*") {
        after_block(inside)
    } else if let Some(inside) = text.strip_prefix('"') {
        after_closing('"', inside)
    } else if let Some(inside) = text.strip_prefix('\'') {
        let is_a_character = inside.starts_with('\\') || after_one(inside).starts_with('\'');
        if is_a_character { after_closing('\'', inside) } else { after_word(inside) } // a lifetime
    } else if text.starts_with(is_in_a_word) {
        after_raw_string(text).unwrap_or(after_word(text))
    } else {
        after_one(text)
    }
}

/// Blocks nest, and a quote means nothing in one.
fn after_block(mut inside: &str) -> &str {
    let mut depth = 1;
    while depth > 0 && !inside.is_empty() {
        (depth, inside) = match inside.split_at_checked(2) {
            Some(("/*", rest)) => (depth + 1, rest),
            Some(("*/", rest)) => (depth - 1, rest),
            _ => (depth, after_one(inside)),
        };
    }
    inside
}

/// Skips to the first `quote` that no backslash escapes.
fn after_closing(quote: char, inside: &str) -> &str {
    let mut letters = inside.chars();
    while let Some(letter) = letters.next().filter(|&letter| letter != quote) {
        if letter == '\\' {
            letters.next();
        }
    }
    letters.as_str()
}

/// Such as `r"…"` or `br##"…"##`, which has no escapes. None if the text starts with none.
fn after_raw_string(text: &str) -> Option<&str> {
    let fenced = ["r", "br", "cr"].into_iter().find_map(|prefix| text.strip_prefix(prefix))?;
    let (hashes, quoted) = fenced.split_at(fenced.find(|letter| letter != '#')?);
    let inside = quoted.strip_prefix('"')?;
    Some(inside.split_once(&format!("\"{hashes}")).map_or("", |(_, rest)| rest))
}

/// Keeps the newline.
fn after_line(text: &str) -> &str {
    text.trim_start_matches(|letter| letter != '\n')
}

fn after_word(text: &str) -> &str {
    text.trim_start_matches(is_in_a_word)
}

fn after_one(text: &str) -> &str {
    let mut letters = text.chars();
    letters.next();
    letters.as_str()
}

fn is_in_a_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}
