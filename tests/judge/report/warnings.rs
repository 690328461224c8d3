//! Picks the compiler's warnings that are most likely to lead to the bug.

use std::collections::HashSet;

const SHOWN: usize = 5;

/// Those in the solution come first, then those in its helpers, and then those in libraries.
pub fn lines(warnings: &[String], solution: &str) -> Vec<String> {
    let mut seen = HashSet::new(); // a macro repeats its warning at each use
    let mut lines: Vec<_> = warnings.iter().filter(|&line| seen.insert(line)).cloned().collect();
    // Rustc names a helper by the way to it from the solution, as in `src/bin/../helper.rs`.
    lines.sort_by_key(|line| (!line.starts_with(solution), !line.starts_with("src/bin/")));
    if lines.len() > SHOWN {
        let rest = lines.split_off(SHOWN);
        lines.push(format!("… and {} more", rest.len()));
    }
    lines
}
