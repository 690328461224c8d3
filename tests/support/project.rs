//! A user's project in a scratch folder, and the judge run on it as a program.

use super::{files_in, read, scratch, settings};
use crate::judge::{compile::cargo_command, project::work_folder, scratch::Scratch};
use std::env;
use std::ffi::OsStr;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::LazyLock;
use std::time::SystemTime;

pub static JUDGE: LazyLock<PathBuf> = LazyLock::new(|| {
    let mut build = cargo_command::build(&["--package=spiral-generals-judge", "--example=judge"]);
    cargo_command::run(&mut build).unwrap().built.unwrap().path
});

/// The script that stands in for cargo. The judge starts `$CARGO rustc …`, so when `$CARGO` is a
/// shell, it runs the file of this name.
const CARGO_STAND_IN: &str = "rustc";

pub struct Project {
    scratch: Scratch,
    /// Where its root lies in the scratch folder.
    folder: &'static str,
}

impl Project {
    pub fn new() -> Project {
        Project::in_folder("contest")
    }

    pub fn in_folder(folder: &'static str) -> Project {
        let project = Project { scratch: scratch(), folder };
        project.write("Cargo.toml", manifest());
        // What cargo has already found out about rustc: asking again is a third of a small build.
        let known = fs::read(concat!(env!("CARGO_TARGET_TMPDIR"), "/../.rustc_info.json"));
        fs::create_dir_all(project.work_folder().join("tmp")).unwrap();
        fs::write(project.work_folder().join(".rustc_info.json"), known.unwrap_or_default())
            .unwrap();
        project
    }

    pub fn work_folder(&self) -> PathBuf {
        work_folder(&self.path(""), &self.path("target")).unwrap()
    }

    /// Where cargo has put a file of the `judge` profile. A `build.target` in the user's
    /// configuration adds a folder to that path, and no variable can unset it.
    pub fn built(&self, file: &str) -> PathBuf {
        let targets = fs::read_dir(self.work_folder()).unwrap().map(|entry| entry.unwrap().path());
        let folders = targets.chain([self.work_folder()]);
        folders.map(|folder| folder.join("judge").join(file)).find(|path| path.exists()).unwrap()
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.scratch.path.join(self.folder).join(file)
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    pub fn write(&self, file: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        self.scratch.write(&format!("{}/{file}", self.folder), contents).unwrap()
    }

    /// Writes a file with an old date, as `mv`, `cp -p` and unzip do.
    pub fn restore(&self, file: &str, text: &str) {
        set_date(&self.write(file, text), SystemTime::UNIX_EPOCH);
    }

    pub fn date_files_in(&self, folder: &str, date: SystemTime) {
        for file in files_in(&self.path(folder)) {
            set_date(&file, date);
        }
    }

    pub fn append(&self, file: &str, text: &str) {
        self.write(file, self.read(file) + text);
    }

    /// Adds empty files.
    pub fn touch(&self, folder: &str, files: &[&str]) {
        for file in files {
            self.write(&format!("{folder}/{file}"), "");
        }
    }

    /// Takes the place of any link that is there.
    #[cfg(unix)]
    pub fn link(&self, file: &str, target: &str) {
        let link = self.path(file);
        fs::create_dir_all(link.parent().unwrap()).unwrap();
        let _ = fs::remove_file(&link);
        std::os::unix::fs::symlink(target, link).unwrap();
    }

    /// Adds a solution, and its cases as (name, input, answer).
    pub fn add(&self, problem: &str, source: &str, cases: &[(&str, &str, &str)]) {
        self.write(&format!("src/bin/{problem}.rs"), source);
        for (name, input, answer) in cases {
            self.write(&format!("testdata/{problem}/{name}.in"), input);
            self.write(&format!("testdata/{problem}/{name}.out"), answer);
        }
    }

    /// Starts a program at the project's root, without the user's settings.
    pub fn start(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        settings::leave_out(&mut command, env::vars_os());
        command.current_dir(self.path(""));
        command
    }

    /// Starts the judge as cargo would, from the project's root.
    pub fn command(&self) -> Command {
        let mut command = self.start(&*JUDGE);
        command.env("CARGO_MANIFEST_DIR", self.path("tests/judge"));
        if self.path(CARGO_STAND_IN).exists() {
            command.env("CARGO", "/bin/sh");
        }
        command
    }

    /// Has a shell script run in place of cargo.
    pub fn replace_cargo(&self, script: &str) {
        self.write(CARGO_STAND_IN, script);
    }

    pub fn restore_cargo(&self) {
        fs::remove_file(self.path(CARGO_STAND_IN)).unwrap();
    }

    /// Has each build be a script that leaves its program in the file `built`.
    pub fn replace_build(&self, script: &str) {
        self.replace_cargo(&format!(
            r#"{script}; chmod +x built; echo '{{"executable":"built"}}'"#
        ));
    }

    /// The judge's report, less its times.
    pub fn judge(&self, arguments: &[&str], variables: &[(&str, &str)]) -> String {
        untimed(&self.judge_timed(arguments, variables))
    }

    /// No scratch folder may be left.
    pub fn judge_timed(&self, arguments: &[&str], variables: &[(&str, &str)]) -> String {
        let report = report_of(
            self.command().args(arguments).envs(variables.iter().copied()).output().unwrap(),
        );
        assert_eq!(
            fs::read_dir(self.work_folder().join("tmp")).unwrap().count(),
            0,
            "scratch is left"
        );
        report
    }

    #[track_caller]
    pub fn assert_passes(&self, arguments: &[&str]) {
        let report = self.judge(arguments, &[]);
        assert!(report.ends_with(" passed, 0 failed\n"), "{report}");
    }
}

fn set_date(file: &Path, date: SystemTime) {
    File::options().write(true).open(file).unwrap().set_modified(date).unwrap();
}

/// Has our `judge` profile, unoptimised so that it builds quickly.
fn manifest() -> String {
    let ours = read("Cargo.toml");
    let (_, rest) = ours.split_once("[profile.judge]\n").unwrap();
    let (settings, _) = rest.split_once("\n[").unwrap();
    let package = "[workspace]\n[package]\nname = 'contest'\nedition = '2024'";
    format!("{package}\n[profile.judge]\n{settings}\nopt-level = 0\n")
}

/// A judge's stdout, and then its stderr. The exit code must agree, so a crash fails the test.
#[track_caller]
pub fn report_of(Output { status, stdout, stderr }: Output) -> String {
    let report = String::from_utf8([stdout, stderr].concat()).unwrap();
    let code = if report.ends_with(" passed, 0 failed\n") { 0 } else { 1 };
    assert_eq!(status.code(), Some(code), "{report}");
    report
}

/// Takes the time, such as `  12 ms`, off each verdict's line, and leaves the slowest unnamed.
pub fn untimed(report: &str) -> String {
    let mut kept = String::new();
    for line in report.lines() {
        match line.split_once(" ms") {
            _ if line.starts_with("slowest: ") => kept += "slowest: …",
            Some((before, after)) if !line.starts_with(' ') => {
                kept += before.trim_end_matches(char::is_numeric).trim_end();
                kept += after;
            }
            _ => kept += line,
        }
        kept.push('\n');
    }
    kept
}
