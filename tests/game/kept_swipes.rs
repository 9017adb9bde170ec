//! A swipe during a show is played as soon as the show has been rushed to its end, or else visibly refused.

use crate::player::*;
use hedgerow::app::{App, StartScreen};
use hedgerow::engine::{Key, Phase};
use hedgerow::navigation::Nav;
use hedgerow::playtest::hint;
use hedgerow::progress::{Attempt, Mode, Save, Speed, Tool};
use hedgerow::resources::{Art, Sound};
use hedgerow::rules::match3::{Cell, Level, Replay, Status};
use hedgerow::screens::match3::{Match3Message, Match3Screen};
use hedgerow::views::GameMessage;
use serde_json::json;
use std::time::Duration;

const RATES: [u32; 2] = [60, 20];
/// Two pieces of the small level that [`GOOD_SWAP`] leaves where they are.
const UNMOVED: (Cell, Cell) = (Cell::new(3, 3), Cell::new(4, 3));

fn frame(player: &mut Player, rate: u32) {
    player.app.advance(Duration::from_secs(1) / rate - FRAME.min(Duration::from_secs(1) / rate));
    player.frame();
}

/// Gives the seconds that it took.
fn run_while(player: &mut Player, rate: u32, condition: impl Fn(&App) -> bool) -> f64 {
    let mut frames = 0;
    while condition(&player.app) {
        frame(player, rate);
        frames += 1;
        assert!(frames < 20 * rate, "it never ends");
    }
    f64::from(frames) / f64::from(rate)
}

fn moves(app: &App) -> usize {
    app.play().replay().actions.iter().filter(|action| !action.to_string().starts_with("wait")).count()
}

fn shows_a_ring(player: &Player) -> bool {
    player.batch.quads().iter().any(|quad| quad.image() == LOADED.assets.region(Art::SelectionRing).image)
}

fn has_heard(player: &Player, sound: Sound) -> bool {
    player.heard.iter().any(|(_, note)| note.sample == sound as usize)
}

/// The small level, changed so that a swap is left after the first and nothing is shuffled.
fn in_a_show(mut changes: serde_json::Value, rate: u32) -> Player {
    if changes.get("board").is_none() {
        changes["board"] = json!(["c d e f c", "e f a c e", "a a e f c", "e f c d e"]);
    }
    let mut player = Player::on_small_level(changes);
    player.swipe(GOOD_SWAP);
    frame(&mut player, rate);
    player
}

#[test]
fn a_swipe_at_any_moment_of_a_show_is_played_within_three_tenths_of_a_second() {
    for rate in RATES {
        for frames in 0..rate / 2 {
            let mut player = in_a_show(json!({}), rate);
            (0..frames).for_each(|_| frame(&mut player, rate));
            player.swipe(UNMOVED);
            let seconds = run_while(&mut player, rate, |app| moves(app) < 2);
            assert!(seconds < 0.3, "{seconds} s at {rate} frames a second");
            player.settle();
            assert_eq!(player.actions(), ["swap 2,1 2,2", "swap 3,3 4,3"]);
            assert_sprites_equal_board(player.app.play(), "after a kept swipe");
        }
    }
}

#[test]
fn even_the_longest_shows_end_within_three_tenths_of_a_second() {
    for name in ["long-show", "slow-deal", "slow-portals"] {
        let level = Level::from_json(&std::fs::read(format!("tests/data/slow/{name}.json")).unwrap()).unwrap();
        let level = level.edited(|spec| spec.goals[0].count = Some(1_000_000_000)).unwrap_or(level);
        for (rate, speed) in [(60, Speed::Normal), (20, Speed::Slow)] {
            let mut save = Save::new(0);
            save.settings.speed = speed;
            let mut player = Player::of(app_with(save, StartScreen::level(level.clone(), Some(0))));
            let cells = best_cells(player.app.play());
            player.swipe(cells);
            assert_eq!(player.app.play().game().status(), Status::Playing, "{name}");
            player.swipe(cells);
            let seconds = run_while(&mut player, rate, |app| app.play().stage.is_busy());
            assert!(seconds < 0.3, "{name} took {seconds} s at {rate} frames a second");
            player.settle();
            assert_sprites_equal_board(player.app.play(), name);
        }
    }
}

#[test]
fn a_swipe_on_pieces_that_then_move_is_refused_though_others_of_their_colours_take_their_place() {
    // After the move the top row is "b a b" again, but these are new pieces.
    let board = json!({"board": ["b a b f c", "e f a c e", "a a e f c", "e f c d e"]});
    for rate in RATES {
        for cells in [(Cell::new(0, 0), Cell::new(1, 0)), (Cell::new(3, 0), Cell::new(2, 0))] {
            let mut player = in_a_show(board.clone(), rate);
            assert!(player.board()[0].replace(' ', "").starts_with("bab"));
            player.swipe(cells);
            frame(&mut player, rate);
            assert!(shows_a_ring(&player), "the touch is answered at once");
            run_while(&mut player, rate, |app| app.play().stage.is_busy());
            frame(&mut player, rate);
            assert!(shows_a_ring(&player) && has_heard(&player, Sound::Refuse));
            player.settle();
            assert!(moves(&player.app) == 1 && !shows_a_ring(&player));
        }
    }
}

#[test]
fn a_finger_that_comes_down_during_a_show_swipes_after_it_only_the_piece_that_it_touched() {
    let (above, beside_the_gap) = ((Cell::new(0, 0), Cell::new(1, 0)), (Cell::new(3, 0), Cell::new(2, 0)));
    for (cells, pause, played) in
        [(UNMOVED, 0.0, 2), (above, 1.0, 1), (beside_the_gap, 0.0, 1), (beside_the_gap, 1.0, 2)]
    {
        let mut player = in_a_show(json!({}), 60);
        player.touch(Phase::Down, center(&player.app, cells.0));
        player.wait_while(|app| app.play().stage.is_busy());
        player.wait(pause);
        player.touch(Phase::Up, center(&player.app, cells.1));
        assert_eq!(moves(&player.app), played, "{cells:?} after {pause} s");
    }
}

#[test]
fn two_swipes_in_one_show_are_played_in_their_order() {
    let mut player = in_a_show(json!({}), 20);
    player.swipe(UNMOVED);
    player.swipe(BAD_SWAP);
    assert!(run_while(&mut player, 20, |app| moves(app) < 3) <= 0.3);
    assert_eq!(player.actions()[1..], ["swap 3,3 4,3", "swap 3,0 4,0"]);
}

#[test]
fn taps_and_keys_during_a_show_only_hurry_it() {
    let board = json!({"rules": "lively", "format": 2, "board": ["c d e f c", "e f a c e", "a a e f c", "e f c d- e"]});
    let mut player = in_a_show(board.clone(), 60);
    for cell in [UNMOVED.0, UNMOVED.0, UNMOVED.1] {
        player.tap(cell);
    }
    player.touch(Phase::Down, center(&player.app, UNMOVED.0));
    player.settle();
    player.touch(Phase::Up, center(&player.app, UNMOVED.0));
    player.tap(UNMOVED.1);
    assert_eq!(moves(&player.app), 1);

    let mut player = in_a_show(board, 60);
    player.keys(&[Key::Letter(' '), Key::Letter(' '), Key::Arrow(glam::IVec2::X)]);
    assert!(player.wait_while(|app| app.play().stage.is_busy()) < 0.25);
    player.keys(&[Key::Arrow(glam::IVec2::X)]);
    assert_eq!(moves(&player.app), 1);
}

#[test]
fn a_swipe_after_the_last_move_plays_nothing_and_does_not_skip_the_win() {
    let won = json!({"goals": [{"kind": "color", "color": "a", "count": 3}]});
    for (changes, has_finale) in [(won, true), (json!({"limit": {"moves": 1}}), false)] {
        let mut player = in_a_show(changes, 60);
        player.swipe(UNMOVED);
        player.frame();
        assert!(shows_a_ring(&player));
        assert_eq!(player.wait_while(|app| app.play().stage.is_busy()) > 2.0, has_finale);
        assert_eq!(moves(&player.app), 1);
    }
}

#[test]
fn a_kept_swipe_uses_the_tool_in_hand_and_a_refused_one_does_not_spend_it() {
    for (cells, spent) in [(UNMOVED, 1), ((Cell::new(0, 0), Cell::new(1, 0)), 0)] {
        let mut player = in_a_show(json!({}), 60);
        let before = player.app.play().tools_left(Tool::Glove);
        player.app.send(Match3Message::SelectTool(Tool::Glove));
        player.swipe(cells);
        player.settle();
        assert_eq!(player.actions().iter().filter(|action| action.starts_with("glove")).count(), spent);
        assert_eq!(before - player.app.play().tools_left(Tool::Glove), spent as u32);
    }
}

#[test]
fn a_pause_drops_a_kept_swipe_and_a_replay_keeps_none() {
    let mut player = in_a_show(json!({}), 60);
    player.swipe(UNMOVED);
    player.press(GameMessage::Pause);
    player.press(Nav::Close);
    player.settle();
    assert_eq!(moves(&player.app), 1);

    let mut player = Player::new(StartScreen::watch(player.app.play().replay().clone()));
    player.wait_while(|app| !app.play().stage.is_busy());
    player.swipe(UNMOVED);
    player.wait(2.0);
    assert_eq!(moves(&player.app), 1);
}

#[test]
fn a_kept_swipe_costs_a_fifth_of_a_second_on_the_clock() {
    let mut player = in_a_show(json!({"limit": {"seconds": 30}}), 60);
    player.swipe((Cell::new(3, 1), Cell::new(4, 1)));
    player.wait_while(|app| moves(app) < 2);
    player.app.send(GameMessage::Pause);
    assert_eq!(player.actions(), ["swap 2,1 2,2", "swap 3,1 4,1", "wait 200"]);
}

/// Swipes the best move three times a second, as soon as its two pieces can be seen at rest.
#[test]
fn a_quick_player_plays_whole_levels_without_waiting_and_every_swipe_counts() {
    for (rate, number) in [(60, 3), (20, 3), (20, 12), (60, 25)] {
        let (mut player, mut swiped, mut kept) = (Player::new(shipped(number, 1)), Vec::new(), 0);
        while player.app.play().game().status() == Status::Playing {
            let play = player.app.play();
            let (board, action) = (*play.game().board(), hint(play.level(), play.game()).unwrap());
            let (cells, was_busy) = (cells_of(action), play.stage.is_busy());
            let is_there = |cell| play.stage.shown_at(cell).is_some_and(|figure| figure.content == board.content(cell));
            if is_there(cells.0) && is_there(cells.1) && (cells.0 != cells.1 || !was_busy) {
                player.heard.clear();
                player.swipe(cells);
                let mut frames = 0;
                while moves(&player.app) == swiped.len() && !has_heard(&player, Sound::Refuse) {
                    frame(&mut player, rate);
                    frames += 1;
                    assert!(frames * 10 <= rate * 3, "{action} was neither played nor refused");
                }
                if moves(&player.app) > swiped.len() {
                    swiped.push(action.to_string());
                    kept += usize::from(was_busy);
                }
            }
            (0..rate / 3).for_each(|_| frame(&mut player, rate));
        }
        assert!(kept >= 2, "only {kept} of {} swipes on level {number} came during a show", swiped.len());
        assert_eq!(player.actions(), swiped);
        player.settle();
        assert_sprites_equal_board(player.app.play(), "after a quick game");
    }
}

fn dropping_in(delay: f64) -> Player {
    Player::new(StartScreen::standalone(move |cx| {
        let level = small_level(json!({"board": ["c d e f c", "e f a d e", "a a e f c", "X f c d e"]}));
        let mut screen = Match3Screen::new(Attempt::new(Replay::new(level.clone(), 7), Mode::Practice), cx);
        screen.stage.drop_in(&level, delay);
        screen
    }))
}

#[test]
fn the_first_board_drops_in_by_columns_as_a_show_that_takes_taps_and_swipes() {
    let mut player = dropping_in(0.5);
    let has_landed = |app: &App, column, row| app.play().stage.shown_at(Cell::new(column, row)).is_some();
    assert!(has_landed(&player.app, 0, 3) && !has_landed(&player.app, 0, 2), "only the crate is there at first");
    let first = player.wait_while(|app| !has_landed(app, 0, 2));
    assert!(first > 0.8 && !has_landed(&player.app, 4, 2));
    assert!(first + player.wait_while(|app| app.play().stage.is_busy()) <= 1.21);
    assert_sprites_equal_board(player.app.play(), "after the drop");

    let mut player = dropping_in(0.5);
    player.tap(GOOD_SWAP.0);
    assert!(player.wait_while(|app| app.play().stage.is_busy()) < 0.45 && moves(&player.app) == 0);

    let mut player = dropping_in(2.0);
    player.swipe(GOOD_SWAP);
    assert!(run_while(&mut player, 20, |app| moves(app) == 0) < 0.3);
}
