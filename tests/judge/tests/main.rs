//! The judge's tests, grouped by its steps. Most run it on a scratch project, and read its report.
//!
//! A build is the slow part, so checks share one where they can. Tests that read the same `static`
//! report all wait while it is made, so the checks of a single build are best kept in one test.

#[expect(dead_code, reason = "the tests use its parts, and not its `main`")]
#[path = "../mod.rs"]
mod judge;
#[path = "../../support/mod.rs"]
mod support;

mod assertions;
mod fixtures;

mod select {
    mod by_input;
    mod by_name;
    mod by_path;
    mod case_files;
    mod comments;
    mod packages;
    mod rules;
    mod solutions;
    mod stray_times;
}

mod compile {
    mod build_scripts;
    mod cleaning;
    mod freshness;
    mod generations;
    mod libraries;
    #[cfg(unix)]
    mod links;
    mod macros;
    mod pasting;
    #[cfg(unix)]
    mod races;
    mod settings;
    mod target_folder;
    mod warnings;
    mod with_bare_rustc;
    mod with_cargo;
}

mod run {
    mod conditions;
    mod first_start;
    #[cfg(unix)]
    mod limits;
    mod time;
}

mod compare {
    mod bytes;
    mod tokens;
}

mod report {
    mod cuts;
    mod diffs;
    mod ending;
    mod errors;
    mod failures;
    #[cfg(target_os = "linux")]
    mod flood;
    mod hints;
    mod made_up;
    mod no_answer;
    mod room;
    mod saved_input;
}

mod commands {
    mod beside_a_library;
    mod cargo;
    #[cfg(unix)]
    mod make;
    mod options;
    #[cfg(unix)]
    mod readme_example;
}
