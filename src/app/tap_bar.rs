//! The tap buttons, which stand in for dragging and holding on every screen: two scroll, and one explains whatever is
//! tapped next. They have an edge of the window to themselves, so that they cover nothing.

use super::App;
use crate::engine::{Batch, Insets, Key, Rect, TextStyle, Tint};
use crate::resources::{Art, text};
use crate::ui::{Message, Node, Painter, Viewport, palette};
use glam::{Vec2, vec2};

/// In the UI units of the whole window.
const THICKNESS: f32 = 148.0;
const PITCH: f32 = 260.0;
const DISC: f32 = 124.0;
/// What a button scrolls in a layer that takes the wheel but not Page Up and Page Down.
const NOTCHES: f32 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TapBarMessage {
    /// By this many pages: -1 is up.
    Scroll(i32),
    Explain,
}

impl Message for TapBarMessage {
    fn repeats(&self) -> bool {
        *self != Self::Explain
    }
}

/// What the bar leaves of `room` for the game. It is at the bottom of a tall `window`, and at the right of a wide one.
pub(super) fn room_beside(room: Viewport, window: Viewport) -> Viewport {
    let (insets, thickness) = (room.insets, (THICKNESS * window.ui_fit().0.scale).round());
    let insets = match window.is_wide() {
        true => Insets { right: insets.right + thickness, ..insets },
        false => Insets { bottom: insets.bottom + thickness, ..insets },
    };
    Viewport { insets, ..room }
}

impl App {
    /// Call it after the layers have been drawn.
    pub(super) fn draw_tap_bar<'a>(&'a self, painter: &mut Painter<'a>) {
        if !self.cx.save().settings.tap_buttons {
            return;
        }
        let ((view, screen, _), (game_view, _, game)) = (self.window.ui_fit(), self.cx.viewport.ui_fit());
        let game = view.rect_to_units(game_view.rect_to_pixels(game));
        let (along, across) = if self.window.is_wide() { (Vec2::Y, Vec2::X) } else { (Vec2::X, Vec2::Y) };
        let middle = game.at(along / 2.0 + across) + across * THICKNESS / 2.0;
        let place = |step: i32| Rect::around(middle + along * PITCH * step as f32, along * PITCH + across * THICKNESS);
        (painter.batch.view, painter.button_state) = (view, Some(&self.buttons));
        painter.fill(Art::Solid, Rect { min: game.max * across, max: screen.max }, palette::FLOOR);
        for (pages, label) in [(-1, text::SCROLL_UP), (1, text::SCROLL_DOWN)] {
            let disc = if painter.has_scroll { Art::RoundBlue } else { Art::RoundGrey };
            painter.button(TapBarMessage::Scroll(pages), label, place(pages), |painter| {
                painter.art(disc, vec2(0.0, 2.0), DISC);
                let size = vec2(1.0, pages as f32) * DISC * 0.56;
                painter.add(painter.sprite(Art::IconDown, vec2(0.0, -3.0), 0.0).sized(size));
            });
        }
        painter.button(TapBarMessage::Explain, text::EXPLAIN, place(0), |painter| {
            if self.is_explaining {
                painter.panel(Art::FocusRing, Rect::around(Vec2::ZERO, Vec2::splat(THICKNESS)));
            }
            painter.art(Art::RoundTeal, vec2(0.0, 2.0), DISC);
            painter.text('?', vec2(0.0, -3.0), TextStyle::new(80.0, Tint::WHITE).outlined(palette::FLOOR));
        });
    }

    pub(super) fn tap_bar_nodes(&self) -> Vec<Node> {
        let mut unseen = Batch::with_capacity(0);
        let mut painter = self.cx.painter(&mut unseen);
        painter.nodes = Some(Vec::new());
        self.draw_tap_bar(&mut painter);
        painter.nodes.unwrap_or_default()
    }

    pub(super) fn on_tap_bar_message(&mut self, message: TapBarMessage) {
        self.is_explaining = message == TapBarMessage::Explain && !self.is_explaining;
        if self.is_explaining {
            self.cx.toast(text::TAP_TO_EXPLAIN);
        }
        if let TapBarMessage::Scroll(pages) = message
            && !self.front.top().on_key(Key::Page(pages), &mut self.cx)
        {
            self.front.top().on_wheel(pages as f32 * NOTCHES, &mut self.cx);
        }
    }
}
