//! The README's pictures of spirals.

use crate::oracle;
use crate::solution::spiral::{Corner, Spiral};
use crate::support::readme_blocks;

/// The pictures stand side by side, each in this many columns.
const COLUMNS: usize = 20;

/// The lines of one picture in a row of them.
fn cut_out(pictures: &str, index: usize) -> Vec<String> {
    let part = |line: &str| line.chars().skip(index * COLUMNS).take(COLUMNS).collect::<String>();
    pictures.lines().map(|line| part(line).trim().to_string()).collect()
}

fn spiral_named(caption: &str) -> Spiral {
    let corner = match caption.split(' ').next() {
        Some("TopLeft") => Corner::TopLeft,
        Some("TopRight") => Corner::TopRight,
        _ => panic!("no corner in {caption:?}"),
    };
    let clockwise = caption.contains("clockwise");
    let outward = caption.contains("outward");
    Spiral { rows: 3, cols: 3, corner, clockwise, outward }
}

#[test]
fn each_picture_is_what_its_caption_says() {
    let pictures = &readme_blocks("text")[0];
    for index in 0..4 {
        let lines = cut_out(pictures, index);
        let (caption, rows) = lines.split_first().unwrap();
        let expected = oracle::print(&oracle::walk(spiral_named(caption)), 0, " ");
        assert_eq!(rows.join("\n") + "\n", expected, "{caption}");
    }
}
