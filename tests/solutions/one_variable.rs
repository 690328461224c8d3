//! The rule of the generals puzzle, checked on the source text.

use crate::source::block;

/// A name is bound only by `let`, `for`, a match arm, a closure or an inner function.
const BINDERS: [&str; 5] = ["let ", "for ", "=>", "|", "fn "];

/// The code of a method, from its parameters to its closing brace, less its comments.
fn code_of(method: &str) -> Vec<String> {
    let block = block("generals");
    let (_, rest) = block.split_once(&format!("pub fn {method}")).unwrap();
    let (body, _) = rest.split_once("\n    }\n").unwrap();
    body.lines().map(|line| line.split("//").next().unwrap().trim().to_string()).collect()
}

/// Whether a line is a `let` of one name, and not of a pattern that holds several.
fn declares_one_name(line: &str) -> bool {
    let Some(declaration) = line.strip_prefix("let ") else { return false };
    let pattern = declaration.split([':', '=']).next().unwrap();
    !pattern.contains([',', '(', '{', '[', '@'])
}

fn assert_one_variable(method: &str) {
    let mut found = Vec::new();
    for line in code_of(method) {
        for binder in BINDERS {
            found.extend(line.matches(binder).map(|_| line.clone()));
        }
    }
    let only_one = found.len() == 1 && declares_one_name(&found[0]);
    assert!(only_one, "{method} may declare one variable, but binds names in {found:#?}");
}

#[test]
fn the_first_method_declares_one_variable() {
    assert_one_variable("first_method");
}

#[test]
fn the_second_method_declares_one_variable() {
    assert_one_variable("second_method");
}

#[test]
fn no_helper_holds_a_variable_for_the_methods() {
    let block = block("generals");
    let functions: Vec<_> = block.lines().filter(|line| line.contains("fn ")).collect();
    assert_eq!(functions.len(), 2, "expected the two methods, but found {functions:#?}");
}
