//! Names of files and folders. Their paths are text, with `/` on every system.

use super::super::error::about;
use std::collections::BTreeSet;
use std::path::Path;
use std::{fs, io};

/// The names in a folder, or none if there is no such folder.
pub fn list(folder: &str) -> io::Result<BTreeSet<String>> {
    let mut names = BTreeSet::new();
    if Path::new(folder).is_dir() {
        for entry in fs::read_dir(folder).map_err(about(folder))? {
            names.insert(entry?.file_name().to_string_lossy().into_owned());
        }
    }
    Ok(names)
}

pub fn name_of(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// A file's stem, and its extension in lower case.
pub fn split(file: &str) -> (String, String) {
    let (stem, extension) = file.rsplit_once('.').unwrap_or((file, ""));
    (stem.to_string(), extension.to_ascii_lowercase())
}

/// Whether the name is hidden or an editor's backup. `._1.in`, from macOS, is no input.
pub fn is_hidden(path: &str) -> bool {
    name_of(path).starts_with('.') || path.ends_with('~')
}

/// Whether a walk should go into it.
pub fn is_subfolder(path: &str) -> bool {
    Path::new(path).is_dir() && !is_hidden(path)
}

/// Whether both paths lead to one file or folder that exists.
pub fn is_same(one: &Path, other: &Path) -> bool {
    matches!((one.canonicalize(), other.canonicalize()), (Ok(one), Ok(other)) if one == other)
}

/// Whether `path` leads to `folder`, or to anything below it.
pub fn lies_in(path: &Path, folder: &Path) -> bool {
    let (path, folder) = (path.canonicalize(), folder.canonicalize());
    matches!((path, folder), (Ok(path), Ok(folder)) if path.starts_with(&folder))
}

/// Whether its first part is `.` or `..`, as no case's name is.
pub fn starts_with_dots(text: &str) -> bool {
    Path::new(text).starts_with(".") || Path::new(text).starts_with("..")
}
