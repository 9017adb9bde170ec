//! From one game to the next.

use crate::player::*;
use hedgerow::app::StartScreen;
use hedgerow::navigation::{Nav, PlatformRequest};
use hedgerow::progress::Save;
use hedgerow::rules::match3::{Limit, Replay, Status};
use hedgerow::screens::match3::{CardMessage, Match3Message};
use hedgerow::views::GameMessage;
use serde_json::json;

#[test]
fn a_win_leads_to_the_next_level() {
    let mut player = Player::new(shipped(1, 1));
    player.play_to_the_end();
    assert_eq!(player.app.play().game().status(), Status::Won);
    assert!(player.sees(GameMessage::Retry));
    player.press(GameMessage::Next);
    player.press(CardMessage::Play);
    let spec = player.app.play().level().spec();
    assert_eq!((spec.columns, spec.rows, spec.weights.len()), (8, 7, 4));
    player.settle();
    player.swipe(best_cells(player.app.play()));
    assert_eq!(player.actions().len(), 1);
}

#[test]
fn a_loss_can_be_continued_three_times_and_then_retried() {
    let mut player = Player::on_small_level(json!({"limit": {"moves": 1}}));
    for _ in 0..3 {
        player.play_to_the_end();
        player.press(Match3Message::Continue);
    }
    player.play_to_the_end();
    assert_eq!(player.actions().len(), 1 + 3 * (1 + 5));
    assert!(!player.sees(Match3Message::Continue) && !player.sees(GameMessage::Next));
    player.press(GameMessage::Retry);
    player.press(CardMessage::Play);
    assert_eq!((player.actions().len(), player.app.play().game().status()), (0, Status::Playing));
}

#[test]
fn the_pause_menu_resumes_restarts_and_quits() {
    let mut player = Player::on_small_level(json!({}));
    let dealt = player.board();
    player.swipe(GOOD_SWAP);
    player.press(GameMessage::Pause);
    player.wait(5.0);
    assert!(player.app.play().stage.is_busy(), "the move waits for the player");
    player.press(Nav::Close);
    assert_ne!(player.board(), dealt);

    assert!(player.app.back());
    player.press(GameMessage::Restart);
    assert_eq!(player.board(), dealt);
    assert_eq!(player.app.take_platform_request(), None);
    player.press(GameMessage::Pause);
    player.press(Nav::Leave);
    assert_eq!(player.app.take_platform_request(), Some(PlatformRequest::Quit));
}

#[test]
fn back_closes_the_pause_menu_and_leaves_a_finished_game() {
    let mut player = Player::new(shipped(1, 1));
    assert!(player.app.back() && player.is_paused());
    assert!(player.app.back() && !player.is_paused());
    player.play_to_the_end();
    assert!(player.app.back());
    assert_eq!(player.app.take_platform_request(), Some(PlatformRequest::Quit));
}

#[test]
fn a_launch_carries_on_from_the_last_game() {
    let mut first = Player::launching(&Save::new(1));
    first.settle();
    let lesson = first.app.play().lesson().unwrap();
    first.swipe((lesson.from, lesson.target));
    assert_eq!((first.app.play().level(), first.app.play().game().status()), (campaign_level(1), Status::Playing));

    let mut second = Player::launching(first.save());
    assert_eq!(second.app.play().game(), first.app.play().game());
    assert_sprites_equal_board(second.app.play(), "resumed");
    second.play_to_the_end();

    let mut third = Player::launching(second.save());
    third.wait(3.0);
    third.press(Nav::Close);
    assert!(third.area_labelled("Level 2").area() > 0.0);
}

#[test]
fn a_timed_game_is_kept_with_its_clock_and_reopens_paused() {
    let mut player = Player::new(in_saga(Replay::new(level(31).clone(), 1)));
    player.wait(0.5);
    player.press(Nav::Close);
    let time_left = |player: &Player| player.app.play().game().milliseconds_left(player.app.play().level()).unwrap();
    let full = time_left(&player);
    player.wait(5.0);
    player.swipe(best_cells(player.app.play()));
    assert_eq!(time_left(&player), full, "reading the lesson costs no time");
    player.wait_while(|app| app.play().stage.is_busy());
    player.wait(3.0);
    player.press(GameMessage::Pause);
    let mut reopened = Player::launching(player.save());
    reopened.wait(100.0);
    assert!(reopened.is_paused() && (full - time_left(&reopened)).abs_diff(3000) < 40);
}

#[test]
fn a_new_deal_after_resuming_is_of_the_level_as_it_is_shipped() {
    let shipped = classic().level(2).unwrap();
    let older = shipped.edited(|spec| spec.limit = Limit::Moves(1)).unwrap();
    let mut player = Player::new(in_saga(Replay::new(older, 1)));
    player.play_to_the_end();
    player.press(GameMessage::Retry);
    player.press(CardMessage::Play);
    assert_eq!(player.app.play().level(), shipped);
}

#[test]
fn a_win_cannot_be_restarted_away_during_its_finale() {
    let mut player = Player::on_small_level(json!({"goals": [{"kind": "score", "count": 10}]}));
    player.swipe(GOOD_SWAP);
    player.press(GameMessage::Pause);
    assert!(player.is_paused() && !player.sees(GameMessage::Restart));
}

#[test]
fn an_unfinished_replay_says_where_it_ends() {
    let mut player = Player::new(StartScreen::watch(Replay::new(small_level(json!({})), 1)));
    player.wait(1.0);
    assert_eq!(player.banner(), Some("The replay ends here"));
}
