//! The map in each of its states, and its dialogs.

use super::{Scene, change_save, classic_level, save_at};
use crate::friends::{Card, LEVELS_PER_EPISODE, Profile, Standing, Trail, episode_of};
use crate::navigation::{Arrival, Context, Route, Screen};
use crate::playtest::stored_proofs;
use crate::progress::{Attempt, Feature, Features, Mode, Saga};
use crate::screens::map::{self, ChooseTrail, Land, MapScreen, OpenGate, Story};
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
        Scene::new("map-hop", |cx| {
            Box::new(MapScreen::new(Arrival::AfterWin(23), Land::new(Trail::Classic, &cx.assets).into(), cx))
        }),
        Scene::new("gate", |cx| at_gate(1, cx)).press(Route::Gate(1)),
        Scene::new("story", story),
        Scene::new("campaign", |cx| on_campaign(24, cx)),
        Scene::new("campaign-river", |cx| on_campaign(87, cx)),
        Scene::new("campaign-kitchen", |cx| on_campaign(127, cx)),
        Scene::new("campaign-manor", |cx| on_campaign(147, cx)),
        Scene::new("campaign-end", |cx| on_campaign(200, cx)),
        Scene::new("campaign-card", |cx| on_campaign(24, cx)).press(Route::Level(Trail::Campaign, 24)),
        Scene::new("card-feature", before_garden_watch).press(Route::Level(Trail::Campaign, 26)),
        Scene::on_map("trails").press(Route::Trails),
        Scene::new("new-campaign", told_of_the_campaign),
        Scene::on_map("wilds").press(Route::Trails).press(ChooseTrail(Trail::Wilds)),
        Scene::on_map("wild-card").press(Route::Level(Trail::Wilds, 1)),
    ]
}

fn at_level(level: usize, cx: &mut Context) -> Box<dyn Screen> {
    cx.account.replace(save_at(Trail::Classic, level, &cx.assets));
    map::open(cx)
}

fn on_campaign(level: usize, cx: &mut Context) -> Box<dyn Screen> {
    cx.account.replace(save_at(Trail::Campaign, level, &cx.assets));
    map::open(cx)
}

fn before_garden_watch(cx: &mut Context) -> Box<dyn Screen> {
    let mut save = save_at(Trail::Campaign, 26, &cx.assets);
    save.introduced = Features::before(Feature::Lanes);
    cx.account.replace(save);
    add_friends(&[27, 27, 27], cx);
    map::open(cx)
}

fn told_of_the_campaign(cx: &mut Context) -> Box<dyn Screen> {
    change_save(cx, |save| save.saga.is_campaign_news = true);
    map::open(cx)
}

/// With two of the three keys.
fn at_gate(gate: usize, cx: &mut Context) -> Box<dyn Screen> {
    let mut save = save_at(Trail::Classic, (gate + 1) * LEVELS_PER_EPISODE + 1, &cx.assets);
    save.saga[Trail::Classic].gates_open = gate;
    save.saga[Trail::Classic].stories_seen = gate + 1;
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
    cx.show(Story::new(Trail::Classic, 1));
    map::open(cx)
}

fn add_friends(levels: &[usize], cx: &mut Context) {
    let assets = cx.assets.clone();
    for (seed, &level) in (100..).zip(levels) {
        let mut saga = Saga::default();
        stored_proofs(classic_level(level - 1, &assets))
            .take(1)
            .for_each(|win| _ = saga.win(&Attempt::new(win, Mode::Saga)));
        let standing = Standing { made_at: 0, gates_open: [0, episode_of(level) as u16 - 1, 0] };
        for card in Card::series(Profile::generate(seed), standing, saga.best_games(), &assets.trails) {
            change_save(cx, |save| _ = save.friends.import(&card.to_text(), &save.profile, &assets.trails));
        }
    }
}
