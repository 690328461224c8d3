//! How a solution asks for its output to be compared.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    Bytes,
    Tokens { tolerance: Option<f64> },
}

impl Mode {
    /// From the `// judge:` line of a solution. Without one, bytes are compared.
    pub fn of(source: &str) -> Result<Mode, String> {
        let mut requested = None;
        for line in source.trim_start_matches('\u{feff}').lines().map(str::trim) {
            let Some(request) = request_in(line) else { continue };
            match Mode::parse(request) {
                Some(mode) if requested.is_none() => requested = Some(mode),
                _ => {
                    let forms = "`// judge: tokens` or `// judge: tokens 1e-6`";
                    return Err(format!("expected one line, {forms}, got {line:?}"));
                }
            }
        }
        Ok(requested.unwrap_or(Mode::Bytes))
    }

    fn parse(request: &str) -> Option<Mode> {
        let words: Vec<_> = request.split_whitespace().collect();
        match words[..] {
            ["tokens"] => Some(Mode::Tokens { tolerance: None }),
            ["tokens", tolerance] => {
                let tolerance: f64 = tolerance.parse().ok()?;
                let usable = tolerance > 0.0 && tolerance.is_finite();
                usable.then_some(Mode::Tokens { tolerance: Some(tolerance) })
            }
            _ => None,
        }
    }
}

/// What follows `// judge:`, if the line is such a comment.
fn request_in(line: &str) -> Option<&str> {
    line.strip_prefix("//")?.trim_start().strip_prefix("judge:")
}
