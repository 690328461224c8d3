//! The README's contest loop, followed step by step.

use crate::support::project::{Project, untimed};
use crate::support::readme_blocks;
use std::process::Command;

struct Example {
    source: String,
    /// The commands that make the case.
    setup: String,
    report: String,
}

impl Example {
    fn read() -> Example {
        let console = readme_blocks("README.md", "Test", "console").remove(0);
        let (setup, report) = console.split_once("$ make test PROBLEM=x\n").unwrap();
        Example {
            source: readme_blocks("README.md", "Test", "rust").remove(0),
            setup: setup.replace("$ ", ""),
            report: untimed(report),
        }
    }

    fn judge(&self) -> String {
        let project = Project::new();
        project.write("src/bin/x.rs", &self.source);
        let mut shell = Command::new("sh");
        shell.args(["-ec", &self.setup]).current_dir(project.path(""));
        assert!(shell.status().unwrap().success(), "{}", self.setup);
        project.judge(&["--problem", "x"], &[])
    }
}

#[test]
fn the_wrong_answer_is_reported_as_shown() {
    let example = Example::read();
    assert_eq!(example.judge(), example.report);
}

#[test]
fn the_fix_is_accepted() {
    let mut example = Example::read();
    example.source = example.source.replace("1..n", "1..=n");
    assert_eq!(example.judge(), "x/1  AC\n1 passed, 0 failed\n");
}
