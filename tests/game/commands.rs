//! The commands that draw nothing.

use crate::player::small_level;
use crate::program::Desk;
use hedgerow::rules::match3::Replay;
use serde_json::json;

fn desk_with_replay() -> Desk {
    let mut replay = Replay::new(small_level(json!({})), u64::MAX);
    replay.actions = ["swap 3,0 4,0", "swap 4,0 5,0", "swap 2,1 2,2"].map(|action| action.parse().unwrap()).into();
    let desk = Desk::new();
    desk.write("game.json", replay.to_json());
    desk.write("level.json", replay.level.to_json());
    desk
}

#[test]
fn replay_prints_each_turn_and_wave_as_json() {
    let output = desk_with_replay().json("replay game.json --json");
    let turns = output["turns"].as_array().unwrap();
    assert_eq!(turns.iter().map(|turn| &turn["result"]).collect::<Vec<_>>(), ["bounced", "ignored", "played"]);
    let picture = |board: [&str; 4]| json!({"board": board, "frost": (["0 0 0 0 0"; 4]), "locks": (["0 0 0 0 0"; 4])});
    let cleared = picture(["c d e f c", "e f e d e", "_ _ _ f c", "e f c d e"]);
    let fallen = picture(["b a b f c", "c d e d e", "e f e f c", "e f c d e"]);
    assert_eq!(turns[2]["waves"], json!([{"cleared": cleared, "fallen": fallen, "score": 30}]));
    assert_eq!((&output["start"], &turns[2]["action"]), (&turns[0]["end"], &json!("swap 2,1 2,2")));
    assert_eq!(
        [&output["status"], &output["score"], &output["moves_left"]],
        [&json!("playing"), &json!(30), &json!(19)]
    );
}

#[test]
fn replay_gives_the_pinned_hash_of_every_stored_game() {
    let (desk, folder) = (Desk::new(), std::path::Path::new("tests/data/replays"));
    for (name, hash) in
        std::fs::read_to_string(folder.join("hashes.txt")).unwrap().lines().filter_map(|line| line.split_once(' '))
    {
        desk.write(name, std::fs::read(folder.join(name)).unwrap());
        assert_eq!(desk.json(&format!("replay {name} --json"))["hash"], hash);
        assert!(desk.text(&format!("replay {name}")).ends_with(&format!("hash {hash}\n")));
    }
}

#[test]
fn replay_prints_a_readable_log() {
    let log = desk_with_replay().text("replay game.json");
    assert!(log.starts_with("seed 18446744073709551615\n    c  d  e  f  c\n"), "{log}");
    assert!(
        log.contains("3. swap 2,1 2,2: played\n  wave 1 hits 0,2 1,2 2,2 and scores 30\n    b  a  b  f  c\n"),
        "{log}"
    );
}

#[test]
fn check_tells_files_apart_and_reports_every_bad_one() {
    let desk = desk_with_replay();
    desk.write("manifest.json", std::fs::read("assets/manifest.json").unwrap());
    desk.write("sheet.json", std::fs::read("assets/sheets/ui.json").unwrap());
    let said = desk.text("check level.json game.json sheet.json manifest.json");
    let kinds = [
        "level.json: ok, a level",
        "game.json: ok, a replay",
        "sheet.json: ok, an atlas",
        "manifest.json: ok, a manifest",
    ];
    assert!(said.lines().count() == 4 && said.lines().zip(kinds).all(|(line, kind)| line.starts_with(kind)), "{said}");

    desk.write("typo.json", small_level(json!({})).to_json().replace("\"goals\"", "\"gaols\""));
    desk.write("other.json", "[1]");
    let errors = desk.failure("check typo.json level.json missing.json other.json /dev/zero", 1);
    let expected = [
        "hedgerow: typo.json: line 4, column 3: unknown key \"gaols\": did you mean \"goals\"?",
        "hedgerow: missing.json: No such file",
        "hedgerow: other.json: line 1, column 1: this is none of the game's files",
        "hedgerow: /dev/zero: the file is larger than 8 MiB",
    ];
    assert!(
        errors.lines().count() == 4 && errors.lines().zip(expected).all(|(line, start)| line.starts_with(start)),
        "{errors}"
    );
}

#[test]
fn sim_does_not_depend_on_the_number_of_threads() {
    let desk = desk_with_replay();
    let run = |flags: &str| {
        let mut output = desk.json(&format!("sim 1 level.json --games 100 --bot random --json {flags}"));
        output.as_array_mut().unwrap().iter_mut().for_each(|entry| assert!(entry["seconds"].take().is_f64()));
        output
    };
    let alone = run("--threads 1");
    assert_eq!(run("--threads 3"), alone);
    assert_ne!(run("--seed 1")[0]["hash"], alone[0]["hash"]);
    assert!(alone[0]["win_rate"].as_f64().unwrap() > 0.9);
    assert_eq!(
        [&alone[1]["level"], &alone[1]["games"], &alone[1]["wins"]],
        [&json!("level.json"), &json!(100), &json!(0)]
    );
    assert_eq!(alone[1]["moves"], 2000);
    assert_eq!(alone[1]["near_misses"], 0.0);
}

#[test]
fn sim_takes_ranges_and_draws_their_curve() {
    let desk = Desk::new();
    let table = desk.text("sim 19-22 --games 20 --curve curve.svg");
    assert_eq!(
        table.lines().map(|line| line.split(' ').next().unwrap()).collect::<Vec<_>>(),
        ["level", "19", "20", "21", "22", "80"]
    );
    let curve = std::fs::read_to_string(desk.path("curve.svg")).unwrap();
    assert!(
        curve.matches("<circle").count() == 4 && curve.contains("levels 19–20") && curve.contains("levels 21–22"),
        "{curve}"
    );
}

#[test]
fn deal_prints_a_win_that_repeats_or_says_that_it_found_none() {
    let desk = desk_with_replay();
    for level in ["1", "31", "120"] {
        let proof = desk.text(&format!("deal {level} --seed 5"));
        assert_eq!(desk.text(&format!("deal {level} --seed 5")), proof);
        desk.write("proof.json", proof);
        assert_eq!(desk.json("replay proof.json --json")["status"], "won");
    }
    desk.write("hopeless.json", small_level(json!({"limit": {"moves": 1}})).to_json());
    assert!(desk.failure("deal hopeless.json", 1).starts_with("hedgerow: hopeless.json: no win was found in "));
}

#[test]
fn bad_usage_exits_with_2_and_bad_input_with_1() {
    let desk = desk_with_replay();
    for usage in [
        "dance",
        "play",
        "check",
        "play 1 --size 0x5",
        "play 1 --seed x",
        "sim 1 --games 0",
        "replay game.json --json --watch",
    ] {
        desk.failure(usage, 2);
    }
    for (input, cause) in [
        ("play 999", "there is no level 999: the levels are 1 to "),
        ("play game.json", "game.json: line 1, column 1: this is a replay, and not a match-3 level"),
        ("play 1 --record nowhere/game.json", "nowhere/game.json: No such file"),
        ("play 1", "cannot open a window: "),
        ("replay level.json", "level.json: line 3, column 3: unknown key \"limit\""),
        ("shot atlantis --out map.png", "the screens are play, pause, card, win, lose"),
        ("sim 119-500", "there is no level 201"),
        ("sim 1 --assets nowhere", "nowhere: there is no such folder"),
    ] {
        let errors = desk.failure(input, 1);
        assert!(errors.contains(cause), "{input}: {errors}");
    }
}

/// An error is a pass over the whole file, so none may be made and dropped for each item.
#[test]
fn a_huge_list_that_is_no_file_of_ours_is_refused() {
    let desk = Desk::new();
    desk.write("zeros.json", format!("[{}0]", "0,".repeat(500_000)));
    assert!(desk.failure("check zeros.json", 1).contains("this is none of the game's files"));
}

#[test]
fn check_knows_a_draft_and_a_level_that_a_save_lists_twice() {
    let desk = Desk::new();
    desk.write("draft.json", std::fs::read("tests/data/drafts/format-1.json").unwrap());
    assert_eq!(desk.text("check draft.json"), "draft.json: ok, a draft of a level\n");
    let save = std::fs::read_to_string("tests/data/saves/format-1.json").unwrap();
    desk.write("save.json", save.replacen("april-rainbow", "apple-core", 1));
    assert!(desk.failure("check save.json", 1).contains("(saga.levels.apple-core): this level is listed twice"));
}

#[test]
fn a_file_of_another_kind_is_called_what_it_is() {
    let desk = Desk::new();
    let copy = |name, path| desk.write(name, std::fs::read(path).unwrap());
    copy("hive.json", "assets/honeycomb/01.json");
    copy("lawn.json", "assets/lanes/01.json");
    copy("note.wav", "tests/data/assets/sounds/note.wav");
    copy("baked.png", "tests/data/assets/pictures/baked.png");
    assert!(desk.failure("deal hive.json", 1).contains("this is a honeycomb, and not a match-3 level"));
    assert!(desk.failure("sim lawn.json", 1).contains("this is a Garden Watch level, and not a match-3 level"));
    assert_eq!(
        desk.text("check note.wav baked.png"),
        "note.wav: ok, a sound of 100 samples\nbaked.png: ok, a picture of 16×8\n"
    );
}

#[test]
fn a_shot_lists_the_nodes_in_front_in_reading_order() {
    let report = Desk::new().json("shot pause --out shot.png --size 360x640 --json");
    let nodes = report["nodes"].as_array().unwrap();
    let read: Vec<_> =
        nodes.iter().map(|node| (node["role"].as_str().unwrap(), node["label"].as_str().unwrap())).collect();
    let buttons = ["Resume", "Restart", "Fox's cards", "Settings", "Garden"].map(|label| ("button", label));
    assert_eq!(read, [&[("heading", "Paused")][..], &buttons].concat());
    let [x, y, width, height] = ["x", "y", "w", "h"].map(|key| nodes[1][key].as_i64().unwrap());
    assert!((x + width / 2 - 180).abs() <= 1 && height >= 48 && (0..640).contains(&y), "{}", nodes[1]);

    let level = Desk::new().json("shot 1 --out shot.png --json");
    let cells: Vec<_> = level["nodes"].as_array().unwrap().iter().filter(|node| node["role"] == "cell").collect();
    assert_eq!((cells.len(), &cells[43]["label"]), (44, &"Row 7, column 6, Chick".into()));

    let settings = Desk::new().json("shot settings --out shot.png --language ko --json");
    let hints = settings["nodes"].as_array().unwrap().iter().find(|node| node["label"] == "힌트").unwrap();
    assert_eq!(hints["value"], hedgerow::resources::text::ON.in_language(hedgerow::progress::Language::Ko));
}

#[test]
fn generate_prints_a_wild_level_and_refuses_what_is_no_number_of_one() {
    let desk = Desk::new();
    assert_eq!(desk.text("generate 7"), hedgerow::playtest::wild_level(7).to_json());
    for number in ["0", "-1", "seven", "4294967296"] {
        assert!(desk.failure(&format!("generate {number}"), 2).contains("expected a whole number from 1"));
    }
}
