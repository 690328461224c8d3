//! Which solution a path after `--problem` leads to, from the folder where the user stands.

use crate::fixtures::{ECHO, ONE_CASE};
use crate::support::project::Project;
use std::path::{MAIN_SEPARATOR_STR, Path};

/// The solution `a`, and a draft of that name in `drafts`.
fn contest() -> Project {
    let project = Project::new();
    project.add("a", ECHO, ONE_CASE);
    project.write("drafts/a.rs", "");
    project
}

/// The judge's stdout and stderr. No case is selected, so nothing is built, and it always fails.
#[track_caller]
fn reply(project: &Project, folder: &str, problem: &str) -> [String; 2] {
    let mut judge = project.command();
    judge.current_dir(project.path(folder)).args(["--problem", problem, "none"]);
    let output = judge.output().unwrap();
    assert_eq!(output.status.code(), Some(1), "{problem} in {folder:?}");
    [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap())
}

#[track_caller]
fn assert_selects_a(project: &Project, folder: &str, problem: &str) {
    let error = r#"no case in testdata/a has "none" in its name after "a/", or as its input"#;
    let report = format!("error: {error}\n0 passed, 1 failed\n");
    assert_eq!(reply(project, folder, problem), [&report, ""], "{problem} in {folder:?}");
}

fn refusal(problem: &str) -> String {
    format!("judge: expected a solution's name or a file directly in src/bin, got {problem:?}")
}

#[track_caller]
fn assert_refused(project: &Project, folder: &str, problem: &str) {
    let error = refusal(problem) + "\n";
    assert_eq!(reply(project, folder, problem), ["", &error], "in {folder:?}");
}

/// The system has its own spelling of the current folder, so the two paths are compared as files.
#[track_caller]
fn assert_refused_as(project: &Project, folder: &str, problem: &str, file: &str) {
    let [report, error] = reply(project, folder, problem);
    let Some((start, named)) = error.split_once(", which is ") else { panic!("{error}") };
    assert_eq!([report.as_str(), start], ["", &refusal(problem)]);
    let named = Path::new(named.trim_end());
    assert!(named.is_absolute(), "{error}");
    assert_eq!(named.canonicalize().unwrap(), project.path(file).canonicalize().unwrap());
}

#[test]
fn a_plain_name_is_the_problem_even_beside_a_draft() {
    assert_selects_a(&contest(), "drafts", "a");
}

#[test]
fn a_path_may_start_here_at_the_root_or_in_src_bin() {
    let project = contest();
    let absolute = project.path("src/bin/a").display().to_string();
    for stem in ["../../src/bin/a", "src/bin/a", "./src/bin/a", "./a", "../bin/a", &absolute] {
        let native = stem.replace('/', MAIN_SEPARATOR_STR);
        for path in [stem, &format!("{stem}.rs"), &native] {
            assert_selects_a(&project, "testdata/a", path);
        }
    }
}

#[test]
fn a_file_that_exists_from_here_is_the_one_meant() {
    let project = contest();
    project.write("drafts/src/bin/a.rs", "");
    for (path, draft) in [
        ("a.rs", "drafts/a.rs"),
        ("./a.rs", "drafts/a.rs"),
        ("./a", "drafts/a.rs"),
        ("src/bin/a.rs", "drafts/src/bin/a.rs"),
        ("src/bin/a", "drafts/src/bin/a.rs"),
    ] {
        assert_refused_as(&project, "drafts", path, draft);
        assert_selects_a(&project, "src/bin", path);
    }
}

#[test]
fn only_a_source_file_in_the_current_folder_is_in_the_way() {
    let project = contest();
    project.write("a.rs", "a draft in the root");
    project.write("src/a", "a program that rustc left");
    project.write("src/a.rs/notes.txt", "in a folder that is named like a source");
    for path in ["a.rs", "./a"] {
        assert_selects_a(&project, "src", path);
    }
}

#[cfg(unix)]
#[test]
fn a_link_and_its_target_are_one_file() {
    let project = Project::new();
    project.write("drafts/a.rs", ECHO);
    project.touch("testdata/a", &["1.in", "1.out"]);
    project.link("src/bin/a.rs", "../../drafts/a.rs");
    project.link("a.rs", "src/bin/a.rs");
    for folder in ["", "drafts", "src/bin"] {
        assert_selects_a(&project, folder, "a.rs");
    }
}

#[test]
fn a_file_elsewhere_is_refused_and_named_if_it_exists() {
    let project = contest();
    project.write("src/bin/abc400/a.rs", "");
    for path in ["drafts/a.rs", "src/bin/abc400/a.rs"] {
        assert_refused_as(&project, "", path, path);
    }
    for path in ["drafts/b", "nowhere/a", "abc400/a"] {
        assert_refused(&project, "", path);
    }
}

#[test]
fn a_folder_is_refused() {
    let project = contest();
    project.write("drafts/b.rs/notes.txt", "in a folder that is named like a source");
    for path in ["testdata/a/", "testdata/a", "a/", "src/bin/", "src/bin", "drafts/b.rs"] {
        assert_refused(&project, "", path);
    }
    for path in [".", "..", "./", "./.", "./.."] {
        assert_refused(&project, "", path);
    }
}

#[test]
fn a_file_that_src_bin_lacks_is_reported_like_its_plain_name() {
    let project = contest();
    for path in ["b.rs", "src/bin/b.rs", "bin/b"] {
        assert_eq!(reply(&project, "src", path), reply(&project, "src", "b"), "{path}");
    }
}

#[test]
fn without_src_bin_no_path_leads_there() {
    assert_refused(&Project::new(), "", "nowhere/a.rs");
}
