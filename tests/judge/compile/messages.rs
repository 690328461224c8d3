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
    let errors = split(stderr).into_iter().filter(|message| !message.starts_with("warning"));
    errors.collect()
}

/// The errors, and the warnings that name a place in the code. The warning about make's jobserver
/// names none, so it is dropped. If that would leave nothing, all of `stderr` is kept.
pub fn errors_and_warnings(stderr: &str) -> String {
    let mut messages = split(stderr);
    messages.retain(|message| message.starts_with("error") || one_line(message).is_some());
    if messages.is_empty() { stderr.to_string() } else { messages.concat() }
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

/// Such as `src/bin/a.rs:11: unreachable statement`, with `/` on every system.
fn one_line(warning: &str) -> Option<String> {
    let (_, title) = warning.lines().next()?.split_once(": ")?;
    let place = warning.lines().find_map(|line| line.trim_start().strip_prefix("--> "))?;
    let (file_and_line, _column) = place.rsplit_once(':')?;
    Some(format!("{}: {title}", file_and_line.replace(MAIN_SEPARATOR, "/")))
}
