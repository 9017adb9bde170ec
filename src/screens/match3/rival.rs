//! Sprout, the face of the bot that proves each deal, and how a win compares with its own.

use crate::engine::{Ease, Insets, Rect, Seconds, Span, TextStyle};
use crate::resources::{Art, Localize, Phrase, text};
use crate::ui::{Painter, Panel, cut_left, cut_right, palette, speech_bubble};
use glam::{Vec2, vec2};
use std::cmp::Ordering;

/// Sprout's picture is this wide for each unit of its height, and it stands on this point of it.
const ASPECT: f32 = 332.0 / 380.0;
const FEET: Vec2 = vec2(0.5, 356.0 / 380.0);

/// A win beside Sprout's on the same deal.
#[derive(Clone, Copy)]
pub struct Race {
    pub own_moves: u32,
    pub rival_moves: u32,
    pub is_boosted: bool,
    pub has_earned_badge: bool,
}

/// Draws Sprout standing on `feet`. `pose` is `Art::SproutWinking` or `Art::SproutAmazed`.
pub fn draw_sprout(painter: &mut Painter, pose: Art, feet: Vec2, height: f32) {
    let angle = 0.035 * painter.sway(2.6, 0.0);
    let center = feet + Vec2::from_angle(angle).rotate((0.5 - FEET) * height);
    painter.add(painter.sprite(pose, center, height * ASPECT).turned(angle));
}

impl Race {
    fn verdict(self) -> Phrase {
        match self.own_moves.cmp(&self.rival_moves) {
            Ordering::Less if self.is_boosted => text::BEAT_SPROUT_BOOSTED,
            Ordering::Less => text::BEAT_SPROUT,
            Ordering::Equal => text::LEVEL_WITH_SPROUT,
            Ordering::Greater => text::SPROUT_WAS_QUICKER,
        }
    }

    /// The badge, if there is one, is pinned on at `pinned_at`.
    pub fn add_row(self, panel: &mut Panel, pinned_at: Seconds) {
        panel.row(210.0, |painter, mut row| {
            let is_beaten = self.own_moves < self.rival_moves;
            let pose = if is_beaten { Art::SproutAmazed } else { Art::SproutWinking };
            draw_sprout(painter, pose, cut_left(&mut row, 200.0).at(vec2(0.46, 0.97)), 236.0);
            speech_bubble(painter, row, Vec2::NEG_X);
            let mut inside = row.inset(Insets::new(16.0, 24.0, 22.0, 24.0));
            if self.has_earned_badge {
                let pinned = Ease::Overshoot.at(painter.progress(Span::new(pinned_at, 0.35)));
                painter.art(Art::SproutBadge, cut_right(&mut inside, 112.0).center(), 118.0 * pinned);
            }
            let style = TextStyle::new(42.0, palette::TEXT).within(inside.size().x);
            let fill = if is_beaten { palette::HEDGE } else { palette::TEXT };
            let mut line =
                |text: &dyn Localize, down, style| painter.text_up_to(text, inside.at(vec2(0.5, down)), style, 52.0);
            line(&self.verdict(), 0.18, TextStyle { size: 48.0, fill, ..style });
            line(&text::SproutsMoves { moves: self.rival_moves }, 0.53, style);
            line(&text::YourMoves { moves: self.own_moves }, 0.84, style);
        });
        panel.gap(16.0);
    }
}

/// The line of a level's card on which Sprout says how it did.
pub fn draw_challenge(painter: &mut Painter, mut row: Rect, sentence: &dyn Localize) {
    draw_sprout(painter, Art::SproutWinking, cut_left(&mut row, 140.0).at(vec2(0.45, 0.96)), 150.0);
    let bubble = row.inset(Insets::new(14.0, 0.0, 10.0, 0.0));
    speech_bubble(painter, bubble, Vec2::NEG_X);
    painter.paragraph(sentence, bubble.inset(Insets::new(6.0, 24.0, 12.0, 24.0)), TextStyle::new(40.0, palette::HEDGE));
}
