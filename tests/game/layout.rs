use crate::player::*;
use glam::{Vec2, uvec2, vec2};
use hedgerow::engine::{Insets, Rect};
use hedgerow::navigation::Nav;
use hedgerow::ui::Viewport;
use hedgerow::views::GameMessage;
use serde_json::json;

const BAR: [&str; 4] = ["Mallet", "Wand", "Glove", "Pause"];

fn viewports() -> impl Iterator<Item = Viewport> {
    let plain = [(360, 640), (640, 360), (720, 1600), (800, 800), (1536, 2048), (2048, 1536), (3440, 1440)];
    let notched =
        [((1080, 2400), Insets::new(130.0, 0.0, 60.0, 0.0)), ((2400, 1080), Insets::new(0.0, 60.0, 40.0, 130.0))];
    let all = plain.map(|size| (size, Insets::default())).into_iter().chain(notched);
    all.map(|((width, height), insets)| Viewport { size: uvec2(width, height), insets })
}

fn is_inside(inner: Rect, viewport: Viewport) -> bool {
    let safe = Rect { min: Vec2::ZERO, max: viewport.size.as_vec2() }.inset(viewport.insets).grown(0.5);
    safe.contains(inner.min) && safe.contains(inner.max)
}

#[test]
fn boards_counters_and_buttons_fit_every_screen_without_overlapping() {
    for (columns, rows) in [(3, 3), (8, 7), (9, 9), (10, 10), (3, 10), (10, 3)] {
        let mut player =
            Player::on_small_level(json!({"board": vec![vec!["."; columns].join(" "); rows], "queue": {}}));
        for viewport in viewports() {
            player.app.resize(viewport);
            let (layout, context) = (player.app.play().layout, format!("{columns}x{rows} in {viewport:?}"));
            let board = layout.board.rect_to_pixels(Rect { min: Vec2::ZERO, max: vec2(columns as f32, rows as f32) });
            let [panel, banner] = [layout.panel, layout.speech].map(|area| layout.ui.rect_to_pixels(area));
            let areas = [BAR.map(|label| player.area_labelled(label)).as_slice(), &[board, panel]].concat();
            for (index, &area) in areas.iter().enumerate() {
                assert!(is_inside(area, viewport), "{context}: {area:?}");
                assert!(areas[..index].iter().all(|other| other.overlap(area).is_none()), "{context}: {area:?}");
            }
            assert!(banner.overlap(board).is_none() && is_inside(banner, viewport), "{context}");
        }
    }
}

#[test]
fn on_the_smallest_phone_the_board_is_full_width_and_every_button_is_48_dp() {
    let mut player = Player::new(shipped(2, 1));
    player.app.resize(Viewport::plain(uvec2(360, 640)));
    assert_eq!(player.app.play().layout.board.scale, 42.0);
    let check = |player: &Player, labels: &[&str]| {
        for &label in labels {
            let area = player.area_labelled(label);
            assert!(
                area.size().min_element() >= 48.0 && is_inside(area, player.app.cx.viewport),
                "{label:?}: {area:?}"
            );
        }
    };
    check(&player, &BAR);
    player.press(GameMessage::Pause);
    check(&player, &["Resume", "Restart", "Quit"]);
    player.press(Nav::Close);
    player.play_to_the_end();
    check(&player, &["Next", "Try again"]);
    player.press(GameMessage::Next);
    check(&player, &["Play", "Head start"]);
}
