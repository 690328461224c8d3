//! The time limit that is in force, and the time that is reported.

use crate::assertions::{assert_says, compilers, verdicts};
use crate::support::project::{Project, untimed};
use std::time::Instant;

/// Hangs on any input, and otherwise overruns a limit of 100 ms by a little.
const SLEEPER: &str = "
fn main() {
    let hang = std::io::stdin().lines().count() > 0;
    std::thread::sleep(std::time::Duration::from_millis(if hang { 60_000 } else { 101 }));
}
";

/// Does the same, and spares two builds where there is a shell.
const SLEEPER_SCRIPT: &str = "#!/bin/sh\nread line && exec sleep 60\nexec sleep 0.101\n";

/// However slow the machine, a run can only take longer, so none of this depends on its speed.
#[test]
fn a_stated_limit_is_in_force_for_its_problem_alone() {
    let project = Project::new();
    if cfg!(unix) {
        project.write("sleeper", SLEEPER_SCRIPT);
        project.replace_build("cp sleeper built");
    }
    let limited = format!("// judge: time 100ms\n{SLEEPER}");
    project.add("a", &limited, &[("hang", "1\n", ""), ("slow", "", "")]);
    project.add("b", SLEEPER, &[("slow", "", "")]);
    let started = Instant::now();
    let timed = project.judge_timed(&[], &[]);
    let report = untimed(&timed);
    assert_says(&report, "a/hang  TLE  second run\n    killed after 100ms\n");
    assert_says(&report, "a/slow  TLE\n");
    assert_says(&report, "b/slow  AC\n");

    let milliseconds = timed.split_whitespace().nth(2).unwrap().parse().unwrap();
    assert!((100..=started.elapsed().as_millis()).contains(&milliseconds), "{timed}");
}

#[test]
#[ignore = "slow: make compat"]
fn a_stated_limit_is_in_force_on_every_compiler() {
    let project = Project::new();
    let sleeper = "fn main() { std::thread::sleep(std::time::Duration::from_millis(101)); }";
    project.add("a", &format!("// judge: time 100ms\n{sleeper}"), &[("slow", "", "")]);
    let report = project.judge(&["--compat"], &[]);
    assert_eq!(verdicts(&report), vec!["TLE"; compilers(&report)], "{report}");
    assert_says(&report, "killed after 100ms");
}
