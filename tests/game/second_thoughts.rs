//! No one press throws away what a player has paid for or played for.

use crate::player::*;
use hedgerow::app::StartScreen;
use hedgerow::engine::Key;
use hedgerow::friends::Trail;
use hedgerow::navigation::{Nav, Route};
use hedgerow::progress::{Mode, Tool, Wallet};
use hedgerow::resources::{Sound, text};
use hedgerow::rules::match3::{Booster, Cell, Replay};
use hedgerow::screens::lanes::{Introduction, LanesPicker, LanesPickerMessage, LawnScreen, NextPage};
use hedgerow::screens::map::OpenGate;
use hedgerow::screens::match3::{Match3Message, PlayMode};
use hedgerow::views::{Confirm, GameMessage};
use serde_json::json;

fn on_the_map(reached: usize) -> Player {
    Player::of(app_with(classic_save(reached), StartScreen::InGame(Box::new(hedgerow::screens::map::open))))
}

#[test]
fn restart_asks_once_a_move_has_been_made_and_no_keeps_the_game() {
    let [relaxed, sprint, daily] = [Mode::Relaxed, Mode::Sprint, Mode::Daily(Default::default())].map(|mode| {
        let mut player = on_the_map(3);
        player.press(Route::Modes);
        player.press(PlayMode(mode));
        player
    });
    for mut player in [Player::new(in_saga(Replay::new(small_level(json!({})), 7))), relaxed, sprint, daily] {
        player.swipe(best_cells(player.app.play()));
        player.settle();
        player.press(GameMessage::Pause);
        player.press(GameMessage::Restart);

        let gets_a_new_board = matches!(player.app.play().attempt().mode, Mode::Relaxed | Mode::Sprint);
        assert!(player.reads(if gets_a_new_board { text::SCORE_IS_LOST } else { text::MOVES_ARE_LOST }));
        player.press(Nav::Close);
        assert!(player.app.play().game().score() > 0);
        player.press(GameMessage::Restart);
        player.press(Confirm);

        assert_eq!(player.actions().len(), 0);
    }
}

#[test]
fn restart_warns_of_a_tool_that_was_used_and_not_of_a_booster_that_comes_back() {
    let mut player = Player::new(in_saga(Replay::new(small_level(json!({})), 7)));
    player.press(Match3Message::SelectTool(Tool::Wand));
    player.swipe((Cell::new(4, 0), Cell::new(4, 1)));
    player.settle();
    assert_eq!((player.actions().len(), player.app.play().game().score()), (1, 0));
    player.press(GameMessage::Pause);
    player.press(GameMessage::Restart);
    assert!(player.reads(text::MOVES_AND_TOOLS_ARE_LOST));

    let mut game = Replay::new(small_level(json!({})), 7);
    game.boosters.push(Booster::Moves);
    let mut player = Player::new(in_saga(game));
    player.swipe(GOOD_SWAP);
    player.settle();
    player.press(GameMessage::Pause);
    player.press(GameMessage::Restart);
    assert!(player.reads(text::MOVES_ARE_LOST) && !player.reads("booster") && !player.reads("tools"));
}

#[test]
fn enter_opens_a_gate_with_keys_and_never_with_gems() {
    for (keys, gates_open) in [(3, 1), (2, 0)] {
        let mut player = on_the_map(21);
        let mut save = player.save().clone();
        (save.saga[Trail::Classic].gates_open, save.wallet) = (0, Wallet { coins: 0, gems: 50, keys });
        player.app.cx.relaunch_with(save);
        player.app.send(Nav::Close);
        player.wait(1.0);
        player.app.send(Route::Gate(0));
        player.wait(1.0);
        assert!(player.sees(OpenGate));
        player.keys(&[Key::Enter]);
        assert_eq!((player.save().saga[Trail::Classic].gates_open, player.save().wallet.gems), (gates_open, 50));
    }
}

#[test]
fn a_win_that_comes_back_from_under_a_card_is_not_rung_again() {
    let goals = json!({"goals": [{"kind": "score", "count": 10}]});
    let mut player = Player::new(in_saga(Replay::new(small_level(goals), 7)));
    player.play_to_the_end();
    player.wait(2.0);
    player.heard.clear();
    player.press(GameMessage::Retry);
    player.press(Nav::Close);

    player.wait(2.0);
    assert!(player.sees(GameMessage::Next) && player.heard.iter().all(|(_, note)| note.sample != Sound::Star as usize));
}

#[test]
fn garden_watch_is_left_for_its_list_and_back_never_sets_the_pests_going() {
    let mut player = on_the_map(3);
    player.press(Route::Lanes);
    player.press(LanesPickerMessage::PlayNext);

    assert!(player.app.showing::<Introduction>().is_some());
    player.app.back();
    player.wait(1.0);
    assert!(player.app.showing::<LanesPicker>().is_some());

    player.press(LanesPickerMessage::PlayNext);
    while player.sees(NextPage) {
        player.press(NextPage);
    }
    player.keys(&[Key::Letter('1'), Key::Arrow(glam::IVec2::Y), Key::Enter]);
    player.press(GameMessage::Pause);
    player.press(GameMessage::Restart);

    assert!(player.reads(text::LANES_GIVE_UP) && player.app.showing::<LawnScreen>().is_some());
    player.press(Nav::Close);
    player.press(Nav::Leave);
    assert!(player.app.showing::<LanesPicker>().is_some());
}

#[test]
fn score_attack_keeps_its_minute_until_the_first_line() {
    let mut player = on_the_map(3);
    player.press(Route::Modes);
    player.press(PlayMode(Mode::Sprint));

    player.wait(5.0);
    assert!(player.reads("1:00"));
    player.swipe(best_cells(player.app.play()));
    player.settle();
    player.wait(5.5);
    assert!(player.reads("0:55"));
}
