//! The map's tune: a slow waltz for kalimba, bass, pad and bell.

use super::instruments::*;
use super::notation::*;

pub const WALTZ: Piece<6> = Piece {
    beats_a_minute: 90.0,
    quavers_a_beat: 2,
    swing: 0.1,
    accents: [1.0, 0.68, 0.84, 0.72, 0.88, 0.7],
    gain: 1.0,
    form: &[
        (PRELUDE, &[KALIMBA], FLOWING),
        (VERSE, &[KALIMBA], STEPPING),
        (BRIDGE, &[BELL], FLOWING),
        (VERSE, &[KALIMBA, HIGH_BELL], FLOWING),
        (CODA, &[BELL], STILL),
    ],
};

const STILL: &[Part<6>] = &[(&BASS, *b"B....."), (&PAD, *b"C....."), (&LOW_KALIMBA, *b"..3...")];
const STEPPING: &[Part<6>] = &[(&BASS, *b"B....."), (&PAD, *b"C....."), (&LOW_KALIMBA, *b"..2.3.")];
const FLOWING: &[Part<6>] = &[(&BASS, *b"B....."), (&PAD, *b"C....."), (&LOW_KALIMBA, *b".1232.")];

const PRELUDE: &[Bar<6>] = &[(C, [__; 6]), (A_MINOR, [__; 6]), (F, [__; 6]), (G_SUS, [__, __, __, __, G4, __])];

/// Two phrases. The first ends on G, and the second climbs higher and resolves to C.
const VERSE: &[Bar<6>] = &[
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
const BRIDGE: &[Bar<6>] = &[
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
const CODA: &[Bar<6>] = &[
    (F, [A5, __, __, __, __, __]),
    (C_ON_E, [G5, __, __, __, E5, __]),
    (D_MINOR, [D5, __, __, __, __, __]),
    (A_MINOR, [E5, __, __, __, __, __]),
    (F, [A5, __, __, __, C6, __]),
    (C_ON_E, [G5, __, __, __, __, __]),
    (D_MINOR, [A5, __, __, __, E5, __]),
    (G_SUS, [D5, __, __, __, __, __]),
];
