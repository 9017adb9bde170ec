//! What sound editors write.

use crate::sound::{strength, wav};
use hedgerow::engine::assets::folder::ArtFolder;
use hedgerow::engine::audio::Sample;
use hedgerow::resources::{Assets, Sound};
use hedgerow::rules::Rng;
use std::fs;
use std::path::{Path, PathBuf};

/// A tenth of a second of C5 at 8 kHz, at an eighth of full scale, as FFmpeg writes it.
fn notes() -> impl Iterator<Item = PathBuf> {
    let mut paths: Vec<_> = fs::read_dir("tests/data/art/notes").unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths.into_iter()
}

#[test]
fn every_usual_format_gives_the_same_note() {
    assert_eq!(notes().count(), 16);
    for path in notes() {
        let sample = Sample::decode(&fs::read(&path).unwrap()).unwrap_or_else(|error| panic!("{path:?}: {error}"));
        let wave: Vec<_> = sample.values().iter().map(|&value| f32::from(value) / 32_768.0).collect();
        let level = strength(&wave, 8000, 0) / 400.0;
        assert!((0.11..0.135).contains(&level), "{path:?} has the note at {level}");
        assert!((0.1..0.3).contains(&sample.seconds()), "{path:?} lasts {}", sample.seconds());
    }
}

#[test]
fn an_ogg_and_a_wav_with_an_odd_chunk_replace_a_sound() {
    for case in ["odd-chunk", "ogg"] {
        let folder = ArtFolder::open(&Path::new("tests/data/art/sounds").join(case)).unwrap();
        let clear = &Assets::load(&folder).unwrap().samples[Sound::Clear as usize];
        assert_eq!(clear.values().len(), 2205, "{case}");
    }
}

#[test]
fn an_odd_chunk_may_lack_its_padding() {
    let plain = wav(1, 16, &[7, -7]);
    let noted = [&plain[..12], b"note\x01\0\0\0!", &plain[12..]].concat();
    assert_eq!(Sample::decode(&noted).unwrap().values(), [7, -7]);
}

#[test]
fn a_sound_that_cannot_be_played_says_why() {
    let read = |path: &str| fs::read(Path::new("tests/data/art").join(path)).unwrap();
    for (file, cause) in [
        (read("refused-sounds/opus.ogg"), "it holds Opus: export it as Ogg Vorbis"),
        (
            read("refused-sounds/long.flac"),
            "it has 19200000 samples, and may have 14400000, which is five minutes at 48 kHz",
        ),
        (read("notes/pcm-u8.wav")[..500].to_vec(), "WAV file: it is cut short"),
        (read("notes/vorbis.ogg")[..500].to_vec(), "Ogg file: it is cut short"),
        (b"\0\0\0\x20ftypM4A ".to_vec(), "export it as WAV, Ogg Vorbis, FLAC, MP3 or AIFF"),
    ] {
        let error = Sample::decode(&file).err().unwrap();
        assert!(error.ends_with(cause), "{error}");
    }
}

#[test]
fn a_damaged_header_never_panics_a_decoder() {
    let (mut rng, mut loaded) = (Rng::new(5), 0);
    for file in notes().map(|path| fs::read(path).unwrap()) {
        for _ in 0..300 {
            let mut damaged = file.clone();
            let at = rng.below(96) as usize;
            damaged[at..at + 1 + rng.below(4) as usize].fill([0, 255, rng.next_u64() as u8][rng.below(3) as usize]);
            loaded += u32::from(Sample::decode(&damaged).is_ok());
        }
    }
    assert!((500..4500).contains(&loaded), "{loaded} loaded: the damage should reach both outcomes");
}
