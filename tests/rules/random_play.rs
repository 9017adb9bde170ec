//! Random actions on random levels, checked step by step against the oracle.

use crate::oracle::{Coverage, Oracle};
use crate::random_level::{random_action, random_level};
use crate::seeds;
use hedgerow::rules::Rng;
use hedgerow::rules::match3::{Booster, CellSet, Goal, HurtBy, Kind, Level, Portal, Replay, Rule, Status, Target};
use serde_json::json;

/// Every element, combo and booster of format 1.
#[rustfmt::skip]
pub const FORMAT_1: &[&str] = &[
    "swap", "bounced", "ignored", "wait", "mallet", "wand", "glove", "continue",
    "moves booster", "rainbow booster", "special booster",
    "line of three", "row blaster made", "column blaster made", "blaster made by crossed lines", "bomb made",
    "rainbow made", "row blaster fired", "column blaster fired", "bomb fired", "rainbow fired",
    "blaster + blaster", "blaster + bomb", "bomb + bomb",
    "rainbow + plain", "rainbow + blaster", "rainbow + bomb", "rainbow + rainbow",
    "Lock hit directly", "Crate hit from the side", "Frost hit directly", "Moss done",
    "fell", "slid left", "slid right", "upward portal", "downward portal", "fell into a far end", "cell stayed empty",
    "Acorn dropped", "Acorn done", "queued piece entered",
    "belt ran", "belt waited", "belt made a line", "moss spread", "fuse burned",
    "shuffle", "recoloured", "special or fuse shuffled", "cut off after wave 50", "leftover specials", "spare moves",
];
/// What format 2 adds, other than the going of each element.
#[rustfmt::skip]
pub const FORMAT_2: &[&str] = &[
    "fire", "rainbow fired by the player", "flyer made", "flyer fired",
    "lively row blaster made", "lively column blaster made", "spare moves made blasters",
    "flyer + flyer", "flyer + blaster", "flyer + bomb", "rainbow + flyer",
    "flight of class 1", "flight of class 2", "flight of class 3", "flight of class 4", "flight of class 5",
    "cargo aimed at goals", "cargo with no goal to aim at",
    "Pot dropped", "Snail dropped", "Key dropped", "shed threw a pot", "hive sent a flight", "caterpillar shortened",
    "mole moved", "snail went in", "snail came out", "lantern kept", "lantern burned down", "hedgehog walked",
    "meadow spread by a group", "meadow spread by a blast", "meadow spread by a flight",
];
const LOSSES: &[&str] = &["out of moves", "out of time", "fuse burned out", "no swap left"];
#[rustfmt::skip]
const RARITIES: &[&str] = &[
    "rainbow + fuse", "locked fuse burned", "forbidden booster", "after the end",
    "firing of a special that is not free", "colours tied for a fired rainbow",
    "lively blaster made by a line each way", "bomb made in spite of a square",
    "flyer made by lines that a square joins", "flight with nowhere to go",
    "spare move made a Row blaster", "spare move made a Column blaster", "more spare moves than pieces",
    "two kinds of drop were due", "shed threw nothing", "mole had nowhere to go", "mole made a match",
    "covered fuse waited", "covered snail waited", "hedgehog walked after settling",
    "meadow spread by a combo", "meadow spread by a cargo", "meadow spread from new meadow",
];

/// That each kind was hit in each way that hurts it, and went or gave what it gives. The list comes from the table, so
/// a new row must be met too.
pub fn situations_of_elements(is_wanted: fn(&Rule) -> bool) -> Vec<String> {
    let of_kind = |kind: Kind| {
        let rule = kind.rule();
        let situations = [
            ("hit directly", rule.hurt_by != HurtBy::Nothing),
            ("hit from the side", matches!(rule.hurt_by, HurtBy::DirectOrSide | HurtBy::DirectOrOwnColor)),
            ("done", rule.goal.is_some()),
        ];
        situations.into_iter().filter(|&(_, applies)| applies).map(move |(what, _)| format!("{kind:?} {what}"))
    };
    Kind::those(is_wanted).flat_map(of_kind).collect()
}

fn situations_of_goals() -> Vec<String> {
    let of_goal = |target| match target {
        Target::Element(kind) => vec![format!("{kind:?} goal won"), format!("flight for {kind:?}")],
        _ => vec![format!("{} goal won", target.kind())],
    };
    Target::kinds().flat_map(of_goal).collect()
}

const MOST_ACTIONS: usize = 40;

/// Plays a checked game to its end and one action beyond, or until it has run long enough.
pub fn play_randomly(level: &Level, seed: u64, coverage: &mut Coverage) -> Replay {
    let mut rng = Rng::new(!seed);
    let boosters = [Booster::Moves, Booster::Rainbow, Booster::Special];
    let boosters: Vec<Booster> = boosters.into_iter().filter(|_| rng.below(5) == 0).collect();
    let mut oracle = Oracle::new(level, seed, &boosters, coverage);
    for _ in 0..MOST_ACTIONS {
        let was_over = oracle.game.status() != Status::Playing && !oracle.game.can_continue(level);
        oracle.play(random_action(level, &oracle.game, &mut rng));
        if was_over {
            break;
        }
    }
    oracle.replay.clone()
}

#[test]
fn the_engine_follows_the_rule_book_on_random_levels() {
    let mut coverage = Coverage::default();
    for seed in seeds(4000) {
        play_randomly(&random_level(seed), seed, &mut coverage);
    }
    coverage.assert_met(5, &[FORMAT_1, FORMAT_2, LOSSES, RARITIES].concat());
    coverage.assert_met(5, &[situations_of_elements(|_| true), situations_of_goals()].concat());
}

#[test]
fn levels_and_replays_read_back_as_they_were_written() {
    for seed in seeds(300) {
        let level = random_level(seed);
        assert_eq!(Level::from_json(level.to_json().as_bytes()).as_ref(), Ok(&level));
        let replay = play_randomly(&level, Rng::new(seed).next_u64(), &mut Coverage::default());
        let text = replay.to_json();
        assert_eq!(Replay::from_json(text.as_bytes()).as_ref(), Ok(&replay));
        let strictly_read: serde_json::Value = serde_json::from_str(&text).unwrap();
        assert_eq!(strictly_read["seed"], replay.seed);
    }
}

#[test]
fn the_engine_follows_the_rule_book_on_boards_full_of_portals() {
    let mut coverage = Coverage::default();
    for seed in seeds(150) {
        let (mut rng, mut level) = (Rng::new(seed), random_level(seed));
        for _ in 0..30 {
            let cells = level.spec().cells;
            let portal = Portal { from: cells.pick(&mut rng).unwrap(), to: cells.pick(&mut rng).unwrap() };
            level = level.edited(|spec| spec.portals.push(portal)).unwrap_or(level);
        }
        play_randomly(&level, seed, &mut coverage);
    }
    let acorns_over_portals = crate::level(json!({
        "format": 2,
        "rules": "lively",
        "board": [". ! . ! .", ". . . . .", "a^ . b^ . c^", ". . . . .", ". . . . ."],
        "portals": [{ "from": [1, 0], "to": [3, 3] }, { "from": [3, 0], "to": [1, 3] }],
        "exits": [[1, 4], [3, 4]],
        "goals": [{ "kind": "acorns" }],
    }));
    for seed in seeds(30) {
        play_randomly(&acorns_over_portals, seed, &mut coverage);
    }
    coverage.assert_met(5, &["flight for an acorn that stands on a portal"]);
    let chain = Level::from_json(include_bytes!("../data/slow/slow-portals.json")).unwrap();
    let swap = Replay::new(chain.clone(), 1).start().legal_swaps().next().unwrap();
    Oracle::new(&chain, 1, &[], &mut coverage).play(swap);
    coverage.assert_met(5, &["upward portal", "downward portal", "fell into a far end", "Acorn done"]);
}

/// A hedgehog seldom finds room after settling while spawners keep the board full.
#[test]
fn the_engine_follows_the_rule_book_on_trails_that_run_dry() {
    let mut coverage = Coverage::default();
    let is_roomy = |level: &Level| level.spec().cells.len() > 40 && !level.spec().trails.is_empty();
    for level in seeds(600).map(random_level).filter(is_roomy) {
        let endless = Goal { target: Target::Score, count: Some(u64::MAX) };
        // Some need their spawners, for keys.
        let Ok(level) = level.edited(|spec| (spec.spawners, spec.goals) = (Some(CellSet::EMPTY), vec![endless])) else {
            continue;
        };
        for seed in 0..20 {
            let (mut oracle, mut rng) = (Oracle::new(&level, seed, &[], &mut coverage), Rng::new(seed));
            for _ in 0..10 {
                // On a board that is nearly bare, the oracle's search for a shuffle is slow.
                if oracle.game.board().movable().len() > 20 {
                    oracle.play(random_action(&level, &oracle.game, &mut rng));
                }
            }
        }
    }
    coverage.assert_met(5, &["hedgehog walked after settling again"]);
}
