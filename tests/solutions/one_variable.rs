//! The rule of the generals puzzle, checked on the source text.

use crate::paste::block;

/// Besides `let`, only `for`, a match arm, a closure or an inner `fn` can bind a name.
#[test]
fn each_method_of_generals_declares_one_variable() {
    let block = block("generals");
    let code: Vec<_> = block.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let bindings = |method: &str| {
        let pattern = method.split_once("let ").unwrap().1.split([':', '=']).next().unwrap();
        assert!(!pattern.contains([',', '(', '{', '[', '@']), "{pattern} is not one name");
        ["let ", "for ", "=>", "|", "fn "].map(|word| method.matches(word).count())
    };
    let methods: Vec<_> = code.join("\n").split("pub fn ").skip(1).map(bindings).collect();
    assert_eq!(methods, [[1, 0, 0, 0, 0]; 2]);
}
