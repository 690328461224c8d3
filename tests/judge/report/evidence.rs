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
    if answer.is_none() {
        // Seeing the output is the point of such a case.
        let mut stdout = Section::new("stdout:", &run.stdout, excerpt::both_ends, LONGER_GLIMPSE);
        share(room, &mut [&mut stdout, &mut stderr, &mut input]);
        [input.shown(), stdout.shown(), stderr.shown()].concat()
    } else if run.end == End::Finished {
        // The diff has shown the output.
        share(room, &mut [&mut stderr, &mut input]);
        [input.shown(), stderr.shown()].concat()
    } else {
        let mut stdout = Section::new("stdout:", &run.stdout, excerpt::end, GLIMPSE);
        share(room, &mut [&mut stderr, &mut input, &mut stdout]);
        [input.shown(), stdout.shown(), stderr.shown()].concat()
    }
}

/// Shows each section whole if it fits, in turn. The first gets any room that is then left.
fn share(room: usize, sections: &mut [&mut Section]) {
    let taken: usize = sections.iter().map(|section| section.shown().len()).sum();
    let mut spare = room.saturating_sub(taken);
    for section in sections.iter_mut() {
        // Offered a line more than there is, a text that does not fit takes it.
        let wanted = (section.excerpt)(section.text, section.room + spare + 1).len();
        let lacking = wanted.saturating_sub(section.room);
        if lacking <= spare {
            section.room += lacking;
            spare -= lacking;
        }
    }
    sections[0].room += spare;
}

struct Section<'a> {
    title: &'static str,
    text: &'a [u8],
    excerpt: Excerpt,
    /// How many lines it may take below its title.
    room: usize,
}

impl<'a> Section<'a> {
    fn new(title: &'static str, text: &'a [u8], excerpt: Excerpt, room: usize) -> Section<'a> {
        Section { title, text, excerpt, room }
    }

    /// Its title and its lines, or nothing if it has no lines.
    fn shown(&self) -> Vec<String> {
        let mut shown = (self.excerpt)(self.text, self.room);
        if !shown.is_empty() {
            shown.insert(0, self.title.to_string());
        }
        shown
    }
}
