//! The music sequencer: loops a score made from a few samples, and changes from one score to another. It runs on the
//! audio thread, and never allocates there.

use super::blend::AtomicF32;
use super::voice::Voice;
use super::{Sample, Score};
use crate::engine::Seconds;
use arrayvec::ArrayVec;
use kira::sound::Sound;
use kira::{Frame, Panning};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

/// The rest between two scores, in which the first one's notes die away.
const BREATH: Seconds = 0.45;
/// A score is taken up this long before a phrase, so that rounding cannot skip the phrase's first notes.
const LEAD_IN: Seconds = 0.001;

/// The scores, and how far each has got. The game's thread shares it, and it survives a change of device.
pub(super) struct Repertoire {
    scores: Vec<(Score, AtomicF32)>,
    wanted: AtomicUsize,
    playing: AtomicUsize,
}

impl Repertoire {
    pub fn new(scores: Vec<Score>) -> Self {
        let scores = scores.into_iter().map(|score| (score, AtomicF32::default())).collect();
        Self { scores, wanted: AtomicUsize::new(0), playing: AtomicUsize::new(0) }
    }

    pub fn wanted(&self) -> usize {
        self.wanted.load(Ordering::Relaxed)
    }

    pub fn want(&self, index: usize) {
        if index < self.scores.len() {
            self.wanted.store(index, Ordering::Relaxed);
        }
    }
}

pub(super) struct Sequencer {
    samples: Arc<[Sample]>,
    repertoire: Arc<Repertoire>,
    playing: usize,
    position: Seconds,
    next_note: usize,
    /// What is left of the rest before this score begins.
    breath: Seconds,
    active: ArrayVec<ActiveNote, { Score::VOICES }>,
}

struct ActiveNote {
    voice: Voice,
    gains: Frame,
    release: Seconds,
    /// The time left until the note's release ends.
    time_left: Seconds,
}

impl Sequencer {
    pub fn new(samples: Arc<[Sample]>, repertoire: Arc<Repertoire>) -> Self {
        let playing = repertoire.playing.load(Ordering::Relaxed);
        let mut sequencer =
            Self { samples, repertoire, playing, position: 0.0, next_note: 0, breath: 0.0, active: ArrayVec::new() };
        sequencer.take_up(playing);
        sequencer
    }

    /// Drops the notes that are sounding. For when they cannot be heard.
    pub fn silence(&mut self) {
        self.active.clear();
    }

    /// Renders one block of music. Notes start at the beginning of their block; kira's blocks are under 3 ms, so the
    /// error is inaudible.
    pub fn fill(&mut self, block: &mut [Frame], seconds_per_frame: f64) {
        let seconds = seconds_per_frame * block.len() as f64;
        self.change_score_if_due(seconds);
        if self.breath > 0.0 {
            self.breath -= seconds;
        } else {
            self.advance(seconds);
        }
        block.fill(Frame::ZERO);
        self.active.retain(|active| active.add_to(block, seconds_per_frame));
    }

    /// A score gives way on its next beat, or at once if nothing of it is sounding.
    fn change_score_if_due(&mut self, seconds: Seconds) {
        let wanted = self.repertoire.wanted();
        if wanted == self.playing {
            return;
        }
        let (score, bookmark) = &self.repertoire.scores[self.playing];
        let is_on_beat = (self.position + seconds) % score.beat <= seconds;
        if is_on_beat || self.active.is_empty() || self.breath > 0.0 {
            // It will come back at its next phrase, so that short visits do not all hear the same bars.
            let next_phrase = (self.position / score.phrase).ceil() * score.phrase - LEAD_IN;
            bookmark.set(next_phrase.max(0.0) as f32);
            self.active.iter_mut().for_each(|active| active.time_left = active.time_left.min(active.release));
            self.breath = if self.active.is_empty() { 0.0 } else { BREATH };
            self.take_up(wanted);
        }
    }

    fn take_up(&mut self, index: usize) {
        let Some((score, bookmark)) = self.repertoire.scores.get(index) else { return };
        (self.playing, self.position) = (index, bookmark.get().into());
        self.next_note = score.notes().partition_point(|score_note| score_note.at < self.position);
        self.repertoire.playing.store(index, Ordering::Relaxed);
    }

    fn advance(&mut self, seconds: Seconds) {
        let Some((score, bookmark)) = self.repertoire.scores.get(self.playing) else { return };
        self.position += seconds;
        while let Some(due) = score.notes().get(self.next_note).filter(|score_note| score_note.at < self.position) {
            self.next_note += 1;
            if let Some(sample) = self.samples.get(due.note.sample) {
                let voice = Voice::new(sample, due.note.pitch);
                let gains = Frame::from_mono(due.gain).panned(Panning(due.pan));
                let time_left = due.held + due.release;
                self.active.try_push(ActiveNote { voice, gains, release: due.release, time_left }).ok();
            }
        }
        if self.position >= score.length() {
            self.position -= score.length();
            self.next_note = 0;
        }
        bookmark.set(self.position as f32);
    }
}

impl ActiveNote {
    /// Mixes this note into `block`. Returns false once the note has ended.
    fn add_to(&mut self, block: &mut [Frame], seconds_per_frame: f64) -> bool {
        let fade_rate = self.release.recip();
        for out in block {
            let frame = self.voice.next_frame(seconds_per_frame);
            let fade = (self.time_left * fade_rate) as f32;
            *out +=
                Frame::new(frame.left * self.gains.left, frame.right * self.gains.right) * fade.clamp(0.0, 1.0).powi(2);
            self.time_left -= seconds_per_frame;
        }
        self.time_left > 0.0 && !self.voice.finished()
    }
}
