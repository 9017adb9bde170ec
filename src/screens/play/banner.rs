//! Praise, warnings and instructions, shown clear of the board.

use crate::engine::{Rect, Seconds, TextStyle};
use crate::screens::art::Art;
use crate::screens::buttons::notice_pill;
use crate::screens::fleeting::Fleeting;
use crate::screens::painter::Painter;
use crate::screens::words::{self, Phrase};
use crate::screens::{motion, palette};
use glam::Vec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Notice {
    Praise(Phrase),
    Warning(Phrase),
    News(Phrase),
    /// Stays until it is dismissed.
    Instruction(Phrase),
}

pub struct Banner {
    notice: Notice,
    pub presence: Fleeting,
}

impl Default for Banner {
    fn default() -> Self {
        Self { notice: Notice::News(words::PLAY), presence: Fleeting::default() }
    }
}

impl Banner {
    pub fn show(&mut self, notice: Notice, now: Seconds) {
        let stay = (!matches!(notice, Notice::Instruction(_))).then_some(motion::BANNER);
        *self = Self { notice, presence: Fleeting::appearing(now, stay) };
    }

    pub fn dismiss_instruction(&mut self, now: Seconds) {
        if let Notice::Instruction(_) = self.notice {
            self.presence.dismiss(now);
        }
    }

    pub fn text(&self) -> Option<Phrase> {
        let (Notice::Praise(text) | Notice::Warning(text) | Notice::News(text) | Notice::Instruction(text)) =
            self.notice;
        self.presence.is_up().then_some(text)
    }

    pub fn draw(&self, painter: &mut Painter, area: Rect) {
        let (shown, size) = (painter.value(self.presence.shown), area.size());
        painter.group(area.center(), 0.5 + 0.5 * shown, shown, |painter| match self.notice {
            Notice::Praise(text) => {
                painter.text(
                    text,
                    Vec2::ZERO,
                    TextStyle::new(104.0, palette::GOLD).outlined(palette::ON_BOARD).within(size.x),
                );
            }
            Notice::Warning(text) => notice_pill(painter, Art::PillRed, size, text),
            Notice::News(text) | Notice::Instruction(text) => notice_pill(painter, Art::PillBlue, size, text),
        });
    }
}
