//! The sheet after a loss, and Rewind on it.

use crate::player::*;
use glam::uvec2;
use hedgerow::friends::{Card, Standing};
use hedgerow::navigation::Nav;
use hedgerow::playtest::stored_proofs;
use hedgerow::progress::{Attempt, Item, Mode, Save, Tool, Wallet};
use hedgerow::rules::match3::{Action, Cell, Limit, Replay, Status};
use hedgerow::screens::match3::{Defeat, Fold, Match3Message};
use hedgerow::ui::Viewport;
use hedgerow::views::{Confirm, GameMessage};
use serde_json::json;

const MALLET: Item = Item::Tool(Tool::Mallet);

fn playing(game: Replay) -> Player {
    let mut save = Save::new(0);
    save.wallet = Wallet::gems(20);
    Player::of(app_with(save, in_saga(game)))
}

fn with_moves(moves: u32) -> Player {
    playing(Replay::new(small_level(json!({"limit": {"moves": moves}})), 7))
}

fn make_move(player: &mut Player) {
    player.swipe(best_cells(player.app.play()));
    player.settle();
}

fn use_mallet(player: &mut Player) {
    player.press(Match3Message::SelectTool(Tool::Mallet));
    player.tap(Cell::new(4, 0));
    player.settle();
}

#[test]
fn rewind_goes_back_three_moves_once_and_gives_back_only_the_tools_that_it_undoes() {
    let mut player = with_moves(5);
    let mallets = player.save().inventory.count(MALLET);
    use_mallet(&mut player);
    (0..2).for_each(|_| make_move(&mut player));
    let (board, actions) = (player.board(), player.actions());
    make_move(&mut player);
    use_mallet(&mut player);
    player.play_to_the_end();
    assert_eq!(player.save().inventory.count(MALLET), mallets - 2);

    player.press(Match3Message::Rewind);
    assert_eq!((player.board(), player.actions()), (board, actions));
    assert_eq!(player.app.play().game().moves_left(player.app.play().level()), Some(3));
    assert_eq!((player.save().inventory.count(MALLET), player.save().wallet), (mallets - 1, Wallet::gems(20)));

    // Closing the game does not give it again, but a fresh start does.
    let mut player = Player::launching(player.save());
    player.play_to_the_end();
    assert!(player.sees(Match3Message::Continue) && !player.sees(Match3Message::Rewind));
    player.press_after_loss(GameMessage::Restart);
    player.wait(2.0);
    player.play_to_the_end();
    assert!(player.sees(Match3Message::Rewind));
}

#[test]
fn a_swap_that_bounced_is_no_move_and_a_shorter_game_goes_back_to_its_start() {
    let mut player = with_moves(2);
    let board = player.board();
    player.swipe(BAD_SWAP);
    player.settle();
    player.play_to_the_end();
    assert!(player.reads("2 moves back, free"));
    player.press(Match3Message::Rewind);
    assert_eq!(player.board(), board);
}

#[test]
fn rewind_never_undoes_a_continue_and_gives_back_the_time_spent_thinking() {
    let mut player = playing(Replay::new(small_level(json!({"limit": {"seconds": 4}})), 7));
    let run_out = |player: &mut Player| player.wait_while(|app| app.showing::<Defeat>().is_none());
    player.press(Nav::Close);
    make_move(&mut player);
    run_out(&mut player);
    player.press(Match3Message::Continue);
    player.press(Confirm);
    player.wait(5.0);
    make_move(&mut player);
    run_out(&mut player);
    player.press(Match3Message::Rewind);
    let play = player.app.play();
    assert_eq!(play.replay().actions.last(), Some(&Action::Continue));
    assert_eq!(play.game().milliseconds_left(play.level()), Some(15_000));
}

#[test]
fn a_win_after_rewind_is_boosted_on_a_friends_device_too_and_earns_no_badge() {
    let proof = stored_proofs(level(5)).next().unwrap();
    let slower = [&proof.actions[..], &proof.actions[..]].concat();
    let attempt = Attempt { solution: Some(slower.into()), ..Attempt::new(proof.clone(), Mode::Saga) };
    let mut save = classic_save(5);
    assert!(save.clone().saga.win(&attempt).has_earned_badge);
    assert!(!save.saga.win(&attempt.rewound_to(proof.actions.len())).has_earned_badge);

    let levels = &LOADED.assets.trails;
    let standing = Standing::now([0; 3]);
    let sent = Card::series(save.profile, standing, save.saga.record(level(5)).best.as_ref(), levels)[0].to_text();
    let sample = std::fs::read_to_string("tests/data/cards/version-3-rewound.txt").unwrap();
    for text in [sent, sample] {
        let card = Card::all_in(&text).unwrap().0.remove(0);
        assert!(card.games[0].is_boosted());
        assert_eq!(card.check(levels), Ok([None, Some(5), None]));
    }
}

#[test]
fn the_sheet_leaves_the_board_in_sight_or_else_folds_away() {
    let square = level(1).edited(|spec| spec.limit = Limit::Moves(1)).unwrap();
    for (window, must_fold) in [(uvec2(360, 800), false), (uvec2(360, 640), true), (uvec2(800, 360), false)] {
        let mut player = playing(Replay::new(square.clone(), 7));
        player.app.resize(Viewport::plain(window));
        player.play_to_the_end();
        assert!(matches!(player.app.play().game().status(), Status::Lost(_)));
        let hidden = |player: &Player| {
            let is_hidden =
                |&cell: &Cell| player.app.nodes().iter().any(|node| node.area.contains(center(&player.app, cell)));
            square.spec().cells.into_iter().filter(is_hidden).count()
        };
        assert_eq!((hidden(&player) > 0, player.sees(Fold)), (must_fold, must_fold), "{window}");
        if must_fold {
            player.press(Fold);
            assert!(hidden(&player) == 0 && !player.sees(Match3Message::Continue));
            player.press(Fold);
        }
        assert!(player.sees(Match3Message::Continue));
    }
}

#[test]
fn what_was_left_undone_is_what_an_unmet_goal_still_needs() {
    let board = ["c d e f c", "e f a d e", "a a e f X", "X f c d M"];
    let mut player =
        Player::on_small_level(json!({"limit": {"moves": 1}, "goals": [{"kind": "crates"}], "board": board}));
    player.swipe(GOOD_SWAP);
    player.settle();
    let play = player.app.play();
    assert_eq!(Vec::from_iter(play.game().undone_cells(play.level())), [Cell::new(4, 2)]);
}
