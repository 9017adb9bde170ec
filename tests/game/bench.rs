//! `hedgerow bench`, and the file that `--trace` writes.

use crate::player::*;
use crate::program::{Desk, succeeded};
use crate::window::{Running, eventually, start_display};
use hedgerow::rules::match3::{Action, Replay};
use serde_json::{Value, json};
use std::collections::{BTreeMap, BTreeSet};

/// Checks the rules of Chrome's trace event format that viewers enforce. Gives the frames, and each span and mark as a
/// path from its thread's name.
fn read_trace(text: &str) -> (Vec<Value>, BTreeSet<String>) {
    let events: Vec<Value> = serde_json::from_str(text).unwrap();
    let (mut tracks, mut frames, mut paths) = (BTreeMap::<u64, (u64, Vec<&str>)>::new(), Vec::new(), BTreeSet::new());
    for event in &events[1..] {
        let (phase, time) = (event["ph"].as_str().unwrap(), event["ts"].as_u64().unwrap());
        let (reached, open) = tracks.entry(event["tid"].as_u64().unwrap()).or_default();
        match phase {
            "M" => open.push(event["args"]["name"].as_str().unwrap()),
            "B" => open.push(event["name"].as_str().unwrap()),
            "E" => assert!(open.pop().is_some() && !open.is_empty(), "{event} ends nothing"),
            "i" => _ = paths.insert(format!("{}/{}", open.join("/"), event["name"].as_str().unwrap())),
            "X" => frames.push(event["args"].clone()),
            _ => assert!(phase == "C" && event["args"]["value"].is_u64(), "{event}"),
        }
        paths.insert(open.join("/"));
        if phase != "C" {
            assert!(time >= *reached, "{event} overlaps the one before");
            *reached = time + event["dur"].as_u64().unwrap_or(0);
        }
    }
    (frames, paths)
}

fn desk_with_a_move() -> Desk {
    let (desk, mut game) = (Desk::new(), Replay::new(small_level(json!({})), 1));
    game.actions.push(Action::Swap { from: GOOD_SWAP.0, target: GOOD_SWAP.1 });
    desk.write("game.json", game.to_json());
    desk
}

#[test]
fn one_scene_runs_alone_with_its_progress_and_the_time_of_each_part() {
    let output = succeeded(Desk::new().command("bench --scene settings --size 45x98").output().unwrap());
    let [table, log] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(log.contains("scene 1 of 1, settings: 0 of 200 frames"), "{log}");
    let rows: Vec<Vec<_>> = table.lines().map(|line| line.split_whitespace().collect()).collect();
    assert_eq!((&rows[1][..2], rows[2].len()), (&["settings", "200"][..], 0));
    assert_eq!(rows[3], ["scene", "input", "rules", "animation", "batching", "textures", "quads", "submit"]);
    assert!(rows[4].len() == 9 && rows[4][2..].iter().all(|time| time.parse::<f64>().is_ok()), "{table}");
}

#[test]
fn a_replay_is_benchmarked_to_its_end_and_traced() {
    let desk = desk_with_a_move();
    let report = desk.json("bench --replay game.json --size 45x98 --json --trace trace.json");
    assert_eq!(report.as_object().unwrap().keys().collect::<Vec<_>>(), ["replay"]);
    assert_eq!(
        report["replay"]["allocations"],
        desk.json("bench --replay game.json --size 45x98 --json")["replay"]["allocations"]
    );
    let (frames, paths) = read_trace(&std::fs::read_to_string(desk.path("trace.json")).unwrap());
    assert_eq!(report["replay"]["frames"], frames.len() - 20, "all but the warm-up");
    assert!(frames.len() < 1200 && frames.iter().all(|frame| frame["screen"] == "Match3Screen"));
    let worst = &report["replay"]["worst_frame"];
    let traced = frames.iter().find(|frame| frame["number"] == worst["number"]).unwrap();
    assert_eq!([&traced["cause"], &traced["marks"]], [&worst["cause"], &worst["marks"]]);
    let moves = frames.iter().filter(|frame| frame["marks"].as_str().unwrap().contains("action swap 2,1 2,2"));
    assert_eq!(moves.count(), 1);
    for path in
        ["main/load sheets", "main/animation/rules", "main/submit/quads/textures", "main/submit/quads", "frames"]
    {
        assert!(paths.contains(path), "{path} is not in {paths:?}");
    }
    assert!(paths.iter().any(|path| path.starts_with("main/load ") && path.contains(" images")), "{paths:?}");
}

#[test]
fn the_battery_saver_is_benchmarked_at_its_own_resolution_and_frame_rate() {
    let desk = desk_with_a_move();
    let [usual, saving] = ["--size 45x98", "--size 580x580 --battery-saver"]
        .map(|flags| desk.json(&format!("bench --replay game.json --json {flags}"))["replay"].take());
    assert_eq!([&usual["battery_saver"], &saving["battery_saver"]], [false, true]);
    assert_eq!([&usual["draw_calls"], &saving["draw_calls"]], [2, 3]);
    let [usual, saving] = [usual, saving].map(|scene| scene["frames"].as_u64().unwrap() + 20);
    assert!(usual.abs_diff(saving * 2) < 8, "{usual} {saving}");
}

#[test]
fn bad_input_to_the_benchmark_is_named() {
    let desk = desk_with_a_move();
    desk.write("broken.json", "{\"format\": 1,");
    for (flags, status, cause) in [
        ("--scene nap", 1, "there is no scene \"nap\": the scenes are rest, cascade, map, lanes, stress, "),
        ("--replay broken.json", 1, "broken.json: "),
        ("--replay missing.json", 1, "missing.json: "),
        ("--replay game.json --scene map", 2, "cannot be used with"),
        ("--replay game.json --trace game.json", 1, "also uses that file"),
        ("--trace missing/trace.json", 1, "missing/trace.json: "),
    ] {
        let errors = desk.failure(&format!("bench {flags}"), status);
        assert!(errors.contains(cause), "{errors}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_trace_that_fills_the_disk_fails_after_the_report() {
    let output = Desk::new().command("bench --scene rest --size 9x20 --trace /dev/full").output().unwrap();
    assert!(output.status.code() == Some(1) && output.stdout.starts_with(b"scene"));
    assert!(String::from_utf8_lossy(&output.stderr).contains("/dev/full: No space left"));
}

#[test]
fn the_trace_of_a_window_has_its_frames_and_threads_even_if_the_game_is_killed() {
    let (desk, (_server, display)) = (Desk::new(), start_display());
    let mut command = desk.command("--size 180x320 --data-dir data --trace trace.json");
    let game = Running(command.env("DISPLAY", &display).stderr(std::process::Stdio::null()).spawn().unwrap());
    // The last event may be half written.
    let whole_events = || Some(std::fs::read_to_string(desk.path("trace.json")).ok()?.rsplit_once(",\n")?.0.to_owned());
    let has_all = |text: &String| [r#""frame""#, "write save", "open sound"].iter().all(|name| text.contains(name));
    eventually("a frame, a save and a sound", || whole_events().filter(has_all));
    drop(game);
    let (frames, paths) = read_trace(&(whole_events().unwrap() + "]"));
    assert!(!frames.is_empty());
    for path in [
        "main/read save",
        "main/draw/batching",
        "main/draw/submit/quads/textures",
        "main/screen Match3Screen",
        "sound/open sound device",
    ] {
        assert!(paths.contains(path), "{path} is not in {paths:?}");
    }
    assert!(paths.contains("disk/disk work/write save"), "{paths:?}");
}
