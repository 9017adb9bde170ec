//! A game is handed its level at every call, so a program can hand it the wrong one.

use super::level_file;
use hedgerow::rules::lanes::{Game, Level, Refusal};
use serde_json::{Value, json};

fn level(keys: Value) -> Level {
    Level::from_json(level_file(keys).to_string().as_bytes()).unwrap()
}

#[test]
fn with_another_level_every_action_is_refused_and_changes_nothing() {
    let own = level(json!({ "startSun": 500 }));
    let mut game = Game::new(&own, 1);
    for action in ["plant peashooter 0,0", "wait 16000"] {
        game.play(&own, action.parse().unwrap()).unwrap();
    }
    let before = game.hash();
    for keys in [
        json!({ "plants": [] }),
        json!({ "grid": { "rows": 10, "cols": 20 } }),
        json!({ "sky": { "most": 0 } }),
        json!({ "zombies": [{ "id": "normal", "hp": 1, "speed": 1 }] }),
        json!({ "waves": [{ "at": 1, "count": 1, "zombie": "normal" }] }),
    ] {
        let mut keys = keys;
        keys["startSun"] = 500.into();
        for action in ["wait 60000", "plant sunflower 1,1", "dig 0,0", "collect"] {
            assert_eq!(game.play(&level(keys.clone()), action.parse().unwrap()), Err(Refusal::OtherLevel), "{keys}");
            assert_eq!(game.hash(), before);
        }
    }
}

#[test]
fn a_level_is_another_only_if_it_plays_differently() {
    let keys =
        |number, big| json!({ "level": number, "waves": [{ "at": 1, "count": 1, "zombie": "normal", "big": big }] });
    let mut game = Game::new(&level(keys(1, false)), 1);
    assert_eq!(game.play(&level(keys(2, true)), "wait 2000".parse().unwrap()), Ok(()));
}
