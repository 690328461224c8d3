//! Which parts of a source are comments. Sources are put together from parts of a known kind, whose
//! insides are full of what would open or close any other kind.

use crate::judge::select::comments;
use crate::support::random::Random;
use std::ops::Range;

/// Safe inside any literal or block, as long as a space follows each.
const FILLERS: [&str; 8] = ["a", "é", "'", "#", "r#", "//", "\n", "\n// judge: tokens\n"];

/// Each is whole, and has no comment.
const CODE: [&str; 20] = [
    "x",
    "é",
    "r",
    "br",
    "r#r",
    "1 / 2",
    "/ *",
    "* /",
    "&'a T",
    "'outer:",
    "<'a,'b>",
    "'a'",
    "'é'",
    "'\"'",
    "b'\"'",
    r"'\''",
    r"'\\'",
    r#"'\"'"#,
    r"'\u{22}'",
    r#"['/','"']"#,
];

/// Some fillers, and some of the `others` that this kind of part may hold.
fn filling(random: &mut Random, others: &[&str]) -> String {
    let choices = [&FILLERS, others].concat();
    (0..random.below(5)).map(|_| [" ", random.one_of(&choices), " "].concat()).collect()
}

fn string(random: &mut Random) -> String {
    let prefix = random.one_of(&["", "c"]);
    let (inside, end) = (filling(random, &["/*", "*/", "\\\""]), random.one_of(&["", "\\\\"]));
    format!("{prefix}\"{inside}{end}\"")
}

fn raw_string(random: &mut Random) -> String {
    let (prefix, hashes) = (random.one_of(&["r", "br", "cr"]), "#".repeat(random.below(3)));
    let almost_the_end = hashes.strip_suffix('#').map_or("".into(), |fewer| format!("\"{fewer}"));
    let inside = filling(random, &["/*", "*/", &almost_the_end]).replace('é', "e"); // for `br`
    format!("{prefix}{hashes}\"{inside}{}\"{hashes}", random.one_of(&["", "\\"]))
}

fn block(random: &mut Random) -> String {
    let inner = if random.below(3) == 0 { block(random) } else { String::new() };
    let start = random.one_of(&["", "/ "]); // `/*/` closes nothing
    format!("/*{start}{}{inner}{}*/", filling(random, &["\""]), filling(random, &["\"", "\\"]))
}

fn line_comment(random: &mut Random) -> String {
    format!("//{}", filling(random, &["\"", "/*", "*/", "\\"]).replace('\n', "")).trim_end().into()
}

/// A source, and the place of each comment that went into it.
fn source(random: &mut Random) -> (String, Vec<Range<usize>>) {
    let (mut source, mut comments) = (String::new(), Vec::new());
    for _ in 0..12 {
        let part = match random.below(5) {
            0 => random.one_of(&CODE).to_string(),
            1 => string(random),
            2 => raw_string(random),
            3 => block(random),
            _ => line_comment(random),
        };
        if part.starts_with("//") || part.starts_with("/*") {
            comments.push(source.len()..source.len() + part.len());
        }
        let gaps = ["\n", "\r\n\t", " ", ","];
        source += &part;
        source += random.one_of(if part.starts_with("//") { &gaps[..2] } else { &gaps });
    }
    (source, comments)
}

#[test]
fn the_comments_that_went_into_a_source_are_found_and_no_others() {
    let mut random = Random(36);
    for _ in 0..2000 {
        let (source, places) = source(&mut random);
        let expected = places.into_iter().map(|place| &source[place]);
        assert_eq!(comments::of(&source), Vec::from_iter(expected), "{source}");
    }
}

#[test]
fn a_source_that_is_cut_anywhere_has_the_comments_before_the_cut() {
    let mut random = Random(36);
    for _ in 0..50 {
        let (source, places) = source(&mut random);
        for (cut, _) in source.char_indices() {
            // It takes two characters to open a comment.
            let opened = places.iter().filter(|place| place.start + 2 <= cut);
            let expected = opened.map(|place| source[place.start..place.end.min(cut)].trim_end());
            let before = &source[..cut];
            assert_eq!(comments::of(before), Vec::from_iter(expected), "{before}");
        }
    }
}

/// Before edition 2021, a macro may hold these.
#[test]
fn a_word_or_a_lifetime_that_ends_in_r_starts_no_raw_string() {
    for word in ["bar", "_r", "ér", "'r"] {
        assert_eq!(comments::of(&format!(r#"{word}"\" // no" // yes"#)), ["// yes"], "{word}");
    }
}

#[test]
fn a_shebang_is_passed_over_and_an_inner_attribute_is_not() {
    for first_line in ["#!/bin/run /* \" // no\n", "#![allow(unused)]", "#! [allow(unused)]"] {
        assert_eq!(comments::of(&format!("{first_line} // yes")), ["// yes"], "{first_line}");
    }
}
