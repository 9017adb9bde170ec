//! Draws the arrow tray, the button bar and the pointing hand.

use super::flow::PuzzleMessage;
use super::grid::{TILE, center_of};
use super::hints::Hint;
use super::hud::plate;
use super::layout::SLOT;
use super::puzzle::{PuzzleRole, PuzzleScreen};
use super::tile_sprite::{arrow_art, draw_ring};
use crate::engine::{Rect, Span, TextStyle, Tint};
use crate::resources::{Art, Phrase, text};
use crate::rules::honeycomb::{Action, Arrow};
use crate::ui::{HAND_ARRIVED, HandPose, Message, Painter, badge, draw_hand, labelled_pill, motion, palette};
use crate::views::GameMessage;
use glam::{Vec2, vec2};

const BUTTON: f32 = 184.0;
const DIMMED: Tint = Tint::hex(0x8c8c94);
const HAND: f32 = 190.0;
const SWIPES: f32 = 3.0;

impl PuzzleScreen {
    pub(super) fn draw_controls(&self, painter: &mut Painter) {
        if let Some(lesson) = self.lesson {
            painter.panel(Art::Bubble, self.layout.lesson);
            painter.paragraph(lesson, self.layout.lesson.grown(-28.0), TextStyle::new(46.0, palette::TEXT));
        }
        if let Some(tray) = self.layout.tray {
            painter.pill(Art::WoodenBar, tray);
            let label = Rect::around(tray.at(vec2(0.5, 0.0)), vec2(250.0, 72.0));
            labelled_pill(painter, Art::PillGreen, label, text::HONEYCOMB_ARROWS);
            painter.scrolling(|painter| Arrow::ALL.into_iter().for_each(|arrow| self.draw_slot(painter, arrow)));
        }
        painter.pill(Art::WoodenBar, self.layout.bar);
        if self.role == PuzzleRole::Watching {
            let label = Rect::around(self.layout.bar.center(), vec2(420.0, 120.0));
            return labelled_pill(painter, Art::PillBlue, label, text::WATCHING);
        }
        self.draw_button(
            painter,
            0,
            PuzzleMessage::Undo,
            (Art::RoundBlue, Art::IconUndo, 0x48a8ff),
            text::HONEYCOMB_UNDO,
        );
        self.draw_button(painter, 1, GameMessage::Restart, (Art::RoundTeal, Art::IconRetry, 0x30c4cc), text::RESTART);
        self.draw_button(
            painter,
            2,
            PuzzleMessage::Hint,
            (Art::HexRoundPurple, Art::IconHint, 0xb478ff),
            text::HONEYCOMB_HINT,
        );
        badge(painter, self.layout.button(2) + vec2(68.0, -62.0), self.hints_left().into());
    }

    fn draw_slot(&self, painter: &mut Painter, arrow: Arrow) {
        let Some(slot) = self.layout.slot(arrow) else { return };
        let count = self.game.board().tray[arrow as usize].saturating_sub((self.carried() == Some(arrow)).into());
        painter.button(PuzzleMessage::Pick(arrow), text::HONEYCOMB_ARROW[arrow as usize], slot, |painter| {
            let is_picked = self.input.picked == Some(arrow);
            if is_picked {
                painter.detail(text::READER_SELECTED);
            }
            painter.art(Art::HexSlot, Vec2::ZERO, SLOT);
            draw_ring(painter, vec2(0.0, -2.0), SLOT / TILE, is_picked.into());
            let tint = if count > 0 { Tint::WHITE } else { DIMMED.faded(0.5) };
            let width = SLOT * if is_picked { 0.94 } else { 0.82 };
            painter.add(painter.sprite(arrow_art(arrow), vec2(0.0, -3.0), width).tinted(tint));
            badge(painter, vec2(58.0, 54.0), count.into());
        });
    }

    fn draw_button(
        &self,
        painter: &mut Painter,
        place: u8,
        message: impl Message,
        (round, icon, color): (Art, Art, u32),
        label: Phrase,
    ) {
        let is_busy = icon == Art::IconHint && self.hints.is_searching() && !painter.reduces_motion();
        let tilt = if is_busy { 0.25 * (painter.now * 9.0).sin() as f32 } else { 0.0 };
        painter.button(
            message,
            label,
            Rect::around(self.layout.button(place) + vec2(0.0, 18.0), vec2(240.0, 214.0)),
            |painter| {
                if icon == Art::IconHint {
                    painter.detail(self.hints_left());
                }
                painter.art(round, vec2(0.0, -18.0), BUTTON);
                let tint = if icon == Art::IconHint { palette::GOLD } else { Tint::WHITE };
                painter.add(painter.sprite(icon, vec2(0.0, -28.0), BUTTON * 0.58).turned(tilt).tinted(tint));
                plate(painter, Rect::around(vec2(0.0, 74.0), vec2(230.0, 72.0)), Tint::hex(color), label);
            },
        );
    }

    /// Draws the keyboard cursor, the dragged arrow and the hint. Call it last, in the units of `Layout::controls`.
    pub(super) fn draw_pointers(&self, painter: &mut Painter) {
        let layout = &self.layout;
        let tile = self.layout.board.scale / self.layout.controls.scale;
        let on_board = |cell| layout.controls.to_units(layout.board.to_pixels(center_of(cell)));
        let slot = |arrow| layout.slot(arrow).map_or(Vec2::ZERO, Rect::center);
        if self.takes_input()
            && let Some(cell) = self.input.cursor
        {
            draw_hand(painter, on_board(cell), Vec2::splat(HAND * 0.7), 1.0);
        }
        if let Some(carried) = self.input.carried {
            let out = painter.value(carried.out);
            let at = slot(carried.arrow).lerp(layout.controls.to_units(carried.finger), out);
            let width = SLOT * 0.82 + (tile * TILE * 1.4 - SLOT * 0.82) * out;
            painter.add(painter.sprite(arrow_art(carried.arrow), at, width).faded(out * 4.0));
        }
        if !self.lit.is_empty() || self.carried().is_some() {
            return;
        }
        let (from, to, arrow) = match self.hints.hint() {
            None => return,
            Some(Hint::Undo) => (layout.button(0), layout.button(0), None),
            Some(Hint::Play(Action::Tap(cell))) => (on_board(cell), on_board(cell), None),
            Some(Hint::Play(Action::Place(arrow, cell))) => (slot(arrow), on_board(cell), Some(arrow)),
        };
        let start = self.hints.since.max(self.stage.ends_at());
        let swipes = SWIPES * painter.progress(Span::new(start, f64::from(SWIPES) * motion::HAND_SWIPE));
        let ring = if self.hints.hint() == Some(Hint::Undo) { 0.0 } else { swipes * 6.0 };
        draw_ring(painter, to, tile, ring);
        draw_hint_hand(painter, from, to, arrow, swipes);
    }
}

/// Draws the hint's hand as it presses, drags any arrow across, and lifts. After the last swipe it stays on the target.
fn draw_hint_hand(painter: &mut Painter, from: Vec2, to: Vec2, arrow: Option<Arrow>, swipes: f32) {
    let pose = HandPose::at(if swipes > SWIPES - 1.0 + HAND_ARRIVED { HAND_ARRIVED } else { swipes.fract() }, from, to);
    if let Some(arrow) = arrow {
        painter.add(painter.sprite(arrow_art(arrow), pose.fingertip, SLOT * 0.82).faded(0.8 * pose.down));
    }
    pose.draw(painter, HAND);
}
