//! Listening to kira's real mix.

use crate::mutate::mutate;
use crate::player::*;
use crate::program::Desk;
use hedgerow::engine::assets::folder::ArtFolder;
use hedgerow::engine::audio::{Mixer, Note, Sample};
use hedgerow::resources::{Assets, Sound};
use hedgerow::rules::Rng;
use hedgerow::rules::match3::Cell;
use serde_json::json;
use std::f32::consts::TAU;

const RATE: usize = Mixer::SAMPLE_RATE as usize;
const FRAME_SAMPLES: usize = RATE / 60;

/// Everything that the player heard, as one channel.
pub fn mix(heard: &[(u32, Note)], frames: u32) -> Vec<f32> {
    let mut mixer = Mixer::new(LOADED.samples.clone(), Vec::new());
    let mut samples = vec![0.0; frames as usize * FRAME_SAMPLES];
    for (frame, out) in (0..).zip(samples.chunks_mut(FRAME_SAMPLES)) {
        heard.iter().filter(|(start, _)| *start == frame).for_each(|&(_, note)| mixer.play(note));
        mixer.mixer_output().pull(out, 1);
    }
    samples
}

fn starts_of(player: &Player, sound: Sound) -> Vec<u32> {
    player.heard.iter().filter(|(_, note)| note.sample == sound as usize).map(|&(frame, _)| frame).collect()
}

/// One bin of a Fourier transform, at a semitone counted from C5.
pub fn strength(samples: &[f32], rate: usize, semitone: i32) -> f32 {
    let turn = TAU * 523.25 * 2_f32.powf(semitone as f32 / 12.0) / rate as f32;
    let terms = samples.iter().enumerate().map(|(index, sample)| glam::Vec2::from_angle(turn * index as f32) * sample);
    terms.sum::<glam::Vec2>().length()
}

/// From C4 to C7.
fn loudest_semitone(samples: &[f32]) -> i32 {
    (-12..=24).max_by_key(|&semitone| (strength(samples, RATE, semitone) * 1000.0) as u32).unwrap()
}

pub fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

pub fn wav(channels: u16, bits_per_sample: u16, values: &[i32]) -> Vec<u8> {
    let spec =
        hound::WavSpec { channels, sample_rate: 44_100, bits_per_sample, sample_format: hound::SampleFormat::Int };
    let mut bytes = std::io::Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut bytes, spec).unwrap();
    values.iter().for_each(|&value| writer.write_sample(value).unwrap());
    writer.finalize().unwrap();
    bytes.into_inner()
}

#[test]
fn each_wave_of_a_cascade_climbs_one_note_of_the_pentatonic_scale() {
    let queue = json!({"0": "bababb", "1": "bababa", "2": "bababb"});
    let mut player =
        Player::on_small_level(json!({"board": ["a a e f c", "e f a d e", "c d e f c", "e f c d d"], "queue": queue}));
    player.swipe((Cell::new(2, 1), Cell::new(2, 0)));
    player.wait(5.0);
    let samples = mix(&player.heard, player.frames);
    let pitch_at = |frame: u32| loudest_semitone(&samples[frame as usize * FRAME_SAMPLES..][..RATE / 6]);
    assert_eq!(starts_of(&player, Sound::Cascade).into_iter().map(pitch_at).collect::<Vec<_>>(), [0, 2, 4, 7, 9, 12]);
}

#[test]
fn a_swap_a_bounce_and_a_clear_are_each_heard() {
    for (swap, heard, unheard) in [(BAD_SWAP, Sound::Bounce, Sound::Clear), (GOOD_SWAP, Sound::Clear, Sound::Bounce)] {
        let mut player = Player::on_small_level(json!({}));
        player.swipe(swap);
        player.wait(0.5);
        assert_eq!([Sound::Swap, heard, unheard].map(|sound| starts_of(&player, sound).len()), [1, 1, 0]);
        assert!(peak(&mix(&player.heard, player.frames)) > 0.1);
    }
}

#[test]
fn a_huge_clear_plays_a_few_voices() {
    let mut rows = vec![". . . . . . . . ."; 9];
    rows[4] = ". . . @ @ . . . .";
    let mut player = Player::on_small_level(json!({"board": rows, "queue": {}}));
    player.swipe((Cell::new(3, 4), Cell::new(4, 4)));
    player.wait(2.2);
    assert!((3..=10).contains(&starts_of(&player, Sound::Clear).len()), "81 pieces went");
    assert!((0.2..0.9).contains(&peak(&mix(&player.heard, player.frames))));
}

#[test]
fn even_every_sound_at_once_does_not_clip() {
    let everything: Vec<_> = (0..Sound::NAMES.len()).map(|sample| (0, Note { sample, pitch: 1.0 })).collect();
    let loudest = peak(&mix(&everything, 60));
    assert!((0.8..0.9).contains(&loudest), "{loudest}");
}

#[test]
fn an_artists_wav_replaces_a_baked_sound_and_keeps_its_sides() {
    for bits in [8, 16, 24, 32] {
        let desk = Desk::new();
        desk.write("sounds/swap.wav", wav(2, bits, &[1 << (bits - 2), -1 << (bits - 3)].repeat(441)));
        let mut mixer =
            Mixer::new(Assets::load(&ArtFolder::open(&desk.path("")).unwrap()).unwrap().samples, Vec::new());
        mixer.play(Note { sample: Sound::Swap as usize, pitch: 1.0 });
        let mut out = [[0.0; 2]; 500];
        mixer.mixer_output().pull(out.as_flattened_mut(), 2);
        assert_eq!([out[10], out[470], out[490]], [[0.5, -0.25], [0.5, -0.25], [0.0, 0.0]], "{bits} bits");
    }
}

#[test]
fn a_damaged_sound_is_refused_with_its_cause_and_never_panics() {
    let file = std::fs::read("assets/sounds/cascade.qoa").unwrap();
    let with = |at: usize, bytes: &[u8]| [&file[..at], bytes, &file[at + bytes.len()..]].concat();
    for (damaged, cause) in [
        (file[..100].to_vec(), "QOA file: it is cut short"),
        (with(4, &[0; 4]), "QOA file: it does not give its length"),
        (with(4, &[255; 4]), "samples, and its header says 4294967295"),
        (wav(3, 16, &[0; 3]), "WAV file: it has over two channels"),
    ] {
        let error = Sample::decode(&damaged).err().unwrap();
        assert!(error.contains(cause), "{error}");
    }
    let (mut rng, mut loaded) = (Rng::new(3), 0);
    for _ in 0..500 {
        let in_the_header = with(rng.below(32) as usize, &[rng.next_u64() as u8]);
        loaded += [in_the_header, mutate(&file, &mut rng)].iter().flat_map(|file| Sample::decode(file)).count();
    }
    assert!((100..900).contains(&loaded), "{loaded} loaded: the mutations should reach both outcomes");
}

#[test]
fn decoded_sound_takes_under_two_megabytes() {
    let bytes: usize = LOADED.samples.iter().map(|sample| size_of_val(sample.values())).sum();
    assert!(bytes < 2_000_000, "{bytes}");
}
