//! Friends without a server. This file holds the players, games and cards that the tests share.

mod cards;
mod friend_list;
mod packing;
mod standing;

use crate::mutate::mutate;
use crate::random_level::random_level;
use crate::seeds;
use hedgerow::friends::{
    Card, CardError, Friends, LevelKey, PackedGame, Profile, Standing, Trail, Trails, content_hash, envelope,
};
use hedgerow::json;
use hedgerow::playtest::stored_proofs;
use hedgerow::rules::Rng;
use hedgerow::rules::match3::{
    Action, Axis, Booster, Cell, Color, Game, Level, LevelSpec, Limit, Outcome, Replay, Status,
};
use serde_json::json;
use std::sync::LazyLock;

const FORMAT_2_LEVEL: &str = "tests/data/levels/allotment.json";

static SHIPPED: LazyLock<Vec<Level>> =
    LazyLock::new(|| (1..=120).map(|number| level_at(&format!("assets/levels/{number:03}.json"))).collect());

/// Those levels as the Classic trail, with no campaign.
static TRAILS: LazyLock<Trails> = LazyLock::new(|| trails_of(&SHIPPED));

fn trails_of(classic: &[Level]) -> Trails {
    Trails::new(Vec::new(), classic.iter().map(|level| level.clone().into()).collect())
}

fn level_at(path: &str) -> Level {
    Level::from_json(&std::fs::read(path).unwrap()).unwrap()
}

fn me() -> Profile {
    Profile::generate(0)
}

/// The stored wins of a level, lowest score first.
fn wins(level: &Level) -> Vec<PackedGame> {
    let mut wins: Vec<_> = stored_proofs(level).map(|proof| PackedGame::of(&proof).unwrap()).collect();
    wins.sort_by_key(PackedGame::score);
    wins
}

fn first_win(level: &Level) -> PackedGame {
    PackedGame::of(&stored_proofs(level).next().unwrap()).unwrap()
}

/// A card of version 1.
fn card(sender: u64, games: &[PackedGame]) -> String {
    Card { profile: Profile::generate(sender), standing: None, games: games.to_vec() }.to_text()
}

/// The card of someone who has won the first five levels.
fn early_card() -> String {
    card(1, &SHIPPED[..5].iter().rev().map(first_win).collect::<Vec<_>>())
}

fn import(message: &str) -> Result<Friends, CardError> {
    let mut friends = Friends::default();
    let outcome = friends.import(message, &me(), &TRAILS);
    assert_eq!(outcome.is_err(), friends.all().is_empty());
    outcome.map(|_| friends)
}

/// Any action at all, with the legal swaps most likely.
fn any_action(game: &Game, rng: &mut Rng) -> Action {
    let from = Cell::new(rng.below(10) as i32, rng.below(10) as i32);
    let swaps: Vec<_> = game.swaps().iter().flat_map(|(one, other)| [(one, other), (other, one)]).collect();
    match rng.below(12) {
        0 => Action::Mallet(from),
        1 => Action::Wand(from, rng.pick(&[Axis::Row, Axis::Column]).unwrap()),
        2 => Action::Glove { from, target: from.offset(0, 1) },
        3 => Action::Swap { from, target: from.offset(1, 0) },
        6 => Action::Fire(game.firings().pick(rng).unwrap_or(from)),
        4 | 5 => Action::Wait { milliseconds: rng.below(9000).into() },
        _ => rng.pick(&swaps).map_or(Action::Continue, |(from, target)| Action::Swap { from, target }),
    }
}

/// The game of `seed` on `level`, played at random with everything that a player has.
fn wild_game(level: &Level, seed: u64) -> Replay {
    let (mut replay, mut rng) = (Replay::new(level.clone(), seed), Rng::new(seed));
    replay.boosters.extend(Booster::NAMED.map(|(_, booster)| booster).into_iter().filter(|_| rng.below(4) == 0));
    let mut game = replay.start();
    while replay.actions.len() < 40 && game.status() != Status::Won {
        let action = if game.status() == Status::Playing { any_action(&game, &mut rng) } else { Action::Continue };
        game.play(level, action);
        replay.actions.push(action);
    }
    replay
}

/// Their files never change, unlike the shipped levels.
fn frozen_levels() -> Vec<Level> {
    let names = ["burrows", "cottage", "hourglass", "mill-wheel", "well"];
    names.map(|name| level_at(&format!("tests/data/levels/{name}.json"))).into()
}

/// Whatever got in, a ranked score is one that the level gives.
fn assert_honest(friends: &Friends) {
    for level in &SHIPPED[..5] {
        for row in friends.ranking(level, &me(), None).rows().iter().filter(|row| row.place.is_some()) {
            assert_eq!(row.game.unpack(level).unwrap().end().score(), row.game.score());
        }
    }
}
