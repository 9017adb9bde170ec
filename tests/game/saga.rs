//! From first launch onwards, by touch.

use crate::player::*;
use hedgerow::friends::Trail;
use hedgerow::navigation::{Nav, Route};
use hedgerow::playtest::proof_of;
use hedgerow::progress::{Fairness, Item, Save, Tool, Wallet, prices};
use hedgerow::rules::match3::{Booster, Cell, Replay, Status};
use hedgerow::screens::garden::{Cutscene, GardenMessage, GardenScreen, Introduction};
use hedgerow::screens::map::{GateDialog, MapScreen, OpenGate, Story};
use hedgerow::screens::match3::{CardMessage, LevelCard, Match3Message};
use hedgerow::screens::shop::{Buy, Shop};
use hedgerow::ui::Message;
use hedgerow::views::{Confirm, GameMessage};

/// A level that a random player loses.
const HARD: usize = 30;

fn starting(number: usize, save: &Save) -> Player {
    let mut player = Player::launching_to_map(save);
    player.app.send(Route::Level(Trail::Classic, number));
    player.wait(0.5);
    player.press(CardMessage::Play);
    player
}

/// Plays the win that proves the deal.
fn win(player: &mut Player) {
    let play = player.app.play();
    let rebuilt = || proof_of(play.level(), play.replay().seed).unwrap().actions.into();
    player.follow(&play.attempt().solution.clone().unwrap_or_else(rebuilt));
    assert_eq!(player.app.play().game().status(), Status::Won);
}

#[test]
fn a_new_player_goes_from_first_launch_through_the_first_gate_by_touch_alone() {
    let mut player = Player::launching_to_map(&Save::new(1));
    let mut stories = 0;
    let mut hear_out = |player: &mut Player, until: hedgerow::ui::AnyMessage| {
        let is_talking =
            |app: &hedgerow::app::App| app.showing::<Cutscene>().is_some() || app.showing::<Introduction>().is_some();
        let can_go_on = |app: &hedgerow::app::App| app.button_area(until.clone()).is_some();
        player.wait(0.2);
        while !can_go_on(&player.app) {
            player.wait_while(|app| {
                !is_talking(app) && !can_go_on(app) && app.button_area(GardenMessage::Play).is_none()
            });
            if is_talking(&player.app) {
                stories += 1;
                player.press(Nav::Close);
            } else if !can_go_on(&player.app) {
                player.press(GardenMessage::Play);
            }
        }
        player.wait(0.3);
    };
    for number in 1..=20 {
        assert_eq!(player.app.play().level(), campaign_level(number));
        win(&mut player);
        player.press(GameMessage::Next);
        assert_eq!(player.app.showing::<MapScreen>().is_some(), number > 3);
        let onward = if number < 20 { CardMessage::Play.into_any() } else { OpenGate.into_any() };
        hear_out(&mut player, onward.clone());
        if number < 20 {
            player.press(onward);
        }
    }
    let (before, stars) = (player.save().wallet, player.save().saga.stars());
    assert_eq!(before.keys, stars / prices::STARS_PER_KEY);
    assert_eq!(player.save().saga[Trail::Campaign].current(&LOADED.assets.trails[Trail::Campaign]), 20);
    player.press(OpenGate);
    if before.keys < 3 {
        player.press(Confirm);
    }
    hear_out(&mut player, GardenMessage::Play.into_any());
    if !player.sees(CardMessage::Play) {
        player.press(GardenMessage::Play);
    }
    player.press(CardMessage::Play);
    assert_eq!(player.app.play().level(), campaign_level(21));
    let (after, paid) = (player.save().wallet, prices::of_gate(before));
    assert_eq!(
        (after.keys, after.gems, player.save().saga[Trail::Campaign].stories_seen),
        (before.keys - paid.keys, before.gems - paid.gems, 2)
    );
    assert!(stories >= 1);
}

#[test]
fn a_win_is_saved_with_its_last_swap_and_pays_once() {
    let save = classic_save(5);
    let mut player = starting(5, &save);
    let play = player.app.play();
    let proof = proof_of(play.level(), play.replay().seed).unwrap();
    let (last, earlier) = proof.actions.split_last().unwrap();
    player.follow(earlier);
    player.swipe(cells_of(*last));
    let (won, stars) = (player.save().clone(), proof.end().stars(level(5)));
    assert_eq!((won.saga.record(level(5)).stars, &won.game), (stars, &None));
    let from_chest = prices::trail_chest(0).wallet.coins;
    assert_eq!(won.wallet.coins, save.wallet.coins + 30 + 10 * u32::from(stars) + from_chest);
    player.wait(20.0);
    assert_eq!(player.save().wallet, won.wallet);
    assert!(Player::launching(&won).app.showing::<GardenScreen>().is_some());

    player.press(GameMessage::Retry);
    player.press(CardMessage::Play);
    win(&mut player);
    let new_stars = player.save().saga.record(level(5)).stars - stars;
    assert_eq!(player.save().wallet.coins, won.wallet.coins + 10 + 10 * u32::from(new_stars));
}

#[test]
fn a_win_on_a_deal_that_was_shown_earns_one_star_and_no_rank_even_after_a_restart() {
    let is_worth_more = |proof: &Replay| proof.end().stars(level(HARD)) > 1;
    let seed = (0..1000).filter_map(|seed| proof_of(level(HARD), seed)).find(is_worth_more).unwrap().seed;
    let mut player = Player::of(app_with(classic_save(HARD), in_saga(Replay::new(level(HARD).clone(), seed))));
    player.lose();
    player.press_after_loss(Match3Message::ShowMe);
    assert!(player.reads("earns one star"));
    player.press(Confirm);
    assert_eq!(player.save().saga.record(level(HARD)).stars, 0);

    let mut player = Player::launching_to_map(player.save());
    player.wait(0.5);
    player.press_after_loss(GameMessage::Restart);
    win(&mut player);

    let record = player.save().saga.record(level(HARD));
    assert!(record.stars == 1 && record.best.is_none() && player.reads("unranked"));
}

#[test]
fn three_losses_running_bring_the_offer_of_a_deal_with_moves_to_spare() {
    let mut player = starting(HARD, &classic_save(HARD));
    for losses in 1..=3 {
        player.lose();
        // Looking at the loss again does not count it again.
        player = Player::launching_to_map(player.save());
        player.wait(0.5);
        assert_eq!(player.sees(Match3Message::GentlerDeal), losses == 3);
        match losses {
            3 => player.press_labelled("Gentler"),
            _ => player.press_after_loss(GameMessage::Restart),
        }
    }
    player.wait_while(|app| app.showing::<LevelCard>().unwrap().attempt().is_none());
    let offered = player.app.showing::<LevelCard>().unwrap().attempt().unwrap().clone();
    let spare = proof_of(level(HARD), offered.game.seed).unwrap().end().spare_moves();
    assert!(offered.fairness == Fairness::Gentle(spare) && spare >= level(HARD).spec().limit.budget() / 5);
    assert!(player.reads(format!("Sprout won it with {spare} moves to spare")));
    player.press(CardMessage::Play);
    win(&mut player);
    assert!(!player.save().saga.record(level(HARD)).is_owed_a_gentler_deal());
}

#[test]
fn a_finger_that_is_still_playing_as_the_game_ends_presses_nothing() {
    let mut player = starting(HARD, &classic_save(HARD));
    player.lose();
    let mut player = Player::launching_to_map(player.save());
    player.wait_while(|app| app.button_area(Match3Message::Continue).is_none());
    let wallet = player.save().wallet;
    for _ in 0..4 {
        player.tap_at(player.app.button_area(Match3Message::Continue).unwrap().center());
        player.app.key(hedgerow::engine::Key::Letter(' '));
        player.wait(0.1);
    }
    assert!(player.save().wallet == wallet && player.sees(Match3Message::Continue));
}

#[test]
fn a_slow_phone_is_not_dealt_a_stored_deal_that_was_shown_until_all_have_been() {
    let (mut save, stored) = (classic_save(HARD), &level(HARD).spec().deals);
    for (index, deal) in stored.iter().enumerate() {
        save.saga.show_solution(level(HARD), deal.seed);
        let mut player = Player::launching_to_map(&save);
        player.search_steps_per_frame = 0;
        player.press(Route::Level(Trail::Classic, HARD));
        let seed = player.app.showing::<LevelCard>().unwrap().attempt().unwrap().game.seed;
        let is_last = index + 1 == stored.len();
        assert_eq!([save.saga.record(level(HARD)).was_shown(seed), player.reads("unranked")], [is_last; 2]);
    }
}

#[test]
fn starting_boosters_come_back_when_the_solution_is_shown() {
    let seed = (0..1000).find(|&seed| proof_of(level(HARD), seed).is_some()).unwrap();
    let mut game = Replay::new(level(HARD).clone(), seed);
    game.boosters.push(Booster::Moves);
    let mut player = Player::of(app_with(classic_save(HARD), in_saga(game)));
    let moves = Item::StartBooster(Booster::Moves);
    let owned = player.save().inventory.count(moves);
    player.lose();
    player.press_after_loss(Match3Message::ShowMe);
    player.press(Confirm);

    assert!(player.app.play().replay().boosters.is_empty());
    player.wait_while(|app| app.button_area(GameMessage::Restart).is_none());
    player.press(GameMessage::Restart);
    assert!(player.app.play().replay().boosters.is_empty());
    assert_eq!(player.save().inventory.count(moves), owned + 1);
}

#[test]
fn a_continue_costs_gems_and_the_shop_sells_them_for_coins() {
    let mut save = classic_save(HARD);
    save.wallet = Wallet { coins: 130, gems: 3, keys: 0 };
    let mut player = starting(HARD, &save);
    player.lose();
    player.press(Match3Message::Continue);
    assert_eq!((player.app.toast_text(), player.save().wallet), (Some("Not enough gems"), save.wallet));
    player.press(Buy::Gems);
    player.press(Confirm);
    player.press(Buy::Gems);
    assert_eq!(player.app.toast_text(), Some("Not enough coins"));
    player.press(Nav::Close);
    player.press(Match3Message::Continue);
    player.press(Confirm);
    assert_eq!(player.save().wallet, Wallet { coins: 10, gems: 3, keys: 0 });
    assert_eq!(player.save().game.as_ref().unwrap().game.end().moves_left(level(HARD)), Some(5));
}

#[test]
fn a_booster_leaves_the_save_in_the_same_step_as_its_effect_enters_it() {
    let mut player = Player::launching_to_map(&classic_save(2));
    player.app.send(Route::Level(Trail::Classic, 2));
    player.wait(0.5);
    let tally = |save: &Save| {
        let game = save.game.as_ref().map(|attempt| (attempt.game.boosters.len(), attempt.game.actions.len()));
        (save.inventory.count(Item::StartBooster(Booster::Moves)), save.inventory.count(Item::Tool(Tool::Mallet)), game)
    };
    player.press(CardMessage::ToggleBooster(Booster::Moves));
    assert_eq!(tally(player.save()), (2, 3, None));
    player.tap_at(player.app.button_area(CardMessage::Play).unwrap().center());
    assert_eq!(tally(player.save()), (1, 3, Some((1, 0))));
    player.wait(0.5);
    player.settle();
    player.press(Match3Message::SelectTool(Tool::Mallet));
    assert_eq!(tally(player.save()), (1, 3, Some((1, 0))));
    player.tap(Cell::new(3, 3));
    assert_eq!(tally(player.save()), (1, 2, Some((1, 1))));
}

#[test]
fn a_tool_that_has_run_out_can_be_bought_in_the_middle_of_a_level() {
    let (mut save, wand) = (classic_save(2), Item::Tool(Tool::Wand));
    (0..2).for_each(|_| save.inventory.spend(wand));
    save.wallet = Wallet::coins(200);
    let mut player = starting(2, &save);
    player.press(Match3Message::SelectTool(Tool::Wand));
    assert!(player.app.showing::<Shop>().is_some());
    player.press(Buy::Item(wand));
    player.press(Confirm);
    assert_eq!((player.save().inventory.count(wand), player.save().wallet.coins), (1, 20));
}

#[test]
fn a_gate_takes_gems_for_missing_keys_and_nothing_when_it_is_out_of_reach() {
    let mut save = classic_save(21);
    (save.saga[Trail::Classic].gates_open, save.wallet) = (0, Wallet { coins: 120, gems: 13, keys: 1 });
    let mut player = Player::launching_to_map(&save);
    player.app.send(Route::Gate(1));
    assert!(
        player.app.showing::<GateDialog>().is_none()
            && player.app.toast_text() == Some("Three keys open the gate after level 40")
    );
    player.app.send(Route::Gate(0));
    player.wait(0.5);
    player.press(OpenGate);
    assert_eq!((player.save().saga[Trail::Classic].gates_open, player.save().wallet), (0, save.wallet));
    player.press(Buy::Gems);
    player.press(Confirm);
    player.press(Nav::Close);
    player.press(OpenGate);
    player.press(Confirm);
    assert_eq!((player.save().saga[Trail::Classic].gates_open, player.save().wallet), (1, Wallet::gems(1)));
}

#[test]
fn the_last_win_is_followed_by_the_last_story_and_then_by_the_map() {
    let mut player = starting(120, &classic_save(120));
    win(&mut player);
    player.press(GameMessage::Next);
    player.wait_while(|app| app.showing::<Story>().is_none());
    assert!(player.reads("The end"));
    player.press(Nav::Close);
    player.wait(5.0);
    assert!(player.sees(Route::Level(Trail::Classic, 120)) && player.app.back());
    player.wait(1.0);
    assert!(!player.app.back(), "Back leads to the garden, and no further");
}
