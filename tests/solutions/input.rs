//! Input as people save and type it: solved as the clean input is, or refused in one line.

use crate::oracle;
use crate::source::source;
use crate::support::assert_snapshot;
use crate::support::reply::{GENERALS, SPIRAL, run};

/// Each `#` stands for the clean input.
const UNTIDY: &[&str] = &[
    "#",
    "#\r\n",
    "#\r",
    "\n\r\n \t\n#\n",
    " \t# \t\n",
    "\u{feff}#\r\n",
    "\u{feff}\r\n#\r\n",
    "\u{a0}#\u{3000}\n",
    "#\x1a",
    "#\r\n\x1a",
    "#\0\0",
];

const REFUSED: &[&str] = &[
    "5.5",
    "1,000",
    "1e3",
    "3 4",
    "-3",
    "+",
    "10001",
    "4294967301",
    "18446744073709551621",
    "abc",
    "５",
    "1\r2",
    "\x1b[2J\"\\",
    "twenty-one characters",
];

#[test]
fn both_files_have_the_same_reader() {
    let [of_spiral, of_generals] = ["spiral", "generals"].map(source);
    let (_, of_spiral) = of_spiral.split_once("\n/// The first line").unwrap();
    let (_, of_generals) = of_generals.split_once("\n/// The first line").unwrap();
    assert_eq!(of_spiral, of_generals);
}

#[test]
fn untidy_input_is_solved() {
    for form in UNTIDY {
        let context = format!("{form:?}");
        run(SPIRAL, form.replace('#', "12")).assert_solved(&oracle::spiral(12), &context);
        run(GENERALS, form.replace('#', "2")).assert_solved(&oracle::generals("2"), &context);
    }
}

#[test]
fn padding_alone_is_no_input() {
    for form in UNTIDY {
        let (padding, context) = (form.replace('#', ""), format!("{form:?}"));
        run(SPIRAL, &padding).assert_refused(&context);
        run(GENERALS, &padding).assert_solved(&oracle::generals(""), &context);
    }
}

#[test]
fn n_may_have_a_plus_or_leading_zeros() {
    for input in ["+5\n", "005\n"] {
        run(SPIRAL, input).assert_solved(&oracle::spiral(5), input);
    }
}

#[test]
fn later_lines_are_ignored() {
    let input = [b"1\n2\n\xff\xfe".as_slice(), &[b'x'; 5000]].concat();
    run(SPIRAL, &input).assert_solved(&oracle::spiral(1), "spiral");
    run(GENERALS, &input).assert_solved(&oracle::generals("1"), "generals");
}

#[test]
fn a_line_must_end_within_4096_bytes() {
    for (program, answer) in [(SPIRAL, oracle::spiral(1)), (GENERALS, oracle::generals("1"))] {
        for blank in [" ", "\n"] {
            let reply = |lead, line| run(program, blank.repeat(lead) + line);
            reply(4094, "1\n").assert_solved(&answer, "the newline is byte 4096");
            reply(4095, "1").assert_solved(&answer, "the input ends with byte 4096");
            reply(4095, "1\n").assert_refused("the newline is byte 4097");
            reply(4095, "12\n").assert_refused("byte 4096 is half a number");
            reply(4096, "12\n").assert_refused("byte 4097 is half a number");
        }
    }
}

#[test]
fn spiral_refuses_bad_input() {
    assert_snapshot("solutions__spiral_refusals", &refusals(SPIRAL, &["", " \n"]));
}

#[test]
fn generals_refuses_bad_input() {
    let own = ["0", "3", "+1", "01", "1 2"];
    assert_snapshot("solutions__generals_refusals", &refusals(GENERALS, &own));
}

/// What a binary says to its `own` bad inputs, and to those of both binaries.
fn refusals(program: &str, own: &[&str]) -> String {
    let mut transcript = String::new();
    for text in [own, REFUSED].concat() {
        transcript += &refusal(program, &format!("{text:?}"), text.as_bytes());
    }
    for (label, input) in unreadable_files() {
        transcript += &refusal(program, label, &input);
    }
    transcript
}

fn refusal(program: &str, label: &str, input: &[u8]) -> String {
    let reply = run(program, input);
    let line = reply.assert_refused(label);
    format!("{label}\n    exit {}, {line}\n", reply.code.unwrap())
}

/// Files in the wrong encoding or too long, each with a label.
fn unreadable_files() -> [(&'static str, Vec<u8>); 7] {
    [
        ("UTF-16 from PowerShell", utf16("\u{feff}1\r\n", u16::to_le_bytes)),
        ("UTF-16, big-endian", utf16("\u{feff}1\r\n", u16::to_be_bytes)),
        ("UTF-16 with no byte-order mark", utf16("12\r\n", u16::to_le_bytes)),
        ("a no-break space in Latin-1", b"1\xa0\n".into()),
        ("1000 wide characters", "帥".repeat(1000).into()),
        ("5000 zeros, then 1", ("0".repeat(5000) + "1\n").into()),
        ("5000 blank lines", "\n".repeat(5000).into()),
    ]
}

fn utf16(text: &str, byte_order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(byte_order).collect()
}
