//! The `pub mod` blocks, cut out as a user cuts them and pasted into a contest template.

use crate::oracle;
use crate::source::block;
use crate::support::project::Project;

/// Uses both blocks. Its own `Corner`, `Result` and `Write` clash with theirs on purpose.
const PRINTS_EVERYTHING: &str = r#"
use std::fmt::{Result, Write};

struct Corner(usize, usize);

fn main() {
    let far = Corner(4, 6);
    let corner = spiral::Corner::TopLeft;
    let grid = spiral::Spiral { rows: far.0, cols: far.1, corner, clockwise: true, outward: false };
    let mut bytes = Vec::new();
    grid.write(&mut bytes, 3, ",").unwrap();
    generals::first_method(&mut bytes).unwrap();
    generals::second_method(&mut bytes).unwrap();

    let mut text = String::new();
    let written: Result = text.write_str(&String::from_utf8(bytes).unwrap());
    written.unwrap();
    print!("{}", text);
}
"#;

/// Leaves most of what is pasted unused, which must raise no warning.
const PRINTS_ONE_CELL: &str = r#"
fn main() {
    let corner = spiral::Corner::TopLeft;
    let grid = spiral::Spiral { rows: 4, cols: 6, corner, clockwise: true, outward: false };
    println!("{}", grid.at(1, 2));
}
"#;

fn whole_blocks_above_a_template() -> Project {
    let source = block("spiral") + &block("generals") + PRINTS_EVERYTHING;
    let grid = oracle::print(&oracle::clockwise(4, 6), 3, ",");
    let answer = grid + &oracle::generals("1") + &oracle::generals("2");
    let project = Project::new();
    project.add("whole", &source, &[("1", "", &answer)]);
    project
}

fn a_cut_block_below_a_template() -> Project {
    let spiral = block("spiral");
    let (before_the_printer, _) = spiral.split_once("// Printing").unwrap();
    let source = format!("{PRINTS_ONE_CELL}{before_the_printer}}}\n{}", block("generals"));
    let answer = format!("{}\n", oracle::clockwise(4, 6)[1][2]);
    let project = Project::new();
    project.add("cut", &source, &[("1", "", &answer)]);
    project
}

#[test]
fn the_blocks_fit_a_template_whose_names_clash() {
    whole_blocks_above_a_template().assert_passes(&[]);
}

#[test]
fn the_printer_can_be_cut_off() {
    a_cut_block_below_a_template().assert_passes(&[]);
}

#[test]
#[ignore = "slow: make compat"]
fn the_blocks_fit_a_template_on_every_compiler() {
    whole_blocks_above_a_template().assert_passes(&["--compat"]);
}

#[test]
#[ignore = "slow: make compat"]
fn the_printer_can_be_cut_off_on_every_compiler() {
    a_cut_block_below_a_template().assert_passes(&["--compat"]);
}
