//! The screens and dialogs of packs, by name.

use super::{Scene, classic_level};
use crate::editing::{Pack, copy_of};
use crate::navigation::{Context, Screen};
use crate::playtest::stored_proofs;
use crate::progress::{Attempt, Mode, PlayedGame};
use crate::screens::editor::{PackList, PackMessage, add_to_my_levels};
use crate::screens::map::{PackLevel, PackTrail};
use std::sync::Arc;

pub fn scenes() -> Vec<Scene> {
    vec![
        Scene::new("packs", list),
        Scene::new("no-packs", |_| Box::new(PackList::default())),
        Scene::new("pack-menu", list).press(PackMessage::Menu(0)),
        Scene::new("pack-maker", list).press(PackMessage::Change(0)),
        Scene::new("pack", trail),
        Scene::new("pack-card", trail).press(PackLevel(2)),
    ]
}

/// Two packs and some levels to make another from. The first two levels of each pack have been won.
fn list(cx: &mut Context) -> Box<dyn Screen> {
    let assets = cx.assets.clone();
    for (title, numbers) in [("Rainy Day Puzzles", 41..=52), ("A Walk to the Mill", 12..=16)] {
        let levels = numbers.map(|number| classic_level(number, &assets));
        let specs = levels.clone().map(|level| Arc::new(level.spec().clone())).collect();
        cx.account.my_levels_mut().packs.import(&[Pack { id: None, title: title.into(), levels: specs }]);
        for win in levels.take(2).filter_map(|level| stored_proofs(level).last()) {
            cx.account.finish(PlayedGame::Match3(&Attempt::new(win.clone(), Mode::Pack), &win.end()));
        }
    }
    for number in 17..20 {
        add_to_my_levels(copy_of(classic_level(number, &assets)), cx);
    }
    Box::new(PackList::default())
}

fn trail(cx: &mut Context) -> Box<dyn Screen> {
    let fallback = list(cx);
    let packs = &mut cx.account.my_levels_mut().packs;
    packs.open(Some(0));
    packs.go_to(2);
    PackTrail::open(false, cx).map_or(fallback, |trail| Box::new(trail))
}
