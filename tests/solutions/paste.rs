//! The `pub mod` blocks, cut out as a user cuts them: in a template, and in the README's recipes.

use crate::oracle;
use crate::solution::spiral::{Corner, Spiral};
use crate::support::{project::Project, read};

/// A contest template, less its last brace. Its names clash with those in the blocks on purpose.
const TEMPLATE: &str = r#"
use std::fmt::{Result, Write};
struct Corner(usize, usize);

fn main() {
    let (far, corner, mut text) = (Corner(4, 6), spiral::Corner::TopLeft, String::new());
    let grid = spiral::Spiral { rows: far.0, cols: far.1, corner, clockwise: true, outward: false };
    let written: Result = writeln!(text, "{}", grid.at(1, 2));
    print!("{}", written.map(|()| text).unwrap());
"#;

const THE_REST: &str = r#"
    let mut out = Vec::new();
    grid.write(&mut out, 3, ",").unwrap();
    generals::first_method(&mut out).unwrap();
    generals::second_method(&mut out).unwrap();
    print!("{}", String::from_utf8(out).unwrap());
"#;

/// What a user copies: from `pub mod NAME {` to its closing brace.
pub fn block(name: &str) -> String {
    let source = read(&format!("src/bin/{name}.rs"));
    let (_, rest) = source.split_once(&format!("\npub mod {name} {{\n")).unwrap();
    format!("pub mod {name} {{\n{}\n}}\n", rest.split_once("\n}\n").unwrap().0)
}

fn clockwise(rows: usize, cols: usize) -> oracle::Grid {
    oracle::walk(Spiral { rows, cols, corner: Corner::TopLeft, clockwise: true, outward: false })
}

fn check_templates(arguments: &[&str]) {
    let project = Project::new();
    let cell = format!("{}\n", clockwise(4, 6)[1][2]);
    let grid = oracle::print(&clockwise(4, 6), 3, ",");
    let everything = cell.clone() + &grid + &oracle::generals("1") + &oracle::generals("2");
    let whole = [&block("spiral"), &block("generals"), TEMPLATE, THE_REST, "}"];
    project.add("whole", &whole.concat(), &[("1", "", &everything)]);
    let cut = block("spiral").split_once("// Printing").unwrap().0.to_string() + "}\n";
    let unused = [TEMPLATE, "}\n", &cut, &block("generals")];
    project.add("cut", &unused.concat(), &[("1", "", &cell)]);
    let report = project.judge(arguments, &[]);
    assert!(report.ends_with(" passed, 0 failed\n"), "{report}");
}

fn check_recipes(arguments: &[&str]) {
    let project = Project::new();
    let readme = read("README.md");
    let fenced = readme.split("```rust\n").skip(1).map(|rest| rest.split_once("```").unwrap().0);
    let [helpers, cases, one_cell, matrix] = fenced.collect::<Vec<_>>()[..] else {
        panic!("each recipe needs a check here")
    };
    let [cases, one_cell, matrix] =
        [cases, one_cell, matrix].map(|main| block("spiral") + helpers + main);
    let case = |rows, cols| oracle::print(&clockwise(rows, cols), 0, " ");
    let answer = format!("Case 1:\n{}Case 2:\n{}", case(5, 3), case(1, 12));
    project.add("cases", &cases, &[("1", "2\n5 3\n1 12\n", &answer)]);
    project.add("matrix", &matrix, &[("1", "2 3\n-1 2 3\n4 5 6\n", "-1\n2\n3\n6\n5\n4\n")]);
    let small = format!("{}\n", clockwise(9, 9)[6][2]);
    let last = format!("{}\n", 4 * (30000 - 1)); // of the outer ring
    project.add("one-cell", &one_cell, &[("1", "9 7 3\n", &small), ("2", "30000 2 1\n", &last)]);
    let report = project.judge(arguments, &[]);
    assert!(report.ends_with(" passed, 0 failed\n"), "{report}");
}

#[test]
fn the_blocks_fit_a_template_whole_or_cut() {
    check_templates(&[]);
}

#[test]
fn the_readme_recipes_work() {
    check_recipes(&[]);
}

#[test]
#[ignore = "slow: make compat"]
fn on_every_compiler() {
    check_templates(&["--compat"]);
    check_recipes(&["--compat"]);
}

#[test]
fn the_readme_pictures_are_what_their_captions_say() {
    let readme = read("README.md");
    let lines: Vec<_> = readme.split_once("```text\n").unwrap().1.lines().take(4).collect();
    for picture in 0..4 {
        let part = |line: usize| format!("{:80}", lines[line])[20 * picture..][..20].to_string();
        let says = |word: &str| part(0).contains(word);
        let corner = if says("TopLeft") { Corner::TopLeft } else { Corner::TopRight };
        assert!(says(&format!("{corner:?}")), "{}", part(0));
        let (clockwise, outward) = (says("clockwise"), says("outward"));
        let grid = oracle::walk(Spiral { rows: 3, cols: 3, corner, clockwise, outward });
        let drawn = [1, 2, 3].map(|line| part(line).trim().to_string() + "\n").concat();
        assert_eq!(drawn, oracle::print(&grid, 0, " "), "{}", part(0));
    }
}
