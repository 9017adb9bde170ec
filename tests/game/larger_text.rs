//! Larger text. `scenes.rs` checks that it fits. `--nocapture` prints how much of it grows.

use crate::player::*;
use glam::uvec2;
use hedgerow::app::{App, scenes};
use hedgerow::navigation::SystemInfo;
use hedgerow::progress::{Save, TextSize};
use hedgerow::ui::{Node, Viewport};
use std::collections::BTreeMap;
use std::time::Duration;

fn nodes_at(app: &mut App, size: TextSize) -> Vec<Node> {
    app.cx.system.text_size = size;
    app.nodes()
}

/// Each text of a node with how many times it has grown. A paragraph is one text, however it is wrapped.
fn growth(before: &Node, after: &Node) -> Vec<(String, f32)> {
    let ratio = |index: usize| after.lines[index].area.size().y / before.lines[index].area.size().y;
    match before.lines.len() == after.lines.len() {
        true => (0..before.lines.len()).map(|index| (before.lines[index].text.clone(), ratio(index))).collect(),
        false => vec![(before.lines.iter().map(|line| &*line.text).collect(), ratio(0))],
    }
}

#[test]
fn no_text_or_button_shrinks_for_larger_text_and_most_text_grows() {
    let mut windows = [uvec2(360, 640), uvec2(360, 800), uvec2(1600, 900)].map(|window| (window, BTreeMap::new()));
    let mut shrunk = Vec::new();
    for scene in scenes::all() {
        let mut app = scene.build_app(LOADED.assets.clone(), SystemInfo::default(), Viewport::plain(PHONE));
        scenes::run(&mut app, Duration::from_secs(3));
        for (window, texts) in &mut windows {
            app.resize(Viewport::plain(*window));
            let (ordinary, largest) = (nodes_at(&mut app, TextSize::ORDINARY), nodes_at(&mut app, TextSize::LARGEST));
            for (before, after) in ordinary.iter().zip(&largest).filter(|(before, after)| before.label == after.label) {
                let is_as_large = after.full_size.cmpge(before.full_size - 0.1).all();
                assert!(is_as_large || before.message.is_none(), "{}: {} at {window}", scene.name, before.label);
                for (text, ratio) in growth(before, after) {
                    shrunk.extend((ratio < 0.999).then(|| format!("{}: {text:?} to {ratio} at {window}", scene.name)));
                    texts.insert(text, ratio);
                }
            }
        }
    }
    for (window, mut texts) in windows {
        // Numbers are mostly on discs and plates, and would swamp the count.
        texts.retain(|text, _| text.chars().filter(|letter| letter.is_alphabetic()).count() > 1);
        let share = |least: f32| 100 * texts.values().filter(|&&ratio| ratio >= least).count() / texts.len();
        let [full, most, some] = [1.49, 1.24, 1.05].map(share);
        println!("{window}: of {} texts, {full}% reach 1.5, {most}% 1.25 and {some}% 1.05", texts.len());
        assert!(full >= 12 && most >= 30 && some >= 60, "{window}");
    }
    assert!(shrunk.is_empty(), "{shrunk:#?}");
}

#[test]
fn the_size_follows_the_system_until_one_is_chosen() {
    let mut player = Player::launching(&classic_save(3));
    for (asked, given) in [(0.85, 1.0), (1.3, 1.3), (2.0, 1.5), (f32::NAN, 1.0), (f32::INFINITY, 1.5)] {
        player.app.cx.system.text_size = TextSize::of_scale(asked);
        assert_eq!(player.app.cx.display_options().text_scale, given);
    }
    player.app.cx.account.settings_mut().text_size = Some(TextSize::ORDINARY);
    assert_eq!(player.app.cx.display_options().text_scale, 1.0);
}

#[test]
fn a_size_that_is_out_of_range_is_named_in_the_error() {
    let mut save: serde_json::Value = serde_json::from_str(include_str!("../data/saves/format-2.json")).unwrap();
    save["settings"]["text_size"] = 400.into();
    let error = Save::from_json(save.to_string().as_bytes()).err().unwrap().to_string();
    assert!(error.contains("settings.text_size") && error.contains("150"), "{error}");
}
