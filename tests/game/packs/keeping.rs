//! How a pack is known again, its limits, and packs in the save: merged, salvaged, imported and started over.

use super::{SAMPLE, sample};
use crate::player::*;
use hedgerow::editing::{Pack, blank_spec};
use hedgerow::playtest::proof_of;
use hedgerow::progress::{
    Account, Ancestry, Attempt, Feature, ImportBatch, Mode, OtherCopy, PlayedGame, Save, SaveFile, SavedPack,
};
use hedgerow::rules::match3::{Color, LevelSpec, Limit};
use serde_json::{Value, json};
use std::sync::Arc;

fn account(save: &Save) -> Account {
    let assets = &LOADED.assets;
    Account::new(save.clone(), &assets.trails, &assets.honeycomb_levels, &assets.lanes_levels)
}

fn with_pack(save: &Save, pack: Pack) -> Save {
    let mut save = save.clone();
    assert!(save.my_levels.packs.import(&[pack]));
    save
}

fn with_win(save: &Save, index: usize) -> Save {
    let level = save.my_levels.packs.all()[0].pack().levels[index].checked().unwrap();
    let (win, mut account) = ((0..50).find_map(|seed| proof_of(&level, seed)).unwrap(), account(save));
    account.finish(PlayedGame::Match3(&Attempt::new(win.clone(), Mode::Pack), &win.end()));
    account.save().clone()
}

fn stars(save: &Save) -> Vec<Vec<u8>> {
    save.my_levels.packs.all().iter().map(|kept| kept.stars().to_vec()).collect()
}

fn reversed() -> Pack {
    Pack { levels: sample().levels.into_iter().rev().collect(), ..sample() }
}

#[test]
fn a_level_is_known_by_its_id_or_else_its_name_or_else_its_design() {
    let old = sample();
    let place = |index: usize, change: fn(&mut LevelSpec)| {
        let mut spec = LevelSpec::clone(&old.levels[index]);
        change(&mut spec);
        Pack { levels: vec![Arc::new(spec)], ..sample() }.places_in(&old)[0]
    };
    assert_eq!(place(0, |spec| *spec = LevelSpec { id: spec.id.clone(), ..blank_spec() }), Some(0));
    assert_eq!(place(0, |spec| spec.id = Some("another".into())), None);
    assert_eq!(place(1, |spec| *spec = LevelSpec { name: spec.name.clone(), ..blank_spec() }), Some(1));
    assert_eq!(place(1, |spec| spec.name = Some("Renamed".into())), Some(1));
    assert_eq!(place(2, |spec| (spec.limit, spec.goals[0].count) = (Limit::Moves(5), Some(9))), Some(2));
    assert_eq!(place(2, |spec| spec.goals[0].target = hedgerow::rules::match3::Target::Color(Color::B)), None);
}

#[test]
fn two_packs_with_one_title_are_copies_only_if_they_share_a_level() {
    let plain = Pack { id: None, ..sample() };
    assert!(Pack { id: None, title: "DOWN THE LANE".into(), ..reversed() }.is_copy_of(&plain));
    assert!(!Pack { levels: vec![Arc::new(blank_spec())], ..plain.clone() }.is_copy_of(&plain));
    assert!(!Pack { id: Some("another".into()), ..sample() }.is_copy_of(&sample()));
}

#[test]
fn a_pack_past_its_limits_is_refused_with_the_place_and_cause() {
    let whole: Value = serde_json::from_str(SAMPLE).unwrap();
    let [with_id, _, plain] = [0, 1, 2].map(|index| whole["levels"][index].clone());
    let (mut huge, mut unplayable) = (plain.clone(), plain.clone());
    (huge["name"], unplayable["goals"]) = ("x".repeat(1 << 20).into(), json!([{"kind": "acorns", "count": 1}]));
    let cases = [
        ("format", json!(2), "reads only format 1"),
        ("title", json!(" "), "(title): this is empty"),
        ("title", json!("x".repeat(41)), "41 characters"),
        ("levels", json!([]), "at least one level"),
        ("levels", json!(vec![plain.clone(); 201]), "there are 201 levels"),
        ("levels", json!([with_id, plain, with_id]), "levels 1 and 3 both have the id \"gate\""),
        ("levels", json!([huge]), "more than 1 MiB"),
        ("levels", json!([plain, unplayable]), "(levels[1]."),
    ];
    for (key, value, said) in cases {
        let mut file = whole.clone();
        file[key] = value;
        let error = Pack::from_json(file.to_string().as_bytes()).unwrap_err().to_string();
        assert!(error.contains(said), "{error}");
    }
    let mut packs = Save::new(0).my_levels.packs;
    let kept = (0..101).filter(|id| packs.import(&[Pack { id: Some(id.to_string()), ..sample() }]));
    assert_eq!(kept.count(), 100);
}

#[test]
fn two_copies_of_a_save_keep_every_star_the_newer_pack_and_a_removal() {
    let base = with_pack(&Save::new(1), sample());
    let merged = |ours: &Save, theirs: &Save| {
        let mut account = account(ours);
        account.merge(OtherCopy { save: theirs.clone(), ancestry: Ancestry::Base(base.clone().into()) });
        stars(account.save())
    };
    let (played, updated) = (with_win(&base, 0), with_pack(&with_win(&base, 1), reversed()));
    assert_eq!([merged(&played, &updated), merged(&updated, &played)], [[[0, 3, 3]]; 2]);
    let mut removed = base.clone();
    removed.my_levels.packs.remove(0);
    assert!(merged(&base, &removed).is_empty() && merged(&removed, &base).is_empty());
    assert_eq!([merged(&played, &removed), merged(&removed, &played)], [[[3, 0, 0]]; 2]);
}

#[test]
fn packs_and_their_stars_outlast_start_over_and_the_import_of_a_save() {
    let own = with_win(&with_pack(&Save::new(1), sample()), 0);
    assert_eq!(stars(&own.started_over()), [[3, 0, 0]]);
    let other = with_win(&with_pack(&Save::new(2), reversed()), 1);
    let other = with_pack(&other, Pack { id: Some("another".into()), ..sample() });
    assert_eq!(stars(&own.with_import(&other).unwrap()), [[0, 0, 0], [3, 3, 0]]);
}

#[test]
fn damage_to_one_pack_costs_only_that_part() {
    let save = with_win(&with_pack(&Save::new(1), sample()), 0);
    let save = with_pack(&save, Pack { id: Some("another".into()), ..sample() });
    assert_eq!(Save::from_json(save.to_json().as_bytes()).unwrap().my_levels, save.my_levels);
    let salvaged = |from: &str, to: &str| {
        let file = SaveFile::from_json(save.to_json().replacen(from, to, 1).as_bytes()).unwrap();
        assert_eq!(file.salvage.dropped.len(), 1);
        stars(&file.save)
    };
    assert_eq!(salvaged("\"title\"", "\"tilte\""), [[3, 0, 0]]);
    assert_eq!(salvaged("[3,0,0]", "[9,0,0]"), [[0, 0, 0]; 2]);
}

fn first_levels(count: usize) -> Pack {
    Pack { levels: sample().levels[..count].to_vec(), ..sample() }
}

#[test]
fn the_levels_that_only_one_copy_of_a_pack_has_outlast_a_merge_or_an_import() {
    let older = with_pack(&Save::new(1), first_levels(1));
    let newer = with_win(&with_pack(&older, sample()), 1);
    for (ours, theirs) in [(&older, &newer), (&newer, &older)] {
        let mut account = account(ours);
        account.merge(OtherCopy { save: theirs.clone(), ancestry: Ancestry::Unknown });
        assert_eq!([stars(account.save()), stars(&ours.with_import(theirs).unwrap())], [[[0, 3, 0]]; 2]);
    }
}

#[test]
fn two_copies_that_are_too_long_for_one_pack_are_both_kept() {
    let numbered = |ids: std::ops::Range<usize>| {
        let levels = ids.map(|id| Arc::new(LevelSpec { id: Some(id.to_string()), ..blank_spec() })).collect();
        with_pack(&Save::new(1), Pack { levels, ..sample() })
    };
    let mut account = account(&numbered(0..150));
    for _ in 0..2 {
        account.merge(OtherCopy { save: numbered(100..220), ancestry: Ancestry::Unknown });
        assert_eq!(stars(account.save()).iter().map(Vec::len).collect::<Vec<_>>(), [120, 150]);
    }
}

/// Both of its levels are in My levels, and in a pack that follows them.
fn makers_save() -> Save {
    let mut save = Save::new(1);
    let own = ["one", "two"].map(|id| LevelSpec { id: Some(id.into()), ..LevelSpec::clone(&sample().levels[0]) });
    own.iter().for_each(|spec| assert!(save.my_levels.add(spec.clone())));
    let levels = own.map(|spec| (Arc::new(spec), true)).to_vec();
    save.my_levels.packs.put(None, SavedPack::made(Some("mine".into()), "Mine".into(), levels)).unwrap();
    save
}

#[test]
fn a_makers_old_message_takes_no_level_out_of_their_pack() {
    let save = with_win(&makers_save(), 1);
    let pack = save.my_levels.packs.all()[0].pack().clone();
    let pasted = with_pack(&save, Pack { levels: pack.levels[..1].to_vec(), ..pack });
    assert_eq!(pasted.my_levels, save.my_levels);
}

#[test]
fn an_imported_level_never_takes_the_place_of_one_in_a_pack() {
    for removes_own in [false, true] {
        let mut my_levels = makers_save().my_levels;
        let pack = my_levels.packs.all()[0].pack().clone();
        let remix = LevelSpec { limit: Limit::Moves(99), ..LevelSpec::clone(&pack.levels[1]) };
        if removes_own {
            my_levels.remove(0);
        }
        my_levels = ImportBatch { levels: vec![remix], packs: Vec::new() }.added_to(&my_levels).unwrap();
        if !removes_own {
            my_levels.remove(1);
        }
        my_levels.update_packs();
        assert_eq!((my_levels.levels()[0].limit, my_levels.packs.all()[0].pack()), (Limit::Moves(99), &pack));
    }
}

/// A game of `spec`, left after its first move.
fn left_game(spec: &LevelSpec, mode: Mode) -> Attempt {
    let mut game = (0..50).find_map(|seed| proof_of(&spec.checked().unwrap(), seed)).unwrap();
    game.actions.truncate(1);
    Attempt::new(game, mode)
}

#[test]
fn a_game_that_was_left_outlasts_a_new_id_and_start_over() {
    let (mut save, spec) = (with_pack(&Save::new(1), sample()), LevelSpec::clone(&sample().levels[1]));
    save.my_levels.add(spec.clone());
    let mut account = account(&save);
    for mode in [Mode::Practice, Mode::Pack] {
        let game = left_game(&spec, mode);
        account.autosave(PlayedGame::Match3(&game, &game.game.end()));
    }
    account.change_my_levels(|my_levels| drop(my_levels.give_id(&spec, "new".into())));
    let save = account.save().started_over();
    assert!(save.suspended.find(Mode::Practice, &save.my_levels.levels()[0].checked().unwrap()).is_some());
    assert!(save.suspended.find(Mode::Pack, &spec.checked().unwrap()).is_some());
}

#[test]
fn a_win_counts_in_a_copy_that_was_imported_during_the_game() {
    let (level, mut retuned) = (sample().levels[0].checked().unwrap(), sample());
    Arc::make_mut(&mut retuned.levels[0]).limit = Limit::Moves(99);
    let mut save = with_pack(&Save::new(1), retuned);
    save.my_levels.packs.open(Some(0));
    let (win, mut account) = ((0..50).find_map(|seed| proof_of(&level, seed)).unwrap(), account(&save));
    account.finish(PlayedGame::Match3(&Attempt::new(win.clone(), Mode::Pack), &win.end()));
    assert_eq!(stars(account.save()), [[3, 0, 0]]);
}

#[test]
fn the_editor_stays_open_after_the_pack_that_opened_it_is_removed() {
    assert!(!Save::new(1).features().contains(Feature::Editor));
    let mut account = account(&with_pack(&Save::new(1), sample()));
    account.change_my_levels(|my_levels| my_levels.packs.remove(0));
    assert!(account.save().features().contains(Feature::Editor));
}
