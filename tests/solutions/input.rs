//! Input as people save and type it: solved as the clean input is, or refused in one line.

use crate::oracle;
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
fn untidy_input_is_solved() {
    let both = oracle::generals("");
    for form in UNTIDY {
        let reply = |program, clean| run(program, form.replace('#', clean));
        let context = format!("{form:?}");
        reply(SPIRAL, "12").assert_solved(&oracle::spiral(12), &context);
        reply(GENERALS, "2").assert_solved(&oracle::generals("2"), &context);
        reply(GENERALS, "").assert_solved(&both, &context);
        reply(SPIRAL, "").assert_refused(&context);
    }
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
fn bad_input_is_refused() {
    assert_snapshot("solutions__spiral_refusals", &refusals(SPIRAL, &["", " \n"]));
    let own = ["0", "3", "+1", "01", "1 2"];
    assert_snapshot("solutions__generals_refusals", &refusals(GENERALS, &own));
}

/// What a binary says to the bad inputs of both binaries, and to its `own`.
fn refusals(program: &str, own: &[&str]) -> String {
    let utf16 =
        |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    let typed = own.iter().chain(REFUSED).map(|&text| (format!("{text:?}"), text.into()));
    let saved: [(&str, Vec<u8>); 7] = [
        ("UTF-16 from PowerShell", utf16("\u{feff}1\r\n", u16::to_le_bytes)),
        ("UTF-16, big-endian", utf16("\u{feff}1\r\n", u16::to_be_bytes)),
        ("UTF-16 with no byte-order mark", utf16("12\r\n", u16::to_le_bytes)),
        ("a no-break space in Latin-1", b"1\xa0\n".into()),
        ("1000 wide characters", "帥".repeat(1000).into()),
        ("5000 zeros, then 1", ("0".repeat(5000) + "1\n").into()),
        ("5000 blank lines", "\n".repeat(5000).into()),
    ];
    let mut transcript = String::new();
    for (label, input) in typed.chain(saved.map(|(label, input)| (label.to_string(), input))) {
        let reply = run(program, input);
        let line = reply.assert_refused(&label);
        transcript += &format!("{label}\n    exit {}, {line}\n", reply.code.unwrap());
    }
    transcript
}
