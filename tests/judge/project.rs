//! Where the project lies, and where the judge works on it.

use super::error::about;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{self, Path, PathBuf};
use std::{env, fs, io};

/// Cargo names the judge's package, `tests/judge`, from whichever folder it was started.
pub fn root() -> PathBuf {
    let package = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default());
    package.ancestors().nth(2).unwrap_or(Path::new(".")).to_path_buf()
}

/// Moves to the root, and returns the project's work folder. It is made at once, because the
/// Makefile takes `solutions` as the sign that the judge has been built.
pub fn enter() -> io::Result<PathBuf> {
    let target = match env::var_os("CARGO_TARGET_DIR") {
        Some(target) => path::absolute(target)?, // as cargo took it: from where the user stands
        None => PathBuf::from("target"),
    };
    env::set_current_dir(root())?;
    let folder = work_folder(Path::new("."), &target)?;
    fs::create_dir_all(&folder).map_err(about(folder.display()))?;
    Ok(folder)
}

/// Clones may share a target folder, and cargo would put each one's `a` at the same path in it.
/// So each root has a folder of its own there.
pub fn work_folder(root: &Path, target: &Path) -> io::Result<PathBuf> {
    let mut hasher = DefaultHasher::new();
    fs::canonicalize(root)?.hash(&mut hasher);
    Ok(target.join("solutions").join(format!("{:016x}", hasher.finish())))
}
