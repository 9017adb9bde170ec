//! The map in each of its states, and its dialogs.

use super::{Scene, change_save, save_at};
use crate::friends::{Card, Profile, Standing};
use crate::navigation::{Arrival, Context, Route, Screen};
use crate::playtest::stored_proofs;
use crate::progress::{Attempt, Mode};
use crate::progress::{Campaign, Saga};
use crate::screens::map::{self, Land, MapScreen, OpenGate, Story};
use crate::views::Confirm;

pub fn scenes() -> Vec<Scene> {
    vec![
        Scene::new("map", among_friends),
        Scene::new("map-crowd", in_a_crowd),
        Scene::new("map-start", |cx| at_level(1, cx)),
        Scene::new("map-pond", |cx| at_level(50, cx)),
        Scene::new("map-meadow", |cx| at_level(67, cx)),
        Scene::new("map-woods", |cx| at_level(87, cx)),
        Scene::new("map-end", |cx| at_level(120, cx)),
        Scene::new("map-gate", at_the_first_gate),
        Scene::new("map-opening", at_the_first_gate).press(Route::Gate(0)).press(OpenGate).press(Confirm),
        Scene::new("map-hop", |cx| Box::new(MapScreen::new(Arrival::AfterWin(23), Land::new(&cx.assets).into(), cx))),
        Scene::new("gate", |cx| at_gate(1, cx)).press(Route::Gate(1)),
        Scene::new("story", story),
    ]
}

fn at_level(level: usize, cx: &mut Context) -> Box<dyn Screen> {
    cx.account.replace(save_at(level, &cx.assets));
    map::open(cx)
}

/// With two of the three keys.
fn at_gate(gate: usize, cx: &mut Context) -> Box<dyn Screen> {
    let mut save = save_at((gate + 1) * Campaign::LEVELS_PER_EPISODE + 1, &cx.assets);
    save.saga.gates_open = gate;
    save.saga.stories_seen = gate + 1;
    save.wallet.keys = 2;
    cx.account.replace(save);
    map::open(cx)
}

fn at_the_first_gate(cx: &mut Context) -> Box<dyn Screen> {
    let screen = at_gate(0, cx);
    add_friends(&[19, 23, 26], cx);
    screen
}

fn among_friends(cx: &mut Context) -> Box<dyn Screen> {
    add_friends(&[22, 24, 27, 27, 27, 27], cx);
    map::open(cx)
}

fn in_a_crowd(cx: &mut Context) -> Box<dyn Screen> {
    let screen = at_level(38, cx);
    add_friends(&[34, 35, 36, 36, 37, 37, 38, 38, 39, 39, 40, 40, 41, 45, 45, 52, 60, 77, 101], cx);
    screen
}

fn story(cx: &mut Context) -> Box<dyn Screen> {
    cx.show(Story::new(1));
    map::open(cx)
}

fn add_friends(levels: &[usize], cx: &mut Context) {
    let assets = cx.assets.clone();
    for (seed, &level) in (100..).zip(levels) {
        let mut saga = Saga::default();
        stored_proofs(assets.campaign.level_or_first(level - 1))
            .take(1)
            .for_each(|win| _ = saga.win(&Attempt::new(win, Mode::Saga)));
        let standing = Standing { made_at: 0, gates_open: Campaign::episode_of(level) as u16 - 1 };
        for card in Card::series(Profile::generate(seed), standing, saga.best_games(), assets.campaign.levels()) {
            change_save(cx, |save| _ = save.friends.import(&card.to_text(), &save.profile, assets.campaign.levels()));
        }
    }
}
