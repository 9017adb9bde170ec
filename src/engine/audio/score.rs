//! Music as a list of notes.

use super::Note;
use crate::engine::Seconds;

/// One note of a score.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ScoreNote {
    pub at: Seconds,
    pub note: Note,
    /// How long the note is held before its release, unless its sample ends first.
    pub held: Seconds,
    /// How long it then takes to fade out.
    pub release: Seconds,
    pub gain: f32,
    /// From -1 on the left to 1 on the right.
    pub pan: f32,
}

/// Music that loops. Notes still sounding at the end carry over into the next loop.
#[derive(Clone, Debug)]
pub struct Score {
    /// Sorted by start time.
    notes: Vec<ScoreNote>,
    length: Seconds,
    /// It gives way to another score only on a beat.
    pub(super) beat: Seconds,
    /// It comes back only at the start of a phrase.
    pub(super) phrase: Seconds,
}

impl Score {
    /// The most notes that can sound at once. Further notes are dropped.
    pub const VOICES: usize = 24;

    /// Notes that start outside `0..length` are dropped.
    pub fn new(mut notes: Vec<ScoreNote>, length: Seconds, beat: Seconds, phrase: Seconds) -> Self {
        notes.retain(|score_note| (0.0..length).contains(&score_note.at));
        notes.sort_by(|one, other| one.at.total_cmp(&other.at));
        Self { notes, length, beat, phrase }
    }

    pub fn notes(&self) -> &[ScoreNote] {
        &self.notes
    }

    pub fn length(&self) -> Seconds {
        self.length
    }
}
