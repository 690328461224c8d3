//! An edit is seen through a symbolic link, and so is a change of the link itself.
//!
//! Every file here has an old date. A solution is AC with `right/`, and WA with `wrong/`.

use crate::assertions::assert_verdict;
use crate::fixtures::{ONE_CASE, digit, printing_digit_of};
use crate::support::project::Project;
use std::fs;

/// The solution starts with `item`, and prints the digit of `path`.
fn project(item: &str, path: &str) -> Project {
    let project = Project::new();
    project.restore("right/mod.rs", &digit(1));
    project.restore("wrong/mod.rs", &digit(2));
    project.add("a", &format!("{item}\n{}", printing_digit_of(path)), ONE_CASE);
    project
}

#[track_caller]
fn assert_judged(project: &Project, verdict: &str) {
    assert_verdict(&project.judge(&[], &[]), "a/1", verdict);
}

#[test]
#[ignore = "slow: make compat"]
fn a_linked_folder_of_helpers_is_pointed_elsewhere() {
    let project = project("mod util;", "util");
    project.link("src/bin/util", "../../right");
    assert_judged(&project, "AC");
    project.link("src/bin/util", "../../wrong");
    assert_judged(&project, "WA");
}

#[test]
#[ignore = "slow: make compat"]
fn a_link_to_an_included_file_is_replaced_by_a_plain_file() {
    let project = project(r#"include!("../digit.rs");"#, "self");
    project.link("src/digit.rs", "../right/mod.rs");
    assert_judged(&project, "AC");
    fs::rename(project.path("wrong/mod.rs"), project.path("src/digit.rs")).unwrap();
    assert_judged(&project, "WA");
}

#[test]
#[ignore = "slow: make compat"]
fn a_file_that_a_linked_helper_reaches_through_two_dots_is_replaced() {
    let project = project("mod util;", "util");
    project.restore("../far/util/mod.rs", r#"include!("../digit.rs");"#);
    project.restore("../far/digit.rs", &digit(1));
    project.link("src/bin/util", "../../../far/util");
    assert_judged(&project, "AC");
    project.restore("../far/digit.rs", &digit(2));
    assert_judged(&project, "WA");
}

#[test]
#[ignore = "slow: make compat"]
fn a_link_inside_a_library_is_pointed_elsewhere() {
    let project = project("", "contest::util");
    project.restore("src/lib.rs", "pub mod util;");
    project.link("src/util", "../right");
    assert_judged(&project, "AC");
    project.link("src/util", "../wrong");
    assert_judged(&project, "WA");
}

#[test]
#[ignore = "slow: make compat"]
fn a_link_to_a_whole_library_is_pointed_elsewhere() {
    let project = project("", "mine");
    project.append("Cargo.toml", "[dependencies]\nmine.path = 'mine'");
    for folder in ["right", "wrong"] {
        project
            .write(&format!("{folder}/Cargo.toml"), "package.name = 'mine'\nlib.path = 'mod.rs'");
    }
    project.link("mine", "right");
    assert_judged(&project, "AC");
    project.link("mine", "wrong");
    assert_judged(&project, "WA");
}
