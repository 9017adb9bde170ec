//! What the game opens on.

use crate::progress::{Attempt, Mode, Place};
use crate::rules::match3::{Level, Replay};
use crate::screens::dealing::deal_at_once;
use crate::screens::map::{Arrival, MapScreen};
use crate::screens::{Context, PlayScreen, Screen, editor, honeycomb, lanes};

type Open = Box<dyn FnOnce(&mut Context) -> Box<dyn Screen>>;

pub enum Opening {
    /// Where the player left off, or level 1.
    Saved,
    /// A screen with nothing behind it: leaving it ends the program.
    Alone(Open),
    /// A screen that leaves to the map.
    Within(Open),
}

impl Opening {
    /// With a `seed`, exactly that deal, fair or not.
    pub fn level(level: Level, seed: Option<u64>) -> Self {
        Self::Alone(Box::new(move |cx| {
            let attempt = match seed {
                Some(seed) => Attempt::new(Replay::new(level, seed), Mode::Trial),
                None => deal_at_once(level, Mode::Trial, cx),
            };
            Box::new(PlayScreen::new(attempt, cx))
        }))
    }

    pub fn watch(game: Replay) -> Self {
        Self::Alone(Box::new(|cx| Box::new(PlayScreen::new(Attempt::watching(game), cx))))
    }

    pub(super) fn has_map(&self) -> bool {
        !matches!(self, Self::Alone(_))
    }

    pub(super) fn screen(self, cx: &mut Context) -> Box<dyn Screen> {
        match self {
            Self::Alone(open) | Self::Within(open) => open(cx),
            Self::Saved => match (cx.save().place, cx.save().game.clone()) {
                (Place::Level, Some(attempt)) => Box::new(PlayScreen::resumed(attempt, cx)),
                (Place::Level, None) if cx.save().saga.stars() == 0 && cx.save().saga.stories_heard == 0 => {
                    let attempt = deal_at_once(cx.kit.campaign.level_or_first(1).clone(), Mode::Saga, cx);
                    Box::new(PlayScreen::new(attempt, cx))
                }
                (Place::Level | Place::Map, _) => Box::new(MapScreen::new(Arrival::Current, cx)),
                (Place::Honeycomb, _) => honeycomb::open(cx),
                (Place::Lanes, _) => lanes::open(cx),
                (Place::Editor, _) => editor::open(cx),
            },
        }
    }
}
