//! Fox the host, a level's opening, and idle motion.

use crate::player::*;
use glam::uvec2;
use hedgerow::app::StartScreen;
use hedgerow::engine::NextFrame;
use hedgerow::progress::{Attempt, Mode};
use hedgerow::rules::match3::{Cell, Level, Replay};
use hedgerow::screens::match3::Match3Screen;
use hedgerow::ui::{NodeRole, Viewport};
use hedgerow::views::Mood;
use serde_json::json;

fn opening(level: Level) -> Player {
    let attempt = Attempt::new(Replay::new(level, 7), Mode::Saga);
    Player::new(StartScreen::InGame(Box::new(|cx| Box::new(Match3Screen::open(attempt, cx)))))
}

fn moods_until_settled(player: &mut Player) -> Vec<Mood> {
    let mut moods = Vec::new();
    for _ in 0..360 {
        player.frame();
        moods.extend(player.app.play().fox_mood());
    }
    moods.dedup();
    moods
}

#[test]
fn fox_ducks_at_a_combo_and_frets_when_moves_run_low() {
    let board = ["c d e f c", "e f a* b* e", "a a e f c", "e f c d e"];
    let mut player = Player::on_small_level(json!({"board": board}));
    player.swipe((Cell::new(2, 1), Cell::new(3, 1)));
    let moods = moods_until_settled(&mut player);
    assert!(moods.contains(&Mood::Ducking) && moods.last() == Some(&Mood::Calm), "{moods:?}");

    let mut player = Player::on_small_level(json!({"limit": {"moves": 6}}));
    assert_eq!(moods_until_settled(&mut player), [Mood::Calm]);
    player.swipe(GOOD_SWAP);
    assert_eq!(moods_until_settled(&mut player).last(), Some(&Mood::Fretting));

    let mut player = Player::on_small_level(json!({"goals": [{"kind": "score", "count": 1}]}));
    player.swipe(GOOD_SWAP);
    assert!(moods_until_settled(&mut player).contains(&Mood::Cheering));
}

#[test]
fn the_goals_fly_from_the_board_to_their_place_without_a_jump_and_cost_no_time() {
    let mut player = opening(small_level(json!({"limit": {"seconds": 30}})));
    let goal = |player: &Player| {
        let counters = player.app.nodes().into_iter().filter(|node| node.role == NodeRole::Counter);
        counters.filter(|node| node.label.starts_with("Score")).map(|node| node.area.center()).next()
    };
    player.wait(0.3);
    let mut places = Vec::from_iter(goal(&player));
    assert!(player.app.swipe_area().unwrap().contains(places[0]));
    while player.app.play().is_opening() {
        player.frame();
        places.extend(goal(&player));
    }
    let layout = player.app.play().layout;
    assert!(layout.ui.rect_to_pixels(layout.panel).contains(*places.last().unwrap()));
    assert!(places.windows(2).all(|pair| pair[0].distance(pair[1]) < 40.0));
    assert!(player.reads("0:30"));
}

#[test]
fn a_touch_skips_the_opening_and_a_swipe_in_it_is_played() {
    let mut player = opening(small_level(json!({})));
    player.wait(0.1);
    player.swipe(GOOD_SWAP);
    player.wait(0.3);
    assert!(!player.app.play().is_opening());
    assert_eq!(player.actions(), ["swap 2,1 2,2"]);
}

#[test]
fn a_board_that_is_left_alone_idles_at_a_low_rate_and_a_touch_wakes_it() {
    let mut player = Player::on_small_level(json!({}));
    let is_alive = |player: &mut Player| {
        let before = player.batch.quads().to_vec();
        player.wait(0.3);
        player.batch.quads() != before
    };
    player.wait(20.0);
    assert!(is_alive(&mut player) && player.app.wake() == NextFrame::after(0.05));
    player.wait(10.0);
    assert!(!is_alive(&mut player) && player.app.wake() == NextFrame::Never);
    player.tap_at(glam::Vec2::ZERO);
    player.wait(1.0);
    assert!(is_alive(&mut player));
}

#[test]
fn in_a_wide_window_the_board_is_large_and_the_goals_and_tools_stand_beside_it() {
    for window in [uvec2(1920, 1080), uvec2(1280, 800), uvec2(1024, 768), uvec2(2400, 1080)] {
        let mut player = Player::new(shipped(2, 7));
        player.app.resize(Viewport::plain(window));
        player.frame();
        let board = player.app.swipe_area().unwrap();
        assert!(board.size().max_element() >= 0.75 * window.y as f32, "{window}: {board:?}");
        assert!(player.app.nodes().iter().all(|node| node.area.overlap(board).is_none()), "{window}");
    }
}
