//! Picks the compiler's warnings that are most likely to lead to the bug.

use std::collections::HashSet;

const SHOWN: usize = 5;

/// Where a warning comes from, in the order that they are shown.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Origin {
    Solution,
    Helper,
    Library,
}

pub fn lines(warnings: &[String], solution: &str) -> Vec<String> {
    let mut seen = HashSet::new(); // a macro repeats its warning at each use
    let mut lines: Vec<_> = warnings.iter().filter(|&line| seen.insert(line)).cloned().collect();
    lines.sort_by_key(|line| origin_of(line, solution));
    if lines.len() > SHOWN {
        let rest = lines.split_off(SHOWN);
        lines.push(format!("… and {} more", rest.len()));
    }
    lines
}

fn origin_of(warning: &str, solution: &str) -> Origin {
    if warning.starts_with(solution) {
        Origin::Solution
    } else if warning.starts_with("src/bin/") {
        Origin::Helper // even one outside that folder, which rustc calls `src/bin/../helper.rs`
    } else {
        Origin::Library
    }
}
