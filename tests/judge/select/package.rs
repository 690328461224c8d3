//! The folders that a Kattis or ICPC problem package keeps for something other than cases.

use super::passed_over::Kind;
use super::paths::{is_subfolder, split};

/// They test the package's own tools, with inputs that have no answer.
const WITHOUT_ANSWERS: [&str; 3] = ["invalid_input", "invalid_inputs", "testing_tool_test"];

/// They test its validator of answers, with answers that are wrong on purpose.
const WITH_WRONG_ANSWERS: [&str; 2] = ["invalid_answer", "invalid_answers"];

/// Why an input in this folder needs no answer, if it needs none. The path starts at its problem.
pub fn needs_no_answer(folder: &str) -> Option<Kind> {
    let mut below_the_problem = folder.split('/').skip(1);
    below_the_problem.find_map(|part| one_of(&WITHOUT_ANSWERS, part))
}

/// Why nothing in the folder `name` of `parent` is a case, if nothing is. `is_input` tells
/// whether `parent` has an input with a given stem.
pub fn holds_no_case(parent: &str, name: &str, is_input: impl Fn(&str) -> bool) -> Option<Kind> {
    let (stem, extension) = split(name);
    if extension == "files" && is_input(&stem) {
        return Some(Kind::In(".files folders")); // for the solution to open
    }
    let has = |folder: &str| is_subfolder(&format!("{parent}/{folder}"));
    one_of(&WITH_WRONG_ANSWERS, name).filter(|_| has("sample") || has("secret"))
}

fn one_of(folders: &[&'static str], name: &str) -> Option<Kind> {
    folders.iter().copied().find(|&folder| folder == name).map(Kind::In)
}
