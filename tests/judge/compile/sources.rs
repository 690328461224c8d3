//! Which files a crate was built from. For each crate, rustc leaves a dep-info below the work
//! folder. Unlike cargo's, it names a link and not the link's target, and it outlasts a CE:
//!
//! ```text
//! target/solutions/…/a-5f0c.d: src/bin/a.rs src/bin/my\ helper.rs
//!
//! src/bin/a.rs:
//! src/bin/my\ helper.rs:
//! ```

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

pub type Files = BTreeSet<PathBuf>;

/// The hash of each file's contents.
pub type Hashes = BTreeMap<PathBuf, u64>;

pub struct Crate {
    pub name: String,
    /// The absolute path of the file that rustc starts from.
    pub root: PathBuf,
}

impl Crate {
    /// Its root, and what that pulled in when it was last built in `work_folder`.
    pub fn files(&self, work_folder: &Path) -> Files {
        let mut files = Files::from([self.root.clone()]);
        for dep_info in dep_infos(work_folder, &self.name.replace('-', "_")) {
            let dep_info = fs::read_to_string(dep_info).unwrap_or_default();
            let listed = listed_in(&dep_info);
            if let Some(folder) = listed.first().and_then(|root| self.where_rustc_ran(root)) {
                files.extend(listed.iter().map(|file| folder.join(file)));
            }
        }
        // What a build script writes there is nobody's edit, and may differ at each build. The
        // folder's name is a hash, so it marks such a file however the path to it is spelled.
        files.retain(|file| !file.iter().any(|part| Some(part) == work_folder.file_name()));
        files
    }

    /// A dep-info's paths start where rustc ran, which it does not say. That is the folder from
    /// which `listed_root` leads to this crate's root. If none does, the dep-info is a namesake's.
    ///
    /// A root beside ours counts too: with MSVC, `a-b.rs` and `a_b.rs` share one program and one
    /// dep-info. Each takes the other's files for its own, and so is built again after it.
    fn where_rustc_ran(&self, listed_root: &Path) -> Option<&Path> {
        let our_folder = self.root.parent();
        self.root.ancestors().find(|folder| folder.join(listed_root).parent() == our_folder)
    }
}

/// The files as they are now. One that is gone is for the compiler to report.
pub fn read(files: Files) -> Hashes {
    files.iter().map(|file| (file.clone(), hash(&fs::read(file).ok()))).collect()
}

pub fn hash(value: &impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// A file that was edited, gained or lost.
pub fn first_change(before: &Hashes, after: &Hashes) -> Option<PathBuf> {
    before.keys().chain(after.keys()).find(|&file| before.get(file) != after.get(file)).cloned()
}

/// Each `NAME.d` and `NAME-….d` below a folder. Their place depends on cargo's version, and a
/// file that is written over may keep the letter case of its old name.
fn dep_infos(folder: &Path, name: &str) -> Vec<PathBuf> {
    let mut found = Vec::new();
    // Another judge may remove what is being listed, so that is no error.
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let file = entry.file_name().to_string_lossy().into_owned();
        let stem = file.split(['-', '.']).next().unwrap_or_default();
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) && !file.starts_with('.') {
            found.extend(dep_infos(&entry.path(), name));
        } else if file.ends_with(".d") && stem.eq_ignore_ascii_case(name) {
            found.push(entry.path());
        }
    }
    found
}

/// The files that have a line to themselves, the crate's root first. Cargo's dep-info has none.
fn listed_in(dep_info: &str) -> Vec<PathBuf> {
    let files = dep_info.lines().filter_map(|line| line.strip_suffix(':'));
    files.map(|file| file.replace("\\ ", " ").into()).collect()
}
