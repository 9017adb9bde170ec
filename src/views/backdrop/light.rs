//! The time of day in a scenery: its sky, and the tints that it gives to pictures that were painted by daylight.

use crate::engine::{Rect, Tint};
use crate::resources::Art::{self, *};
use crate::rules::Rng;
use crate::ui::Painter;
use glam::{Vec2, vec2};

#[derive(Clone, Copy)]
pub struct Light {
    sky: Art,
    props: Tint,
    pub clouds: Tint,
    /// For distant snow. The ground's colour must be the snow's, multiplied by this.
    pub hills: Tint,
    /// How many there are in each square of sky.
    stars: u8,
}

impl Light {
    pub const DAY: Self = Self { sky: Sky, props: Tint::WHITE, clouds: Tint::WHITE, hills: Tint::WHITE, stars: 0 };
    pub const DUSK: Self = Self {
        sky: SkyDusk,
        props: Tint::hex(0xd0b4f0),
        clouds: Tint::hex(0xf0a8d0),
        hills: Tint::hex(0x7460b0),
        stars: 4,
    };
    pub const NIGHT: Self = Self {
        sky: SkyNight,
        props: Tint::hex(0x9cb4f4),
        clouds: Tint::hex(0x6078c0),
        hills: Tint::hex(0x4058a4),
        stars: 16,
    };

    pub fn is_day(self) -> bool {
        self.sky == Sky
    }

    /// The tint that `art` has in this light.
    pub fn on(self, art: Art) -> Tint {
        match art {
            // These shine, or were painted in their own light.
            Manor | LanternPost | PaperLanterns | Firefly | TopiaryCone | TopiaryRabbit | YewHedge | StandingStone
            | StoneArch | Crag | Moonflowers | MistWisp | SnowPatch | FxSparkle | Seedling => Tint::WHITE,
            FrogBody | OwlBody | PigBody | FoxBody | RabbitBody | Chick | GardenSnail => {
                self.props.towards(Tint::WHITE, 0.6)
            }
            _ => self.props,
        }
    }

    /// Fills `area`, whose bottom is the horizon. The stars keep their places as its other sides move.
    pub fn draw_sky(self, painter: &mut Painter, area: Rect) {
        const SQUARE: f32 = 540.0;
        painter.fill(self.sky, area, Tint::WHITE);
        let square = |distance: f32| (distance / SQUARE).floor().clamp(-16.0, 16.0) as i32;
        for column in square(area.min.x)..=square(area.max.x) {
            for row in 0..=square(area.size().y) {
                let mut rng = Rng::new((column * 32 + row) as u64);
                let mut fraction = || rng.below(1000) as f32 / 1000.0;
                for _ in 0..self.stars {
                    let at = vec2(column as f32 + fraction(), -row as f32 - fraction()) * SQUARE;
                    painter.art(FxSparkle, at + vec2(0.0, area.max.y - 30.0), 14.0 + 30.0 * fraction().powi(3));
                }
            }
        }
    }
}

pub fn draw_moon(painter: &mut Painter, center: Vec2, width: f32) {
    painter.add(painter.sprite(FxGlow, center, width * 3.2).tinted(Tint::hex(0x6078a0).glowing()));
    painter.art(Moon, center, width);
}
