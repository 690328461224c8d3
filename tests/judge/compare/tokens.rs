//! Compares an output with its answer word by word, and perhaps within a tolerance.

use std::iter;

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub text: &'a [u8],
    /// Where it starts in its file.
    pub offset: usize,
}

/// Each token of the answer that the output gets wrong, and the token that it has instead.
pub fn wrong_tokens<'a>(
    answer: &'a [u8],
    output: &'a [u8],
    tolerance: Option<f64>,
) -> impl Iterator<Item = (Token<'a>, Token<'a>)> {
    iter::zip(tokens(answer), tokens(output))
        .take_while(|(expected, got)| !expected.text.is_empty() || !got.text.is_empty())
        .filter(move |(expected, got)| !agree(expected.text, got.text, tolerance))
}

pub fn count_tokens(text: &[u8]) -> usize {
    tokens(text).take_while(|token| !token.text.is_empty()).count()
}

/// The tokens of a file, and then empty ones for ever, so that a missing token is a wrong one.
fn tokens(file: &[u8]) -> impl Iterator<Item = Token<'_>> {
    let mut rest = file;
    iter::repeat_with(move || {
        rest = rest.trim_ascii_start();
        let offset = file.len() - rest.len();
        let length = rest.iter().position(u8::is_ascii_whitespace).unwrap_or(rest.len());
        let text = &rest[..length];
        rest = &rest[length..];
        Token { text, offset }
    })
}

fn agree(expected: &[u8], got: &[u8], tolerance: Option<f64>) -> bool {
    if expected == got {
        return true;
    }
    let Some(tolerance) = tolerance else { return false };
    let (Some(expected), Some(got)) = (number(expected), number(got)) else { return false };
    // The error is absolute below 1, and relative to the answer above it. The epsilon covers
    // rounding to binary, so that an error of just the tolerance passes.
    (got - expected).abs() <= (tolerance + f64::EPSILON) * expected.abs().max(1.0)
}

pub fn number(token: &[u8]) -> Option<f64> {
    let number: f64 = std::str::from_utf8(token).ok()?.parse().ok()?;
    number.is_finite().then_some(number)
}
