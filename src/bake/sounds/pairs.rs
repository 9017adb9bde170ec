//! Recipes for pairs of specials, and for the finale. The short ones are a C, which the game pitches into tunes.

use super::instruments::{bell, bubble, chime, crackle, marimba, puff, run, tap, thump, whoosh, wood_block};
use super::notes::*;
use super::synth::{glide, held, rounded, strike, swell};
use super::track::Track;
use std::f64::consts::TAU;

/// A soft tone that slides, chopped `beats` times a second as if by a propeller.
fn whirr(from: f64, to: f64, beats: f64, seconds: f64) -> Track {
    held(&[1.0, 0.35, 0.12], seconds, glide(from, to, 0.8 * seconds))
        .shaped(swell(0.02, seconds))
        .shaped(|time| 0.6 + 0.4 * (TAU * beats * time).cos())
}

/// Two blasters: two zips a fifth apart, off a wooden crack.
pub fn cross() -> Track {
    whoosh(40, 2_800.0, 600.0, 0.04, 0.38)
        .with(0.0, 0.9, wood_block(C5, 0.16))
        .with(0.0, 0.5, whirr(C5, C6, 55.0, 0.26))
        .with(0.05, 0.45, whirr(G5, G6, 62.0, 0.28))
}

/// A blaster and a bomb: a thump, and something large going by.
pub fn giant_rocket() -> Track {
    let roar = whoosh(41, 1_500.0, 420.0, 0.08, 0.5).with(0.0, 0.6, whirr(C4, C5, 34.0, 0.46));
    rounded(roar.with(0.0, 0.9, thump(C4, 0.4)), 1.8, 2_400.0)
}

/// Two flyers: three take off, each higher than the last.
pub fn flock() -> Track {
    run(&[C5, E5, G5], 0.1, (0.8, 1.0), |note| whirr(note, 2.0 * note, 30.0, 0.18).with(0.0, 0.5, marimba(note, 0.12)))
}

/// A flyer and a blaster: a latch, and a quick climb.
pub fn lift_rocket() -> Track {
    wood_block(G5, 0.08).with(0.05, 0.8, wood_block(C6, 0.08)).with(0.04, 0.7, whirr(G4, G6, 38.0, 0.3))
}

/// A flyer and a bomb: it sags under the weight, and labours upwards.
pub fn lift_bomb() -> Track {
    bubble(G5, G4, 0.2).with(0.0, 0.7, thump(E4, 0.2)).with(0.08, 0.8, whirr(E4, E5, 17.0, 0.32))
}

/// One shot of a volley of blasters.
pub fn zip() -> Track {
    marimba(C5, 0.22).with(0.0, 0.45, bubble(C5, C6, 0.1)).with(0.0, 0.3, whoosh(42, 900.0, 2_200.0, 0.02, 0.1))
}

/// One shot of a volley of bombs, and the heartbeat of two.
pub fn drum() -> Track {
    thump(C4, 0.32).with(0.0, 0.6, marimba(C5, 0.26)).with(0.0, 0.3, tap(43, 800.0, 0.04))
}

/// One take-off of a volley of flyers.
pub fn flutter() -> Track {
    whirr(G4, C5, 32.0, 0.18).with(0.0, 0.5, chime(C6, 0.16))
}

/// Two rainbows: a deep drum under a wide chord of bells, and then wings and chimes that rise away.
pub fn butterflies() -> Track {
    let wings = crackle(44, 34, 0.9, 1_300.0, 2_600.0).shaped(swell(0.3, 0.95));
    run(&[C4, G4, C5, E5, G5, C6], 0.012, (0.7, 0.5), |note| bell(note, 1.9))
        .with(0.0, 1.1, rounded(thump(C4 / 2.0, 0.7).with(0.0, 0.6, puff(45, 1_100.0, 450.0, 0.6)), 2.0, 1_800.0))
        .with(
            0.2,
            1.0,
            run(&[G5, C6, A5, D6, C6, E6, D6, G6, E6, A6, G6, C7], 0.062, (0.6, 0.4), |note| chime(note, 0.5)),
        )
        .with(0.2, 0.22, wings)
}

pub fn firework() -> Track {
    let sparks = crackle(46, 10, 0.26, 1_200.0, 2_400.0).shaped(strike(0.02, 0.7));
    thump(C4, 0.2).with(0.0, 0.7, puff(47, 1_300.0, 600.0, 0.18)).with(0.0, 0.6, bell(C5, 0.5)).with(0.08, 0.35, sparks)
}
