//! Chests, streaks and the Daily board's calendar.

use super::{REACHED, Scene, change_save, classic_level};
use crate::friends::Trail;
use crate::navigation::{Context, Route, Screen};
use crate::playtest::stored_proofs;
use crate::progress::{Attempt, Day, Mode, daily_on_wild_level, prices};
use crate::resources::text;
use crate::screens::map;
use crate::screens::match3::{Match3Screen, OpenCalendar};
use crate::views::ChestDialog;

/// 2027-01-19.
const TODAY: Day = Day(20_837);

pub fn scenes() -> Vec<Scene> {
    vec![
        Scene::new("chest", chest),
        Scene::new("win-chest", win_with_chest),
        Scene::new("win-chests", |cx| {
            change_save(cx, |save| save.saga[Trail::Classic].chests_open = 0);
            win_with_chest(cx)
        }),
        Scene::new("card-streak", on_a_streak).press(Route::Level(Trail::Classic, REACHED + 2)),
        Scene::new("calendar", with_stamps).press(Route::Modes).press(OpenCalendar),
        Scene::new("stamp", stamp),
    ]
}

fn chest(cx: &mut Context) -> Box<dyn Screen> {
    let gift = prices::trail_chest(3);
    change_save(cx, |save| save.receive(gift));
    cx.show(ChestDialog::new(text::WELL_DONE, gift, cx));
    map::open(cx)
}

fn win_of(number: usize, cx: &Context) -> Option<Attempt> {
    let proof = stored_proofs(classic_level(number, &cx.assets)).next()?;
    Some(Attempt { solution: Some(proof.actions.as_slice().into()), ..Attempt::new(proof, Mode::Saga) })
}

fn win(number: usize, cx: &mut Context) {
    let attempt = win_of(number, cx);
    change_save(cx, |save| attempt.iter().for_each(|attempt| save.wallet += save.saga.win(attempt).prize));
}

fn win_with_chest(cx: &mut Context) -> Box<dyn Screen> {
    win(REACHED, cx);
    match win_of(REACHED + 1, cx) {
        Some(attempt) => Box::new(Match3Screen::new(attempt, cx)),
        None => map::open(cx),
    }
}

fn on_a_streak(cx: &mut Context) -> Box<dyn Screen> {
    (REACHED..REACHED + 2).for_each(|number| win(number, cx));
    map::open(cx)
}

fn with_stamps(cx: &mut Context) -> Box<dyn Screen> {
    cx.system.today = TODAY;
    let days_ago = [1, 2, 3, 5, 6, 9, 10, 11, 12, 15, 17, 18, 19];
    change_save(cx, |save| days_ago.into_iter().for_each(|ago| _ = save.modes.stamps.stamp(Day(TODAY.0 - ago))));
    map::open(cx)
}

/// The stamp that brings a chest.
fn stamp(cx: &mut Context) -> Box<dyn Screen> {
    with_stamps(cx);
    let level = classic_level(REACHED, &cx.assets).clone();
    let moves = level.spec().deals.first().map(|deal| deal.moves.clone());
    let mut attempt = daily_on_wild_level(TODAY, level);
    attempt.game.actions = moves.unwrap_or_default();
    Box::new(Match3Screen::new(attempt, cx))
}
