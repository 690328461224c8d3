//! Undoes what an editor or a browser did to an answer file.

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// Lists what it undid. Works in place, because an answer may be 100 MB.
pub fn tidy(answer: &mut Vec<u8>) -> Vec<&'static str> {
    let mut found = Vec::new();
    if answer.starts_with(BYTE_ORDER_MARK) {
        answer.drain(..BYTE_ORDER_MARK.len());
        found.push("a byte-order mark");
    }
    let length = answer.len();
    crlf_to_lf(answer);
    if answer.len() < length {
        found.push("CRLF line ends");
    }
    if !answer.is_empty() && !answer.ends_with(b"\n") {
        answer.push(b'\n');
        found.push("no final newline");
    }
    found
}

fn crlf_to_lf(text: &mut Vec<u8>) {
    let mut kept = 0;
    for index in 0..text.len() {
        if !text[index..].starts_with(b"\r\n") {
            text[kept] = text[index];
            kept += 1;
        }
    }
    text.truncate(kept);
}
