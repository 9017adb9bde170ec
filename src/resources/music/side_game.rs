//! The side games' tune: a lilting country jig for tin whistle.

use super::instruments::*;
use super::notation::*;

pub const JIG: Piece<6> = Piece {
    beats_a_minute: 84.0,
    quavers_a_beat: 3,
    swing: 0.0,
    accents: [1.0, 0.66, 0.78, 0.92, 0.66, 0.8],
    gain: 0.9,
    form: &[
        (INTRODUCTION, &[KALIMBA], SKIPPING),
        (TUNE, &[WHISTLE], SKIPPING),
        (TURN, &[WHISTLE], DANCING),
        (TURN, &[MARIMBA, HIGH_BELL], DANCING),
        (AIR, &[BELL], ROCKING),
        (VARIATION, &[KALIMBA], SKIPPING),
        (TUNE, &[WHISTLE, HIGH_BELL], DANCING),
    ],
};

const SKIPPING: &[Part<6>] = &[(&SHORT_BASS, *b"B..O.."), (&MUTED_KALIMBA, *b"..C..C")];
const DANCING: &[Part<6>] =
    &[(&SHORT_BASS, *b"B..O.."), (&MUTED_KALIMBA, *b"..C..C"), (&DRUM, *b"x.xx.."), (&BLOCK, *b"...x..")];
const ROCKING: &[Part<6>] = &[(&SHORT_BASS, *b"B....."), (&SHORT_PAD, *b"C....."), (&LOW_KALIMBA, *b".23.21")];

const INTRODUCTION: &[Bar<6>] = &[
    (C, [C5, __, G4, C5, __, __]),
    (F, [C5, __, A4, C5, __, __]),
    (C, [C5, __, G4, C5, __, E5]),
    (G_SUS, [D5, __, __, __, __, G4]),
];

/// Eight bars that end on the dominant, and eight that end at home.
const TUNE: &[Bar<6>] = &[
    (C, [C5, __, C5, E5, D5, C5]),
    (C, [G5, __, E5, G5, __, __]),
    (F, [A5, __, G5, A5, G5, E5]),
    (G_SUS, [D5, __, E5, D5, __, G4]),
    (C, [C5, __, C5, E5, D5, C5]),
    (A_MINOR, [A5, __, E5, A5, __, __]),
    (D_MINOR, [D5, E5, D5, C5, __, A4]),
    (G_SUS, [D5, __, __, __, __, G4]),
    (C, [C5, __, C5, E5, D5, C5]),
    (C, [G5, __, E5, G5, __, __]),
    (F, [A5, __, G5, A5, __, C6]),
    (C_ON_E, [G5, __, E5, C5, __, E5]),
    (F, [A5, G5, A5, C5, __, D5]),
    (C_ON_E, [E5, G5, E5, C5, __, A4]),
    (G_SUS, [G4, __, A4, D5, __, E5]),
    (C, [C5, __, __, C5, E5, G5]),
];

/// A jig's second strain lies higher.
const TURN: &[Bar<6>] = &[
    (A_MINOR, [A5, __, A5, C6, A5, G5]),
    (A_MINOR, [A5, __, E5, E5, __, G5]),
    (C, [G5, __, G5, A5, G5, E5]),
    (G_SUS, [G5, __, D5, D5, __, G5]),
    (F, [A5, __, A5, C6, A5, G5]),
    (C_ON_E, [E5, __, G5, C6, __, A5]),
    (G_SUS, [G5, E5, D5, G4, __, D5]),
    (C, [C5, __, __, __, E5, G5]),
];

/// The dancers rest.
const AIR: &[Bar<6>] = &[
    (F, [A5, __, __, __, __, G5]),
    (D_MINOR, [A5, __, __, D5, __, __]),
    (C_ON_E, [G5, __, __, __, __, E5]),
    (A_MINOR, [C5, __, __, E5, __, __]),
    (F, [A5, __, __, C6, __, __]),
    (D_MINOR, [A5, __, __, D5, __, E5]),
    (G_SUS, [G5, __, __, __, __, __]),
    (G_SUS, [D5, __, __, __, __, G4]),
];

/// The tune's first half, broken into chords.
const VARIATION: &[Bar<6>] = &[
    (C, [C5, E5, G5, E5, D5, C5]),
    (C, [G5, E5, C5, G5, __, __]),
    (F, [A5, C6, A5, G5, A5, C5]),
    (G_SUS, [D5, G5, D5, G4, __, __]),
    (C, [C5, E5, G5, E5, D5, C5]),
    (A_MINOR, [A5, E5, C5, A4, __, C5]),
    (D_MINOR, [D5, A5, D5, C5, __, A4]),
    (G_SUS, [D5, __, G5, D5, __, G4]),
];
