//! Every screen and dialog by name, on the save of a player who is some way in. `hedgerow shot` draws them, and tests
//! check each in every language and shape of window.

mod editor;
mod friends;
mod garden;
mod gifts;
mod honeycomb;
mod lanes;
mod map;
mod match3;
mod menus;
mod packs;

use super::App;
use super::start_screen::StartScreen;
use crate::friends::{Trail, episode_of};
use crate::navigation::{Context, Screen, SystemInfo};
use crate::playtest::stored_proofs;
use crate::progress::{Attempt, Features, LEVELS_PER_CHEST, Mode, Save};
use crate::resources::Assets;
use crate::rules::match3::Level;
use crate::screens::match3::Topic;
use crate::ui::{AnyMessage, Message, Viewport};
pub use garden::save_in_garden;
use std::sync::Arc;
use std::time::Duration;

pub const FRAME: Duration = Duration::from_nanos(16_666_667);
/// The level that the player has come to.
const REACHED: usize = 24;
/// Time for a dialog or a change of screen to come to rest.
const BETWEEN_PRESSES: Duration = Duration::from_millis(500);

pub struct Scene {
    pub name: &'static str,
    /// Creates the scene's screen. It may change the save first.
    open: fn(&mut Context) -> Box<dyn Screen>,
    presses: Vec<AnyMessage>,
}

pub fn all() -> impl Iterator<Item = Scene> {
    let groups = [
        match3::scenes,
        garden::scenes,
        gifts::scenes,
        menus::scenes,
        map::scenes,
        friends::scenes,
        honeycomb::scenes,
        lanes::scenes,
        editor::scenes,
        packs::scenes,
    ];
    groups.into_iter().flat_map(|scenes| scenes())
}

pub fn named(name: &str) -> Option<Scene> {
    all().find(|scene| scene.name == name)
}

impl Scene {
    fn new(name: &'static str, open: fn(&mut Context) -> Box<dyn Screen>) -> Self {
        Self { name, open, presses: Vec::new() }
    }

    fn on_map(name: &'static str) -> Self {
        Self::new(name, crate::screens::map::open)
    }

    /// Adds a button to press once the screen has come to rest.
    fn press(mut self, message: impl Message) -> Self {
        self.presses.push(message.into_any());
        self
    }

    /// Builds the app, and runs it up to the scene's last button press.
    pub fn build_app(&self, assets: Arc<Assets>, system: SystemInfo, viewport: Viewport) -> App {
        let save = save_at(Trail::Classic, REACHED, &assets);
        let mut app = App::new(assets, save, StartScreen::InGame(Box::new(self.open)), system, viewport);
        for message in &self.presses {
            run(&mut app, BETWEEN_PRESSES);
            app.send(message.clone());
        }
        app
    }
}

/// Lets time pass as it would on a quick phone, but the same on any machine.
pub fn run(app: &mut App, time: Duration) {
    const SEARCH_STEPS_PER_FRAME: u32 = 200;
    for _ in 0..time.div_duration_f32(FRAME).round() as u32 {
        let mut steps = 0..SEARCH_STEPS_PER_FRAME;
        app.background_work(|| steps.next().is_some());
        app.advance(FRAME);
    }
}

/// The save of a player on `trail` who has won every level before `reached`, heard every story so far, and been
/// given every feature.
pub fn save_at(trail: Trail, reached: usize, assets: &Assets) -> Save {
    let mut save = Save::new(1);
    (save.saga.trail, save.introduced) = (trail, Features::ALL);
    save.gardens.mark_scene_seen(0, 0);
    for (index, level) in assets.trails[trail].levels().enumerate().take(reached - 1) {
        if let Some(win) = stored_proofs(level).take(1 + index % 4).last() {
            save.wallet += save.saga.win(&Attempt::new(win, Mode::Saga)).prize;
        }
        // Those on Classic stand for players of version 0.1, which had no cards.
        for topic in Topic::ALL.into_iter().filter(|topic| trail != Trail::Classic && topic.is_in(level.spec())) {
            save.saga.mark_card_seen(topic.name);
        }
    }
    while episode_of(reached) > save.saga[trail].gates_open + 1 && save.open_gate() {}
    save.saga[trail].stories_seen = save.saga[trail].gates_open + 1;
    // They have spent what their chests held, and have no streak.
    save.saga[trail].chests_open = (reached - 1) / LEVELS_PER_CHEST;
    save.saga.end_streak();
    save
}

/// The scenes that are not about another trail are on Classic, whose levels never change.
fn classic_level(number: usize, assets: &Assets) -> &Level {
    assets.trails.level_or_first(Trail::Classic.at(number))
}

/// Edits the save directly, which only scenes and tests may do.
pub fn change_save(cx: &mut Context, change: impl FnOnce(&mut Save)) {
    let mut save = cx.save().clone();
    change(&mut save);
    cx.account.replace(save);
}

fn level_with_every_element(cx: &Context) -> Level {
    Level::from_json(include_bytes!("elements.json")).unwrap_or_else(|_| classic_level(1, &cx.assets).clone())
}
