//! A run judges the program that it built, whatever another terminal builds meanwhile.

use crate::assertions::{assert_says, verdicts};
use crate::fixtures::{ECHO, ONE_CASE};
use crate::support::project::{JUDGE, Project};

#[test]
fn a_rebuild_between_two_cases_changes_no_verdict() {
    // It is wrong, and puts a right program where cargo keeps it, as a rebuild would.
    let swapper = "#!/bin/sh\nprintf '#!/bin/sh\\necho 1\\n' > built\n";
    let project = Project::new();
    project.add("a", swapper, &[("1", "", "1\n"), ("2", "", "1\n")]);
    project.replace_build("cp src/bin/a.rs built");
    assert_eq!(verdicts(&project.judge(&[], &[])), ["WA", "WA"]);
}

#[test]
fn clones_that_share_a_target_folder_each_judge_their_own_program() {
    let (wrong, right) = (Project::new(), Project::new());
    wrong.add("a", "fn main() {}", ONE_CASE);
    right.add("a", ECHO, ONE_CASE);
    // The right clone is judged at the worst moment: just as the wrong one's build ends.
    let script = r#"
        export CARGO="$REAL_CARGO"
        "$CARGO" rustc "$@"
        CARGO_TARGET_DIR="$SHARED" CARGO_MANIFEST_DIR="$RIGHT" "$JUDGE" > right.log
    "#;
    wrong.replace_cargo(script);
    let mut judge = wrong.command();
    judge.env("REAL_CARGO", env!("CARGO")).env("JUDGE", &*JUDGE);
    let shared = wrong.path("target");
    judge.env("RIGHT", right.path("")).env("SHARED", &shared).env("CARGO_TARGET_DIR", &shared);
    let report = String::from_utf8(judge.output().unwrap().stdout).unwrap();
    assert_eq!(verdicts(&wrong.read("right.log")), ["AC"]);
    assert_eq!(verdicts(&report), ["WA"], "{report}");
}

/// Judges a shell script that prints 0, and runs `edit` as each build of it ends.
fn judge_while_editing(edit: &str) -> String {
    let project = Project::new();
    project.add("a", "#!/bin/sh\necho 0\n", ONE_CASE);
    project.replace_build(&format!("cp src/bin/a.rs built; {edit}"));
    project.judge(&[], &[])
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
