//! A folder of one's own, removed on drop.

use super::error::about;
use std::path::{self, Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{fs, io, process};

pub struct Scratch {
    pub path: PathBuf,
}

impl Scratch {
    pub fn inside(folder: &Path) -> io::Result<Scratch> {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let name = format!("{}-{}", process::id(), COUNT.fetch_add(1, Ordering::Relaxed));
        let path = path::absolute(folder)?.join(name);
        let _ = fs::remove_dir_all(&path); // an interrupted run may have had the same id
        fs::create_dir_all(&path).map_err(about(path.display()))?;
        Ok(Scratch { path })
    }

    /// Writes a file, and the folders above it, and returns its path.
    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> io::Result<PathBuf> {
        let file = self.path.join(name);
        fs::create_dir_all(file.parent().unwrap_or(&self.path))
            .and_then(|()| fs::write(&file, contents))
            .map_err(about(file.display()))?;
        Ok(file)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.path);
    }
}
