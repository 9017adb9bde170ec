//! The chests on the trails: each is seen coming, and paid once with the win that reaches it.

use crate::merging::{desk_with, launch, on_disk, sync};
use crate::player::*;
use hedgerow::app::scenes::{self, save_at};
use hedgerow::friends::Trail;
use hedgerow::navigation::{Nav, Route, SystemInfo};
use hedgerow::playtest::stored_proofs;
use hedgerow::progress::{Attempt, Gift, Item, LastScreen, Mode, Save, SaveFile, Tool, Wallet, prices};
use hedgerow::resources::{Art, Sound, text};
use hedgerow::screens::match3::CardMessage;
use hedgerow::ui::Viewport;
use hedgerow::views::{ChestDialog, Ending, GameMessage};
use serde_json::{Value, json};

pub fn proof(number: usize) -> Attempt {
    Attempt::new(stored_proofs(level(number)).next().unwrap(), Mode::Saga)
}

pub fn goods(save: &Save) -> Gift {
    Gift { wallet: save.wallet, boosters: save.inventory }
}

/// As `Account::finish` does it. Gives what was in the chest.
pub fn win(save: &mut Save, number: usize) -> Gift {
    let prize = save.saga.win(&proof(number)).prize;
    save.wallet += prize;
    save.open_chests(&LOADED.assets.trails)
}

pub fn with_edit(save: &Save, edit: impl FnOnce(&mut Value)) -> Vec<u8> {
    let mut json: Value = serde_json::from_str(&save.to_json()).unwrap();
    edit(&mut json);
    json.to_string().into_bytes()
}

/// The player has just swiped the winning move of a Classic level.
pub fn winning(number: usize, save: &Save) -> Player {
    let (mut save, mut attempt) = (save.clone(), proof(number));
    let last = attempt.game.actions.pop().unwrap();
    (save.game, save.last_screen) = (Some(attempt), LastScreen::Level);
    let mut player = Player::launching_to_map(&save);
    player.settle();
    player.swipe(cells_of(last));
    player
}

fn times_drawn(player: &Player, art: Art) -> usize {
    let image = LOADED.assets.region(art).image;
    player.batch.quads().iter().filter(|quad| quad.image() == image).count()
}

/// A save from before there were chests.
fn older_save(reached: usize) -> Save {
    let json =
        with_edit(&classic_save(reached), |json| _ = json["saga"].as_object_mut().unwrap().remove("chests_open"));
    Save::from_json(&json).unwrap()
}

#[test]
fn every_fifth_first_win_opens_a_chest_and_no_other_win_does() {
    let mut save = Save::new(0);
    for number in 1..=20 {
        let expected = if number % 5 == 0 { prices::trail_chest(number / 5 - 1) } else { Gift::EMPTY };
        assert_eq!([win(&mut save, number), win(&mut save, number)], [expected, Gift::EMPTY], "level {number}");
    }
    assert_eq!(Trail::ALL.map(|trail| save.saga[trail].chests_open), [0, 4, 0]);
    let episodes: Gift = (0..12).map(prices::trail_chest).sum();
    assert_eq!(episodes.items().count(), Item::NAMED.len(), "three episodes bring every booster");
}

#[test]
fn a_chest_enters_the_save_with_its_win_and_is_then_only_shown() {
    let (before, mut expected) = (classic_save(5), classic_save(5));
    assert_eq!(win(&mut expected, 5), Gift::of(Wallet::coins(20)).with(Item::Tool(Tool::Mallet)));
    let mut player = winning(5, &before);
    for _ in 0..60 * 20 {
        let has_won = player.save().saga.stars() > before.saga.stars();
        assert_eq!(goods(player.save()), goods(if has_won { &expected } else { &before }));
        player.frame();
    }
    let counter = |label: &str| player.app.nodes().into_iter().rfind(|node| node.label == label).unwrap().lines;
    assert_eq!(counter("Mallet")[0].text, "4");
    assert_eq!(counter("Coins")[0].text, expected.wallet.coins.to_string());
    assert_eq!((times_drawn(&player, Art::ChestOpen), times_drawn(&player, Art::ChestClosed)), (1, 0));
}

#[test]
fn a_win_with_a_chest_and_gifts_still_leads_to_the_next_move_in_two_taps_and_three_seconds() {
    let mut player = winning(25, &classic_save(25));
    player.wait_while(|app| app.button_area(GameMessage::Next).is_none());
    let start = player.frames;
    player.press(GameMessage::Next);
    player.wait_while(|app| app.button_area(CardMessage::Play).is_none());
    player.press(CardMessage::Play);
    player.wait_while(|app| app.showing::<hedgerow::screens::match3::Match3Screen>().is_none());
    assert!(player.frames - start < 180 && player.app.play().attempt().gifts.len() == 1);
}

#[test]
fn the_map_shows_the_chests_to_come_and_not_those_that_are_open() {
    for trail in [Trail::Campaign, Trail::Classic] {
        let shut = |save: &Save| times_drawn(&Player::launching_to_map(save), Art::ChestClosed);
        let mut save = save_at(trail, 4, &LOADED.assets);
        let to_come = shut(&save);
        save.saga[trail].chests_open = 1;
        assert_eq!(shut(&save) + 1, to_come);
    }
}

#[test]
fn an_older_save_gets_all_that_it_has_passed_with_its_next_win_and_only_once() {
    let mut save = older_save(24);
    assert_eq!(goods(Player::launching_to_map(&save).save()), goods(&classic_save(24)));
    assert_eq!(win(&mut save, 3), (0..4).map(prices::trail_chest).sum());
    let mut save = Save::from_json(save.to_json().as_bytes()).unwrap();
    assert_eq!(win(&mut save, 24), Gift::EMPTY);
}

#[test]
fn next_during_the_finale_says_that_a_chest_was_won() {
    for (number, has_chest) in [(24, false), (25, true)] {
        let mut player = winning(number, &classic_save(number));
        player.wait_while(|app| !app.play().stage.in_finale());
        player.press(GameMessage::Next);
        assert_eq!(player.app.toast_text().is_some(), has_chest);
    }
}

fn tap_a_shut_chest(player: &mut Player) {
    let image = LOADED.assets.region(Art::ChestClosed).image;
    let middle = player.app.cx.viewport.size.as_vec2() / 2.0;
    let chests = player.batch.quads().iter().filter(|quad| quad.image() == image).map(|quad| quad.bounds().center());
    let nearest = chests.min_by_key(|at| (at.y - middle.y).abs() as u32).unwrap();
    player.tap_at(nearest);
    player.wait(1.0);
}

#[test]
fn a_chest_on_the_map_names_its_level_or_opens_if_that_was_won_before_there_were_chests() {
    let mut player = Player::launching_to_map(&classic_save(24));
    tap_a_shut_chest(&mut player);
    assert_eq!((player.app.toast_text(), goods(player.save())), (Some("Win level 25 first"), goods(&classic_save(24))));

    let mut player = Player::launching_to_map(&older_save(26));
    tap_a_shut_chest(&mut player);
    assert!(player.app.showing::<ChestDialog>().is_some());
    assert_eq!(goods(player.save()), goods(&older_save(26)) + (0..5).map(prices::trail_chest).sum());
}

#[test]
fn a_shut_chest_is_a_button_that_a_screen_reader_can_name() {
    let player = Player::launching_to_map(&classic_save(26));
    assert!(!player.reads(text::MapChest { level: 25 }));
    let mut older = Player::launching_to_map(&older_save(26));
    older.press_labelled("Chest of level 25");
    assert!(older.app.showing::<ChestDialog>().is_some());
}

#[test]
fn a_tap_anywhere_on_a_levels_button_leaves_its_chest_alone() {
    for corner in [[0.1, 0.1], [0.9, 0.1], [0.1, 0.6], [0.9, 0.6], [0.04, 0.4], [0.96, 0.4]] {
        let mut player = Player::launching_to_map(&classic_save(25));
        let button = player.app.button_area(Route::Level(Trail::Classic, 25)).unwrap();
        player.tap_at(button.at(corner.into()));
        player.wait(0.5);
        assert!(player.sees(CardMessage::Play) && player.app.toast_text().is_none(), "{corner:?}");
    }
}

#[test]
fn the_news_of_the_campaign_offers_the_chests_that_have_been_passed_once() {
    let mut save = older_save(24);
    save.saga.is_campaign_news = true;
    let mut player = Player::launching(&save);
    player.wait(1.5);
    player.press_labelled("Open your chests");
    assert!(player.reads(text::FOR_YOUR_WINS));
    assert_eq!(goods(player.save()), goods(&save) + (0..4).map(prices::trail_chest).sum());
    player.press(Nav::Close);
    assert!(player.reads(text::NEW_CAMPAIGN) && !player.reads(text::OPEN_YOUR_CHESTS));
    player.press_labelled("Go on");
    assert!(!player.reads(text::NEW_CAMPAIGN));
}

#[test]
fn a_chest_that_two_windows_or_two_devices_open_is_paid_once() {
    for start in [classic_save(15), older_save(15)] {
        let mut once = start.clone();
        win(&mut once, 15);
        let desk = desk_with(&start);
        for mut window in [launch(&desk), launch(&desk)] {
            window.change(|save| _ = win(save, 15));
        }
        assert_eq!(goods(&on_disk(&desk)), goods(&once));

        let desks = [desk_with(&start), desk_with(&start)];
        desks.iter().for_each(|desk| launch(desk).change(|save| _ = win(save, 15)));
        for (from, to) in [(0, 1), (1, 0), (0, 1)] {
            sync(&desks[from], &desks[to]);
            assert_eq!(goods(launch(&desks[to]).save()), goods(&once));
        }
    }
}

#[test]
fn a_booster_from_a_chest_that_was_spent_does_not_come_back_with_another_copys_chest() {
    let (desk, mallet) = (desk_with(&classic_save(5)), Item::Tool(Tool::Mallet));
    let [mut one, mut other] = [launch(&desk), launch(&desk)];
    one.change(|save| _ = win(save, 5));
    one.change(|save| (0..4).for_each(|_| save.inventory.spend(mallet)));
    other.change(|save| _ = win(save, 5));
    assert_eq!(on_disk(&desk).inventory.count(mallet), 0);
}

#[test]
fn a_damaged_count_of_chests_pays_none_again_and_starting_over_shuts_them_all() {
    let file = SaveFile::from_json(&with_edit(&classic_save(24), |json| json["saga"]["chests_open"] = json!(-1)));
    let SaveFile { mut save, salvage, .. } = file.unwrap();
    assert!(salvage.dropped[0].1.to_string().contains("saga.chests_open"));
    assert_eq!(win(&mut save, 24), Gift::EMPTY);
    let fresh = save.started_over();
    assert_eq!([&fresh, &*fresh.replaced[0]].map(|save| save.saga[Trail::Classic].chests_open), [0, 4]);
}

#[test]
fn the_dialog_rattles_bursts_and_counts_but_pays_nothing() {
    for reduced_motion in [false, true] {
        let app = scenes::named("chest").unwrap().build_app(
            LOADED.assets.clone(),
            SystemInfo::default(),
            Viewport::plain(PHONE),
        );
        let mut player = Player::of(app);
        player.app.cx.account.settings_mut().reduced_motion = reduced_motion;
        let paid = goods(player.save());
        player.wait(0.5);
        assert!(times_drawn(&player, Art::ChestOpen) == 0 && !player.reads("1,200"));
        player.wait(2.5);
        assert!(times_drawn(&player, Art::ChestOpen) == 1 && player.reads("1,200"));
        let first = |sound| player.heard.iter().find(|(_, note)| note.sample == sound as usize).unwrap().0;
        assert!(first(Sound::Crate) < first(Sound::Door) && first(Sound::Door) < first(Sound::Coin));
        assert!(player.reads(text::OK));
        player.press(Nav::Close);
        assert!(player.app.showing::<ChestDialog>().is_none() && goods(player.save()) == paid);
    }
}

#[test]
fn a_wins_chest_opens_large_and_then_goes_back_to_uncover_the_score() {
    let mut player = winning(5, &classic_save(5));
    let width = |player: &Player| {
        let image = LOADED.assets.region(Art::ChestOpen).image;
        player.batch.quads().iter().find(|quad| quad.image() == image).map(|quad| quad.bounds().size().x)
    };
    for _ in 0..60 * 20 {
        if width(&player).is_some() {
            break;
        }
        player.frame();
    }
    player.wait(1.0);
    let large = width(&player).unwrap();
    assert!(player.sees(GameMessage::Next));
    player.wait(3.0);
    assert!(large > 2.0 * width(&player).unwrap());
}

#[test]
fn next_says_that_a_chest_was_won_only_until_it_has_been_seen_to_open() {
    for (wait, is_told) in [(0.0, true), (4.0, false)] {
        let mut player = winning(25, &classic_save(25));
        player.wait_while(|app| app.showing::<Ending>().is_none());
        player.wait(wait);
        player.press(GameMessage::Next);
        assert_eq!(player.app.toast_text().is_some(), is_told);
    }
}
