//! The music: a slow waltz for kalimba, bass, pad and bell.
//!
//! Its melody keeps to C major pentatonic, as the sound effects do. Its chords add only F, and never B, so that any
//! note of a cascade or a jingle is in harmony with any bar.

use super::Sound;
use crate::engine::Seconds;
use crate::engine::audio::{Note, Tune, TuneNote};

/// Ninety beats a minute, three to the bar.
const BAR: Seconds = 2.0;
const QUAVER: Seconds = BAR / 6.0;
/// Off-beat quavers are delayed by this much, for a swing feel.
const SWING: Seconds = 0.1 * QUAVER;
/// How hard each quaver of a bar is played.
const ACCENTS: [f32; 6] = [1.0, 0.68, 0.84, 0.72, 0.88, 0.7];

/// A MIDI note number.
type Pitch = u8;
const F2: Pitch = 41;
const G2: Pitch = 43;
const A2: Pitch = 45;
const C3: Pitch = 48;
const D3: Pitch = 50;
const E3: Pitch = 52;
const G3: Pitch = 55;
const A3: Pitch = 57;
const C4: Pitch = 60;
const D4: Pitch = 62;
const E4: Pitch = 64;
const F4: Pitch = 65;
const G4: Pitch = 67;
const A4: Pitch = 69;
const C5: Pitch = 72;
const D5: Pitch = 74;
const E5: Pitch = 76;
const G5: Pitch = 79;
const A5: Pitch = 81;
const C6: Pitch = 84;
const OCTAVE: Pitch = 12;
/// No new note.
const __: Pitch = 0;

/// A bass note, and three above it.
#[derive(Clone, Copy)]
struct Chord(Pitch, [Pitch; 3]);
const C: Chord = Chord(C3, [G3, C4, E4]);
const C_ON_E: Chord = Chord(E3, [G3, C4, G4]);
const D_MINOR: Chord = Chord(D3, [A3, C4, F4]);
const F: Chord = Chord(F2, [A3, C4, F4]);
const G_SUS: Chord = Chord(G2, [G3, D4, G4]);
const A_MINOR: Chord = Chord(A2, [A3, C4, E4]);
const A_MINOR_ON_G: Chord = Chord(G2, [A3, C4, E4]);

/// A chord, and the melody's six quavers.
type Bar = (Chord, [Pitch; 6]);

const PRELUDE: &[Bar] = &[(C, [__; 6]), (A_MINOR, [__; 6]), (F, [__; 6]), (G_SUS, [__, __, __, __, G4, __])];

/// Two phrases. The first ends on G, and the second climbs higher and resolves to C.
const VERSE: &[Bar] = &[
    (C, [E5, __, __, G5, E5, __]),
    (A_MINOR, [D5, __, C5, __, A4, __]),
    (F, [A4, __, __, C5, D5, __]),
    (C, [E5, __, __, __, __, __]),
    (A_MINOR, [E5, __, __, G5, A5, __]),
    (C_ON_E, [G5, __, E5, __, C5, __]),
    (D_MINOR, [D5, __, __, E5, C5, __]),
    (G_SUS, [D5, __, __, __, G4, __]),
    (C, [E5, __, __, G5, E5, __]),
    (A_MINOR, [D5, __, C5, __, A4, __]),
    (F, [A4, __, __, C5, D5, __]),
    (C_ON_E, [E5, __, G5, __, __, __]),
    (F, [A5, __, __, G5, E5, __]),
    (D_MINOR, [D5, __, C5, __, A4, __]),
    (G_SUS, [G4, __, __, A4, D5, __]),
    (C, [C5, __, __, __, __, __]),
];

/// Turns to the minor, in longer notes over a falling bass, and runs back up into the verse.
const BRIDGE: &[Bar] = &[
    (A_MINOR, [A5, __, __, __, G5, A5]),
    (A_MINOR_ON_G, [E5, __, __, __, __, __]),
    (F, [G5, __, __, __, E5, G5]),
    (C, [C5, __, __, __, __, __]),
    (D_MINOR, [__, __, A4, C5, D5, E5]),
    (C_ON_E, [G5, __, __, __, E5, __]),
    (F, [A5, __, G5, __, E5, __]),
    (G_SUS, [D5, __, __, __, __, __]),
    (A_MINOR, [A5, __, __, __, G5, A5]),
    (A_MINOR_ON_G, [C6, __, __, __, A5, __]),
    (F, [G5, __, __, __, E5, G5]),
    (C_ON_E, [E5, __, __, __, C5, __]),
    (D_MINOR, [D5, __, __, E5, D5, __]),
    (F, [C5, __, A4, __, C5, __]),
    (G_SUS, [D5, __, __, __, __, __]),
    (G_SUS, [__, __, G4, A4, C5, D5]),
];

/// A sparse section before the tune loops.
const CODA: &[Bar] = &[
    (F, [A5, __, __, __, __, __]),
    (C_ON_E, [G5, __, __, __, E5, __]),
    (D_MINOR, [D5, __, __, __, __, __]),
    (A_MINOR, [E5, __, __, __, __, __]),
    (F, [A5, __, __, __, C6, __]),
    (C_ON_E, [G5, __, __, __, __, __]),
    (D_MINOR, [A5, __, __, __, E5, __]),
    (G_SUS, [D5, __, __, __, __, __]),
];

/// Which of the chord's three notes is plucked on each quaver.
type Figure = [Option<usize>; 6];
const STILL: Figure = [None, None, Some(2), None, None, None];
const STEPPING: Figure = [None, None, Some(1), None, Some(2), None];
const FLOWING: Figure = [None, Some(0), Some(1), Some(2), Some(1), None];

/// Each section's bars, the instruments that play its melody, and its accompaniment.
const FORM: [(&[Bar], &[Instrument], Figure); 5] = [
    (PRELUDE, &[KALIMBA], FLOWING),
    (VERSE, &[KALIMBA], STEPPING),
    (BRIDGE, &[BELL], FLOWING),
    (VERSE, &[KALIMBA, HIGH_BELL], FLOWING),
    (CODA, &[BELL], STILL),
];

struct Instrument {
    sound: Sound,
    /// The written note at which the sample plays as it was baked.
    root: Pitch,
    held: Seconds,
    gain: f32,
    pan: f32,
}

const KALIMBA: Instrument = Instrument { sound: Sound::MusicKalimba, root: C5, held: 0.7 * BAR, gain: 0.19, pan: 0.15 };
const LOW_KALIMBA: Instrument = Instrument { held: 0.3 * BAR, gain: 0.075, pan: -0.4, ..KALIMBA };
const BELL: Instrument = Instrument { sound: Sound::MusicBell, root: C6, held: 0.7 * BAR, gain: 0.15, pan: 0.25 };
const HIGH_BELL: Instrument = Instrument { root: C6 - OCTAVE, gain: 0.04, pan: 0.55, ..BELL };
const BASS: Instrument = Instrument { sound: Sound::MusicBass, root: C5, held: 0.8 * BAR, gain: 0.11, pan: 0.0 };
const PAD: Instrument = Instrument { sound: Sound::MusicPad, root: C5, held: BAR, gain: 0.03, pan: 0.0 };

impl Instrument {
    fn tune_note(&self, at: Seconds, pitch: Pitch, force: f32) -> TuneNote {
        let note =
            Note { sample: self.sound as usize, pitch: ((f32::from(pitch) - f32::from(self.root)) / 12.0).exp2() };
        TuneNote { at, note, held: self.held, gain: self.gain * force, pan: self.pan }
    }
}

pub fn tune() -> Tune {
    let (mut notes, mut start) = (Vec::new(), 0.0);
    for (bars, leads, figure) in FORM {
        for &(Chord(bass, chord), melody) in bars {
            notes.push(BASS.tune_note(start, bass, 1.0));
            let spread = chord.into_iter().zip([-0.6, 0.0, 0.6]);
            notes.extend(spread.map(|(pitch, pan)| TuneNote { pan, ..PAD.tune_note(start, pitch, 1.0) }));
            for (quaver, force) in ACCENTS.into_iter().enumerate() {
                let at = start + quaver as Seconds * QUAVER + (quaver % 2) as Seconds * SWING;
                notes.extend(figure[quaver].map(|index| LOW_KALIMBA.tune_note(at, chord[index], force)));
                if melody[quaver] != __ {
                    notes.extend(leads.iter().map(|lead| lead.tune_note(at, melody[quaver], force)));
                }
            }
            start += BAR;
        }
    }
    Tune::new(notes, start)
}
