//! The generator of the Wilds. `examples/wilds.rs` checks far more levels than these tests can.

use hedgerow::playtest::{Bot, GameResult, WildGenerator, is_hard_wild, stored_proofs, wild_level, wild_names};
use hedgerow::rules::StateHasher;
use hedgerow::rules::match3::{Kind, Level, LevelSpec, RuleSet};
use std::collections::HashSet;

/// The level of the campaign that teaches each thing, and how to tell that a level has it.
type Lesson = (u32, fn(&LevelSpec) -> bool);
const LESSONS: [Lesson; 25] = [
    (21, |spec| spec.has(Kind::Acorn)),
    (27, |spec| spec.has(Kind::Hive)),
    (33, |spec| spec.has(Kind::Lock)),
    (41, |spec| spec.has(Kind::Pot)),
    (47, |spec| !spec.portals.is_empty()),
    (53, |spec| spec.has(Kind::Gnome)),
    (61, |spec| spec.has(Kind::Meadow)),
    (67, |spec| spec.has(Kind::Puffball)),
    (81, |spec| spec.has(Kind::Bush)),
    (87, |spec| !spec.belts.is_empty()),
    (93, |spec| spec.has(Kind::Stone)),
    (101, |spec| spec.has(Kind::Hedgehog)),
    (107, |spec| spec.has(Kind::Moss)),
    (113, |spec| spec.has(Kind::Hutch)),
    (121, |spec| spec.has(Kind::Pumpkin)),
    (EMPTY_CELLS, |spec| {
        (spec.cells - spec.random).into_iter().any(|cell| spec.board.content(cell).to_string() == "_")
    }),
    (133, |spec| spec.has(Kind::Shed)),
    (141, |spec| spec.has(Kind::Door)),
    (147, |spec| spec.spawners.is_some()),
    (153, |spec| spec.has(Kind::Lantern)),
    (161, |spec| spec.has(Kind::Mole)),
    (167, |spec| spec.has(Kind::Caterpillar)),
    (173, |spec| !spec.board.fuses().is_empty()),
    (181, |spec| spec.has(Kind::Snail)),
    (187, |spec| spec.has(Kind::Mist)),
];
/// Empty cells come only where a wall happens to keep a room dry.
const EMPTY_CELLS: u32 = 127;

#[test]
fn a_sample_keeps_its_pinned_hashes() {
    let line_of = |number: u32| {
        let mut hasher = StateHasher::default();
        wild_level(number).to_json().bytes().for_each(|byte| hasher.add(u64::from(byte)));
        format!("wild-{number} {:016x}\n", hasher.value())
    };
    assert_eq!([1, 90, 1234, u32::MAX].map(line_of).concat(), include_str!("../data/wilds/hashes.txt"));
}

#[test]
fn slicing_changes_nothing() {
    let whole = wild_level(203);
    for slice in [1, 37] {
        let mut generator = WildGenerator::new(203);
        assert_eq!(generator.work(&mut || false), None);
        let mut slices = std::iter::repeat_with(|| {
            let mut steps = 0..slice;
            generator.work(&mut || steps.next().is_some())
        });
        assert_eq!(slices.find_map(|level| level).as_ref(), Some(&whole));
        assert_eq!(generator.work(&mut || false).as_ref(), Some(&whole));
    }
}

#[test]
fn each_element_arrives_when_the_campaign_teaches_it() {
    for (taught, is_in) in LESSONS {
        let number = taught - 20;
        let level = wild_level(number);
        assert!(is_in(level.spec()) || taught == EMPTY_CELLS, "wild {number} lacks what level {taught} teaches");
        for (later, is_in) in LESSONS.into_iter().filter(|&(later, _)| later > taught) {
            assert!(!is_in(level.spec()), "wild {number} has what level {later} teaches");
        }
    }
}

#[test]
fn a_sample_loads_is_won_and_lies_in_the_band() {
    for number in [2, 10, 55, 181, 500, 77_777, u32::MAX - 1] {
        let made = wild_level(number);
        let level = Level::from_json(made.to_json().as_bytes()).unwrap();
        let spec = level.spec();
        assert_eq!(spec, made.spec());
        assert_eq!((spec.id.clone(), spec.hard), (Some(format!("wild-{number}")), is_hard_wild(number)));
        assert!(spec.rules == RuleSet::Lively && spec.columns <= 9 && spec.rows <= 9 && spec.goals.len() <= 3);
        assert!((15..=35).contains(&spec.limit.budget()));
        assert!(wild_names().any(|name| Some(name) == spec.name.as_deref()));
        let stars: Vec<u8> = stored_proofs(&level).map(|proof| proof.end().stars(&level)).collect();
        assert_eq!((stars.len(), stars[0]), (3, 3), "wild {number}");
        let wins = |bot| (0..100).filter(|&seed| GameResult::of_game(&level, bot, seed).won).count();
        let (greedy, random) = (wins(Bot::Greedy), wins(Bot::Random));
        assert!((25..=90).contains(&greedy) && random <= 20, "wild {number}: greedy {greedy}%, random {random}%");
    }
}

#[test]
fn names_are_short_and_all_differ() {
    assert!(wild_names().all(|name| name.len() <= 20));
    assert_eq!(wild_names().collect::<HashSet<_>>().len(), wild_names().count());
}
