//! Synthesises the sounds. The mix is baked into the effects' levels, so the game plays them all at one volume.

mod compare;
mod elements;
mod honeycomb;
mod instruments;
mod interface;
mod jingles;
mod lanes;
mod map;
mod master;
mod music_samples;
mod notes;
mod obstacles;
mod pairs;
mod pieces;
pub mod qoa;
mod reverb;
mod specials;
mod synth;
mod track;

pub use compare::alike;
use track::Track;

pub const SAMPLE_RATE: u32 = 24_000;

/// Every sound as a file, by file name.
pub fn files() -> Vec<(String, Vec<u8>)> {
    synthesise().into_iter().map(|(name, samples)| (format!("{name}.qoa"), qoa::encode(&samples))).collect()
}

/// Every sound, by name, as mono samples.
fn synthesise() -> Vec<(&'static str, Vec<i16>)> {
    MIX.iter()
        .map(|&(name, recipe, max_seconds, peak_dbfs, room)| {
            (name, master::master(recipe(), max_seconds, peak_dbfs, room))
        })
        .collect()
}

/// Name, recipe, maximum length in seconds, peak in dBFS, and the reverb's level relative to the dry sound.
type Channel = (&'static str, fn() -> Track, f64, f64, f64);

/// The more often a sound plays, the shorter, quieter and drier it is.
const MIX: &[Channel] = &[
    ("select", pieces::select, 0.11, -19.0, 0.06),
    ("swap", pieces::swap, 0.13, -18.0, 0.06),
    ("bounce", pieces::bounce, 0.27, -13.0, 0.1),
    ("clear", pieces::clear, 0.16, -13.0, 0.1),
    ("cascade", pieces::cascade, 0.5, -12.0, 0.16),
    ("land", pieces::land, 0.08, -22.0, 0.04),
    ("shuffle", pieces::shuffle, 0.62, -12.0, 0.12),
    ("collect", pieces::collect, 0.08, -21.0, 0.06),
    ("special", specials::special, 0.62, -12.0, 0.25),
    ("blaster", specials::blaster, 0.42, -10.0, 0.18),
    ("bomb", specials::bomb, 0.6, -7.0, 0.22),
    ("big-bomb", specials::big_bomb, 0.95, -6.0, 0.28),
    ("rainbow", specials::rainbow, 0.75, -10.0, 0.28),
    ("convert", specials::convert, 0.16, -19.0, 0.1),
    ("combo", specials::combo, 0.38, -10.0, 0.15),
    ("gather", specials::gather, 0.22, -16.0, 0.1),
    ("twinkle", specials::twinkle, 0.24, -16.0, 0.16),
    ("flyer-hit", specials::flyer_hit, 0.16, -12.0, 0.1),
    ("cross", pairs::cross, 0.4, -8.0, 0.18),
    ("giant-rocket", pairs::giant_rocket, 0.52, -7.0, 0.2),
    ("flock", pairs::flock, 0.4, -11.0, 0.14),
    ("lift-rocket", pairs::lift_rocket, 0.34, -11.0, 0.14),
    ("lift-bomb", pairs::lift_bomb, 0.4, -11.0, 0.14),
    ("zip", pairs::zip, 0.16, -12.0, 0.12),
    ("drum", pairs::drum, 0.22, -11.0, 0.12),
    ("flutter", pairs::flutter, 0.18, -13.0, 0.12),
    ("butterflies", pairs::butterflies, 1.2, -6.0, 0.28),
    ("firework", pairs::firework, 0.36, -10.0, 0.2),
    ("mallet", specials::mallet, 0.3, -8.0, 0.14),
    ("wand", specials::wand, 0.58, -15.0, 0.28),
    ("glove", specials::glove, 0.24, -14.0, 0.1),
    ("frost", obstacles::frost, 0.33, -15.0, 0.18),
    ("lock", obstacles::lock, 0.3, -14.0, 0.14),
    ("crate", obstacles::crate_knock, 0.18, -12.0, 0.12),
    ("crate-break", obstacles::crate_break, 0.36, -10.0, 0.14),
    ("moss", obstacles::moss, 0.27, -16.0, 0.1),
    ("moss-grow", obstacles::moss_grow, 0.42, -16.0, 0.1),
    ("belt", obstacles::belt, 0.32, -15.0, 0.1),
    ("portal", obstacles::portal, 0.36, -20.0, 0.22),
    ("acorn", obstacles::acorn, 0.6, -11.0, 0.2),
    ("fuse", obstacles::fuse, 0.12, -19.0, 0.06),
    ("fuse-out", obstacles::fuse_out, 0.62, -8.0, 0.16),
    ("flyer", elements::flyer, 0.52, -14.0, 0.14),
    ("pot", elements::pot, 0.24, -14.0, 0.12),
    ("stone", elements::stone, 0.28, -12.0, 0.1),
    ("hutch", elements::hutch, 0.24, -13.0, 0.1),
    ("pumpkin", elements::pumpkin, 0.24, -12.0, 0.1),
    ("puffball", elements::puffball, 0.28, -14.0, 0.12),
    ("snail", elements::snail, 0.26, -15.0, 0.1),
    ("shell", elements::shell, 0.09, -22.0, 0.05),
    ("mole", elements::mole, 0.2, -15.0, 0.1),
    ("door", elements::door, 0.36, -12.0, 0.14),
    ("lantern", elements::lantern, 0.42, -15.0, 0.2),
    ("berry", elements::berry, 0.2, -15.0, 0.1),
    ("shed", elements::shed, 0.22, -14.0, 0.1),
    ("hive", elements::hive, 0.34, -17.0, 0.1),
    ("caterpillar", elements::caterpillar, 0.22, -15.0, 0.1),
    ("hedgehog", elements::hedgehog, 0.11, -19.0, 0.06),
    ("hedgehog-home", elements::hedgehog_home, 0.75, -11.0, 0.22),
    ("leaves", elements::leaves, 0.24, -16.0, 0.08),
    ("mist", elements::mist, 0.65, -15.0, 0.26),
    ("meadow", elements::meadow, 0.22, -19.0, 0.14),
    ("gnome", elements::gnome, 0.7, -12.0, 0.2),
    ("button", interface::button, 0.07, -16.0, 0.05),
    ("dialog", interface::dialog, 0.2, -16.0, 0.12),
    ("refuse", interface::refuse, 0.36, -15.0, 0.1),
    ("warning", interface::warning, 0.62, -12.0, 0.18),
    ("tick", interface::tick, 0.08, -17.0, 0.08),
    ("goal", jingles::goal, 0.65, -10.0, 0.22),
    ("star", jingles::star, 0.8, -10.0, 0.24),
    ("praise", jingles::praise, 0.72, -10.0, 0.22),
    ("win", jingles::win, 1.55, -6.0, 0.24),
    ("lose", jingles::lose, 1.15, -12.0, 0.22),
    ("hex-flip", honeycomb::flip, 0.26, -14.0, 0.12),
    ("hex-place", honeycomb::place, 0.2, -14.0, 0.1),
    ("hex-count", honeycomb::count, 0.12, -16.0, 0.08),
    ("plant", lanes::plant, 0.27, -13.0, 0.1),
    ("shoot", lanes::shoot, 0.06, -22.0, 0.04),
    ("splat", lanes::splat, 0.11, -20.0, 0.05),
    ("munch", lanes::munch, 0.21, -19.0, 0.05),
    ("sun", lanes::sun, 0.38, -15.0, 0.2),
    ("dig", lanes::dig, 0.31, -14.0, 0.08),
    ("horn", lanes::horn, 1.05, -14.0, 0.3),
    ("coin", map::coin, 0.26, -17.0, 0.14),
    ("key", map::key, 0.65, -12.0, 0.22),
    ("gate", map::gate, 1.4, -10.0, 0.24),
    ("chirp", map::chirp, 0.09, -20.0, 0.05),
    // The tune sets these samples' levels, and the game adds a larger reverb to the music at run time.
    ("music-kalimba", music_samples::kalimba, 1.4, -6.0, 0.0),
    ("music-bell", music_samples::bell, 1.1, -6.0, 0.0),
    ("music-marimba", music_samples::marimba, 0.45, -6.0, 0.0),
    ("music-whistle", music_samples::whistle, 0.55, -6.0, 0.0),
    ("music-block", music_samples::block, 0.08, -6.0, 0.0),
    ("music-bass", music_samples::bass, 0.6, -6.0, 0.0),
    ("music-pad", music_samples::pad, 2.0, -6.0, 0.0),
];

#[cfg(test)]
mod tests {
    use super::compare::{decoded, signal_to_noise_db};
    use super::synth::{high_pass, sine};
    use super::track::{RATE, samples_in};
    use super::*;
    use std::collections::HashSet;
    use std::f64::consts::TAU;
    use std::sync::LazyLock;

    static SOUNDS: LazyLock<Vec<(&str, Vec<i16>)>> = LazyLock::new(synthesise);

    fn tracks() -> impl Iterator<Item = (&'static str, Track)> {
        SOUNDS.iter().map(|(name, samples)| (*name, Track(samples.iter().map(|&s| f64::from(s) / 32_768.0).collect())))
    }

    fn track(wanted: &str) -> Track {
        tracks().find(|(name, _)| *name == wanted).expect(wanted).1
    }

    fn peak_dbfs(samples: &[f64]) -> f64 {
        20.0 * Track(samples.to_vec()).peak().log10()
    }

    /// One bin of a Fourier transform.
    fn strength_at(track: &Track, hertz: f64) -> f64 {
        let (real, imaginary) = track.0.iter().enumerate().fold((0.0, 0.0), |(real, imaginary), (index, sample)| {
            let (sin, cos) = (TAU * hertz * index as f64 / RATE).sin_cos();
            (real + sample * cos, imaginary + sample * sin)
        });
        f64::hypot(real, imaginary)
    }

    #[test]
    fn every_bake_is_the_same() {
        assert!(synthesise() == *SOUNDS);
    }

    #[test]
    fn names_are_unique_and_the_set_fits_in_forty_seconds() {
        assert_eq!(SOUNDS.iter().map(|(name, _)| name).collect::<HashSet<_>>().len(), SOUNDS.len());
        assert!(tracks().map(|(_, track)| track.seconds()).sum::<f64>() <= 40.0);
    }

    #[test]
    fn no_sound_is_faint_or_too_loud_and_frequent_ones_are_quiet() {
        for (name, track) in tracks() {
            let ceiling = if ["select", "land", "collect", "tick", "shoot", "splat", "chirp"].contains(&name) {
                -16.0
            } else {
                -6.0
            };
            let peak = peak_dbfs(&track.0);
            assert!((-22.1..=ceiling).contains(&peak), "{name} peaks at {peak} dBFS");
        }
    }

    #[test]
    fn the_files_are_small_and_close_to_what_was_synthesised() {
        let (mut bytes, mut ratios) = (0, Vec::new());
        for (name, samples) in SOUNDS.iter() {
            let file = qoa::encode(samples);
            let heard = decoded(&file).unwrap();
            let ratio = signal_to_noise_db(samples, &heard);
            // Hiss and crackle get the most encoding noise, but also mask it best.
            let least = if name.starts_with("music") { 40.0 } else { 24.0 };
            assert!(heard.len() == samples.len() && ratio > least, "{name}: {ratio} dB");
            bytes += file.len();
            ratios.push(ratio);
        }
        ratios.sort_by(f64::total_cmp);
        assert!(bytes < 400_000 && ratios[ratios.len() / 2] > 36.0, "{bytes} bytes, {ratios:?}");
    }

    #[test]
    fn another_machines_rounding_leaves_a_sound_alike_and_a_decibel_does_not() {
        for (name, samples) in SOUNDS.iter() {
            let file = qoa::encode(samples);
            let rounded: Vec<_> = (0..).zip(samples).map(|(index, sample)| sample + [1, 0, -1][index % 3]).collect();
            let softer: Vec<_> = samples.iter().map(|&sample| (f64::from(sample) * 0.89) as i16).collect();
            assert!(alike(&file, &qoa::encode(&rounded)), "{name}");
            assert!(!alike(&file, &qoa::encode(&softer)), "{name}");
        }
    }

    #[test]
    fn no_sound_is_offset() {
        for (name, track) in tracks() {
            let mean = track.0.iter().sum::<f64>() / track.0.len() as f64;
            assert!(mean.abs() < 0.002 * track.peak(), "{name} is offset by {mean}");
        }
    }

    #[test]
    fn sounds_start_at_once_and_click_at_neither_end() {
        for (name, Track(samples)) in tracks() {
            let peak = peak_dbfs(&samples);
            assert_eq!((samples[0], samples[samples.len() - 1]), (0.0, 0.0), "{name}");
            assert!(peak_dbfs(&samples[..3]) < peak - 30.0, "{name} starts with a click");
            let swells = name == "music-pad";
            assert!(swells || peak_dbfs(&samples[..samples_in(0.01)]) > peak - 30.0, "{name} starts late");
            assert!(peak_dbfs(&samples[samples.len() - samples_in(0.002)..]) < -60.0, "{name} is cut off");
        }
    }

    #[test]
    fn a_phone_speaker_can_play_every_sound() {
        for (name, track) in tracks() {
            let share = high_pass(high_pass(track.clone(), 300.0), 300.0).energy() / track.energy();
            assert!(share > 0.35, "only {share} of {name} gets through");
        }
    }

    #[test]
    fn a_partial_that_would_alias_is_left_out() {
        assert_eq!(sine(0.01, |_| 0.6 * RATE).peak(), 0.0);
    }

    #[test]
    fn the_sounds_that_the_game_repitches_are_a_clear_c() {
        for (name, hertz) in [("cascade", 523.25), ("hex-flip", 523.25), ("star", 1_046.5)] {
            let track = track(name);
            let fundamental = strength_at(&track, hertz);
            for cents in [-10.0, 10.0] {
                assert!(fundamental > strength_at(&track, hertz * f64::exp2(cents / 1_200.0)), "{name} is out of tune");
            }
            for semitones in (-12..=40).filter(|&semitones| semitones != 0) {
                let rival = strength_at(&track, hertz * f64::exp2(f64::from(semitones) / 12.0));
                assert!(fundamental > 2.0 * rival, "{name} has a rival {semitones} semitones away");
            }
        }
    }
}
