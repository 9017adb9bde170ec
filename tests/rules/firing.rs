//! Firing a special where it stands: who is offered it, and the lessons and stored deals that hold it.

use crate::{format_2, level};
use hedgerow::playtest::{Bot, DealSearch, hint, lost_deals, play_game, proof_of, stored_proofs};
use hedgerow::rules::match3::{Action, Cell, Game, Level, Status};
use serde_json::{Value, json};

const FIRE: Action = Action::Fire(Cell::new(2, 3));

/// Firing the blaster at 2,3 wins at once, and no swap does.
fn blaster_and_crate() -> Value {
    json!({
        "board": ["c d e f c", "e f a d e", "a a e f c", "e f c- d X"],
        "goals": [{ "kind": "crates" }],
    })
}

fn with(mut keys: Value, key: &str, value: Value) -> Level {
    keys[key] = value;
    level(format_2(keys))
}

#[test]
fn legal_actions_are_the_swaps_and_then_the_free_specials() {
    let level = level(json!({
        "format": 2,
        "board": ["c* d e f c|", "e f a d e", "a a e f c9", "e^ f c- d pot"],
        "locks": ["1 0 0 0 0", "0 0 0 0 0", "0 0 0 0 0", "0 0 0 0 0"],
        "cover": [". . . . leaves", ". . . . .", ". . . . .", ". . . . ."],
        "limit": { "moves": 1 },
    }));
    let mut game = Game::new(&level, 1, &[]);
    let lines = |actions: &mut dyn Iterator<Item = Action>| Vec::from_iter(actions.map(|action| action.to_string()));
    assert_eq!(lines(&mut game.legal_swaps()), ["swap 2,1 2,2"]);
    assert_eq!(lines(&mut game.legal_actions()), ["swap 2,1 2,2", "fire 0,3", "fire 2,3"]);
    game.play(&level, "swap 2,1 2,2".parse().unwrap());
    assert!(game.status() != Status::Playing && !game.board().specials().is_empty());
    assert_eq!(game.legal_actions().next(), None);
}

#[test]
fn bots_and_hints_fire_only_on_levels_of_format_2() {
    let fires = |level: &Level| {
        let bot_fires = |bot, games| {
            let mut has_fired = false;
            for seed in 0..games {
                play_game(level, bot, seed, |action| has_fired |= matches!(action, Action::Fire(_)));
            }
            has_fired
        };
        let is_hinted = hint(level, &Game::new(level, 1, &[])) == Some(FIRE);
        [bot_fires(Bot::Random, 20), bot_fires(Bot::Greedy, 20), bot_fires(Bot::Search, 1), is_hinted]
    };
    assert_eq!(fires(&level(blaster_and_crate())), [false; 4]);
    assert_eq!(fires(&level(format_2(blaster_and_crate()))), [false; 4], "saying 2 is not enough");
    assert_eq!(fires(&with(blaster_and_crate(), "rules", json!("lively"))), [true; 4]);
}

#[test]
fn a_fair_deal_opens_with_the_lessons_firing() {
    // The bot would rather fire the other blaster, which wins.
    let mut keys = blaster_and_crate();
    keys["board"][0] = json!("c- d e f c");
    let level = with(keys, "lesson", json!({ "text": "Tap it twice!", "fire": [0, 0] }));
    let proof = DealSearch::new(&level, 1).work(&level, |search| search.failures < 100).unwrap();
    assert_eq!((proof.actions[0], proof.end().status()), (Action::Fire(Cell::new(0, 0)), Status::Won));
    assert_eq!(proof_of(&level, proof.seed), Some(proof));
}

#[test]
fn a_stored_deal_may_win_by_a_firing() {
    let level = with(blaster_and_crate(), "deals", json!([{ "seed": 7, "win": "13f" }, { "seed": 8, "win": "23f" }]));
    assert_eq!(Vec::from_iter(stored_proofs(&level).map(|proof| (proof.seed, proof.actions))), [(8, vec![FIRE])]);
    assert_eq!(Vec::from_iter(lost_deals(&level)), [0]);
}
