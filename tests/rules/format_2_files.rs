//! Reading and writing levels of format 2: what is refused, what needs the number, and what is written back.

use crate::refused_files::assert_levels_refused;
use crate::{format_2, level, level_file};
use hedgerow::rules::match3::{Action, Cell, Game, Kind, Level, LevelSpec, Replay, Shape};
use serde_json::{Value, json};

const SAMPLE: &str = include_str!("../data/levels/allotment.json");

/// A board of five by four random cells, whose last rows are `bottom`.
fn grid(bottom: &[&str]) -> Value {
    let mut rows = vec![". . . . ."; 4 - bottom.len()];
    rows.extend(bottom);
    json!(rows)
}

fn assert_refused(table: Vec<(Value, &str, &str)>) {
    assert_levels_refused(&Vec::from_iter(
        table.into_iter().map(|(keys, place, cause)| (format_2(keys), place, cause)),
    ));
}

fn format_of(file: &str) -> Value {
    serde_json::from_str::<Value>(file).unwrap()["format"].clone()
}

#[test]
#[rustfmt::skip]
fn misspelt_levels() {
    let gnome = |gnome| json!({ "gnomes": [gnome] });
    assert_refused(vec![
        (json!({ "rules": "livley" }), "rules", "did you mean \"lively\"?"),
        (json!({ "covers": [] }), "", "did you mean \"cover\"?"),
        (json!({ "cover": [". . . . ."] }), "cover", "has 1 rows, but the board has 4"),
        (json!({ "floor": grid(&["meadow"]) }), "floor[3]", "row 3 has 1 cells"),
        (json!({ "cover": grid(&["pot . . . ."]) }), "cover[3]", "cell 0,3 is \"pot\": expected one of ., leaves"),
        (json!({ "cover": grid(&[". lock . . ."]) }), "cover[3]", "cell 1,3 is \"lock\""),
        (json!({ "cover": grid(&["leaves3 . . . ."]) }), "cover[3]", "cell 0,3 is \"leaves3\""),
        (json!({ "cover": grid(&["mist5 . . . ."]) }), "cover[3]", "cell 0,3 is \"mist5\""),
        (json!({ "cover": grid(&["mist100:a . . . ."]) }), "cover[3]", "mist:a to mist99:a"),
        (json!({ "floor": grid(&["leaves . . . ."]) }), "floor[3]", "expected one of ., meadow"),
        (json!({ "drops": { "acorn": 5 } }), "drops", "unknown key \"acorn\""),
        (json!({ "drops": { "pot": 0 } }), "drops.pot", "from 1 to"),
        (json!({ "goals": [{ "kind": "berries" }] }), "goals[0]", "\"count\" is missing"),
        (json!({ "goals": [{ "kind": "pot" }] }), "goals[0].kind", "did you mean \"pots\"?"),
        (json!({ "caterpillars": [[[0, 3], [0, 4]]] }), "caterpillars[0][1]", "cell 0,4 is off the board"),
        (json!({ "board": grid(&["hedgehog # . . ."]), "trails": [[[0, 3], [1, 3]]] }), "trails[0][1]", "cell 1,3 is a hole"),
        (gnome(json!({ "at": [0, 0] })), "gnomes[0]", "\"size\" is missing"),
        (gnome(json!({ "at": [0, 0], "size": 2 })), "gnomes[0].size", "as [width, height]"),
        (gnome(json!({ "at": [0, 0], "size": [0, 1] })), "gnomes[0].size[0]", "from 1 to 10"),
        (gnome(json!({ "at": [4, 0], "size": [2, 1] })), "gnomes[0].size", "reaches off the board"),
        (json!({ "lesson": { "text": "Go", "fire": [0, 0], "to": [1, 0] } }), "lesson.to", "give either \"fire\", or"),
        (json!({ "lesson": { "text": "Go", "from": [0, 0], "to": [0, 0] } }), "lesson", "a swap needs two cells"),
        (json!({ "deals": [{ "seed": 1, "win": "00x" }] }), "deals[0].win", "l, r, u, d or f"),
    ]);
}

#[test]
fn tokens_that_no_element_has() {
    let tokens = "pot0 pot3 pot:a stone4 hutch hutch3:a hutch:g pumpkin31 puffball3 snail2 snail:out mole4 key2 door6 \
                  lantern2 lantern:4 bush2 hive:3 head2 leaves mist:a meadow gnome frost @^ g^ a^2";
    for token in tokens.split(' ') {
        let cause = format!("cell 2,3 is \"{token}\": expected one of");
        assert_refused(vec![(json!({ "board": grid(&[&format!(". . {token} . .")]) }), "board[3]", &cause)]);
    }
}

#[test]
#[rustfmt::skip]
fn unplayable_covers_and_floors() {
    let leaves_over = |token: &str| {
        json!({ "board": grid(&[&format!("{token} . . . .")]), "cover": grid(&["leaves . . . ."]) })
    };
    let locks = ["0 0 0 0 0", "0 0 0 0 0", "0 0 0 0 0", "1 0 0 0 0"];
    assert_refused(vec![
        (leaves_over("#"), "cover[3]", "cell 0,3 has a cover, which can lie only on a piece or a thing that falls"),
        (leaves_over("_"), "cover[3]", "only on a piece or a thing that falls"),
        (leaves_over("stone"), "cover[3]", "only on a piece or a thing that falls"),
        (json!({ "locks": locks, "cover": grid(&["leaves . . . ."]) }), "cover[3]", "cell 0,3 has a lock, and cannot have a cover"),
        (json!({ "locks": locks, "board": grid(&["pot . . . ."]) }), "locks[3]", "has a lock but no piece"),
        (json!({ "board": grid(&["# . . . ."]), "floor": grid(&["meadow . . . ."]) }), "floor[3]", "is a hole, and cannot have meadow"),
        (json!({ "board": grid(&["a a a . ."]), "cover": grid(&[". leaves . . ."]) }), "board[3]", "cell 0,3 starts a line"),
        (json!({ "board": grid(&[". a a . .", ". a a^ . ."]), "rules": "lively" }), "board[2]", "cell 1,2 starts a line of three or a square"),
        (json!({ "board": grid(&[]), "cover": vec!["leaves ".repeat(5); 4] }), "board", "cannot be dealt"),
        (json!({ "board": grid(&[]), "colors": 3, "cover": grid(&[". mist4:f . . ."]) }), "cover[3]", "cell 1,3 is mist4:f, but that colour never comes"),
    ]);
}

#[test]
#[rustfmt::skip]
fn unplayable_things() {
    let board = |rows: &[&str]| json!({ "board": grid(rows) });
    let caterpillars = |row, lists| json!({ "board": grid(&[row]), "caterpillars": lists });
    let trails = |row, lists| json!({ "board": grid(&[row]), "trails": lists });
    let through = |row| trails(row, json!([[[0, 3], [1, 3], [2, 3]]]));
    assert_refused(vec![
        (board(&["pumpkin + . . .", "+ . . . ."]), "board[2]", "cell 0,2 starts a 2×2 pumpkin, which needs a + of its own at 1,3"),
        (board(&[". . . . pumpkin", ". . . . +"]), "board[2]", "needs a + of its own at 5,2"),
        (board(&[". pumpkin + . .", "pumpkin + + . .", "+ + . . ."]), "board[2]", "needs a + of its own at 1,2"),
        (board(&[". + . . ."]), "board[3]", "cell 1,3 is a +, but belongs to no pumpkin"),
        (board(&["head . . . ."]), "board[3]", "\"caterpillars\" does not list it"),
        (caterpillars("head body . . .", json!([[[0, 3]]])), "board[3]", "cell 1,3 is part of a caterpillar"),
        (caterpillars("head . body . .", json!([[[0, 3], [2, 3]]])), "caterpillars[0]", "cell 2,3 is not beside 0,3"),
        (caterpillars("head body head . .", json!([[[0, 3], [1, 3]], [[2, 3], [1, 3]]])), "caterpillars[1]", "cell 1,3 is listed twice"),
        (caterpillars("head body . . .", json!([[[1, 3], [0, 3]]])), "caterpillars[0]", "its first cell, 1,3, must be a head"),
        (caterpillars("head . . . .", json!([[[0, 3], [1, 3]]])), "caterpillars[0]", "cell 1,3 must be a body"),
        (caterpillars(". . . . .", json!([[]])), "caterpillars[0]", "at least one cell"),
        (board(&["hedgehog . . . ."]), "board[3]", "none of the \"trails\" starts there"),
        (trails("hedgehog . . . .", json!([[[0, 3]]])), "trails[0]", "at least two cells"),
        (trails("hedgehog . . . .", json!([[[0, 3], [1, 2]]])), "trails[0]", "cell 1,2 is not beside 0,3"),
        (trails("hedgehog . hedgehog . .", json!([[[0, 3], [1, 3]], [[2, 3], [1, 3]]])), "trails[1]", "cell 1,3 is listed twice"),
        (through(". . . . ."), "trails[0]", "its first cell, 0,3, must be a hedgehog"),
        (through("hedgehog bush . . ."), "trails[0]", "goes through the bush at 1,3, which never goes"),
        (through("hedgehog . shed . ."), "trails[0]", "goes through the shed at 2,3"),
        (through("hedgehog hive . . ."), "trails[0]", "goes through the hive at 1,3"),
        (board(&["key door door2 . ."]), "board[3]", "cell 2,3 is a door2, but the keys on the board number 1"),
        (json!({ "board": grid(&["door . . . ."]), "drops": { "key": 5 }, "spawners": [] }), "board[3]", "no spawner drops more"),
        (json!({ "board": grid(&["hutch:f . . . ."]), "colors": 5 }), "board[3]", "is hutch:f, but that colour never comes"),
        (json!({ "lesson": { "text": "Go", "fire": [0, 0] } }), "lesson", "cell 0,0 holds no special that can be fired"),
        (json!({ "board": grid(&["a- . . . ."]), "cover": grid(&["leaves . . . ."]), "lesson": { "text": "Go", "fire": [0, 3] } }), "lesson", "no special that can be fired"),
    ]);
}

#[test]
#[rustfmt::skip]
fn unplayable_gnomes_and_goals() {
    let frost = ["0 0 0 0 0", "0 0 0 0 0", "0 0 0 0 0", "1 2 0 0 0"];
    let gnome = |column: u8, width: u8| json!({ "at": [column, 3], "size": [width, 1] });
    let gnomes = |bottom: &[&str], gnomes| json!({ "board": grid(bottom), "frost": frost, "gnomes": gnomes });
    let goal = |row, goal| json!({ "board": grid(&[row]), "goals": [goal] });
    let meadow = |floor, count: Value| json!({ "floor": floor, "goals": [{ "kind": "meadow", "count": count }] });
    assert_refused(vec![
        (gnomes(&[], json!([gnome(0, 3)])), "gnomes[0]", "cell 2,3 has no frost"),
        (gnomes(&[], json!([gnome(0, 2), gnome(1, 1)])), "gnomes[1]", "cell 1,3 has two gnomes"),
        (gnomes(&[". bush . . ."], json!([gnome(0, 2)])), "gnomes[0]", "cell 1,3 can never hold a piece"),
        (gnomes(&["# # . . .", "X . . . ."], json!([gnome(0, 1)])), "gnomes[0]", "cell 0,3 can never hold a piece"),
        (goal("stone3 . . . .", json!({ "kind": "stones", "count": 2 })), "goals[0]", "asks for 2 stones, but the board has 1"),
        (goal("pot . . . .", json!({ "kind": "pots", "count": 2 })), "goals[0]", "asks for 2 pots, but the board has 1"),
        (goal("shed . . . .", json!({ "kind": "pots" })), "goals[0]", "the board has none"),
        (goal(". . . . .", json!({ "kind": "berries", "count": 1 })), "goals[0]", "the board has no bush"),
        (json!({ "drops": { "snail": 5 }, "spawners": [], "goals": [{ "kind": "snails", "count": 1 }] }), "goals[0]", "the board has none"),
        (json!({ "cover": grid(&["mist:a mist:a . . ."]), "goals": [{ "kind": "mist", "count": 2 }] }), "goals[0]", "the board has 1"),
        (meadow(grid(&["meadow . . . ."]), json!(20)), "goals[0]", "than the 19 cells that it can spread to"),
        (meadow(json!(vec!["meadow ".repeat(5); 4]), json!(null)), "goals[0]", "than the 0 cells"),
    ]);
    for name in Kind::ALL.iter().filter(|kind| kind.rule().format > 1).filter_map(|kind| kind.rule().goal) {
        let cause = format!("the goal asks for {name}, but the board has no");
        assert_refused(vec![(json!({ "goals": [{ "kind": name, "count": 1 }] }), "goals[0]", &cause)]);
    }
}

#[test]
fn levels_that_are_just_playable_load() {
    let many = |kind| json!([{ "kind": kind, "count": 1000 }]);
    for keys in [
        json!({ "board": grid(&["shed . . . ."]), "spawners": [], "goals": many("pots") }),
        json!({ "board": grid(&["bush . . . ."]), "goals": many("berries") }),
        json!({ "drops": { "snail": 5 }, "goals": many("snails") }),
        json!({ "board": grid(&["key door2 door2 key ."]) }),
        json!({ "board": grid(&["door5 . . . ."]), "drops": { "key": 5 } }),
        json!({ "board": grid(&["hutch:f f . . ."]), "colors": 3 }),
        json!({ "board": grid(&["hutch:f . . . ."]), "colors": 3, "queue": { "2": "f" } }),
        json!({ "board": grid(&["! key snail pot ."]), "cover": grid(&["leaves leaves mist:a mist:a ."]) }),
        json!({ "board": grid(&[". a a . .", ". a a . ."]) }),
        json!({ "floor": grid(&["meadow . . . ."]), "goals": [{ "kind": "meadow", "count": 19 }] }),
    ] {
        let file = level_file(format_2(keys)).to_string();
        assert_eq!(Level::from_json(file.as_bytes()).err(), None, "{file}");
    }
}

/// Levels that each use one thing of format 2, with the key that it is under.
fn features() -> Vec<(Value, &'static str)> {
    let with_special = grid(&["a* . . . ."]);
    let mut features = vec![
        (json!({ "rules": "lively" }), "rules"),
        (json!({ "board": grid(&["a^ . . . ."]) }), "board"),
        (json!({ "board": grid(&["pumpkin + . . .", "+ + . . ."]) }), "board"),
        (json!({ "board": grid(&["head . . . ."]), "caterpillars": [[[0, 3]]] }), "board"),
        (json!({ "board": grid(&["hedgehog . . . ."]), "trails": [[[0, 3], [1, 3]]] }), "board"),
        (json!({ "board": grid(&["door key . . ."]) }), "board"),
        (json!({ "cover": grid(&["leaves . . . ."]) }), "cover"),
        (json!({ "cover": grid(&["mist:a . . . ."]) }), "cover"),
        (json!({ "floor": grid(&["meadow . . . ."]) }), "floor"),
        (json!({ "frost": vec!["1 0 0 0 0"; 4], "gnomes": [{ "at": [0, 0], "size": [1, 2] }] }), "gnomes"),
        (json!({ "drops": { "pot": 5 } }), "drops"),
        (json!({ "drops": { "snail": 5 } }), "drops"),
        (json!({ "drops": { "key": 5 } }), "drops"),
        (json!({ "drops": { "pot": 5 }, "goals": [{ "kind": "pots", "count": 1 }] }), "goals"),
        (json!({ "board": with_special, "lesson": { "text": "Go", "fire": [0, 3] } }), "lesson"),
        (json!({ "board": with_special, "deals": [{ "seed": 1, "win": "00r 03f" }] }), "deals"),
    ];
    let tokens = ["pot", "stone", "hutch:a", "puffball", "snail", "mole", "key", "lantern", "bush", "shed", "hive"];
    features.extend(tokens.map(|token| (json!({ "board": grid(&[&format!("{token} . . . .")]) }), "board")));
    features
}

#[test]
fn each_feature_is_refused_in_a_file_that_says_1() {
    let unused_keys = [("rules", json!("classic")), ("cover", grid(&[])), ("trails", json!([])), ("drops", json!({}))];
    let table = features().into_iter().chain(unused_keys.map(|(key, value)| (json!({ key: value }), key)));
    let table = table.map(|(keys, place)| (keys, place, "needs \"format\": 2, but this says 1"));
    assert_levels_refused(&Vec::from_iter(table));
}

#[test]
fn each_feature_is_written_as_format_2_and_reads_back() {
    for (keys, _) in features() {
        let level = level(format_2(keys));
        assert_eq!(format_of(&level.to_json()), 2);
        assert_eq!(Level::from_json(level.to_json().as_bytes()).as_ref(), Ok(&level));
        assert_eq!(format_of(&Replay::new(level, 1).to_json()), 2);
    }
}

#[test]
fn a_file_that_says_2_and_uses_none_of_it_is_a_file_of_format_1() {
    let keys = json!({ "format": 2, "rules": "classic", "cover": grid(&[]), "floor": grid(&[]), "gnomes": [] });
    let (saying_2, saying_1) = (level(keys.clone()), level(json!({})));
    assert_eq!(saying_2.to_json(), saying_1.to_json());
    assert_eq!(Game::new(&saying_2, 1, &[]), Game::new(&saying_1, 1, &[]));
    let file = json!({ "format": 2, "level": level_file(keys), "seed": 1, "actions": ["swap 2,1 2,2"] });
    assert_eq!(format_of(&Replay::from_json(file.to_string().as_bytes()).unwrap().to_json()), 1);
}

#[test]
fn a_firing_raises_the_format_of_its_replay_but_not_of_the_level_in_it() {
    let mut replay = Replay::new(level(json!({})), 1);
    replay.actions.push(Action::Fire(Cell::new(0, 0)));
    let file: Value = serde_json::from_str(&replay.to_json()).unwrap();
    assert_eq!([&file["format"], &file["level"]["format"]], [2, 1]);
}

#[test]
fn tokens_and_actions_read_in_either_case() {
    let mut shouted: Value = serde_json::from_str(SAMPLE).unwrap();
    for key in ["board", "cover", "floor"] {
        shouted[key] = serde_json::from_str(&shouted[key].to_string().to_uppercase()).unwrap();
    }
    assert_eq!(Level::from_json(shouted.to_string().as_bytes()).unwrap(), Level::from_json(SAMPLE.as_bytes()).unwrap());
    assert_eq!("FIRE 1,2".parse(), Ok(Action::Fire(Cell::new(1, 2))));
    let deals = |win| level(json!({ "format": 2, "deals": [{ "seed": 1, "win": win }] })).spec().deals.clone();
    assert_eq!(deals("12F"), deals("12f"));
}

#[test]
fn a_snapshot_has_cover_and_floor_only_on_levels_that_start_with_them() {
    let grids_after_a_swap = |keys| {
        let level = level(format_2(keys));
        let mut game = Game::new(&level, 1, &[]);
        game.play(&level, "swap 2,1 2,2".parse().unwrap());
        let snapshot = game.snapshot(&level);
        json!([snapshot.cover, snapshot.floor])
    };
    assert_eq!(grids_after_a_swap(json!({ "rules": "lively" })), json!([null, null]));
    assert_eq!(grids_after_a_swap(json!({ "cover": grid(&["leaves . . . ."]) })), json!([grid(&[]), null]));
    assert_eq!(grids_after_a_swap(json!({ "floor": grid(&[". . . . meadow"]) }))[0], Value::Null);
}

#[test]
fn every_version_reads_the_sample_level() {
    let level = Level::from_json(SAMPLE.as_bytes()).unwrap();
    let new_kinds = Kind::those(|rule| rule.format == 2 && rule.shape != Shape::Part);
    assert_eq!(Vec::from_iter(new_kinds.filter(|&kind| !level.spec().has(kind))), []);
    let [written, sample] = [&level.to_json(), SAMPLE].map(|file| serde_json::from_str::<Value>(file).unwrap());
    assert_eq!(written, sample);
}

/// The editor's own reader of drafts needs the `game` feature, and is given these files by the tests of that.
#[test]
fn every_version_reads_the_level_in_each_sample_draft() {
    let drafts = [(include_str!("../data/drafts/format-1.json"), 0), (include_str!("../data/drafts/format-2.json"), 1)];
    for (draft, problems) in drafts {
        let draft: Value = serde_json::from_str(draft).unwrap();
        let spec = LevelSpec::from_json(draft["level"].to_string().as_bytes()).unwrap();
        assert_eq!(draft["format"], spec.format());
        assert_eq!(spec.checked().err().map_or(0, |found| found.len()), problems);
    }
}

#[test]
fn a_hole_may_be_written_as_a_hole_in_every_grid() {
    let with_corner = |layers: &str, tokens: &str| {
        let counts = [&*format!("{layers} 0 0 0 0"), "0 0 0 0 0", "0 1 0 0 0", "0 0 0 0 0"].map(Value::from);
        let mut marks = grid(&[]);
        marks[0] = format!("{tokens} . . . .").into();
        let board = ["# . . . .", ". . . . .", ". . . . .", ". . . . ."];
        level(format_2(json!({"board": board, "frost": counts, "locks": counts, "cover": marks, "floor": marks})))
    };
    assert!(with_corner("#", "#") == with_corner("0", "."));
    assert_refused(vec![(json!({ "cover": grid(&["# . . . ."]) }), "cover[3]", "cell 0,3 is \"#\"")]);
}
