//! What an editor or a browser does to a file as it saves it, and how to undo that.

pub const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

#[derive(Clone, Copy)]
pub enum Quirk {
    ByteOrderMark,
    Crlf,
    NoFinalNewline,
}

/// Undoes an answer's quirks, and lists those undone. It stops as soon as the answer equals the
/// output, so an answer with no final newline accepts an output with one or without.
pub fn tidy(answer: &mut Vec<u8>, output: &[u8]) -> Vec<Quirk> {
    let mut undone = Vec::new();
    for quirk in [Quirk::ByteOrderMark, Quirk::Crlf, Quirk::NoFinalNewline] {
        if answer != output && quirk.is_in(answer) {
            quirk.undo(answer);
            undone.push(quirk);
        }
    }
    undone
}

impl Quirk {
    pub fn is_in(self, text: &[u8]) -> bool {
        match self {
            Quirk::ByteOrderMark => text.starts_with(BYTE_ORDER_MARK),
            Quirk::Crlf => (0..text.len()).any(|index| is_return_of_crlf(text, index)),
            Quirk::NoFinalNewline => !text.is_empty() && !text.ends_with(b"\n"),
        }
    }

    /// Works in place, because an answer may be 100 MB.
    fn undo(self, text: &mut Vec<u8>) {
        match self {
            Quirk::ByteOrderMark => drop(text.drain(..BYTE_ORDER_MARK.len())),
            Quirk::Crlf => crlf_to_lf(text),
            Quirk::NoFinalNewline => text.push(b'\n'),
        }
    }

    /// As a report words it, in a sentence such as "the input has CRLF line ends".
    pub fn name(self) -> &'static str {
        match self {
            Quirk::ByteOrderMark => "a byte-order mark",
            Quirk::Crlf => "CRLF line ends",
            Quirk::NoFinalNewline => "no final newline",
        }
    }
}

/// The last CRLF may have lost its newline.
fn is_return_of_crlf(text: &[u8], index: usize) -> bool {
    matches!(text[index..], [b'\r', b'\n', ..] | [b'\r'])
}

fn crlf_to_lf(text: &mut Vec<u8>) {
    let mut kept = 0;
    for index in 0..text.len() {
        if !is_return_of_crlf(text, index) {
            text[kept] = text[index];
            kept += 1;
        }
    }
    text.truncate(kept);
}
