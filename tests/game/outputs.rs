//! What commands write: to files, to pipes and to a terminal.

use crate::player::small_level;
use crate::program::Desk;
use hedgerow::rules::match3::Replay;
use serde_json::json;
use std::fs;

const OUTPUTS: [&str; 8] = [
    "shot level.json --out",
    "sim level.json --games 1 --curve",
    "play level.json --record",
    "play level.json --trace",
    "edit level.json --data-dir data --trace",
    "replay game.json --watch --trace",
    "--data-dir data --trace",
    "bench --replay game.json --trace",
];

fn desk_with_work() -> Desk {
    let (desk, level) = (Desk::new(), small_level(json!({})));
    desk.write("level.json", level.to_json());
    desk.write("other.json", level.to_json());
    desk.write("game.json", Replay::new(level, 5).to_json());
    desk.write("notes.txt", "half a thought");
    desk
}

#[test]
fn no_output_replaces_a_file_of_another_kind() {
    let desk = desk_with_work();
    for command in OUTPUTS {
        for file in ["level.json", "other.json", "notes.txt"] {
            let before = fs::read(desk.path(file)).unwrap();
            let errors = desk.failure(&format!("{command} {file}"), 1);
            assert!(errors.contains(file) && errors.contains("will not write over it"), "{command}: {errors}");
            assert_eq!(fs::read(desk.path(file)).unwrap(), before, "{command} {file}");
        }
    }
}

#[test]
fn no_output_replaces_an_input_even_of_its_own_kind() {
    let (desk, sheet) = (desk_with_work(), fs::read("assets/sheets/pieces.png").unwrap());
    desk.write("art/sheets/pieces.png", &sheet);
    desk.write("data/notes.txt", "");
    for command in [
        "shot 1 --assets art --out art/../art/sheets/pieces.png",
        "edit new.json --data-dir data --trace ./new.json",
        "play 1 --record new.json --trace new.json",
        "--data-dir data --trace data/save.json",
    ] {
        assert!(desk.failure(command, 1).contains("also uses that file"), "{command}");
    }
    assert!(fs::read(desk.path("art/sheets/pieces.png")).unwrap() == sheet && !desk.path("new.json").exists());
}

#[test]
fn an_output_replaces_an_empty_file_and_its_own_kind() {
    let desk = desk_with_work();
    for command in ["shot level.json --size 90x160 --out out --notch", "sim level.json --curve out --games"] {
        desk.write("out", "");
        let [first, second] = [1, 20].map(|number| {
            desk.text(&format!("{command} {number}"));
            fs::read(desk.path("out")).unwrap()
        });
        assert!(!first.is_empty() && first != second, "{command}");
    }
    // There is no display, so the game ends just after its first write.
    desk.failure("play level.json --seed 9 --record game.json", 1);
    assert_eq!(Replay::from_json(&fs::read(desk.path("game.json")).unwrap()).unwrap().seed, 9);
}

#[test]
fn a_window_that_never_opens_leaves_the_old_trace() {
    let (desk, trace) = (desk_with_work(), r#"[{"ph":"M"},{"ph":"B"}]"#);
    desk.write("trace.json", trace);
    assert!(!desk.failure("play 1 --trace trace.json", 1).contains("trace.json"));
    assert_eq!(fs::read_to_string(desk.path("trace.json")).unwrap(), trace);
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_half_way_leaves_the_old_file_whole() {
    let desk = desk_with_work();
    desk.text("sim 1 --games 1 --curve curve.svg");
    let before = fs::read(desk.path("curve.svg")).unwrap();
    let script = r#"trap '' XFSZ; ulimit -f 1; exec "$0" sim 1-20 --games 1 --curve curve.svg"#;
    let mut shell = std::process::Command::new("sh");
    let output =
        shell.args(["-c", script, env!("CARGO_BIN_EXE_hedgerow")]).current_dir(desk.path("")).output().unwrap();
    assert!(output.status.code() == Some(1) && String::from_utf8_lossy(&output.stderr).contains("curve.svg"));
    assert_eq!(fs::read(desk.path("curve.svg")).unwrap(), before);
}

#[test]
fn a_closed_pipe_ends_a_command_quietly_and_its_files_are_still_written() {
    let desk = desk_with_work();
    let honeycomb = fs::read("tests/data/slow/slow-honeycomb.json").unwrap();
    desk.write("comb.json", honeycomb);
    for command in [
        "sim all --games 1 --bot random --curve curve.svg",
        "sim 1 --games 1 --json",
        "check level.json",
        "replay game.json",
        "deal 1",
        "solve comb.json --effort 1",
        "--help",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = desk.command(command).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), &*String::from_utf8_lossy(&output.stderr)), (Some(0), ""), "{command}");
    }
    assert!(desk.path("curve.svg").exists());
}

#[cfg(unix)]
#[test]
fn control_characters_from_files_are_printed_as_escapes() {
    const NASTY: &str = "a\u{1b}[31m\u{7}\u{9b}\u{7f}\u{202e}z";
    let desk = desk_with_work();
    desk.write("atlas.json", fs::read("tests/data/atlas-control-characters.json").unwrap());
    desk.write("key.json", json!({"format": 1, "board": [], NASTY: 1}).to_string());
    desk.write("frame.json", json!({"frames": {format!("{NASTY}\nforged"): {"x": -1}}}).to_string());
    desk.write("token.json", format!("{{\"board\": {NASTY}}}"));
    desk.write(NASTY, small_level(json!({})).to_json());
    let by_name = [format!("check {NASTY}"), format!("sim {NASTY} --games 1"), format!("replay {NASTY}")];
    let by_contents =
        ["atlas atlas.json", "atlas atlas.json --json", "check key.json", "atlas frame.json", "check token.json"];
    for command in by_name.iter().map(String::as_str).chain(by_contents) {
        let output = desk.command(command).output().unwrap();
        let errors = String::from_utf8(output.stderr).unwrap();
        assert!(errors.lines().count() <= 1, "{errors:?}");
        let printed = String::from_utf8(output.stdout).unwrap() + &errors;
        let is_plain = |letter: char| letter == '\n' || !letter.is_control() && letter != '\u{202e}';
        assert!(printed.chars().all(is_plain) && printed.contains("\\u009b"), "{command:?}: {printed:?}");
    }
    let frames = desk.json("atlas atlas.json --json");
    assert_eq!(frames["f\u{1b}[31mX\u{7}\u{9b}1m\u{7f}"]["image"], "i\u{1b}[31mX\u{7}\u{9b}1m\u{7f}.png");
}
