//! The sprites follow the rules.

use crate::player::*;
use crate::random_level::{random_action, random_level};
use hedgerow::app::StartScreen;
use hedgerow::playtest::{Bot, BotPlayer};
use hedgerow::rules::Rng;
use hedgerow::rules::match3::{Action, Cell, Replay};
use hedgerow::screens::match3::Match3Message;
use serde_json::json;
use std::time::Duration;

fn open_board(side: usize, colors: u32, middle: &str) -> serde_json::Value {
    let mut rows = vec![vec!["."; side].join(" "); side];
    rows[4].replace_range(6..9, middle);
    json!({"board": rows, "colors": colors, "queue": {}, "limit": {"moves": 2000}, "goals": [{"kind": "color", "color": "a", "count": 1_000_000}]})
}

#[test]
fn after_a_thousand_random_moves_the_sprites_equal_the_board_and_the_pools_have_not_grown() {
    let mut player = Player::on_small_level(open_board(8, 5, ". ."));
    let (pools, mut bot) = (player.app.play().stage.pool_use(), BotPlayer::new(Bot::Random, 1));
    for number in 0..1000 {
        let Some(Action::Swap { from, target }) = bot.choose(player.app.play().level(), player.app.play().game())
        else {
            panic!()
        };
        player.swipe((from, target));
        while player.app.play().stage.is_moving() {
            player.app.advance(Duration::from_millis(80));
        }
        assert_sprites_equal_board(player.app.play(), &format!("move {number}"));
    }
    assert_eq!(player.actions().len(), 1000);
    assert_eq!(player.app.play().stage.pool_use(), pools);
}

/// Watches a replay to its end, checking the sprites whenever they come to rest.
fn watch(replay: Replay, context: &str) {
    let (mut player, end) = (Player::new(StartScreen::watch(replay.clone())), replay.end());
    let mut was_moving = false;
    while player.app.play().game() != &end || player.app.play().stage.is_moving() {
        player.app.advance(Duration::from_millis(70));
        player.frames += 1;
        assert!(player.frames < 20_000, "{context} never ends");
        if player.frames.is_multiple_of(8) {
            player.app.draw(&mut player.batch);
            assert!(player.batch.quads().iter().all(|quad| quad.bounds().size().is_finite()), "{context}");
        }
        let moving = player.app.play().stage.is_moving();
        if std::mem::replace(&mut was_moving, moving) && !moving {
            assert_sprites_equal_board(player.app.play(), context);
        }
    }
    assert_sprites_equal_board(player.app.play(), context);
}

#[test]
fn the_sprites_equal_the_board_on_random_levels_with_every_element() {
    for seed in 0..400 * std::env::var("HEDGEROW_SOAK").map_or(1, |times| times.parse().unwrap()) {
        let mut replay = Replay::new(random_level(seed), seed);
        let (mut game, mut rng) = (replay.start(), Rng::new(!seed));
        for _ in 0..12 {
            let action = random_action(&replay.level, &game, &mut rng);
            game.play(&replay.level, action);
            replay.actions.push(action);
        }
        watch(replay, &format!("seed {seed}"));
    }
}

#[test]
fn the_stored_replays_can_be_watched() {
    for line in std::fs::read_to_string("tests/data/replays/hashes.txt").unwrap().lines() {
        let name = line.split(' ').next().unwrap();
        watch(Replay::from_json(&std::fs::read(format!("tests/data/replays/{name}")).unwrap()).unwrap(), name);
    }
}

#[test]
fn the_largest_combos_are_over_in_a_few_seconds() {
    for pair in ["@ @", "@ a*", "@ a-", "a* b*"] {
        let mut player = Player::on_small_level(open_board(9, 6, pair));
        player.swipe((Cell::new(3, 4), Cell::new(4, 4)));
        let seconds = player.wait_while(|app| app.play().stage.is_busy());
        assert!((1.0..6.0).contains(&seconds), "{pair} took {seconds} s");
    }
}

#[test]
fn a_shuffle_is_announced() {
    let mut player = Player::on_small_level(json!({"board": ["a a e f c", "e f a d e", "c d e f c", "e f c d b"]}));
    player.swipe((Cell::new(2, 1), Cell::new(2, 0)));
    player.wait_while(|app| app.play().banner_text().is_none());
    assert_eq!(player.banner(), Some("No swaps left. Shuffling!"));
    player.settle();
    assert_sprites_equal_board(player.app.play(), "after the shuffle");
}

#[test]
fn skipping_the_finale_gives_the_same_score_at_once() {
    let win = |skips: bool| {
        let mut player = Player::on_small_level(json!({"goals": [{"kind": "color", "color": "a", "count": 3}]}));
        player.swipe(GOOD_SWAP);
        player.wait_while(|app| app.button_area(Match3Message::SkipFinale).is_none());
        if skips {
            player.tap_at(player.app.button_area(Match3Message::SkipFinale).unwrap().center());
        }
        let seconds = player.settle();
        assert_sprites_equal_board(player.app.play(), "after the finale");
        (player.app.play().stage.shown_counters().clone(), seconds)
    };
    let (watched, skipped) = (win(false), win(true));
    assert!(watched.0.score > 30 && watched.0.pops > 0 && watched.1 > 1.0);
    assert_eq!(skipped, (watched.0, 0.0));
}

#[test]
fn the_last_five_moves_are_signalled() {
    let mut player = Player::on_small_level(json!({"limit": {"moves": 6}}));
    assert_eq!(player.banner(), None);
    player.swipe(GOOD_SWAP);
    player.frame();
    assert_eq!(player.banner(), Some("Five moves left!"));
}

#[test]
fn a_rainbow_swapped_with_the_last_of_a_colour_says_so() {
    for (partner, is_alone) in [("b-", true), ("b*", true), ("b", true), ("a-", false)] {
        let row = format!("@ {partner} a d e");
        let mut player = Player::on_small_level(json!({"board": ["c d e f c", row, "a a e f c", "e f c d e"]}));
        player.swipe((Cell::new(0, 1), Cell::new(1, 1)));
        player.wait(0.5);
        assert_eq!(player.banner() == Some("That was the last of its colour!"), is_alone, "{partner}");
    }
}

#[test]
fn a_stopped_belt_marks_what_stops_it_until_that_is_gone() {
    let quads = |changes: &serde_json::Value, has_belt: bool| {
        let mut changes = changes.clone();
        if has_belt {
            changes["belts"] = json!([[[2, 3], [3, 3], [4, 3]]]);
        }
        let mut player = Player::on_small_level(changes);
        // Idle motion would add foam to a running stream.
        player.app.cx.account.settings_mut().reduced_motion = true;
        let before = player.batch.quads().len();
        player.swipe(GOOD_SWAP);
        player.settle();
        player.wait(2.0);
        [before, player.batch.quads().len()]
    };
    let added_by_belt = |changes: serde_json::Value| quads(&changes, true)[0] - quads(&changes, false)[0];
    let with = |token: &str| json!({"board": ["c d e f c", "e f a d e", "a a e f c", format!("e f {token} d e")]});
    let locked = json!({"locks": ["0 0 0 0 0", "0 0 0 0 0", "0 0 0 0 0", "0 0 1 0 0"]});
    let running = added_by_belt(json!({}));
    assert_eq!([with("X"), with("M"), locked].map(added_by_belt), [running + 2; 3]);
    // The swap breaks the crate.
    assert_eq!(quads(&with("X"), true)[1] - quads(&with("X"), false)[1], running);
}
