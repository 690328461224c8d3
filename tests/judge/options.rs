//! What the command line and the environment ask for.

use std::env;
use std::ffi::OsString;
use std::time::Duration;

const TIME_LIMIT: Duration = Duration::from_secs(5);

#[derive(Debug, PartialEq)]
pub struct Options {
    /// Whether to build with bare compilers, in place of cargo.
    pub compat: bool,
    /// Selects the cases whose name contains it.
    pub filter: String,
    pub time_limit: Duration,
}

impl Options {
    pub fn from_environment() -> Result<Options, String> {
        let arguments: Vec<_> = env::args_os().skip(1).map(text_of).collect();
        Options::parse(&arguments, |name| env::var_os(name).map(text_of))
    }

    /// `variable` looks a name up in the environment.
    pub fn parse(
        arguments: &[String],
        variable: impl Fn(&str) -> Option<String>,
    ) -> Result<Options, String> {
        let compat = arguments.first().is_some_and(|first| first == "--compat");
        let texts = if compat { &arguments[1..] } else { arguments };
        let filter = match texts {
            [] => variable("CASE").unwrap_or_default(),
            [text] => text.clone(),
            _ => return Err("expected at most one text to select cases by".to_string()),
        };
        // Lets the judge's own tests of a TLE wait less.
        let shortened = variable("JUDGE_TEST_LIMIT_MS").and_then(|text| text.parse().ok());
        let time_limit = shortened.map_or(TIME_LIMIT, Duration::from_millis);
        Ok(Options { compat, filter, time_limit })
    }
}

fn text_of(raw: OsString) -> String {
    raw.to_string_lossy().into_owned()
}
