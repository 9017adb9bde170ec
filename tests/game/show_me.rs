//! What Show me shows wins the deal that the player gets next, and watching never passes for winning.

use crate::player::*;
use hedgerow::app::StartScreen;
use hedgerow::app::scenes::{self};
use hedgerow::friends::Trail;
use hedgerow::navigation::{Nav, Route};
use hedgerow::playtest::stored_proofs;
use hedgerow::progress::{Item, Wallet};
use hedgerow::resources::{Sound, text};
use hedgerow::rules::match3::{Booster, Level, Limit, Replay, Status};
use hedgerow::rules::{honeycomb, lanes};
use hedgerow::screens::honeycomb::PuzzleRole;
use hedgerow::screens::match3::Match3Message;
use hedgerow::ui::Viewport;
use hedgerow::views::{Confirm, Ending, GameMessage, ReplayEnding};

/// A player who has lost a stored deal of `level`, and has asked to be shown it.
fn being_shown(level: &Level, boosters: &[Booster]) -> Player {
    let mut game = Replay::new(level.clone(), stored_proofs(level).next().unwrap().seed);
    game.boosters = boosters.to_vec();
    let mut save = classic_save(2);
    boosters.iter().for_each(|&booster| save.inventory.spend(Item::StartBooster(booster)));
    let mut player = Player::of(app_with(save, in_saga(game)));
    if player.is_paused() {
        player.press(Nav::Close);
        player.swipe(best_cells(player.app.play()));
        player.wait_while(|app| app.play().game().status() == Status::Playing);
    } else {
        player.lose();
    }
    player.wait(0.5);
    player.press_after_loss(Match3Message::ShowMe);
    assert!(player.reads("earns one star"), "the price is told first");
    player.press(Confirm);
    player
}

fn watch_to_the_end(player: &mut Player) {
    player.wait_while(|app| app.showing::<ReplayEnding>().is_none());
}

fn timed_level() -> &'static Level {
    classic().levels().find(|level| matches!(level.spec().limit, Limit::Seconds(_))).unwrap()
}

#[test]
fn following_the_hand_wins_after_any_booster_at_any_pace_and_in_either_direction() {
    let cases = [
        (level(24), &[][..]),
        (level(40), &[Booster::Rainbow, Booster::Special]),
        (timed_level(), &[Booster::Special]),
    ];
    for (level, boosters) in cases {
        let mut player = being_shown(level, boosters);
        watch_to_the_end(&mut player);
        player.press(GameMessage::Restart);
        player.settle();
        let mut moves = 0;
        while let Some((from, target)) = player.app.play().guided_swap() {
            player.app.advance(std::time::Duration::from_secs(20));
            player.swipe(if moves % 2 == 0 { (from, target) } else { (target, from) });
            player.settle();
            moves += 1;
            if moves == 2 {
                player = Player::launching(player.save());
                player.is_paused().then(|| player.press(Nav::Close));
            }
        }
        assert_eq!(player.app.play().game().status(), Status::Won, "{:?}", level.spec().id);
        assert_eq!((player.app.play().stars_on_offer(), player.save().saga.record(level).stars), (1, 1));
        assert_eq!(player.save().inventory.count(Item::StartBooster(Booster::Special)), 2, "the booster came back");
    }
}

#[test]
fn a_solution_can_be_watched_again_and_stepped_through() {
    let mut player = being_shown(level(24), &[]);
    watch_to_the_end(&mut player);
    let shown = player.actions();
    player.press(Match3Message::WatchAgain);
    watch_to_the_end(&mut player);
    assert_eq!(player.actions(), shown);
    player.press(Match3Message::StepThrough);
    for steps in 0..3 {
        player.wait(6.0);
        assert_eq!(player.actions(), shown[..steps]);
        assert!(player.app.wake() > hedgerow::engine::NextFrame::NOW);
        player.press(Match3Message::Step);
    }
    player.press(Match3Message::PlayOn);
    watch_to_the_end(&mut player);
    assert_eq!(player.actions(), shown);
}

#[test]
fn the_hand_leaves_a_player_who_goes_their_own_way_and_no_continue_is_sold_on_a_shown_deal() {
    let mut player = being_shown(level(24), &[]);
    watch_to_the_end(&mut player);
    player.press(GameMessage::Restart);
    player.lose();
    assert!(
        player.app.play().guided_swap().is_none()
            && player.sees(GameMessage::Retry)
            && !player.sees(Match3Message::Continue)
    );
    player.press_after_loss(GameMessage::Restart);
    assert!(player.app.play().guided_swap().is_some());
}

#[test]
fn a_replay_of_any_game_does_not_end_as_the_watchers_win() {
    let staged = |name| {
        let mut app =
            scenes::named(name).unwrap().build_app(LOADED.assets.clone(), Default::default(), Viewport::plain(PHONE));
        scenes::run(&mut app, FRAME);
        app.recording().unwrap()
    };
    let watchers = [
        Player::new(StartScreen::watch(stored_proofs(level(1)).next().unwrap())),
        Player::new(StartScreen::honeycomb(
            honeycomb::Replay::from_json(staged("honeycomb-win").as_bytes()).unwrap(),
            PuzzleRole::Watching,
        )),
        Player::new(StartScreen::watch_lanes(lanes::Replay::from_json(staged("lanes-win").as_bytes()).unwrap())),
        being_shown(level(24), &[]),
    ];
    for mut player in watchers {
        watch_to_the_end(&mut player);
        player.wait(1.0);
        assert!(
            player.app.showing::<Ending>().is_none() && !player.reads(text::WELL_DONE) && !player.reads("complete")
        );
        assert!(player.heard.iter().all(|(_, note)| note.sample != Sound::Win as usize));
    }
}

#[test]
fn a_gate_offers_a_friends_key_only_while_there_is_one_to_be_had() {
    for (friends, is_offered) in [(14, true), (15, false)] {
        let mut save = classic_save(21);
        (0..friends).for_each(|friend| assert!(save.claim_friend_key(friend)));
        (save.saga[Trail::Classic].gates_open, save.wallet) = (0, Wallet::EMPTY);
        let mut player = Player::launching(&save);
        player.app.send(Route::Gate(0));
        assert_eq!((player.reads(text::GATE_TAKES), player.reads(text::KEY_FROM_FRIENDS)), (true, is_offered));
    }
}

#[test]
fn a_win_that_is_too_long_to_find_again_in_a_frame_is_kept_with_the_game() {
    let goals = [serde_json::json!({"kind": "color", "color": "a", "count": 2500})];
    let board = [". . . . . . . . ."; 9];
    let level = small_level(serde_json::json!({"board": board, "colors": 4, "goals": goals, "limit": {"moves": 300}}));
    let mut player = Player::new(StartScreen::level(level.clone(), None));
    let attempt = player.app.play().attempt().clone();
    assert!(hedgerow::playtest::proof_of(&level, attempt.game.seed).is_none(), "the bot can win it again at once");
    let mut save = hedgerow::progress::Save::new(0);
    save.game = Some(attempt);
    player = Player::launching(&hedgerow::progress::Save::from_json(save.to_json().as_bytes()).unwrap());
    player.app.send(Match3Message::ShowMe);
    while player.app.showing::<ReplayEnding>().is_none() {
        player.app.advance(std::time::Duration::from_millis(80));
        player.frames += 1;
        assert!(player.frames < 50_000);
    }
    assert_eq!(player.app.play().game().status(), Status::Won);
}

#[test]
fn your_turn_cuts_the_show_short_and_starts_the_same_deal_with_the_hand() {
    let mut player = being_shown(level(24), &[]);
    let start = player.app.play().replay().start();
    player.wait_while(|app| app.play().replay().actions.is_empty());
    player.press(Match3Message::StopWatching);
    player.settle();
    assert!(player.app.play().game() == &start && player.app.play().guided_swap().is_some());
    assert!(!player.sees(Match3Message::Step));
}
