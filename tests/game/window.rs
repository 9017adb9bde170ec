//! The real program in a real window, played with a real mouse.

use crate::player::small_level;
use crate::program::{Desk, OPENGL_ES_3, VULKAN, succeeded};
use glam::{Vec2, vec2};
use hedgerow::playtest::hint;
use hedgerow::rules::match3::{Action, Cell, Replay, Status};
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

const PATIENCE: Duration = Duration::from_secs(120);
const LEVEL: &str = "classic-1 --seed 11 --size 360x640";

pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

struct Table {
    desk: Desk,
    display: String,
    window: String,
    board_origin: Vec2,
    cell: f32,
    _programs: [Running; 2],
}

pub fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(start.elapsed() < PATIENCE, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(150));
    }
}

pub fn xdotool(display: &str, arguments: &str) -> std::process::Output {
    Command::new("xdotool").args(arguments.split_whitespace()).env("DISPLAY", display).output().unwrap()
}

/// A screen of its own, and its name.
pub fn start_display() -> (Running, String) {
    let arguments = "-displayfd 1 -noreset -nolisten tcp -screen 0 800x700x24".split(' ');
    let mut server =
        Running(Command::new("Xvfb").args(arguments).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
    let display = format!(":{}", BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap());
    (server, display)
}

pub fn find_window(display: &str) -> String {
    eventually("the window", || {
        String::from_utf8(xdotool(display, "search --onlyvisible --name Hedgerow").stdout)
            .ok()
            .filter(|id| !id.is_empty())
    })
}

impl Table {
    fn open(environment: &[(&str, &str)]) -> Self {
        Self::with_level(Desk::new(), LEVEL, environment)
    }

    fn with_level(desk: Desk, level: &str, environment: &[(&str, &str)]) -> Self {
        let (server, display) = start_display();
        let board = desk.json(&format!("shot {level} --out shot.png --json"))["board"].take();
        let number = |key: &str| board[key].as_f64().unwrap() as f32;
        let mut play = desk.command(&format!("play {level} --record game.json"));
        let game = Running(
            play.envs(environment.iter().copied()).env("DISPLAY", &display).stderr(Stdio::null()).spawn().unwrap(),
        );
        let window = find_window(&display);
        Self {
            desk,
            display,
            window,
            board_origin: vec2(number("x"), number("y")),
            cell: number("cell"),
            _programs: [game, server],
        }
    }

    fn recording(&self) -> Replay {
        Replay::from_json(&std::fs::read(self.desk.path("game.json")).unwrap()).unwrap()
    }

    fn drag(&self, from: Cell, to: Cell, fraction: f32) {
        succeeded(xdotool(&self.display, &self.stroke(from, to, fraction)));
    }

    /// The commands for a drag that goes `fraction` of the way.
    fn stroke(&self, from: Cell, to: Cell, fraction: f32) -> String {
        let [start, end] =
            [from, to].map(|cell| self.board_origin + (vec2(cell.column as f32, cell.row as f32) + 0.5) * self.cell);
        let go = |at: Vec2| format!("mousemove --window {} {} {}", self.window, at.x.round(), at.y.round());
        let stops = [go(start.lerp(end, fraction / 2.0)), go(start.lerp(end, fraction))].join(" ");
        format!("{} mousedown 1 {stops} mouseup 1", go(start))
    }

    /// Drags until the game takes it, since it refuses a swipe on pieces that have yet to land.
    fn swap(&self, action: Action, fraction: f32) {
        let (Action::Swap { from, target }, before) = (action, self.recording().actions.len()) else {
            panic!("{action} is no swap")
        };
        eventually("the swap to be recorded", || {
            self.drag(from, target, fraction);
            (0..20)
                .any(|_| {
                    std::thread::sleep(Duration::from_millis(20));
                    self.recording().actions.len() > before
                })
                .then_some(())
        });
    }
}

#[test]
fn level_1_is_won_with_the_mouse_and_its_recording_replays_the_same() {
    let table = Table::open(&VULKAN);
    let (level, mut game) = (table.recording().level, table.recording().start());
    while game.status() == Status::Playing {
        table.swap(hint(&level, &game).unwrap(), 1.0);
        game = table.recording().end();
    }
    let replayed = table.desk.json("replay game.json --json");
    assert_eq!(replayed["status"], "won");
    assert_eq!(
        (&replayed["score"], &replayed["hash"]),
        (&game.score().into(), &format!("{:016x}", game.hash()).into())
    );
}

#[test]
fn three_tenths_of_a_cell_does_not_swap_and_four_tenths_does() {
    let table = Table::open(&OPENGL_ES_3);
    let swaps: Vec<Action> = table.recording().start().legal_swaps().collect();
    let [Action::Swap { from, target }, .., other] = swaps[..] else { panic!("the deal has too few swaps") };
    table.drag(from, target, 0.30);
    table.swap(other, 0.40);
    assert_eq!(table.recording().actions[0], other);
}

#[test]
fn a_swipe_straight_after_another_is_kept_and_played() {
    // Three swaps that each clear a line and leave the others' pieces where they are.
    let board = ["a a b c c d e e f", "b c a d e c f a e", "c d e f a b c d b", "d e f a b c d e a"];
    let queue: serde_json::Map<_, _> =
        "bdfbafbdc".chars().enumerate().map(|(column, color)| (column.to_string(), color.to_string().into())).collect();
    let (desk, level) = (Desk::new(), small_level(serde_json::json!({"board": board, "queue": queue})));
    desk.write("level.json", level.to_json());
    let table = Table::with_level(desk, "level.json --seed 1 --size 360x640", &VULKAN);
    let [first, second, third] = [2, 5, 8].map(|column| (Cell::new(column, 1), Cell::new(column, 0)));
    let as_action = |(from, target)| Action::Swap { from, target };
    // This one shows that the window is listening.
    table.swap(as_action(first), 1.0);
    let both = [second, third].map(|(from, target)| table.stroke(from, target, 1.0)).join(" ");
    succeeded(xdotool(&table.display, &both));
    let actions = eventually("both to be recorded", || Some(table.recording().actions).filter(|all| all.len() == 3));
    assert_eq!(actions, [first, second, third].map(as_action));
}
