//! A first case is run again if the system's scan of a new program may have used up its time.

use crate::assertions::assert_says;
use crate::judge::run::{Verdict, may_be_due_to_a_scan};
use crate::judge::select::Rules;
use crate::support::project::Project;

fn is_run_again(verdict: Verdict, rules: &str) -> bool {
    may_be_due_to_a_scan(verdict, Rules::of(rules).unwrap())
}

#[test]
fn only_a_limit_below_the_default_earns_a_second_run() {
    assert!(is_run_again(Verdict::TimeLimitExceeded, "// judge: time 4999ms"));
    for rules in ["", "// judge: time 5s", "// judge: time 6s"] {
        assert!(!is_run_again(Verdict::TimeLimitExceeded, rules), "{rules}");
    }
}

#[test]
fn only_a_timeout_earns_a_second_run() {
    use Verdict::*;
    for verdict in [Accepted, WrongAnswer, RuntimeError, OutputLimitExceeded, NoAnswer] {
        assert!(!is_run_again(verdict, "// judge: time 1s"), "{verdict:?}");
    }
}

#[test]
#[cfg(unix)]
fn a_first_case_that_ends_in_time_is_run_once() {
    let project = Project::new();
    // The longest limit under which a case may be run again.
    project.add("a", "// judge: time 4999ms", &[("1", "", "1\n")]);
    project.replace_build("echo 'echo started >> log' > built");
    assert_says(&project.judge(&[], &[]), "a/1  WA\n");
    assert_eq!(project.read("log"), "started\n");
}

#[test]
#[cfg(unix)]
fn a_second_run_is_named_even_if_the_case_has_no_answer() {
    let project = Project::new();
    project.add("a", "// judge: time 1ms", &[]);
    project.write("testdata/a/1.in", "");
    project.replace_build("echo 'exec sleep 60' > built");
    assert_says(&project.judge(&[], &[]), "a/1  TLE  second run\n");
}

/// Hangs the first time that it meets each input. The limit is ample for a run that does not hang.
const SLOW_ONCE: &str = r#"
// judge: time 2s
fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mark = std::env::current_exe().unwrap().with_extension(input.trim());
    if std::fs::File::create_new(mark).is_ok() {
        std::thread::sleep(std::time::Duration::from_secs(60));
    }
}
"#;

#[test]
#[ignore = "slow: make compat"]
fn the_first_case_and_no_other_is_judged_by_its_second_run() {
    let project = Project::new();
    project.add("a", SLOW_ONCE, &[("1", "one\n", ""), ("2", "two\n", "")]);
    let report = project.judge(&[], &[]);
    assert_says(&report, "a/1  AC  second run\na/2  TLE\n");
    assert_says(&report, "\n1 passed, 1 failed\n");
}
