//! A file that cannot be played is refused with its place and its cause.

use crate::level_file;
use hedgerow::rules::match3::{Booster, Level, Replay};
use hedgerow::rules::{honeycomb, lanes};
use serde_json::{Value, json};

#[track_caller]
pub fn assert_names(message: &str, place: &str, cause: &str) {
    let has_place = message.starts_with("line ") && (place.is_empty() || message.contains(&format!("({place}): ")));
    assert!(has_place && message.contains(cause), "expected ({place}) and {cause:?}\nfound {message}");
}

pub fn assert_levels_refused(table: &[(Value, &str, &str)]) {
    for (keys, place, cause) in table {
        let file = level_file(keys.clone()).to_string();
        assert_names(&Level::from_json(file.as_bytes()).expect_err(&file).to_string(), place, cause);
    }
}

#[test]
#[rustfmt::skip]
fn misspelt_levels() {
    assert_levels_refused(&[
        (json!({ "format": 3, "novelty": 1 }), "format", "reads only formats 1 to 2"),
        (json!({ "format": null }), "", "\"format\" is missing"),
        (json!({ "board": null }), "", "\"board\" is missing"),
        (json!({ "colours": 5 }), "", "unknown key \"colours\": did you mean \"colors\"?"),
        (json!({ "limit": { "move": 5 } }), "limit", "unknown key \"move\""),
        (json!({ "limit": { "moves": 5, "seconds": 5 } }), "limit", "either"),
        (json!({ "limit": { "moves": 0 } }), "limit.moves", "from 1 to"),
        (json!({ "limit": { "moves": 2.5 } }), "limit.moves", "found 2.5"),
        (json!({ "limit": { "seconds": "60" } }), "limit.seconds", "found the text \"60\""),
        (json!({ "colors": 2 }), "colors", "from 3 to 6"),
        (json!({ "colors": 7 }), "colors", "from 3 to 6"),
        (json!({ "weights": [1, 2, 3] }), "weights", "3 weights for 6 colours"),
        (json!({ "colors": 3, "weights": [1, 11, 3] }), "weights[1]", "from 1 to 10"),
        (json!({ "stars": [3, 2, 1] }), "stars", "lowest first"),
        (json!({ "goals": [] }), "goals", "needs 1 to"),
        (json!({ "goals": [{ "kind": "frots" }] }), "goals[0].kind", "did you mean \"frost\"?"),
        (json!({ "goals": [{ "kind": "score" }] }), "goals[0]", "\"count\" is missing"),
        (json!({ "goals": [{ "kind": "score", "cuont": 5 }] }), "goals[0]", "unknown key \"cuont\""),
        (json!({ "goals": [{ "kind": "color", "count": 5 }] }), "goals[0]", "\"color\" is missing"),
        (json!({ "board": [". . .", ". . ."] }), "board", "3 wide and 2 high"),
        (json!({ "board": vec![". ".repeat(11); 3] }), "board", "11 wide"),
        (json!({ "board": [". . .", ". .", ". . ."] }), "board[1]", "row 1 has 2 cells"),
        (json!({ "board": [". . .", ". . g", ". . ."] }), "board[1]", "cell 2,1 is \"g\""),
        (json!({ "board": [". . .", ". . .", "a0 . ."] }), "board[2]", "cell 0,2 is \"a0\""),
        (json!({ "board": ["X4 . .", ". . .", ". . ."] }), "board[0]", "cell 0,0 is \"X4\""),
        (json!({ "frost": ["0 0 0 0 0"] }), "frost", "has 1 rows, but the board has 4"),
        (json!({ "frost": vec!["0 0 3 0 0"; 4] }), "frost[0]", "expected 0 to 2 layers"),
        (json!({ "locks": vec!["0 0 4 0 0"; 4] }), "locks[0]", "expected 0 to 3 layers"),
        (json!({ "exits": [0, 3] }), "exits[0]", "as [column, row]"),
        (json!({ "portals": [{ "from": [0, 0], "too": [1, 1] }] }), "portals[0]", "unknown key \"too\""),
        (json!({ "queue": { "5": "a" } }), "queue.5", "is not a column"),
        (json!({ "queue": { "0": "az" } }), "queue.0", "letters a to f"),
        (json!({ "portals": vec![json!({ "from": [0, 0], "to": [1, 1] }); 101] }), "portals", "there are 101 portals, and may be at most 100"),
        (json!({ "belts": vec![[[0, 0], [1, 0]]; 101] }), "belts", "there are 101 belts"),
        (json!({ "belts": [vec![[0, 0]; 101]] }), "belts[0]", "there are 101 cells in this belt"),
        (json!({ "acorn_every": 0 }), "acorn_every", "from 1 to"),
        (json!({ "boosters": "no" }), "boosters", "true or false"),
    ]);
}

#[test]
#[rustfmt::skip]
fn unplayable_levels() {
    let with_hole = ["# . .", ". . .", ". . X"];
    let portal = |from: [u8; 2], to: [u8; 2]| json!({ "from": from, "to": to });
    assert_levels_refused(&[
        (json!({ "board": [". . .", "a a- a", ". . ."] }), "board[1]", "cell 0,1 starts a line"),
        (json!({ "board": ["a b c", "d e f", "a b c"] }), "board", "no possible move"),
        (json!({ "board": [". # .", "# . #", ". # ."] }), "board", "cannot be dealt"),
        (json!({ "board": vec![". ".repeat(10); 10], "locks": vec!["1 ".repeat(10); 10] }), "board", "cannot be dealt"),
        (json!({ "exits": [[0, 3], [5, 0]] }), "exits[1]", "cell 5,0 is off the board"),
        (json!({ "spawners": [[0, -1]] }), "spawners[0]", "off the board"),
        (json!({ "board": with_hole, "spawners": [[0, 0]] }), "spawners[0]", "is a hole"),
        (json!({ "board": with_hole, "frost": vec!["1 0 0"; 3] }), "frost[0]", "is a hole"),
        (json!({ "board": with_hole, "locks": vec!["0 0 1"; 3] }), "locks[2]", "no piece"),
        (json!({ "portals": [portal([0, 3], [0, 0])] }), "portals[0]", "circle"),
        (json!({ "portals": [portal([1, 1], [1, 1])] }), "portals[0]", "circle"),
        (json!({ "portals": [portal([0, 3], [1, 0]), portal([1, 3], [0, 0])] }), "portals[0]", "circle"),
        (json!({ "portals": [portal([0, 3], [1, 0]), portal([0, 3], [2, 0])] }), "portals[1]", "one to one"),
        (json!({ "portals": [portal([0, 3], [1, 0]), portal([2, 3], [1, 0])] }), "portals[1]", "one to one"),
        (json!({ "belts": [[[0, 0]]] }), "belts[0]", "at least two cells"),
        (json!({ "belts": [[[0, 0], [1, 0]], [[1, 0], [2, 0]]] }), "belts[1]", "on a belt twice"),
        (json!({ "goals": [{ "kind": "frost" }] }), "goals[0]", "the board has none"),
        (json!({ "goals": [{ "kind": "locks" }] }), "goals[0]", "the board has none"),
        (json!({ "goals": [{ "kind": "moss", "count": 1 }] }), "goals[0]", "the board has none"),
        (json!({ "board": with_hole, "goals": [{ "kind": "crates", "count": 2 }] }), "goals[0]", "the board has 1"),
        (json!({ "acorn_every": 5, "goals": [{ "kind": "acorns", "count": 1 }] }), "goals[0]", "exit"),
        (json!({ "exits": [[0, 3]], "goals": [{ "kind": "acorns", "count": 1 }] }), "goals[0]", "the board has none"),
        (json!({ "lesson": { "text": "Go", "from": [0, 0], "to": [1, 0] } }), "lesson", "makes no line or combo"),
        (json!({ "colors": 3, "goals": [{ "kind": "color", "color": "f", "count": 9 }] }), "goals[0]", "not dealt"),
    ]);
}

#[test]
#[rustfmt::skip]
fn broken_replays() {
    for (key, value, place, cause) in [
        ("sede", json!(1), "", "did you mean \"seed\"?"),
        ("seed", json!(null), "", "\"seed\" is missing"),
        ("seed", json!(1.5), "seed", "whole number"),
        ("seed", json!(2e19), "seed", "whole number"),
        ("level", json!(12), "level", "expected an object"),
        ("level", level_file(json!({ "colors": 9 })), "level.colors", "from 3 to 6"),
        ("boosters", json!(["mallet"]), "boosters[0]", "unknown booster \"mallet\""),
        ("boosters", json!(["moves", "moves"]), "boosters[1]", "listed twice"),
        ("actions", json!(["continue", "swap 1,1"]), "actions[1]", "expected swap COLUMN,ROW COLUMN,ROW"),
        ("actions", json!(["wand 1,1 up"]), "actions[0]", "wand COLUMN,ROW row"),
        ("actions", json!(["wait -5"]), "actions[0]", "a whole number from 0"),
        ("actions", json!(["fire 1"]), "actions[0]", "expected fire COLUMN,ROW"),
        ("actions", json!(["fire 1,1"]), "format", "the action \"fire\" needs \"format\": 2, but this says 1"),
        ("level", level_file(json!({ "format": 2, "rules": "lively" })), "format", "its level needs \"format\": 2"),
        ("format", json!(3), "format", "reads only formats 1 to 2"),
        ("actions", json!(["dance"]), "actions[0]", "\"dance\" is not an action"),
    ] {
        let mut file = json!({ "format": 1, "level": level_file(json!({})), "seed": 1, "actions": [] });
        file[key] = value;
        assert_names(&Replay::from_json(file.to_string().as_bytes()).expect_err(key).to_string(), place, cause);
    }
}

#[test]
#[rustfmt::skip]
fn files_that_are_not_json() {
    let table: [(&[u8], &str); 9] = [
        (b"", "the file is empty"),
        (b" // only a note\n", "the file is empty"),
        (b"[]", "line 1, column 1: expected an object"),
        (b"{\r\n \"format\": 1,\r\n \"format\": 1}", "line 3, column 2: the key \"format\" is given twice"),
        (b"{\n  \"format\": 1\n  \"name\": \"\"}", "line 2, column 14: expected comma"),
        (b"{\n\"board\": [", "line 2, column 11: the file ends with a bracket still open"),
        (b"{\"name\": \"Gr\xfcn\"}", "line 1, column 13: this is not UTF-8"),
        (b"{\0}\0", "line 1, column 2: a zero byte is not UTF-8 text"),
        (b"\xff\xfe{\0}", "line 1, column 2: this is not UTF-16LE text"),
    ];
    for (bytes, start) in table {
        let message = Level::from_json(bytes).unwrap_err().to_string();
        assert!(message.starts_with(start), "expected {start}\nfound {message}");
    }
}

#[test]
fn the_size_limit_is_8_mib() {
    let mut file = level_file(json!({})).to_string().into_bytes();
    file.resize(8 << 20, b' ');
    assert!(Level::from_json(&file).is_ok());
    file.push(b' ');
    assert_eq!(Level::from_json(&file).unwrap_err().to_string(), "the file is larger than 8 MiB");
}

#[test]
fn the_depth_limit_is_64() {
    let message = |text: String| Level::from_json(text.as_bytes()).unwrap_err().to_string();
    let nested = |depth| "[".repeat(depth) + &"]".repeat(depth);
    assert_names(&message(nested(64)), "", "expected an object");
    assert_eq!(message(nested(65)), "line 1, column 65: nested deeper than 64");
    assert_names(&message("{\"a\":".repeat(1_000_000)), "", "nested deeper than 64");
}

#[test]
fn no_replay_takes_a_seed_of_more_than_64_bits() {
    let file = |level: Value| format!(r#"{{"format": 1, "level": {level}, "seed": 1e30, "actions": []}}"#).into_bytes();
    let lawn = serde_json::from_str(include_str!("../data/lanes/sample.json")).unwrap();
    let errors = [
        Replay::from_json(&file(level_file(json!({})))).unwrap_err(),
        honeycomb::Replay::from_json(&file(json!({"beat": 1, "map": [[2]]}))).unwrap_err(),
        lanes::Replay::from_json(&file(lawn)).unwrap_err(),
    ];
    errors.iter().for_each(|error| assert_names(&error.to_string(), "seed", "to 18446744073709551615"));
}

#[test]
fn a_replay_that_was_given_a_booster_twice_can_be_read_again() {
    let mut replay = Replay::new(crate::level(json!({})), 7);
    replay.boosters.extend([Booster::Moves, Booster::Rainbow, Booster::Moves]);
    let again = Replay::from_json(replay.to_json().as_bytes()).unwrap();
    assert_eq!((&again.boosters[..], again.start()), (&[Booster::Moves, Booster::Rainbow][..], replay.start()));
}
