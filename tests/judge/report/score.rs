//! The end of a report: what was not accepted, the slowest case and the score.

use std::time::Duration;

const NAMES_SHOWN: usize = 5;

#[derive(Default)]
pub struct Score {
    pub passed: usize,
    pub failed: usize,
    /// Each name once, though `--compat` judges it on several compilers.
    not_accepted: Vec<String>,
    /// Each case that ran, and its time.
    times: Vec<(String, Duration)>,
}

impl Score {
    /// For a case, or for a problem that does not compile.
    pub fn add_verdict(&mut self, name: &str, accepted: bool) {
        if accepted {
            self.passed += 1;
            return;
        }
        self.failed += 1;
        if !self.not_accepted.iter().any(|known| known == name) {
            self.not_accepted.push(name.to_string());
        }
    }

    pub fn add_time(&mut self, name: &str, time: Duration) {
        self.times.push((name.to_string(), time));
    }

    /// Scripts read the last of them.
    pub fn lines(&self) -> Vec<String> {
        let mut lines = Vec::new();
        if self.times.len() > 1 {
            lines.extend(self.not_accepted());
            lines.extend(self.slowest());
        }
        lines.push(format!("{} passed, {} failed", self.passed, self.failed));
        lines
    }

    fn not_accepted(&self) -> Option<String> {
        let names = &self.not_accepted;
        match names.split_at(names.len().min(NAMES_SHOWN)) {
            ([], _) => None,
            (all, []) => Some(format!("not accepted: {}", all.join(", "))),
            (first, rest) => {
                Some(format!("not accepted: {} and {} more", first.join(", "), rest.len()))
            }
        }
    }

    fn slowest(&self) -> Option<String> {
        let (name, time) = self.times.iter().max_by_key(|(_, time)| time)?;
        Some(format!("slowest: {name}, {} ms", time.as_millis()))
    }
}
