//! Games as bytes, and the hashes that tie them to their levels.

use super::*;
use hedgerow::rules::match3::{Element, Kind, RuleSet, Target};

#[test]
fn any_won_game_unpacks_to_the_same_end() {
    let mut kinds = std::collections::BTreeSet::new();
    let easy = |limit| crate::level(json!({ "limit": limit, "goals": [{ "kind": "score", "count": 500 }] }));
    let easy = [easy(json!({ "moves": 3 })), easy(json!({ "seconds": 9 }))];
    for seed in seeds(150) {
        let level = easy.get(seed as usize % 3).cloned().unwrap_or_else(|| random_level(seed));
        let replay = wild_game(&level, seed.wrapping_mul(0x9e37_79b9_7f4a_7c15));
        let (packed, end) = (PackedGame::of(&replay), replay.end());
        assert_eq!(packed.is_some(), end.status() == Status::Won);
        let Some(packed) = packed else { continue };
        assert_eq!((packed.score(), packed.stars()), (end.score(), end.stars(&level)));
        let unpacked = PackedGame::from_text(&packed.to_text()).unwrap().unpack(&level).unwrap();
        assert_eq!(unpacked.end().hash(), end.hash());
        let mut game = unpacked.start();
        assert!(unpacked.actions.iter().all(|&action| game.play(&level, action) == Outcome::Played));
        let words: Vec<_> = unpacked.actions.iter().map(|action| action.to_string()[..4].to_owned()).collect();
        let is_plain =
            unpacked.boosters.is_empty() && words.iter().all(|word| ["swap", "fire", "wait"].contains(&&word[..]));
        assert_eq!(packed.is_boosted(), !is_plain);
        kinds.extend(words);
    }
    assert_eq!(Vec::from_iter(kinds), ["cont", "fire", "glov", "mall", "swap", "wait", "wand"]);
}

#[test]
fn a_swap_takes_one_byte_and_keeps_its_direction() {
    let proof = stored_proofs(&SHIPPED[2]).next().unwrap();
    let packed = PackedGame::of(&proof).unwrap();
    assert!(packed.to_text().len() * 3 / 4 <= 18 + proof.actions.len());
    assert_eq!(packed.unpack(&SHIPPED[2]), Some(proof));
}

#[test]
fn a_firing_is_packed_and_is_no_booster() {
    let board = ["c d e f c", "e f a d e", "a a e f c", "e f c- d e"];
    let level = crate::level(json!({ "board": board, "goals": [{ "kind": "score", "count": 50 }] }));
    let mut replay = Replay::new(level.clone(), 1);
    replay.actions.push(Action::Fire(Cell::new(2, 3)));
    let packed = PackedGame::of(&replay).unwrap();
    assert!(!packed.is_boosted());
    assert_eq!(PackedGame::from_text(&packed.to_text()).unwrap().unpack(&level), Some(replay));
}

#[test]
fn the_content_hash_never_changes() {
    let pinned = [3_832_168_956, 787_577_716, 4_028_920_780, 3_082_150_597, 3_589_379_359];
    assert_eq!(frozen_levels().iter().map(content_hash).collect::<Vec<_>>(), pinned);
    assert_eq!(content_hash(&level_at(FORMAT_2_LEVEL)), 3_839_125_005);
    assert_eq!(LevelKey::of(&crate::level(json!({ "id": "123456789" }))), LevelKey::Hash(0xcbf4_3926));
}

#[test]
fn the_content_hash_follows_the_rules_and_nothing_else() {
    let hash = |keys| content_hash(&crate::level(keys));
    let zeros = "0 0 0 0 0";
    let mut hashes = vec![
        hash(json!({})),
        hash(json!({ "colors": 5 })),
        hash(json!({ "weights": [1, 1, 1, 1, 1, 2] })),
        hash(json!({ "limit": { "moves": 21 } })),
        hash(json!({ "limit": { "seconds": 60 } })),
        hash(json!({ "goals": [{ "kind": "score", "count": 5 }] })),
        hash(json!({ "goals": [{ "kind": "color", "color": "a", "count": 5 }] })),
        hash(json!({ "goals": [{ "kind": "color", "color": "b", "count": 5 }] })),
        hash(json!({ "stars": [1, 2, 3] })),
        hash(json!({ "board": [". d e f c", "e f a d e", "a a e f c", "e f c d e"] })),
        hash(json!({ "board": ["_ d e f c", "e f a d e", "a a e f c", "e f c d e"] })),
        hash(json!({ "frost": ["1 0 0 0 0", zeros, zeros, zeros] })),
        hash(json!({ "locks": ["1 0 0 0 0", zeros, zeros, zeros] })),
        hash(json!({ "spawners": [[0, 0]] })),
        hash(json!({ "exits": [[0, 3]] })),
        hash(json!({ "exits": [[0, 3]], "acorn_every": 9, "goals": [{ "kind": "acorns", "count": 5 }] })),
        hash(json!({ "exits": [[0, 3]], "acorn_every": 8, "goals": [{ "kind": "acorns", "count": 5 }] })),
        hash(json!({ "portals": [{ "from": [0, 3], "to": [4, 0] }] })),
        hash(json!({ "belts": [[[0, 3], [1, 3], [2, 3]]] })),
        hash(json!({ "queue": { "0": "a" } })),
        hash(json!({ "queue": { "1": "a" } })),
        hash(json!({ "boosters": false })),
    ];
    let count = hashes.len();
    hashes.sort_unstable();
    hashes.dedup();
    assert_eq!(hashes.len(), count);

    let reworded = |spec: &mut LevelSpec| {
        (spec.id, spec.name, spec.hard, spec.lesson, spec.deals) = (None, None, true, None, Vec::new());
    };
    assert_eq!(content_hash(&SHIPPED[2].edited(reworded).unwrap()), content_hash(&SHIPPED[2]));
}

#[test]
fn the_content_hash_follows_each_key_of_format_2() {
    let level = level_at(FORMAT_2_LEVEL);
    let edits: [fn(&mut LevelSpec); 14] = [
        |_| {},
        |spec| spec.rules = RuleSet::Classic,
        |spec| spec.set_element(Cell::new(4, 4), Kind::Leaves, Element::from_token("leaves")),
        |spec| spec.set_element(Cell::new(4, 4), Kind::Leaves, Element::from_token("leaves2")),
        |spec| spec.set_element(Cell::new(4, 4), Kind::Meadow, Element::from_token("meadow")),
        // The same cells on the board, in another order.
        |spec| spec.caterpillars[0][1..].reverse(),
        |spec| spec.trails[0].truncate(2),
        |spec| spec.gnomes[0].columns = 1,
        |spec| spec.gnomes[0].rows = 1,
        |spec| (spec.gnomes[0].at.column, spec.gnomes[0].columns) = (spec.gnomes[0].at.column + 1, 1),
        |spec| spec.drops[1] = Some(99),
        |spec| spec.drops[2] = Some(99),
        |spec| spec.drops[3] = Some(99),
        |spec| spec.goals[0].target = Target::Element(Kind::Snail),
    ];
    let hashes = edits.map(|edit| content_hash(&level.edited(edit).unwrap()));
    assert_eq!(std::collections::BTreeSet::from(hashes).len(), hashes.len(), "{hashes:?}");

    let saying_2 = crate::level(json!({ "format": 2, "rules": "classic", "trails": [], "drops": {} }));
    assert_eq!(content_hash(&saying_2), content_hash(&crate::level(json!({}))));
}
