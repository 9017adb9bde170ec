//! Whatever a drag, a hold or a double tap does can be done with single taps, however slow.

use crate::player::*;
use glam::uvec2;
use hedgerow::app::{TapBarMessage, scenes};
use hedgerow::navigation::{Route, SystemInfo};
use hedgerow::progress::TextSize;
use hedgerow::resources::text;
use hedgerow::rules::match3::Cell;
use hedgerow::screens::settings::{AccessibilityMessage, SettingsMessage};
use hedgerow::ui::Viewport;
use serde_json::json;

fn with_tap_buttons(mut player: Player) -> Player {
    player.app.cx.account.settings_mut().tap_buttons = true;
    player.wait(3.0);
    player
}

fn in_scene(name: &str) -> Player {
    let scene = scenes::named(name).unwrap();
    with_tap_buttons(Player::of(scene.build_app(LOADED.assets.clone(), SystemInfo::default(), Viewport::plain(PHONE))))
}

#[test]
fn the_tap_buttons_are_turned_on_without_scrolling() {
    let mut player = Player::launching(&classic_save(3));
    player.app.cx.system.text_size = TextSize::LARGEST;
    player.app.resize(Viewport::plain(uvec2(360, 640)));
    player.wait(1.0);
    assert!(!player.sees(TapBarMessage::Explain));
    player.press(Route::Settings);
    player.press(SettingsMessage::Accessibility);
    player.press(AccessibilityMessage::TapButtons);
    assert!(player.sees(TapBarMessage::Explain));
}

#[test]
fn the_map_and_lists_scroll_both_ways_by_taps() {
    for name in ["map", "licences", "copy-level"] {
        let mut player = in_scene(name);
        let mut after = |pages| {
            player.press(TapBarMessage::Scroll(pages));
            let scrolling = player.app.nodes().into_iter().filter(|node| node.scrolls);
            scrolling.map(|node| node.label).collect::<Vec<_>>()
        };
        let (down, up, down_again) = (after(1), after(-1), after(1));
        assert!(down != up && down == down_again, "{name}: {down:?} {up:?}");
    }
}

#[test]
fn the_tap_buttons_cover_nothing_in_any_shape_of_window() {
    for name in ["map", "play", "editor", "honeycomb", "lanes", "settings"] {
        let mut player = in_scene(name);
        for size in [uvec2(360, 640), uvec2(1600, 900)] {
            player.app.resize(Viewport::plain(size));
            let is_own =
                |node: &hedgerow::ui::Node| node.message.as_ref().is_some_and(|it| it.get::<TapBarMessage>().is_some());
            let (own, others): (Vec<_>, Vec<_>) = player.app.nodes().into_iter().partition(is_own);
            assert_eq!(own.len(), 3);
            for button in own {
                assert!(button.area.max.cmple(size.as_vec2() + 0.5).all() && button.full_size.min_element() >= 48.0);
                let covered =
                    others.iter().find(|it| !it.scrolls && it.area.overlap(button.area.grown(-1.0)).is_some());
                assert!(covered.is_none(), "{name} at {size}: {covered:?}");
            }
        }
    }
}

#[test]
fn explain_and_a_tap_show_a_tooltip_that_stays_and_play_nothing() {
    let board = ["c d e f c", "e f a d e", "a a e f d", "e f c- d e"];
    let mut player = with_tap_buttons(Player::on_small_level(json!({"board": board})));
    player.press(TapBarMessage::Explain);
    player.tap(Cell::new(2, 3));
    player.wait(5.0);
    assert_eq!(player.app.tooltip_text(), [text::ABOUT_ROW_BLASTER]);
    // Had the first tap chosen the special, this one would fire it.
    player.tap(Cell::new(2, 3));
    assert!(player.app.tooltip_text().is_empty() && player.actions().is_empty());
}

#[test]
fn explain_works_on_buttons_and_says_when_there_is_nothing_to_tell() {
    let mut player = in_scene("map");
    player.press(TapBarMessage::Explain);
    player.press(Route::Trails);
    assert_eq!((player.app.tooltip_text().len(), player.app.front_name()), (1, "MapScreen"));
    player.press(TapBarMessage::Explain);
    player.press(Route::Settings);
    assert_eq!(player.app.toast_text(), Some("There is nothing more to say about that"));
    player.press(TapBarMessage::Explain);
    player.press(TapBarMessage::Explain);
    player.press(Route::Settings);
    assert_eq!(player.app.front_name(), "SettingsMenu");
}

#[test]
fn a_special_is_fired_by_two_taps_however_far_apart() {
    let board = ["c d e f c", "e f a d e", "a a e f d", "e f c- d e"];
    let mut player = Player::on_small_level(json!({"format": 2, "rules": "lively", "board": board}));
    player.settle();
    player.tap(Cell::new(2, 3));
    player.wait(20.0);
    player.tap(Cell::new(2, 3));
    assert_eq!(player.actions().len(), 1);
}
