//! A user's project in a scratch folder, and the judge run on it as a program.

use super::read;
use crate::judge::{cargo, scratch::Scratch};
use std::{fs, path::PathBuf, process::Command, sync::LazyLock};

pub static JUDGE: LazyLock<PathBuf> =
    LazyLock::new(|| cargo::build("--example=judge", &[]).unwrap().unwrap());

pub struct Project(pub Scratch);

impl Project {
    /// Has our `judge` profile, unoptimised so that it builds quickly.
    pub fn new() -> Project {
        let ours = read("Cargo.toml");
        let profile = ours.split("\n[").find(|table| table.starts_with("profile.judge]")).unwrap();
        let package = "[workspace]\n[package]\nname = 'contest'\nedition = '2024'";
        let project = Project(Scratch::new().unwrap());
        project.write("Cargo.toml", format!("{package}\n[{profile}\nopt-level = 0\n"));
        // What cargo has already found out about rustc: asking again is a third of a small build.
        let known = fs::read(concat!(env!("CARGO_TARGET_TMPDIR"), "/../.rustc_info.json"));
        project.write("target/.rustc_info.json", known.unwrap_or_default());
        project
    }

    pub fn write(&self, file: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        self.0.write(file, contents).unwrap()
    }

    /// Adds a solution, and its cases as (name, input, answer).
    pub fn add(&self, problem: &str, source: &str, cases: &[(&str, &str, &str)]) -> &Project {
        self.write(&format!("src/bin/{problem}.rs"), source);
        for (name, input, answer) in cases {
            self.write(&format!("testdata/{problem}/{name}.in"), input);
            self.write(&format!("testdata/{problem}/{name}.out"), answer);
        }
        self
    }

    /// The judge's report, less its times. Whatever that says, the exit code must agree with
    /// it, and no scratch folder may be left.
    pub fn judge(&self, arguments: &[&str], variables: &[(&str, &str)]) -> String {
        let (root, target) = (&self.0.path, self.0.path.join("target"));
        fs::create_dir_all(target.join("tmp")).unwrap();
        let mut command = Command::new(&*JUDGE);
        command.env("CARGO_MANIFEST_DIR", root).env("CARGO_TARGET_DIR", &target).env_remove("CASE");
        let output = command.args(arguments).envs(variables.to_vec()).output().unwrap();
        let report = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        let failed = !report.ends_with(" passed, 0 failed\n");
        assert_eq!(output.status.code(), Some(failed.into()), "{report}");
        assert_eq!(fs::read_dir(target.join("tmp")).unwrap().count(), 0, "scratch is left");
        let untimed = |line: &str| match line.split_once(" ms") {
            Some((timed, rest)) if !line.starts_with(' ') => {
                format!("{}{rest}\n", timed.trim_end_matches(char::is_numeric).trim_end())
            }
            _ => format!("{line}\n"),
        };
        report.lines().map(untimed).collect()
    }
}
