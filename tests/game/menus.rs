//! Settings, the save's own menu, the score modes and the keyboard.

use crate::player::*;
use glam::IVec2;
use hedgerow::app::scenes::{self};
use hedgerow::engine::Key;
use hedgerow::navigation::{Nav, PlatformRequest, Route, SystemInfo};
use hedgerow::progress::{Day, Language, Mode, Save, Speed};
use hedgerow::rules::match3::Status;
use hedgerow::screens::match3::{Match3Screen, PlayMode};
use hedgerow::screens::settings::ChooseLanguage;
use hedgerow::screens::settings::SaveMessage::*;
use hedgerow::screens::settings::SettingsMessage::{self, *};
use hedgerow::ui::{AnyMessage, Viewport};
use hedgerow::views::{Confirm, GameMessage};
use serde_json::json;
use std::collections::HashSet;

fn in_settings(presses: &[SettingsMessage]) -> Player {
    let mut player = Player::launching_to_map(&classic_save(24));
    player.press(Route::Settings);
    presses.iter().for_each(|&command| player.press(command));
    player
}

fn with_settings(change: fn(&mut hedgerow::progress::Settings)) -> Player {
    let mut save = Save::new(0);
    change(&mut save.settings);
    Player::of(app_with(save, unnumbered(small_level(json!({})))))
}

fn playing(mode: Mode, save: &Save) -> Player {
    let mut player = Player::launching_to_map(save);
    if let Mode::Daily(day) = mode {
        player.app.cx.system.today = day;
    }
    player.press(Route::Modes);
    player.press(PlayMode(mode));
    player
}

#[test]
fn every_setting_is_changed_by_touch_and_outlasts_a_restart() {
    let presses = [Music(-1), Music(-1), Effects(1), Effects(-1), Haptics, Hints, ReducedMotion, NextSpeed, Languages];
    let mut player = in_settings(&presses);
    player.wait(1.0);
    player.press(ChooseLanguage(Some(Language::Zh)));
    let settings = Player::launching_to_map(player.save()).save().settings;
    assert_eq!((settings.music, settings.effects, settings.speed), (5, 9, Speed::Fast));
    assert_eq!((settings.haptics, settings.hints, settings.reduced_motion), (false, false, true));
    assert_eq!(settings.language, Some(Language::Zh));
}

#[test]
fn every_accessibility_setting_is_changed_by_touch_and_outlasts_a_restart() {
    use hedgerow::screens::settings::AccessibilityMessage::*;
    let mut player = in_settings(&[Accessibility]);
    [StrongColors, Badges, HighContrast, TapButtons, NextTextSize, NextTextSize]
        .into_iter()
        .for_each(|it| player.press(it));
    let settings = Player::launching_to_map(player.save()).save().settings;
    assert!(settings.strong_colors && settings.badges && settings.high_contrast && settings.tap_buttons);
    assert_eq!(settings.text_size.map(|size| size.percent()), Some(115));
}

#[test]
fn the_language_follows_the_system_until_one_is_chosen() {
    let mut player = in_settings(&[]);
    player.app.cx.system.language = Language::Ko;
    assert!(player.reads("설정"));
    player.press(Languages);
    player.wait(1.0);
    assert!(Language::NAMED.iter().all(|&(_, language)| player.reads(hedgerow::resources::text::own_name(language))));
    player.press(ChooseLanguage(Some(Language::En)));
    assert!(player.reads("Automatic"));
    player.wait(1.0);
    player.press(ChooseLanguage(None));
    assert!(player.reads("자동"));
}

#[test]
fn speed_hints_haptics_and_reduced_motion_change_the_game() {
    let [slow, normal, fast] = [
        with_settings(|own| own.speed = Speed::Slow),
        with_settings(|_| {}),
        with_settings(|own| own.speed = Speed::Fast),
    ]
    .map(|mut player| {
        player.swipe(GOOD_SWAP);
        player.settle()
    });
    assert!(slow > normal * 1.3 && fast < normal * 0.75, "{slow} {normal} {fast}");

    let observe = |mut player: Player| {
        let at_rest = player.batch.quads().to_vec();
        player.wait(5.2);
        let is_hinting = player.batch.quads() != at_rest;
        player.swipe(GOOD_SWAP);
        player.wait(0.2);
        (is_hinting, player.app.take_haptic().is_some(), player.batch.quads().len())
    };
    let usual = observe(with_settings(|_| {}));
    let quiet = observe(with_settings(|own| (own.hints, own.haptics, own.reduced_motion) = (false, false, true)));
    assert_eq!([usual.0, usual.1, quiet.0, quiet.1], [true, true, false, false]);
    assert!(quiet.2 + 5 < usual.2, "no particles fly");
}

#[test]
fn an_exported_save_is_imported_whole_once_that_is_confirmed() {
    let mut giver = in_settings(&[YourSave]);
    giver.press(Export);
    let Some(PlatformRequest::Share(text)) = giver.app.take_platform_request() else { panic!("nothing was shared") };
    let mut taker = Player::launching_to_map(&classic_save(3));
    taker.press(Route::Settings);
    taker.press(YourSave);
    taker.press(Import);

    assert_eq!(taker.app.take_platform_request(), Some(PlatformRequest::Paste));
    let own = taker.save().clone();
    for (pasted, said) in [
        (&text[..text.len() / 2], "cut short"),
        ("{\"format\": 4}", "newer Hedgerow"),
        (&text, "Replace your game (Classic 3,"),
    ] {
        taker.app.pasted(pasted);
        taker.wait(0.5);
        assert!(taker.reads(said), "{said}");
        taker.press(Nav::Close);
        assert_eq!(taker.save(), &own);
    }
    taker.app.pasted(&format!("Here is my save:\r\n{}\nSent from my phone", text.replace('\n', "\r\n")));
    taker.wait(0.5);
    taker.press(Confirm);
    let mut imported = taker.save().clone();
    assert_eq!(imported.replaced.pop().unwrap().saga, own.saga);
    assert_eq!((imported.saga, imported.wallet), (giver.save().saga.clone(), giver.save().wallet));
}

#[test]
fn starting_over_must_be_confirmed_and_keeps_the_settings() {
    let mut player = in_settings(&[Hints, YourSave]);
    player.press(StartOver);
    player.keys(&[Key::Enter]);
    player.press(Nav::Close);
    assert!(player.save().saga.stars() > 0);
    player.press(StartOver);
    player.press(Confirm);
    assert_eq!((player.save().saga.stars(), player.save().wallet.coins, player.save().settings.hints), (0, 0, false));
    assert_eq!(player.app.play().level(), campaign_level(1));
}

#[test]
fn the_licences_scroll_to_the_last_line() {
    let mut player = in_settings(&[Licences]);
    assert!(player.reads("MIT License"));
    player.app.wheel(1e6);
    player.wait(1.0);
    let notices = std::fs::read_to_string("NOTICES.md").unwrap();
    assert!(player.reads(notices.split_whitespace().rfind(|word| !word.contains('`')).unwrap()));
}

#[test]
fn the_endless_game_stays_small_and_carries_on_after_leaving_and_restarting() {
    let mut player = playing(Mode::Relaxed, &classic_save(2));
    for _ in 0..210 {
        player.swipe(best_cells(player.app.play()));
        player.settle();
    }
    let (board, score) = (player.board(), player.app.play().stage.shown_counters().score);
    assert_eq!((player.actions().len(), player.save().modes.best(Mode::Relaxed)), (10, score));
    let play = player.app.play();
    assert!(
        play.level()
            .spec()
            .cells
            .into_iter()
            .all(|cell| play.stage.shown_at(cell).unwrap().content == play.game().board().content(cell))
    );
    player.press(GameMessage::Pause);
    player.press(Nav::Leave);
    let again = playing(Mode::Relaxed, player.save());
    assert_eq!((again.board(), again.app.play().stage.shown_counters().score), (board, score));
}

#[test]
fn the_score_attack_ends_after_sixty_seconds_and_keeps_the_best() {
    let mut player = playing(Mode::Sprint, &classic_save(2));
    for _ in 0..4 {
        player.swipe(best_cells(player.app.play()));
        player.settle();
    }
    let mut reopened = Player::launching_to_map(player.save());
    let (score, waited) =
        (player.app.play().game().score(), player.wait_while(|app| app.play().game().status() == Status::Playing));
    assert!((58.0..60.0).contains(&waited), "{waited}");
    player.wait(1.5);
    assert!(player.reads("A new best!"));
    reopened.press(Nav::Close);
    reopened.wait(62.0);
    assert!(reopened.reads("A new best!"), "a restart does not forget that");
    player.press(GameMessage::Retry);
    player.swipe(cells_of(player.app.play().game().legal_swaps().next().unwrap()));
    player.settle();
    player.wait(62.0);
    assert!(player.reads("Good game!") && player.save().modes.best(Mode::Sprint) == score);
}

#[test]
fn the_daily_board_depends_on_the_day_alone_and_has_a_best_for_each_day() {
    let today = Mode::Daily(Day(20_800));
    let mut first = playing(today, &classic_save(2));
    let mut other = Player::launching_to_map(&classic_save(50));
    other.app.cx.seeds.next_u64();
    other.app.cx.system.today = Day(20_800);
    other.press(Route::Modes);
    other.press(PlayMode(today));

    assert_eq!(first.app.play().game(), other.app.play().game());
    first.play_to_the_end();
    let (modes, tomorrow) = (&first.save().modes, Mode::Daily(Day(20_801)));
    assert_eq!((modes.best(today), modes.best(tomorrow)), (first.app.play().game().score(), 0));
    assert_ne!(playing(tomorrow, first.save()).board(), other.board());
}

#[test]
fn level_1_is_won_and_the_next_begun_by_keys_alone() {
    let mut player = Player::launching_to_map(&Save::new(1));
    player.settle();
    let mut cursor = player.app.play().lesson().unwrap().from;
    player.keys(&[Key::Arrow(IVec2::X)]);
    while player.app.play().game().status() == Status::Playing {
        let (from, target) = best_cells(player.app.play());
        // Along the middle row, which has no holes.
        for stop in [IVec2::new(cursor.column, 3), IVec2::new(from.column, 3), IVec2::new(from.column, from.row)] {
            let way = stop - IVec2::new(cursor.column, cursor.row);
            player.keys(&vec![Key::Arrow(way.signum()); way.abs().max_element() as usize]);
            cursor = cursor.offset(way.x, way.y);
        }
        let before = player.actions().len();
        let step = IVec2::new(target.column - from.column, target.row - from.row);
        player.keys(&[Key::Letter(' '), if from == target { Key::Letter(' ') } else { Key::Arrow(step) }]);
        assert_eq!(cells_of(player.app.play().replay().actions[before]), (from, target));
        cursor = target;
        player.settle();
    }
    for _ in 0..12 {
        player.wait(2.0);
        if player.app.showing::<Match3Screen>().is_some_and(|play| play.level() == campaign_level(2)) {
            return;
        }
        player.keys(&[Key::Enter]);
    }
    panic!("Enter does not lead to level 2");
}

#[test]
fn tab_reaches_every_button_of_every_screen() {
    for scene in scenes::all() {
        let mut player =
            Player::of(scene.build_app(LOADED.assets.clone(), SystemInfo::default(), Viewport::plain(PHONE)));
        player.wait(1.0);
        let named = |message: &AnyMessage| format!("{message:?}");
        let all: HashSet<_> = player
            .app
            .button_nodes()
            .iter()
            .filter(|target| !target.scrolls)
            .filter_map(|target| target.message.as_ref().map(named))
            .collect();
        let mut reached = HashSet::new();
        for _ in 0..player.app.button_nodes().len() + 2 {
            player.app.key(Key::Tab);
            reached.extend(player.app.focus().map(named));
        }
        assert!(!all.is_empty() && all.is_subset(&reached), "{}: {:?}", scene.name, all.difference(&reached));
    }
}

#[test]
fn arrows_move_between_buttons_and_enter_presses_one() {
    let mut player = in_settings(&[]);
    let down = Key::Arrow(IVec2::Y);
    player.keys(&[
        down,
        Key::Arrow(IVec2::X),
        down,
        Key::Arrow(IVec2::NEG_X),
        Key::Enter,
        down,
        down,
        Key::Letter(' '),
    ]);
    let settings = player.save().settings;
    assert_eq!((settings.music, settings.effects, settings.haptics, settings.hints), (7, 9, true, false));
}
