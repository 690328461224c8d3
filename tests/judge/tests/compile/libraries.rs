//! A local library is built from its present text.
//!
//! A solution here is AC while the library's digit is 1.

use crate::assertions::{assert_says, assert_verdicts};
use crate::fixtures::{ONE_CASE, add_package, digit, printing_digit_of, project_with_a_lib_rs};
use crate::support::project::Project;
use std::fs;

#[test]
#[ignore = "slow: make compat"]
fn an_older_lib_rs_is_seen_first_by_a_problem_that_was_never_built() {
    let project = project_with_a_lib_rs();
    assert_verdicts(&project, &["AC"]);
    project.restore("src/lib.rs", &digit(2));
    project.add("1st", &printing_digit_of("contest"), ONE_CASE);
    assert_verdicts(&project, &["WA", "WA"]);
}

#[test]
#[ignore = "slow: make compat"]
fn a_library_that_was_built_beside_a_compile_error_is_watched() {
    let project = project_with_a_lib_rs();
    project.add("a", &printing_digit_of("contest::absent"), ONE_CASE);
    assert_verdicts(&project, &["CE"]);
    project.restore("src/lib.rs", &format!("pub mod absent {{ {} }}", digit(1)));
    assert_verdicts(&project, &["AC"]);
}

/// As after a run that was interrupted, or one by an earlier release.
#[test]
#[ignore = "slow: make compat"]
fn a_library_that_the_judge_has_no_record_of_is_not_trusted() {
    let project = project_with_a_lib_rs();
    assert_verdicts(&project, &["AC"]);
    project.restore("src/lib.rs", &digit(2));
    fs::write(project.work_folder().join("libraries"), "damaged").unwrap();
    assert_verdicts(&project, &["WA"]);
}

#[test]
#[ignore = "slow: make compat"]
fn a_file_that_a_library_gains_is_watched_at_any_depth_and_outside_the_project() {
    let project = Project::new();
    project.append("Cargo.toml", "[dependencies]\nnear.path = 'near'");
    let needs_far = "[dependencies]\nfar-away.path = '../../my code/far-away'";
    add_package(&project, "near", needs_far, "pub use far_away::DIGIT;");
    add_package(&project, "../my code/far-away", "", &digit(1));
    project.add("a", &printing_digit_of("near"), ONE_CASE);
    assert_verdicts(&project, &["AC"]);

    project.restore("../my code/far-away/src/lib.rs", "mod new; pub use new::DIGIT;");
    project.restore("../my code/far-away/src/new.rs", &digit(2));
    assert_verdicts(&project, &["WA"]);
    project.restore("../my code/far-away/src/new.rs", &digit(1));
    assert_verdicts(&project, &["AC"]);
}

#[test]
#[ignore = "slow: make compat"]
fn a_library_that_is_replaced_while_it_is_no_dependency_is_seen_on_its_return() {
    let project = Project::new();
    let without = project.read("Cargo.toml");
    let with = format!("{without}[dependencies]\nmine.path = '../mine'");
    add_package(&project, "../mine", "", &digit(1));
    project.add("a", &printing_digit_of("mine"), ONE_CASE);
    project.write("Cargo.toml", &with);
    assert_verdicts(&project, &["AC"]);

    project.restore("../mine/src/lib.rs", &digit(2));
    project.write("Cargo.toml", without);
    assert_says(&project.judge(&[], &[]), "CE\n    error[E0433]");
    project.write("Cargo.toml", with);
    assert_verdicts(&project, &["WA"]);
}

/// There, rustc's paths start above the project's root.
#[test]
#[ignore = "slow: make compat"]
fn a_library_and_a_helper_are_watched_in_a_member_of_a_workspace() {
    let project = project_with_a_lib_rs();
    let manifest = project.read("Cargo.toml").replace("[workspace]\n", "");
    let (package, profile) = manifest.split_at(manifest.find("[profile").unwrap());
    project.write("Cargo.toml", package);
    project.write("../Cargo.toml", format!("workspace.members = ['contest']\n{profile}"));
    project.write("src/lib.rs", "mod inner; pub use inner::DIGIT;");
    project.write("src/inner.rs", digit(1));
    project.add("b", &format!("mod util; {}", printing_digit_of("util")), ONE_CASE);
    project.write("src/bin/util/mod.rs", digit(1));
    assert_verdicts(&project, &["AC", "AC"]);

    project.restore("src/bin/util/mod.rs", &digit(2));
    assert_verdicts(&project, &["AC", "WA"]);
    project.restore("src/inner.rs", &digit(2));
    assert_verdicts(&project, &["WA", "WA"]);
}

#[test]
#[ignore = "slow: make compat"]
fn a_record_that_cannot_be_saved_is_an_error() {
    let project = project_with_a_lib_rs();
    fs::create_dir(project.work_folder().join("libraries")).unwrap();
    let report = project.judge(&[], &[]);
    assert!(report.starts_with("judge: ") && report.contains("libraries: "), "{report}");
}
