//! The command line and the environment.

use crate::judge::options::Options;

fn parse(arguments: &[&str], case: Option<&str>) -> Result<Options, String> {
    let arguments: Vec<_> = arguments.iter().map(|argument| argument.to_string()).collect();
    Options::parse(&arguments, case.map(String::from))
}

#[test]
fn without_an_argument_the_variable_selects() {
    assert_eq!(parse(&[], Some("variable")).unwrap().filter, "variable");
}

#[test]
fn the_argument_overrides_the_variable() {
    assert_eq!(parse(&["argument"], Some("variable")).unwrap().filter, "argument");
}

#[test]
fn a_text_may_follow_compat() {
    let options = parse(&["--compat", "a/"], None).unwrap();
    assert_eq!((options.compat, options.filter.as_str()), (true, "a/"));
}

#[test]
fn a_problem_is_named_in_either_form_and_place() {
    for arguments in [&["--problem", "a", "1"][..], &["1", "--problem", "a"], &["--problem=a", "1"]]
    {
        let options = parse(arguments, None).unwrap();
        assert_eq!((options.problem.as_deref(), options.filter.as_str()), (Some("a"), "1"));
    }
}

#[track_caller]
fn assert_usage(arguments: &[&str]) {
    let error = parse(arguments, None).unwrap_err();
    assert!(error.contains("usage: cargo judge ") && !error.contains('\n'), "{error}");
}

#[test]
fn a_second_text_gets_the_usage() {
    assert_usage(&["a/", "b/"]);
}

#[test]
fn an_unknown_flag_gets_the_usage() {
    assert_usage(&["--problme", "a"]);
    assert_usage(&["-p"]);
}

#[test]
fn a_missing_or_second_problem_gets_the_usage() {
    assert_usage(&["--problem"]);
    assert_usage(&["--problem="]);
    assert_usage(&["--problem", "a", "--problem", "b"]);
}
