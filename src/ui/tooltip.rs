//! The speech bubble that explains whatever a finger is held on, or is tapped after Explain.

use super::painter::Painter;
use super::{motion, palette};
use crate::engine::{Ease, Rect, Seconds, Span, TextStyle, Tween};
use crate::resources::{Art, Phrase};
use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

const WIDTH: f32 = 800.0;
const PADDING: f32 = 36.0;
const TEXT: TextStyle = TextStyle::new(46.0, palette::TEXT);
const LINE: f32 = WIDTH - 2.0 * PADDING;
const BETWEEN_SENTENCES: f32 = 16.0;
const TAIL: Vec2 = vec2(48.0, 32.0);

/// A tooltip's sentences. There is room for one for each thing that can share a cell.
pub type TooltipText = ArrayVec<Phrase, 12>;

pub struct Tooltip {
    sentences: TooltipText,
    subject: Rect,
    shown: Tween,
}

impl Tooltip {
    pub fn open(sentences: TooltipText, subject: Rect, now: Seconds) -> Self {
        let mut shown = Tween::resting(0.0);
        shown.animate_to(1.0, Span::new(now, motion::DIALOG), Ease::Overshoot);
        Self { sentences, subject, shown }
    }

    pub fn close(&mut self, now: Seconds) {
        self.shown.animate_to(0.0, Span::new(now, motion::DIALOG / 2.0), Ease::In);
    }

    pub fn sentences(&self) -> &[Phrase] {
        if self.shown.goal() > 0.0 { &self.sentences } else { &[] }
    }

    /// Draws above the subject, clear of the finger, or below it if there is no room in `bounds`.
    pub fn draw(&self, painter: &mut Painter, bounds: Rect) {
        let (shown, text_scale) = (painter.value(self.shown), painter.options.text_scale);
        let room = (self.subject.min.y - bounds.min.y).max(bounds.max.y - self.subject.max.y) - TAIL.y;
        while painter.options.text_scale > 1.0 && self.height(painter) > room {
            painter.options.text_scale = (painter.options.text_scale - 0.1).max(1.0);
        }
        let height = self.height(painter);
        let is_above = self.subject.min.y - TAIL.y - height >= bounds.min.y;
        let (tip, away) =
            if is_above { (self.subject.at(vec2(0.5, 0.0)), -1.0) } else { (self.subject.at(vec2(0.5, 1.0)), 1.0) };
        let middle = tip.x.min(bounds.max.x - WIDTH / 2.0 - 8.0).max(bounds.min.x + WIDTH / 2.0 + 8.0);
        let body = Rect::around(vec2(middle - tip.x, away * (TAIL.y - 6.0 + height / 2.0)), vec2(WIDTH, height));
        painter.group(tip, 0.6 + 0.4 * shown, shown, |painter| {
            painter.panel(Art::Bubble, body);
            painter.add(
                painter.sprite(Art::BubbleTail, vec2(0.0, away * TAIL.y / 2.0), 0.0).sized(TAIL * vec2(1.0, -away)),
            );
            let mut top = body.min.y + PADDING - BETWEEN_SENTENCES / 2.0;
            for &sentence in &self.sentences {
                let area = Rect::new(body.min.x + PADDING, top, LINE, height_of(painter, sentence));
                painter.paragraph(sentence, area, TEXT);
                top = area.max.y;
            }
        });
        painter.options.text_scale = text_scale;
    }

    fn height(&self, painter: &Painter) -> f32 {
        let sentences = self.sentences.iter().map(|&sentence| height_of(painter, sentence));
        sentences.sum::<f32>() + 2.0 * PADDING - BETWEEN_SENTENCES
    }
}

fn height_of(painter: &Painter, sentence: Phrase) -> f32 {
    painter.paragraph_height(sentence, TEXT.size, LINE) + BETWEEN_SENTENCES
}
