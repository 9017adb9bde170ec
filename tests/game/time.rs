//! Frame rates, sleep and the level's clock.

use crate::player::*;
use hedgerow::engine::{NextFrame, Quad};
use hedgerow::navigation::Nav;
use hedgerow::progress::{Item, Tool};
use hedgerow::rules::match3::{Cell, Loss, Replay, Status};
use hedgerow::screens::match3::Match3Message;
use hedgerow::ui::motion;
use hedgerow::views::GameMessage;
use serde_json::json;
use std::time::Duration;

/// Tries a swipe every half second, so some come during a show and rush it, and the clock must run just the same.
fn game_at(rate: u64) -> (Vec<String>, u64) {
    let mut player = Player::new(fixture("hourglass"));
    let moment = |frame: u64| Duration::from_nanos(frame * 1_000_000_000 / rate);
    player.app.advance(Duration::from_millis(3));
    for frame in 0..rate * 30 {
        if frame % (rate / 2) == 0 && player.app.play().game().status() == Status::Playing {
            player.swipe(best_cells(player.app.play()));
        }
        player.app.advance(moment(frame + 1) - moment(frame));
        player.app.draw(&mut player.batch);
    }
    (player.actions(), player.app.play().game().hash())
}

#[test]
fn the_game_is_the_same_at_30_60_and_144_frames_a_second() {
    let at_60 = game_at(60);
    let count = |word| at_60.0.iter().filter(|action| action.starts_with(word)).count();
    assert!((10..60).contains(&count("swap")) && count("wait") > 5, "{:?}", at_60.0);
    assert_eq!(game_at(30), at_60);
    assert_eq!(game_at(144), at_60);
}

#[test]
fn motion_is_drawn_between_steps() {
    let mut player = Player::on_small_level(json!({}));
    player.swipe(GOOD_SWAP);
    let mut frames: Vec<Vec<Quad>> = Vec::new();
    for _ in 0..10 {
        player.app.advance(Duration::from_secs(1) / 144);
        player.app.draw(&mut player.batch);
        frames.push(player.batch.quads().to_vec());
    }
    assert!(frames.windows(2).all(|pair| pair[0] != pair[1]));
}

/// Sleeps exactly as asked until the game asks for nothing more. Gives the times at which each burst of motion began,
/// and the time of the last frame.
fn sleep_until_still(player: &mut Player) -> (Vec<f64>, f64) {
    let (mut now, mut bursts, mut was_asleep) = (0.0, Vec::new(), true);
    while let NextFrame::After(wait) = player.app.draw(&mut player.batch) {
        if std::mem::replace(&mut was_asleep, !wait.is_zero()) && wait.is_zero() {
            bursts.push(now);
        }
        player.app.advance(wait.max(FRAME));
        now += wait.max(FRAME).as_secs_f64();
        assert!(now < 100.0, "it never comes to rest");
    }
    (bursts, now)
}

#[test]
fn an_untouched_board_hints_twice_and_is_still_once_its_idle_motion_has_died_away() {
    let mut player = Player::new(fixture("well"));
    let at_rest = player.batch.quads().to_vec();
    let (bursts, last_frame) = sleep_until_still(&mut player);
    assert_eq!(bursts.iter().map(|time| (time * 10.0).round() / 10.0).collect::<Vec<_>>(), [1.7, 3.4, 5.0, 6.8, 8.0]);
    assert!(last_frame < motion::IDLE + 0.1);
    assert_eq!(player.batch.quads(), at_rest);
}

#[test]
fn the_hint_moves_the_two_pieces_of_a_legal_swap() {
    let mut player = Player::on_small_level(json!({}));
    let at_rest = player.batch.quads().to_vec();
    player.wait(5.2);
    let moved = player.batch.quads().iter().filter(|quad| !at_rest.contains(quad));
    let mut cells: Vec<_> = moved.map(|quad| player.app.play().layout.cell_at(quad.bounds().center())).collect();
    // Fox idles above the board.
    cells.retain(|cell| cell.row >= 0);
    cells.sort_by_key(|cell| (cell.row, cell.column));
    assert_eq!(cells, <[_; 2]>::from(best_cells(player.app.play())));
}

#[test]
fn dialogs_come_to_rest_too() {
    let mut player = Player::new(shipped(1, 1));
    player.press(GameMessage::Pause);
    player.wait(1.0);
    assert!(player.app.wake() >= NextFrame::after(motion::IDLE_FRAME));
    assert!(sleep_until_still(&mut player).1 < motion::IDLE);
    player.press(Nav::Close);
    player.play_to_the_end();
    player.wait(5.0);
    assert!(player.app.wake() >= NextFrame::after(motion::IDLE_FRAME));
    assert!(sleep_until_still(&mut player).1 < motion::IDLE);
}

#[test]
fn a_timed_level_runs_out_on_time_while_the_loop_sleeps() {
    let mut player = Player::on_small_level(json!({"limit": {"seconds": 30}}));
    let last_frame = sleep_until_still(&mut player).1;
    assert!((30.0..31.0).contains(&last_frame), "{last_frame}");
    assert_eq!(player.app.play().game().status(), Status::Lost(Loss::OutOfTime));
    assert_eq!(player.actions(), ["wait 30000"]);
}

#[test]
fn the_clock_stops_for_waves_and_pauses_and_a_paused_board_is_hidden() {
    let mut player = Player::on_small_level(json!({"limit": {"seconds": 30}}));

    player.wait(1.0);
    player.swipe(GOOD_SWAP);
    player.wait_while(|app| app.play().stage.is_busy());
    player.press(GameMessage::Pause);
    player.wait(60.0);
    let while_paused = player.batch.quads().to_vec();

    player.press(Nav::Close);
    let corner = center(&player.app, Cell::new(4, 3));
    let piece = player.batch.quads().iter().rfind(|quad| quad.bounds().contains(corner)).unwrap();
    assert!(!while_paused.contains(piece));
    player.swipe(BAD_SWAP);
    let actions = player.actions();
    let waited: u32 = actions[1..].iter().filter_map(|action| action.strip_prefix("wait ")?.parse::<u32>().ok()).sum();
    assert_eq!(actions[0], "wait 1000");
    assert!((500..=540).contains(&waited), "only the half second since resuming counts: {actions:?}");
}

fn on_a_timed_level() -> Player {
    let mut save = hedgerow::progress::Save::new(0);
    (0..3).for_each(|_| save.inventory.spend(Item::Tool(Tool::Mallet)));
    let mut player =
        Player::of(app_with(save, in_saga(Replay::new(small_level(json!({"limit": {"seconds": 30}})), 7))));
    player.press(Nav::Close);
    player
}

#[test]
fn time_that_was_used_is_not_given_back_by_a_reload_under_the_shop() {
    let mut player = on_a_timed_level();
    player.wait(9.7);
    player.press(Match3Message::SelectTool(Tool::Mallet));
    assert!(player.reads("Shop"));
    let again = Player::launching(player.save());
    let left = again.app.play().game().milliseconds_left(again.app.play().level()).unwrap();
    assert!((19_000..20_000).contains(&left), "{left}");
}

#[test]
fn killing_a_timed_game_gives_back_two_seconds_at_most() {
    let mut player = on_a_timed_level();
    player.wait(9.7);
    let again = Player::launching(player.save());
    let left = again.app.play().game().milliseconds_left(again.app.play().level()).unwrap();
    assert!((20_000..22_300).contains(&left) && again.actions().len() == 1, "{left}");
}

#[test]
fn swaps_that_bounce_do_not_hold_the_clock() {
    let mut player = on_a_timed_level();
    let start = player.frames;
    while player.app.play().game().status() == Status::Playing {
        player.swipe(BAD_SWAP);
        player.frame();
        assert!(player.frames - start < 31 * 60, "the clock has been held");
    }
    assert!(player.actions().len() > 30);
}
