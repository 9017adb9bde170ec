//! What a new player is shown, and is spared, before Fox has introduced any feature.

use crate::player::*;
use hedgerow::app::scenes::save_at;
use hedgerow::friends::Trail;
use hedgerow::navigation::{Nav, Route};
use hedgerow::progress::{Feature, Features, Item, Novelty, Save};
use hedgerow::resources::text;
use hedgerow::rules::match3::Booster;
use hedgerow::screens::match3::{CardMessage, Match3Message, ModesMenu};
use hedgerow::views::{Ending, GameMessage, ShareCard, TakeALook};

/// Every level before `number` has been won, and none lost.
fn newcomer_at(number: usize) -> Save {
    let json = crate::chests::with_edit(&save_at(Trail::Campaign, number, &LOADED.assets), |json| {
        json["saga"]["streak_after"] = 0.into();
    });
    let mut save = Save::from_json(&json).unwrap();
    (save.introduced, save.saga.streak.is_declined) = (Features::default().with(Feature::Map), false);
    save
}

fn at_card(number: usize) -> Player {
    let mut player = Player::launching_to_map(&newcomer_at(number));
    player.app.send(Route::Level(Trail::Campaign, number));
    player.wait(1.5);
    player
}

fn playing(number: usize) -> Player {
    let mut player = at_card(number);
    player.press(CardMessage::Play);
    player.settle();
    while player.sees(Nav::Close) {
        player.press(Nav::Close);
        player.settle();
    }
    player
}

#[test]
fn a_starting_booster_can_be_taken_before_friends_are_introduced() {
    let (mut player, item) = (at_card(4), Item::StartBooster(Booster::Moves));
    let before = player.save().inventory.count(item);
    player.press(CardMessage::ToggleBooster(Booster::Moves));
    assert!(player.reads(text::NMoves { moves: campaign_level(4).spec().limit.budget() + 3 }));
    player.press(CardMessage::Play);
    player.settle();
    assert_eq!(player.app.play().attempt().game.boosters[..], [Booster::Moves]);
    assert_eq!(player.save().inventory.count(item), before - 1);
}

#[test]
fn the_first_win_says_nothing_of_sprout_the_streak_or_friends() {
    let mut player = Player::launching(&Save::new(0));
    player.settle();
    let proof = player.app.play().attempt().solution.clone().unwrap();
    player.follow(&proof);
    player.wait(3.0);
    assert!(player.app.showing::<Ending>().is_some());
    assert!(!player.reads(text::LEVEL_WITH_SPROUT) && !player.reads(text::InARow { wins: 1 }));
    assert!(!player.sees(ShareCard));
}

#[test]
fn next_skips_the_wins_dialog_only_after_the_first_chest() {
    for (number, is_offered) in [(5, false), (6, true)] {
        let mut player = playing(number);
        let proof = player.app.play().attempt().solution.clone().unwrap();
        let (&last, earlier) = proof.split_last().unwrap();
        player.follow(earlier);
        player.swipe(cells_of(last));
        player.wait_while(|app| !app.play().stage.in_finale());
        assert_eq!((player.sees(Match3Message::SkipFinale), player.sees(GameMessage::Next)), (true, is_offered));
    }
}

#[test]
fn next_takes_two_taps_on_every_win_that_brings_a_feature() {
    for (index, (_, feature)) in Feature::NAMED.into_iter().enumerate() {
        let number = feature.wins_needed();
        let mut save = newcomer_at(number);
        save.introduced = Features::before(feature);
        let win = hedgerow::playtest::stored_proofs(campaign_level(number)).next().unwrap();
        let mut player = Player::of(app_with(save, in_saga(win)));
        player.wait_while(|app| app.showing::<Ending>().is_none());
        assert!(!player.save().features().contains(feature));
        player.press(GameMessage::Next);
        player.wait(2.5);
        assert!(player.reads(text::ABOUT_FEATURE[index]) && player.save().features().contains(feature), "{feature:?}");
        player.press(CardMessage::Play);
        player.wait(1.0);
        assert!(player.app.play().level() == campaign_level(number + 1));
    }
}

#[test]
fn the_banner_over_a_card_opens_its_feature_and_is_shown_once() {
    let number = Feature::Modes.wins_needed();
    let mut player = playing(number);
    let proof = player.app.play().attempt().solution.clone().unwrap();
    player.follow(&proof);
    player.press(GameMessage::Next);
    player.wait(2.5);
    player.press(TakeALook);
    assert!(player.app.showing::<ModesMenu>().is_some());
    player.press(Nav::Close);
    assert!(player.sees(Route::Modes));
    player.press(Route::Level(Trail::Campaign, number + 1));
    assert!(player.sees(CardMessage::Play) && !player.sees(TakeALook));
}

#[test]
fn next_after_an_earlier_level_leads_to_the_one_after_it_though_a_feature_is_due() {
    let mut player = Player::launching_to_map(&newcomer_at(7));
    player.app.cx.account.replace(newcomer_at(8));
    player.app.send(Route::Level(Trail::Campaign, 1));
    player.wait(1.5);
    player.press(CardMessage::Play);
    player.settle();
    let proof = player.app.play().attempt().solution.clone().unwrap();
    player.follow(&proof);
    player.press(GameMessage::Next);
    player.wait(2.5);
    assert!(player.sees(CardMessage::Play) && player.reads(text::Level { number: 2 }));
}

#[test]
fn a_tap_on_a_goal_says_what_it_asks_for() {
    let mut player = playing(18);
    player.wait(2.0);
    let layout = player.app.play().layout;
    player.tap_at(layout.ui.to_pixels(layout.goals().at(glam::vec2(0.75, 0.5))));
    assert!(player.app.toast_text().is_some_and(|text| text.starts_with("Make this many specials")));
}

#[test]
fn a_continue_says_before_it_is_bought_that_it_saves_no_streak() {
    let mut player = playing(18);
    player.lose();
    player.press(Match3Message::Continue);
    assert!(player.reads(text::CONTINUE_KEEPS_NO_STREAK));
}

#[test]
fn sprout_says_who_it_is_on_the_first_card_alone() {
    assert!(at_card(2).reads(text::SPROUT_SAYS_HELLO));
    assert!(!at_card(3).reads(text::SPROUT_SAYS_HELLO));
}

#[test]
fn the_streak_is_first_shown_on_the_first_level_that_gives_its_gifts() {
    let first = (1..).find(|&number| campaign_level(number).spec().lesson.is_none()).unwrap();
    assert_eq!([first - 1, first].map(|number| newcomer_at(number).saga.has_met(Novelty::Streak)), [false, true]);
    assert!(!at_card(first - 1).sees(CardMessage::ToggleGifts));
    assert!(at_card(first).sees(CardMessage::ToggleGifts));
    assert!(at_card(first + 1).reads(text::GIFTS_WAIT));
}

#[test]
fn the_opening_scene_is_not_acted_again_after_the_map_has_told_it() {
    let mut player = Player::launching(&Save::new(0));
    assert_eq!(player.save().gardens.scene_due(0), Some(0));
    player.app.cx.account.mark_story_seen(Trail::Campaign, 0);
    assert_eq!(player.save().gardens.scene_due(0), None);
}

#[test]
fn a_player_who_is_left_on_classic_keeps_the_way_back_to_the_campaign() {
    let mut save = newcomer_at(2);
    save.saga.trail = Trail::Classic;
    assert!(Player::launching_to_map(&save).sees(Route::Trails));
}
