//! Step 4: whether an output is the answer, byte for byte or by tokens.

mod mode;
pub mod saving;
mod tokens;

pub use mode::Mode;
pub use tokens::{number, wrong_tokens};

pub fn accepts(answer: &[u8], output: &[u8], mode: Mode) -> bool {
    match mode {
        Mode::Bytes => answer == output,
        Mode::Tokens { tolerance } => {
            answer == output || wrong_tokens(answer, output, tolerance).next().is_none()
        }
    }
}
