//! The backdrop behind the board, layered from parts so that it suits any shape of screen.

mod light;
mod scenery;
mod themes;

use crate::engine::{Batch, Rect, Sprite, Tint};
use crate::navigation::Context;
use crate::resources::Art;
use crate::rules::Rng;
use crate::ui::Painter;
use glam::{Vec2, vec2};
pub use light::{Light, draw_moon};
pub use scenery::{SceneryPiece, assemble_scenery, lies_flat, standing_sprite};
pub use themes::{APIARY, BackdropTheme};
use themes::{Band, COTTAGE};

/// The scenery repeats this often across a wide screen.
const SECTION_WIDTH: f32 = 1080.0;
const HILLS_HEIGHT: f32 = 360.0;
/// The height of the lawn that gets stripes. The board hides the rest.
const STRIPED: f32 = 560.0;

/// Fills `batch` with the default backdrop for this window size. Its hills end `horizon` below the top of the screen.
pub fn batch(batch: &mut Batch, horizon: f32, cx: &Context) {
    let (view, screen, _) = cx.viewport.ui_fit();
    batch.clear();
    batch.view = view;
    draw(&mut cx.painter(batch), screen, vec2(screen.center().x, screen.min.y + horizon), &COTTAGE);
}

/// `horizon_center` is the base of the hills, in the middle of the section that has the landmarks.
pub fn draw(painter: &mut Painter, screen: Rect, horizon_center: Vec2, theme: &BackdropTheme) {
    painter.batch.background = theme.ground;
    let sky_bottom = (horizon_center.y - HILLS_HEIGHT * 0.7).max(screen.min.y + 1.0);
    theme.light.draw_sky(painter, Rect { max: vec2(screen.max.x, sky_bottom), ..screen });
    if let Some((x, y, width)) = theme.moon {
        draw_moon(painter, horizon_center + vec2(x, y), width);
    }
    let sections = |side: f32| ((side - horizon_center.x) / SECTION_WIDTH).round().clamp(-8.0, 8.0) as i32;
    let sections = (sections(screen.min.x + 1.0)..=sections(screen.max.x - 1.0))
        .map(|index| (index, horizon_center + vec2(index as f32 * SECTION_WIDTH, 0.0)));
    for (_, foot) in sections.clone() {
        draw_clouds_and_hills(painter, foot, screen, theme);
        if theme.is_lawn {
            draw_stripes(painter, foot, screen);
        }
        draw_ground_cover(painter, foot, screen, theme);
    }
    for (_, foot) in sections.clone() {
        draw_band(painter, foot, screen, theme);
    }
    for (index, foot) in sections {
        if index == 0 {
            for &(art, x, y, width) in theme.landmarks {
                draw_standing(painter, (art, width), foot + vec2(x.into(), y.into()), theme.light);
            }
        } else {
            let places = [(-330.0, -50.0), (-110.0, -10.0), (130.0, -90.0), (380.0, -20.0)];
            for (tree, (x, y)) in theme.trees.into_iter().zip(places) {
                draw_standing(painter, tree, foot + vec2(x * index.signum() as f32, y), theme.light);
            }
        }
        draw_flower_beds(painter, vec2(foot.x, screen.max.y), theme);
    }
}

/// Draws something that stands on `foot`, with any wheel or sails. A negative width mirrors it.
fn draw_standing(painter: &mut Painter, (art, width): (Art, i16), foot: Vec2, light: Light) {
    let mut pieces = Vec::new();
    assemble_scenery(painter.assets, art, Vec2::ZERO, width.into(), light, &mut pieces);
    for SceneryPiece { sprite, .. } in pieces {
        painter.add(Sprite { center: foot + sprite.center, ..sprite });
    }
}

fn draw_clouds_and_hills(painter: &mut Painter, foot: Vec2, screen: Rect, theme: &BackdropTheme) {
    let top = vec2(foot.x, screen.min.y);
    for (art, at, width) in [
        (Art::Cloud1, top + vec2(-400.0, 60.0), 380.0),
        (Art::Cloud1, top + vec2(430.0, 70.0), 420.0),
        (Art::Cloud2, foot + vec2(40.0, -410.0), 230.0),
        (Art::Cloud2, foot + vec2(470.0, -420.0), 300.0),
    ] {
        painter.add(painter.sprite(art, at, width).tinted(theme.light.clouds));
    }
    let hills = Rect::new(foot.x - SECTION_WIDTH / 2.0, foot.y - HILLS_HEIGHT, SECTION_WIDTH, HILLS_HEIGHT);
    painter.fill(theme.hills, hills, theme.light.hills);
}

fn draw_band(painter: &mut Painter, foot: Vec2, screen: Rect, theme: &BackdropTheme) {
    let left = foot.x - SECTION_WIDTH / 2.0;
    match theme.band {
        Band::None => {}
        Band::River => {
            for (top, height) in [(foot.y - 190.0, 170.0), (screen.max.y - 540.0, 330.0)] {
                painter.fill(Art::WayRiver, Rect::new(left - 2.0, top, SECTION_WIDTH + 4.0, height), Tint::WHITE);
                for step in 0..18_u8 {
                    let (x, uneven) = (left + 60.0 * f32::from(step), f32::from(step * 7 % 5) / 4.0);
                    let bank = if step % 2 == 0 { 0.04 } else { 0.88 };
                    let at = vec2(x + 30.0 * uneven, top + height * (bank + 0.07 * uneven));
                    painter.art(Art::Pebble, at, height * (0.14 - 0.06 * uneven));
                    if step % 3 == 0 {
                        painter.art(Art::Ripples, vec2(x + 60.0, top + height * (0.3 + 0.4 * uneven)), height * 0.34);
                    }
                }
            }
        }
        Band::Wall => {
            const LENGTH: f32 = SECTION_WIDTH / 5.0;
            painter.fill(Art::Solid, Rect::new(left - 1.0, foot.y - 100.0, SECTION_WIDTH + 2.0, 101.0), theme.ground);
            for step in 0..5_u8 {
                let at = vec2(left + LENGTH * (f32::from(step) + 0.5), foot.y - 96.0);
                draw_standing(painter, (Art::BrickWall, LENGTH as i16 + 1), at, theme.light);
            }
        }
    }
}

/// Draws a picture round `center`, in the theme's light.
fn draw_lit(painter: &mut Painter, art: Art, center: Vec2, width: f32, theme: &BackdropTheme) {
    painter.add(painter.sprite(art, center, width).tinted(theme.light.on(art)));
}

/// The left and top of a section's foreground, the part below the board.
fn foreground_corner(foot: Vec2, screen: Rect) -> (f32, f32) {
    (foot.x - SECTION_WIDTH / 2.0, (screen.max.y - STRIPED).max(foot.y + 100.0))
}

fn draw_stripes(painter: &mut Painter, foot: Vec2, screen: Rect) {
    const UNDER_THE_BUSHES: f32 = 110.0;
    const FADE_STEPS: u8 = 8;
    let (left, top) = foreground_corner(foot, screen);
    for stripe in 0..4_u8 {
        let x = left + f32::from(stripe) * SECTION_WIDTH / 4.0;
        painter.fill(Art::Lawn, Rect::new(x, top, SECTION_WIDTH / 4.0, STRIPED - UNDER_THE_BUSHES), Tint::WHITE);
        for step in 1..=FADE_STEPS {
            let strength = 1.0 - f32::from(step) / f32::from(FADE_STEPS + 1);
            painter.fill(
                Art::Lawn,
                Rect::new(x, top - f32::from(step) * 12.0, SECTION_WIDTH / 4.0, 12.0),
                Tint::WHITE.faded(strength),
            );
        }
    }
}

fn draw_ground_cover(painter: &mut Painter, foot: Vec2, screen: Rect, theme: &BackdropTheme) {
    const TUFTS: u8 = 24;
    let (left, top) = foreground_corner(foot, screen);
    let mut rng = Rng::new(foot.x.to_bits().into());
    let mut fraction = || rng.below(1000) as f32 / 1000.0;
    // The ground cover is twice as dense in the foreground, where the board does not hide it.
    let heights = (0..TUFTS).flat_map(|tuft| {
        [foot.y, top - 80.0].map(|from| from + (screen.max.y - 240.0 - from) * f32::from(tuft) / f32::from(TUFTS))
    });
    for (index, height) in heights.enumerate() {
        let at = vec2(left + SECTION_WIDTH * fraction(), height);
        let (art, scale) = theme.cover[usize::from(index % 3 > 0)];
        draw_lit(painter, art, at, scale * (48.0 + 24.0 * fraction()), theme);
    }
}

/// `foot` is on the bottom edge of the screen.
fn draw_flower_beds(painter: &mut Painter, foot: Vec2, theme: &BackdropTheme) {
    let ([tall, short], [bush, left, right]) = (theme.flowers, theme.bushes);
    for (x, y, width) in [(-15.0, -462.0, 125.0), (35.0, -396.0, 150.0), (-25.0, -322.0, 172.0)] {
        draw_lit(painter, Art::SteppingStone, foot + vec2(x, y), width, theme);
    }
    for side in [-1.0, 1.0] {
        if theme.is_lawn {
            painter.art(Art::HedgeClump, foot + vec2(side * 575.0, -560.0), 230.0);
            painter.art(Art::HedgeClump, foot + vec2(side * 560.0, -420.0), 230.0);
        }
        draw_standing(painter, tall, foot + vec2(side * 445.0, -270.0), theme.light);
        draw_standing(painter, short, foot + vec2(side * 275.0, -255.0), theme.light);
    }
    for step in -2..=2_i8 {
        if theme.is_lawn {
            painter.art(Art::HedgeClump, foot + vec2(f32::from(step) * 165.0, -150.0), 225.0);
        }
        draw_lit(painter, bush, foot + vec2(f32::from(step) * 175.0, -25.0), 260.0, theme);
    }
    for (corner, side) in [(left, -1.0), (right, 1.0)] {
        draw_lit(painter, corner, foot + vec2(side * 490.0, -195.0), 260.0, theme);
        draw_lit(painter, corner, foot + vec2(side * 470.0, -30.0), 260.0, theme);
    }
}
