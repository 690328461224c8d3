//! Sorts what rustc prints into errors and warnings. A message starts like this:
//!
//! ```text
//! warning: unreachable statement
//!  --> src/bin/a.rs:11:5
//! ```

use std::path::MAIN_SEPARATOR;

/// Any contest template sets these lints off, and they seldom point at a bug.
const HARMLESS: [&str; 8] = [
    "dead_code",
    "non_camel_case_types",
    "non_snake_case",
    "non_upper_case_globals",
    "unused_braces",
    "unused_imports",
    "unused_macros",
    "unused_parens",
];

/// Whether a message from that lint is not worth showing. A lint that is denied gives an error.
pub fn is_noise(message: &str, lint: &str) -> bool {
    message.starts_with("warning") && HARMLESS.contains(&lint)
}

/// All but the warnings, which would only push the first error down the screen.
pub fn errors(stderr: &str) -> String {
    split(stderr).iter().map(|message| without_a_warning(message)).collect()
}

/// From the first error, or the first warning that names a place in the code. The warning about
/// make's jobserver names none, and comes before them. If there is no such message, all is kept.
pub fn errors_and_warnings(stderr: &str) -> String {
    let messages = split(stderr);
    let is_a_cause = |message: &String| message.starts_with("error") || one_line(message).is_some();
    messages[messages.iter().position(is_a_cause).unwrap_or(0)..].concat()
}

/// A line for each warning about a place in the code.
pub fn warnings(stderr: &str) -> Vec<String> {
    split(stderr).iter().filter_map(|message| one_line(message)).collect()
}

fn split(stderr: &str) -> Vec<String> {
    let mut messages = Vec::new();
    let mut message = String::new();
    for line in stderr.split_inclusive('\n') {
        if line.starts_with("warning") || line.starts_with("error") {
            messages.push(message);
            message = String::new();
        }
        message += line;
    }
    messages.push(message);
    messages
}

/// A warning ends at an empty line. What follows is rustc's last words, such as an LLVM error.
fn without_a_warning(message: &str) -> &str {
    if !message.starts_with("warning") {
        return message;
    }
    message.split_once("\n\n").map_or("", |(_warning, rest)| rest)
}

/// Such as `src/bin/a.rs:11: unreachable statement`, with `/` on every system.
fn one_line(warning: &str) -> Option<String> {
    let (_, title) = warning.lines().next()?.split_once(": ")?;
    let place = warning.lines().find_map(|line| line.trim_start().strip_prefix("--> "))?;
    let (file_and_line, _column) = place.rsplit_once(':')?;
    Some(format!("{}: {title}", file_and_line.replace(MAIN_SEPARATOR, "/")))
}
