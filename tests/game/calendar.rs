//! The Daily board's stamps, its calendar, and the days whose levels are generated.

use crate::chests::{goods, with_edit};
use crate::merging::{desk_with, launch, on_disk};
use crate::player::*;
use hedgerow::navigation::{Nav, Route};
use hedgerow::playtest::wild_level;
use hedgerow::progress::{
    Day, Gift, Item, LastScreen, Mode, Save, SaveFile, Tool, Wallet, daily_on_wild_level, prices,
};
use hedgerow::resources::text;
use hedgerow::rules::match3::Status;
use hedgerow::screens::match3::CalendarMessage::{Choose, EarlierMonth, LaterMonth, Play};
use hedgerow::screens::match3::{Match3Screen, OpenCalendar, PlayMode};
use hedgerow::views::GameMessage;
use serde_json::json;

/// 2026-12-30, the last day with a board from `assets/modes`.
const EVE: Day = Day(20_817);

fn in_modes(save: &Save, today: Day) -> Player {
    let mut player = Player::launching_to_map(save);
    player.app.cx.system.today = today;
    player.press(Route::Modes);
    player
}

fn in_calendar(save: &Save, today: Day) -> Player {
    let mut player = in_modes(save, today);
    player.press(OpenCalendar);
    player
}

fn after_playing(save: &Save, today: Day) -> Save {
    let mut player = in_modes(save, today);
    player.press(PlayMode(Mode::Daily(today)));
    player.play_to_the_end();
    player.save().clone()
}

fn stamp(save: &mut Save, day: u32) {
    let reward = save.modes.stamps.stamp(Day(day));
    save.receive(Gift::of(reward.prize) + reward.chest);
}

#[test]
fn a_day_pays_once_wherever_the_clock_goes() {
    let mut save = classic_save(3);
    let coins = save.wallet.coins;
    for (today, stamps) in [(20_800, 1), (20_800, 1), (20_810, 2), (3, 3), (20_800, 3), (20_810, 3)] {
        save = after_playing(&save, Day(today));
        assert_eq!((save.modes.stamps.count(), save.wallet.coins), (stamps, coins + stamps * prices::STAMP.coins));
    }
}

#[test]
fn a_missed_day_is_played_from_the_calendar_for_the_same_stamp_and_prize() {
    let (save, missed) = (classic_save(3), Day(20_790));
    let mut player = in_calendar(&save, Day(20_830));
    assert!(player.reads("January 2027") && !player.sees(Choose(Day(20_831))) && !player.sees(LaterMonth));
    player.press(EarlierMonth);
    assert!(player.reads("December 2026") && !player.sees(EarlierMonth));
    player.press(Choose(missed));
    player.press(Play);
    player.play_to_the_end();
    assert!(player.reads(text::NStamps { stamps: 1 }) && player.save().modes.stamps.has(missed));
    assert_eq!(goods(player.save()), goods(&after_playing(&save, missed)));
}

#[test]
fn the_calendar_reaches_every_stamp_whatever_the_clock_says() {
    let mut save = classic_save(3);
    [0, 20_800, 47_000].into_iter().for_each(|day| stamp(&mut save, day));
    let mut player = in_calendar(&save, Day(5));
    for (page, day) in [("January 1970", 0), ("December 2026", 20_800), ("September 2098", 47_000)] {
        assert!(player.reads(page) && player.sees(Choose(Day(day))), "{page}");
        if day < 47_000 {
            player.press(LaterMonth);
        }
    }
    assert!(!player.sees(LaterMonth) && !player.sees(Choose(Day(47_001))));
    assert!(in_calendar(&save, Day(u32::MAX)).reads("December 9999"));
}

#[test]
fn every_seventh_stamp_brings_a_chest_though_no_two_days_are_in_a_row() {
    let mut save = Save::new(0);
    (1..=7).for_each(|week| stamp(&mut save, 20_000 + 7 * week));
    let earned = Gift::of(Wallet { coins: 175, gems: 3, keys: 0 }).with(Item::Tool(Tool::Wand));
    assert_eq!((goods(&save), save.modes.stamps.to_next_chest()), (goods(&Save::new(0)) + earned, 7));
}

#[test]
fn two_copies_keep_both_their_stamps_and_pay_each_day_and_chest_once() {
    let [start, all] = [4, 8].map(|days| {
        let mut save = classic_save(3);
        (0..days).for_each(|day| stamp(&mut save, day));
        save
    });
    // Both reach the seventh stamp, or neither does alone.
    for days in [[4..7, 5..8], [4..6, 6..8]] {
        let desk = desk_with(&start);
        for (mut window, days) in [launch(&desk), launch(&desk)].into_iter().zip(days) {
            window.change(|save| days.for_each(|day| stamp(save, day)));
        }
        assert_eq!((goods(&on_disk(&desk)), &on_disk(&desk).modes), (goods(&all), &all.modes));
    }
}

#[test]
fn ten_years_of_stamps_add_under_three_kilobytes_and_damage_costs_only_its_own() {
    let mut save = Save::new(0);
    (20_800..20_800 + 3653).for_each(|day| stamp(&mut save, day));
    assert!(save.to_json().len() - Save::new(0).to_json().len() < 3000);
    assert_eq!(Save::from_json(save.to_json().as_bytes()).unwrap().modes, save.modes);
    for bad in [json!([5, 1]), json!([32, 0]), json!("yes"), json!([32, 1, 1])] {
        let file = SaveFile::from_json(&with_edit(&save, |json| json["modes"]["stamps"][1] = bad)).unwrap();
        assert!(file.salvage.dropped[0].1.to_string().contains("modes.stamps[1]"));
        assert_eq!(file.save.modes.stamps.count(), 3653 - 32);
    }
    let endless = (0..5000).map(|word| json!([32 * word, 1])).collect();
    let file = SaveFile::from_json(&with_edit(&save, |json| json["modes"]["stamps"] = endless)).unwrap();
    assert!(file.salvage.dropped[0].1.to_string().contains("at most 4000") && file.save.modes.stamps.count() == 4000);
    assert_eq!(save.started_over().modes.stamps.count(), 0);
}

#[test]
fn from_the_last_day_of_2026_the_board_is_a_generated_level_that_can_be_won() {
    let today = Day(EVE.0 + 1);
    assert_eq!(EVE.wild_number(), None);
    let level = wild_level(today.wild_number().unwrap() as u32);
    let moves = level.spec().deals[0].moves.clone();
    let expected = daily_on_wild_level(today, level);
    assert!(expected.has_goals() && !expected.game.level.spec().boosters);

    let save = classic_save(3);
    let mut player = in_modes(&save, today);
    player.search_steps_per_frame = 20_000;
    player.press(PlayMode(Mode::Daily(today)));
    player.wait_while(|app| app.showing::<Match3Screen>().is_none());
    player.wait(0.5);
    assert_eq!(player.app.play().replay(), &expected.game);
    player.follow(&moves[..1]);
    let mut player = Player::launching_to_map(player.save());
    player.follow(&moves[1..]);
    assert_eq!(player.app.play().game().status(), Status::Won);
    assert!(player.save().modes.stamps.has(today) && player.save().saga.stars() == save.saga.stars());
    player.press(GameMessage::Retry);
    assert_eq!(player.app.play().replay(), &expected.game);
    player.settle();
    player.lose();
    assert!(player.reads(text::OUT_OF_MOVES) && player.save().wallet.coins == save.wallet.coins + prices::STAMP.coins);
}

#[test]
fn a_saved_game_keeps_its_board_though_its_day_is_now_generated() {
    let (mut save, today) = (classic_save(3), Day(EVE.0 + 9));
    (save.game, save.last_screen) = (Some(LOADED.assets.mode_levels.deal(Mode::Daily(today), 0)), LastScreen::Level);
    let mut player = Player::launching_to_map(&save);
    player.follow(&[player.app.play().game().legal_swaps().next().unwrap()]);
    let game = player.app.play().game().clone();
    player.press(GameMessage::Pause);
    player.press(Nav::Leave);
    let mut player = in_calendar(player.save(), today);
    assert!(player.reads(text::GAME_IS_WAITING));
    player.press(Play);
    assert!(player.app.play().game() == &game && !player.app.play().attempt().has_goals());
}
