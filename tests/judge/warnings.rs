//! The compiler's warnings, a line each: in a solution that fails, one is often the bug.

use super::json::Json;

const SHOWN: usize = 5;

/// Lints that any contest template sets off, and that seldom point at a bug.
const HARMLESS: &[&str] = &[
    "dead_code",
    "non_camel_case_types",
    "non_snake_case",
    "non_upper_case_globals",
    "unexpected_cfgs",
    "unused_braces",
    "unused_imports",
    "unused_macros",
    "unused_parens",
];

pub struct Warning {
    line: String,
    harmless: bool,
}

impl Warning {
    /// From one of rustc's diagnostics, if that is a warning about a place in the code.
    pub fn of(diagnostic: &Json) -> Option<Warning> {
        if diagnostic.get("level").text()? != "warning" {
            return None;
        }
        let message = diagnostic.get("message").text()?.lines().next()?;
        let lint = diagnostic.get("code").get("code").text().unwrap_or_default();
        let line = format!("warning: {}: {message}", place_of(diagnostic)?);
        Some(Warning { line, harmless: HARMLESS.contains(&lint) })
    }
}

/// The file and the line. For code that a macro wrote, those of the macro's call.
fn place_of(diagnostic: &Json) -> Option<String> {
    let is_primary = |span: &&Json| span.get("is_primary").text() == Some("true");
    let mut span = diagnostic.get("spans").items().iter().find(is_primary)?;
    while *span.get("expansion") != Json::Null {
        span = span.get("expansion").get("span");
    }
    Some(format!("{}:{}", span.get("file_name").text()?, span.get("line_start").text()?))
}

/// The first few. The harmless ones come last, or a template's would crowd out the rest.
pub fn summary(warnings: &[Warning]) -> Vec<String> {
    let mut ranked: Vec<_> = warnings.iter().collect();
    ranked.sort_by_key(|warning| warning.harmless);
    let mut lines: Vec<_> = ranked.iter().take(SHOWN).map(|warning| warning.line.clone()).collect();
    if warnings.len() > SHOWN {
        lines.push(format!("warning: … and {} more", warnings.len() - SHOWN));
    }
    lines
}
