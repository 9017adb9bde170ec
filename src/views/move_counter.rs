//! The round counter at the top left of a board.

use crate::engine::{Rect, TextStyle, Tint};
use crate::resources::{Art, Localize, Phrase};
use crate::ui::{NodeRole, Painter, labelled_pill, palette};
use glam::{Vec2, vec2};

pub const MOVE_COUNTER_WIDTH: f32 = 310.0;

pub struct MoveCounter {
    pub label: Phrase,
    /// From 0 to 1 as it turns red.
    pub alarm: f32,
    pub text_size: f32,
    /// The scale of the number, which pulses when it changes.
    pub zoom: f32,
}

impl MoveCounter {
    /// Draws centred on the origin, over an [`Art::Wreath`], which the caller may have put in its backdrop.
    pub fn draw(self, painter: &mut Painter, number: impl Localize) {
        painter.node(
            NodeRole::Counter,
            self.label,
            Rect::around(Vec2::ZERO, Vec2::splat(MOVE_COUNTER_WIDTH)),
            |painter| {
                painter.add(painter.sprite(Art::WreathAlarm, Vec2::ZERO, MOVE_COUNTER_WIDTH).faded(self.alarm));
                let outline = palette::ON_BLUE.towards(palette::ON_RED, self.alarm);
                let style = TextStyle::new(self.text_size, Tint::WHITE).outlined(outline).within(160.0);
                painter.group(vec2(0.0, -6.0), self.zoom, 1.0, |painter| painter.text(number, Vec2::ZERO, style));
                labelled_pill(painter, Art::PillRed, Rect::around(vec2(0.0, 122.0), vec2(204.0, 80.0)), self.label);
            },
        );
    }
}
