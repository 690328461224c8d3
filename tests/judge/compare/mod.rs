//! Step 4: whether an output is the answer, byte for byte or by tokens.

pub mod saving;
mod tokens;

pub use tokens::{count_tokens, number, wrong_tokens};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    Bytes,
    Tokens { tolerance: Option<f64> },
}

pub fn accepts(answer: &[u8], output: &[u8], mode: Mode) -> bool {
    match mode {
        Mode::Bytes => answer == output,
        Mode::Tokens { tolerance } => {
            answer == output || wrong_tokens(answer, output, tolerance).next().is_none()
        }
    }
}
