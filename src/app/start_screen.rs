//! Which screen the app opens on.

use crate::editing::Pack;
use crate::friends::Trail;
use crate::navigation::{Arrival, Context, Launched, Screen};
use crate::progress::{Attempt, LastScreen, Mode, SavedPack};
use crate::rules::{self, match3};
use crate::screens::garden::GardenScreen;
use crate::screens::honeycomb::{self, PuzzleRole, PuzzleScreen};
use crate::screens::lanes::{self, LawnRole, LawnScreen};
use crate::screens::match3::Match3Screen;
use crate::screens::{editor, map};
use crate::views::deal_at_once;

type Open = Box<dyn FnOnce(&mut Context) -> Box<dyn Screen>>;

pub enum StartScreen {
    /// Where the player left off, or level 1.
    Saved,
    /// A screen with nothing behind it: leaving it ends the program.
    Standalone(Open),
    /// A screen that returns home when it is left.
    InGame(Open),
}

impl StartScreen {
    /// A match-3 level that earns nothing. With a `seed` it is exactly that deal, fair or not.
    pub fn level(level: match3::Level, seed: Option<u64>) -> Self {
        Self::standalone(move |cx| {
            let attempt = match seed {
                Some(seed) => Attempt::new(match3::Replay::new(level, seed), Mode::Practice),
                None => deal_at_once(level, Mode::Practice, cx),
            };
            Match3Screen::new(attempt, cx)
        })
    }

    /// The trail of a pack, which is added to the save that the app is given.
    pub fn pack(pack: Pack) -> Self {
        Self::Standalone(Box::new(|cx| {
            let (packs, pack) = (&mut cx.account.my_levels_mut().packs, SavedPack::new(pack));
            let index = packs.put(packs.index_of_copy(&pack), pack);
            packs.open(index);
            cx.launched = Launched::OnePack;
            pack_trail_or_editor(cx)
        }))
    }

    pub fn watch(game: match3::Replay) -> Self {
        Self::standalone(|cx| Match3Screen::new(Attempt::watching(game), cx))
    }

    pub fn honeycomb(game: rules::honeycomb::Replay, role: PuzzleRole) -> Self {
        Self::standalone(move |cx| PuzzleScreen::new(game, role, cx))
    }

    /// A Garden Watch level that earns nothing.
    pub fn lanes(level: rules::lanes::Level, seed: Option<u64>) -> Self {
        Self::standalone(move |cx| {
            let game = rules::lanes::Replay::new(level, seed.unwrap_or_else(|| cx.new_seed()));
            LawnScreen::new(game, LawnRole::Practice, cx)
        })
    }

    pub fn watch_lanes(game: rules::lanes::Replay) -> Self {
        Self::standalone(|cx| LawnScreen::new(game, LawnRole::Watching, cx))
    }

    pub fn standalone<S: Screen>(open: impl FnOnce(&mut Context) -> S + 'static) -> Self {
        Self::Standalone(Box::new(|cx| Box::new(open(cx))))
    }

    pub(super) fn open(self, cx: &mut Context) -> Box<dyn Screen> {
        cx.launched = if matches!(self, Self::Standalone(_)) { Launched::OneScreen } else { Launched::WholeGame };
        match self {
            Self::Standalone(open) | Self::InGame(open) => open(cx),
            Self::Saved => last_screen(cx),
        }
    }
}

fn pack_trail_or_editor(cx: &mut Context) -> Box<dyn Screen> {
    match map::PackTrail::open(false, cx) {
        Some(trail) => Box::new(trail),
        None => editor::open(cx),
    }
}

fn last_screen(cx: &mut Context) -> Box<dyn Screen> {
    let save = cx.save();
    let is_new_player =
        save.saga.stars() == 0 && save.saga.trail == Trail::Campaign && save.saga[Trail::Campaign].stories_seen == 0;
    match (save.last_screen, save.game.clone()) {
        (LastScreen::Level, Some(attempt)) => Box::new(Match3Screen::resumed(attempt, cx)),
        (LastScreen::Level, None) if is_new_player => {
            let attempt = deal_at_once(cx.assets.trails.level_or_first(Trail::Campaign.at(1)).clone(), Mode::Saga, cx);
            Box::new(Match3Screen::open(attempt, cx))
        }
        (LastScreen::Level | LastScreen::Home, _) if cx.has_garden_art => {
            Box::new(GardenScreen::home(Arrival::Current, cx))
        }
        (LastScreen::Level | LastScreen::Home, _) => map::open(cx),
        (LastScreen::Honeycomb, _) => honeycomb::open(cx),
        (LastScreen::Lanes, _) => lanes::open(cx),
        (LastScreen::Editor, _) => pack_trail_or_editor(cx),
    }
}
