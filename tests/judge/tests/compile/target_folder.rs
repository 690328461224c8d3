//! Where the judge builds. Solutions here do not compile, which is quicker and leaves a trace too.

use crate::assertions::assert_verdict;
use crate::fixtures::ONE_CASE;
use crate::judge::project::work_folder;
use crate::support::project::{Project, report_of};

#[test]
fn a_relative_target_folder_is_taken_from_where_the_user_stands() {
    let project = Project::new();
    project.add("a", "not Rust", ONE_CASE);
    let mut judge = project.command();
    judge.current_dir(project.path("src")).env("CARGO_TARGET_DIR", "elsewhere");
    assert_verdict(&report_of(judge.output().unwrap()), "a", "CE");
    let folder = work_folder(&project.path(""), &project.path("src/elsewhere")).unwrap();
    assert!(folder.join("judge").is_dir());
    assert!(!project.work_folder().join("judge").exists());
}

#[test]
fn folders_that_cargos_configuration_shares_are_not_built_in() {
    let project = Project::new();
    project.add("a", "not Rust", ONE_CASE);
    project.write(".cargo/config.toml", "[build]\ntarget-dir = 'shared'\nbuild-dir = 'shared'");
    assert_verdict(&project.judge(&[], &[]), "a", "CE");
    assert!(!project.path("shared").exists());
}
