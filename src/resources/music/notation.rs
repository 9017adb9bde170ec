//! The notation that the tunes are written in, and how it becomes a score.

use super::instruments::Instrument;
use crate::engine::Seconds;
use crate::engine::audio::{Note, Score, ScoreNote};

/// Every section is a whole number of phrases.
const BARS_IN_A_PHRASE: Seconds = 4.0;

/// A MIDI note number.
pub type Pitch = u8;
pub const E2: Pitch = 40;
pub const F2: Pitch = 41;
pub const G2: Pitch = 43;
pub const A2: Pitch = 45;
pub const C3: Pitch = 48;
pub const D3: Pitch = 50;
pub const E3: Pitch = 52;
pub const G3: Pitch = 55;
pub const A3: Pitch = 57;
pub const C4: Pitch = 60;
pub const D4: Pitch = 62;
pub const E4: Pitch = 64;
pub const F4: Pitch = 65;
pub const G4: Pitch = 67;
pub const A4: Pitch = 69;
pub const C5: Pitch = 72;
pub const D5: Pitch = 74;
pub const E5: Pitch = 76;
pub const G5: Pitch = 79;
pub const A5: Pitch = 81;
pub const C6: Pitch = 84;
pub const OCTAVE: Pitch = 12;
/// No new note.
pub const __: Pitch = 0;

/// A bass note, and three above it.
#[derive(Clone, Copy)]
pub struct Chord(Pitch, [Pitch; 3]);
pub const C: Chord = Chord(C3, [G3, C4, E4]);
pub const C_ON_E: Chord = Chord(E3, [G3, C4, G4]);
pub const D_MINOR: Chord = Chord(D3, [A3, C4, F4]);
pub const E_SUS: Chord = Chord(E2, [A3, D4, E4]);
pub const F: Chord = Chord(F2, [A3, C4, F4]);
pub const G_SUS: Chord = Chord(G2, [G3, D4, G4]);
pub const A_MINOR: Chord = Chord(A2, [A3, C4, E4]);
pub const A_MINOR_ON_G: Chord = Chord(G2, [A3, C4, E4]);

/// A chord, and a note of the melody for each quaver.
pub type Bar<const QUAVERS: usize> = (Chord, [Pitch; QUAVERS]);

/// An instrument of the accompaniment, and what it plays on each quaver of every bar: `B` the bass note, `O` its
/// octave, `1` to `3` a note of the chord, `C` all three, `x` a beat, and `.` nothing.
pub type Part<const QUAVERS: usize> = (&'static Instrument, [u8; QUAVERS]);

/// Some bars, the instruments that play their melody, and their accompaniment.
pub type Section<const QUAVERS: usize> = (&'static [Bar<QUAVERS>], &'static [Instrument], &'static [Part<QUAVERS>]);

pub struct Piece<const QUAVERS: usize> {
    pub beats_a_minute: f64,
    pub quavers_a_beat: u8,
    /// Every second quaver is late by this part of its length.
    pub swing: f64,
    /// How hard each quaver of a bar is played.
    pub accents: [f32; QUAVERS],
    /// It evens out the loudness of the tunes.
    pub gain: f32,
    pub form: &'static [Section<QUAVERS>],
}

impl<const QUAVERS: usize> Piece<QUAVERS> {
    pub fn score(&self) -> Score {
        let beat = 60.0 / self.beats_a_minute;
        let quaver = beat / f64::from(self.quavers_a_beat);
        let time_of = |count: usize| (count as f64 + (count % 2) as f64 * self.swing) * quaver;
        let (mut notes, mut count) = (Vec::new(), 0);
        for &(bars, leads, parts) in self.form {
            let melody = |index: usize| bars[index / QUAVERS].1[index % QUAVERS];
            let length = bars.len() * QUAVERS;
            for index in 0..length {
                let (at, force) = (time_of(count + index), self.gain * self.accents[index % QUAVERS]);
                for (instrument, figure) in parts {
                    accompany(instrument, figure[index % QUAVERS], bars[index / QUAVERS].0, at, force, &mut notes);
                }
                for lead in leads.iter().filter(|_| melody(index) != __) {
                    let mut note = lead.note(at, melody(index), force);
                    if lead.is_blown {
                        let next = (index + 1..length).find(|&later| melody(later) != __).unwrap_or(length);
                        note.held = time_of(count + next) - at - lead.release / 2.0;
                    }
                    notes.push(note);
                }
            }
            count += length;
        }
        Score::new(notes, time_of(count), beat, BARS_IN_A_PHRASE * time_of(QUAVERS))
    }
}

/// Adds the notes that one `sign` of a [`Part`] stands for.
fn accompany(instrument: &Instrument, sign: u8, chord: Chord, at: Seconds, force: f32, notes: &mut Vec<ScoreNote>) {
    let (Chord(bass, above), note) = (chord, |pitch| instrument.note(at, pitch, force));
    match sign {
        b'B' => notes.push(note(bass)),
        b'O' => notes.push(note(bass + OCTAVE)),
        b'1'..=b'3' => notes.push(note(above[usize::from(sign - b'1')])),
        b'C' => {
            let spread = above.into_iter().zip([-0.6, 0.0, 0.6]);
            notes.extend(spread.map(|(pitch, aside)| ScoreNote { pan: instrument.pan + aside, ..note(pitch) }));
        }
        b'x' => notes.push(note(C5)),
        _ => {}
    }
}

impl Instrument {
    fn note(&self, at: Seconds, pitch: Pitch, force: f32) -> ScoreNote {
        let note =
            Note { sample: self.sound as usize, pitch: ((f32::from(pitch) - f32::from(self.root)) / 12.0).exp2() };
        ScoreNote { at, note, held: self.held, release: self.release, gain: self.gain * force, pan: self.pan }
    }
}
