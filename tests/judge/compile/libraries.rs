//! Keeps cargo, which goes by dates, from linking a local library that was built from another text.
//!
//! The record vouches for a library's outputs while its files hold the same text. A library that a
//! build has used with nothing to vouch for it is cleaned, and that build is made again. Each
//! output counts alone, because a cargo with another layout has its own, and cleans only those.
//!
//! A build script may read any file, and write any. So nothing vouches for its package, which is
//! cleaned once in each run.

use super::cargo_command;
use super::record::{self, Library, Record};
use super::reply::{Artifact, Packages};
use super::sources::{self, Files, Texts};
use std::collections::BTreeSet;
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::path::PathBuf;

pub struct Libraries {
    pub work_folder: PathBuf,
    record: Record,
    /// The packages that were cleaned for the present problem, and those with a build script that
    /// were cleaned at any time in this run.
    cleaned: BTreeSet<String>,
    /// Random, because a clock may be set back.
    run_id: u64,
}

impl Libraries {
    pub fn built_in(work_folder: PathBuf) -> Libraries {
        let run_id = RandomState::new().hash_one(());
        Libraries { work_folder, record: Record::new(), cleaned: BTreeSet::new(), run_id }
    }

    /// The files of every library, as last read. A build script counts as edited in each run, so
    /// that every solution is linked with what it has just made.
    pub fn texts(&self) -> Texts {
        let mut texts = Texts::new();
        for library in self.record.values() {
            texts.extend(library.texts.clone());
            if let Some(script) = &library.script {
                texts.insert(script.clone(), self.run_id);
            }
        }
        texts
    }

    /// Brings the record up to date, and cleans each package that it no longer vouches for.
    pub fn before_build(&mut self) -> io::Result<()> {
        // Since the last problem, another judge may have built another text. So the record is
        // read again, and an earlier clean counts only for a package with a build script.
        self.record = record::read(&self.work_folder);
        let has_a_script = |library: &Library| library.script.is_some();
        self.cleaned.retain(|name| self.record.get(name).is_some_and(has_a_script));

        let mut doubted = Vec::new();
        for (name, library) in &mut self.record {
            reread(library, Files::new());
            if library.outputs.is_empty() && !self.cleaned.contains(name) {
                doubted.push(name.clone());
            }
        }
        // The judge may be killed once cargo has built a new text. By then, the saved record must
        // have ceased to vouch for that output as the old text's.
        record::save(&self.record, &self.work_folder)?;
        // This only spares the build that `after_build` would refuse. It fails on a package that
        // is no longer a dependency, and `after_build` meets any other cause of failure too.
        let _ = self.clean(doubted);
        Ok(())
    }

    /// Forgets all but the packages that a build which succeeded has used.
    pub fn keep_only(&mut self, used: &Packages) {
        self.record.retain(|name, _| used.contains_key(name));
    }

    /// Cleans each package that may be stale. If there was one, returns a file of it.
    pub fn after_build(&mut self, used: &Packages) -> io::Result<Option<PathBuf>> {
        let (mut doubted, mut cause) = (Vec::new(), None);
        for (name, artifacts) in used {
            if let Some(file) = self.vouch_or_doubt(name, artifacts) {
                doubted.push(name.clone());
                cause = Some(file);
            }
        }
        record::save(&self.record, &self.work_folder)?;
        self.clean(doubted)?;
        Ok(cause)
    }

    /// Records a package's artifacts as built from its present text, or gives the file in doubt.
    fn vouch_or_doubt(&mut self, name: &str, artifacts: &[Artifact]) -> Option<PathBuf> {
        let library = self.record.entry(name.to_string()).or_default();
        if let Some(script) = artifacts.iter().find(|artifact| artifact.is_a_build_script) {
            *library = Library { script: Some(script.of.root.clone()), ..Library::default() };
            return if self.cleaned.contains(name) { None } else { Some(script.of.root.clone()) };
        }
        for artifact in artifacts {
            if let Some(changed) = reread(library, artifact.of.files(&self.work_folder)) {
                return Some(changed);
            }
            if artifact.was_compiled_now || self.cleaned.contains(name) {
                library.outputs.insert(artifact.output.clone());
            } else if !library.outputs.contains(&artifact.output) {
                return Some(artifact.of.root.clone());
            }
        }
        None
    }

    fn clean(&mut self, packages: Vec<String>) -> io::Result<()> {
        if !packages.is_empty() {
            cargo_command::clean(&packages, &self.work_folder)?;
            self.cleaned.extend(packages);
        }
        Ok(())
    }
}

/// Reads the library's files and `more`. If one has changed, returns it, and vouches for no output.
/// A new file counts as changed, because nothing says what it held when it was compiled.
fn reread(library: &mut Library, mut more: Files) -> Option<PathBuf> {
    more.extend(library.texts.keys().cloned());
    let texts = sources::read(more);
    let changed = sources::first_change(&library.texts, &texts)?;
    *library = Library { texts, outputs: BTreeSet::new(), script: None };
    Some(changed)
}
