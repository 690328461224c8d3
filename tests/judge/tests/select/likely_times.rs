//! Comments that are no request: those that may be meant as a time are refused, and no others.

use crate::fixtures::ONE_CASE;
use crate::judge::select::Rules;
use crate::support::project::Project;

/// Each holds a `LINE` in a place where it may be a heading.
const HEADINGS: [&str; 9] = [
    "//LINE",
    "\t//\t LINE \r\n",
    "\u{feff}// LINE",
    "//! LINE",
    "/* LINE */",
    "/** LINE **/",
    "/*\n * author: me\n * LINE\n */",
    "use std::io; /* LINE */",
    "use std::io; /*\r\n LINE\r\n*/",
];

const ABOUT_CODE: [&str; 3] = ["/// LINE", "f(); // LINE", "/* a */ // LINE"];

const SIGNS: [&str; 7] = ["=== ", "@", "- [", "* # ", "__", "【", "⏱️ "];

fn placed(line: &str, places: &[&str]) -> Vec<String> {
    places.iter().map(|place| place.replace("LINE", line)).collect()
}

fn anywhere(line: &str) -> Vec<String> {
    [placed(line, &HEADINGS), placed(line, &ABOUT_CODE)].concat()
}

#[track_caller]
fn assert_refused(sources: Vec<String>, cure: &str) {
    for source in sources {
        let rules = Rules::of(&source);
        assert!(rules.as_ref().is_err_and(|error| error.contains(cure)), "{source}: {rules:?}");
    }
}

#[track_caller]
fn assert_plain(sources: Vec<String>) {
    for source in sources {
        assert_eq!(Rules::of(&source), Rules::of(""), "{source}");
    }
}

#[test]
fn a_time_behind_signs_is_refused_in_any_comment_and_letter_case() {
    for signs in SIGNS {
        for request in ["judge: time 1s ===", "Judge: time 1s", "JUDGE ：TIME"] {
            assert_refused(anywhere(&format!("{signs}{request}")), "to comment it out");
        }
    }
}

#[test]
fn a_time_with_signs_beside_its_colon_is_refused() {
    for line in ["**Judge:** time 1s", "**Judge**: time 1s", "Judge: (time 1s)"] {
        assert_refused(anywhere(line), "to comment it out");
    }
    for line in ["Judge: (the time is 1s)", "**Judge:** Timus", "* judges: time"] {
        assert_plain(anywhere(line));
    }
}

#[test]
fn a_header_that_is_commented_out_is_not_obeyed() {
    let got = r#"got "//  * judge: time 9s"; to comment it out, put `//` before it"#;
    let error = format!("expected no sign before or inside `judge: time`, {got}");
    assert_eq!(Rules::of("// /*\n//  * judge: time 9s\n//  */"), Err(error));
}

#[test]
fn a_heading_with_a_digit_or_with_no_text_is_refused_unless_its_j_is_a_capital() {
    let digits =
        [" tl 2s", "2s", " uva 10920", "时限２秒", " https://a.example 2s", " 2s,http://a"];
    for signs in SIGNS.into_iter().chain([""]) {
        for text in digits.into_iter().chain(["", "  "]) {
            for colon in [':', '：'] {
                let line = format!("{signs}judge{colon}{text}");
                assert_refused(placed(&line, &HEADINGS), "for a remark");
                assert_plain(placed(&line, &ABOUT_CODE));
                assert_plain(anywhere(&line.replace("judge", "Judge")));
            }
        }
    }
}

#[test]
fn a_time_on_the_next_line_is_refused() {
    let sources = ["// judge:\n//   time 100ms", "/* judge:\n   time 100ms */"];
    assert_refused(sources.map(String::from).to_vec(), "for a remark");
}

#[test]
fn other_text_with_no_digit_outside_a_link_is_a_remark() {
    let link = "https://oj.example/problem/4/A";
    for signs in SIGNS.into_iter().chain([""]) {
        for text in ["codeforces", "tokns", link, &format!("luogu ({link}), easy")] {
            assert_plain(anywhere(&format!("{signs}judge: {text}")));
        }
    }
}

#[test]
fn a_slash_or_a_word_before_the_label_makes_the_line_plain() {
    for start in [" // ", " /// ", " == // * ", "//", " the ", " 1. ", " 在"] {
        for text in ["time 1s", "1s", ""] {
            assert_plain(anywhere(&format!("{start}judge: {text}")));
        }
    }
    assert_plain(vec!["/* the /* a */ judge: time 2s */".into()]);
}

#[test]
fn a_refused_line_keeps_its_problem_from_being_judged() {
    let project = Project::new();
    project.add("a", "// judge: uva 10920", ONE_CASE);
    let forms = "`// judge: tokens`, `// judge: tokens 1e-6` or `// judge: time 2s`";
    let cure = "for a remark, write `Judge:` with a capital J";
    let error =
        format!("error: src/bin/a.rs: expected {forms}, got \"// judge: uva 10920\"; {cure}");
    assert_eq!(project.judge(&[], &[]), format!("{error}\n0 passed, 1 failed\n"));
}
