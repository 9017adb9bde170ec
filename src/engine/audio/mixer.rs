//! The audio mixer: sound effects and music, followed by a limiter.

use super::blend::{Blend, MixControls};
use super::sequencer::{Repertoire, Sequencer};
use super::voice::Voice;
use super::{Sample, Score, Volumes};
use crate::engine::profile::trace;
use kira::backend::{Backend, Renderer};
use kira::effect::Effect;
use kira::info::Info;
use kira::track::MainTrackBuilder;
use kira::{AudioManager, AudioManagerSettings, Capacities, Frame};
use std::convert::Infallible;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

const VOICES: usize = 24;

/// One sound to play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    /// An index into the mixer's samples.
    pub sample: usize,
    /// The playback speed: 2 is an octave up.
    pub pitch: f32,
}

pub struct Mixer {
    manager: AudioManager<MixerOutput>,
    samples: Arc<[Sample]>,
    repertoire: Arc<Repertoire>,
    controls: Arc<MixControls>,
}

/// The mixer's output. The audio thread pulls samples from a clone of it.
#[derive(Clone, Default)]
pub struct MixerOutput {
    renderer: Arc<Mutex<Option<Renderer>>>,
    pulled: Arc<AtomicBool>,
}

impl Mixer {
    /// The default rate, until a device calls [`MixerOutput::set_sample_rate`].
    pub const SAMPLE_RATE: u32 = 48_000;

    /// The music is off and the effects are at full volume until they are set. The music is the first of `scores`.
    pub fn new(samples: Vec<Sample>, scores: Vec<Score>) -> Self {
        let mixer = Self::with_controls(samples.into(), Repertoire::new(scores).into(), Arc::default());
        mixer.set_volumes(Volumes { music: 0.0, effects: 1.0 });
        mixer
    }

    fn with_controls(samples: Arc<[Sample]>, repertoire: Arc<Repertoire>, controls: Arc<MixControls>) -> Self {
        let sequencer = Sequencer::new(samples.clone(), repertoire.clone());
        let settings = AudioManagerSettings {
            capacities: Capacities { sub_track_capacity: 2, ..Default::default() },
            main_track_builder: MainTrackBuilder::new()
                .sound_capacity(VOICES)
                .with_built_effect(Box::new(Blend::new(controls.clone(), sequencer)))
                .with_built_effect(Box::new(Limiter { gain: 1.0 })),
            ..Default::default()
        };
        let Ok(manager) = AudioManager::new(settings);
        Self { manager, samples, repertoire, controls }
    }

    pub fn volumes(&self) -> Volumes {
        self.controls.volumes()
    }

    pub fn set_volumes(&self, volumes: Volumes) {
        self.controls.set_volumes(volumes);
    }

    /// The index of the score that was last asked for.
    pub fn score(&self) -> usize {
        self.repertoire.wanted()
    }

    /// Changes the music on its next beat. The score that is playing carries on, and an unknown index is ignored.
    pub fn set_score(&self, index: usize) {
        self.repertoire.want(index);
    }

    /// A note that finds every voice busy is dropped.
    pub fn play(&mut self, note: Note) {
        if let Some(sample) = self.samples.get(note.sample) {
            self.manager.play(Voice::new(sample, note.pitch)).ok();
        }
    }

    pub fn mixer_output(&mut self) -> MixerOutput {
        self.manager.backend_mut().clone()
    }

    /// Returns a new mixer with the same samples, volumes and music position, and no sounds playing.
    pub fn fresh(&self) -> Self {
        Self::with_controls(self.samples.clone(), self.repertoire.clone(), self.controls.clone())
    }
}

impl MixerOutput {
    /// Fills `out` with the next interleaved frames. It never blocks: if the renderer is locked, it writes silence.
    pub fn pull(&self, out: &mut [f32], channels: u16) {
        let _span = trace::span("mix sound");
        self.pulled.store(true, Ordering::Relaxed);
        match self.renderer.try_lock().as_deref_mut() {
            Ok(Some(renderer)) => {
                renderer.on_start_processing();
                renderer.process(out, channels);
            }
            _ => out.fill(0.0),
        }
    }

    /// Whether a device has ever played from it.
    pub fn has_been_pulled(&self) -> bool {
        self.pulled.load(Ordering::Relaxed)
    }

    pub fn set_sample_rate(&self, rate: u32) {
        if let Ok(Some(renderer)) = self.renderer.lock().as_deref_mut() {
            renderer.on_change_sample_rate(rate);
        }
    }
}

impl Backend for MixerOutput {
    type Settings = ();
    type Error = Infallible;

    fn setup((): (), _: usize) -> Result<(Self, u32), Infallible> {
        Ok((Self::default(), Mixer::SAMPLE_RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        self.renderer = Arc::new(Mutex::new(Some(renderer)));
        Ok(())
    }
}

/// Turns the mix down the moment that it would pass the ceiling, then recovers slowly. kira's compressor takes
/// time to act, and would let the start of a blast clip.
struct Limiter {
    gain: f32,
}

impl Effect for Limiter {
    fn process(&mut self, frames: &mut [Frame], seconds_per_frame: f64, _: &Info) {
        const CEILING: f32 = 0.89;
        const RECOVERY_SECONDS: f32 = 0.15;
        for frame in frames {
            let recovered = self.gain + (1.0 - self.gain) * seconds_per_frame as f32 / RECOVERY_SECONDS;
            self.gain = recovered.min(CEILING / frame.left.abs().max(frame.right.abs()));
            *frame *= self.gain;
        }
    }
}
