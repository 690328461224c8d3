//! What the judge knows of the local libraries between runs, and the file that keeps it.

use super::super::error::about;
use super::sources::Hashes;
use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, io};

/// Each of its fields is a label, a space and a value, and ends in a NUL, which no path holds.
const FILE: &str = "libraries";

/// By the name of each package.
pub type Record = BTreeMap<String, Library>;

#[derive(Default)]
pub struct Library {
    /// The files that rustc read for it.
    pub texts: Hashes,
    /// The files that were compiled from `texts`. A judge may be killed after cargo has compiled
    /// them again, and before it renews the generation. Cargo then calls them up to date, so only
    /// their hashes tell the next judge that they are new.
    pub outputs: Hashes,
    /// It has a build script or is a procedural macro, and then has neither texts nor outputs.
    pub may_open_any_file: bool,
}

/// A record that is missing or damaged costs only a build.
pub fn read(work_folder: &Path) -> Record {
    decode(&fs::read_to_string(work_folder.join(FILE)).unwrap_or_default()).unwrap_or_default()
}

/// Writes only a change, since another judge that reads the file meanwhile finds it damaged.
pub fn save(record: &Record, work_folder: &Path) -> io::Result<()> {
    let (file, encoded) = (work_folder.join(FILE), encode(record));
    if encoded == fs::read_to_string(&file).unwrap_or_default() {
        return Ok(());
    }
    fs::write(&file, encoded).map_err(about(file.display()))
}

fn encode(record: &Record) -> String {
    let mut encoded = String::new();
    for (name, library) in record {
        for (file, hash) in &library.texts {
            encoded += &format!("{hash} {}\0", file.display());
        }
        for (file, hash) in &library.outputs {
            encoded += &format!("output {hash} {}\0", file.display());
        }
        if library.may_open_any_file {
            encoded += "opens any\0";
        }
        encoded += &format!("package {name}\0");
    }
    encoded
}

/// A package's name comes after its other fields, so one that is cut short is left out.
fn decode(encoded: &str) -> Option<Record> {
    let mut record = Record::new();
    let mut library = Library::default();
    for field in encoded.split_terminator('\0') {
        match field.split_once(' ')? {
            ("package", name) => {
                record.insert(name.to_string(), library);
                library = Library::default();
            }
            ("output", output) => {
                let (hash, file) = output.split_once(' ')?;
                library.outputs.insert(file.into(), hash.parse().ok()?);
            }
            ("opens", "any") => library.may_open_any_file = true,
            (hash, file) => {
                library.texts.insert(file.into(), hash.parse().ok()?);
            }
        }
    }
    Some(record)
}
