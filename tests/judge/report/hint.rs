//! Names the `// judge:` line that would accept an output whose only fault is its form.

use super::super::compare::{Mode, accepts, number, wrong_tokens};

const WHITESPACE: &str =
    "only whitespace differs; to allow that, add `// judge: tokens` to the solution";
const DIGITS: &str =
    "only the digits of real numbers differ; to allow that, use `// judge: tokens 1e-6`";

/// For an output that `mode` has refused.
pub fn of(answer: &[u8], output: &[u8], mode: Mode) -> Option<&'static str> {
    match mode {
        Mode::Bytes if accepts(answer, output, Mode::Tokens { tolerance: None }) => {
            Some(WHITESPACE)
        }
        Mode::Bytes | Mode::Tokens { tolerance: None } => {
            only_digits_differ(answer, output).then_some(DIGITS)
        }
        Mode::Tokens { tolerance: Some(_) } => None, // the problem has set its own
    }
}

fn only_digits_differ(answer: &[u8], output: &[u8]) -> bool {
    let mut unequal = wrong_tokens(answer, output, None);
    accepts(answer, output, Mode::Tokens { tolerance: Some(1e-6) })
        && !unequal.any(|(expected, got)| is_wrong_integer(expected.text, got.text))
}

/// A tolerance would let 1000000008 pass for 1000000007, and 1000000008.0 too.
fn is_wrong_integer(expected: &[u8], got: &[u8]) -> bool {
    match (is_integer(expected), is_integer(got)) {
        (true, true) => true,
        (true, false) => !rounds_to(got, expected),
        (false, true) => !rounds_to(expected, got),
        (false, false) => false,
    }
}

fn is_integer(token: &[u8]) -> bool {
    token.iter().all(|byte| b"+-0123456789".contains(byte))
}

fn rounds_to(real: &[u8], integer: &[u8]) -> bool {
    let Some(real) = number(real) else { return false };
    String::from_utf8_lossy(integer).parse() == Ok(real.round() as i128)
}
