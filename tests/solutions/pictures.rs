//! The READMEs' pictures of spirals, and what they say about their shapes.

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
    let pictures = &readme_blocks("README.md", "Paste", "text")[0];
    for index in 0..4 {
        let lines = cut_out(pictures, index);
        let (caption, rows) = lines.split_first().unwrap();
        let expected = oracle::print(&oracle::walk(spiral_named(caption)), 0, " ");
        assert_eq!(rows.join("\n") + "\n", expected, "{caption}");
    }
}

#[test]
fn the_inner_end_of_an_oblong_is_off_its_centre() {
    let oblong = Spiral { rows: 3, cols: 7, ..spiral_named("TopLeft clockwise outward") };
    assert_eq!(oblong.position(1), (1, 5));
}

#[test]
fn the_picture_from_the_centre_steps_right_and_turns_anticlockwise() {
    let picture = &readme_blocks("src/bin/README.md", "A spiral from its centre", "text")[0];
    assert_eq!(*picture, oracle::print(&oracle::square_from_the_centre(5), 2, " "));
}

#[test]
fn the_rule_for_a_spiral_from_its_centre_holds_for_odd_and_even_sides() {
    for side in 1..=8 {
        let corner = if side % 2 == 1 { Corner::BottomRight } else { Corner::TopLeft };
        let spiral = Spiral { rows: side, cols: side, corner, clockwise: true, outward: true };
        assert_eq!(oracle::walk(spiral), oracle::square_from_the_centre(side));
    }
}
