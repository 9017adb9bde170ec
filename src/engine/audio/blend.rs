//! Mixes the music with the sound effects, each at its own volume.

use super::sequencer::Sequencer;
use crate::engine::Seconds;
use kira::effect::reverb::ReverbBuilder;
use kira::effect::{Effect, EffectBuilder};
use kira::info::Info;
use kira::{Frame, Mix};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

/// How long a volume takes to cross its whole range. A jump would click.
const VOLUME_RAMP: Seconds = 0.12;
/// How long the music takes to come in, whenever it starts.
const FADE_IN: Seconds = 1.5;

/// Each from 0 to 1, as on a slider: a half is 12 dB down, which sounds about half as loud.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Volumes {
    pub music: f32,
    pub effects: f32,
}

/// State shared by the game thread and the audio thread. It survives a change of device.
#[derive(Default)]
pub(super) struct MixControls {
    music: AtomicF32,
    effects: AtomicF32,
}

#[derive(Default)]
pub(super) struct AtomicF32(AtomicU32);

impl AtomicF32 {
    pub fn get(&self) -> f32 {
        f32::from_bits(self.0.load(Ordering::Relaxed))
    }

    pub fn set(&self, value: f32) {
        self.0.store(value.to_bits(), Ordering::Relaxed);
    }
}

impl MixControls {
    pub fn volumes(&self) -> Volumes {
        Volumes { music: self.music.get(), effects: self.effects.get() }
    }

    pub fn set_volumes(&self, volumes: Volumes) {
        for (control, volume) in [(&self.music, volumes.music), (&self.effects, volumes.effects)] {
            control.set(if volume.is_nan() { 0.0 } else { volume.clamp(0.0, 1.0) });
        }
    }
}

pub(super) struct Blend {
    controls: Arc<MixControls>,
    sequencer: Sequencer,
    reverb: Box<dyn Effect>,
    music: Vec<Frame>,
    /// The current volumes, which ramp towards those in `controls`. `None` before the first block, which needs no ramp.
    volumes: Option<Volumes>,
    /// From 0 to 1 as the music fades in.
    music_fade: f32,
}

impl Blend {
    pub fn new(controls: Arc<MixControls>, sequencer: Sequencer) -> Self {
        let (reverb, _) = ReverbBuilder::new().feedback(0.84).damping(0.45).mix(Mix(0.14)).build();
        Self { controls, sequencer, reverb, music: Vec::new(), volumes: None, music_fade: 0.0 }
    }
}

impl Effect for Blend {
    fn init(&mut self, sample_rate: u32, longest_block: usize) {
        self.music = vec![Frame::ZERO; longest_block];
        self.reverb.init(sample_rate, longest_block);
    }

    fn on_change_sample_rate(&mut self, sample_rate: u32) {
        self.reverb.on_change_sample_rate(sample_rate);
    }

    fn process(&mut self, effects: &mut [Frame], seconds_per_frame: f64, info: &Info) {
        let wanted = self.controls.volumes();
        let music = &mut self.music[..effects.len()];
        let volumes = self.volumes.get_or_insert(wanted);
        // Muted music is paused, so it costs no CPU time.
        if volumes.music > 0.0 || wanted.music > 0.0 {
            self.sequencer.fill(music, seconds_per_frame);
            self.reverb.process(music, seconds_per_frame, info);
        } else {
            self.sequencer.silence();
            self.music_fade = 0.0;
        }
        let (ramp, fade_in) = ((seconds_per_frame / VOLUME_RAMP) as f32, (seconds_per_frame / FADE_IN) as f32);
        let towards = |goal: f32, value: f32, step: f32| goal.clamp(value - step, value + step);
        for (out, &music) in effects.iter_mut().zip(&*music) {
            volumes.music = towards(wanted.music, volumes.music, ramp);
            volumes.effects = towards(wanted.effects, volumes.effects, ramp);
            self.music_fade = towards(1.0, self.music_fade, fade_in);
            *out = *out * volumes.effects.powi(2) + music * (volumes.music * self.music_fade).powi(2);
        }
    }
}
