//! Recipes for the flyer, and for the garden's elements. Each has its own material or voice.

use super::instruments::{bell, bubble, chime, clink, crackle, marimba, puff, run, tap, thump, whoosh, wood_block};
use super::notes::*;
use super::synth::{glide, held, noise, strike, swell};
use super::track::Track;
use std::f64::consts::TAU;

/// A soft voice that slides between two notes, and wavers `rate` times a second by `depth` of its pitch.
fn wavering(harmonics: &[f64], (from, to): (f64, f64), (rate, depth): (f64, f64), seconds: f64) -> Track {
    let pitch = |time: f64| glide(from, to, seconds)(time) * (1.0 + depth * (TAU * rate * time).sin());
    held(harmonics, seconds, pitch).shaped(swell(0.25 * seconds, seconds))
}

/// A toy propeller that winds up and flies off.
pub fn flyer() -> Track {
    let blades = |time: f64| 0.55 + 0.45 * (TAU * (20.0 + 26.0 * time) * time).sin();
    let whirr = noise(200, 0.5, 3.0, glide(700.0, 1_900.0, 0.5)).shaped(swell(0.18, 0.5)).shaped(blades).normalised();
    let hum = wavering(&[1.0, 0.2], (G5, E6), (22.0, 0.02), 0.46);
    whirr.with(0.0, 0.5, hum).with(0.0, 0.5, wood_block(G5, 0.04))
}

pub fn pot() -> Track {
    let shards = run(&[A6, E6, G6], 0.045, (0.5, 0.22), |note| wood_block(note, 0.05));
    clink(D6, 0.07).with(0.0, 0.8, wood_block(D5, 0.1)).with(0.0, 0.5, tap(201, 1_900.0, 0.04)).with(0.05, 1.0, shards)
}

pub fn stone() -> Track {
    let rubble = crackle(202, 12, 0.2, 500.0, 1_500.0).shaped(strike(0.004, 0.5)).normalised();
    tap(203, 700.0, 0.09).normalised().with(0.0, 0.7, thump(E4, 0.14)).with(0.02, 0.7, rubble)
}

/// A latch, and then a small door swinging.
pub fn hutch() -> Track {
    wood_block(A5, 0.05).with(0.05, 0.9, wood_block(E5, 0.1)).with(0.06, 0.3, crackle(204, 12, 0.14, 2_000.0, 3_600.0))
}

pub fn pumpkin() -> Track {
    thump(G4, 0.2).with(0.0, 0.7, bubble(G5, C5, 0.1)).with(0.01, 0.45, puff(205, 1_100.0, 500.0, 0.14))
}

pub fn puffball() -> Track {
    puff(206, 2_600.0, 700.0, 0.26).normalised().with(0.0, 0.6, bubble(C5, C6, 0.07))
}

pub fn snail() -> Track {
    bubble(E5, A4, 0.1).with(0.09, 0.9, bubble(A4, E6, 0.14)).with(0.0, 0.3, tap(207, 2_200.0, 0.03))
}

/// Snails going in and coming out. It follows every move, so it is very slight.
pub fn shell() -> Track {
    bubble(A5, E5, 0.07)
}

pub fn mole() -> Track {
    let squeak = wavering(&[1.0, 0.3, 0.1], (C6, G6), (30.0, 0.03), 0.11);
    wood_block(C5, 0.07).with(0.04, 0.6, squeak).with(0.0, 0.4, puff(208, 900.0, 450.0, 0.12))
}

/// A bolt that is drawn back in two steps.
pub fn door() -> Track {
    let bolt = clink(E6, 0.06).with(0.07, 0.9, clink(A5, 0.1));
    bolt.with(0.13, 1.0, thump(A4, 0.2)).with(0.13, 0.6, wood_block(A4, 0.16))
}

pub fn lantern() -> Track {
    let flame = whoosh(209, 600.0, 1_500.0, 0.05, 0.2).normalised();
    flame.with(0.05, 0.8, chime(A6, 0.35)).with(0.0, 0.5, marimba(A5, 0.3))
}

pub fn berry() -> Track {
    bubble(D5, D6, 0.07).with(0.05, 0.7, marimba(D6, 0.14)).with(0.0, 0.25, crackle(210, 8, 0.08, 1_800.0, 3_400.0))
}

/// Loose planks rattling.
pub fn shed() -> Track {
    run(&[C5, E5, D5, G5], 0.04, (1.0, 0.45), |note| wood_block(note, 0.07))
}

pub fn hive() -> Track {
    let buzz = |pitches| wavering(&[1.0, 0.8, 0.6, 0.35, 0.2], pitches, (24.0, 0.035), 0.3);
    buzz((E4, A4)).with(0.02, 0.6, buzz((G4, C5))).with(0.0, 0.8, wood_block(E5, 0.05))
}

pub fn caterpillar() -> Track {
    run(&[G5, E5, C5], 0.055, (1.0, 0.7), |note| bubble(note, 1.3 * note, 0.07))
}

/// Two quick paws.
pub fn hedgehog() -> Track {
    wood_block(G6, 0.025).with(0.06, 0.8, wood_block(E6, 0.025)).with(0.0, 0.3, tap(211, 1_500.0, 0.03))
}

pub fn hedgehog_home() -> Track {
    run(&[C5, E5, G5], 0.07, (0.7, 0.9), |note| marimba(note, 0.25)).with(0.23, 0.8, bell(C6, 0.5))
}

/// Drier and brighter than moss.
pub fn leaves() -> Track {
    let rustle = |seed| crackle(seed, 22, 0.1, 2_400.0, 4_400.0).shaped(strike(0.006, 0.25)).normalised();
    rustle(212).with(0.09, 0.6, rustle(213))
}

pub fn mist() -> Track {
    let glints = run(&[G6, A6, E7], 0.1, (0.3, 0.2), |note| chime(note, 0.3));
    whoosh(214, 800.0, 2_800.0, 0.2, 0.55).normalised().with(0.12, 1.0, glints).with(0.0, 0.2, chime(E6, 0.2))
}

pub fn meadow() -> Track {
    let breeze = whoosh(215, 1_500.0, 2_600.0, 0.05, 0.16);
    run(&[E6, A6], 0.05, (0.8, 1.0), |note| marimba(note, 0.14)).with(0.0, 0.2, breeze)
}

/// A chuckle, and a bell on a hat.
pub fn gnome() -> Track {
    let chuckle =
        run(&[A4, C5, E5], 0.09, (0.8, 1.0), |note| wavering(&[1.0, 0.5, 0.3], (1.1 * note, note), (0.0, 0.0), 0.08));
    chuckle.normalised().with(0.0, 0.5, wood_block(A5, 0.04)).with(0.27, 0.6, bell(A6, 0.4))
}
