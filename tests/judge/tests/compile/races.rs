//! A run judges the program that it built, whatever another terminal builds meanwhile.

use crate::assertions::{assert_says, assert_verdict, assert_verdicts, verdicts};
use crate::fixtures::{
    ECHO, ONE_CASE, digit, kill_a_judge_after_its_build, printing_digit_of, project_with_a_lib_rs,
};
use crate::support::project::{JUDGE, Project, report_of};
use std::{fs, process::Stdio};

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
        CARGO_TARGET_DIR="$SHARED" CARGO_MANIFEST_DIR="$RIGHT/tests/judge" "$JUDGE" > right.log
    "#;
    wrong.replace_cargo(script);
    let mut judge = wrong.command();
    judge.env("REAL_CARGO", env!("CARGO")).env("JUDGE", &*JUDGE);
    let shared = wrong.path("target");
    judge.env("RIGHT", right.path("")).env("SHARED", &shared).env("CARGO_TARGET_DIR", &shared);
    let report = report_of(judge.output().unwrap());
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

#[test]
#[ignore = "slow: make compat"]
fn a_helper_or_a_librarys_file_that_never_stops_changing_is_named() {
    for file in ["src/bin/util/mod.rs", "src/util.rs"] {
        let project = Project::new();
        project.add("a", "mod util; fn main() {}", ONE_CASE);
        project.write("src/lib.rs", "mod util;");
        project.touch("src", &["bin/util/mod.rs", "util.rs"]);
        project.replace_cargo(&format!(r#""$REAL" rustc "$@" && echo >> {file}"#));
        project.write("clean", r#"exec "$REAL" clean "$@""#);
        let report = project.judge(&[], &[("REAL", env!("CARGO"))]);
        assert_eq!(report, format!("judge: {file} keeps changing while it is built\n"));
    }
}

/// Judges with the real cargo, and runs `script` once, as the first build ends. It must succeed.
fn judge_and_after_its_build(project: &Project, script: &str) -> String {
    let once = format!("[ -e status ] || {{ {{ {script}; }} > log 2>&1; echo $? > status; }}");
    project.replace_cargo(&format!(r#""$REAL" rustc "$@" || exit; {once}"#));
    project.write("clean", r#"exec "$REAL" clean "$@""#);
    let report = project.judge(&[], &[("REAL", env!("CARGO")), ("JUDGE", JUDGE.to_str().unwrap())]);
    assert_eq!(project.read("status"), "0\n", "{script}:\n{}", project.read("log"));
    report
}

#[test]
#[ignore = "slow: make compat"]
fn a_program_that_another_judge_cleans_away_is_built_again() {
    let project = project_with_a_lib_rs();
    project.assert_passes(&[]);
    let clean = r#""$REAL" clean --profile judge --package contest"#;
    assert_verdict(&judge_and_after_its_build(&project, clean), "a/1", "AC");
}

#[test]
#[ignore = "slow: make compat"]
fn a_library_that_is_replaced_during_its_first_build_is_built_again() {
    let project = project_with_a_lib_rs();
    project.restore("older.rs", &digit(2));
    assert_verdict(&judge_and_after_its_build(&project, "mv older.rs src/lib.rs"), "a/1", "WA");
}

#[test]
#[ignore = "slow: make compat"]
fn a_record_that_another_judge_saves_does_not_vouch_for_an_earlier_build() {
    let project = project_with_a_lib_rs();
    project.assert_passes(&[]);
    fs::remove_file(project.work_folder().join("libraries")).unwrap();
    project.restore("src/lib.rs", &digit(2));
    // The stale program is put back, as if it had been copied before the other judge started.
    let program = project.built("a");
    fs::copy(&program, project.path("stale")).unwrap();
    project.link("place", program.parent().unwrap().to_str().unwrap());
    let other = r#"CARGO="$REAL" CARGO_TARGET_DIR=target "$JUDGE" | grep WA && mv stale place/a"#;
    assert_verdict(&judge_and_after_its_build(&project, other), "a/1", "WA");
}

#[test]
#[ignore = "slow: make compat"]
fn a_clean_for_one_problem_does_not_vouch_for_what_another_judge_builds_before_the_next() {
    let project = project_with_a_lib_rs();
    project.add("b", &printing_digit_of("contest"), ONE_CASE);
    project.restore("first.rs", &digit(1));
    project.restore("second.rs", &digit(2));
    // While `a` runs, the library is replaced, judged, and put back.
    let meanwhile =
        r#"cp -p second.rs src/lib.rs && "$JUDGE" b/ | grep WA && mv first.rs src/lib.rs"#;
    let shell = format!(r#"std::process::Command::new("sh").args(["-c", {meanwhile:?}])"#);
    let source = format!("fn main() {{ assert!({shell}.output().unwrap().status.success()); }}");
    project.add("a", &source, &[("1", "", "")]);
    let report = project.judge(&[], &[("JUDGE", JUDGE.to_str().unwrap())]);
    assert_eq!(verdicts(&report), ["AC", "AC"], "{report}");
}

#[test]
#[ignore = "slow: make compat"]
fn what_another_judge_builds_just_after_a_clean_is_good() {
    let project = project_with_a_lib_rs();
    project.replace_cargo(r#"exec "$REAL" rustc "$@""#);
    project.write("clean", r#""$REAL" clean "$@" && "$REAL" build --profile judge"#);
    assert_verdict(&project.judge(&[], &[("REAL", env!("CARGO"))]), "a/1", "AC");
}

#[test]
#[ignore = "slow: make compat"]
fn a_library_that_a_killed_judge_has_built_is_not_taken_for_the_one_before() {
    let project = project_with_a_lib_rs();
    project.assert_passes(&[]);
    project.restore("src/lib.rs", &digit(2));
    kill_a_judge_after_its_build(&project, &[]);

    project.restore("src/lib.rs", &digit(1));
    assert_verdicts(&project, &["AC"]);
}

#[test]
#[ignore = "slow: make compat"]
fn a_library_that_cannot_be_cleaned_is_an_error_on_every_run() {
    let project = project_with_a_lib_rs();
    project.replace_cargo(r#"exec "$REAL" rustc "$@""#);
    project.write("clean", r"printf 'error: no\n\n  room\n' >&2; exit 101");
    for _ in 0..2 {
        let report = project.judge(&[], &[("REAL", env!("CARGO"))]);
        assert_eq!(report, "judge: cargo clean: error: no room\n");
    }
}

#[test]
#[ignore = "slow: make compat"]
fn judges_that_start_together_after_a_library_has_gained_a_file_are_all_right() {
    let project = project_with_a_lib_rs();
    project.add("b", &printing_digit_of("contest"), ONE_CASE);
    project.assert_passes(&[]);
    project.restore("src/lib.rs", "mod new; pub use new::DIGIT;");
    project.restore("src/new.rs", &digit(2));
    let start = |name| project.command().arg(name).stdout(Stdio::piped()).spawn().unwrap();
    for judge in ["a/", "b/", "a/", "b/"].map(start) {
        let report = report_of(judge.wait_with_output().unwrap());
        assert_eq!(verdicts(&report), ["WA"], "{report}");
    }
}
