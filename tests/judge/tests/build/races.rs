//! A run judges the program that it built, whatever another terminal builds meanwhile.

use crate::assertions::{assert_says, verdicts};
use crate::fixtures::ONE_CASE;
use crate::support::project::Project;

/// Is wrong, and puts a right program where cargo keeps it, as a rebuild would.
const SWAPPER: &str = r##"
use std::{fs, os::unix::fs::PermissionsExt};
fn main() {
    fs::remove_file("target/judge/a").unwrap();
    fs::write("target/judge/a", "#!/bin/sh\necho 1").unwrap();
    fs::set_permissions("target/judge/a", fs::Permissions::from_mode(0o755)).unwrap();
}
"##;

#[test]
fn a_rebuild_between_two_cases_changes_no_verdict() {
    let project = Project::new();
    project.add("a", SWAPPER, &[("1", "", "1\n"), ("2", "", "1\n")]);
    assert_eq!(verdicts(&project.judge(&[], &[])), ["WA", "WA"]);
}

/// Judges a shell script that prints 0, and runs `edit` as each build of it ends.
fn judge_while_editing(edit: &str) -> String {
    let project = Project::new();
    project.add("a", "#!/bin/sh\necho 0\n", ONE_CASE);
    // The judge starts `$CARGO rustc …`, so the shell runs the file of that name.
    let build = r#"cp src/bin/a.rs built; chmod +x built; echo '{"executable":"built"}'"#;
    project.write("rustc", format!("{build}\n{edit}"));
    project.judge(&[], &[("CARGO", "/bin/sh")])
}

#[test]
fn a_text_that_changes_during_its_build_is_built_again() {
    let report = judge_while_editing(r"printf '#!/bin/sh\necho 1\n' > src/bin/a.rs");
    assert_eq!(verdicts(&report), ["AC"], "{report}");
}

#[test]
fn a_text_that_never_stops_changing_is_an_error() {
    let report = judge_while_editing("echo >> src/bin/a.rs");
    assert_says(&report, "judge: src/bin/a.rs keeps changing while it is built\n");
}
