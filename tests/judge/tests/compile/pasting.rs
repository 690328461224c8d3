//! The pasted library on the judge's page. Each `// was:` there gives a line as it stood before.

use crate::assertions::{compilers, verdicts};
use crate::fixtures::add_package;
use crate::support::{project::Project, readme_blocks};

const WAS: &str = "// was: ";
const SQUARES: &[(&str, &str, &str)] = &[("1", "2\n3\n4\n", "9\n16\n")];

fn pasted() -> String {
    readme_blocks("tests/judge/README.md", "Compile", "rust").remove(0)
}

fn as_it_was(line: &str) -> &str {
    line.split_once(WAS).map_or(line, |(_, was)| was)
}

#[test]
fn the_example_is_accepted_as_it_stood_before_the_paste() {
    let text = pasted().lines().map(as_it_was).collect::<Vec<_>>().join("\n");
    let (block, solution) = text.split_once("\n}\n").unwrap();
    let project = Project::new();
    add_package(&project, "tools", "", block.strip_prefix("pub mod tools {").unwrap());
    project.append("Cargo.toml", "[dependencies]\ntools.path = 'tools'");
    project.add("a", solution, SQUARES);
    project.assert_passes(&[]);
}

#[test]
#[ignore = "slow: make compat"]
fn the_example_is_accepted_on_every_compiler() {
    let project = Project::new();
    project.add("a", &pasted(), SQUARES);
    let report = project.judge(&["--compat"], &[]);
    assert_eq!(verdicts(&report), vec!["AC"; compilers(&report)], "{report}");
}

#[test]
#[ignore = "slow: make compat"]
fn the_example_needs_each_of_its_changes() {
    let pasted = pasted();
    let changed: Vec<_> = pasted.lines().filter(|line| line.contains(WAS)).collect();
    assert_eq!(changed.len(), 4);
    for line in changed {
        let project = Project::new();
        let undone = pasted.replace(&format!("\n{line}\n"), &format!("\n{}\n", as_it_was(line)));
        project.add("a", &undone, SQUARES);
        let report = project.judge(&["--compat"], &[]);
        assert!(verdicts(&report).contains(&"CE"), "{line}\n{report}");
    }
}
