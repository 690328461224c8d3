//! Compares an output with its answer: byte for byte, or by tokens where the solution asks.

#[derive(Clone, Copy)]
pub enum Mode {
    Bytes,
    Tokens { tolerance: Option<f64> },
}

impl Mode {
    /// From the `// judge:` line of a solution, if it has one.
    pub fn of(source: &str) -> Result<Mode, String> {
        let mut mode = Mode::Bytes;
        for line in source.trim_start_matches('\u{feff}').lines().map(str::trim) {
            let comment = line.strip_prefix("//").unwrap_or("").trim_start();
            let Some(request) = comment.strip_prefix("judge:") else { continue };
            let words: Vec<_> = request.split_whitespace().collect();
            let tolerance = words.get(1).and_then(|word| number(word.as_bytes()));
            mode = match (mode, &words[..]) {
                (Mode::Bytes, ["tokens"]) => Mode::Tokens { tolerance: None },
                (Mode::Bytes, ["tokens", _]) if tolerance > Some(0.0) => Mode::Tokens { tolerance },
                _ => {
                    let forms = "`// judge: tokens` or `// judge: tokens 1e-6`";
                    return Err(format!("expected one line, {forms}, got {line:?}"));
                }
            };
        }
        Ok(mode)
    }
}

/// Undoes what an editor or a browser did to an answer file, and lists what that was.
pub fn tidy(answer: &mut Vec<u8>) -> Vec<&'static str> {
    let mut found = Vec::new();
    if answer.starts_with("\u{feff}".as_bytes()) {
        answer.drain(..3);
        found.push("a byte-order mark");
    }
    let length = answer.len();
    answer.dedup_by(|next, kept| {
        let crlf = (*kept, *next) == (b'\r', b'\n');
        if crlf {
            *kept = b'\n';
        }
        crlf
    });
    if answer.len() < length {
        found.push("CRLF line ends");
    }
    if answer.last().is_some_and(|&last| last != b'\n') {
        answer.push(b'\n');
        found.push("no final newline");
    }
    found
}

/// Where the first two tokens that disagree start, in the answer and in the output.
pub fn wrong_token(answer: &[u8], output: &[u8], tolerance: Option<f64>) -> Option<[usize; 2]> {
    let close = |wanted, got| {
        let (tolerance, wanted, got) = (tolerance?, number(wanted)?, number(got)?);
        // The epsilon covers rounding to binary, so that an error of just the tolerance passes.
        Some((got - wanted).abs() <= (tolerance + f64::EPSILON) * wanted.abs().max(1.0))
    };
    let (mut wanted, mut got) = (tokens(answer), tokens(output));
    loop {
        let [(left, wanted), (right, got)] = match (wanted.next(), got.next()) {
            (None, None) => return None,
            (a, b) => [a.unwrap_or((answer.len(), b"")), b.unwrap_or((output.len(), b""))],
        };
        if wanted != got && close(wanted, got) != Some(true) {
            return Some([left, right]);
        }
    }
}

/// Each token, with its offset.
fn tokens(text: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    let tokens = text.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty());
    tokens.map(|token| (token.as_ptr().addr() - text.as_ptr().addr(), token))
}

fn number(token: &[u8]) -> Option<f64> {
    std::str::from_utf8(token).ok()?.parse().ok().filter(|number: &f64| number.is_finite())
}
