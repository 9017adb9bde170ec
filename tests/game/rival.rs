//! Sprout the rival, and the way from one win to the next level.

use crate::player::*;
use hedgerow::app::StartScreen;
use hedgerow::friends::Trail;
use hedgerow::navigation::Route;
use hedgerow::playtest::stored_proofs;
use hedgerow::progress::{Attempt, Mode, Save};
use hedgerow::resources::text;
use hedgerow::rules::match3::{Action, Booster};
use hedgerow::screens::match3::{CardMessage, LevelCard, Match3Message, Match3Screen};
use hedgerow::views::{Confirm, Ending, GameMessage};

/// A player one move from winning level 5, on a deal that took Sprout `more` moves than it will have taken them.
fn about_to_win(more: isize, boosters: &[Booster]) -> (Player, Action, usize) {
    let proof = stored_proofs(level(5)).next().unwrap();
    let (moves, last) = (proof.actions.len(), *proof.actions.last().unwrap());
    let mut game = proof;
    game.actions.pop();
    game.boosters = boosters.to_vec();
    let solution = Some(vec![last; moves.saturating_add_signed(more)].into());
    let attempt = Attempt { solution, ..Attempt::new(game, Mode::Saga) };
    let start = StartScreen::InGame(Box::new(|cx| Box::new(Match3Screen::resumed(attempt, cx))));
    (Player::of(app_with(classic_save(5), start)), last, moves)
}

#[test]
fn the_card_says_in_how_many_moves_sprout_won_the_deal_that_is_then_played() {
    let mut player = Player::launching_to_map(&classic_save(5));
    player.press(Route::Level(Trail::Classic, 5));
    let attempt = player.app.showing::<LevelCard>().and_then(LevelCard::attempt).unwrap().clone();
    let mut win = attempt.game;
    win.actions = attempt.solution.as_deref().unwrap().to_vec();
    let moves = level(5).spec().limit.budget() - win.end().moves_left(level(5)).unwrap();
    assert!(player.reads(format!("Sprout won this very deal in {moves} moves")));
    player.press(CardMessage::Play);
    assert_eq!(player.app.play().replay().seed, win.seed);
}

#[test]
fn the_win_says_who_did_better_and_only_an_unboosted_lead_earns_the_badge() {
    for (more, boosters, verdict, has_badge) in [
        (1, &[][..], text::BEAT_SPROUT, true),
        (0, &[], text::LEVEL_WITH_SPROUT, false),
        (-1, &[], text::SPROUT_WAS_QUICKER, false),
        (1, &[Booster::Moves], text::BEAT_SPROUT_BOOSTED, false),
    ] {
        let (mut player, last, moves) = about_to_win(more, boosters);
        player.follow(&[last]);
        assert!(player.reads(verdict) && player.reads(format!("You: {moves} moves")), "{verdict:?}");
        let stored = Save::from_json(player.save().to_json().as_bytes()).unwrap();
        assert_eq!(stored.saga.record(level(5)).has_badge, has_badge, "{verdict:?}");
    }
}

#[test]
fn sprout_takes_foxs_place_to_show_a_win() {
    let (mut player, ..) = about_to_win(0, &[]);
    assert!(player.app.play().fox_mood().is_some());
    player.app.send(Match3Message::ShowMe);
    player.press(Confirm);
    assert_eq!((player.app.play().fox_mood(), player.banner()), (None, Some("Watch me!")));
}

#[test]
fn rewards_are_counted_as_they_land() {
    let (mut player, last, _) = about_to_win(0, &[]);
    let before = player.save().wallet.coins;
    player.swipe(cells_of(last));
    player.wait_while(|app| app.showing::<Ending>().is_none());
    let counter = |player: &Player| player.app.nodes().into_iter().rfind(|node| node.label == "Coins").unwrap().value();
    assert_eq!(counter(&player), Some(before.to_string()));
    player.wait(3.0);
    assert!(player.save().wallet.coins > before);
    assert_eq!(counter(&player), Some(player.save().wallet.coins.to_string()));
}

/// The player reacts in a quarter of a second. They go on from the finale, or from the dialog after it.
#[test]
fn two_taps_and_three_seconds_lead_from_a_win_to_the_next_levels_first_move() {
    for waits_for_dialog in [false, true] {
        let (mut player, last, _) = about_to_win(0, &[]);
        player.swipe(cells_of(last));
        player.wait_while(|app| app.button_area(GameMessage::Next).is_none());
        player.wait_while(|app| waits_for_dialog && app.showing::<Ending>().is_none());
        let won_at = player.frames;
        let react = |player: &mut Player, is_there: &dyn Fn(&hedgerow::app::App) -> bool| {
            player.wait_while(|app| !is_there(app));
            player.wait(0.25);
            player.wait_while(|app| !app.takes_presses());
        };
        react(&mut player, &|_| true);
        player.tap_at(player.app.button_area(GameMessage::Next).unwrap().center());
        react(&mut player, &|app| app.button_area(CardMessage::Play).is_some());
        player.tap_at(player.app.button_area(CardMessage::Play).unwrap().center());
        react(&mut player, &|app| app.showing::<Match3Screen>().is_some());
        player.swipe(best_cells(player.app.play()));
        player.wait_while(|app| app.play().replay().actions.is_empty());
        assert_eq!(player.app.play().level(), level(6));
        assert!(player.frames - won_at < 180, "{} frames", player.frames - won_at);
    }
}
