//! Folders and packs on the command line.

use super::{SAMPLE, sample};
use crate::player::*;
use crate::program::Desk;
use hedgerow::editing::Pack;
use hedgerow::progress::Save;
use hedgerow::rules::match3::Replay;
use hedgerow::screens::map::PackTrail;

/// `lane` holds the sample's levels, in an order that is not the alphabet's, and some files that are no levels.
fn with_folder() -> Desk {
    let desk = Desk::new();
    for (name, spec) in ["2-gate.json", "10-Stile.JSON", "end.json"].into_iter().zip(&sample().levels) {
        desk.write(&format!("lane/{name}"), spec.to_json());
    }
    desk.write("lane/replay.json", Replay::new(level(1).clone(), 1).to_json());
    desk.write("lane/._2-gate.json", [0, 5, 22, 7]);
    desk.write("lane/notes.txt", "Make the stile harder");
    desk
}

fn stored(desk: &Desk) -> Save {
    Save::from_json(&std::fs::read(desk.path("data/save.json")).unwrap()).unwrap()
}

#[test]
fn a_folder_becomes_a_pack_that_a_second_save_imports_and_opens_on() {
    let desk = with_folder();
    let printed = Pack::from_json(desk.text("pack lane").as_bytes()).unwrap();
    assert_eq!(printed, Pack { id: None, title: "lane".into(), ..sample() });
    // The second time, the pack is in the folder that it is made from, and keeps its title.
    for title in ["--title Lane ", ""] {
        let said = desk.text(&format!("pack lane {title}--out lane/pack.json"));
        assert_eq!(said, "lane/pack.json: a pack of 3 levels, called \"Lane\"\n");
    }
    desk.write("message.txt", format!("Try it!\n> {}", desk.text("share lane/pack.json")));
    assert_eq!(desk.text("check message.txt"), "message.txt: ok, a pack of 3 levels, called \"Lane\"\n");

    let before = classic_save(5);
    desk.write("data/save.json", before.to_json());
    assert!(desk.text("import message.txt --data-dir data").starts_with("added a pack of 3 levels"));
    assert!(desk.text("import lane/pack.json --data-dir data").ends_with("which keeps 0 of its 0 stars\n"));
    let after = stored(&desk);
    assert_eq!((after.my_levels.packs.all().len(), &after.saga, after.wallet), (1, &before.saga, before.wallet));
    assert!(Player::launching(&after).app.showing::<PackTrail>().is_some());
}

#[test]
fn a_message_of_several_levels_is_checked_and_imported_whole_or_not_at_all() {
    let desk = with_folder();
    let message = desk.text("share lane/2-gate.json") + &desk.text("share lane/end.json");
    desk.write("two.txt", &message);
    desk.write("cut.txt", &message[..message.len() - 30]);
    assert_eq!(desk.text("check two.txt"), "two.txt: ok, a level 5 wide and 5 high; a level 6 wide and 6 high\n");
    for command in ["check", "import --data-dir data two.txt"] {
        assert!(desk.failure(&format!("{command} cut.txt"), 1).contains("cut.txt: part 2 of the message: "));
    }
    assert!(!desk.path("data").exists());
    desk.text("import two.txt --data-dir data");
    assert_eq!(stored(&desk).my_levels.levels().len(), 2);
    desk.write("newer/save.json", r#"{"format": 999}"#);
    assert!(desk.failure("import two.txt --data-dir newer", 1).contains("nothing was imported"));
    assert_eq!(std::fs::read_to_string(desk.path("newer/save.json")).unwrap(), r#"{"format": 999}"#);
}

#[test]
fn sim_takes_a_folder_a_pack_or_one_of_its_levels() {
    let desk = with_folder();
    desk.write("pack.json", SAMPLE);
    let rows = desk.json("sim lane pack.json pack.json#2 --games 4 --json");
    let column = |key: &str| Vec::from_iter(rows.as_array().unwrap().iter().map(|row| row[key].as_str().unwrap()));
    let (names, hashes) = (column("level"), column("hash"));
    assert!(names[..3].iter().zip(["2-gate.json", "10-Stile.JSON", "end.json"]).all(|(name, end)| name.ends_with(end)));
    assert_eq!(names[3..], ["pack.json#1", "pack.json#2", "pack.json#3", "pack.json#2"]);
    assert!(hashes[..3] == hashes[3..6] && hashes[6] == hashes[1]);
}

#[test]
fn check_finds_two_levels_with_one_id() {
    let desk = with_folder();
    assert_eq!(desk.text("check lane lane/2-gate.json").lines().count(), 5);
    desk.write("lane/3-copy.json", sample().levels[0].to_json());
    for command in ["check lane", "check lane/2-gate.json lane/3-copy.json", "pack lane"] {
        let error = desk.failure(command, 1).replace('\\', "/");
        assert!(error.contains("lane/3-copy.json: its id, \"gate\", is also that of lane/2-gate.json"), "{error}");
    }
    desk.write("pack.json", SAMPLE.replace("\"name\": \"The Stile\"", "\"id\": \"gate\""));
    assert!(desk.failure("check pack.json", 1).contains("(levels[1].id): levels 1 and 2 both have the id"));
}

#[test]
fn mistakes_are_named() {
    let desk = with_folder();
    desk.write("pack.json", SAMPLE);
    desk.write("empty/notes.txt", "");
    desk.write("bad/1.json", "{");
    desk.write("bad/2.json", level(1).to_json().replace("\"goals\"", "\"gaols\""));
    for (command, said) in [
        ("sim 40-21", "the range 40-21 is backwards: did you mean 21-40?"),
        ("sim classic-9-3", "did you mean classic-3-9?"),
        ("sim pack.json#4", "pack.json: there is no level 4: the levels are 1 to 3"),
        ("sim empty", "empty: this folder has no level files"),
        ("check empty", "empty: this folder has no files"),
        ("pack bad", "1.json: line 1"),
        ("pack bad", "2.json: line"),
        ("pack lane/end.json", "give one with --title"),
        ("pack lane --out lane/end.json", "this command also uses that file"),
        ("pack lane --out lane/notes.txt", "this is not a pack"),
        ("deal pack.json", "add its number"),
        ("play pack.json --seed 3", "pack.json#1"),
        ("share lane", "hedgerow pack"),
        ("import lane/replay.json --data-dir data", "this is a replay"),
    ] {
        let error = desk.failure(command, 1);
        assert!(error.contains(said), "{command}: {error}");
    }
}

#[test]
fn a_pack_keeps_its_comments_leaves_out_other_json_and_replaces_no_notes() {
    let (desk, notes) = (with_folder(), r#"{"title": "My notes", "ideas": ["moat"]}"#);
    desk.write("lane/package.json", r#"{"name": "lane", "version": "1"}"#);
    desk.write("notes.json", notes);
    assert!(desk.failure("pack lane --out notes.json", 1).contains("this is not a pack"));
    assert_eq!(std::fs::read_to_string(desk.path("notes.json")).unwrap(), notes);
    desk.write("pack.json", format!("// For the spring\n{}", desk.text("pack lane")));
    assert!(desk.text("pack lane --out pack.json").contains("3 levels"));
    assert!(std::fs::read_to_string(desk.path("pack.json")).unwrap().contains("// For the spring"));
}

#[test]
fn another_pack_does_not_take_the_id_of_the_one_that_it_is_written_over() {
    let desk = Desk::new();
    for (folder, number) in [("spring", 1), ("autumn", 24)] {
        let named = level(number).edited(|spec| (spec.id, spec.name) = (None, Some("Level 1".into()))).unwrap();
        desk.write(&format!("{folder}/1.json"), named.to_json());
    }
    let id = || Pack::from_json(&std::fs::read(desk.path("pack.json")).unwrap()).unwrap().id;
    desk.text("pack spring --id spring --out pack.json");
    desk.text("pack spring --title Renamed --out pack.json");
    assert_eq!(id().as_deref(), Some("spring"));
    desk.text("pack autumn --title Autumn --out pack.json");
    assert_eq!(id(), None);
}

#[test]
fn a_level_is_known_again_after_tuning_has_dropped_a_goal() {
    let named = |goals: usize, name: Option<&str>| {
        let mut spec = level(24).spec().clone();
        (spec.id, spec.name) = (None, name.map(Into::into));
        spec.goals.truncate(goals);
        Pack { id: None, title: "Lane".into(), levels: vec![spec.into()] }
    };
    assert!(!named(1, Some("Pond")).is_copy_of(&named(2, Some("Barn"))));
    let pack = |goals| named(goals, None);
    assert!(pack(1) != pack(2) && pack(1).is_copy_of(&pack(2)) && pack(2).is_copy_of(&pack(1)));
}

#[test]
fn an_import_leaves_a_damaged_or_missing_save_for_the_game_to_repair() {
    let (desk, whole) = (with_folder(), classic_save(5).to_json());
    let names = || Vec::from_iter(std::fs::read_dir(desk.path("data")).unwrap().map(|it| it.unwrap().file_name()));
    desk.write("data/save.backup.json", &whole);
    assert!(desk.failure("import lane/end.json --data-dir data", 1).contains("open the game once"));
    desk.write("data/save.json", &whole[..100]);
    assert!(desk.failure("import lane/end.json --data-dir data", 1).contains("open the game once"));
    assert_eq!(
        (names().len(), std::fs::read_to_string(desk.path("data/save.json")).unwrap()),
        (2, whole[..100].into())
    );
}
