//! First wins in a row, and the starting boosters that they give.

use crate::chests::{win, winning, with_edit};
use crate::merging::{desk_with, launch, on_disk};
use crate::player::*;
use hedgerow::friends::Trail;
use hedgerow::navigation::{Nav, Route};
use hedgerow::progress::{Attempt, Item, Save};
use hedgerow::resources::text;
use hedgerow::rules::match3::{Action, Booster, Status};
use hedgerow::screens::match3::{CardMessage, LevelCard, Match3Message};
use hedgerow::views::{Confirm, GameMessage, ReplayEnding};

const ALL: [Booster; 3] = [Booster::Special, Booster::Moves, Booster::Rainbow];
/// A level with no lesson, which `random` loses.
const NEXT: usize = 27;

fn on_a_streak(wins: usize, next: usize) -> Save {
    let mut save = classic_save(next - wins);
    (next - wins..next).for_each(|number| _ = win(&mut save, number));
    save
}

fn at_card(save: &Save, number: usize) -> Player {
    let mut player = Player::launching(save);
    player.app.send(Route::Level(Trail::Classic, number));
    player.wait(1.2);
    player
}

fn playing(save: &Save) -> Player {
    let mut player = at_card(save, NEXT);
    player.press(CardMessage::Play);
    player.settle();
    player
}

fn deal(player: &Player) -> Attempt {
    player.app.showing::<LevelCard>().unwrap().attempt().unwrap().clone()
}

/// The deal with Sprout's moves, which must win it.
fn as_sprout_won(mut attempt: Attempt) -> Attempt {
    attempt.game.actions = attempt.solution.as_deref().unwrap().to_vec();
    assert_eq!(attempt.game.end().status(), Status::Won);
    attempt
}

#[test]
fn each_first_win_adds_a_gift_up_to_three_and_sprout_has_won_with_just_those() {
    for wins in 0..=4 {
        let save = on_a_streak(wins, NEXT);
        let player = playing(&save);
        let attempt = as_sprout_won(player.app.play().attempt().clone());
        assert_eq!((attempt.gifts, &attempt.game.boosters[..]), (&ALL[..wins.min(3)], &ALL[..wins.min(3)]));
        assert_eq!(player.save().inventory, save.inventory);
    }
}

#[test]
fn the_win_and_the_next_card_both_show_the_streak() {
    let mut player = winning(NEXT - 1, &on_a_streak(1, NEXT - 1));
    player.settle();
    player.wait(2.0);
    assert!(player.reads(text::InARow { wins: 2 }));
    player.press(GameMessage::Next);
    player.wait(2.0);
    assert!(player.reads(text::InARow { wins: 2 }) && player.reads(text::GIFTS_ARE_ON));
    assert!(player.reads(text::NMoves { moves: level(NEXT).spec().limit.budget() + 3 }));
}

#[test]
fn declined_gifts_stay_declined_until_they_are_taken_and_each_deal_is_proven() {
    let mut player = at_card(&on_a_streak(3, NEXT), NEXT);
    player.press(CardMessage::ToggleGifts);
    player.wait(0.6);
    assert!(as_sprout_won(deal(&player)).game.boosters.is_empty() && player.reads(text::GIFTS_ARE_OFF));
    let mut player = at_card(player.save(), NEXT);
    assert!(deal(&player).gifts.is_empty() && player.save().saga.wins_in_a_row() == 3);
    player.press(CardMessage::ToggleGifts);
    player.wait(0.6);
    assert_eq!(as_sprout_won(deal(&player)).gifts, ALL);
    player.press(CardMessage::ToggleBooster(Booster::Moves));
    assert!(player.save().saga.streak.is_declined);
}

#[test]
fn gifts_do_not_bar_the_badge_but_an_own_booster_does_and_friends_see_the_boost() {
    let save = on_a_streak(1, NEXT);
    let mut won = as_sprout_won(deal(&at_card(&save, NEXT)));
    let slower: Vec<Action> = [&won.game.actions[..], &won.game.actions[..1]].concat();
    won.solution = Some(slower.into());
    assert!(save.clone().saga.win(&won).has_earned_badge && !won.is_aided());
    let packed = won.packed().unwrap();
    assert!(packed.is_boosted() && packed.unpack(level(NEXT)).is_some());
    won.game.boosters.push(Booster::Moves);
    assert!(!save.clone().saga.win(&won).has_earned_badge);
}

#[test]
fn only_an_own_booster_is_charged_and_refunded_through_leaving_resuming_and_a_new_deal() {
    let (save, rainbow) = (on_a_streak(2, NEXT), Item::StartBooster(Booster::Rainbow));
    let mut player = at_card(&save, NEXT);
    player.press(CardMessage::ToggleBooster(Booster::Rainbow));
    player.press(CardMessage::Play);
    player.settle();
    player.swipe(best_cells(player.app.play()));
    player.settle();
    let (game, mut charged) = (player.app.play().game().clone(), save.inventory);
    charged.spend(rainbow);
    player.press(GameMessage::Pause);
    player.press(Nav::Leave);

    let mut player = at_card(player.save(), NEXT);
    assert_eq!((deal(&player).game.end(), deal(&player).gifts, player.save().inventory), (game, &ALL[..2], charged));
    player.press(CardMessage::NewDeal);
    player.press(Confirm);
    player.press(CardMessage::ToggleBooster(Booster::Rainbow));
    player.wait(0.6);
    player.press(CardMessage::Play);
    assert_eq!((&player.app.play().replay().boosters[..], player.save().inventory), (&ALL[..2], save.inventory));
}

#[test]
fn a_loss_ends_the_streak_but_its_deal_keeps_its_gifts() {
    let save = on_a_streak(1, NEXT);
    let mut player = playing(&save);
    let start = player.app.play().game().clone();
    player.lose();
    assert_eq!(player.save().saga.wins_in_a_row(), 0);
    let after = |message: &dyn Fn(&mut Player)| {
        let mut player = Player::launching(player.save());
        player.wait(1.5);
        message(&mut player);
        player.wait(1.2);
        assert_eq!(player.save().inventory, save.inventory);
        player
    };
    assert_eq!(after(&|player| player.press_after_loss(GameMessage::Restart)).app.play().game(), &start);
    assert_eq!(after(&|player| player.press(Match3Message::Rewind)).app.play().attempt().gifts, &ALL[..1]);
    assert!(deal(&after(&|player| player.press(GameMessage::Retry))).gifts.is_empty());

    let mut shown = after(&|player| player.press_after_loss(Match3Message::ShowMe));
    shown.press(Confirm);
    shown.wait_while(|app| app.showing::<ReplayEnding>().is_none());
    assert_eq!(shown.app.play().game().status(), Status::Won);
    shown.press_labelled("Your turn");
    shown.settle();
    assert_eq!((shown.app.play().game(), shown.save().inventory), (&start, save.inventory));
    while let Some(cells) = shown.app.play().guided_swap() {
        shown.swipe(cells);
        shown.settle();
    }
    assert_eq!((shown.app.play().game().status(), shown.save().saga.wins_in_a_row()), (Status::Won, 1));
}

#[test]
fn a_won_level_is_outside_the_streak_and_a_lesson_keeps_the_gifts_for_later() {
    let mut save = on_a_streak(2, NEXT);
    win(&mut save, 9);
    save.saga.lose(level(9));
    let player = at_card(&save, 9);
    assert!(save.saga.wins_in_a_row() == 2 && deal(&player).gifts.is_empty() && !player.sees(CardMessage::ToggleGifts));

    let has_lesson = |&number: &usize| level(number).spec().lesson.is_some() && level(number).spec().boosters;
    let lesson = (10..120).find(has_lesson).unwrap();
    let player = at_card(&on_a_streak(1, lesson), lesson);
    assert!(deal(&player).gifts.is_empty() && player.reads(text::GIFTS_WAIT));
}

#[test]
fn a_phone_too_slow_to_prove_a_gifted_deal_gets_a_stored_one_and_keeps_its_streak() {
    let mut player = Player::launching(&on_a_streak(3, NEXT));
    player.search_steps_per_frame = 0;
    player.app.send(Route::Level(Trail::Classic, NEXT));
    player.wait(1.2);
    assert!(as_sprout_won(deal(&player)).game.boosters.is_empty() && player.reads(text::GIFTS_ARE_KEPT));
    assert_eq!(player.save().saga.wins_in_a_row(), 3);
}

#[test]
fn two_copies_count_each_win_once_and_an_idle_one_does_not_bring_a_streak_back() {
    let desk = desk_with(&on_a_streak(1, 14));
    let [mut one, mut other, mut idle] = [launch(&desk), launch(&desk), launch(&desk)];
    one.change(|save| _ = win(save, 14));
    other.change(|save| _ = win(save, 14));
    assert_eq!(on_disk(&desk).saga.wins_in_a_row(), 2);
    one.change(|save| save.saga.lose(level(15)));
    idle.change(|save| save.settings.music = 1);
    assert_eq!(on_disk(&desk).saga.wins_in_a_row(), 0);
}

#[test]
fn an_older_save_and_a_new_game_begin_with_no_streak() {
    let save = on_a_streak(3, NEXT);
    let older = with_edit(&save, |json| _ = json["saga"].as_object_mut().unwrap().remove("streak_after"));
    for mut save in [Save::from_json(&older).unwrap(), save.started_over()] {
        assert_eq!(save.saga.wins_in_a_row(), 0);
        win(&mut save, NEXT);
        assert_eq!(Save::from_json(save.to_json().as_bytes()).unwrap().saga.wins_in_a_row(), 1);
    }
}
