//! What the three games' endings are made of.

use super::{CAPTION, MAIN_BUTTON, close_button};
use crate::engine::{Ease, Rect, Seconds, Span, TextStyle};
use crate::progress::Wallet;
use crate::screens::art::Art;
use crate::screens::buttons::amounts;
use crate::screens::painter::Painter;
use crate::screens::words::{self, Phrase};
use crate::screens::{Command, Context, Sound, motion, palette};
use glam::{Vec2, vec2};

/// Each star's place, width and tilt.
const STARS: [(Vec2, f32, f32); 3] =
    [(vec2(-252.0, 44.0), 230.0, -0.2), (vec2(0.0, 0.0), 290.0, 0.0), (vec2(252.0, 44.0), 230.0, 0.2)];

/// Three large stars, of which those earned arrive one by one, each with its note.
pub struct Stars {
    earned: u8,
    rung: u8,
}

impl Stars {
    pub fn new(earned: u8) -> Self {
        Self { earned, rung: 0 }
    }

    pub fn ring(&mut self, opened: Seconds, cx: &mut Context) {
        if self.rung < self.earned && cx.now() >= Self::span(opened, self.rung).start {
            cx.feedback.play_step(Sound::Star, [0, 2, 3][usize::from(self.rung)]);
            self.rung += 1;
        }
    }

    /// They take 750 by 300.
    pub fn draw(&self, painter: &mut Painter, center: Vec2, opened: Seconds) {
        for (index, (place, width, tilt)) in (0..).zip(STARS) {
            let at = center + place;
            painter.add(painter.sprite(Art::StarEmptyLarge, at, width * 0.96).turned(tilt));
            if index < self.earned {
                let arrived = painter.progress(Self::span(opened, index));
                let rays = painter.sprite(Art::FxSunburst, at, width * 1.7 * Ease::Out.at(arrived));
                painter.add(rays.tinted(palette::GOLD.faded(0.7)));
                let (swell, spin) =
                    (Ease::Overshoot.at(arrived) + 0.25 * Ease::ThereAndBack.at(arrived), Ease::In.at(1.0 - arrived));
                let star = painter.sprite(Art::StarLarge, at, width).turned(tilt);
                painter.add(if painter.is_calm() {
                    star.faded(arrived)
                } else {
                    star.sized(star.size * swell).turned(tilt + spin)
                });
            }
        }
    }

    fn span(opened: Seconds, index: u8) -> Span {
        Span::new(opened + motion::DIALOG + Seconds::from(index) * motion::BETWEEN_STARS, motion::BETWEEN_STARS)
    }
}

/// What has been earned, in a well 700 by 156.
pub fn draw_prize(painter: &mut Painter, center: Vec2, prize: Wallet) {
    painter.panel(Art::PanelWell, Rect::around(center, vec2(700.0, 156.0)));
    painter.text(words::YOU_EARNED, center - vec2(0.0, 44.0), TextStyle { size: 36.0, ..CAPTION });
    amounts(painter, prize, center + vec2(0.0, 22.0), TextStyle::new(64.0, palette::TEXT));
}

/// The row at the foot of an ending, and the cross that leaves.
pub struct EndingButtons {
    pub main: (Command, Phrase),
    /// To its left.
    pub retry: Option<Command>,
    /// To its right.
    pub share: Option<Command>,
}

impl EndingButtons {
    pub fn draw(self, painter: &mut Painter, panel: Rect) {
        let (row, (command, label)) = (panel.max.y - 170.0, self.main);
        if let Some(retry) = self.retry {
            painter.icon_button(retry, vec2(-318.0, row), 152.0, Art::IconRetry);
        }
        painter.pill_button(command, Rect::around(vec2(0.0, row), vec2(440.0, MAIN_BUTTON.y)), Art::PillGreen, label);
        if let Some(share) = self.share {
            painter.icon_button(share, vec2(318.0, row), 152.0, Art::IconShare);
        }
        close_button(painter, panel, Command::Leave);
    }
}
