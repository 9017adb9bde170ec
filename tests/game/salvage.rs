//! A damaged part of a save costs only itself, and progress follows its levels wherever they are moved.

use crate::player::*;
use crate::program::Desk;
use crate::saving::Copy;
use hedgerow::app::{App, StartScreen};
use hedgerow::engine::assets::Overridden;
use hedgerow::friends::Trail;
use hedgerow::progress::honeycomb::PuzzleId;
use hedgerow::progress::level_ids::{FORMAT_1_LANES_LEVELS, FORMAT_1_PUZZLES};
use hedgerow::progress::{Feature, Folder, Save, SaveFile, SavePart};
use hedgerow::resources::Assets;
use hedgerow::ui::Viewport;
use serde_json::{Value, json};
use std::collections::BTreeSet;
use std::fs;

fn sample() -> Value {
    serde_json::from_slice(&fs::read("tests/data/saves/format-2.json").unwrap()).unwrap()
}

#[test]
fn a_bad_part_in_both_the_save_and_its_backup_costs_no_star_and_the_player_is_told() {
    for (name, told) in [("save-bad-action.json", "A game in progress"), ("save-unknown-setting.json", "A setting")] {
        let (desk, damaged) = (Desk::new(), fs::read(format!("tests/data/faults/{name}")).unwrap());
        desk.write("data/save.json", &damaged);
        desk.write("data/save.backup.json", &damaged);
        let errors = desk.failure("check data/save.json", 1);
        assert!(errors.contains("line ") && errors.contains("a save with 40 stars"), "{errors}");

        let copy = Copy::launch(Folder(desk.path("data")));
        assert!(copy.says("except for what could not be read") && copy.says(told), "{name}");
        assert_eq!(fs::read(desk.path("data/save.damaged-1.json")).unwrap(), damaged);
        let again = Copy::launch(Folder(desk.path("data")));
        assert!(again.save().saga.stars() == 40 && !again.says("could not be read"));
    }
}

#[test]
fn each_kind_of_part_is_dropped_alone() {
    let whole = Save::from_json(sample().to_string().as_bytes()).unwrap();
    let level = format!("/saga/levels/{}/best", level(3).spec().id.as_ref().unwrap());
    for (path, part) in [
        ("/profile/animal", SavePart::Profile),
        ("/wallet/gems", SavePart::Wallet),
        ("/boosters/wand", SavePart::Wallet),
        ("/settings/speed", SavePart::Setting),
        (&level, SavePart::Progress),
        ("/saga/gates_open", SavePart::Progress),
        ("/modes/sprint", SavePart::Progress),
        ("/game/replay/seed", SavePart::Game),
        ("/put_aside/0/mode", SavePart::Game),
        ("/honeycomb/games/0/game", SavePart::Game),
        ("/lanes/games/0/level", SavePart::Game),
        ("/friends/0/profile", SavePart::Friend),
        ("/shelf/levels/0/board", SavePart::OwnLevel),
        ("/place", SavePart::Other),
    ] {
        let mut file = sample();
        *file.pointer_mut(path).unwrap_or_else(|| panic!("the sample has no {path}")) = json!("nonsense");
        let SaveFile { save, salvage, .. } = SaveFile::from_json(file.to_string().as_bytes()).unwrap();
        assert_eq!((salvage.parts(), salvage.dropped.len()), (vec![part], 1), "{path}");
        let kept = |save: &Save| {
            (
                save.saga.stars(),
                save.saga[Trail::Classic].gates_open,
                save.wallet.coins,
                save.honeycomb.all_stars(),
                save.lanes.furthest_win(),
            )
        };
        assert_eq!(kept(&save), kept(&whole), "{path}");
        assert_eq!(save.friends.all().len() + usize::from(part == SavePart::Friend), whole.friends.all().len());
        assert_eq!(
            save.my_levels.levels().len() + usize::from(part == SavePart::OwnLevel),
            whole.my_levels.levels().len()
        );
    }
}

#[test]
fn a_bad_part_is_taken_from_a_good_backup_and_the_rest_stays_newer() {
    let (desk, mut newer) = (Desk::new(), sample());
    desk.write("data/save.backup.json", sample().to_string());
    newer["friends"][0] = json!(7);
    newer["wallet"]["coins"] = json!(4321);
    newer["settings"]["language"] = json!("en");
    desk.write("data/save.json", newer.to_string());
    let copy = Copy::launch(Folder(desk.path("data")));
    assert!(copy.says("its backup has been loaded"));
    assert_eq!(
        (copy.save().wallet.coins, copy.save().friends.all().len()),
        (4321, sample()["friends"].as_array().unwrap().len())
    );
}

#[test]
fn a_list_that_is_damaged_all_over_is_given_up_early_and_costs_only_itself() {
    let (mut file, whole) = (sample(), Save::from_json(sample().to_string().as_bytes()).unwrap());
    file["friends"] = vec![json!(0); 200_000].into();
    let SaveFile { save, salvage, .. } = SaveFile::from_json(file.to_string().as_bytes()).unwrap();
    assert_eq!((salvage.dropped.len(), salvage.parts()), (100, vec![SavePart::Friend]));
    assert_eq!((save.saga, save.my_levels, save.honeycomb), (whole.saga, whole.my_levels, whole.honeycomb));
}

#[test]
fn damage_to_a_replaced_game_is_none_to_the_game_in_use() {
    let save = Save::from_json(sample().to_string().as_bytes()).unwrap().started_over();
    let mut file: serde_json::Value = serde_json::from_str(&save.to_json()).unwrap();
    file["replaced"][0]["wallet"]["coins"] = json!(-1);
    assert_eq!(SaveFile::from_json(file.to_string().as_bytes()).unwrap().salvage.parts(), [SavePart::Other]);
}

#[test]
fn every_level_that_a_save_may_name_is_still_shipped_under_an_id_of_its_own() {
    let (puzzles, lanes) = (LOADED.assets.honeycomb_levels.saved_ids(), LOADED.assets.lanes_levels.saved_ids());
    for (shipped, released) in [(puzzles, &FORMAT_1_PUZZLES[..]), (lanes, &FORMAT_1_LANES_LEVELS)] {
        let distinct: BTreeSet<u32> = shipped.iter().copied().collect();
        assert_eq!(distinct.len(), shipped.len());
        assert!(
            released.iter().all(|id| distinct.contains(id)),
            "changing a shipped level takes away its players' stars"
        );
    }
}

#[test]
fn stars_and_wins_follow_their_levels_when_those_are_reordered() {
    let desk = Desk::new();
    let read = |path: &str| serde_json::from_slice::<Value>(&fs::read(format!("assets/{path}")).unwrap()).unwrap();
    let mut world = read("honeycomb/01.json");
    world.as_array_mut().unwrap().swap(0, 19);
    desk.write("assets/honeycomb/01.json", world.to_string());
    for (from, to) in [(1, 9), (9, 1)] {
        let mut level = read(&format!("lanes/{from:02}.json"));
        level["level"] = to.into();
        desk.write(&format!("assets/lanes/{to:02}.json"), level.to_string());
    }
    let assets = Assets::load(&Overridden(desk.path("assets"))).unwrap().assets;

    let mut old: Value = serde_json::from_slice(&fs::read("tests/data/saves/format-1.json").unwrap()).unwrap();
    old["honeycomb"] = json!({"stars": ["20000000000000000000"]});
    old["lanes"] = json!({"won": 1});
    let from_format_1 = Save::from_json(old.to_string().as_bytes()).unwrap();
    for save in [Save::from_json(from_format_1.to_json().as_bytes()).unwrap(), from_format_1] {
        let app = App::new(assets.clone(), save, StartScreen::Saved, Default::default(), Viewport::plain(PHONE));
        let save = app.cx.save();
        assert_eq!([0, 19].map(|index| save.honeycomb.stars(PuzzleId { world: 0, index })), [0, 2]);
        assert_eq!([1, 9].map(|number| save.lanes.is_won(number)), [false, true]);
    }
}

#[test]
fn the_sample_of_format_3_opens_whole() {
    let file = fs::read("tests/data/saves/format-3.json").unwrap();
    let save = Save::from_json(&file).unwrap();
    assert_eq!((save.gardens.jobs_done(0), save.gardens[0].look(6), save.stars_to_spend()), (7, 1, 48));
    assert_eq!((save.modes.stamps.count(), save.my_levels.packs.all()[0].stars()), (3, &[3, 1, 0][..]));
    assert!(save.features().contains(Feature::Modes) && !save.features().contains(Feature::Lanes));
    let game = save.suspended.all().next().unwrap();
    assert_eq!((game.gifts.len(), game.is_by_moves), (1, true));

    let [before, after]: [Value; 2] = [file, save.to_json().into()].map(|json| serde_json::from_slice(&json).unwrap());
    for key in ["wallet", "boosters", "settings", "saga", "gardens", "features", "put_aside", "modes", "shelf"] {
        assert_eq!(before[key], after[key], "{key}");
    }
}
