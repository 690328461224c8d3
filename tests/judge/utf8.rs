//! Moves a cut in some bytes so that it splits no letter. If they are not UTF-8, it may stay put.

/// A letter has at most this many bytes after its first.
const REACH: usize = 3;

pub fn cut_at_or_before(text: &[u8], at: usize) -> usize {
    (at.saturating_sub(REACH)..=at).rfind(|&cut| splits_no_letter(text, cut)).unwrap_or(at)
}

pub fn cut_at_or_after(text: &[u8], at: usize) -> usize {
    (at..=at + REACH).find(|&cut| splits_no_letter(text, cut)).unwrap_or(at)
}

fn splits_no_letter(text: &[u8], cut: usize) -> bool {
    !matches!(text.get(cut), Some(0x80..=0xbf))
}
