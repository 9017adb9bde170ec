//! Praise, warnings and instructions, shown clear of the board.

use super::layout::Layout;
use crate::engine::{Insets, Rect, Seconds, TextStyle, Tint};
use crate::resources::{Art, Localize, Phrase, text};
use crate::ui::{Painter, TimedFade, motion, notice_pill, palette, speech_bubble};
use glam::Vec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BannerText {
    Praise(Phrase),
    Warning(Phrase),
    News(Phrase),
    /// Stays until it is dismissed. It keeps praise away, and comes back after a warning or news.
    Instruction(Phrase),
}

pub struct Banner {
    notice: BannerText,
    instruction: Option<Phrase>,
    pub fade: TimedFade,
}

impl Default for Banner {
    fn default() -> Self {
        Self { notice: BannerText::News(text::PLAY), instruction: None, fade: TimedFade::default() }
    }
}

impl Banner {
    pub fn show(&mut self, notice: BannerText, now: Seconds) {
        let mut stay = Some(motion::BANNER);
        match notice {
            BannerText::Praise(_) if self.instruction.is_some() => return,
            BannerText::Instruction(text) => (self.instruction, stay) = (Some(text), None),
            _ => {}
        }
        (self.notice, self.fade) = (notice, TimedFade::appearing(now, stay));
    }

    pub fn update(&mut self, now: Seconds) {
        self.fade.update(now);
        if let Some(text) = self.instruction.filter(|_| !self.fade.is_visible()) {
            self.show(BannerText::Instruction(text), now);
        }
    }

    pub fn dismiss_instruction(&mut self, now: Seconds) {
        self.instruction = None;
        if let BannerText::Instruction(_) = self.notice {
            self.fade.dismiss(now);
        }
    }

    pub fn text(&self) -> Option<Phrase> {
        let (BannerText::Praise(text)
        | BannerText::Warning(text)
        | BannerText::News(text)
        | BannerText::Instruction(text)) = self.notice;
        self.fade.is_visible().then_some(text)
    }

    /// A host that sits beside the words says them in a bubble.
    pub fn draw(&self, painter: &mut Painter, layout: &Layout) {
        let (shown, size) = (painter.value(self.fade.shown), layout.speech.size());
        let (pill, text) = match self.notice {
            BannerText::Praise(text) => {
                let style =
                    TextStyle::new(if layout.is_wide { 80.0 } else { 96.0 }, palette::GOLD).outlined(palette::ON_BOARD);
                return painter.group(layout.speech.center(), 0.5 + 0.5 * shown, shown, |painter| {
                    painter.paragraph(text, Rect::around(Vec2::ZERO, size.max(Vec2::Y * 120.0)), style);
                });
            }
            BannerText::Warning(text) => (Art::PillRed, text),
            BannerText::News(text) | BannerText::Instruction(text) => (Art::PillBlue, text),
        };
        if layout.towards_host().is_some() {
            return draw_speech(
                painter,
                layout,
                text,
                if pill == Art::PillRed { palette::ON_RED } else { palette::TEXT },
                shown,
            );
        }
        painter
            .group(layout.speech.center(), 0.5 + 0.5 * shown, shown, |painter| notice_pill(painter, pill, size, text));
    }
}

/// Draws the host's words in a bubble that grows from its tail as `shown` rises to 1.
pub fn draw_speech(painter: &mut Painter, layout: &Layout, words: impl Localize, ink: Tint, shown: f32) {
    const PADDING: f32 = 26.0;
    let Some(towards) = layout.towards_host().filter(|_| shown > 0.0) else { return };
    let (words, room, style) = (&words as &dyn Localize, layout.speech.size(), TextStyle::new(46.0, ink));
    let height = painter.paragraph_height(words, style.size, room.x - 2.0 * PADDING) + 2.0 * PADDING;
    let size = room.with_y(height.min(room.y));
    painter.group(layout.speech.center() + towards * room / 2.0, 0.6 + 0.4 * shown, shown, |painter| {
        let bubble = Rect::around(-towards * size / 2.0, size);
        speech_bubble(painter, bubble, towards);
        painter.paragraph(words, bubble.inset(Insets::new(12.0, PADDING, 18.0, PADDING)), style);
    });
}
