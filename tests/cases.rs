//! Judges every binary on its cases in `testdata`, or on those whose name contains `$CASE`.

mod judge;

use std::path::Path;
use std::process::ExitCode;
use std::{env, io};

fn main() -> io::Result<ExitCode> {
    let filter = env::var_os("CASE").unwrap_or_default();
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let passed = judge::all(root, judge::built(), &filter.to_string_lossy(), &mut io::stdout())?;
    Ok(if passed { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
