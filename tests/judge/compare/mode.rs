//! How a solution asks for its output to be compared.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    Bytes,
    Tokens { tolerance: Option<f64> },
}

const FORMS: &str = "expected one line, `// judge: tokens` or `// judge: tokens 1e-6`";
/// An error of 1 or more is as large as the answer, and is most likely `1e6` typed for `1e-6`.
const RANGE: &str = "expected a tolerance above 0 and below 1, such as 1e-6";

impl Mode {
    /// From the `// judge:` line of a solution. Without one, bytes are compared.
    pub fn of(source: &str) -> Result<Mode, String> {
        let mut requested = None;
        for line in source.trim_start_matches('\u{feff}').lines().map(str::trim) {
            let Some(request) = request_in(line) else { continue };
            let mode = if requested.is_none() { Mode::parse(request) } else { Err(FORMS) };
            requested = Some(mode.map_err(|expected| format!("{expected}, got {line:?}"))?);
        }
        Ok(requested.unwrap_or(Mode::Bytes))
    }

    /// The error says what was expected.
    fn parse(request: &str) -> Result<Mode, &'static str> {
        let words: Vec<_> = request.split_whitespace().collect();
        match words[..] {
            ["tokens"] => Ok(Mode::Tokens { tolerance: None }),
            ["tokens", tolerance] => match tolerance.parse() {
                Ok(tolerance) if 0.0 < tolerance && tolerance < 1.0 => {
                    Ok(Mode::Tokens { tolerance: Some(tolerance) })
                }
                Ok(_) => Err(RANGE),
                Err(_) => Err(FORMS),
            },
            _ => Err(FORMS),
        }
    }
}

/// What follows `// judge:`, if the line is such a comment.
fn request_in(line: &str) -> Option<&str> {
    line.strip_prefix("//")?.trim_start().strip_prefix("judge:")
}
