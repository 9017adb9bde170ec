//! Files that change while the game is open.

use crate::art_folders::paint;
use crate::player::*;
use crate::program::Desk;
use crate::window::{Running, eventually, find_window, xdotool};
use hedgerow::app::{App, scenes};
use hedgerow::engine::Batch;
use hedgerow::engine::assets::folder::ArtFolder;
use hedgerow::navigation::SystemInfo;
use hedgerow::resources::{Art, Assets};
use hedgerow::ui::Viewport;
use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

const MAGENTA: [u8; 4] = [255, 0, 255, 255];
const GREEN: [u8; 4] = [0, 255, 0, 255];

/// A screen whose pixels are in a file on the desk, and its name.
fn start_display(desk: &Desk) -> (Running, String) {
    let mut command = Command::new("Xvfb");
    command.args("-displayfd 1 -noreset -nolisten tcp -screen 0 300x400x24 -fbdir".split(' ')).arg(desk.path(""));
    let mut server = Running(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
    let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    (server, format!(":{number}"))
}

/// `color` must have as much red as blue, since the screen stores them the other way round.
fn shows(desk: &Desk, color: [u8; 4]) -> bool {
    let screen = fs::read(desk.path("Xvfb_screen0")).unwrap();
    screen.rchunks_exact(4).filter(|pixel| pixel[..3] == color[..3]).count() > 500
}

#[test]
fn an_open_window_follows_its_folder_and_outlasts_a_broken_file() {
    let desk = Desk::new();
    let (_server, display) = start_display(&desk);
    paint(&desk, "art/frog.png", 8, MAGENTA);
    let mut play =
        desk.command("--size 200x360 play 1 --seed 1 --assets art --mute --data-dir data --record game.json");
    let _game = Running(play.env("DISPLAY", &display).stderr(File::create(desk.path("log")).unwrap()).spawn().unwrap());
    let geometry = xdotool(&display, &format!("getwindowgeometry {}", find_window(&display))).stdout;
    assert!(String::from_utf8(geometry).unwrap().contains("200x360"));
    let has = |file: &str, text: &str| fs::read_to_string(desk.path(file)).unwrap().contains(text).then_some(());
    eventually("the first frogs", || shows(&desk, MAGENTA).then_some(()));

    desk.write("art/frog.png", "half saved");
    eventually("the cause", || has("log", "art/frog.png: this is not a readable PNG"));
    assert!(shows(&desk, MAGENTA));
    paint(&desk, "art/frog.png", 16, GREEN);
    eventually("the new frogs", || (shows(&desk, GREEN) && !shows(&desk, MAGENTA)).then_some(()));

    desk.write("art/campaign/001.json", small_level(serde_json::json!({"limit": {"moves": 77}})).to_json());
    eventually("the new level", || has("game.json", "\"moves\": 77").or_else(|| has("game.json", "\"moves\":77")));
}

#[test]
fn a_screen_lays_its_backdrop_out_again_for_new_art() {
    let desk = Desk::new();
    Art::NAMES.iter().for_each(|name| paint(&desk, &format!("{name}.png"), 2, MAGENTA));
    let new = Assets::load(&ArtFolder::open(&desk.path("")).unwrap()).unwrap().assets;
    let drawn = |app: &mut App| {
        let mut batch = Batch::with_capacity(0);
        scenes::run(app, std::time::Duration::from_secs(3));
        app.draw(&mut batch);
        assert!(!batch.backdrop().is_empty());
        batch.backdrop().iter().map(|quad| quad.bounds()).collect::<Vec<_>>()
    };
    for scene in scenes::all().filter(|scene| ["play", "map", "editor", "honeycomb"].contains(&scene.name)) {
        let build = |assets| scene.build_app(assets, SystemInfo::default(), Viewport::plain(glam::uvec2(360, 640)));
        let mut reloaded = build(LOADED.assets.clone());
        reloaded.set_assets(new.clone());
        assert!(drawn(&mut reloaded) == drawn(&mut build(new.clone())), "{}", scene.name);
    }
}
