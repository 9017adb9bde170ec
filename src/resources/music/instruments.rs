//! How each sample is played.

use super::notation::{C5, C6, OCTAVE, Pitch};
use crate::engine::Seconds;
use crate::resources::Sound;

pub struct Instrument {
    pub sound: Sound,
    /// The written note at which the sample plays as it was baked.
    pub root: Pitch,
    pub held: Seconds,
    pub release: Seconds,
    /// Whether each note of a melody ends as the next begins.
    pub is_blown: bool,
    pub gain: f32,
    pub pan: f32,
}

pub const KALIMBA: Instrument = Instrument {
    sound: Sound::MusicKalimba,
    root: C5,
    held: 1.4,
    release: 0.6,
    is_blown: false,
    gain: 0.19,
    pan: 0.15,
};
pub const LOW_KALIMBA: Instrument = Instrument { held: 0.6, gain: 0.075, pan: -0.4, ..KALIMBA };
/// Damped at once, like a strummed ukulele.
pub const MUTED_KALIMBA: Instrument = Instrument { held: 0.06, release: 0.2, gain: 0.065, pan: -0.2, ..KALIMBA };
pub const BELL: Instrument = Instrument { sound: Sound::MusicBell, root: C6, gain: 0.15, pan: 0.25, ..KALIMBA };
pub const HIGH_BELL: Instrument = Instrument { root: C6 - OCTAVE, gain: 0.04, pan: 0.55, ..BELL };
pub const MARIMBA: Instrument =
    Instrument { sound: Sound::MusicMarimba, held: 0.5, release: 0.3, gain: 0.23, ..KALIMBA };
pub const LOW_MARIMBA: Instrument = Instrument { held: 0.2, release: 0.3, gain: 0.1, pan: -0.4, ..MARIMBA };
pub const WHISTLE: Instrument =
    Instrument { sound: Sound::MusicWhistle, root: C6, held: 1.4, release: 0.1, is_blown: true, gain: 0.09, pan: 0.2 };
pub const BASS: Instrument = Instrument { sound: Sound::MusicBass, held: 1.6, gain: 0.11, pan: 0.0, ..KALIMBA };
pub const SHORT_BASS: Instrument = Instrument { held: 0.22, release: 0.25, gain: 0.125, ..BASS };
pub const PAD: Instrument = Instrument { sound: Sound::MusicPad, held: 2.0, gain: 0.03, pan: 0.0, ..KALIMBA };
pub const SHORT_PAD: Instrument = Instrument { held: 1.2, release: 0.4, gain: 0.025, ..PAD };
pub const BLOCK: Instrument =
    Instrument { sound: Sound::MusicBlock, held: 0.3, release: 0.05, gain: 0.05, pan: 0.5, ..KALIMBA };
/// The block, slowed until it is a hand drum.
pub const DRUM: Instrument = Instrument { root: C5 + 2 * OCTAVE, gain: 0.09, pan: -0.1, ..BLOCK };
