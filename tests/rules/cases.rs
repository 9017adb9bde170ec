//! Worked examples: each is a replay, with values expected at paths into what `replay --json` prints.

use crate::oracle::{Coverage, check_replay};
use hedgerow::rules::match3::{Board, Event, EventSink, Level, Replay, Snapshot};
use serde_json::{Value, json};

/// Writes down one action's waves.
struct Scribe<'a> {
    level: &'a Level,
    waves: Vec<Value>,
    shuffled: bool,
    in_finale: bool,
}

impl EventSink for Scribe<'_> {
    fn on_event(&mut self, event: Event, board: &Board) {
        match event {
            _ if self.in_finale => {}
            Event::FinaleBegan => self.in_finale = true,
            Event::Shuffled { .. } => self.shuffled = true,
            Event::WaveCleared => self.waves.push(json!({ "cleared": grids(self.level.snapshot(board)) })),
            Event::WaveEnded { points } => {
                let wave = self.waves.last_mut().unwrap();
                wave["fallen"] = grids(self.level.snapshot(board));
                wave["score"] = json!(points);
            }
            _ => {}
        }
    }
}

fn grids(snapshot: Snapshot) -> Value {
    snapshot.grids().map(|(key, rows)| (key, rows.to_vec())).collect()
}

fn transcript(replay: &Replay) -> Value {
    let (level, mut game) = (&replay.level, replay.start());
    let start = grids(game.snapshot(level));
    let mut turns = Vec::new();
    for &action in &replay.actions {
        let mut scribe = Scribe { level, waves: Vec::new(), shuffled: false, in_finale: false };
        let result = game.play_with_events(level, action, &mut scribe).to_string();
        let end = grids(game.snapshot(level));
        turns.push(json!({ "result": result, "waves": scribe.waves, "shuffled": scribe.shuffled, "end": end }));
    }
    let (status, moves_left) = (game.status().to_string(), game.moves_left(level));
    json!({ "start": start, "turns": turns, "status": status, "score": game.score(), "moves_left": moves_left })
}

/// In an expected grid, `?` is any token and `a~` is a blaster of colour a in either direction.
fn fits(expected: &Value, found: &Value) -> bool {
    fn tokens(rows: &[Value]) -> Vec<&str> {
        rows.iter().flat_map(|row| row.as_str().unwrap().split(' ')).collect()
    }
    let (Value::Array(expected), Value::Array(found)) = (expected, found) else { return expected == found };
    let (expected, found) = (tokens(expected), tokens(found));
    let token_fits =
        |(&expected, &found): (&&str, &&str)| ["?", found, &found.replace(['-', '|'], "~")].contains(&expected);
    expected.len() == found.len() && expected.iter().zip(&found).all(token_fits)
}

/// The oracle plays each case too, since one that disagreed with a worked example would be a poor judge.
fn assert_cases_hold(file: &str, least: usize) {
    let cases: Vec<Value> = serde_json::from_str(file).unwrap();
    assert!(cases.len() >= least);
    for case in cases {
        let name = &case["name"];
        let replay = Replay::from_json(case["replay"].to_string().as_bytes());
        let replay = replay.unwrap_or_else(|error| panic!("{name}: {error}"));
        let transcript = transcript(&replay);
        for (path, expected) in case["expect"].as_object().unwrap() {
            let found = transcript.pointer(&format!("/{}", path.replace('.', "/"))).unwrap_or(&Value::Null);
            assert!(fits(expected, found), "{name}: {path}\nexpected {expected}\nfound    {found}");
        }
        check_replay(&replay, &mut Coverage::default());
    }
}

#[test]
fn every_worked_example_plays_as_written() {
    assert_cases_hold(include_str!("../data/rule-cases.json"), 50);
}

#[test]
fn every_worked_example_of_format_2_plays_as_written() {
    assert_cases_hold(include_str!("../data/element-cases.json"), 44);
}
