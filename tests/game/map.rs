//! The saga's map, by touch, wheel and keys.

use crate::player::*;
use glam::{IVec2, Vec2, uvec2, vec2};
use hedgerow::app::{App, StartScreen, scenes};
use hedgerow::engine::{Key, NextFrame, Phase, Rect};
use hedgerow::friends::{Card, Friends, PackedGame, Profile, Standing, Trail};
use hedgerow::navigation::{Arrival, Route, SystemInfo};
use hedgerow::playtest::stored_proofs;
use hedgerow::progress::{Language, LastScreen, Save};
use hedgerow::resources::{Localize, Sound, text};
use hedgerow::screens::map;
use hedgerow::screens::map::{GateDialog, MapMessage, MapScreen, OpenGate, Story};
use hedgerow::screens::match3::LevelCard;
use hedgerow::ui::{TextLine, Viewport};
use std::collections::BTreeSet;
use std::time::Duration;

const RETURN: MapMessage = MapMessage::Return;

fn save_at(level: usize) -> Save {
    let mut save = classic_save(level);
    save.last_screen = LastScreen::Home;
    save
}

fn at(level: usize) -> Player {
    Player::launching_to_map(&save_at(level))
}

fn arriving(arrival: Arrival, save: Save) -> Player {
    Player::of(app_with(
        save,
        StartScreen::InGame(Box::new(move |cx| {
            Box::new(MapScreen::new(arrival, map::Land::new(Trail::Classic, &cx.assets).into(), cx))
        })),
    ))
}

fn staged(name: &str) -> Player {
    let scene = scenes::all().find(|scene| scene.name == name).unwrap();
    Player::of(scene.build_app(LOADED.assets.clone(), SystemInfo::default(), Viewport::plain(PHONE)))
}

fn locked(level: usize) -> MapMessage {
    MapMessage::Locked(level)
}

fn place_of(player: &Player, level: usize) -> Vec2 {
    player
        .app
        .button_area(Route::Level(Trail::Classic, level))
        .unwrap_or_else(|| panic!("level {level} is not in view"))
        .center()
}

/// The levels that can be pressed, locked or not, and where.
fn levels_in_view(app: &App) -> Vec<(usize, Vec2)> {
    let levels = app.button_nodes().into_iter().filter_map(|node| {
        let message = node.message?;
        let ((Some(&Route::Level(_, level)), _) | (_, Some(&MapMessage::Locked(level)))) =
            (message.get(), message.get())
        else {
            return None;
        };
        Some((level, node.area.center()))
    });
    levels.collect()
}

/// Pulls the map down by 120 pixels in a tenth of a second, and lets go.
fn fling(player: &mut Player, from: Vec2) {
    player.touch(Phase::Down, from);
    for step in 1..=6_u8 {
        player.frame();
        player.touch(Phase::Move, from + vec2(0.0, f32::from(step) * 20.0));
    }
    player.touch(Phase::Up, from + vec2(0.0, 120.0));
}

fn times_heard(player: &Player, sound: Sound) -> usize {
    player.heard.iter().filter(|(_, note)| note.sample == sound as usize).count()
}

fn shows<T: hedgerow::navigation::Layer>(player: &Player) -> bool {
    player.app.showing::<T>().is_some()
}

#[test]
fn it_opens_at_the_current_level_which_enter_plays() {
    for level in [1, 20, 21, 77, 120] {
        let mut player = at(level);
        assert!(player.sees(Route::Level(Trail::Classic, level)) && !player.sees(RETURN), "level {level}");
        player.keys(&[Key::Enter]);
        assert!(shows::<LevelCard>(&player), "level {level}");
    }
}

#[test]
fn a_won_level_opens_again_and_a_locked_one_says_what_to_win() {
    let mut player = at(24);
    player.press(locked(26));
    assert_eq!((player.app.toast_text(), shows::<LevelCard>(&player)), (Some("Win level 24 first"), false));
    player.press(Route::Level(Trail::Classic, 23));
    assert!(shows::<LevelCard>(&player));
}

#[test]
fn a_drag_from_a_level_carries_the_map_and_presses_nothing() {
    let mut player = at(24);
    let from = place_of(&player, 24);
    player.touch(Phase::Down, from);
    player.touch(Phase::Move, from + vec2(0.0, 30.0));
    let held = place_of(&player, 24);
    player.touch(Phase::Move, from + vec2(0.0, 130.0));
    assert!(place_of(&player, 24).abs_diff_eq(held + vec2(0.0, 100.0), 0.1));
    player.wait(0.5);
    player.touch(Phase::Up, from + vec2(0.0, 130.0));
    player.wait(0.5);
    assert!(!shows::<LevelCard>(&player));
}

#[test]
fn a_fling_glides_the_same_at_any_frame_rate() {
    let views = [30, 60, 120].map(|rate| {
        let mut player = at(24);
        fling(&mut player, vec2(20.0, 400.0));
        let released = place_of(&player, 24);
        for _ in 0..rate / 5 {
            player.app.advance(Duration::from_secs(1) / rate);
            player.app.draw(&mut player.batch);
        }
        place_of(&player, 24).y - released.y
    });
    assert!(views[0] > 100.0 && views.iter().all(|glide| (glide - views[0]).abs() < 0.5), "{views:?}");
}

#[test]
fn a_touch_stops_a_fling_without_pressing_the_level_under_it() {
    let mut player = at(24);
    fling(&mut player, vec2(20.0, 400.0));
    player.wait(0.1);
    let caught = place_of(&player, 24);
    player.tap_at(caught);
    player.wait(1.0);
    assert!(place_of(&player, 24).abs_diff_eq(caught, 0.1));
}

#[test]
fn the_button_and_the_home_key_come_back_from_afar() {
    let mut player = at(64);
    let home = place_of(&player, 64);
    let ways_back: [fn(&mut Player); 2] = [|player| player.press(RETURN), |player| player.keys(&[Key::Home])];
    for go_back in ways_back {
        player.keys(&[Key::Page(1), Key::Page(1), Key::Arrow(IVec2::Y)]);
        player.wait(0.5);
        assert!(!player.sees(Route::Level(Trail::Classic, 64)) && player.sees(RETURN));
        go_back(&mut player);
        player.wait(1.0);
        assert!(place_of(&player, 64).abs_diff_eq(home, 0.5) && !player.sees(RETURN));
    }
}

#[test]
fn the_map_ends_at_the_first_level_and_in_the_clouds_over_a_shut_gate() {
    let mut player = at(24);
    player.app.wheel(1000.0);
    player.wait(1.0);
    assert!(player.sees(Route::Level(Trail::Classic, 1)));
    player.app.wheel(-1000.0);
    player.wait(1.0);
    assert_eq!(levels_in_view(&player.app).iter().map(|&(level, _)| level).max(), Some(40));
    player.press(Route::Gate(1));
    assert_eq!(player.app.toast_text(), Some("Three keys open the gate after level 40"));
}

#[test]
fn every_level_can_be_reached_in_every_window_and_little_is_drawn() {
    for size in [uvec2(360, 640), uvec2(1080, 2400), uvec2(1536, 2048), uvec2(2560, 1080)] {
        let (mut player, mut reached, mut worst) = (at(120), BTreeSet::new(), 0);
        player.app.resize(Viewport::plain(size));
        player.app.wheel(-1000.0);
        for _ in 0..40 {
            scenes::run(&mut player.app, Duration::from_millis(400));
            player.app.draw(&mut player.batch);
            worst = worst.max(player.batch.quads().len());
            let targets = player.app.button_nodes();
            for (level, center) in levels_in_view(&player.app) {
                let pressed = targets.iter().rfind(|target| target.area.contains(center)).unwrap();
                reached.extend((pressed.label == format!("Level {level}")).then_some(level));
            }
            player.app.wheel(3.0);
        }
        assert!(reached.into_iter().eq(1..=120), "{size}");
        assert!(worst < 1200, "{worst} sprites at {size}");
    }
}

#[test]
fn after_a_win_the_pin_hops_on_before_the_next_card_comes_up() {
    let mut player = arriving(Arrival::AfterWin(23), save_at(24));
    player.wait(0.4);
    assert!(player.sees(locked(24)) && !shows::<LevelCard>(&player));
    player.wait(0.3);
    assert!(shows::<LevelCard>(&player));
}

#[test]
fn a_level_that_the_pin_has_yet_to_reach_already_opens_and_only_once() {
    let mut player = arriving(Arrival::AfterWin(23), save_at(24));
    player.press(locked(24));
    assert!(shows::<LevelCard>(&player));
    player.app.back();
    player.wait(3.0);
    assert!(!shows::<LevelCard>(&player));
}

#[test]
fn leaving_an_old_level_comes_back_to_it() {
    let mut player = arriving(Arrival::From(7), save_at(64));
    player.wait(2.0);
    assert!(player.sees(Route::Level(Trail::Classic, 7)) && player.sees(RETURN));
}

#[test]
fn a_gate_opens_with_a_sound_and_then_the_story_is_told() {
    let mut player = staged("map-gate");
    assert!(player.reads("2 / 3 keys") && !player.reads(text::EPISODE_NAME[1]) && !player.sees(locked(21)));
    player.press(Route::Gate(0));
    assert!(shows::<GateDialog>(&player));
    player.press(OpenGate);
    player.press(hedgerow::views::Confirm);
    let seconds = player.wait_while(|app| {
        assert!(app.wake() == NextFrame::NOW, "the map fell asleep on the way");
        app.showing::<Story>().is_none()
    });
    assert!((1.0..3.0).contains(&seconds) && times_heard(&player, Sound::Gate) == 1, "{seconds}");
    player.app.back();
    player.wait(2.5);
    assert!(
        player.sees(Route::Level(Trail::Classic, 21))
            && player.reads(text::EPISODE_NAME[1])
            && !player.sees(Route::Gate(0))
    );
}

#[test]
fn friends_who_share_a_level_are_counted_and_those_ahead_show_in_the_clouds() {
    // Four stand at level 27, where there are three places.
    assert!(staged("map").reads("+1"));
    let at_the_gate = staged("map-gate");
    assert!(at_the_gate.reads("26") && !at_the_gate.reads("25"));
}

/// A player at level `own` whose friends stand at `levels`, and those friends' names.
fn among(own: usize, levels: impl IntoIterator<Item = usize>) -> (Player, BTreeSet<String>) {
    let (mut save, campaign) = (save_at(own), classic());
    for (seed, reached) in (100..).zip(levels) {
        let win = campaign.level(reached - 1).and_then(|level| PackedGame::of(&stored_proofs(level).next()?));
        let card = Card {
            profile: Profile::generate(seed),
            standing: Some(Standing::now([0, 5, 0])),
            games: Vec::from_iter(win),
        };
        save.friends.import(&card.to_text(), &save.profile, &LOADED.assets.trails).unwrap();
    }
    let names = save.friends.all().iter().map(|friend| friend.profile.name.localized(Language::En).to_string());
    (Player::launching_to_map(&save), names.collect())
}

/// Scrolls over the map from well below the player to its top. Checks that no pin or name covers another or a level's
/// number, and returns the names that came into view.
fn names_in_a_tour(player: &mut Player, names: &BTreeSet<String>) -> BTreeSet<String> {
    let mut seen = BTreeSet::new();
    for notches in [20.0].into_iter().chain([-4.0; 16]) {
        player.app.wheel(notches);
        player.wait(0.4);
        let (nodes, screen) = (player.app.nodes(), Rect::new(0.0, 90.0, PHONE.x as f32, PHONE.y as f32 - 200.0));
        for (index, node) in nodes.iter().enumerate().filter(|(_, node)| names.contains(&node.label)) {
            for (_, other) in nodes.iter().enumerate().filter(|&(place, other)| place != index && other.scrolls) {
                let area = if other.message.is_some() { other.area.grown(-14.0) } else { other.area.grown(-1.0) };
                assert!(area.overlap(node.area).is_none(), "{} covers {}", node.label, other.label);
            }
            let is_in_view = |line: &&TextLine| screen.contains(line.area.min) && screen.contains(line.area.max);
            seen.extend(node.lines.iter().filter(is_in_view).map(|line| line.text.clone()));
        }
    }
    &seen & names
}

#[test]
fn a_friend_on_every_level_has_a_pin_and_a_name_that_cover_nothing() {
    for first in (1..=101).step_by(20) {
        let (mut player, names) = among(first + 9, first..first + 20);
        assert_eq!(names_in_a_tour(&mut player, &names), names, "from level {first}");
    }
}

#[test]
fn every_friend_beyond_the_gate_can_be_seen() {
    let (mut player, names) = among(18, (0..Friends::MAX).map(|index| 21 + index / 2 * 7));
    assert_eq!(names_in_a_tour(&mut player, &names), names);
}

#[test]
fn it_comes_to_rest_within_ten_seconds_and_at_once_with_reduced_motion() {
    let mut player = at(67);
    fling(&mut player, vec2(20.0, 400.0));
    assert!((3.0..10.0).contains(&player.wait_while(|app| app.wake() != NextFrame::Never)));
    let mut save = save_at(67);
    save.settings.reduced_motion = true;
    assert!(Player::launching_to_map(&save).wait_while(|app| app.wake() != NextFrame::Never) < 0.5);
}

#[test]
fn the_play_label_is_part_of_its_levels_button_wherever_it_has_slid_to() {
    for number in 1..=classic().count() {
        let mut player = Player::of(app_with(save_at(number), map_screen()));
        player.frame();
        let label = player.app.text_lines().into_iter().find(|line| line.text == "Play").unwrap().area;
        let button = player.app.button_area(Route::Level(Trail::Classic, number)).unwrap();
        assert!(button.contains(label.min) && button.contains(label.max), "level {number}");
    }
}

#[test]
fn the_garden_button_shows_the_stars_that_are_left_to_spend() {
    let mut save = classic_save(24);
    save.do_job(0, 0, 0);
    let counter = Player::launching_to_map(&save).app.nodes().into_iter().find(|node| node.label == "Stars").unwrap();
    assert!(save.stars_to_spend() < save.saga.stars());
    assert_eq!(counter.lines[0].text, save.stars_to_spend().to_string());
}
