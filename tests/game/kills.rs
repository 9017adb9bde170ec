//! The real program, killed at random moments. `HEDGEROW_KILLS` says how many times.

use crate::chests::{goods, proof};
use crate::player::*;
use crate::program::{Desk, succeeded};
use crate::window::{Running, eventually, find_window, start_display, xdotool};
use glam::{Vec2, uvec2};
use hedgerow::app::scenes::{save_at, save_in_garden};
use hedgerow::friends::Trail;
use hedgerow::playtest::{Bot, hint, play_game, stored_proofs, wild_level};
use hedgerow::progress::{Attempt, Day, Item, LastScreen, Mode, Save, Tool};
use hedgerow::rules::Rng;
use hedgerow::rules::match3::{Action, Cell, Outcome, Replay};
use hedgerow::screens::garden::{GardenMessage, JobMessage};
use hedgerow::screens::match3::Match3Message;
use hedgerow::ui::{AnyMessage, Message, Viewport};
use serde_json::json;
use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::sync::mpsc;
use std::time::Duration;

const MALLET: Item = Item::Tool(Tool::Mallet);
const MALLETS: u32 = 1000;

/// The three tests share the kills.
fn kills_a_test(usual: u32) -> u32 {
    std::env::var("HEDGEROW_KILLS").map_or(usual, |count| count.parse::<u32>().unwrap().div_ceil(3))
}

fn long_game() -> Save {
    let level = small_level(json!({
        "colors": 4, "limit": {"moves": 100_000}, "goals": [{"kind": "score", "count": 1_000_000_000}],
        "board": vec![". . . . . . ."; 7], "queue": {},
    }));
    let mut save = Save::new(1);
    save.game = Some(Attempt::new(Replay::new(level, 1), Mode::Saga));
    (save.inventory.count(MALLET)..MALLETS).for_each(|_| save.inventory.add(MALLET));
    save
}

/// The mouse's part in a random action: a good swap, a swap that will most likely bounce, or the mallet.
fn random_action(player: &Player, window: &str, rng: &mut Rng) -> String {
    let go = |at: Vec2| format!("mousemove --window {window} {} {}", at.x.round(), at.y.round());
    let anywhere = Cell::new(rng.below(6) as i32, rng.below(7) as i32);
    let (from, to) = match rng.below(5) {
        0 | 1 => best_cells(player.app.play()),
        2 | 3 => (anywhere, anywhere.offset(1, 0)),
        _ => {
            let button = player.app.button_area(Match3Message::SelectTool(Tool::Mallet)).unwrap().center();
            return format!("{} click 1 {} click 1", go(button), go(center(&player.app, anywhere)));
        }
    };
    format!("{} mousedown 1 {} mouseup 1", go(center(&player.app, from)), go(center(&player.app, to)))
}

#[test]
fn a_kill_at_any_moment_loses_at_most_the_action_in_flight() {
    let kills = kills_a_test(6);
    let (desk, (_server, display), mut rng) = (Desk::new(), start_display(), Rng::new(200));
    let mut save = long_game();
    desk.write("data/save.json", save.to_json());
    let (mut lost, mut in_bounce, mut in_cascade) = (0, 0, 0);
    for kill in 0..kills {
        let mut command = desk.command("--data-dir data --size 360x640 --mute");
        command.env("DISPLAY", &display).env("RUST_LOG", "hedgerow=debug").stderr(Stdio::piped());
        let mut game = Running(command.spawn().unwrap());
        let (log, (heard, played)) = (BufReader::new(game.0.stderr.take().unwrap()), mpsc::channel::<Action>());
        std::thread::spawn(move || {
            let lines = log.lines().map_while(Result::ok);
            lines
                .filter_map(|line| line.strip_prefix("hedgerow: played ")?.parse().ok())
                .try_for_each(|action| heard.send(action))
        });

        // Some kills come as it starts, and the rest at up to half a second after an action, most of them early.
        let mut truth = save.game.clone().unwrap().game;
        let window = (kill % 8 != 7).then(|| find_window(&display));
        for window in window.iter().cycle().take(1 + rng.below(3) as usize) {
            save.game.as_mut().unwrap().game = truth.clone();
            let mut double = Player::launching(&save);
            double.app.resize(Viewport::plain(uvec2(360, 640)));
            truth.actions.push(eventually("an action to be played", || {
                succeeded(xdotool(&display, &random_action(&double, window, &mut rng)));
                played.recv_timeout(Duration::from_millis(300)).ok()
            }));
            truth.actions.extend(played.try_iter());
        }
        let delay = Duration::from_micros(u64::from(rng.below(700)).pow(2));
        std::thread::sleep(delay);
        drop(game);
        truth.actions.extend(played.iter());

        save = Save::from_json(&std::fs::read(desk.path("data/save.json")).unwrap()).unwrap();
        let kept = &save.game.as_ref().unwrap().game.actions;
        assert!(truth.actions.starts_with(kept) && truth.actions.len() - kept.len() <= 1, "kill {kill}");
        let swung = kept.iter().filter(|action| matches!(action, Action::Mallet(_))).count() as u32;
        assert_eq!(save.inventory.count(MALLET) + swung, MALLETS, "kill {kill}");
        lost += truth.actions.len() - kept.len();
        if let Some(last) = truth.actions.pop().filter(|_| window.is_some() && delay < Duration::from_millis(200)) {
            *if truth.end().play(&truth.level, last) == Outcome::Bounced { &mut in_bounce } else { &mut in_cascade } +=
                1;
        }
    }
    println!("{kills} kills: {in_bounce} in a bounce, {in_cascade} in a cascade, and {lost} lost the action in flight");
    assert!(!desk.path("data/save.damaged-1.json").exists());
}

/// A save whose game is one move from paying a chest and a step of the streak, in Classic or the Wilds, or else the stamp
/// that brings a chest.
fn one_move_from_a_gift(kind: u32) -> (Save, Action) {
    let mut save = classic_save(5);
    let mut attempt = proof(5);
    if kind == 2 {
        save = save_at(Trail::Wilds, 5, &LOADED.assets);
        attempt = Attempt::new(stored_proofs(&wild_level(5)).next().unwrap(), Mode::Saga);
    } else if kind == 1 {
        (1..=6).for_each(|day| _ = save.modes.stamps.stamp(Day(day)));
        attempt = LOADED.assets.mode_levels.deal(Mode::Daily(Day(7)), 0);
        let Replay { level, seed, actions, .. } = &mut attempt.game;
        play_game(level, Bot::Greedy, *seed, |action| actions.push(action));
    }
    let last = attempt.game.actions.pop().unwrap();
    (save.game, save.last_screen) = (Some(attempt), LastScreen::Level);
    (save, last)
}

#[test]
fn a_kill_round_the_last_move_pays_its_gifts_exactly_once() {
    let kills = kills_a_test(3);
    let ((_server, display), mut rng, mut paid) = (start_display(), Rng::new(201), 0);
    let earned = |save: &Save| (goods(save), save.saga.wins_in_a_row(), save.modes.stamps.count(), save.game.is_some());
    for kill in 0..kills {
        let (before, last) = one_move_from_a_gift(kill % 3);
        let mut double = Player::launching(&before);
        double.app.resize(Viewport::plain(uvec2(360, 640)));
        let [from, to] = <[Cell; 2]>::from(cells_of(last)).map(|cell| center(&double.app, cell).round());
        double.follow(&[last]);
        assert_ne!(double.save().inventory, before.inventory);

        let desk = Desk::new();
        desk.write("data/save.json", before.to_json());
        let mut command = desk.command("--data-dir data --size 360x640 --mute");
        command.env("DISPLAY", &display).env("RUST_LOG", "hedgerow=debug").stderr(Stdio::piped());
        let mut game = Running(command.spawn().unwrap());
        let (log, (heard, played)) = (BufReader::new(game.0.stderr.take().unwrap()), mpsc::channel());
        // The thread that hears the move does the killing, so that an early kill lands among the move's writes.
        let (window, delay) = (find_window(&display), Duration::from_micros(u64::from(rng.below(100)).pow(3)));
        let killer = std::thread::spawn(move || {
            let mut lines = log.lines().map_while(Result::ok);
            heard.send(lines.any(|line| line.starts_with("hedgerow: played "))).unwrap();
            std::thread::sleep(if kill < 2 { delay / 1000 } else { delay });
            drop(game);
        });
        let go = |at: Vec2| format!("mousemove --window {window} {} {}", at.x, at.y);
        assert!(eventually("the move to be played", || {
            xdotool(&display, &format!("{} mousedown 1 {} mouseup 1", go(from), go(to)));
            played.recv_timeout(Duration::from_secs(2)).ok()
        }));
        killer.join().unwrap();

        let mut player = Player::launching(crate::merging::launch(&desk).save());
        if player.save().game.is_some() {
            assert_eq!(earned(player.save()), earned(&before), "kill {kill}");
            player.follow(&[last]);
        } else {
            paid += 1;
        }
        assert_eq!(earned(player.save()), earned(double.save()), "kill {kill}");
    }
    println!("{kills} kills: {paid} came after the write that paid");
}

/// A lost game in which Rewind would give back a mallet.
fn lost_game() -> Save {
    let game = Replay::new(small_level(json!({"limit": {"moves": 2}})), 7);
    let mut player = Player::of(app_with(Save::new(0), in_saga(game)));
    player.follow(&[hint(player.app.play().level(), player.app.play().game()).unwrap()]);
    player.press(Match3Message::SelectTool(Tool::Mallet));
    player.tap(Cell::new(4, 0));
    player.play_to_the_end();
    player.save().clone()
}

#[test]
fn a_kill_round_a_gardens_last_job_or_a_rewind_leaves_all_of_it_or_none() {
    let (kills, (_server, display), mut rng, mut done) = (kills_a_test(2), start_display(), Rng::new(202), 0);
    let cases: [(Save, Vec<AnyMessage>); 2] = [
        (save_in_garden(0, 9, &LOADED.assets), vec![GardenMessage::Job(9).into_any(), JobMessage::Pay.into_any()]),
        (lost_game(), vec![Match3Message::Rewind.into_any()]),
    ];
    let state =
        |save: &Save| (goods(save), save.stars_to_spend(), save.game.as_ref().map(|game| game.game.actions.len()));
    for (kill, (before, presses)) in (0..kills).zip(cases.iter().cycle()) {
        let (mut double, mut places) = (Player::launching(before), Vec::new());
        double.app.resize(Viewport::plain(uvec2(360, 640)));
        for press in presses {
            double.wait(3.0);
            let button = double.app.button_nodes().into_iter().find(|node| node.message.as_ref() == Some(press));
            places.push(button.unwrap().area.center().round());
            double.tap_at(places[places.len() - 1]);
        }
        double.wait(0.5);
        assert_ne!(double.save().inventory, before.inventory);

        let desk = Desk::new();
        desk.write("data/save.json", before.to_json());
        let mut command = desk.command("--data-dir data --size 360x640 --mute");
        let game = Running(command.env("DISPLAY", &display).stderr(Stdio::null()).spawn().unwrap());
        let window = find_window(&display);
        let press_all = || {
            for at in &places {
                // A dialog that has just opened takes no press.
                std::thread::sleep(Duration::from_millis(1200));
                succeeded(xdotool(
                    &display,
                    &format!("mousemove --window {window} {} {} mousedown 1 mouseup 1", at.x, at.y),
                ));
            }
        };
        // The first of each kind waits for the write, which shows that the presses do reach the game.
        if kill < 2 {
            eventually("the press to be saved", || {
                press_all();
                std::thread::sleep(Duration::from_millis(500));
                (state(&crate::merging::on_disk(&desk)) != state(before)).then_some(())
            });
        } else {
            press_all();
            std::thread::sleep(Duration::from_micros(u64::from(rng.below(40)).pow(3)));
        }
        drop(game);
        let after = state(crate::merging::launch(&desk).save());
        assert!(after == state(before) || after == state(double.save()), "kill {kill}");
        done += u32::from(after != state(before));
    }
    println!("{kills} kills: {done} came after the write");
}
