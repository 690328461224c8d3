//! The `// judge:` comments.

use crate::judge::{compare::Mode, select::Rules};
use std::time::Duration;

const FORMS: &str = "expected `// judge: tokens` or `// judge: tokens 1e-6`";

fn refusal<T>(fault: &str) -> Result<T, String> {
    Err(format!("{fault}; a remark must start with a word other than `judge`"))
}

fn mode_of(source: &str) -> Result<Mode, String> {
    Rules::of(source).map(|rules| rules.mode)
}

fn limit_of(source: &str) -> Result<Duration, String> {
    Rules::of(source).map(|rules| rules.time_limit)
}

#[test]
fn without_a_line_bytes_are_compared() {
    assert_eq!(mode_of("// the judge: tokens\nfn main() {}"), Ok(Mode::Bytes));
}

#[test]
fn the_line_may_be_spaced_and_saved_in_any_way() {
    for source in ["//judge: tokens", "\n\t//  judge:tokens \n", "\u{feff}// judge: tokens\r\n"] {
        assert_eq!(mode_of(source), Ok(Mode::Tokens { tolerance: None }), "{source:?}");
    }
}

/// Each differs from `// judge:` in letter case, in spacing or in the kind of comment.
const LOOSE_LABELS: [&str; 7] = [
    "// Judge:",
    "//JUDGE:",
    "// judge :",
    "// Judge\u{3000}：",
    "/// judge:",
    "//! judge:",
    "  ///\tJudge\t:",
];

#[test]
fn a_valid_request_is_obeyed_in_any_letter_case_and_under_a_loose_label() {
    let time_limit = Duration::from_millis(300);
    let rules = Rules { mode: Mode::Tokens { tolerance: Some(1e-6) }, time_limit };
    for label in LOOSE_LABELS.into_iter().chain(["// judge:"]) {
        for (time, tokens) in [("time 300ms", "tokens 1e-6"), ("Time 300MS", "TOKENS 1E-6")] {
            let source = format!("{label} {time}\n{label}{tokens}");
            assert_eq!(Rules::of(&source), Ok(rules), "{source}");
        }
    }
}

/// Two lines that make these requests, under each pairing of an exact and a loose label.
fn under_any_labels(first: &str, second: &str) -> [[String; 2]; 4] {
    let (exact, loose) = ("// judge:", "// Judge:");
    let labels = [(exact, exact), (exact, loose), (loose, exact), (loose, loose)];
    labels.map(|(above, below)| [format!("{above} {first}"), format!("{below} {second}")])
}

#[test]
fn a_line_may_repeat_a_request() {
    for (first, second) in [
        ("tokens", "tokens"),
        ("tokens 1e-6", "tokens 0.000001"),
        ("time 2s", "time 2s"),
        ("time 1.1s", "time 1100ms"),
    ] {
        for [above, below] in under_any_labels(first, second) {
            let alone = Rules::of(&above).unwrap();
            assert_eq!(Rules::of(&format!("{above}\n{below}")), Ok(alone), "{above}, {below}");
        }
    }
}

#[test]
fn two_lines_that_disagree_are_both_quoted_in_their_order() {
    for (first, second) in
        [("tokens", "tokens 1e-6"), ("tokens 1e-6", "tokens 1e-9"), ("time 1s", "time 3s")]
    {
        for [above, below] in under_any_labels(first, second) {
            let error = format!("the lines {above:?} and {below:?} disagree");
            assert_eq!(Rules::of(&format!("{above}\n{below}")), refusal(&error));
        }
    }
}

#[test]
fn the_first_fault_in_the_file_is_the_one_reported() {
    let source = "// Judge: time 1s\n// judge: time 1000ms\n// Judge: time 3s\n// judge: tl 4s";
    let error = r#"the lines "// Judge: time 1s" and "// Judge: time 3s" disagree"#;
    assert_eq!(Rules::of(source), refusal(error));
}

#[test]
fn anything_else_under_a_loose_label_is_a_plain_comment() {
    let line = "// judge: time 1s";
    for label in LOOSE_LABELS {
        for text in ["", "Codeforces", "Timus", "UVa 10920", "the time is short"] {
            for source in [format!("{label} {text}\n{line}"), format!("{line}\n{label} {text}")] {
                assert_eq!(Rules::of(&source), Rules::of(line), "{source}");
            }
        }
    }
}

const BLOCKS: [&str; 12] = [
    "/* judge: TEXT */",
    "/*Judge :TEXT*/",
    "/** judge：TEXT **/",
    "/*! judge: TEXT */",
    "/*\r\n  judge: TEXT\r\n*/",
    "/* judge: TEXT\n   author: me */",
    "/*\n * author: me\n * judge: TEXT\n * date: 2026\n */",
    "/*********\n\t** judge: TEXT  **\n *********/",
    "/* /* a /* b */ c */ judge: TEXT */",
    "/* judge: /* a */ TEXT /* b */ */",
    "/* a /* b\n c */ judge: TEXT /* d\n e */ f */",
    "/* // a\n judge: TEXT */",
];

/// Every kind of comment that can hold `text`, on a line of its own and after code.
fn in_every_place(text: &str) -> Vec<String> {
    let labels = LOOSE_LABELS.into_iter().chain(["// judge:", "// judge："]);
    let lines = labels.map(|label| format!("{label} {text}"));
    let comments = lines.chain(BLOCKS.map(|block| block.replace("TEXT", text) + " fn f() {}"));
    comments.flat_map(|comment| [format!("use std::io; {comment}"), comment]).collect()
}

#[test]
fn a_request_is_obeyed_in_any_comment() {
    for source in in_every_place("time 2s") {
        assert_eq!(limit_of(&source), Ok(Duration::from_secs(2)), "{source}");
    }
}

#[test]
fn a_bad_request_is_refused_in_any_comment() {
    for (request, expected) in [
        ("time 2", "expected a time with its unit"),
        ("time limit is 2 seconds", "expected a time with its unit"),
        ("Time Limit Exceeded on test 7", "expected a time with its unit"),
        ("timeout 2s", "expected a time with its unit"),
        ("Time: 2s", "expected a time with its unit"),
        ("token", FORMS),
        ("tokens 1e6", "expected a tolerance"),
    ] {
        for source in in_every_place(request) {
            let error = Rules::of(&source).expect_err(&source);
            assert!(error.starts_with(expected), "{source}: {error}");
            assert!(error.contains("`// judge: t") && error.contains("a remark must"), "{error}");
        }
    }
}

#[test]
fn each_line_of_a_block_is_a_request_of_its_own() {
    let header = "/*\n * judge: time 2s\n * judge: tokens\n */";
    assert_eq!(Rules::of(header), Rules::of("// judge: time 2s\n// judge: tokens"));
    let error = r#"the lines "judge: time 2s" and "judge: time 3s" disagree"#;
    assert_eq!(Rules::of(&header.replace("tokens", "time 3s")), refusal(error));
}

#[test]
fn a_block_that_is_never_closed_is_left_to_the_compiler() {
    assert_eq!(Rules::of("/* judge: time 2\nfn main() {}"), Rules::of(""));
}

#[test]
fn a_line_inside_a_comment_or_a_literal_is_neither_obeyed_nor_refused() {
    let blocks = ["/* judge: tokens */", "/*\n * judge: time 2\n */", "/* /* */\njudge: tokens */"];
    let lines = ["// judge: tokens 1e-2", " * /// judge: time 2", "// judge: tl 2s"];
    for line in blocks.into_iter().chain(lines) {
        for (open, close) in [("/*", "*/"), ("/* /* */", "*/"), ("\"", "\""), ("r#\"\"", "\"#")] {
            let source = format!("{open}\n{line}\n{close}");
            assert_eq!(Rules::of(&source), Rules::of(""), "{source}");
        }
    }
}

#[test]
fn a_line_that_is_commented_out_or_has_no_label_is_not_obeyed() {
    for start in ["// // judge:", "// /* judge:", "//// judge:", "// judge", "// judges:", "judge:"]
    {
        assert_eq!(mode_of(&format!("{start} tokens")), Ok(Mode::Bytes), "{start}");
    }
}

#[test]
fn a_tolerance_may_follow() {
    for source in ["// judge: tokens 1e-4", "// judge: tokens 0.0001"] {
        assert_eq!(mode_of(source), Ok(Mode::Tokens { tolerance: Some(1e-4) }), "{source:?}");
    }
}

#[test]
fn any_other_request_for_tokens_is_refused() {
    for request in [" tokens x", " tokens 1e-6 2"] {
        let line = format!("// judge:{request}");
        assert_eq!(mode_of(&line), refusal(&format!("{FORMS}, got {line:?}")));
    }
}

#[test]
fn a_tolerance_outside_zero_to_one_is_refused() {
    let range = "expected a tolerance above 0 and below 1, such as `// judge: tokens 1e-6`";
    for tolerance in ["1e6", "1", "0", "-1e-6", "inf", "nan"] {
        let line = format!("// judge: tokens {tolerance}");
        assert_eq!(mode_of(&line), refusal(&format!("{range}, got {line:?}")));
    }
}

#[test]
fn a_tolerance_may_come_close_to_one() {
    assert_eq!(mode_of("// judge: tokens 0.99"), Ok(Mode::Tokens { tolerance: Some(0.99) }));
}

#[test]
fn without_a_line_the_limit_is_five_seconds() {
    assert_eq!(limit_of("// judge: tokens"), Ok(Duration::from_secs(5)));
}

#[test]
fn a_limit_is_in_seconds_or_milliseconds() {
    let close = [("2s", 2000), ("0.3s", 300), ("1100ms", 1100), ("3600s", 3_600_000)];
    let apart = [("2 s", 2000), ("500 ms", 500), (" 1\tsecond", 1000), ("2.5 Seconds", 2500)];
    for (limit, ms) in close.into_iter().chain(apart).chain([("2sec", 2000), ("2 sec", 2000)]) {
        assert_eq!(limit_of(&format!("// judge: time {limit}")), Ok(Duration::from_millis(ms)));
    }
}

#[test]
fn time_and_tokens_stand_in_either_order() {
    let (time, tokens) = ("// judge: time 2s\n", "// judge: tokens 1e-6\n");
    let mode = Mode::Tokens { tolerance: Some(1e-6) };
    for lines in [[time, tokens], [tokens, time]] {
        assert_eq!(
            Rules::of(&lines.concat()),
            Ok(Rules { mode, time_limit: Duration::from_secs(2) })
        );
    }
}

#[test]
fn any_other_request_for_a_limit_is_refused() {
    let forms = "such as `// judge: time 2s` or `// judge: time 500ms`";
    let expected = format!("expected a time with its unit, above 0 and at most an hour, {forms}");
    let malformed = ["", " 2", "2s", " 2m", " 2 m s", " s", " 1 5s", " 2s 3s", " 2 s each"];
    let out_of_range = [" 0s", " 0ms", " -1s", " 3601s", " infs", " nans"];
    for limit in malformed.into_iter().chain(out_of_range) {
        let line = format!("// judge: time{limit}");
        assert_eq!(limit_of(&line), refusal(&format!("{expected}, got {line:?}")));
    }
}
