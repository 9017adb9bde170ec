//! A hard level's tune: a chase in A minor, whose bass and drum count three, three and two.

use super::instruments::*;
use super::notation::*;

pub const CHASE: Piece<8> = Piece {
    beats_a_minute: 126.0,
    quavers_a_beat: 2,
    swing: 0.0,
    accents: [1.0, 0.62, 0.68, 0.94, 0.62, 0.68, 0.9, 0.72],
    gain: 0.8,
    form: &[
        (INTRODUCTION, &[KALIMBA], PROWLING),
        (THEME, &[KALIMBA], PROWLING),
        (ANSWER, &[KALIMBA, HIGH_BELL], RUNNING),
        (BRIDGE, &[WHISTLE], HOLDING),
        (VARIATION, &[MARIMBA], RUNNING),
        (ANSWER, &[WHISTLE, HIGH_BELL], RUNNING),
        (CODA, &[BELL], HOLDING),
    ],
};

const PROWLING: &[Part<8>] = &[(&SHORT_BASS, *b"B..B..B."), (&LOW_MARIMBA, *b".13.13.2"), (&DRUM, *b"x..x..x.")];
const RUNNING: &[Part<8>] =
    &[(&SHORT_BASS, *b"B..B..O."), (&LOW_MARIMBA, *b"13213213"), (&DRUM, *b"x..x..x."), (&BLOCK, *b"..x..x.x")];
const HOLDING: &[Part<8>] =
    &[(&BASS, *b"B......."), (&PAD, *b"C......."), (&LOW_MARIMBA, *b"1.31.31."), (&DRUM, *b"x.....xx")];

const INTRODUCTION: &[Bar<8>] = &[
    (A_MINOR, [A4, __, __, __, __, __, __, __]),
    (A_MINOR, [__, __, __, __, __, __, G4, A4]),
    (F, [C5, __, __, __, __, __, __, __]),
    (E_SUS, [__, __, __, __, E4, __, G4, __]),
];

/// A leap and a turn, three times, each starting higher.
const THEME: &[Bar<8>] = &[
    (A_MINOR, [A4, __, __, E5, __, __, D5, E5]),
    (A_MINOR, [C5, __, __, A4, __, __, G4, A4]),
    (F, [C5, __, __, A5, __, __, G5, A5]),
    (G_SUS, [D5, __, __, __, __, __, C5, D5]),
    (A_MINOR, [E5, __, __, A5, __, __, G5, A5]),
    (A_MINOR_ON_G, [E5, __, __, C5, __, __, D5, E5]),
    (D_MINOR, [D5, __, __, C5, __, __, A4, C5]),
    (E_SUS, [E5, __, __, __, E4, __, G4, __]),
];

const ANSWER: &[Bar<8>] = &[
    (A_MINOR, [A4, __, __, E5, __, __, D5, E5]),
    (A_MINOR, [C5, __, __, A4, __, __, G4, A4]),
    (F, [C5, __, __, A5, __, __, G5, A5]),
    (G_SUS, [D5, __, __, __, __, __, E5, G5]),
    (F, [A5, __, __, C6, __, __, A5, G5]),
    (D_MINOR, [A5, __, __, D5, __, __, E5, G5]),
    (E_SUS, [E5, __, __, D5, __, __, G4, __]),
    (A_MINOR, [A4, __, __, __, __, __, __, __]),
];

/// A glimpse of the major, which climbs a step in each bar.
const BRIDGE: &[Bar<8>] = &[
    (F, [C5, __, __, __, A4, __, C5, __]),
    (G_SUS, [D5, __, __, __, G4, __, D5, __]),
    (C, [E5, __, __, __, C5, __, E5, __]),
    (C_ON_E, [G5, __, __, __, __, __, E5, G5]),
    (F, [A5, __, __, __, G5, __, A5, __]),
    (D_MINOR, [C6, __, __, __, A5, __, D5, __]),
    (E_SUS, [E5, __, __, __, A5, __, __, __]),
    (E_SUS, [E5, __, D5, __, E5, __, G4, __]),
];

/// The theme in hammered quavers.
const VARIATION: &[Bar<8>] = &[
    (A_MINOR, [A4, A4, C5, E5, E5, C5, D5, E5]),
    (A_MINOR, [C5, C5, D5, A4, __, __, G4, A4]),
    (F, [C5, C5, G5, A5, A5, C5, G5, A5]),
    (G_SUS, [D5, D5, G5, D5, __, __, C5, D5]),
    (A_MINOR, [E5, E5, G5, A5, A5, E5, G5, A5]),
    (A_MINOR_ON_G, [C6, A5, G5, E5, __, C5, D5, E5]),
    (D_MINOR, [D5, D5, E5, C5, C5, D5, A4, C5]),
    (E_SUS, [E5, __, E5, E5, __, __, G4, __]),
];

const CODA: &[Bar<8>] = &[
    (A_MINOR, [A5, __, __, E5, __, __, __, __]),
    (A_MINOR_ON_G, [G5, __, __, E5, __, __, __, __]),
    (F, [A5, __, __, C5, __, __, D5, __]),
    (E_SUS, [E5, __, __, __, D5, __, E5, G5]),
];
