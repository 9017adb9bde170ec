//! The title, and the buttons for pause and speed.

use super::layout::BUTTON;
use super::{LawnScreen, Role};
use crate::engine::{Rect, TextStyle, Tint};
use crate::screens::art::Art;
use crate::screens::lanes::Command;
use crate::screens::lanes::words::ABOUT_SPEED;
use crate::screens::painter::Painter;
use crate::screens::{palette, words};
use glam::{Vec2, vec2};

impl LawnScreen {
    /// A wide window has room for it beside the buttons.
    pub(super) fn draw_title(&self, painter: &mut Painter) {
        let at = vec2(self.layout.sign.min.x + 200.0, self.layout.pause.y);
        let style = TextStyle::new(68.0, Tint::WHITE).outlined(palette::ON_BLUE).within(370.0);
        match self.number() {
            _ if !self.layout.is_wide => {}
            _ if self.role == Role::Watching => painter.text(words::WATCHING, at, style),
            Some(number) => painter.text(words::LEVEL.with(number), at, style),
            None => painter.text(words::YOUR_LEVEL, at, style),
        }
    }

    pub(super) fn draw_controls(&self, painter: &mut Painter) {
        painter.icon_button(crate::screens::Command::Pause, self.layout.pause, BUTTON, Art::IconPause);
        painter.button(Command::Speed.into(), Rect::around(self.layout.speed, Vec2::splat(BUTTON)), |painter| {
            painter.art(if self.is_fast { Art::RoundPink } else { Art::RoundBlue }, Vec2::ZERO, BUTTON);
            match self.is_fast {
                true => {
                    painter.text("x2", vec2(0.0, -6.0), TextStyle::new(62.0, Tint::WHITE).outlined(palette::ON_RED))
                }
                false => painter.art(Art::LaneFast, vec2(4.0, -6.0), BUTTON * 0.52),
            }
        });
        painter.explained(ABOUT_SPEED);
    }
}
