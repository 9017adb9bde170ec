//! Garden Watch: the list of its levels, and the lawn on which one is played.

pub mod words;

mod ending;
mod introduction;
mod lawn;
mod looks;
mod picker;

pub use ending::Ending;
pub use introduction::Introduction;
pub use lawn::{LawnScreen, Role, Tool};
pub use picker::Picker;

use super::scenes::Scene;
use super::{Context, Opening, Screen};
use crate::playtest::lanes::Gardener;
use crate::rules::lanes::{Level, Replay, TICKS_A_SECOND, Tick};

pub const SCENES: &[Scene] = &[
    Scene::new("lanes", |cx| part_way(11, Gardener::KEEN, 116, cx), &[]),
    Scene::new("lanes-levels", picker_part_way, &[]),
    Scene::new("lanes-new", |cx| Box::new(LawnScreen::shipped(7, cx)), &[]),
    Scene::new("lanes-lesson", |cx| Box::new(LawnScreen::shipped(1, cx)), &[super::Command::Close]),
    Scene::new("lanes-win", |cx| part_way(1, Gardener::KEEN, 600, cx), &[]),
    Scene::new("lanes-lose", |cx| part_way(15, Gardener::NOVICE, 600, cx), &[]),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Level(usize),
    /// Picks a card or the trowel up, or puts it down again.
    Take(Tool),
    Speed,
    /// Turns an introduction's page.
    More,
}

impl From<Command> for super::Command {
    fn from(command: Command) -> Self {
        Self::InLanes(command)
    }
}

/// From the map's door, or at launch: wherever the player was.
pub fn open(cx: &mut Context) -> Box<dyn Screen> {
    match cx.save().lanes.game.as_deref() {
        Some(game) => Box::new(LawnScreen::resumed(game.clone(), cx)),
        None => Box::new(Picker::new()),
    }
}

/// Straight onto a level, which earns nothing and is not kept.
pub fn trial(level: Level, seed: Option<u64>) -> Opening {
    Opening::Alone(Box::new(move |cx| {
        let game = Replay::new(level, seed.unwrap_or_else(|| cx.new_seed()));
        Box::new(LawnScreen::new(game, Role::Trying, cx))
    }))
}

pub fn watch(game: Replay) -> Opening {
    Opening::Alone(Box::new(|cx| Box::new(LawnScreen::new(game, Role::Watching, cx))))
}

fn part_way(number: usize, gardener: Gardener, seconds: Tick, cx: &mut Context) -> Box<dyn Screen> {
    let level = cx.kit.lawns.level(number);
    let game = gardener.play_until(level, cx.surroundings.entropy, seconds * TICKS_A_SECOND);
    cx.save_mut().lanes.won = number - 1;
    Box::new(LawnScreen::new(game, Role::Playing, cx))
}

fn picker_part_way(cx: &mut Context) -> Box<dyn Screen> {
    cx.save_mut().lanes.won = 6;
    open(cx)
}
