//! Keeps cargo, which goes by dates, from linking a local library that was built from another text.
//!
//! The record vouches for a library's outputs while they and its files are unchanged. A library
//! that a build has used with nothing to vouch for it is cleaned, and that build is made again. Each
//! output counts alone, because a cargo with another layout has its own, and cleans only those.
//!
//! A build script or a procedural macro may open any file. So nothing vouches for its package,
//! which is cleaned once in each run.

use super::super::error::about;
use super::cargo_command;
use super::record::{self, Library, Record};
use super::reply::{Artifact, Packages};
use super::sources::{self, Files};
use std::collections::BTreeSet;
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::{fs, io};

#[derive(Default)]
pub struct Libraries {
    pub work_folder: PathBuf,
    record: Record,
    /// The packages that were cleaned for the present problem, and those that may open any file
    /// and were cleaned at any time in this run.
    cleaned: BTreeSet<String>,
    /// Whether the present problem has renewed the generation.
    is_renewed: bool,
}

impl Libraries {
    pub fn built_in(work_folder: PathBuf) -> Libraries {
        Libraries { work_folder, ..Libraries::default() }
    }

    /// A file with a random number. It counts among each solution's files, so a new number has
    /// every solution linked again. Each clean renews it. So does a compile of a local library,
    /// unless that library is in `cleaned` or the number `is_renewed`.
    pub fn generation(&self) -> PathBuf {
        self.work_folder.join("generation")
    }

    /// Brings the record up to date, and cleans each package that it no longer vouches for.
    pub fn before_build(&mut self) -> io::Result<()> {
        // Since the last problem, another judge may have built another text. So the record is
        // read again, and an earlier clean counts only for a package that may open any file.
        self.record = record::read(&self.work_folder);
        self.cleaned.retain(|name| self.record.get(name).is_some_and(|it| it.may_open_any_file));
        self.is_renewed = false;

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
            // Cargo also compiles for reasons of its own, such as an edit of a manifest. A renewal
            // then costs this problem another build, so two kinds of compile are let pass:
            // - A package in `cleaned` had its renewal with the clean. Without this, a build script
            //   that runs at every build would have each later problem built twice.
            // - Once the number `is_renewed`, no other problem has been linked under it. Without
            //   this, a file that is dated in the future would renew it at every attempt.
            let was_compiled = artifacts.iter().any(|artifact| artifact.was_compiled_now);
            if was_compiled && !self.cleaned.contains(name) && !self.is_renewed {
                self.renew_the_generation()?;
            }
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
        if let Some(opener) = artifacts.iter().find(|artifact| artifact.may_open_any_file) {
            *library = Library { may_open_any_file: true, ..Library::default() };
            return if self.cleaned.contains(name) { None } else { Some(opener.of.root.clone()) };
        }
        for artifact in artifacts {
            if let Some(changed) = reread(library, artifact.of.files(&self.work_folder)) {
                return Some(changed);
            }
            let outputs = sources::read(artifact.outputs.clone());
            if artifact.was_compiled_now || self.cleaned.contains(name) {
                library.outputs.extend(outputs);
            } else if outputs.iter().any(|(file, hash)| library.outputs.get(file) != Some(hash)) {
                return Some(artifact.of.root.clone());
            }
        }
        None
    }

    fn clean(&mut self, packages: Vec<String>) -> io::Result<()> {
        if !packages.is_empty() {
            self.renew_the_generation()?;
            cargo_command::clean(&packages, &self.work_folder)?;
            self.cleaned.extend(packages);
        }
        Ok(())
    }

    fn renew_the_generation(&mut self) -> io::Result<()> {
        let (file, number) = (self.generation(), RandomState::new().hash_one(()));
        fs::write(&file, number.to_string()).map_err(about(file.display()))?;
        self.is_renewed = true;
        Ok(())
    }
}

/// Reads the library's files and `more`. If one has changed, returns it, and vouches for no output.
/// A new file counts as changed, because nothing says what it held when it was compiled. So a
/// library is compiled twice when it is first seen or gains a file.
fn reread(library: &mut Library, mut more: Files) -> Option<PathBuf> {
    more.extend(library.texts.keys().cloned());
    let texts = sources::read(more);
    let changed = sources::first_change(&library.texts, &texts)?;
    *library = Library { texts, ..Library::default() };
    Some(changed)
}
