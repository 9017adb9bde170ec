//! Cues: the timed commands that the stage schedules on its timeline.

use super::actor::ActorCommand;
use crate::engine::Handle;
use crate::resources::Sound;
use crate::rules::match3::{Cell, Change};
use crate::screens::match3::banner::BannerText;

#[derive(Clone, Copy)]
pub enum Cue {
    Command(Handle, ActorCommand),
    Release(Handle),
    Layer(Change),
    TrailWalked(Cell),
    Sound(Sound),
    /// A sound that is pitched this many steps up the scale.
    Note(Sound, u32),
    Score(u64),
    Goal {
        index: usize,
        change: i8,
    },
    /// The finale spends this many thirds of a spare move.
    Pops(u32),
    Announce(BannerText),
    ScreenShake(f32),
}
