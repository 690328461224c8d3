//! A number that is new whenever a local library is built anew.
//!
//! Between commands, cargo links a solution again only if the dates of the outputs say so, and a
//! `touch` or a clock that is set back misleads it. So each solution counts this file among its own.

use super::super::error::about;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::{fs, io};

pub fn file(work_folder: &Path) -> PathBuf {
    work_folder.join("generation")
}

/// Random, because a count or a time could come round to a number that was used before.
pub fn renew(work_folder: &Path) -> io::Result<()> {
    let (file, number) = (file(work_folder), RandomState::new().hash_one(()));
    fs::write(&file, number.to_string()).map_err(about(file.display()))
}
