//! What is promised of Classic's levels.

use crate::player::{LOADED, classic};
use hedgerow::friends::{LevelKey, Trail};
use hedgerow::playtest::{Bot, DealSearch, GameResult, PlaytestReport, proof_of, stored_proofs};
use hedgerow::rules::match3::{Action, CellSet, Content, Kind, Level, Limit, Status};
use std::collections::BTreeMap;

fn levels() -> impl Iterator<Item = (usize, &'static Level)> {
    assert_eq!(classic().count(), 120);
    (1..=120).map(|number| (number, classic().level(number).unwrap()))
}

fn elements(level: &Level) -> Vec<&'static str> {
    let (spec, board) = (level.spec(), &level.spec().board);
    let starts_empty = (spec.cells - spec.random).into_iter().any(|cell| board.content(cell) == Content::Empty);
    let all = [
        ("frost", spec.has(Kind::Frost)),
        ("crates", spec.has(Kind::Crate)),
        ("locks", spec.has(Kind::Lock)),
        ("moss", spec.has(Kind::Moss)),
        ("acorns", !spec.exits.is_empty()),
        ("fuses", !board.fuses().is_empty()),
        ("portals", !spec.portals.is_empty()),
        ("belts", !spec.belts.is_empty()),
        ("spawners", spec.spawners.is_some()),
        ("empty starts", starts_empty),
        ("time", matches!(spec.limit, Limit::Seconds(_))),
    ];
    all.into_iter().filter_map(|(name, is_there)| is_there.then_some(name)).collect()
}

#[test]
fn every_level_is_tidy_and_has_an_id_and_a_name_of_its_own() {
    for (number, level) in levels() {
        assert_eq!(level.to_json(), std::fs::read_to_string(format!("assets/levels/{number:03}.json")).unwrap());
        assert!(
            level.spec().id.is_some()
                && LOADED.assets.trails.place_of(LevelKey::of(level)) == Some(Trail::Classic.at(number)),
            "level {number}"
        );
        let lesson = level.spec().lesson.as_ref().map_or("", |lesson| &lesson.text);
        assert!(
            level.spec().name.as_ref().unwrap().is_ascii() && lesson.is_ascii(),
            "the font lacks a letter of level {number}"
        );
    }
}

#[test]
fn no_two_levels_have_the_same_shape() {
    let mut shapes: Vec<(CellSet, usize)> = Vec::new();
    for (number, level) in levels() {
        let twin = shapes.iter().find(|(shape, _)| *shape == level.spec().cells).map(|(_, twin)| twin);
        assert_eq!(twin, None, "level {number}");
        shapes.push((level.spec().cells, number));
    }
}

#[test]
fn every_stored_deal_wins_without_boosters_and_one_earns_three_stars() {
    for (number, level) in levels() {
        let proofs: Vec<_> = stored_proofs(level).collect();
        assert!(proofs.len() >= 3 && proofs.len() == level.spec().deals.len(), "level {number} needs tuning again");
        for proof in &proofs {
            assert!(proof.actions.iter().all(|action| matches!(action, Action::Swap { .. } | Action::Wait { .. })));
            assert_eq!(proof.end().status(), Status::Won, "level {number}");
        }
        assert!(proofs.iter().any(|proof| proof.end().stars(level) == 3), "level {number}");
    }
}

#[test]
fn the_dealer_wins_every_level_on_a_different_board_for_each_seed() {
    for (number, level) in levels() {
        let deal = |seed| DealSearch::new(level, seed).work(level, |dealer| dealer.failures < 100).unwrap();
        let proofs = [0, 1, u64::MAX].map(deal);
        assert!(proofs.iter().all(|proof| proof.end().status() == Status::Won), "level {number}");
        assert!(proofs.iter().all(|proof| proof_of(level, proof.seed).as_ref() == Some(proof)), "level {number}");
        let [a, b, c] = proofs.map(|proof| proof.start().snapshot(level));
        assert!(a != b && b != c && a != c, "level {number}");
    }
}

#[test]
fn each_element_arrives_alone_with_a_lesson_and_later_mixes_with_at_most_three() {
    let mut uses: BTreeMap<&str, u32> = BTreeMap::new();
    for (number, level) in levels() {
        let (spec, elements) = (level.spec(), elements(level));
        let is_new = elements.iter().any(|element| !uses.contains_key(element));
        assert!(
            if is_new { elements.len() == 1 && spec.lesson.is_some() } else { elements.len() <= 4 },
            "level {number}: {elements:?}"
        );
        let extras = [
            ("weights", spec.weights.iter().any(|&weight| weight > 1)),
            ("queue", spec.queues.iter().any(|queue| !queue.is_empty())),
        ];
        let extras = extras.into_iter().filter_map(|(name, is_there)| is_there.then_some(name));
        elements.into_iter().chain(extras).for_each(|name| *uses.entry(name).or_default() += 1);
    }
    assert!(uses.len() == 13 && uses.values().all(|&count| count >= 3), "{uses:?}");
    for kind in ["score", "frost", "acorns", "crates", "locks", "moss", "color", "specials"] {
        let asking = levels().filter(|(_, level)| level.spec().goals.iter().any(|goal| goal.target.kind() == kind));
        assert!(asking.count() >= 3, "{kind}");
    }
}

#[test]
fn classic_climbs_with_rests_and_its_hardest_levels_are_labelled() {
    let rate = |level| {
        (0..200).map(|seed| GameResult::of_game(level, Bot::Greedy, seed)).collect::<PlaytestReport>().win_rate()
    };
    let rates: Vec<f64> = levels().map(|(_, level)| rate(level)).collect();
    for ((number, level), &rate) in levels().zip(&rates) {
        assert!(rate >= if number <= 10 { 0.85 } else { 0.15 }, "level {number}: {rate}");
        assert!(rate >= 0.3 || level.spec().hard, "level {number} is hard ({rate}) and not labelled");
        let next = rates.get(number).filter(|_| level.spec().hard);
        assert!(next.is_none_or(|&next| next > rate + 0.15), "no rest after level {number}");
    }
    let episodes: Vec<f64> = rates.chunks(20).map(|episode| episode.iter().sum()).collect();
    assert!(episodes.is_sorted_by(|earlier, later| earlier > later), "{episodes:?}");
}
