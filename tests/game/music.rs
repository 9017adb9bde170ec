//! Listening to the music in the real mix, and watching what it does with the device.

use crate::player::{LOADED, PHONE};
use crate::sound::{peak, strength, wav};
use hedgerow::app::scenes;
use hedgerow::engine::audio::{Device, Mixer, MixerOutput, Note, Sample, Score, ScoreNote, Speaker, Volumes};
use hedgerow::platform::Shell;
use hedgerow::resources::{Sound, Tune};
use hedgerow::ui::Viewport;
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, Weak};
use std::time::Duration;

/// Low, so that minutes of music are quick to make.
const RATE: usize = 16_000;
const FULL: Volumes = Volumes { music: 1.0, effects: 1.0 };
const NO_MUSIC: Volumes = Volumes { music: 0.0, ..FULL };

/// What was last opened. The stream is open for as long as it keeps its flag alive.
#[derive(Clone, Default)]
struct Jack(Rc<RefCell<(MixerOutput, Weak<AtomicBool>)>>);

impl Device for Jack {
    type Stream = ();

    fn open(&mut self, mixer_output: MixerOutput, broken: Arc<AtomicBool>) -> Result<(), String> {
        mixer_output.set_sample_rate(RATE as u32);
        self.0.replace((mixer_output, Arc::downgrade(&broken)));
        Ok(())
    }
}

struct Listener {
    speaker: Speaker<Jack>,
    jack: Jack,
    now: f64,
}

impl Listener {
    fn new(mixer: Mixer, volumes: Volumes) -> Self {
        let jack = Jack::default();
        let mut listener = Self { speaker: Speaker::new(mixer, jack.clone()), jack, now: 0.0 };
        listener.set(volumes);
        listener
    }

    fn of_the_game(volumes: Volumes) -> Self {
        Self::new(Mixer::new(LOADED.samples.clone(), Tune::scores()), volumes)
    }

    fn of_tune(tune: Tune) -> Self {
        let listener = Self::of_the_game(FULL);
        listener.speaker.set_score(tune as usize);
        listener
    }

    /// Its one sample is a steady level, so what is heard is the gain itself.
    fn of_a_level(notes: &[ScoreNote], volumes: Volumes) -> Self {
        let level = Sample::decode(&wav(1, 16, &[2_048; 441_000])).unwrap();
        Self::new(Mixer::new(vec![level], vec![Score::new(notes.to_vec(), 20.0, 1.0, 4.0)]), volumes)
    }

    fn set(&mut self, volumes: Volumes) {
        self.speaker.set_volumes(volumes, self.now);
    }

    fn play(&mut self, sample: usize) {
        self.speaker.play(Note { sample, pitch: 1.0 }, self.now);
    }

    fn is_open(&self) -> bool {
        self.jack.0.borrow().1.strong_count() > 0
    }

    /// With no call from the game meanwhile.
    fn hear(&mut self, seconds: f64) -> Vec<f32> {
        let mut samples = vec![0.0; (seconds * RATE as f64).round() as usize];
        if self.is_open() {
            self.jack.0.borrow().0.pull(&mut samples, 1);
        }
        self.now += seconds;
        samples
    }
}

/// Each tune once through, and on into the second time.
static TUNES: LazyLock<[Vec<f32>; Tune::ALL.len()]> =
    LazyLock::new(|| Tune::ALL.map(|tune| Listener::of_tune(tune).hear(tune.score().length() + 12.0)));

fn passage(tune: Tune, from: f64, seconds: f64) -> &'static [f32] {
    &TUNES[tune as usize][(from * RATE as f64) as usize..][..(seconds * RATE as f64) as usize]
}

fn loudness_db(samples: &[f32]) -> f32 {
    10.0 * (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).log10()
}

/// A click is a sharp corner in the wave.
fn sharpest_corner(samples: &[f32]) -> f32 {
    samples.windows(3).fold(0.0, |sharpest, three| (three[0] - 2.0 * three[1] + three[2]).abs().max(sharpest))
}

/// From C3 to B5.
fn semitones(samples: &[f32]) -> Vec<f32> {
    (-24..12).map(|semitone| strength(samples, RATE, semitone)).collect()
}

/// 1 for the same notes at the same strengths.
fn likeness(one: &[f32], other: &[f32]) -> f32 {
    let dot = |one: &[f32], other: &[f32]| one.iter().zip(other).map(|(one, other)| one * other).sum::<f32>();
    let (one, other) = (semitones(one), semitones(other));
    dot(&one, &other) / (dot(&one, &one) * dot(&other, &other)).sqrt()
}

#[test]
fn every_tune_fades_in_and_stays_steady_and_well_under_the_effects() {
    let mut listener = Listener::of_the_game(NO_MUSIC);
    listener.play(Sound::Cascade as usize);
    let effect = loudness_db(&listener.hear(0.1));
    for (tune, music) in Tune::ALL.into_iter().zip(&*TUNES) {
        assert!(peak(passage(tune, 0.0, 0.1)) < 0.001);
        for bar in music.chunks_exact(2 * RATE).skip(1) {
            assert!((-38.0..-28.0).contains(&loudness_db(bar)), "{tune:?}: {} dB", loudness_db(bar));
        }
        let (loudness, peak) = (loudness_db(music), peak(music));
        println!("{tune:?}: {:.0} s, {loudness:.1} dB, peak {peak:.3}", tune.score().length());
        assert!(effect > loudness + 10.0 && peak < 0.2, "{tune:?}: {effect} dB over {loudness}, with a peak of {peak}");
        assert!((loudness - loudness_db(&TUNES[0])).abs() < 1.5, "{tune:?}: {loudness} dB");
    }
}

#[test]
fn every_tune_comes_round_after_a_minute_or_more_with_no_gap_or_click() {
    assert!(Tune::Map.score().length() >= 90.0);
    for tune in Tune::ALL {
        let (score, passage) = (tune.score(), |from, seconds| passage(tune, from, seconds));
        let (notes, length) = (score.notes(), score.length());
        let repeats_after = |shift: usize| notes.iter().zip(&notes[shift..]).all(|(one, later)| one.note == later.note);
        assert!(length >= 60.0 && !(1..=notes.len() / 2).any(repeats_after), "{tune:?}");
        assert!(likeness(passage(8.0, 0.6), passage(length + 8.0, 0.6)) > 0.95, "{tune:?}");
        assert!(likeness(passage(8.0, 0.6), passage(length + 10.0, 0.6)) < 0.8, "{tune:?}");
        let seam = passage(length - 0.2, 0.4);
        assert!(seam.chunks(RATE / 20).all(|moment| loudness_db(moment) > -45.0), "{tune:?}");
        let limit = if tune == Tune::Map {
            0.5 * sharpest_corner(passage(8.0, 0.2))
        } else {
            1.2 * sharpest_corner(passage(2.0, 14.0))
        };
        assert!(sharpest_corner(seam) < limit, "{tune:?} is no sharper there than its own notes");
    }
}

#[test]
fn every_bar_of_the_maps_tune_is_heard_in_the_effects_scale_with_an_f() {
    for (number, bar) in TUNES[Tune::Map as usize].chunks_exact(2 * RATE).enumerate() {
        let all: Vec<_> = bar.chunks(RATE / 2).flat_map(|part| semitones(part).into_iter().enumerate()).collect();
        let power = |wanted: &[usize]| -> f32 {
            let found = all.iter().filter(|(semitone, _)| wanted.contains(&(semitone % 12)));
            found.map(|(_, strength)| strength.powi(2)).sum()
        };
        let strays = power(&[1, 3, 6, 8, 10, 11]) / power(&[0, 2, 4, 5, 7, 9]);
        assert!(strays < 0.03, "bar {number}: {strays}");
    }
}

/// A drum spreads over many semitones, so this reads the scores. Every sample is a C.
#[test]
fn every_note_of_every_tune_is_in_that_scale() {
    for note in Tune::scores().iter().flat_map(Score::notes) {
        let semitone = (12.0 * note.note.pitch.log2()).round().rem_euclid(12.0) as u8;
        assert!([0, 2, 4, 5, 7, 9].contains(&semitone), "{note:?}");
    }
}

#[test]
fn no_tune_runs_out_of_voices() {
    for score in Tune::scores() {
        let sounding =
            |at: f64| score.notes().iter().filter(move |it| (it.at..it.at + it.held + it.release).contains(&at));
        assert!(score.notes().iter().all(|note| sounding(note.at).count() <= Score::VOICES));
    }
}

#[test]
fn a_change_of_tune_waits_for_a_beat_and_neither_clicks_nor_swells() {
    for (from, to) in Tune::ALL.into_iter().zip(Tune::ALL.into_iter().cycle().skip(1)) {
        let mut listener = Listener::of_tune(from);
        let mut heard = listener.hear(4.04).split_off(4 * RATE);
        listener.speaker.set_score(to as usize);
        heard.extend(listener.hear(3.0));
        assert_eq!(heard[..RATE / 8], *passage(from, 4.0, 0.125), "{from:?} plays on to its beat");
        let both = [passage(from, 4.0, 1.0), passage(to, to.score().length(), 3.0)];
        assert!(
            sharpest_corner(&heard) < 1.2 * both.map(sharpest_corner).into_iter().fold(0.0, f32::max),
            "{from:?} to {to:?}"
        );
        assert!(peak(&heard) < 0.2);
        let starts = (4..=12).map(|step| &heard[step * RATE / 10..][..RATE]);
        let best = starts.map(|part| likeness(part, passage(to, to.score().length(), 1.0))).fold(0.0, f32::max);
        assert!(best > 0.9, "{to:?} begins within 1.2 s of {from:?}: {best}");
    }
}

#[test]
fn asking_again_for_a_tune_changes_nothing_and_one_that_was_left_comes_back_at_its_next_phrase() {
    let mut listener = Listener::of_tune(Tune::Map);
    listener.hear(4.0);
    listener.speaker.set_score(Tune::Map as usize);
    listener.speaker.set_score(99);
    assert_eq!(listener.hear(1.0), passage(Tune::Map, 4.0, 1.0));
    listener.speaker.set_score(Tune::Level as usize);
    listener.hear(3.0);
    listener.speaker.disconnect();
    listener.speaker.set_score(Tune::Map as usize);
    listener.set(FULL);
    listener.hear(2.0);
    assert!(likeness(&listener.hear(1.5), passage(Tune::Map, 10.0, 1.5)) > 0.95);
}

#[test]
fn a_new_mixer_plays_the_tune_that_was_asked_for() {
    let mut listener = Listener::of_tune(Tune::SideGame);
    listener.speaker.set_mixer(Mixer::new(LOADED.samples.clone(), Tune::scores()));
    listener.set(FULL);
    assert_eq!(listener.hear(2.0), passage(Tune::SideGame, 0.0, 2.0));
}

#[test]
fn the_side_games_and_their_lists_share_a_tune() {
    let tune_of = |name| {
        let scene = scenes::named(name).unwrap();
        scene.build_app(LOADED.assets.clone(), Default::default(), Viewport::plain(PHONE)).tune()
    };
    assert_eq!(["honeycomb", "honeycomb-picker", "lanes-new", "lanes-levels"].map(tune_of), [Tune::SideGame; 4]);
    assert_eq!(tune_of("map"), Tune::Map);
}

#[test]
fn the_shell_plays_the_tune_of_the_screen_in_front() {
    let scene = scenes::named("honeycomb").unwrap();
    let app = scene.build_app(LOADED.assets.clone(), Default::default(), Viewport::plain(PHONE));
    let Listener { speaker, jack, .. } = Listener::of_the_game(NO_MUSIC);
    let (mut shell, mut heard) = (Shell::new(app, Some(speaker), None), vec![0.0; 3 * RATE]);
    shell.set_visible(true, Duration::ZERO);
    shell.save_and_sync_audio(Duration::ZERO);
    jack.0.borrow().0.pull(&mut heard, 1);
    assert!(likeness(&heard[2 * RATE..], passage(Tune::SideGame, 2.0, 1.0)) > 0.99);
}

#[test]
fn every_effect_at_once_over_the_music_does_not_clip() {
    let mut listener = Listener::of_the_game(FULL);
    listener.hear(8.0);
    (0..Sound::NAMES.len()).for_each(|sample| listener.play(sample));
    assert!((0.8..0.9).contains(&peak(&listener.hear(1.0))));
}

#[test]
fn volumes_slide_without_a_click_and_a_half_is_twelve_decibels_down() {
    let drone =
        ScoreNote { at: 0.0, note: Note { sample: 0, pitch: 1.0 }, held: 10.0, release: 0.6, gain: 1.0, pan: 0.0 };
    let only_music = |music| Volumes { music, effects: 0.0 };
    let only_effects = |effects| Volumes { music: 0.0, effects };
    for volumes in [only_music as fn(f32) -> Volumes, only_effects] {
        let mut listener = Listener::of_a_level(&[drone], volumes(1.0));
        listener.play(0);
        listener.hear(4.0);
        let mut heard = listener.hear(0.2);
        let full = heard[heard.len() - 1];
        for (volume, gain) in [(0.5, 0.25), (7.0, 1.0), (f32::NAN, 0.0), (0.0, 0.0)] {
            listener.set(volumes(volume));
            heard.extend(listener.hear(0.2));
            assert!((heard[heard.len() - 1] / full - gain).abs() < 0.01, "at {volume}");
        }
        assert!(sharpest_corner(&heard) < 0.002 * full);
        assert_eq!(peak(&listener.hear(0.5)), 0.0);
    }
}

#[test]
fn the_music_carries_on_at_its_volume_after_a_suspension_a_lost_device_or_being_off() {
    let half = Volumes { music: 0.5, ..FULL };
    let interruptions: [fn(&mut Listener); 3] = [
        |listener| listener.speaker.disconnect(),
        |listener| listener.jack.0.borrow().1.upgrade().unwrap().store(true, Ordering::Relaxed),
        |listener| {
            listener.set(NO_MUSIC);
            listener.hear(5.0);
        },
    ];
    for interrupt in interruptions {
        let mut listener = Listener::of_the_game(half);
        listener.hear(13.0);
        interrupt(&mut listener);
        listener.set(half);
        assert!(peak(&listener.hear(3.0)[..RATE / 10]) < 0.001, "it fades in again");
        let (heard, expected) = (listener.hear(1.5), passage(Tune::Map, 16.0, 1.5));
        assert!(likeness(&heard, expected) > 0.9);
        assert!((loudness_db(&heard) + 12.0 - loudness_db(expected)).abs() < 1.5);
    }
}

#[test]
fn the_device_is_open_only_while_there_is_something_to_hear() {
    let mut listener = Listener::of_the_game(Volumes { music: 0.0, effects: 0.0 });
    listener.play(Sound::Win as usize);
    assert!(!listener.is_open() && listener.speaker.idle_at().is_none());
    listener.set(FULL);
    listener.now = 100.0;
    assert!(listener.is_open() && listener.speaker.idle_at().is_none());
    listener.set(NO_MUSIC);
    assert_eq!(listener.speaker.idle_at(), Some(112.0));
    listener.now = 111.0;
    listener.play(Sound::Win as usize);
    for (now, open) in [(122.9, true), (123.0, false)] {
        listener.now = now;
        listener.set(NO_MUSIC);
        assert_eq!((listener.is_open(), listener.speaker.idle_at().is_some()), (open, open));
    }
    listener.play(Sound::Win as usize);
    assert!(peak(&listener.hear(0.2)) > 0.1);
}
