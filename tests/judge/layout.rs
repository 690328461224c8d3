//! Finds the solutions in `src/bin` and their cases in `testdata`.

use std::path::{Path, PathBuf};
use std::{fs, io};

pub struct Case {
    /// `BINARY/NAME`.
    pub name: String,
    pub binary: String,
    pub input: PathBuf,
    pub answer: PathBuf,
}

#[derive(Default)]
pub struct Layout {
    pub binaries: Vec<String>,
    pub cases: Vec<Case>,
    /// Each names a file that would otherwise go unjudged.
    pub faults: Vec<String>,
}

impl Layout {
    pub fn of(root: &Path) -> io::Result<Layout> {
        let mut layout = Layout::default();
        for file in list(&root.join("src/bin"))? {
            if let Some(binary) = file.strip_suffix(".rs") {
                layout.add_binary(root, binary)?;
            } else if root.join("src/bin").join(&file).is_dir() {
                layout.faults.push(format!("src/bin/{file} is a folder; a solution is one file"));
            }
        }
        for folder in list(&root.join("testdata"))? {
            if !layout.binaries.contains(&folder) {
                layout.faults.push(format!("testdata/{folder} has no src/bin/{folder}.rs"));
            }
        }
        Ok(layout)
    }

    fn add_binary(&mut self, root: &Path, binary: &str) -> io::Result<()> {
        self.binaries.push(binary.to_string());
        let folder = root.join("testdata").join(binary);
        let files = list(&folder)?;
        if files.is_empty() {
            self.faults.push(format!("src/bin/{binary}.rs has no cases in testdata/{binary}"));
        }
        for file in files {
            let (stem, extension) = file.rsplit_once('.').unwrap_or((&file, ""));
            let input = folder.join(format!("{stem}.in"));
            let answer = folder.join(format!("{stem}.out"));
            let mut fault = |why: &str| self.faults.push(format!("testdata/{binary}/{file} {why}"));
            match extension {
                _ if !folder.join(&file).is_file() => fault("is not a file"),
                "in" if !answer.is_file() => fault(&format!("has no {stem}.out")),
                "out" if !input.is_file() => fault(&format!("has no {stem}.in")),
                "in" => {
                    let name = format!("{binary}/{stem}");
                    self.cases.push(Case { name, binary: binary.to_string(), input, answer });
                }
                "out" => {}
                _ => fault("is neither NAME.in nor NAME.out"),
            }
        }
        Ok(())
    }
}

/// The sorted names in a folder, if there is one, less hidden files and editors' backups.
fn list(folder: &Path) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    if folder.is_dir() {
        for entry in fs::read_dir(folder)? {
            names.push(entry?.file_name().to_string_lossy().into_owned());
        }
    }
    names.retain(|name| !name.starts_with('.') && !name.ends_with('~'));
    names.sort();
    Ok(names)
}
