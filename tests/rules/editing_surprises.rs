//! The editor keeps what was not meant to go, and says when a setting does nothing.

use crate::editing::{brush, key, spec, stroke};
use hedgerow::editing::{Brush, Draft, Edge, EditSession, IneffectiveSetting, LevelChange, NumberField, blank_spec};
use hedgerow::playtest::{Bot, GameResult};
use hedgerow::rules::match3::{Color, Kind, LevelSpec, Target};
use serde_json::{Value, json};

fn frosted() -> Draft {
    let mut draft = Draft::new(blank_spec());
    stroke(&mut draft, brush("frost"), &[(0, 0)]);
    draft
}

fn goals_after_a_crate(mut draft: Draft) -> Value {
    stroke(&mut draft, brush("X"), &[(4, 4)]);
    key(&draft, "goals")
}

#[test]
fn goals_follow_the_painting_after_a_reopen_a_crash_or_an_undone_choice() {
    let reopened = |draft: &Draft| LevelSpec::from_json(draft.file().as_bytes()).unwrap();
    let mut recovered = Draft::new(blank_spec());
    recovered.restore(reopened(&frosted()));
    let mut undone = frosted();
    undone.change(LevelChange::SetGoal(1, Target::Specials));
    let chosen = Draft::new(reopened(&undone));
    undone.undo();
    for draft in [Draft::new(reopened(&frosted())), recovered, undone] {
        assert_eq!(goals_after_a_crate(draft), json!([{ "kind": "frost" }, { "kind": "crates" }]));
    }
    assert_eq!(goals_after_a_crate(chosen), json!([{ "kind": "frost" }, { "kind": "specials", "count": 5 }]));
}

#[test]
fn a_switch_stops_the_goals_following_and_starts_them_again() {
    let mut draft = frosted();
    draft.change(LevelChange::SwitchAutoGoals);
    stroke(&mut draft, brush("X"), &[(4, 4)]);
    assert_eq!(key(&draft, "goals"), json!([{ "kind": "frost" }]));
    draft.change(LevelChange::SwitchAutoGoals);
    assert_eq!(key(&draft, "goals"), json!([{ "kind": "frost" }, { "kind": "crates" }]));
    draft.undo();
    assert!(!draft.has_auto_goals());
}

#[test]
fn exits_stay_at_the_foot_of_the_board_however_it_is_reshaped() {
    let board = json!([". ! .", ". . .", ". . .", ". . ."]);
    let mut draft = Draft::new(spec(json!({ "board": board, "exits": [[2, 1], [0, 3], [1, 3]] })));
    draft.change(LevelChange::Resize(Edge::Bottom, -1));
    assert_eq!(key(&draft, "exits"), json!([[2, 1], [0, 2], [1, 2]]));
    draft.change(LevelChange::Resize(Edge::Bottom, 1));
    assert_eq!(key(&draft, "exits"), json!([[2, 1], [0, 3], [1, 3]]));
    stroke(&mut draft, Brush::Hole, &[(0, 3)]);
    stroke(&mut draft, Brush::Hole, &[(2, 1)]);
    assert_eq!(key(&draft, "exits"), json!([[2, 0], [0, 2], [1, 3]]));
    stroke(&mut draft, Brush::Hole, &[(0, 3)]);
    assert_eq!(key(&draft, "exits"), json!([[2, 0], [0, 3], [1, 3]]));
}

#[test]
fn the_rubber_takes_an_exit_only_when_nothing_else_is_on_its_way() {
    let exits = json!([[0, 2], [1, 2], [2, 2]]);
    let mut draft = Draft::new(spec(json!({ "board": [". ! .", ". . .", ". X ."], "exits": exits })));
    stroke(&mut draft, Brush::Rubber, &[(0, 2), (2, 2)]);
    assert_eq!((key(&draft, "exits"), &key(&draft, "board")[2]), (exits, &json!(". . .")));
    stroke(&mut draft, Brush::Rubber, &[(1, 2)]);
    assert_eq!(key(&draft, "exits"), json!([[0, 2], [2, 2]]));
}

#[test]
fn a_goal_is_neither_added_twice_nor_changed_into_another() {
    let mut draft = Draft::new(blank_spec());
    for (index, color) in [(1, Color::A), (2, Color::A), (2, Color::B), (0, Color::B)] {
        draft.change(LevelChange::SetGoal(index, Target::Color(color)));
    }
    let targets = Vec::from_iter(draft.spec().goals.iter().map(|goal| goal.target));
    assert_eq!(targets, [Target::Score, Target::Color(Color::A), Target::Color(Color::B)]);
}

#[test]
fn a_blank_levels_wins_earn_one_two_and_three_stars() {
    let level = blank_spec().checked().unwrap();
    let mut earned = [0; 4];
    for win in (0..100).map(|seed| GameResult::of_game(&level, Bot::Greedy, seed)).filter(|game| game.won) {
        earned[level.star_scores().iter().filter(|&&needed| win.score >= needed).count()] += 1;
    }
    assert!(earned[1] >= 4 && earned[2] >= 30 && (15..50).contains(&earned[3]), "{earned:?}");
}

#[test]
fn each_setting_that_does_nothing_is_found() {
    use IneffectiveSetting::*;
    let acorns = |count: u32| json!([{ "kind": "acorns", "count": count }]);
    let (board, exits) = (json!([". ! . .", ". . . .", ". . . .", ". . . ."]), json!([[1, 3]]));
    let cases = [
        (json!({ "acorn_every": 5, "exits": exits, "goals": acorns(2) }), vec![]),
        (json!({ "acorn_every": 5, "exits": exits, "goals": acorns(1) }), vec![UnneededDrop(Kind::Acorn)]),
        (json!({ "acorn_every": 5, "spawners": [] }), vec![DropWithoutSpawner(Kind::Acorn)]),
        (json!({ "format": 2, "drops": { "key": 5 }, "board": [". . .", ". . .", ". door ."] }), vec![]),
        (json!({ "format": 2, "drops": { "key": 5 } }), vec![UnneededDrop(Kind::Key)]),
        (json!({ "spawners": [[0, 0]], "queue": { "0": "a", "2": "b" } }), vec![QueueWithoutSpawner(2)]),
        (json!({ "exits": [[1, 2]], "board": [". . .", ". . .", ". . ."] }), vec![ExitsWithoutAcorns]),
        (json!({ "goals": [{ "kind": "specials", "count": 1 }, { "kind": "specials", "count": 2 }] }), vec![GoalTwice]),
        (json!({ "goals": [{ "kind": "score", "count": 30 }], "stars": [10, 20, 30] }), vec![LowStars]),
    ];
    for (own_keys, expected) in cases {
        let mut keys = json!({ "board": board, "goals": [{ "kind": "specials", "count": 1 }] });
        keys.as_object_mut().unwrap().extend(own_keys.as_object().unwrap().clone());
        assert_eq!(Vec::from_iter(IneffectiveSetting::all_in(&spec(keys))), expected, "{own_keys}");
    }
}

#[test]
fn the_playtest_finds_stars_that_tell_no_win_from_another() {
    for (star, score, expected) in [(2, 20, IneffectiveSetting::LowStars), (1, 900_000, IneffectiveSetting::HighStars)]
    {
        let goals = json!([{ "kind": "color", "color": "a", "count": 1 }]);
        let mut session = EditSession::new(spec(json!({ "board": vec![". . . . ."; 5], "colors": 4, "goals": goals })));
        session.draft.change(LevelChange::Number(NumberField::Star(star), Some(score)));
        session.refresh();
        assert_eq!(session.idle_setting(), None);
        session.work(|_| true);
        assert_eq!(session.idle_setting(), Some(expected));
    }
}
