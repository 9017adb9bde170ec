//! The gardens' tune: one gentle air, which each garden plays in its own way.

use super::instruments::*;
use super::notation::*;

/// In the order of the gardens.
pub const VARIATIONS: [Piece<8>; 5] = [COTTAGE, ORCHARD, MILL, KITCHEN, WOOD];

/// A plain song for kalimba.
const COTTAGE: Piece<8> = Piece {
    beats_a_minute: 92.0,
    quavers_a_beat: 2,
    swing: 0.08,
    accents: [1.0, 0.68, 0.84, 0.7, 0.92, 0.68, 0.82, 0.7],
    gain: 1.0,
    form: &[(AIR, &[KALIMBA], ROCKING), (ANSWER, &[BELL], ROCKING), (AIR, &[KALIMBA, HIGH_BELL], RIPPLING)],
};

/// A swung picking song, with a strummed offbeat.
const ORCHARD: Piece<8> = Piece {
    beats_a_minute: 108.0,
    swing: 0.26,
    gain: 1.15,
    form: &[
        (SKIPPING_AIR, &[MARIMBA], STRUMMED),
        (ANSWER, &[KALIMBA], STRUMMED),
        (AIR, &[MARIMBA, HIGH_BELL], STRUMMED),
        (ANSWER, &[MARIMBA], ROCKING),
    ],
    ..COTTAGE
};

/// A whistle over notes that go round like the wheel.
const MILL: Piece<8> = Piece {
    beats_a_minute: 90.0,
    swing: 0.0,
    gain: 0.9,
    form: &[
        (AIR, &[WHISTLE], RIPPLING),
        (ANSWER, &[KALIMBA], RIPPLING),
        (SKIPPING_AIR, &[WHISTLE, HIGH_BELL], RIPPLING),
    ],
    ..COTTAGE
};

/// A neat little march, with the tap of a trowel.
const KITCHEN: Piece<8> = Piece {
    beats_a_minute: 100.0,
    swing: 0.0,
    gain: 1.1,
    form: &[
        (SKIPPING_AIR, &[KALIMBA], MARCHING),
        (ANSWER, &[MARIMBA], MARCHING),
        (AIR, &[BELL], MARCHING),
        (ANSWER, &[KALIMBA, HIGH_BELL], ROCKING),
    ],
    ..COTTAGE
};

/// A lullaby for bells, which begins in the minor and comes home to the air.
const WOOD: Piece<8> = Piece {
    beats_a_minute: 70.0,
    swing: 0.0,
    form: &[(MINOR_AIR, &[BELL], HUSHED), (ANSWER, &[KALIMBA], HUSHED), (AIR, &[BELL, HIGH_BELL], RIPPLING)],
    ..COTTAGE
};

const HUSHED: &[Part<8>] = &[(&BASS, *b"B......."), (&PAD, *b"C...C..."), (&LOW_KALIMBA, *b"..1...3.")];
const ROCKING: &[Part<8>] = &[(&BASS, *b"B......."), (&PAD, *b"C......."), (&LOW_KALIMBA, *b"..2.3.2.")];
const RIPPLING: &[Part<8>] = &[(&BASS, *b"B......."), (&PAD, *b"C......."), (&LOW_KALIMBA, *b".1232123")];
const STRUMMED: &[Part<8>] = &[(&SHORT_BASS, *b"B...O..."), (&SHORT_PAD, *b"C......."), (&MUTED_KALIMBA, *b"..C...C.")];
const MARCHING: &[Part<8>] = &[(&SHORT_BASS, *b"B...B..."), (&LOW_MARIMBA, *b"..2...3."), (&BLOCK, *b"......xx")];

/// It climbs like a shoot, and settles.
const AIR: &[Bar<8>] = &[
    (C, [G4, __, C5, __, D5, __, E5, __]),
    (C_ON_E, [G5, __, __, E5, D5, __, __, __]),
    (F, [C5, __, D5, __, A5, __, G5, __]),
    (G_SUS, [D5, __, __, __, __, __, E5, D5]),
    (A_MINOR, [C5, __, E5, __, A5, __, C6, __]),
    (F, [A5, __, __, G5, E5, __, C5, __]),
    (D_MINOR, [D5, __, E5, __, D5, __, A4, __]),
    (C, [C5, __, __, __, __, __, __, __]),
];

/// The air with a turn on each long note.
const SKIPPING_AIR: &[Bar<8>] = &[
    (C, [G4, A4, C5, __, D5, C5, E5, __]),
    (C_ON_E, [G5, A5, G5, E5, D5, __, E5, __]),
    (F, [C5, A4, D5, __, A5, C6, G5, __]),
    (G_SUS, [D5, __, G4, __, D5, __, E5, D5]),
    (A_MINOR, [C5, D5, E5, G5, A5, __, C6, __]),
    (F, [A5, C6, A5, G5, E5, __, C5, __]),
    (D_MINOR, [D5, __, E5, G5, D5, C5, A4, __]),
    (C, [C5, __, G4, __, C5, __, __, __]),
];

/// The air in A minor.
const MINOR_AIR: &[Bar<8>] = &[
    (A_MINOR, [A4, __, __, __, C5, __, D5, __]),
    (A_MINOR_ON_G, [E5, __, __, D5, C5, __, __, __]),
    (F, [A4, __, C5, __, G5, __, E5, __]),
    (E_SUS, [D5, __, __, __, E5, __, __, __]),
    (A_MINOR, [A4, __, C5, __, E5, __, A5, __]),
    (D_MINOR, [G5, __, __, E5, D5, __, C5, __]),
    (F, [C5, __, D5, __, C5, __, G4, __]),
    (A_MINOR, [A4, __, __, __, __, __, __, __]),
];

/// It falls from the top, and leads back to the air.
const ANSWER: &[Bar<8>] = &[
    (F, [C6, __, __, A5, G5, __, A5, __]),
    (C_ON_E, [G5, __, __, E5, C5, __, __, __]),
    (D_MINOR, [A5, __, __, G5, E5, __, D5, __]),
    (A_MINOR, [E5, __, __, __, __, __, G5, A5]),
    (F, [C6, __, __, A5, G5, __, A5, __]),
    (C_ON_E, [G5, __, E5, __, C5, __, E5, __]),
    (D_MINOR, [D5, __, __, C5, A4, __, C5, __]),
    (G_SUS, [D5, __, __, __, __, __, __, __]),
];
