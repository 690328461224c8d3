//! A solution's text: its own file, and the files that it pulled in when it was last built.

use super::super::error::about;
use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{fs, io};

pub struct Sources {
    solution: PathBuf,
    /// Cargo's dep-info, which is a rule for make: `PROGRAM: src/bin/a.rs src/my\ helper.rs`.
    rule: String,
    /// Where the rule is kept between runs.
    record: PathBuf,
}

impl Sources {
    pub fn recall(solution: &str, record: PathBuf) -> Sources {
        let rule = fs::read_to_string(&record).unwrap_or_default(); // none before the first build
        Sources { solution: solution.into(), rule, record }
    }

    /// Takes the rule that cargo has written beside a program.
    pub fn learn_from(&mut self, program: &Path) -> io::Result<()> {
        let dep_info = program.with_extension("d");
        let rule = fs::read_to_string(&dep_info).map_err(about(dep_info.display()))?;
        if rule != self.rule {
            fs::write(&self.record, &rule).map_err(about(self.record.display()))?;
            self.rule = rule;
        }
        Ok(())
    }

    /// Of the files as they are now. One that is gone is for the compiler to report.
    pub fn hash(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        for file in self.files() {
            fs::read(file).ok().hash(&mut hasher);
        }
        hasher.finish()
    }

    fn files(&self) -> BTreeSet<PathBuf> {
        let mut files = BTreeSet::from([self.solution.clone()]);
        // A NUL, which no path holds, stands for an escaped space while the rule is split.
        for word in self.rule.trim_end().replace("\\ ", "\0").split(' ').skip(1) {
            files.insert(word.replace('\0', " ").into());
        }
        files
    }
}
