//! Every screen, proofread in every language and shape of window.

use crate::player::*;
use glam::{Vec2, uvec2};
use hedgerow::app::{App, StartScreen, scenes};
use hedgerow::engine::{Batch, Insets, NextFrame, Rect};
use hedgerow::friends::Trail;
use hedgerow::navigation::SystemInfo;
use hedgerow::progress::{Language, Mode, Settings, TextSize};
use hedgerow::resources::text;
use hedgerow::screens::map;
use hedgerow::screens::map::Story;
use hedgerow::screens::match3::{LevelCard, Match3Screen};
use hedgerow::ui::Viewport;
use std::time::Duration;

/// Text may shrink this far to fit its box.
const LEAST_SHRINK_FACTOR: f32 = 0.7;

fn smallest_phone() -> Viewport {
    Viewport::plain(uvec2(360, 640))
}

fn viewports() -> [Viewport; 4] {
    let notched = Viewport { size: uvec2(1080, 2400), insets: Insets::new(130.0, 0.0, 60.0, 0.0) };
    [smallest_phone(), notched, Viewport::plain(uvec2(1536, 2048)), Viewport::plain(uvec2(1600, 900))]
}

fn speaking(language: Language) -> SystemInfo {
    SystemInfo { language, ..SystemInfo::default() }
}

fn holds(outer: Rect, inner: Rect) -> bool {
    outer.grown(1.0).contains(inner.min) && outer.grown(1.0).contains(inner.max)
}

fn faults(app: &App) -> Vec<String> {
    let (nodes, viewport) = (app.nodes(), app.cx.viewport);
    let safe = Rect { min: Vec2::ZERO, max: viewport.size.as_vec2() }.inset(viewport.insets);
    let mut faults = Vec::new();
    let mut check = |is_sound: bool, what: &dyn std::fmt::Debug, fault| {
        faults.extend((!is_sound).then(|| format!("{what:?} {fault}")));
    };
    let lines: Vec<_> = nodes.iter().flat_map(|node| node.lines.iter().map(|line| (line, node.scrolls))).collect();
    for (index, &(line, scrolls)) in lines.iter().enumerate() {
        check(LOADED.assets.font.covers(&line.text), &line.text, "has a letter that is not baked");
        check(line.shrink_factor >= LEAST_SHRINK_FACTOR, &(&line.text, line.shrink_factor), "overflows its box");
        check(scrolls || holds(safe, line.area), &line.text, "is outside the safe area");
        for &(other, other_scrolls) in &lines[..index] {
            check(
                other_scrolls != scrolls || other.area.overlap(line.area).is_none(),
                &(&line.text, &other.text),
                "overlap",
            );
        }
    }
    let buttons = app.button_nodes();
    for button in &buttons {
        check(!button.label.trim().is_empty(), &button.message, "has no label");
        let is_large_enough = viewport != smallest_phone() || button.full_size.min_element() >= 47.5;
        check(is_large_enough, &(&button.label, button.full_size), "is under 48 dp");
    }
    let fixed: Vec<_> = buttons.iter().filter(|button| !button.scrolls).collect();
    for (index, button) in fixed.iter().enumerate() {
        check(holds(safe, button.area), &button.label, "is outside the safe area");
        for other in &fixed[..index] {
            check(other.area.overlap(button.area.grown(-1.0)).is_none(), &(&button.label, &other.label), "overlap");
        }
    }
    faults
}

/// At the ordinary size of text, and at the largest.
fn faults_at_each_size(app: &mut App) -> Vec<String> {
    let mut found = faults(app);
    app.cx.system.text_size = TextSize::LARGEST;
    found.extend(faults(app).into_iter().map(|fault| format!("{fault} with the largest text")));
    app.cx.system.text_size = TextSize::ORDINARY;
    found
}

fn assert_no_faults(found: impl IntoIterator<Item = String>) {
    let found: Vec<String> = found.into_iter().collect();
    assert!(found.is_empty(), "{} faults:\n{}", found.len(), found.join("\n"));
}

#[test]
fn every_screen_fits_in_every_language_and_window() {
    let mut found = Vec::new();
    for (scene, language) in
        Language::NAMED.into_iter().flat_map(|(_, language)| scenes::all().map(move |scene| (scene, language)))
    {
        let mut app = scene.build_app(LOADED.assets.clone(), speaking(language), smallest_phone());
        scenes::run(&mut app, Duration::from_secs(3));
        let mut own = std::collections::BTreeMap::new();
        for viewport in viewports() {
            app.resize(viewport);
            scenes::run(&mut app, Duration::from_millis(500));
            faults_at_each_size(&mut app).into_iter().for_each(|fault| _ = own.entry(fault).or_insert(viewport.size));
        }
        found.extend(own.into_iter().map(|(fault, size)| format!("{} in {language:?} at {size}: {fault}", scene.name)));
    }
    assert_no_faults(found);
}

#[test]
fn every_level_card_lesson_and_story_fits_in_every_language() {
    let mut found = Vec::new();
    for (_, language) in Language::NAMED {
        let mut proofread = |opening, seconds| {
            let mut app =
                App::new(LOADED.assets.clone(), classic_save(2), opening, speaking(language), smallest_phone());
            scenes::run(&mut app, Duration::from_secs_f32(seconds));
            found.extend(faults_at_each_size(&mut app).into_iter().map(|fault| format!("{language:?}: {fault}")));
        };
        for level in LOADED.assets.trails.shipped() {
            proofread(StartScreen::level(level.clone(), Some(1)), 0.0);
            let card = StartScreen::InGame(Box::new(|cx| {
                let card = LevelCard::new(level.clone(), Mode::Saga, cx);
                cx.show(card);
                map::open(cx)
            }));
            proofread(card, 0.25);
        }
        let stories = |trail| (0..text::stories(trail).len()).map(move |number| (trail, number));
        for (trail, number) in Trail::ALL.into_iter().flat_map(stories) {
            let story = StartScreen::InGame(Box::new(move |cx| {
                cx.show(Story::new(trail, number));
                map::open(cx)
            }));
            proofread(story, 9.0);
        }
    }
    assert_no_faults(found);
}

#[test]
fn the_proofreader_finds_text_that_overflows_or_cannot_be_drawn() {
    let text = "Wombat ".repeat(14) + "\u{0e01}";
    let mut player = Player::on_small_level(
        serde_json::json!({"lesson": {"text": text.to_uppercase(), "from": [2, 1], "to": [2, 2]}}),
    );
    player.app.resize(Viewport::plain(uvec2(1600, 900)));
    let found = faults(&player.app).join("\n");
    assert!(found.contains("is not baked") && found.contains("overflows its box"), "{found}");
}

/// The two that never rest show a game of Garden Watch that is running.
#[test]
fn every_screen_without_a_clock_is_slow_within_ten_seconds_and_still_within_half_a_minute() {
    let lighter: [fn(&mut Settings); 2] = [|all| all.battery_saver = true, |all| all.reduced_motion = true];
    let restless = |change: fn(&mut Settings), seconds: u64, least_wait: NextFrame| {
        let is_restless = |scene: &scenes::Scene| {
            let mut app = scene.build_app(LOADED.assets.clone(), SystemInfo::default(), Viewport::plain(PHONE));
            change(app.cx.account.settings_mut());
            while app.showing().is_some_and(Match3Screen::is_opening) {
                scenes::run(&mut app, FRAME);
            }
            scenes::run(&mut app, Duration::from_secs(seconds));
            app.draw(&mut Batch::with_capacity(0)) < least_wait
        };
        scenes::all().filter(is_restless).map(|scene| scene.name).collect::<Vec<_>>()
    };
    assert_eq!(restless(|_| {}, 10, NextFrame::after(0.05)), ["lanes", "lanes-lesson"]);
    assert_eq!(restless(|_| {}, 31, NextFrame::Never), ["lanes", "lanes-lesson"]);
    for change in lighter {
        assert_eq!(restless(change, 10, NextFrame::Never), ["lanes", "lanes-lesson"]);
    }
}

#[test]
fn back_leads_from_every_screen_to_the_map_or_to_a_pause() {
    for scene in scenes::all() {
        let mut player =
            Player::of(scene.build_app(LOADED.assets.clone(), SystemInfo::default(), Viewport::plain(PHONE)));
        let is_home = (0..8).any(|_| {
            player.wait(0.6);
            player.is_paused() || !player.app.back()
        });
        assert!(is_home, "{}", scene.name);
    }
}
