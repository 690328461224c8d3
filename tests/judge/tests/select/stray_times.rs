//! A stray time is refused: a line that starts with `judge` and names a time, but is no request.

use crate::assertions::assert_says;
use crate::fixtures::ONE_CASE;
use crate::judge::select::Rules;
use crate::support::project::Project;

/// Each kind of comment, with a `LINE` in it.
const PLACES: [&str; 12] = [
    "// LINE",
    "\t//\t LINE \r\n",
    "\u{feff}// LINE",
    "/// LINE",
    "//! LINE",
    "f(); // LINE",
    "/* a */ // LINE",
    "/* LINE */",
    "/** LINE **/",
    "/*\n * author: me\n * LINE\n */",
    "use std::io; /* LINE */",
    "use std::io; /*\r\n LINE\r\n*/",
];

const FORM: &str = "expected a request on one line, such as `// judge: time 2s`";
const REMARK: &str = "a remark must start with a word other than `judge`";

fn refusal(quoted: &str, time: &str) -> String {
    format!("{FORM}, got {quoted:?}, in which {time:?} reads as a time; {REMARK}")
}

#[track_caller]
fn assert_refused(line: &str) {
    for source in PLACES.map(|place| place.replace("LINE", line)) {
        let error = Rules::of(&source).expect_err(&source);
        assert!(error.starts_with(FORM) && error.ends_with(REMARK), "{source}: {error}");
    }
}

#[track_caller]
fn assert_remark(line: &str) {
    for source in PLACES.map(|place| place.replace("LINE", line)) {
        assert_eq!(Rules::of(&source), Rules::of(""), "{source}");
    }
}

#[test]
fn a_number_before_a_unit_is_a_time() {
    let seconds = ["s", "sec", "secs", "second", "seconds", "秒", "Seconds"];
    let milliseconds = ["ms", "msec", "millisecond", "milliseconds", "毫秒", "MS"];
    for unit in seconds.into_iter().chain(milliseconds) {
        for number in ["2", "100 ", "0.5", "２", "2-"] {
            assert_refused(&format!("judge: {number}{unit}"));
        }
    }
}

#[test]
fn a_number_after_the_word_time_is_a_time() {
    for text in ["time 2", "time=2", "TIME: 1500", "(time 2)", "tokens, time 2"] {
        assert_refused(&format!("judge {text}"));
    }
}

#[test]
fn a_time_may_stand_anywhere_in_the_line() {
    for text in [": Codeforces, 2 seconds", " tl2s each", "时限2秒以内", "：2s以内", " / 2s"]
    {
        assert_refused(&format!("Judge{text}"));
    }
}

#[test]
fn letter_case_and_punctuation_do_not_count() {
    for signs in ["", "=== ", "@", "- [", "* # ", "__", "【", "⏱️ "] {
        for label in ["judge", "JUDGE;", "Judge -", "Judge:**", "Judge**:", "judge_", "judge: ("] {
            assert_refused(&format!("{signs}{label} time 1s"));
        }
    }
    assert_refused("=== judge: time 1s ===");
}

#[test]
fn the_words_that_read_as_a_time_are_quoted_as_they_were_written() {
    for (line, time) in [
        ("judge if the row is all 1s", "1s"),
        ("judge: limit 1000 milliseconds", "1000 milliseconds"),
        ("Judge: Codeforces, 2 Seconds.", "2 Seconds"),
        ("judge 0.5s, or else 2s", "0.5s"),
        ("judge (TIME=1.5)", "TIME=1.5"),
        ("judge：时限500毫秒以内", "500毫秒"),
    ] {
        for source in PLACES.map(|place| place.replace("LINE", line)) {
            let error = Rules::of(&source).expect_err(&source);
            assert_says(&error, &format!(", in which {time:?} reads as a time; "));
        }
    }
}

#[test]
fn a_line_that_names_no_time_is_a_remark() {
    for text in [
        "",
        ":",
        ": uva 10920",
        ": https://oj.example/problem/4/A",
        ": impl Fn(i64) -> bool,",
        "::run(2);",
        "(s, 2)",
        ": 2 samples",
        ": 2 séries",
        ": 2 SÉRIES",
        ": 2毫米",
        ": a few seconds",
        " 2 times, time after time",
        " runtime 2",
    ] {
        assert_remark(&format!("judge{text}"));
        assert_remark(&format!("=== Judge{text}"));
    }
}

#[test]
fn a_line_with_another_first_word_is_a_remark() {
    for start in ["the judge", "1. judge", "在judge", "judges", "Judge0", "the /* a */ judge"] {
        assert_remark(&format!("{start}: time 1s"));
    }
}

#[test]
fn a_further_slash_comments_a_line_out() {
    for slashes in ["/ ", "// ", "/// ", "== // * "] {
        assert_remark(&format!("{slashes}judge: time 1s"));
    }
    assert_eq!(Rules::of("//// judge time 1s"), Rules::of(""));
}

#[test]
fn the_word_judge_alone_goes_on_in_the_next_line_that_has_a_word() {
    for (source, quoted, time) in [
        ("// judge:\n//   time 100ms", "// judge:\n//   time 100ms", "time 100"),
        ("/* Judge\r\n * 2 SECONDS */", "Judge\n2 SECONDS", "2 SECONDS"),
        ("// == JUDGE ==\n// ====\n// // old\n\n/* time 2 */", "// == JUDGE ==\ntime 2", "time 2"),
        ("// judge\n/// judge\n// 2s", "/// judge\n// 2s", "2s"),
        ("// judge\nfn main() {\n    count(); // the 1s\n}", "// judge\n// the 1s", "1s"),
    ] {
        assert_eq!(Rules::of(source), Err(refusal(quoted, time)));
    }
}

#[test]
fn no_other_line_goes_on() {
    for source in
        ["// judge: uva\n// time 2s", "// judge:\n// uva\n// time 2s", "// judge\n// // 2s"]
    {
        assert_eq!(Rules::of(source), Rules::of(""), "{source}");
    }
}

#[test]
fn a_request_below_the_word_judge_is_obeyed() {
    let request = "// judge: time 2s";
    assert_eq!(Rules::of(&format!("// == Judge ==\n{request}")), Ok(Rules::of(request).unwrap()));
}

#[test]
fn a_refused_line_keeps_its_problem_from_being_judged() {
    let project = Project::new();
    project.add("a", "// judge time 1s", ONE_CASE);
    let error = format!("error: src/bin/a.rs: {}", refusal("// judge time 1s", "time 1"));
    assert_eq!(project.judge(&[], &[]), format!("{error}\n0 passed, 1 failed\n"));
}
