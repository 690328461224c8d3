//! The `// judge:` line.

use crate::fixtures::ONE_CASE;
use crate::judge::compare::Mode;
use crate::support::project::Project;

const FORMS: &str = "expected one line, `// judge: tokens` or `// judge: tokens 1e-6`";

#[test]
fn without_a_line_bytes_are_compared() {
    assert_eq!(Mode::of("// the judge: tokens\nfn main() {} // judge: tokens"), Ok(Mode::Bytes));
}

#[test]
fn the_line_may_be_spaced_and_saved_in_any_way() {
    for source in ["//judge: tokens", "\n\t//  judge:tokens \n", "\u{feff}// judge: tokens\r\n"] {
        assert_eq!(Mode::of(source), Ok(Mode::Tokens { tolerance: None }), "{source:?}");
    }
}

#[test]
fn a_tolerance_may_follow() {
    for source in ["// judge: tokens 1e-4", "// judge: tokens 0.0001"] {
        assert_eq!(Mode::of(source), Ok(Mode::Tokens { tolerance: Some(1e-4) }), "{source:?}");
    }
}

#[test]
fn any_other_request_is_refused() {
    for request in ["", " exact", " tokens x", " tokens 1e-6 2"] {
        let line = format!("// judge:{request}");
        assert_eq!(Mode::of(&line), Err(format!("{FORMS}, got {line:?}")));
    }
}

#[test]
fn a_tolerance_outside_zero_to_one_is_refused() {
    let range = "expected a tolerance above 0 and below 1, such as 1e-6";
    for tolerance in ["1e6", "1", "0", "-1e-6", "inf", "nan"] {
        let line = format!("// judge: tokens {tolerance}");
        assert_eq!(Mode::of(&line), Err(format!("{range}, got {line:?}")));
    }
}

#[test]
fn a_tolerance_may_come_close_to_one() {
    assert_eq!(Mode::of("// judge: tokens 0.99"), Ok(Mode::Tokens { tolerance: Some(0.99) }));
}

#[test]
fn a_second_line_is_refused() {
    assert!(Mode::of("// judge: tokens\n// judge: tokens").is_err());
}

#[test]
fn a_refused_line_keeps_its_problem_from_being_judged() {
    let project = Project::new();
    project.add("a", "// judge: exact", ONE_CASE);
    let error = format!("error: src/bin/a.rs: {FORMS}, got \"// judge: exact\"");
    assert_eq!(project.judge(&[], &[]), format!("{error}\n0 passed, 1 failed\n"));
}
