//! A level's tune: an easy, swung stroll for marimba, with a whistled bridge.

use super::instruments::*;
use super::notation::*;

pub const STROLL: Piece<8> = Piece {
    beats_a_minute: 104.0,
    quavers_a_beat: 2,
    swing: 0.24,
    accents: [1.0, 0.7, 0.86, 0.84, 0.92, 0.74, 0.86, 0.72],
    gain: 0.95,
    form: &[
        (INTRODUCTION, &[MARIMBA], STRUMMED),
        (THEME, &[MARIMBA], STRUMMED),
        (ANSWER, &[MARIMBA, HIGH_BELL], WALKING),
        (BRIDGE, &[WHISTLE], RIPPLING),
        (VARIATION, &[KALIMBA], WALKING),
        (ANSWER, &[WHISTLE], WALKING),
        (INTERLUDE, &[BELL], RIPPLING),
    ],
};

const STRUMMED: &[Part<8>] = &[(&SHORT_BASS, *b"B..BO..."), (&MUTED_KALIMBA, *b"..C...C."), (&PAD, *b"2.......")];
const WALKING: &[Part<8>] =
    &[(&SHORT_BASS, *b"B..BO..B"), (&MUTED_KALIMBA, *b"..C..CC."), (&BLOCK, *b"..x...x."), (&PAD, *b"2.......")];
const RIPPLING: &[Part<8>] = &[(&BASS, *b"B......."), (&PAD, *b"C......."), (&LOW_MARIMBA, *b".123.232")];

const INTRODUCTION: &[Bar<8>] = &[
    (C, [__, __, __, __, G4, __, A4, __]),
    (F, [C5, __, __, __, __, __, __, __]),
    (D_MINOR, [__, __, __, __, A4, __, C5, __]),
    (G_SUS, [D5, __, __, __, __, G4, C5, D5]),
];

/// A skipping figure, heard high and then a step lower. It ends on a question.
const THEME: &[Bar<8>] = &[
    (C, [E5, __, G5, E5, __, D5, C5, __]),
    (F, [A4, __, C5, __, __, __, A4, C5]),
    (D_MINOR, [D5, __, E5, D5, __, C5, A4, __]),
    (G_SUS, [G4, __, __, __, __, G4, C5, D5]),
    (C, [E5, __, G5, E5, __, D5, C5, __]),
    (F, [A5, __, __, G5, __, A5, C5, __]),
    (D_MINOR, [D5, __, __, E5, __, C5, A4, C5]),
    (G_SUS, [D5, __, __, __, __, G4, C5, D5]),
];

/// Begins alike, takes the figure to the top of the tune, and comes home.
const ANSWER: &[Bar<8>] = &[
    (C, [E5, __, G5, E5, __, D5, C5, __]),
    (F, [A4, __, C5, __, __, __, A4, C5]),
    (D_MINOR, [D5, __, E5, D5, __, C5, A4, __]),
    (G_SUS, [G4, __, __, __, __, C5, D5, G5]),
    (F, [A5, __, C6, A5, __, G5, A5, __]),
    (C_ON_E, [G5, __, __, E5, __, C5, D5, E5]),
    (G_SUS, [D5, __, __, A4, __, G4, A4, D5]),
    (C, [C5, __, __, __, __, __, __, __]),
];

/// Long notes over a falling bass.
const BRIDGE: &[Bar<8>] = &[
    (F, [A5, __, __, __, __, __, G5, A5]),
    (C_ON_E, [G5, __, __, E5, __, __, C5, __]),
    (D_MINOR, [D5, __, __, __, A5, __, __, G5]),
    (A_MINOR, [E5, __, __, __, __, __, E5, G5]),
    (F, [A5, __, __, __, __, __, G5, A5]),
    (A_MINOR, [C6, __, __, A5, __, __, E5, __]),
    (D_MINOR, [D5, __, E5, __, G5, __, A5, __]),
    (G_SUS, [G5, __, __, __, __, G4, C5, D5]),
];

/// The theme's chords, with its gaps filled by runs.
const VARIATION: &[Bar<8>] = &[
    (C, [E5, G5, A5, G5, E5, D5, C5, __]),
    (F, [A4, C5, D5, C5, __, __, A4, C5]),
    (D_MINOR, [D5, E5, G5, E5, D5, C5, A4, __]),
    (G_SUS, [G4, __, D5, __, G5, __, C5, D5]),
    (C, [E5, G5, A5, G5, E5, G5, C6, __]),
    (F, [A5, __, G5, A5, __, G5, C5, __]),
    (D_MINOR, [D5, E5, D5, C5, A4, __, C5, __]),
    (G_SUS, [D5, __, G5, __, __, G4, C5, D5]),
];

/// Scraps of the figure, with room to think between them.
const INTERLUDE: &[Bar<8>] = &[
    (A_MINOR, [E5, __, G5, E5, __, __, __, __]),
    (A_MINOR_ON_G, [__, __, __, __, D5, __, C5, __]),
    (F, [A4, __, C5, A4, __, __, __, __]),
    (C_ON_E, [__, __, __, __, G5, __, E5, __]),
    (D_MINOR, [D5, __, E5, D5, __, __, __, __]),
    (F, [__, __, __, __, A5, __, C6, __]),
    (G_SUS, [G5, __, __, __, __, __, D5, __]),
    (G_SUS, [G5, __, __, __, __, __, __, __]),
];
