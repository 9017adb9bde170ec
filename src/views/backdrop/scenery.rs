//! Scenery sprites: the parts that each prop is assembled from, and their idle animation.

use super::Light;
use crate::engine::{Rect, Sprite, Tint};
use crate::resources::{Art, Assets, animal};
use crate::rules::match3::Color;
use crate::ui::Painter;
use glam::{Vec2, vec2};
use std::f32::consts::{FRAC_PI_2, TAU};

/// The distance from a sprite's centre down to its base, as a fraction of its height.
const FOOT: f32 = 0.44;
const FOLIAGE: [Tint; 4] = [Tint::WHITE, Tint::hex(0xffb070), Tint::hex(0xf87868), Tint::hex(0xffcc88)];
const WINGS: [Tint; 4] = [Tint::hex(0xffd84a), Tint::hex(0xff9cd0), Tint::hex(0x8cd4ff), Tint::hex(0xffa850)];

#[derive(Clone, Copy)]
pub struct SceneryPiece {
    pub sprite: Sprite,
    sway: Sway,
}

#[derive(Clone, Copy)]
enum Sway {
    Still,
    Turns,
    Hovers,
    Nods,
}

impl From<Sprite> for SceneryPiece {
    fn from(sprite: Sprite) -> Self {
        Self { sprite, sway: Sway::Still }
    }
}

impl SceneryPiece {
    /// All that it may cover as it moves, or `None` if it never does.
    pub fn sweep(&self) -> Option<Rect> {
        let size = self.sprite.size.abs();
        let reach = match self.sway {
            Sway::Still => return None,
            Sway::Turns => Vec2::splat(size.length() * 2.0),
            Sway::Hovers => size + size.y * 0.4,
            Sway::Nods => size * 1.1,
        };
        Some(Rect::around(self.sprite.center, reach))
    }

    /// Draws the sprite if it is in `seen`. `wind` is the animation's phase: it advances when the map is touched, and
    /// comes to rest on a whole number.
    pub fn draw(&self, painter: &mut Painter, seen: Rect, wind: f32) {
        let Sprite { center, size, angle, .. } = self.sprite;
        let reach = match self.sway {
            Sway::Still if angle == 0.0 => size.abs(),
            Sway::Still => Vec2::splat(size.length()),
            _ => Vec2::splat(size.length() * 2.0),
        };
        if Rect::around(center, reach).overlap(seen).is_none() {
            return;
        }
        let sway = |times: f32| (wind * times * TAU + center.y).sin();
        painter.add(match self.sway {
            Sway::Still => self.sprite,
            Sway::Turns => self.sprite.turned(angle + wind * TAU / 2.0),
            Sway::Hovers => Sprite { center: center + vec2(sway(1.0), sway(2.0)) * size.y * 0.2, ..self.sprite },
            Sway::Nods => self.sprite.turned(sway(2.0) * 0.09),
        });
    }
}

/// A picture standing on `foot`. A negative width mirrors it.
pub fn standing_sprite(assets: &Assets, art: Art, foot: Vec2, width: f32, light: Light) -> Sprite {
    let sprite = Sprite::new(assets.region(art), foot, width.abs());
    let variety = (foot.x.abs() * 0.37 + foot.y.abs() * 0.11) as usize;
    let tint = match art {
        Art::AutumnTree | Art::AutumnBush => FOLIAGE[variety % FOLIAGE.len()],
        Art::Butterfly => WINGS[variety % WINGS.len()],
        _ => light.on(art),
    };
    Sprite { center: foot - vec2(0.0, sprite.size.y * FOOT), ..sprite }.mirrored_if(width < 0.0).tinted(tint)
}

/// Whether `art` lies flat on the ground, and so is drawn under all upright scenery.
pub fn lies_flat(art: Art) -> bool {
    matches!(art, Art::Pond | Art::FrozenPond | Art::LilyPad | Art::WaterLily | Art::SteppingStone | Art::Jetty)
}

/// Adds a picture that stands on `foot` to `pieces`, followed by any head, wheel, sails or glow that go on it.
pub fn assemble_scenery(
    assets: &Assets,
    art: Art,
    foot: Vec2,
    width: f32,
    light: Light,
    pieces: &mut Vec<SceneryPiece>,
) {
    let main = standing_sprite(assets, art, foot, width, light);
    let sway = match art {
        Art::Bee | Art::Butterfly | Art::Firefly => Sway::Hovers,
        Art::Chick => Sway::Nods,
        _ => Sway::Still,
    };
    pieces.push(SceneryPiece { sprite: main, sway });
    // A part's position and width are fractions of the main sprite's size.
    let part = |part, at: Vec2, share: f32| {
        Sprite::new(assets.region(part), main.center + (at - 0.5) * main.size, share * width.abs()).tinted(main.tint)
    };
    let head = |color| SceneryPiece { sprite: part(animal(color).faces[0], vec2(0.5, -0.14), 0.82), sway: Sway::Nods };
    let turning = |sprite| SceneryPiece { sprite, sway: Sway::Turns };
    let glow = |at, share, color| part(Art::FxGlow, at, share).tinted(Tint::hex(color).glowing());
    let pool = |sprite: Sprite| SceneryPiece::from(sprite.sized(sprite.size * vec2(1.0, 0.4)));
    match art {
        Art::LanternPost => {
            pieces.extend([0.2, 0.8].map(|x| SceneryPiece::from(glow(vec2(x, 0.32), 1.3, 0xb07820))));
            pieces.push(pool(glow(vec2(0.5, 0.94), 2.8, 0x906018)));
        }
        Art::PaperLanterns => pieces.extend([0.38, 0.94].map(|y| pool(glow(vec2(0.5, y), 1.5, 0x704818)))),
        Art::Manor => pieces.push(pool(glow(vec2(0.5, 1.0), 0.8, 0x906018))),
        Art::Moonflowers => pieces.push(glow(vec2(0.5, 0.55), 2.4, 0x0c3440).into()),
        Art::Seedling if !light.is_day() => pieces.push(glow(vec2(0.5, 0.4), 1.8, 0x484418).into()),
        Art::FrogBody => pieces.push(head(Color::A)),
        Art::OwlBody => pieces.push(head(Color::C)),
        Art::PigBody => pieces.push(head(Color::D)),
        Art::FoxBody => pieces.push(head(Color::E)),
        Art::RabbitBody => pieces.push(head(Color::F)),
        Art::WaterMill => pieces.push(turning(part(Art::MillWheel, vec2(0.76, 0.88), 0.5))),
        Art::Windmill => pieces.extend((0..4_u8).map(|quarter| {
            let mut sail = part(Art::WindmillSail, vec2(0.5, 0.25), 0.42).turned(0.6 + f32::from(quarter) * FRAC_PI_2);
            // A sprite rotates about its centre, so the image is shifted up until the sail's hub is there.
            sail.region.kept = sail.region.kept.moved(vec2(0.0, -FOOT));
            turning(sail)
        })),
        _ => {}
    }
}
