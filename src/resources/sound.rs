//! The sounds and haptics that the game requests. The platform collects them after each frame.

use crate::engine::Seconds;
use crate::engine::audio::Note;
use crate::rules::Rng;
use arrayvec::ArrayVec;

// `Sound` has a variant for each baked sound.
include!(concat!(env!("OUT_DIR"), "/sound.rs"));

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Haptic {
    Tick,
    Thump,
}

/// A sound is not started again sooner than this, so a huge clear plays a few voices and not sixty.
const MIN_REPEAT_INTERVAL: Seconds = 0.07;
/// Semitones above the first note of a pentatonic scale. Past the top the last two alternate.
const SCALE: [u8; 11] = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24];

pub struct Feedback {
    pub now: Seconds,
    pub notes: ArrayVec<Note, 16>,
    pub haptic: Option<Haptic>,
    last_started: [Seconds; Sound::NAMES.len()],
    variation: Rng,
}

impl Default for Feedback {
    fn default() -> Self {
        let last_started = [-MIN_REPEAT_INTERVAL; Sound::NAMES.len()];
        Self { now: 0.0, notes: ArrayVec::new(), haptic: None, last_started, variation: Rng::new(0) }
    }
}

impl Feedback {
    /// Plays `sound` with a random change of pitch: up to 6% for percussive sounds, and under 1% for the others so that
    /// they stay in tune.
    pub fn play(&mut self, sound: Sound) {
        use Sound::*;
        let is_percussive =
            matches!(sound, Swap | Clear | Land | Blaster | Bomb | Frost | Lock | Crate | CrateBreak | Moss)
                || matches!(sound, Pot | Stone | Hutch | Pumpkin | Puffball | Shed | Hedgehog | Leaves);
        let drift = (self.variation.below(201) as f32 / 100.0 - 1.0) * if is_percussive { 0.06 } else { 0.008 };
        self.start(sound, 1.0 + drift);
    }

    /// Plays `sound` pitched `step` notes up the scale.
    pub fn play_step(&mut self, sound: Sound, step: u32) {
        let top = SCALE.len() - 1;
        let index = if step as usize <= top { step as usize } else { top - (step as usize - top) % 2 };
        self.start(sound, 2_f32.powf(f32::from(SCALE[index]) / 12.0));
    }

    /// Whether a sound that belongs at `moment` is due, when all that was due by `since` has been played.
    pub fn is_due(&self, moment: Seconds, since: Seconds) -> bool {
        since < moment && moment <= self.now
    }

    fn start(&mut self, sound: Sound, pitch: f32) {
        let last = &mut self.last_started[sound as usize];
        if self.now - *last >= MIN_REPEAT_INTERVAL
            && self.notes.try_push(Note { sample: sound as usize, pitch }).is_ok()
        {
            *last = self.now;
            self.haptic = self.haptic.max(match sound {
                Sound::Bomb | Sound::BigBomb | Sound::Mallet | Sound::FuseOut | Sound::Win => Some(Haptic::Thump),
                Sound::Cross | Sound::GiantRocket | Sound::Butterflies => Some(Haptic::Thump),
                Sound::Cascade | Sound::Bounce | Sound::Button | Sound::Refuse => Some(Haptic::Tick),
                _ => None,
            });
        }
    }
}
