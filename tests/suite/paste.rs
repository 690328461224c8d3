//! The `pub mod` blocks, cut out as a user cuts them: in a template, and in the README's recipes.

use crate::judge::scratch::Scratch;
use crate::oracle;
use crate::rustc::Rustc;
use crate::solution::spiral::{Corner, Spiral};
use crate::support::{Reply, block, read};

/// The top of a contest template. Its names clash with those in the blocks on purpose.
const TEMPLATE: &str = r#"
use std::fmt::Write;
use std::io::{self, Read};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

struct Corner(usize, usize);

fn tokens() -> Result<Vec<usize>> {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input)?;
    input.split_whitespace().map(|token| Ok(token.parse()?)).collect()
}

fn spell(number: u64) -> String {
    let mut text = String::new();
    writeln!(text, "{}", number).unwrap();
    text
}
"#;

const ONLY_AT: &str = r#"
fn main() {
    let input = tokens().unwrap();
    let (far, corner) = (Corner(input[0], input[1]), spiral::Corner::TopLeft);
    let grid = spiral::Spiral { rows: far.0, cols: far.1, corner, clockwise: true, outward: false };
    print!("{}", spell(grid.at(1, 2)));
"#;

const THE_REST: &str = r#"
    let mut out = Vec::new();
    grid.write(&mut out, 3, ",").unwrap();
    generals::first_method(&mut out).unwrap();
    generals::second_method(&mut out).unwrap();
    print!("{}", String::from_utf8(out).unwrap());
"#;

fn clockwise(rows: usize, cols: usize) -> oracle::Grid {
    oracle::walk(Spiral { rows, cols, corner: Corner::TopLeft, clockwise: true, outward: false })
}

fn check(rustc: &Rustc, source: &str, cases: &[(&str, String)]) {
    let scratch = Scratch::new().unwrap();
    let program = scratch.path.join("main");
    rustc.compile(&scratch.write("main.rs", source).unwrap(), &program);
    for (input, answer) in cases {
        Reply::to_bytes(&program, input).assert_solved(answer, &format!("{rustc}, {input:?}"));
    }
}

fn template(rustc: &Rustc) {
    let pasted = [TEMPLATE, &block("spiral"), &block("generals"), ONLY_AT].concat();
    let cell = format!("{}\n", clockwise(4, 6)[1][2]);
    let grid = oracle::print(&clockwise(4, 6), 3, ",");
    let everything = cell.clone() + &grid + &oracle::generals("1") + &oracle::generals("2");
    check(rustc, &format!("{pasted}}}"), &[("4 6", cell)]);
    check(rustc, &format!("{pasted}{THE_REST}}}"), &[("4 6", everything)]);
}

fn recipes(rustc: &Rustc) {
    let readme = read("README.md");
    let fenced = readme.split("```rust\n").skip(1).map(|rest| rest.split_once("```").unwrap().0);
    let programs: Vec<_> = fenced.map(|recipe| block("spiral") + recipe).collect();
    let [several_cases, one_cell] = &programs[..] else { panic!("each recipe needs a check here") };

    let case = |number, n| format!("#{number}\n{}", oracle::print(&clockwise(n, n), 0, " "));
    check(rustc, several_cases, &[("3\n5\n1\n10\n", case(1, 5) + &case(2, 1) + &case(3, 10))]);

    let small = format!("{}\n", clockwise(9, 9)[6][2]);
    let end_of_the_outer_ring = format!("{}\n", 4 * (30000 - 1));
    check(rustc, one_cell, &[("9 7 3\n", small), ("30000 2 1\n", end_of_the_outer_ring)]);
}

#[test]
fn both_blocks_fit_one_template() {
    Rustc::every_edition().iter().for_each(template);
}

#[test]
fn the_readme_recipes_work() {
    Rustc::every_edition().iter().for_each(recipes);
}

#[test]
#[ignore = "needs an old compiler: make compat"]
fn on_an_old_compiler() {
    for rustc in Rustc::old() {
        template(&rustc);
        recipes(&rustc);
    }
}
