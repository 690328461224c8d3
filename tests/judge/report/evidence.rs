//! What went into a failed run and what came out, sharing the room that is left on the screen.

use super::super::run::{Trial, process::End};
use super::excerpt::{self, Excerpt};

/// The lines that a text gets however crowded the screen is, with the `…` of a cut.
const GLIMPSE: usize = 6;
const LONGER_GLIMPSE: usize = 11;

pub fn of(trial: &Trial, input: &[u8], room: usize) -> Vec<String> {
    let Trial { run, answer, .. } = trial;
    let mut input = Section::new("input:", input, excerpt::start, GLIMPSE);
    let mut stderr = Section::new("stderr:", &run.stderr, excerpt::stderr, LONGER_GLIMPSE);
    let mut stdout = match (answer, run.end) {
        (None, _) => Section::new("stdout:", &run.stdout, excerpt::both_ends, LONGER_GLIMPSE),
        (Some(_), End::Finished) => Section::new("stdout:", b"", excerpt::end, 0), // see the diff
        (Some(_), _) => Section::new("stdout:", &run.stdout, excerpt::end, GLIMPSE),
    };
    match answer {
        Some(_) => share(room, [&mut stderr, &mut input, &mut stdout]),
        // Seeing the output is the point of such a case.
        None => share(room, [&mut stdout, &mut stderr, &mut input]),
    }
    [input.titled(), stdout.titled(), stderr.titled()].concat()
}

/// Shows each section whole if it fits, in turn. The first gets any room that is then left.
fn share(room: usize, mut sections: [&mut Section; 3]) {
    let taken: usize = sections.iter().map(|section| section.titled().len()).sum();
    let mut spare = room.saturating_sub(taken);
    for section in &mut sections {
        let more = section.grown_by(spare + 1).len() - section.lines.len();
        if more <= spare {
            section.lines = section.grown_by(more);
            spare -= more;
        }
    }
    sections[0].lines = sections[0].grown_by(spare);
}

struct Section<'a> {
    title: &'static str,
    text: &'a [u8],
    excerpt: Excerpt,
    lines: Vec<String>,
}

impl<'a> Section<'a> {
    fn new(title: &'static str, text: &'a [u8], excerpt: Excerpt, room: usize) -> Section<'a> {
        Section { title, text, excerpt, lines: excerpt(text, room) }
    }

    /// Its lines, given room for so many more.
    fn grown_by(&self, more: usize) -> Vec<String> {
        (self.excerpt)(self.text, self.lines.len() + more)
    }

    /// Nothing, if it has no lines.
    fn titled(&self) -> Vec<String> {
        if self.lines.is_empty() {
            return Vec::new();
        }
        [vec![self.title.to_string()], self.lines.clone()].concat()
    }
}
