//! The parts of a list of players, which the Friends dialog and a level's ranking share.

use crate::engine::{Ease, Rect, Seconds, Span, TextStyle, Tint};
use crate::friends::{Card, PackedGame, Profile, Standing};
use crate::navigation::Context;
use crate::progress::Save;
use crate::resources::{Art, Localize, animal, text};
use crate::rules::match3::Color;
use crate::ui::{CAPTION, Message, Painter, motion, palette};
use glam::{Vec2, vec2};
use std::f32::consts::PI;

/// The height of a row and the width of a round button, a little over 48 dp since a tall dialog shrinks.
pub const PLAYER_ROW: f32 = 156.0;
pub const NAME: TextStyle = TextStyle::new(48.0, palette::TEXT).left();
pub const NOTE: TextStyle = TextStyle { size: 38.0, ..CAPTION }.left();

/// An animal in a round frame.
pub fn portrait(painter: &mut Painter, color: Color, center: Vec2, width: f32) {
    painter.art(Art::RoundTeal, center, width);
    painter.art(animal(color).faces[0], center - vec2(0.0, width * 0.04), width * 0.7);
}

/// Draws a row's recessed background, leaving a gap to the next row.
pub fn row_well(painter: &mut Painter, row: Rect) {
    painter.panel(Art::PanelWell, Rect::around(row.center(), row.size() - vec2(0.0, 12.0)));
}

/// A row with a player's portrait and name, and a note under that. It leaves room for a button on the right.
pub fn player_row(painter: &mut Painter, row: Rect, profile: Profile, note: impl Localize) {
    let (start, room) = (row.at(vec2(0.0, 0.5)), row.size().x - 160.0 - PLAYER_ROW);
    row_well(painter, row);
    portrait(painter, profile.animal, start + vec2(82.0, 2.0), 120.0);
    // Larger text needs the lines further apart.
    let apart = painter.options.text_scale.sqrt();
    painter.text(profile.name, start + vec2(160.0, -24.0 * apart), NAME.within(room));
    painter.text(note, start + vec2(160.0, 30.0 * apart), NOTE.within(room));
}

/// The player's own cards. The first has their newest levels.
pub fn own_cards(cx: &Context) -> Vec<Card> {
    let Save { profile, saga, .. } = cx.save();
    Card::series(*profile, Standing::now(saga.gates_open()), saga.best_games(), &cx.assets.trails)
}

/// A card of the player's that has `win` on it.
pub fn own_card_with(win: &PackedGame, cx: &Context) -> Card {
    let Save { profile, saga, .. } = cx.save();
    Card::with_win(win, *profile, Standing::now(saga.gates_open()), saga.best_games(), &cx.assets.trails)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnPage {
    Earlier,
    Later,
}

impl Message for TurnPage {
    fn repeats(&self) -> bool {
        true
    }
}

/// The pages of a list.
pub struct Pages {
    pub shown: usize,
    pub count: usize,
    last_turn: (Span, TurnPage),
}

impl Pages {
    pub fn new(shown: usize, count: usize) -> Self {
        Self { shown: shown.min(count.saturating_sub(1)), count, last_turn: (Span::PAST, TurnPage::Later) }
    }

    pub fn turn(&mut self, direction: TurnPage, now: Seconds) {
        if let Some(page) = self.neighbour(direction) {
            self.shown = page;
            self.last_turn = (Span::new(now, motion::DIALOG), direction);
        }
    }

    /// Draws the page as it slides into place.
    pub fn draw(&self, painter: &mut Painter, draw: impl FnOnce(&mut Painter)) {
        let (span, direction) = self.last_turn;
        let arrived = Ease::Out.at(painter.progress(span));
        let slide = if painter.reduces_motion() { 0.0 } else { 40.0 * (1.0 - arrived) };
        let offset = if direction == TurnPage::Later { slide } else { -slide };
        painter.group(vec2(0.0, offset), 1.0, 0.2 + 0.8 * arrived, draw);
    }

    /// Draws the page up and page down buttons. One with no page to go to is grey, but stays a button so that it keeps
    /// the keyboard's focus.
    pub fn draw_buttons(&self, painter: &mut Painter, centers: [Vec2; 2]) {
        let buttons = [(TurnPage::Earlier, text::EARLIER_PAGE, PI), (TurnPage::Later, text::LATER_PAGE, 0.0)];
        for ((direction, label, angle), center) in buttons.into_iter().zip(centers) {
            let (disc, opacity) =
                if self.neighbour(direction).is_some() { (Art::RoundBlue, 1.0) } else { (Art::RoundGrey, 0.6) };
            painter.button(direction, label, Rect::around(center, Vec2::splat(PLAYER_ROW)), |painter| {
                painter.art(disc, Vec2::ZERO, 124.0);
                let arrow = painter.sprite(Art::IconDown, vec2(0.0, -5.0), 68.0);
                painter.add(arrow.turned(angle).tinted(Tint::WHITE.faded(opacity)));
            });
        }
    }

    fn neighbour(&self, direction: TurnPage) -> Option<usize> {
        match direction {
            TurnPage::Earlier => self.shown.checked_sub(1),
            TurnPage::Later => Some(self.shown + 1).filter(|&page| page < self.count),
        }
    }
}
