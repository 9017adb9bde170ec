use crate::player::*;
use glam::vec2;
use hedgerow::engine::{Phase, Touch};
use hedgerow::rules::match3::Cell;
use hedgerow::screens::match3::Match3Message;
use hedgerow::views::GameMessage;
use serde_json::json;

const NOTHING: [&str; 0] = [];
const SWAPPED: [&str; 1] = ["swap 2,1 2,2"];

fn player() -> Player {
    Player::on_small_level(json!({}))
}

#[test]
fn a_drag_of_three_tenths_does_not_swap_and_four_tenths_does() {
    for (fraction, actions) in [(0.30, &NOTHING[..]), (0.34, &NOTHING), (0.36, &SWAPPED), (0.40, &SWAPPED)] {
        let mut player = player();
        player.drag(GOOD_SWAP, fraction);
        assert_eq!(player.actions(), actions, "{fraction} of a cell");
    }
}

#[test]
fn a_slanted_swipe_acts_along_its_longer_side_before_the_finger_lifts() {
    let mut player = player();
    let (start, cell) = (center(&player.app, GOOD_SWAP.0), player.app.play().layout.board.scale);
    player.touch(Phase::Down, start);
    player.touch(Phase::Move, start + vec2(0.3, 0.4) * cell);
    assert_eq!(player.actions(), SWAPPED);
}

#[test]
fn two_taps_swap_only_cells_beside_each_other() {
    let mut player = player();
    for cell in [Cell::new(0, 0), Cell::new(1, 1), Cell::new(1, 1), GOOD_SWAP.0] {
        player.tap(cell);
    }
    assert_eq!(player.actions(), NOTHING);
    player.tap(GOOD_SWAP.1);
    assert_eq!(player.actions(), SWAPPED);
}

#[test]
fn a_touch_just_outside_the_board_or_in_a_hole_is_no_cell() {
    let mut player = Player::on_small_level(json!({"board": ["c d e f #", "e f a d e", "a a e f c", "e f c d e"]}));
    let board = player.app.play().layout.board;
    let starts = [
        (vec2(-0.02, 1.5), vec2(1.0, 0.0)),
        (vec2(1.5, -0.02), vec2(0.0, 1.0)),
        (vec2(5.0, 1.5), vec2(-1.0, 0.0)),
        (vec2(4.5, 0.5), vec2(0.0, 1.0)),
    ];
    for (start, step) in starts {
        player.touch(Phase::Down, board.to_pixels(start));
        player.touch(Phase::Up, board.to_pixels(start + step));
    }
    assert_eq!(player.actions(), NOTHING);
}

#[test]
fn a_second_finger_and_a_cancelled_touch_change_nothing() {
    let mut player = player();
    let (from, to) = (center(&player.app, GOOD_SWAP.0), center(&player.app, GOOD_SWAP.1));
    player.touch(Phase::Down, from);
    for (phase, at) in [(Phase::Down, from), (Phase::Move, to), (Phase::Up, to)] {
        player.app.touch(Touch { finger: 2, phase, at });
    }
    player.touch(Phase::Cancel, to);
    // Had the cancelled touch counted as a tap, this one would swap.
    player.tap(GOOD_SWAP.1);
    assert_eq!(player.actions(), NOTHING);
}

#[test]
fn a_gesture_goes_only_to_what_it_began_on() {
    let mut player = player();
    let (button, cell) =
        (player.app.button_area(GameMessage::Pause).unwrap().center(), center(&player.app, GOOD_SWAP.0));
    player.touch(Phase::Down, button);
    player.touch(Phase::Move, cell);
    player.touch(Phase::Up, center(&player.app, GOOD_SWAP.1));
    assert!(player.actions().is_empty() && !player.is_paused());

    player.press(GameMessage::Pause);
    player.swipe((Cell::new(0, 0), Cell::new(1, 0)));
    assert!(player.actions().is_empty() && player.is_paused());
}

#[test]
fn a_touch_hurries_the_show() {
    let busy_for = |touched: bool| {
        let mut player = player();
        player.swipe(GOOD_SWAP);
        if touched {
            player.tap(Cell::new(0, 0));
        }
        player.wait_while(|app| app.play().stage.is_busy())
    };
    assert!(busy_for(true) < busy_for(false) / 2.0);
}

#[test]
fn a_touched_piece_answers_in_the_next_frame() {
    let mut player = player();
    let at_rest = player.batch.quads().to_vec();
    player.touch(Phase::Down, center(&player.app, GOOD_SWAP.0));
    player.app.draw(&mut player.batch);
    assert_ne!(player.batch.quads(), at_rest);
}

#[test]
fn a_held_finger_explains_cells_counters_and_tools_and_plays_nothing() {
    let layers = |top: &str| json!([top, "0 0 0 0 0", "0 0 0 0 0", "0 0 0 0 0"]);
    let board = ["c* d e f X2", "e f a d e", "a a e f c", "e f c d e"];
    let mut player =
        Player::on_small_level(json!({"board": board, "frost": layers("2 0 0 0 0"), "locks": layers("1 0 0 0 0")}));
    let (layout, mallet) = (player.app.play().layout, Match3Message::SelectTool(hedgerow::progress::Tool::Mallet));
    for (at, openings) in [
        (center(&player.app, Cell::new(0, 0)), &["Bomb", "Locked", "Snow"][..]),
        (center(&player.app, Cell::new(4, 0)), &["Braced crate"]),
        (layout.ui.to_pixels(layout.move_counter), &["The moves"]),
        (layout.ui.to_pixels(layout.goals().center()), &["Score"]),
        (player.app.button_area(mallet).unwrap().center(), &["Mallet"]),
    ] {
        player.touch(Phase::Down, at);
        player.wait(0.6);
        let said = player.app.tooltip_text();
        assert!(
            said.len() == openings.len()
                && said
                    .iter()
                    .zip(openings)
                    .all(|(said, start)| said.in_language(hedgerow::progress::Language::En).starts_with(start)),
            "{said:?}"
        );
        player.touch(Phase::Up, at);
        assert!(player.app.tooltip_text().is_empty() && player.banner().is_none());
    }
    assert_eq!(player.actions(), NOTHING);
}
