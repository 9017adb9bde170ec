//! Fair deals and lessons, as a player meets them.

use crate::player::*;
use hedgerow::app::StartScreen;
use hedgerow::playtest::proof_of;
use hedgerow::progress::{Fairness, Tool};
use hedgerow::rules::match3::{Action, Booster, Level, Outcome, Replay, Status};
use hedgerow::screens::match3::{CardMessage, LevelCard, Match3Message};
use hedgerow::views::GameMessage;
use serde_json::json;

const HARD_LEVEL: usize = 120;

fn dealt(level: Level) -> Player {
    Player::new(StartScreen::level(level, None))
}

fn on_the_hard_level() -> Player {
    dealt(level(HARD_LEVEL).clone())
}

/// The seeds of ten new deals, each checked to have a proof.
fn new_deals(player: &mut Player) -> Vec<u64> {
    let mut deal = || {
        player.app.send(GameMessage::Retry);
        assert!(player.wait_while(|app| app.showing::<LevelCard>().unwrap().attempt().is_none()) < 0.5);
        player.press(CardMessage::Play);
        let play = player.app.play();
        assert_eq!(play.attempt().fairness, Fairness::Proven);
        assert_eq!(proof_of(play.level(), play.replay().seed).unwrap().end().status(), Status::Won);
        play.replay().seed
    };
    (0..10).map(|_| deal()).collect()
}

#[test]
fn every_attempt_is_a_new_proven_deal_and_a_slow_phone_gets_a_stored_one() {
    let mut player = on_the_hard_level();
    let stored: Vec<u64> = player.app.play().level().spec().deals.iter().map(|deal| deal.seed).collect();
    assert_eq!(player.app.play().attempt().fairness, Fairness::Proven);
    let found = new_deals(&mut player);
    assert!(found.iter().enumerate().all(|(index, seed)| !stored.contains(seed) && !found[..index].contains(seed)));
    player.search_steps_per_frame = 0;
    assert!(new_deals(&mut player).iter().all(|seed| stored.contains(seed)));
}

#[test]
fn after_a_loss_the_player_is_shown_a_win_and_can_repeat_it_on_the_same_deal() {
    let mut player = on_the_hard_level();
    let start = player.board();
    player.lose();
    player.press_after_loss(GameMessage::Restart);
    assert_eq!(player.board(), start);

    player.lose();
    player.press_after_loss(Match3Message::ShowMe);
    assert_eq!(player.board(), start);
    player.wait_while(|app| app.button_area(GameMessage::Restart).is_none());
    let shown = player.app.play().replay().clone();
    assert!(shown.end().status() == Status::Won && shown.boosters.is_empty());
    assert!(player.app.recording().is_none() && !player.sees(GameMessage::Next), "being shown is not winning");

    player.press(GameMessage::Restart);
    player.follow(&shown.actions);
    assert!(player.reads("Well done!"));
}

#[test]
fn a_level_with_no_win_is_played_all_the_same_and_says_so() {
    // Its stored deal is a lie, as it would be after the level had been edited.
    let mut player = dealt(small_level(json!({"limit": {"moves": 2}, "deals": [{"seed": 1, "win": "21d"}]})));
    assert_eq!(player.banner(), Some("No win found for this level"));
    player.lose();
    assert!(player.sees(GameMessage::Restart) && !player.sees(Match3Message::MoreWays));
    player.press(GameMessage::Retry);
    assert!(player.reads("No win found for this level") && player.sees(CardMessage::Play));
}

#[test]
fn a_lesson_points_until_a_move_is_made_and_keeps_no_frames_coming() {
    let mut player =
        Player::on_small_level(json!({"lesson": {"text": "Line up three.", "from": [2, 1], "to": [2, 2]}}));
    player.wait(0.5);
    let before = player.batch.quads().to_vec();
    player.wait(0.1);
    assert_ne!(player.batch.quads(), before);
    player.wait(30.0);
    assert_eq!(player.app.wake(), hedgerow::engine::NextFrame::Never);

    player.swipe(BAD_SWAP);
    player.settle();
    assert!(player.app.play().lesson().is_some() && player.reads("Line up three."));
    player.swipe(GOOD_SWAP);
    assert!(player.app.play().lesson().is_none());
    player.wait(0.5);
    assert!(!player.reads("Line up three.") && player.sees(Match3Message::SelectTool(Tool::Mallet)));
}

#[test]
fn a_lesson_whose_swap_a_rainbow_has_spoilt_is_not_shown() {
    let is_shown = |seed| {
        let mut game = Replay::new(classic().level(1).unwrap().clone(), seed);
        game.boosters.push(Booster::Rainbow);
        let (lesson, mut start) = (game.level.spec().lesson.clone().unwrap(), game.start());
        let works =
            start.play(&game.level, Action::Swap { from: lesson.from, target: lesson.target }) == Outcome::Played;
        assert_eq!(new_app(in_saga(game)).play().lesson().is_some(), works);
        works
    };
    assert!((100..200).contains(&(0..200).filter(|&seed| is_shown(seed)).count()));
}

#[test]
fn a_lesson_pasted_from_a_word_processor_has_no_missing_letters() {
    let text = "It’s\u{a0}a\t“line” – go";
    let player = Player::on_small_level(json!({"lesson": {"text": text, "from": [2, 1], "to": [2, 2]}}));
    assert!(player.reads(text) && LOADED.assets.font.covers(text));
}

#[test]
fn a_lesson_or_a_stored_deal_that_makes_no_sense_is_refused() {
    let text = small_level(json!({})).to_json();
    for (extra, error) in [
        (r#""lesson": {"text": "No.", "from": [3, 0], "to": [4, 0]}"#, "(lesson): swapping 3,0 and 4,0 makes no line"),
        (r#""lesson": {"text": "", "from": [2, 1], "to": [2, 2]}"#, "(lesson.text): expected one sentence"),
        (r#""deals": [{"seed": 1, "win": "21d 2x"}]"#, "(deals[0].win): \"2x\" is not a move"),
    ] {
        let refusal = Level::from_json(text.replacen('{', &format!("{{{extra},"), 1).as_bytes()).unwrap_err();
        assert!(refusal.to_string().contains(error), "{refusal}");
    }
}
