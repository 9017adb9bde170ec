//! The three trails: choosing one, saves from before there was a choice, and the Wilds.

use crate::player::*;
use hedgerow::app::scenes::save_at;
use hedgerow::friends::{Card, LevelKey, PackedGame, Profile, Standing, Trail};
use hedgerow::navigation::{Nav, Route};
use hedgerow::playtest::{stored_proofs, wild_level, wild_names};
use hedgerow::progress::{Ancestry, Attempt, Language, LastScreen, Mode, OtherCopy, Save, Wallet};
use hedgerow::resources::text;
use hedgerow::rules::match3::{Level, Replay, RuleSet};
use hedgerow::screens::editor::{Editor, MyLevelsMessage};
use hedgerow::screens::garden::{Cutscene, GardenMessage};
use hedgerow::screens::map::{ChooseTrail, OpenGate, Story, TrailPicker};
use hedgerow::screens::match3::{CardMessage, LevelCard};
use hedgerow::views::{Confirm, GameMessage, WildWait};
use std::sync::LazyLock;

static FIRST_WILD: LazyLock<Level> = LazyLock::new(|| wild_level(1));

fn on_the_map(trail: Trail, reached: usize) -> Player {
    let mut save = save_at(trail, reached, &LOADED.assets);
    save.last_screen = LastScreen::Home;
    let mut player = Player::launching_to_map(&save);
    player.search_steps_per_frame = 5000;
    player
}

/// The first wild level under another number, which saves generating thousands.
fn win_of_wild(number: usize) -> Replay {
    let level = FIRST_WILD.edited(|spec| spec.id = Some(format!("wild-{number}"))).unwrap();
    stored_proofs(&level).next().unwrap()
}

/// Plays the level whose card is open, as Sprout did.
fn win_from_card(player: &mut Player) {
    player.wait_while(|app| app.showing::<LevelCard>().and_then(LevelCard::attempt).is_none());
    player.press(CardMessage::Play);
    win_as_sprout_did(player);
}

fn win_as_sprout_did(player: &mut Player) {
    let solution = player.app.play().attempt().solution.clone().unwrap();
    player.follow(&solution);
}

#[test]
fn the_first_episode_is_played_by_touch_from_an_empty_save_and_opens_the_wilds() {
    let mut player = Player::launching_to_map(&Save::new(0));
    let campaign = &LOADED.assets.trails[Trail::Campaign];
    assert_eq!(Some(player.app.play().level()), campaign.level(1));
    win_as_sprout_did(&mut player);
    player.press(GameMessage::Next);
    assert!(player.app.showing::<Cutscene>().is_some());
    player.press(Nav::Close);
    player.press(GardenMessage::Play);
    for number in 2..=20 {
        if let Some(feature) = [3, 7, 10, 13, 17].iter().position(|&wins| wins + 1 == number) {
            player.wait_while(|app| app.button_area(CardMessage::Play).is_none());
            assert!(player.reads(text::ABOUT_FEATURE[feature]));
        }
        assert!(!player.save().saga.is_open(Trail::Wilds, &LOADED.assets.trails));
        win_from_card(&mut player);
        assert_eq!(Some(player.app.play().level()), campaign.level(number));
        player.press(GameMessage::Next);
    }
    player.wait(1.0);
    assert_eq!(player.reads(text::GATE_HAS_KEYS), player.save().wallet.keys >= 3);
    player.press(OpenGate);
    let saga = &player.save().saga;
    assert!(saga.is_open(Trail::Wilds, &LOADED.assets.trails));
    assert_eq!((saga.gates_open(), saga.place(&LOADED.assets.trails)), ([1, 0, 0], Trail::Campaign.at(21)));
}

#[test]
fn each_lesson_is_followed_and_each_episodes_hard_levels_are_won_by_touch() {
    for number in 1..=200 {
        let spec = campaign_level(number).spec();
        if spec.lesson.is_none() && !spec.hard {
            continue;
        }
        let mut player = on_the_map(Trail::Campaign, number);
        player.app.send(Route::Level(Trail::Campaign, number));
        player.wait_while(|app| app.showing::<LevelCard>().and_then(LevelCard::attempt).is_none());
        player.press(CardMessage::Play);
        if let Some(lesson) = &spec.lesson {
            player.settle();
            player.wait(0.5);
            assert!(player.reads(lesson.text.as_str()), "level {number}");
            player.swipe((lesson.from, lesson.target));
            assert_eq!(player.actions().len(), 1, "level {number}");
            player.app.send(GameMessage::Restart);
            player.wait(0.5);
            if player.sees(Confirm) {
                player.press(Confirm);
            }
        }
        win_as_sprout_did(&mut player);
        assert!(player.save().saga.record(campaign_level(number)).stars > 0, "level {number}");
    }
}

#[test]
fn a_save_of_the_first_release_opens_on_classic_and_is_shown_the_campaign_once() {
    let mut old = Save::from_json(&std::fs::read("tests/data/saves/format-1.json").unwrap()).unwrap();
    let (stars, place) = (old.saga.stars(), old.saga.place(&LOADED.assets.trails));
    assert!(place.trail == Trail::Classic && stars > 0 && stars == old.saga[Trail::Classic].stars());
    (old.last_screen, old.game, old.settings.language) = (LastScreen::Home, None, None);
    let mut player = Player::launching(&old);
    player.wait(0.5);
    assert!(player.reads(text::NEW_CAMPAIGN) && player.reads(text::GARDEN_ABOUT_STARS));
    player.press(Nav::Close);
    assert!(player.app.showing::<Cutscene>().is_some());
    player.press(Nav::Close);

    let mut player = Player::launching_to_map(player.save());
    player.wait(0.5);
    assert!(player.app.showing::<TrailPicker>().is_none());
    for (trail, place) in [(Trail::Campaign, Trail::Campaign.at(1)), (Trail::Classic, place)] {
        player.press(Route::Trails);
        player.press(ChooseTrail(trail));
        if player.app.showing::<Story>().is_some() {
            player.press(Nav::Close);
        }
        assert!(player.sees(Route::Level(trail, place.number)));
        assert_eq!(player.save().saga.stars(), stars);
    }
}

#[test]
fn only_classic_keeps_the_classic_rules_and_its_cards_say_so() {
    for (trail, is_classic) in [(Trail::Classic, true), (Trail::Campaign, false)] {
        let mut player = on_the_map(trail, 3);
        player.press(Route::Level(trail, 3));
        assert_eq!(player.reads(text::CLASSIC_RULES), is_classic);
    }
    for mode in
        [Mode::Relaxed, Mode::Sprint].into_iter().chain((0..7).map(|day| Mode::Daily(hedgerow::progress::Day(day))))
    {
        assert_eq!(LOADED.assets.mode_levels.deal(mode, 0).game.level.spec().rules, RuleSet::Lively);
    }
    assert_eq!(hedgerow::editing::blank_spec().rules, RuleSet::Lively);
}

#[test]
fn the_wilds_are_shut_at_first_and_then_have_the_next_level_ready() {
    let mut player = on_the_map(Trail::Campaign, 20);
    player.press(Route::Trails);
    player.press(ChooseTrail(Trail::Wilds));
    assert_eq!(player.save().saga.trail, Trail::Campaign);

    let mut player = on_the_map(Trail::Classic, 21);
    player.press(Route::Trails);
    player.search_steps_per_frame = 0;
    player.press(ChooseTrail(Trail::Wilds));
    player.press(Route::Level(Trail::Wilds, 1));
    assert!(player.app.showing::<WildWait>().is_some());
    player.search_steps_per_frame = 5000;
    let coins = player.save().wallet.coins;
    win_from_card(&mut player);
    assert_eq!(*player.app.play().level(), *FIRST_WILD);
    assert!(player.save().saga[Trail::Wilds].stars() > 0 && player.save().wallet.coins > coins);

    player.search_steps_per_frame = 0;
    player.press(GameMessage::Next);
    player.wait(1.0);
    assert!(player.app.showing::<LevelCard>().is_some() && player.reads("Wild 2"));
}

#[test]
fn ten_thousand_wild_wins_keep_every_star_in_under_fifty_kilobytes() {
    let mut json: serde_json::Value = serde_json::from_str(&Save::new(0).to_json()).unwrap();
    json["saga"]["wilds"] =
        serde_json::json!({"gates_open": 499, "stories_heard": 0, "levels": {}, "marks": "2".repeat(9700)});
    let mut save = Save::from_json(json.to_string().as_bytes()).unwrap();
    let mut stars = 2 * 9700;
    for number in 9701..=10_000 {
        stars += u32::from(save.saga.win(&Attempt::new(win_of_wild(number), Mode::Saga)).stars);
    }
    assert!(save.to_json().len() - Save::new(0).to_json().len() < 50_000);
    let mut save = Save::from_json(save.to_json().as_bytes()).unwrap();
    assert_eq!((save.saga.stars(), save.saga.best_games().count()), (stars, 200));
    assert!(save.saga.best_games().all(|game| game.level() > LevelKey::Wild(9800)));

    // A level whose record has gone still knows its stars, so its first win is not paid again.
    let reward = save.saga.win(&Attempt::new(win_of_wild(9701), Mode::Saga));
    assert_eq!((reward.new_stars, reward.prize), (0, Wallet::coins(10)));

    save.saga.trail = Trail::Wilds;
    (save.last_screen, save.saga[Trail::Wilds].gates_open) = (LastScreen::Home, 500);
    assert!(Player::launching_to_map(&save).sees(Route::Level(Trail::Wilds, 10_001)));
}

#[test]
fn wild_wins_in_two_copies_of_a_save_are_all_kept_and_paid_once() {
    let after = |numbers: &[usize]| {
        let mut save = classic_save(21);
        for &number in numbers {
            save.wallet += save.saga.win(&Attempt::new(win_of_wild(number), Mode::Saga)).prize;
        }
        save
    };
    let mut player = Player::launching_to_map(&after(&[1, 2]));
    player.app.merge_save(OtherCopy { save: after(&[1, 2, 3]), ancestry: Ancestry::Base(after(&[]).into()) });
    let expected = after(&[1, 2, 3]);
    assert_eq!((&player.save().saga, player.save().wallet), (&expected.saga, expected.wallet));
}

#[test]
fn a_card_places_a_friend_on_each_trail_and_a_wild_win_counts_once_it_has_been_replayed() {
    let trails = &LOADED.assets.trails;
    let shipped = [Trail::Campaign.at(7), Trail::Classic.at(30)]
        .map(|place| stored_proofs(trails.level_or_first(place)).next().unwrap());
    // The second claim is of a game on another level than wild 2.
    for (wild, expected) in [(win_of_wild(1), Some(2)), (win_of_wild(2), None)] {
        let games: Vec<_> = shipped.iter().chain([&wild]).filter_map(PackedGame::of).collect();
        let card = Card::series(Profile::generate(9), Standing::now([0, 1, 0]), &games, trails)[0].to_text();
        let mut player = on_the_map(Trail::Campaign, 3);
        player.app.cx.account.add_cards(&card).unwrap();
        let levels = |save: &Save| Trail::ALL.map(|trail| save.friends.all()[0].level_on(trail, trails));
        assert_eq!(levels(player.save()), [Some(8), Some(31), None]);

        let mut player = Player::launching_to_map(player.save());
        player.search_steps_per_frame = 5000;
        player.wait_while(|app| app.cx.save().friends.all()[0].wild_claim().is_some());
        assert_eq!(levels(Player::launching_to_map(player.save()).save()), [Some(8), Some(31), expected]);
    }
}

#[test]
fn every_wild_name_is_translated() {
    assert_eq!(Vec::from_iter(wild_names()), text::WILD_NAME.map(|name| name.in_language(Language::En)));
    let name = |language| text::level_name(FIRST_WILD.spec(), language);
    assert_ne!(name(Language::Zh), name(Language::En));
}

#[test]
fn surprise_me_starts_a_playable_draft_that_is_no_wild_level() {
    let mut player = on_the_map(Trail::Campaign, 3);
    player.press(Route::MyLevels);
    player.press(MyLevelsMessage::Surprise);
    player.wait_while(|app| app.showing::<Editor>().is_none());
    let draft = &player.save().my_levels.levels()[0];
    assert!(draft.id.is_none() && draft.name.is_some() && draft.checked().is_ok());
}

#[test]
fn the_sample_save_and_card_with_every_trail_open_whole() {
    let (trails, file) = (&LOADED.assets.trails, std::fs::read("tests/data/saves/format-2-trails.json").unwrap());
    let save = Save::from_json(&file).unwrap();
    assert_eq!(Trail::ALL.map(|trail| save.saga[trail].current(&trails[trail])), [22, 2, 4]);
    assert_eq!((save.saga.stars(), save.saga.has_seen_card("hive")), (73, true));
    assert_eq!(save.friends.all()[0].wild_claim(), Some(1));

    let mut player = on_the_map(Trail::Campaign, 3);
    player
        .app
        .cx
        .account
        .add_cards(&std::fs::read_to_string("tests/data/cards/version-3-trails.txt").unwrap())
        .unwrap();
    // The card's win on level 7 was played on another version of it, so it is kept but proves no place.
    let [ours, theirs] = [player.save(), &save].map(|save| {
        let mut friend = serde_json::from_str::<serde_json::Value>(&save.to_json()).unwrap()["friends"][0].take();
        (friend.as_object_mut().unwrap().shift_remove("furthest_campaign_win").is_some(), friend)
    });
    assert_eq!((ours.0, theirs.0, ours.1), (false, true, theirs.1));
}
