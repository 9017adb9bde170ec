//! The real program on Wayland, and what it does when its window or its graphics driver fails.

use crate::program::{Desk, OPENGL_ES_3, VULKAN, succeeded};
use crate::window::{Running, eventually, find_window, start_display, xdotool};
use hedgerow::progress::{Attempt, Mode, Save};
use hedgerow::rules::match3::Replay;
use std::fs::{self, File};
use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Stdio};

const NO_VULKAN: [(&str, &str); 2] = [("VK_DRIVER_FILES", "/nowhere"), ("VK_ICD_FILENAMES", "/nowhere")];
const NO_OPENGL: [(&str, &str); 1] = [("__EGL_VENDOR_LIBRARY_FILENAMES", "/nowhere")];

/// Starts the game with its log going to a file, for [`log`] to read.
fn start(desk: &Desk, command: &mut Command) -> Running {
    Running(command.env("RUST_LOG", "hedgerow=debug").stderr(File::create(desk.path("log")).unwrap()).spawn().unwrap())
}

fn log(desk: &Desk) -> String {
    fs::read_to_string(desk.path("log")).unwrap()
}

fn wait_for_log(desk: &Desk, text: &str, times: usize) {
    eventually(text, || (log(desk).matches(text).count() >= times).then_some(()));
}

/// Only on Vulkan: wgpu's OpenGL back end needs EGL pbuffers, which Debian 12's Mesa does not offer on Wayland.
#[test]
fn a_replay_plays_on_wayland_with_no_x_server() {
    let desk = Desk::new();
    let mut weston = Command::new("weston");
    weston.args(["--backend=headless-backend.so", "--use-pixman", "--no-config", "--socket=wayland", "--idle-time=0"]);
    let _weston = Running(weston.env("XDG_RUNTIME_DIR", desk.path("")).stderr(Stdio::null()).spawn().unwrap());
    eventually("weston", || desk.path("wayland").exists().then_some(()));
    // This deal's win begins with two swaps. Some have a firing there.
    let mut game = Replay::from_json(desk.text("deal 21 --seed 1").as_bytes()).unwrap();
    game.actions.truncate(2);
    desk.write("game.json", game.to_json());
    let mut watch = desk.command("replay game.json --watch --mute");
    let _game = start(&desk, watch.envs(VULKAN).env("WAYLAND_DISPLAY", "wayland"));
    // The second swap is played only after the first has been animated, which takes many frames.
    wait_for_log(&desk, "played swap", 2);
    assert!(log(&desk).contains("the first frame took"), "{}", log(&desk));
}

#[test]
fn a_window_that_is_destroyed_from_outside_ends_the_game_cleanly() {
    for backend in [&VULKAN[..], &OPENGL_ES_3] {
        let (desk, (_server, display)) = (Desk::new(), start_display());
        let mut command = desk.command("--size 360x640 --data-dir data --mute");
        let mut game = start(&desk, command.envs(backend.iter().copied()).env("DISPLAY", &display));
        wait_for_log(&desk, "the first frame took", 1);
        let window = find_window(&display);
        succeeded(xdotool(&display, &format!("windowfocus --sync {window} windowclose {window}")));
        let status = eventually("the game to end", || game.0.try_wait().unwrap());
        assert!(status.success(), "{status}: {}", log(&desk));
        assert!(desk.path("data/save.json").exists() && !desk.path("data/crash.new.json").exists());
    }
}

#[test]
fn with_no_driver_someone_who_double_clicked_is_told_what_to_install() {
    let (desk, (_server, display)) = (Desk::new(), start_display());
    // On Linux the message box is shown by zenity.
    desk.write("bin/zenity", "#!/bin/sh\necho \"$@\" >dialog\n");
    fs::set_permissions(desk.path("bin/zenity"), fs::Permissions::from_mode(0o755)).unwrap();
    let run = |arguments| {
        let mut command = desk.command(arguments);
        command.envs(NO_VULKAN).envs(NO_OPENGL).env("DISPLAY", &display).env("PATH", desk.path("bin"));
        let output = command.env("XDG_DATA_HOME", desk.path("data")).output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        String::from_utf8(output.stderr).unwrap()
    };
    for typed in ["play 1", "shot 1 --out shot.png"] {
        assert!(run(typed).contains("mesa-vulkan-drivers"));
        assert!(!desk.path("dialog").exists(), "a script must not be left waiting on a dialog");
    }
    run("");
    assert!(fs::read_to_string(desk.path("dialog")).unwrap().contains("mesa-vulkan-drivers"));
}

#[test]
fn with_no_vulkan_driver_it_draws_with_opengl() {
    let (desk, (_server, display)) = (Desk::new(), start_display());
    let _game = start(&desk, desk.command("play 1 --mute").envs(NO_VULKAN).env("DISPLAY", &display));
    wait_for_log(&desk, "the first frame took", 1);
    assert!(log(&desk).contains("drawing with gl"), "{}", log(&desk));
}

fn on_a_timed_level(desk: &Desk) {
    let mut save = Save::new(0);
    let level = crate::player::small_level(serde_json::json!({"limit": {"seconds": 3000}}));
    save.game = Some(Attempt::new(Replay::new(level, 7), Mode::Saga));
    desk.write("data/save.json", save.to_json());
}

#[test]
fn sigterm_saves_the_clock_and_ends_the_game_cleanly() {
    let (desk, (_server, display)) = (Desk::new(), start_display());
    on_a_timed_level(&desk);
    let mut game = start(&desk, desk.command("--size 360x640 --data-dir data --mute").env("DISPLAY", &display));
    wait_for_log(&desk, "the first frame took", 1);
    // Escape closes the pause dialog that a timed game opens with.
    succeeded(xdotool(&display, &format!("windowfocus --sync {} key Escape sleep 2", find_window(&display))));
    succeeded(Command::new("sh").args(["-c", &format!("kill -TERM {}", game.0.id())]).output().unwrap());
    assert!(eventually("the game to end", || game.0.try_wait().unwrap()).success(), "{}", log(&desk));
    let saved = Save::from_json(&fs::read(desk.path("data/save.json")).unwrap()).unwrap().game.unwrap().game;
    assert!(saved.end().milliseconds_left(&saved.level) < Some(3_000_000));
}

/// The two zones are 26 hours apart, so their dates always differ.
#[test]
fn the_daily_board_follows_the_players_own_date() {
    const PRINT_TODAY: &str = "HEDGEROW_TEST_PRINT_TODAY";
    if std::env::var_os(PRINT_TODAY).is_some() {
        return println!("today is {}.", hedgerow::platform::today().0);
    }
    let [west, east] = ["WEST+12", "EAST-14"].map(|zone| {
        let mut this_test = Command::new(std::env::current_exe().unwrap());
        this_test.args(["the_daily_board_follows", "--nocapture"]).env("TZ", zone).env(PRINT_TODAY, "1");
        let printed = String::from_utf8(succeeded(this_test.output().unwrap()).stdout).unwrap();
        printed.split("today is ").nth(1).unwrap().split('.').next().unwrap().parse::<u32>().unwrap()
    });
    assert!(matches!(east - west, 1 | 2), "{west} and {east}");
}
