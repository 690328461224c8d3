//! Keeps cargo from linking a local library that was built from another text.
//!
//! Each package has a note of its files and their hash. A note is saved only after its package has
//! been cleaned, so while the hash holds, all that is built of the package comes from that text.

use super::super::error::about;
use super::cargo_command;
use super::sources::{self, Crate, Files};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// The file that keeps the notes between runs. A note's fields are the package, the hash and each
/// file. None is empty, and none holds a NUL.
const RECORD: &str = "libraries";
const BETWEEN_FIELDS: &str = "\0";
const BETWEEN_NOTES: &str = "\0\0";

pub struct Libraries<'a> {
    work_folder: &'a Path,
    /// By cargo's id for the package.
    notes: BTreeMap<String, Note>,
}

#[derive(Default)]
struct Note {
    hash: u64,
    files: Files,
}

impl Libraries<'_> {
    /// A note that is missing or damaged costs only a build.
    pub fn recall(work_folder: &Path) -> Libraries<'_> {
        let record = fs::read_to_string(work_folder.join(RECORD)).unwrap_or_default();
        Libraries { work_folder, notes: record.split(BETWEEN_NOTES).filter_map(decode).collect() }
    }

    /// Takes in a library that a build has used. A file that is new to the notes counts as a
    /// change, because nothing says what it held when it was compiled.
    pub fn watch(&mut self, package: String, library: &Crate) {
        self.notes.entry(package).or_default().files.extend(library.files(self.work_folder));
    }

    /// Cleans each package whose files have changed, and returns whether there was one.
    pub fn clean_changed(&mut self) -> io::Result<bool> {
        let mut changed = Vec::new();
        for (package, note) in &mut self.notes {
            let present = sources::hash(&note.files);
            if present != note.hash {
                note.hash = present;
                changed.push(package.clone());
            }
        }
        if changed.is_empty() {
            return Ok(false);
        }
        let cleaned = cargo_command::clean(&changed, self.work_folder);
        if cleaned.is_err() {
            // Cargo refuses a package that is no longer a dependency. Any other is watched anew.
            self.notes.retain(|package, _| !changed.contains(package));
        }
        self.save()?;
        cleaned.map(|()| true)
    }

    fn save(&self) -> io::Result<()> {
        let notes: Vec<_> = self.notes.iter().map(encode).collect();
        let record = self.work_folder.join(RECORD);
        fs::write(&record, notes.join(BETWEEN_NOTES)).map_err(about(record.display()))
    }
}

fn encode((package, note): (&String, &Note)) -> String {
    let mut fields = vec![package.clone(), note.hash.to_string()];
    fields.extend(note.files.iter().map(|file| file.display().to_string()));
    fields.join(BETWEEN_FIELDS)
}

fn decode(text: &str) -> Option<(String, Note)> {
    let mut fields = text.split(BETWEEN_FIELDS);
    let (package, hash) = (fields.next()?.to_string(), fields.next()?.parse().ok()?);
    Some((package, Note { hash, files: fields.map(PathBuf::from).collect() }))
}
