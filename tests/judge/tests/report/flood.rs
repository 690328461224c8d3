//! A flood is reported without a record of each of its lines.

use crate::assertions::assert_says;
use crate::fixtures::ONE_CASE;
use crate::support::project::{JUDGE, Project, report_of};
use std::process::Command;

/// The 8 MiB that are kept hold four million lines, and a slice for each would take 64 MiB.
#[test]
fn short_lines_on_stderr_are_reported_under_a_cap_of_60_mb() {
    let project = Project::new();
    project.add("a", "#!/bin/sh\nexec yes >&2\n", ONE_CASE);
    project.replace_build("cp src/bin/a.rs built");
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", r#"ulimit -v 60000 && exec "$0""#]).arg(&*JUDGE);
    shell.current_dir(project.path("")).env_clear().env("CARGO", "/bin/sh");
    let report = report_of(shell.env("PATH", std::env::var_os("PATH").unwrap()).output().unwrap());
    assert_says(&report, "a/1  OLE");
    assert_says(&report, " y\n0 passed, 1 failed\n");
}
