//! An error that stops the judge names its file.
//!
//! Root may read and write anything, so these tests take a file away or put one in the way.

use crate::assertions::assert_says;
use crate::fixtures::ONE_CASE;
use crate::support::{
    project::{Project, report_of},
    scratch,
};

#[test]
fn a_target_folder_that_cannot_be_made_is_named() {
    let project = Project::new();
    project.add("a", "", ONE_CASE);
    project.write("in-the-way", "");
    assert_says(&project.judge(&[], &[("CARGO_TARGET_DIR", "in-the-way")]), "in-the-way");
}

#[test]
fn a_scratch_folder_that_cannot_be_made_is_named() {
    let project = Project::new();
    project.add("a", "", ONE_CASE);
    let tmp = project.work_folder().join("tmp");
    std::fs::remove_dir(&tmp).unwrap();
    std::fs::write(&tmp, "").unwrap();
    let error = report_of(project.command().output().unwrap());
    let below_the_root = tmp.strip_prefix(project.path("")).unwrap();
    assert_says(&error, &below_the_root.join("").display().to_string());
}

#[test]
fn a_scratch_file_that_cannot_be_written_is_named() {
    let scratch = scratch();
    scratch.write("in-the-way", "").unwrap();
    let error = scratch.write("in-the-way/a.rs", "").unwrap_err();
    assert_says(&error.to_string(), "a.rs: ");
}

#[test]
#[cfg(unix)]
fn an_input_or_an_answer_that_cannot_be_read_is_named() {
    for (script, file) in [
        ("rm testdata/a/1.in; touch built", "testdata/a/1.in"),
        ("rm testdata/a/1.out; touch built", "testdata/a/1.out"),
        ("echo rm testdata/a/1.in > built", "testdata/a/1.in"), // read again for the report
    ] {
        let project = Project::new();
        project.add("a", "", ONE_CASE);
        project.replace_build(script);
        assert_says(&project.judge(&[], &[]), &format!(" {file}: No such file"));
    }
}
