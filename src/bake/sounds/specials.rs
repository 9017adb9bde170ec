//! Recipes for specials and boosters.

use super::instruments::{bell, bubble, chime, crackle, marimba, puff, run, tap, thump, whoosh, wood_block};
use super::notes::*;
use super::synth::{glide, held, rounded, strike, swell};
use super::track::Track;
use std::f64::consts::TAU;

pub fn special() -> Track {
    run(&[G5, C6, E6, G6, C7], 0.048, (0.6, 0.85), |note| bell(note, 0.55)).with(
        0.0,
        0.22,
        whoosh(20, 1_200.0, 4_800.0, 0.18, 0.42),
    )
}

/// The breath that is drawn as a match rushes together.
pub fn gather() -> Track {
    run(&[C5, E5, G5], 0.06, (0.5, 0.8), |note| marimba(note, 0.12)).with(
        0.0,
        0.7,
        whoosh(32, 600.0, 2_400.0, 0.17, 0.22),
    )
}

/// The game pitches this into runs, and counts on it being C5.
pub fn twinkle() -> Track {
    bell(C5, 0.4).with(0.0, 0.4, chime(C6, 0.25))
}

pub fn flyer_hit() -> Track {
    wood_block(G4, 0.16).with(0.0, 0.6, bubble(G5, C5, 0.08)).with(0.0, 0.4, puff(33, 1_500.0, 700.0, 0.12))
}

pub fn blaster() -> Track {
    let zip = held(&[1.0, 0.3, 0.12], 0.3, glide(G4, G6, 0.17)).shaped(swell(0.02, 0.26));
    // The flutter is the teeth of the zip, and keeps the sweep from being a bare whistle.
    let teeth = |time: f64| 0.65 + 0.35 * (TAU * 55.0 * time).cos();
    whoosh(21, 2_300.0, 600.0, 0.05, 0.36).with(0.0, 0.6, zip.shaped(teeth)).with(
        0.0,
        0.5,
        puff(22, 1_400.0, 600.0, 0.12),
    )
}

pub fn bomb() -> Track {
    let blow = thump(G4 / 2.0, 0.7).with(0.0, 0.7, puff(23, 850.0, 400.0, 0.85)).with(0.0, 0.3, bubble(A5, E4, 0.16));
    rounded(blow, 2.0, 1_700.0)
}

/// Lower and longer than the bomb, in two blows, with debris pattering down after.
pub fn big_bomb() -> Track {
    let blows = thump(G4 / 2.0, 0.5)
        .with(0.0, 0.7, puff(24, 1_200.0, 450.0, 0.6))
        .with(0.09, 0.8, thump(E4 / 2.0, 1.2))
        .with(0.09, 1.0, puff(25, 750.0, 400.0, 1.5));
    rounded(blows, 3.0, 1_900.0).with(0.25, 0.2, crackle(26, 14, 0.5, 700.0, 1_800.0).shaped(strike(0.05, 1.5)))
}

pub fn rainbow() -> Track {
    run(&[C5, D5, E5, G5, A5, C6, D6, E6, G6, A6, C7, E7], 0.035, (1.0, 0.75), |note| chime(note, 0.55)).with(
        0.0,
        0.22,
        whoosh(27, 1_200.0, 5_000.0, 0.3, 0.62),
    )
}

pub fn convert() -> Track {
    chime(G6, 0.2)
}

/// Crests just before its end, where the blast takes over.
pub fn combo() -> Track {
    // The pulses quicken from 14 to 42 a second.
    let pulse = |time: f64| 0.7 + 0.3 * (TAU * (14.0 * time + 40.0 * time * time)).cos();
    let hum = held(&[1.0, 0.4, 0.2], 0.35, glide(G4, G5, 0.3)).shaped(swell(0.27, 0.35)).shaped(pulse);
    run(&[G4, C5, D5, E5, G5, A5, C6, E6], 0.037, (0.3, 0.9), |note| marimba(note, 0.16)).with(0.0, 0.4, hum).with(
        0.0,
        0.5,
        whoosh(28, 500.0, 3_200.0, 0.28, 0.35),
    )
}

pub fn mallet() -> Track {
    let bonk = wood_block(C5, 0.36).with(0.0, 0.5, bubble(C6, C5, 0.08)).with(0.0, 0.5, thump(C4, 0.35));
    rounded(bonk, 1.6, 3_000.0)
}

pub fn wand() -> Track {
    run(&[E6, C7, G6, E7, A6, G7], 0.05, (1.0, 0.4), |note| chime(note, 0.4)).with(
        0.0,
        0.16,
        whoosh(29, 2_500.0, 5_000.0, 0.08, 0.4),
    )
}

pub fn glove() -> Track {
    whoosh(30, 1_600.0, 600.0, 0.06, 0.15).with(0.11, 1.1, thump(G4, 0.14)).with(0.11, 0.5, tap(31, 1_000.0, 0.05))
}
