//! What is promised of the campaign's levels.

use crate::player::LOADED;
use hedgerow::friends::{LevelKey, Trail};
use hedgerow::playtest::{Bot, GameResult, PlaytestReport, stored_proofs};
use hedgerow::rules::match3::{Level, Limit, RuleSet, Status};
use hedgerow::screens::match3::Topic;
use std::collections::{BTreeSet, HashSet};

fn levels() -> impl Iterator<Item = (usize, &'static Level)> {
    let levels: Vec<_> = LOADED.assets.trails[Trail::Campaign].levels().collect();
    assert_eq!(levels.len(), 200);
    (1..).zip(levels)
}

fn report(level: &Level, bot: Bot, games: u64) -> PlaytestReport {
    (0..games).map(|seed| GameResult::of_game(level, bot, seed)).collect()
}

#[test]
fn every_level_is_tidy_and_lively_with_an_id_a_name_and_a_shape_of_its_own() {
    let (mut names, mut shapes) = (HashSet::new(), Vec::new());
    for (number, level) in levels() {
        let spec = level.spec();
        assert_eq!(level.to_json(), std::fs::read_to_string(format!("assets/campaign/{number:03}.json")).unwrap());
        assert_eq!(LOADED.assets.trails.place_of(LevelKey::of(level)), Some(Trail::Campaign.at(number)));
        assert!(spec.rules == RuleSet::Lively && matches!(spec.limit, Limit::Moves(15..=35)), "level {number}");
        assert!(names.insert(spec.name.clone().unwrap()), "level {number} has another's name");
        assert!(!shapes.contains(&spec.cells), "level {number} has the shape of another");
        shapes.push(spec.cells);
    }
}

#[test]
fn every_stored_deal_wins_without_boosters_and_one_earns_three_stars() {
    for (number, level) in levels() {
        let proofs: Vec<_> = stored_proofs(level).collect();
        assert!(proofs.len() >= 3 && proofs.len() == level.spec().deals.len(), "level {number} needs tuning again");
        assert!(proofs.iter().all(|proof| proof.end().status() == Status::Won), "level {number}");
        assert!(proofs.iter().any(|proof| proof.end().stars(level) == 3), "level {number}");
        let lesson = level.spec().lesson.as_ref();
        assert!(lesson.is_none_or(|it| proofs.iter().all(|proof| proof.actions[0] == it.action())), "level {number}");
    }
}

#[test]
fn each_element_comes_with_a_lesson_of_its_own_and_is_in_eight_levels() {
    let mut firsts = BTreeSet::new();
    for topic in Topic::ALL {
        let uses: Vec<_> = levels().filter(|(_, level)| topic.is_in(level.spec())).collect();
        let (number, first) = uses[0];
        assert!(uses.len() >= 8, "{} is in {} levels", topic.name, uses.len());
        assert!(first.spec().lesson.is_some() && firsts.insert(number), "{} on level {number}", topic.name);
    }
    let lessons: Vec<_> =
        levels().filter(|(_, level)| level.spec().lesson.is_some()).map(|(number, _)| number).collect();
    assert!(lessons.windows(2).all(|pair| pair[1] - pair[0] <= 8) && lessons.last() > Some(&180), "{lessons:?}");
}

/// The bands are the design's, widened by what 150 games can be off by. `docs/levels.md` has the exact figures.
#[test]
fn every_level_is_as_hard_as_its_place_says() {
    let rates: Vec<f64> = levels()
        .map(|(number, level)| {
            let greedy = report(level, Bot::Greedy, 150);
            assert!(greedy.shuffles_per_game() < 0.5, "level {number}");
            greedy.win_rate()
        })
        .collect();
    for ((number, level), &rate) in levels().zip(&rates) {
        let band = match level.spec() {
            _ if number <= 10 => 0.97..=1.0,
            spec if spec.hard => 0.13..=0.43,
            spec if spec.lesson.is_some() => 0.82..=1.0,
            _ if number <= 20 => 0.65..=1.0,
            _ => 0.34..=0.82,
        };
        assert!(band.contains(&rate), "level {number}: {rate}");
        let next = rates.get(number).filter(|_| level.spec().hard);
        assert!(next.is_none_or(|&next| next > rate + 0.2), "no rest after level {number}");
    }
    let by_luck: f64 = levels().skip(20).map(|(_, level)| report(level, Bot::Random, 10).win_rate()).sum();
    assert!(by_luck / 180.0 < 0.15);
}
