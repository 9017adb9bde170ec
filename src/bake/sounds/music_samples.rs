//! The instruments that the music is played on, one note of each. The low ones are baked high and played slowly,
//! which takes a fraction of the bytes.

use super::instruments::tap;
use super::notes::{C5, C6};
use super::synth::{Partial, glide, held, struck};
use super::track::Track;
use std::f64::consts::TAU;

/// A steel tongue on a wooden box: nearly pure, after a brief high ping and the pad of the thumb.
pub fn kalimba() -> Track {
    const TONGUE: [Partial; 5] = [
        Partial(1.0, 1.0, 1.0),
        Partial(2.0, 0.17, 0.5),
        Partial(3.0, 0.07, 0.25),
        Partial(5.9, 0.11, 0.06),
        Partial(8.1, 0.02, 0.035),
    ];
    struck(&TONGUE, |_| C5, 0.003, 2.3).with(0.0, 0.07, tap(110, 900.0, 0.035))
}

/// A celesta's bar, with a slow shimmer.
pub fn bell() -> Track {
    const BAR: [Partial; 5] = [
        Partial(1.0, 1.0, 1.0),
        Partial(1.003, 0.16, 1.0),
        Partial(2.0, 0.26, 0.6),
        Partial(3.0, 0.06, 0.3),
        Partial(4.0, 0.07, 0.14),
    ];
    struck(&BAR, |_| C6, 0.003, 1.8)
}

/// A rosewood bar, whose first overtone is two octaves up.
pub fn marimba() -> Track {
    const BAR: [Partial; 3] = [Partial(1.0, 1.0, 1.0), Partial(2.0, 0.08, 0.6), Partial(4.0, 0.26, 0.22)];
    struck(&BAR, |_| C5, 0.003, 0.95).with(0.0, 0.06, tap(111, 1_100.0, 0.025))
}

/// A tin whistle. The note is lipped up from below, and wavers as the breath runs out.
pub fn whistle() -> Track {
    let lip = glide(0.985 * C6, C6, 0.025);
    let hertz = |time: f64| lip(time) * (1.0 + 0.012 * time * (TAU * 8.0 * time).sin());
    held(&[1.0, 0.16, 0.1, 0.02], 0.55, hertz).shaped(|time| 1.0 - 0.6 * time).faded_in(0.016).faded_out(0.22)
}

/// A hollow block, too brief to be heard as a note.
pub fn block() -> Track {
    const BLOCK: [Partial; 3] = [Partial(1.0, 1.0, 1.0), Partial(1.5, 0.4, 0.6), Partial(2.57, 0.2, 0.35)];
    struck(&BLOCK, glide(1.15 * C5, C5, 0.012), 0.002, 0.1)
}

/// A plucked string, with harmonics enough for a phone to imply its note.
pub fn bass() -> Track {
    const STRING: [Partial; 5] = [
        Partial(1.0, 1.0, 1.0),
        Partial(2.0, 0.6, 0.8),
        Partial(3.0, 0.34, 0.6),
        Partial(4.0, 0.18, 0.45),
        Partial(5.0, 0.06, 0.3),
    ];
    struck(&STRING, |_| C5, 0.003, 1.2)
}

/// Three soft voices, a little apart so that they drift through each other.
pub fn pad() -> Track {
    let voice = |detune: f64| held(&[1.0, 0.42, 0.16, 0.07], 2.0, |_| C5 * detune);
    voice(1.0).with(0.013, 0.3, voice(1.003_1)).with(0.029, 0.3, voice(0.996_2)).faded_in(0.3)
}
