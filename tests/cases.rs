//! The cases in `testdata`: all are judged, and the shipped ones are also pinned by a snapshot.

#[expect(dead_code, reason = "the tests use its parts, and not its `main`")]
mod judge;
mod support;

use judge::report::line::{lines, spell};
use std::process::Command;
use support::reply::{GENERALS, SPIRAL, run};
use support::{project::JUDGE, read};

#[test]
fn every_case_in_testdata() {
    let mut judge = Command::new(&*JUDGE);
    judge.env("CARGO_MANIFEST_DIR", concat!(env!("CARGO_MANIFEST_DIR"), "/tests/judge"));
    let output = judge.env_remove("CASE").output().unwrap();
    let report = [output.stdout, output.stderr].concat();
    assert!(output.status.success(), "\n{}", String::from_utf8_lossy(&report));
}

macro_rules! shipped {
    ($($test:ident: $program:ident, $case:literal;)*) => {$(
        #[test]
        fn $test() {
            let input = read(concat!("testdata/", $case, ".in"));
            let reply = run($program, &input);
            // A plain assertion comes first, so insta is never offered a wrong answer to bless.
            reply.assert_solved(&read(concat!("testdata/", $case, ".out")), $case);
            let transcript = transcript(input.as_bytes(), &reply.stdout);
            insta::assert_snapshot!(transcript);
        }
    )*};
}

shipped! {
    generals_both_methods: GENERALS, "generals/both-methods";
    generals_first_method: GENERALS, "generals/first-method";
    generals_second_method: GENERALS, "generals/second-method";
    spiral_columns_apart: SPIRAL, "spiral/columns-apart";
    spiral_columns_touch: SPIRAL, "spiral/columns-touch";
    spiral_even_centre: SPIRAL, "spiral/even-centre";
    spiral_five_digits: SPIRAL, "spiral/five-digits";
    spiral_odd_centre: SPIRAL, "spiral/odd-centre";
    spiral_one_cell: SPIRAL, "spiral/one-cell";
    spiral_two: SPIRAL, "spiral/two";
    spiral_zero: SPIRAL, "spiral/zero";
}

/// Spelled, because insta forgives whitespace. Of a large output, the first, middle and last
/// lines are shown, and a checksum stands for the rest.
fn transcript(input: &[u8], output: &[u8]) -> String {
    let lines: Vec<_> = lines(output).map(spell).collect();
    let shown = if output.len() <= 1000 {
        lines.join("\n")
    } else {
        let (first, middle, last) = (&lines[0], &lines[lines.len() / 2], &lines[lines.len() - 1]);
        let summary = format!("{} bytes, checksum {:08x}", output.len(), fnv1a(output));
        format!("{first}\n…\n{middle}\n…\n{last}\n{summary}")
    };
    format!("input:\n{}\noutput:\n{shown}", spell(input))
}

fn fnv1a(bytes: &[u8]) -> u32 {
    let mut hash: u32 = 0x811c_9dc5;
    for &byte in bytes {
        hash = (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    }
    hash
}
