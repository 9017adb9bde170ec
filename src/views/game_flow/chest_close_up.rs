//! The chest of an ending. It leaps from the reward strip to fill the dialog, opens there, and goes back.
//!
//! The buttons stay clear of it, so it never holds the player up.

use crate::engine::{Ease, Rect, Seconds, Span};
use crate::progress::Gift;
use crate::resources::Art;
use crate::ui::{Painter, column, motion};
use crate::views::chest::ChestOpening;
use crate::views::money::draw_gift;
use glam::{Vec2, vec2};

const WIDTH_IN_STRIP: f32 = 190.0;
const LARGEST_WIDTH: f32 = 620.0;
const CONTENTS_HEIGHT: f32 = 210.0;
const CONTENTS_ZOOM: f32 = 1.3;
/// The stars and the score are left in sight for this long first.
const DELAY: Seconds = 0.5;
const TRAVEL: Seconds = 0.35;
/// How long it stays once it is open. Its contents have reached their counters by then.
const STAY: Seconds = 2.0;

#[derive(Clone, Copy)]
pub struct ChestCloseUp {
    pub gift: Gift,
    /// When the stars have landed.
    pub starts: Seconds,
}

impl ChestCloseUp {
    pub fn opening(self) -> ChestOpening {
        ChestOpening::starting(self.starts + DELAY)
    }

    /// `home` is where it stands in the strip, and `stage` is what it may cover. Returns where its contents set off from.
    pub fn draw(self, painter: &mut Painter, home: Vec2, stage: Rect) -> Vec2 {
        let opening = self.opening();
        let mut travelled = |start| Ease::InOut.at(painter.progress(Span::new(start, TRAVEL)));
        let near = travelled(self.starts + DELAY) - travelled(opening.bursts + STAY);
        let near = if painter.reduces_motion() { 0.0 } else { near };

        let (full_foot, full_width, contents) = arrange(stage);
        let (foot, width) = (home.lerp(full_foot, near), WIDTH_IN_STRIP + (full_width - WIDTH_IN_STRIP) * near);
        let opacity = (2.0 * near).min(1.0);
        painter.group(Vec2::ZERO, 1.0, opacity, |painter| painter.panel(Art::PanelWell, stage));
        opening.draw(painter, foot, width);

        let shown = painter.progress(Span::new(opening.bursts, motion::BUMP));
        let zoom = CONTENTS_ZOOM * Ease::Overshoot.at(shown);
        // A screen reader hears of them from the strip.
        if painter.nodes.is_none() {
            painter.group(contents.center(), zoom, shown * opacity, |painter| {
                draw_gift(painter, Rect::around(Vec2::ZERO, contents.size() / CONTENTS_ZOOM), self.gift);
            });
        }
        ChestOpening::mouth(foot, width)
    }
}

/// The chest's foot and width, and the area of its contents: under it, or beside it on a low stage.
fn arrange(stage: Rect) -> (Vec2, f32, Rect) {
    let size = stage.size();
    if size.y < 2.5 * CONTENTS_HEIGHT {
        return (column(stage, 0, 2).at(vec2(0.56, 0.88)), size.y, column(stage, 1, 2));
    }
    let width = (size.y - 0.6 * CONTENTS_HEIGHT).min(LARGEST_WIDTH);
    let foot = stage.center() + vec2(-10.0, (0.76 * width - 0.9 * CONTENTS_HEIGHT) / 2.0);
    (foot, width, Rect::new(stage.min.x, foot.y, size.x, CONTENTS_HEIGHT))
}
