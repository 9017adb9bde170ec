//! The bots and the tuner, on a level built round each element.

use crate::tuning::tuning;
use hedgerow::playtest::{Bot, GameResult, PlaytestReport, stored_proofs};
use hedgerow::rules::match3::{Action, Kind, Level, Limit, Shape};
use std::fs;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/elements");

fn levels() -> Vec<Level> {
    let mut paths: Vec<_> = fs::read_dir(FOLDER).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths.iter().map(|path| Level::from_json(&fs::read(path).unwrap()).unwrap()).collect()
}

fn win_rate(level: &Level, bot: Bot, games: u64) -> f64 {
    (0..games).map(|seed| GameResult::of_game(level, bot, seed)).collect::<PlaytestReport>().win_rate()
}

#[test]
fn every_element_after_format_1_is_on_one_of_the_levels() {
    let (levels, kinds) = (levels(), Kind::those(|rule| rule.format > 1 && rule.shape != Shape::Part));
    assert_eq!(Vec::from_iter(kinds.filter(|&kind| !levels.iter().any(|level| level.spec().has(kind)))), []);
}

/// `--nocapture` shows the rates.
#[test]
fn greedy_wins_far_more_often_than_random() {
    let games = crate::seeds(100).end;
    let mut too_close = Vec::new();
    for level in levels() {
        let [greedy, random] = [Bot::Greedy, Bot::Random].map(|bot| 100.0 * win_rate(&level, bot, games));
        let line = format!("{}: greedy {greedy:.0}%, random {random:.0}%", level.spec().name.as_ref().unwrap());
        println!("{line}");
        if !(55.0..=95.0).contains(&greedy) || greedy < random + 40.0 {
            too_close.push(line);
        }
    }
    assert!(too_close.is_empty(), "{too_close:#?}");
}

#[test]
fn the_tuner_finds_a_limit_and_stores_deals_that_fire() {
    let level = Level::from_json(include_bytes!("../data/elements/stone.json")).unwrap();
    let tuned =
        tuning(level.edited(|spec| spec.limit = Limit::Moves(1)).unwrap(), Some(60), 150).nearest.unwrap().level;
    let rate = win_rate(&tuned, Bot::Greedy, 150);
    assert!((0.45..0.75).contains(&rate), "{rate} with {:?}", tuned.spec().limit);
    let reread = Level::from_json(tuned.to_json().as_bytes()).unwrap();
    let proofs = Vec::from_iter(stored_proofs(&reread));
    assert_eq!(proofs.len(), 3);
    assert!(proofs.iter().flat_map(|proof| &proof.actions).any(|action| matches!(action, Action::Fire(_))));
}
