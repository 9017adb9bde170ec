//! A game is handed its level at every call, so a program can hand it the wrong one.

use crate::random_level::{random_action, random_level};
use crate::{level, seeds};
use hedgerow::playtest::{Bot, BotPlayer, hint};
use hedgerow::rules::Rng;
use hedgerow::rules::match3::{Action, Game, Loss, Outcome, Status};
use serde_json::json;

#[test]
fn with_another_level_every_action_is_ignored_and_every_answer_is_the_games_own() {
    let mut wins = 0;
    for seed in seeds(200) {
        let (own, other) = (random_level(seed), random_level(seed + 1));
        let (mut game, mut rng) = (Game::new(&own, seed, &[]), Rng::new(seed));
        for _ in 0..12 {
            let (action, before) = (random_action(&own, &game, &mut rng), game.clone());
            assert_eq!(game.play(&other, action), Outcome::Ignored, "seed {seed}, {action}");
            assert!(game == before, "seed {seed}, {action}");
            game.play(&own, action);
            let answers = |level| {
                let left = (game.moves_left(level), game.milliseconds_left(level));
                (game.snapshot(level), game.stars(level), left, game.can_continue(level))
            };
            assert_eq!(answers(&other), answers(&own), "seed {seed}");
        }
        wins += u32::from(game.status() == Status::Won);
    }
    assert!(wins > 20, "only {wins} games had stars to count");
}

#[test]
fn a_game_may_continue_only_if_its_own_level_allows_boosters() {
    let level_with = |boosters: bool| level(json!({ "limit": { "seconds": 20 }, "boosters": boosters }));
    for allowed in [true, false] {
        let (own, other) = (level_with(allowed), level_with(!allowed));
        let mut game = Game::new(&own, 1, &[]);
        game.play(&own, Action::Wait { milliseconds: 20_000 });
        assert_eq!(game.status(), Status::Lost(Loss::OutOfTime));
        assert_eq!([game.can_continue(&own), game.can_continue(&other)], [allowed; 2]);
    }
}

#[test]
fn with_another_level_no_bot_has_a_move_and_there_is_no_hint() {
    let (own, other) = (random_level(1), random_level(2));
    let game = Game::new(&own, 1, &[]);
    assert!(hint(&own, &game).is_some());
    assert_eq!(hint(&other, &game), None);
    for bot in [Bot::Random, Bot::Greedy, Bot::Search] {
        assert_eq!(BotPlayer::new(bot, 1).choose(&other, &game), None, "{bot:?}");
    }
}

#[test]
fn a_level_is_another_only_if_it_plays_differently() {
    let outcome_with = |keys| Game::new(&level(json!({})), 1, &[]).play(&level(keys), "swap 2,1 2,2".parse().unwrap());
    let lesson = json!({ "text": "Go", "from": [2, 1], "to": [2, 2] });
    let reworded = json!({ "format": 2, "id": "x", "name": "X", "hard": true, "stars": [1, 2, 3], "lesson": lesson });
    assert_eq!(outcome_with(reworded), Outcome::Played);
    for keys in [
        json!({ "format": 2, "rules": "lively" }),
        json!({ "format": 2, "drops": { "pot": 5 } }),
        json!({ "format": 2, "floor": vec!["meadow . . . ."; 4] }),
        json!({ "colors": 5 }),
        json!({ "limit": { "seconds": 20 } }),
        json!({ "goals": [{ "kind": "score", "count": 5 }] }),
        json!({ "spawners": [] }),
        json!({ "exits": [[0, 3]] }),
        json!({ "portals": [{ "from": [0, 3], "to": [4, 0] }] }),
        json!({ "belts": [[[0, 3], [1, 3]]] }),
        json!({ "queue": { "0": "a" } }),
        json!({ "boosters": false }),
    ] {
        assert_eq!(outcome_with(keys.clone()), Outcome::Ignored, "{keys}");
    }
}
