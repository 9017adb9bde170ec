//! Two copies of one save: nothing earned is lost, and nothing is paid twice.

use crate::player::*;
use crate::program::Desk;
use crate::saving::{Copy, QUIETER};
use hedgerow::friends::{Card, Profile, Standing, Trail};
use hedgerow::navigation::{PlatformRequest, Route};
use hedgerow::playtest::stored_proofs;
use hedgerow::progress::honeycomb::PuzzleId;
use hedgerow::progress::{Attempt, Folder, Item, LastScreen, Mode, Save, Tool, Wallet};
use hedgerow::rules::Rng;
use hedgerow::rules::match3::Booster;
use hedgerow::screens::match3::Match3Screen;
use hedgerow::screens::settings::{BringBack, SaveMessage, SettingsMessage};
use hedgerow::views::Confirm;
use std::fs;

const MALLET: Item = Item::Tool(Tool::Mallet);

pub fn desk_with(save: &Save) -> Desk {
    let desk = Desk::new();
    desk.write("data/save.json", save.to_json());
    desk
}

pub fn launch(desk: &Desk) -> Copy {
    Copy::launch(Folder(desk.path("data")))
}

pub fn on_disk(desk: &Desk) -> Save {
    Save::from_json(&fs::read(desk.path("data/save.json")).unwrap()).unwrap()
}

fn veteran() -> Save {
    classic_save(15)
}

fn win(save: &mut Save, number: usize) {
    let prize = save.saga.win(&Attempt::new(stored_proofs(level(number)).next().unwrap(), Mode::Saga)).prize;
    save.wallet += prize;
}

fn win_side_games(save: &mut Save) {
    let prize = save.lanes.win(1);
    save.wallet += prize;
    for index in 0..5 {
        let keys = save.honeycomb.win(PuzzleId { world: 0, index }, 3);
        save.wallet += keys;
    }
}

fn after(changes: impl FnOnce(&mut Save)) -> Save {
    let mut save = veteran();
    changes(&mut save);
    save
}

fn earned(save: &Save) -> impl PartialEq + std::fmt::Debug + use<> {
    (save.saga.stars(), save.wallet, save.inventory, save.honeycomb.all_stars(), save.lanes.furthest_win())
}

#[test]
fn two_windows_that_finish_one_garden_pay_for_it_once_and_get_one_chest() {
    let before = hedgerow::app::scenes::save_in_garden(0, 9, &LOADED.assets);
    let desk = desk_with(&before);
    let [mut one, mut other] = [launch(&desk), launch(&desk)];
    one.change(|save| save.do_job(0, 9, 1));
    other.change(|save| save.do_job(0, 9, 2));
    let mut once = before.clone();
    once.do_job(0, 9, 2);
    assert!(once.wallet.coins > before.wallet.coins);
    assert_eq!((earned(&on_disk(&desk)), on_disk(&desk).stars_to_spend()), (earned(&once), once.stars_to_spend()));
}

#[test]
fn two_windows_that_spend_the_same_stars_keep_both_jobs_and_the_next_win_is_not_swallowed() {
    let mut before = classic_save(4);
    (0..2).for_each(|job| before.do_job(0, job, 0));
    let desk = desk_with(&before);
    let [mut one, mut other] = [launch(&desk), launch(&desk)];
    one.change(|save| [2, 3].into_iter().for_each(|job| save.do_job(0, job, 0)));
    other.change(|save| save.do_job(0, 4, 0));
    let mut merged = on_disk(&desk);
    assert_eq!((merged.gardens.jobs_done(0), merged.stars_to_spend()), (5, 0));
    win(&mut merged, 4);
    assert_eq!(merged.stars_to_spend(), u32::from(merged.saga.record(level(4)).stars));
}

#[test]
fn a_window_that_changes_the_volume_and_one_that_wins_both_keep_their_change() {
    for winner_is_first in [true, false] {
        let desk = desk_with(&veteran());
        let [mut winner, mut other] = [launch(&desk), launch(&desk)];
        other.send(Route::Settings);
        if winner_is_first {
            winner.change(|save| win(save, 15));
        }
        other.send(QUIETER);
        if !winner_is_first {
            winner.change(|save| win(save, 15));
        }
        assert_eq!(earned(&on_disk(&desk)), earned(&after(|save| win(save, 15))));
        assert_eq!(on_disk(&desk).settings.music, 6);
    }
}

#[test]
fn the_same_first_win_in_two_windows_is_paid_once() {
    let desk = desk_with(&veteran());
    let play = |save: &mut Save| {
        win(save, 15);
        win_side_games(save);
    };
    for mut copy in [launch(&desk), launch(&desk)] {
        copy.change(play);
    }
    assert_eq!(earned(&on_disk(&desk)), earned(&after(play)));
}

#[test]
fn what_each_window_buys_is_paid_for_once_however_they_take_turns() {
    let desk = desk_with(&after(|save| save.wallet = Wallet::coins(3000)));
    let mut copies = [launch(&desk), launch(&desk)];
    for turn in [0, 1, 1, 0, 1, 0, 0] {
        copies[turn].change(|save| assert!(save.buy(MALLET)));
    }
    let save = on_disk(&desk);
    assert_eq!((save.wallet.coins, save.inventory.count(MALLET)), (3000 - 7 * 150, 3 + 7));
}

#[test]
fn two_windows_writing_at_once_lose_no_coin() {
    let desk = desk_with(&after(|save| save.wallet = Wallet::EMPTY));
    let add_coins = || {
        let mut copy = launch(&desk);
        (0..25).for_each(|_| copy.change(|save| save.wallet.coins += 1));
    };
    std::thread::scope(|scope| [scope.spawn(add_coins), scope.spawn(add_coins)].map(|copy| copy.join().unwrap()));
    assert_eq!(on_disk(&desk).wallet.coins, 50);
}

#[test]
fn an_older_copy_that_is_put_back_takes_nothing_away_and_refunds_nothing() {
    let desk = desk_with(&classic_save(2));
    let mut copy = launch(&desk);
    copy.change(|save| save.wallet.coins += 900);
    let older = fs::read(desk.path("data/save.json")).unwrap();
    copy.change(|save| (2..15).for_each(|number| win(save, number)));
    copy.change(|save| assert!(save.buy(MALLET)));
    let before = earned(copy.save());
    for name in ["data/save.json", "data/save.backup.json"] {
        desk.write(name, &older);
    }
    copy.change(|save| save.settings.music = 1);
    assert_eq!((earned(&on_disk(&desk)), on_disk(&desk).settings.music), (before, 1));
}

#[test]
fn play_beside_a_save_that_cannot_be_read_is_kept_and_merged_once() {
    for is_newer in [true, false] {
        let desk = Desk::new();
        desk.write(if is_newer { "data/save.json" } else { "data/save.json/inner" }, r#"{"format": 99}"#);
        launch(&desk).change(|save| win(save, 1));
        let mut second = launch(&desk);
        assert!(second.save().saga.stars() > 0, "the play beside it is still there");
        second.change(win_side_games);
        drop(second);

        fs::remove_dir_all(desk.path("data/save.json")).ok();
        let real = after(|save| assert!(save.buy(MALLET)));
        desk.write("data/save.json", real.to_json());
        let mut expected = real.clone();
        win_side_games(&mut expected);
        for _ in 0..2 {
            let copy = launch(&desk);
            assert_eq!((earned(copy.save()), copy.save().profile), (earned(&expected), real.profile));
        }
        assert_eq!(earned(&on_disk(&desk)), earned(&expected));
    }
}

#[test]
fn starting_over_in_one_window_is_not_undone_by_another_whose_play_can_be_brought_back() {
    let desk = desk_with(&veteran());
    let [mut starter, mut other] = [launch(&desk), launch(&desk)];
    starter.change(|save| *save = save.started_over());
    other.change(|save| win(save, 15));
    let save = on_disk(&desk);
    assert_eq!(save.saga.stars(), 0);
    assert_eq!(earned(&save.replaced[0]), earned(&after(|save| win(save, 15))));
}

fn add_own_level(save: &mut Save, number: usize) {
    assert!(save.my_levels.add(hedgerow::editing::copy_of(level(number))));
}

pub fn sync(from: &Desk, to: &Desk) {
    to.write("data/save.json", fs::read(from.path("data/save.json")).unwrap());
}

#[test]
fn a_copy_from_another_device_takes_nothing_away_however_often_each_has_saved() {
    for (their_writes, is_open) in [(1, true), (9, true), (1, false), (9, false)] {
        let (here, there) = (desk_with(&after(|save| save.wallet = Wallet::coins(1000))), Desk::new());
        launch(&here).change(|save| save.settings.music = 2);
        sync(&here, &there);
        let (mut ours, mut theirs) = (launch(&here), launch(&there));
        ours.change(|save| add_own_level(save, 5));
        ours.change(|save| assert!(save.buy(MALLET)));
        ours.change(win_side_games);
        ours.0.set_visible(false, std::time::Duration::ZERO);
        (0..their_writes).for_each(|_| theirs.change(|save| save.wallet.coins += 10));
        theirs.change(|save| win(save, 15));
        sync(&there, &here);
        if is_open {
            ours.0.set_visible(true, std::time::Duration::ZERO);
            ours.change(|save| save.settings.music = 4);
        } else {
            drop(ours);
            launch(&here);
        }
        let expected = after(|save| {
            save.wallet = Wallet::coins(1000 + 10 * their_writes);
            win(save, 15);
            win_side_games(save);
            assert!(save.buy(MALLET));
        });
        assert_eq!((earned(&on_disk(&here)), on_disk(&here).my_levels.levels().len()), (earned(&expected), 1));
    }
}

/// Two devices that have the same file, as a sync tool leaves them.
fn synced_devices(save: &Save) -> [Desk; 2] {
    let (here, there) = (desk_with(save), Desk::new());
    touch(&mut launch(&here));
    sync(&here, &there);
    [here, there]
}

/// Makes a write that earns nothing, and so meets any other copy.
fn touch(copy: &mut Copy) {
    copy.change(|save| save.settings.hints ^= true);
}

fn rich() -> Save {
    after(|save| save.wallet = Wallet::coins(9000))
}

#[test]
fn what_devices_win_and_buy_counts_once_however_their_files_are_swapped() {
    for seed in 0..6 {
        let ([here, there], third) = (synced_devices(&rich()), Desk::new());
        sync(&here, &third);
        let (desks, mut expected, mut rng) = ([here, there, third], rich(), Rng::new(seed));
        let mut copies = desks.each_ref().map(launch);
        for _ in 0..30 {
            let (one, action) = (rng.below(3) as usize, rng.below(6));
            let other = (one + 1 + rng.below(2) as usize) % 3;
            let play = |save: &mut Save| if action == 0 { win(save, 1) } else { assert!(save.buy(MALLET)) };
            match action {
                0 | 1 => {
                    copies[one].change(play);
                    play(&mut expected);
                }
                2 => copies[one] = launch(&desks[one]),
                3 => {
                    sync(&desks[other], &desks[one]);
                    copies[one] = launch(&desks[one]);
                }
                4 => sync(&desks[other], &desks[one]),
                _ => {
                    let ours = fs::read(desks[one].path("data/save.json")).unwrap();
                    sync(&desks[other], &desks[one]);
                    desks[other].write("data/save.json", ours);
                    touch(&mut copies[other]);
                    touch(&mut copies[other]);
                }
            }
            touch(&mut copies[one]);
            touch(&mut copies[one]);
        }
        for other in 1..3 {
            sync(&desks[other], &desks[0]);
            touch(&mut copies[0]);
        }
        assert_eq!(earned(copies[0].save()), earned(&expected), "seed {seed}");
    }
}

#[test]
fn the_last_write_before_a_crash_outlasts_a_swap_of_the_save() {
    let [here, there] = synced_devices(&rich());
    launch(&there).change(|save| save.wallet.coins += 5);
    // Dropping a copy is a crash: it is never told that it is closing.
    launch(&here).change(|save| win(save, 15));
    sync(&there, &here);
    let mut expected = rich();
    win(&mut expected, 15);
    expected.wallet.coins += 5;
    assert_eq!(earned(launch(&here).save()), earned(&expected));
}

#[test]
fn copies_with_no_launch_in_common_lose_no_coin() {
    let coins_after_merging = |ours: &Save, theirs: &Save| {
        let (here, there) = (desk_with(ours), desk_with(theirs));
        launch(&there).change(|save| save.wallet.coins += 5);
        let mut copy = launch(&here);
        copy.change(|save| save.wallet.coins += 70);
        for _ in 0..2 {
            sync(&there, &here);
            touch(&mut copy);
        }
        (copy.save().wallet.coins, copy.save().replaced.first().map(|earlier| earlier.wallet.coins))
    };
    let with_coins = |seed, coins| {
        let mut save = Save::new(seed);
        save.wallet.coins = coins;
        save
    };
    let one = with_coins(1, 100);
    assert_eq!(coins_after_merging(&one, &one), (175, None), "one old save, played on two devices");
    assert_eq!(coins_after_merging(&one, &with_coins(2, 3000)), (3175, None), "two games that began apart");
    let imported = with_coins(2, 3000).with_import(&one).unwrap().for_export();
    assert_eq!(coins_after_merging(&one, &imported), (170, Some(105)), "the 100 must not count twice");
}

#[test]
fn a_launch_that_one_device_has_forgotten_is_not_paid_again() {
    let [here, there] = synced_devices(&rich());
    launch(&here).change(|save| save.wallet.coins += 500);
    touch(&mut launch(&here));
    sync(&here, &there);
    // So many that the launch which earned the coins is dropped from the stamp, and the one after it is not.
    (0..63).for_each(|_| touch(&mut launch(&here)));
    let (mut ours, mut theirs) = (launch(&there), launch(&here));
    ours.change(|save| save.wallet.coins += 7);
    sync(&there, &here);
    touch(&mut theirs);
    assert_eq!(on_disk(&here).wallet.coins, 9507);
}

#[test]
fn play_beside_a_save_that_could_not_be_read_reaches_another_device() {
    let [here, there] = synced_devices(&rich());
    let mut copy = launch(&here);
    here.write("data/save.json", r#"{"format": 99}"#);
    copy.change(|save| assert!(save.buy(MALLET)));
    drop(copy);
    sync(&there, &here);
    launch(&here);
    let mut theirs = launch(&there);
    theirs.change(|save| save.wallet.coins += 7);
    sync(&here, &there);
    touch(&mut theirs);
    assert_eq!((on_disk(&there).wallet.coins, on_disk(&there).inventory.count(MALLET)), (9007 - 150, 4));
}

#[test]
fn a_game_left_on_another_device_is_kept_and_its_starting_booster_is_charged_once() {
    const EXTRA_MOVES: Item = Item::StartBooster(Booster::Moves);
    let [here, there] = synced_devices(&rich());
    let (mut ours, mut theirs) = (launch(&here), launch(&there));
    let leave_game = |copy: &mut Copy, number| {
        let mut game = stored_proofs(level(number)).next().unwrap();
        game.actions.truncate(1);
        game.boosters = vec![Booster::Moves];
        copy.0.app.cx.account.begin(&Attempt::new(game, Mode::Saga));
        copy.0.app.cx.account.enter_menu(LastScreen::Home);
        touch(copy);
    };
    let state = |save: Save| (save.suspended.all().count(), save.inventory.count(EXTRA_MOVES));
    leave_game(&mut ours, 13);
    leave_game(&mut theirs, 13);
    leave_game(&mut theirs, 14);
    assert_eq!([&here, &there].map(|desk| state(on_disk(desk))), [(1, 1), (2, 0)]);
    ours.change(|save| assert!(save.buy(EXTRA_MOVES)));
    sync(&there, &here);
    touch(&mut ours);
    assert_eq!(state(on_disk(&here)), (2, 1));
}

#[test]
fn starting_over_on_one_device_is_not_undone_by_another_and_loses_neither_ones_earlier_games() {
    for merger in 0..2 {
        let desks = synced_devices(&rich());
        let mut copies = desks.each_ref().map(launch);
        copies[0].change(|save| *save = save.started_over());
        copies[1].change(|save| save.replaced.push(classic_save(3).started_over().replaced.remove(0)));
        copies[1].change(|save| save.wallet.coins += 7);
        sync(&desks[1 - merger], &desks[merger]);
        touch(&mut copies[merger]);
        let save = on_disk(&desks[merger]);
        let mut coins: Vec<u32> = save.replaced.iter().map(|earlier| earlier.wallet.coins).collect();
        coins.sort();
        let earlier = vec![classic_save(3).wallet.coins, 9000, 9007];
        assert_eq!((save.saga.stars(), save.wallet, coins), (0, Wallet::EMPTY, earlier));
    }
}

/// As `web/app/migration.js` leaves the files.
#[test]
fn play_in_a_tab_of_the_old_page_is_merged_once() {
    let migrated = fs::read("tests/data/saves/format-1.json").unwrap();
    let mut played: serde_json::Value = serde_json::from_slice(&migrated).unwrap();
    let coins = played["wallet"]["coins"].as_u64().unwrap() as u32;
    played["wallet"]["coins"] = (coins + 10).into();
    let desk = Desk::new();
    desk.write("data/save.json", &migrated);
    launch(&desk).change(|save| save.wallet.coins += 7);
    desk.write("data/save.pending-base.json", &migrated);
    desk.write("data/save.pending.json", played.to_string());
    assert_eq!([(); 2].map(|()| launch(&desk).save().wallet.coins), [coins + 17; 2]);
}

#[test]
fn an_older_copy_that_is_put_back_while_the_game_is_closed_takes_nothing_away() {
    let (desk, older) = (desk_with(&veteran()), Desk::new());
    let mut copy = launch(&desk);
    copy.change(|save| save.settings.music = 2);
    sync(&desk, &older);
    copy.change(win_side_games);
    copy.change(|save| add_own_level(save, 5));
    copy.change(|save| save.settings.music = 3);
    drop(copy);
    sync(&older, &desk);
    launch(&desk);
    assert_eq!((earned(&on_disk(&desk)), on_disk(&desk).my_levels.levels().len()), (earned(&after(win_side_games)), 1));
}

#[test]
fn an_import_or_a_start_over_beside_a_save_that_cannot_be_read_costs_that_save_nothing() {
    let real = after(|save| (0..3).for_each(|_| assert!(save.buy(MALLET))));
    for is_import in [true, false] {
        let desk = Desk::new();
        desk.write("data/save.json", r#"{"format": 99}"#);
        let mut copy = launch(&desk);
        copy.change(|save| *save = if is_import { save.with_import(&real).unwrap() } else { save.started_over() });
        drop(copy);
        desk.write("data/save.json", real.to_json());
        assert_eq!(earned(launch(&desk).save()), earned(&real));
    }
}

#[test]
fn a_window_that_only_changes_the_volume_follows_the_game_that_another_plays_on_or_wins() {
    let proof = stored_proofs(level(15)).next().unwrap();
    let played = |moves: usize| {
        let mut game = proof.clone();
        game.actions.truncate(moves);
        Some(Attempt::new(game, Mode::Saga))
    };
    for further in [played(3), None] {
        let desk = desk_with(&after(|save| (save.game, save.last_screen) = (played(1), LastScreen::Level)));
        let [mut player, mut idle] = [launch(&desk), launch(&desk)];
        player.change(|save| save.game.clone_from(&further));
        idle.change(|save| save.settings.music = 1);
        idle.settle();
        assert_eq!((on_disk(&desk).game, on_disk(&desk).suspended.all().count()), (further.clone(), 0));
        let on_screen = idle.0.app.showing::<Match3Screen>().map(Match3Screen::attempt);
        assert_eq!(on_screen, further.as_ref());
    }
}

fn in_your_save(player: &mut Player) {
    player.wait(1.0);
    player.app.send(Route::Settings);
    player.press(SettingsMessage::YourSave);
}

#[test]
fn what_start_over_replaced_is_brought_back_from_the_settings_even_after_more_of_them() {
    let mut player = Player::launching(&veteran());
    for _ in 0..Save::MAX_REPLACED + 2 {
        in_your_save(&mut player);
        player.press(SaveMessage::StartOver);
        player.press(Confirm);
        let mut save = player.save().clone();
        win(&mut save, 1);
        save.wallet.coins += player.save().replaced.len() as u32 + player.save().replaced[0].wallet.coins;
        save.last_screen = LastScreen::Home;
        save.saga[Trail::Classic].stories_seen = 1;
        player = Player::launching(&save);
    }
    let now = earned(player.save());
    in_your_save(&mut player);
    player.press(SaveMessage::ListReplaced);
    player.press(BringBack(Save::MAX_REPLACED - 1));
    assert_eq!((earned(player.save()), earned(&player.save().replaced[0])), (earned(&veteran()), now));
}

fn card_of(seed: u64) -> String {
    Card::series(Profile::generate(seed), Standing::now([0; 3]), [], &LOADED.assets.trails)[0].to_text()
}

#[test]
fn an_import_keeps_the_devices_friends_name_and_settings() {
    let mut own = classic_save(3);
    own.profile = Profile::generate(77);
    own.settings.hints = false;
    own.friends.import(&card_of(5), &own.profile, &LOADED.assets.trails).unwrap();
    let mut player = Player::launching(&own);
    in_your_save(&mut player);
    player.press(SaveMessage::Import);
    assert_eq!(player.app.take_platform_request(), Some(PlatformRequest::Paste));
    player.app.pasted(&veteran().to_json());
    player.press(Confirm);
    let save = player.save();
    assert_eq!((earned(save), earned(&save.replaced[0])), (earned(&veteran()), earned(&own)));
    assert_eq!((save.profile, save.settings, &save.friends), (own.profile, own.settings, &own.friends));

    let sibling = after(|save| save.profile = Profile::generate(3)).with_import(&own).unwrap();
    assert_eq!((sibling.profile, sibling.settings), (Profile::generate(3), veteran().settings));
    let new_phone = Save::new(9).with_import(&own).unwrap();
    assert_eq!((new_phone.profile, new_phone.settings), (own.profile, own.settings));
}

#[test]
fn a_friends_key_is_had_once_through_a_start_over_or_an_import() {
    let replacements: [fn(&Save) -> Save; 2] = [Save::started_over, |save| save.with_import(&Save::new(1)).unwrap()];
    for replace in replacements {
        let mut player = Player::launching(&veteran());
        let add_friend = |player: &mut Player| {
            player.app.cx.account.remove_friend(Profile::generate(5).id);
            player.app.cx.account.add_cards(&card_of(5)).unwrap().1.keys
        };
        assert_eq!(add_friend(&mut player), 1);
        player = Player::launching(&replace(player.save()));
        assert_eq!(add_friend(&mut player), 0);
    }
}
