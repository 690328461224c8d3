//! Keeps cargo, which goes by dates, from linking a local library that was built from another text.
//!
//! The record vouches for a library's outputs while its files hold the same text. A library that a
//! build has used with nothing to vouch for it is cleaned, and that build is made again. Each
//! output counts alone, because a cargo with another layout has its own, and cleans only those.
//!
//! A build script may read any file, and write any. So its package has neither texts nor outputs
//! in the record, and is cleaned once in each run.

use super::cargo_command;
use super::record::{self, Library, Record};
use super::reply::{Artifact, Packages};
use super::sources::{self, Files};
use std::collections::BTreeSet;
use std::io;
use std::path::PathBuf;

pub struct Libraries {
    pub work_folder: PathBuf,
    record: Record,
    /// The packages that this run has cleaned since they last changed.
    cleaned: BTreeSet<String>,
}

impl Libraries {
    pub fn built_in(work_folder: PathBuf) -> Libraries {
        Libraries { work_folder, record: Record::new(), cleaned: BTreeSet::new() }
    }

    /// Cleans what `after_build` would refuse, as far as the record tells, to spare that build.
    pub fn before_build(&mut self) -> io::Result<()> {
        // Since the last problem, another judge may have built another text. So the record is
        // read again, and an earlier clean counts only for a package with a build script.
        self.record = record::read(&self.work_folder);
        self.cleaned.retain(|name| self.record.get(name).is_some_and(has_a_script));

        let mut doubted = Vec::new();
        for (name, library) in &mut self.record {
            reread(library, Files::new());
            if library.outputs.is_empty() && !self.cleaned.contains(name) {
                doubted.push(name.clone());
            }
        }
        record::save(&self.record, &self.work_folder)?;
        // Cargo refuses a package that is no longer a dependency. If the failure has any other
        // cause, `after_build` meets it too.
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
            if let Err(file) = self.vouch_for(name, artifacts) {
                doubted.push(name.clone());
                cause = Some(file);
            }
        }
        record::save(&self.record, &self.work_folder)?;
        self.clean(doubted)?;
        Ok(cause)
    }

    /// Records a package's artifacts as built from its present text, or gives the file in doubt.
    fn vouch_for(&mut self, name: &str, artifacts: &[Artifact]) -> Result<(), PathBuf> {
        let library = self.record.entry(name.to_string()).or_default();
        if let Some(script) = artifacts.iter().find(|artifact| artifact.is_a_build_script) {
            *library = Library::default();
            return if self.cleaned.contains(name) { Ok(()) } else { Err(script.of.root.clone()) };
        }
        for artifact in artifacts {
            if let Some(changed) = reread(library, artifact.of.files(&self.work_folder)) {
                return Err(changed);
            }
            if artifact.was_compiled_now || self.cleaned.contains(name) {
                library.outputs.insert(artifact.output.clone());
            } else if !library.outputs.contains(&artifact.output) {
                return Err(artifact.of.root.clone());
            }
        }
        Ok(())
    }

    fn clean(&mut self, packages: Vec<String>) -> io::Result<()> {
        if !packages.is_empty() {
            cargo_command::clean(&packages, &self.work_folder)?;
            self.cleaned.extend(packages);
        }
        Ok(())
    }
}

/// Any other library has at least the text of its root.
fn has_a_script(library: &Library) -> bool {
    library.texts.is_empty()
}

/// Reads the library's files and `more`. If one has changed, returns it, and vouches for no output.
/// A new file counts as changed, because nothing says what it held when it was compiled.
fn reread(library: &mut Library, mut more: Files) -> Option<PathBuf> {
    more.extend(library.texts.keys().cloned());
    let texts = sources::read(more);
    let changed = sources::first_change(&library.texts, &texts)?;
    *library = Library { texts, outputs: BTreeSet::new() };
    Some(changed)
}
