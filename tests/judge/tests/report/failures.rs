//! Programs that crash or flood, and the evidence that any failure shows.

use crate::assertions::{assert_says, part, verdicts};
use crate::fixtures::{CROWDED, FAULTS};
use crate::judge::report::explain;
use crate::support::assert_snapshot;

#[test]
fn a_failure_shows_its_cause_and_its_evidence() {
    let report = CROWDED.map(|command| part(&FAULTS, &format!("a/{command}"))).concat();
    assert_eq!(verdicts(&report), ["WA", "RE", "OLE", "OLE", "RE", "RE", "AC"], "{report}");
    // How std words this line depends on its version and on the system.
    let lines = report
        .lines()
        .map(|line| if line.contains("panicked at") { "[panicked at]" } else { line });
    assert_snapshot("judge__failures", &lines.collect::<Vec<_>>().join("\n"));
}

#[test]
fn an_abort_is_named_as_its_system_names_it() {
    assert_says(&part(&FAULTS, "a/abort"), if cfg!(unix) { "SIGABRT" } else { "exit code 0xC" });
}

#[test]
fn a_flood_of_stderr_is_named_beside_a_larger_right_output() {
    assert_says(&part(&FAULTS, "a/larger"), "stderr flooded");
}

#[test]
fn a_crash_on_windows_has_its_code_in_hexadecimal() {
    assert_eq!(explain::exit_code(-1073740791), "exit code 0xC0000409");
}
