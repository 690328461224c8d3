//! The steps for pasting a library, on the page's example and on the forms that it does not show.
//!
//! Each is a pasted solution that prints 81. As on the page, `// new` marks a line that the steps
//! added, and `// was:` gives a line as it stood before them.

use crate::assertions::{assert_says, compilers, verdicts};
use crate::support::{project::Project, readme_blocks};

const NEW: &str = " // new";
const WAS: &str = "// was: ";
const CASE: &[(&str, &str, &str)] = &[("1", "", "81\n")];

/// Takes its macro in with `use`, from a library that has a module too many.
const IMPORTING: &str = r#"
pub mod tools {
    pub fn nine() -> u8 {
        3 * crate::tools::numbers::THREE // was: 3 * crate::numbers::THREE
    }

    pub mod numbers {
        pub const THREE: u8 = 3;

        #[macro_export]
        macro_rules! three {
            () => { 3 };
        }
    }

    // was: pub mod random { pub fn gen() -> u8 { 4 } }
    // was: pub use self::random::*;
}

// was: use tools::three;
// was: use tools::*;

mod by_name {
    use crate::three; // was: use tools::three;

    pub const FACTOR: u8 = three!();
}

mod by_glob {
    use crate::three; // new
    use crate::tools::*; // was: use tools::*;

    pub fn factor() -> u8 {
        nine() / three!()
    }
}

fn main() {
    println!("{}", three!() * three!() * by_name::FACTOR * by_glob::factor());
}
"#;

/// Its library has a `println!` of its own, which squares. Another macro calls that one.
const SHADOWING: &str = r#"
pub mod tools {
    #[macro_export]
    macro_rules! println {
        ($format:expr, $n:expr) => { print!("{}\n", $n * $n) };
    }

    #[macro_export]
    macro_rules! answer {
        ($n:expr) => { let mut n = $n; println!("{}", n) };
    }
}

// was: #[macro_use] extern crate tools;

mod solve {
    use crate::answer; // new
    use crate::println; // new

    #[allow(warnings)] // new
    pub fn run() {
        answer!(9);
    }
}

fn main() {
    solve::run();
}
"#;

fn example() -> String {
    readme_blocks("tests/judge/README.md", "Compile", "rust").remove(0)
}

/// None if the steps left the line alone.
fn as_it_was(line: &str) -> Option<&str> {
    if line.ends_with(NEW) { Some("") } else { line.split_once(WAS).map(|(_, was)| was) }
}

fn compat_report(solution: &str) -> String {
    let project = Project::new();
    project.add("a", solution, CASE);
    project.judge(&["--compat"], &[])
}

#[test]
fn each_solution_is_accepted_as_it_stood_before_the_paste() {
    for pasted in [&example(), IMPORTING, SHADOWING] {
        let lines: Vec<_> = pasted.lines().map(|line| as_it_was(line).unwrap_or(line)).collect();
        let text = lines.join("\n");
        let (block, solution) = text.split_once("\n}\n").unwrap();
        let project = Project::new();
        project.write("tools/Cargo.toml", "[package]\nname = 'tools'\nedition = '2021'");
        project.write("tools/src/lib.rs", block.strip_prefix("\npub mod tools {").unwrap());
        project.append("Cargo.toml", "[dependencies]\ntools.path = 'tools'");
        project.add("a", solution, CASE);
        project.assert_passes(&[]);
    }
}

#[test]
#[ignore = "slow: make compat"]
fn each_pasted_solution_is_accepted_on_every_compiler() {
    for pasted in [&example(), IMPORTING, SHADOWING] {
        let report = compat_report(pasted);
        assert_eq!(verdicts(&report), vec!["AC"; compilers(&report)], "{report}");
    }
}

/// Undoes one change at a time, from the top. Each must then fail with the next of the `faults`.
#[track_caller]
fn assert_each_change_is_needed(pasted: &str, faults: &[&str]) {
    let lines: Vec<_> = pasted.lines().collect();
    let changed: Vec<_> = (0..lines.len()).filter(|&row| as_it_was(lines[row]).is_some()).collect();
    assert_eq!(changed.len(), faults.len());
    for (row, fault) in changed.into_iter().zip(faults) {
        let mut undone = lines.clone();
        undone[row] = as_it_was(lines[row]).unwrap();
        assert_says(&compat_report(&undone.join("\n")), fault);
    }
}

#[test]
#[ignore = "slow: make compat"]
fn the_example_needs_each_of_its_changes() {
    let faults = [
        "warning: variable does not need to be mutable",
        "unresolved import `math`",
        "cannot find function `square`",
        "found reserved keyword `gen`",
        "can't find crate for `tools`",
        "cannot find macro `print_square`",
        "unresolved import `tools`",
    ];
    assert_each_change_is_needed(&example(), &faults);
}

#[test]
#[ignore = "slow: make compat"]
fn a_solution_that_imports_a_macro_needs_each_of_its_changes() {
    let faults = [
        "error[E0433]", // no `numbers` at the root,
        "found reserved keyword `gen`",
        "unresolved import `self::random`",
        "unresolved import `tools::three`",
        "warning: unused import: `tools::*`",
        "unresolved import `tools::three`",
        "cannot find macro `three`",
        "unresolved import `tools`",
    ];
    assert_each_change_is_needed(IMPORTING, &faults);
}

#[test]
#[ignore = "slow: make compat"]
fn a_solution_with_a_println_of_its_own_needs_each_of_its_changes() {
    let faults = [
        "can't find crate for `tools`",
        "cannot find macro `answer`",
        "+    1 9␊", // a WA, from std's `println!`
        "warning: variable does not need to be mutable",
    ];
    assert_each_change_is_needed(SHADOWING, &faults);
}
