//! The sheet that comes up under the board, or beside it, after a lost level.

use super::flow::Match3Message;
use super::layout::Layout;
use crate::engine::{Ease, Gesture, Insets, Rect, Span, TextStyle, Tint, Tween};
use crate::navigation::{Context, Dialog, Layer, Nav, Sheet};
use crate::progress::Wallet;
use crate::resources::{Art, Phrase, text};
use crate::rules::match3::{Level, Loss, Target};
use crate::ui::{
    AnyMessage, Message, NodeRole, Painter, Panel, column, cut_bottom, cut_left, cut_right, cut_top, labelled_pill,
    motion, narrowed, palette,
};
use crate::views::board::{GoalSlot, draw_goal};
use crate::views::{GameMessage, draw_counter, pill_with_price};
use glam::{Vec2, vec2};
use std::f32::consts::PI;

const HEADER: f32 = 112.0;
const GOALS_ROW: f32 = 84.0;
const BUTTON_ROW: f32 = 152.0;
const QUIET_BUTTON: f32 = 256.0;
const ROUND_BUTTON: f32 = 148.0;

pub struct Defeat {
    pub offers: Offers,
    level: Level,
    loss: Loss,
    /// What is left of each goal.
    goals_left: Vec<(Target, u64)>,
    gems: u32,
    layout: Layout,
    /// How far it has been folded down, to uncover the board.
    sunk: Tween,
}

/// The ways on that not every loss has.
#[derive(Clone, Copy)]
pub struct Offers {
    pub continue_price: Option<Wallet>,
    /// How many moves Rewind would take back.
    pub rewind: Option<u32>,
    /// Whether a win of the same deal can be shown.
    pub has_proof: bool,
    pub gentler_deal: bool,
}

/// Folds the sheet down to its title, or brings it back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fold;

impl Message for Fold {}

impl Defeat {
    pub fn new(level: &Level, loss: Loss, goals_left: Vec<(Target, u64)>, offers: Offers, layout: Layout) -> Self {
        Self { offers, level: level.clone(), loss, goals_left, gems: 0, layout, sunk: Tween::resting(0.0) }
    }

    fn main_buttons(&self) -> usize {
        usize::from(self.offers.continue_price.is_some()) + usize::from(self.offers.rewind.is_some())
    }

    /// The height of all that folds away.
    fn body_height(&self) -> f32 {
        GOALS_ROW + BUTTON_ROW * (1 + self.main_buttons().min(1)) as f32
    }

    /// Enough of it stays up to hide the tools.
    fn fold_depth(&self) -> f32 {
        self.body_height() - 130.0
    }

    fn covers_the_board(&self) -> bool {
        let top = self.layout.sheet.max.y - 62.0 - self.body_height() - HEADER;
        !self.layout.is_wide && top < self.layout.board_area.max.y - 24.0
    }

    fn is_folded(&self) -> bool {
        self.sunk.goal() > 0.0
    }

    fn fold(&mut self, cx: &Context) {
        let goal = if self.is_folded() { 0.0 } else { self.fold_depth() };
        self.sunk.animate_to(goal, Span::new(cx.now(), motion::DIALOG), Ease::InOut);
    }

    fn draw_title(&self, painter: &mut Painter, area: Rect) {
        let title = text::loss(self.loss).0;
        painter.node(NodeRole::Heading, title, area, |painter| labelled_pill(painter, Art::PillRed, area, title));
    }

    /// Draws Close, Fold and the player's gems from the right of `row`, and leaves it with what is to their left.
    fn draw_corner(&self, painter: &mut Painter, row: &mut Rect) {
        painter.icon_button(
            Nav::Leave,
            text::CLOSE,
            cut_right(row, ROUND_BUTTON).center(),
            ROUND_BUTTON,
            Art::IconClose,
        );
        if self.covers_the_board() {
            let area = Rect::around(cut_right(row, ROUND_BUTTON).center(), Vec2::splat(ROUND_BUTTON));
            let turn = PI * painter.value(self.sunk) / self.fold_depth();
            painter.button(
                Fold,
                if self.is_folded() { text::SHOW_CHOICES } else { text::SEE_BOARD },
                area,
                |painter| {
                    painter.art(Art::RoundBlue, Vec2::ZERO, ROUND_BUTTON);
                    painter.add(painter.sprite(Art::IconDown, vec2(0.0, -5.0), 80.0).turned(turn));
                },
            );
        }
        if self.offers.continue_price.is_some_and(|price| price != Wallet::EMPTY) {
            let area = Rect::around(cut_right(row, 240.0).center(), vec2(224.0, 84.0));
            draw_counter(painter, area, (Art::Gem, text::GEMS), self.gems, 1.0);
        }
    }

    fn draw_reason(&self, painter: &mut Painter, area: Rect) {
        let encouragement = if self.offers.has_proof { text::CAN_BE_WON } else { text::HAVE_ANOTHER_GO };
        painter.paragraph(text::loss(self.loss).1.unwrap_or(encouragement), area, TextStyle::new(44.0, palette::TEXT));
    }

    fn draw_goals_left(&self, painter: &mut Painter, well: Rect) {
        painter.panel(Art::PanelWell, well);
        for (index, &(target, left)) in self.goals_left.iter().enumerate() {
            draw_goal(painter, GoalSlot::new(well.grown(-5.0), index, self.goals_left.len()), target, left, 1.0);
        }
    }

    /// Draws Rewind and the continue, each in the next of `places`.
    fn draw_main_buttons(&self, painter: &mut Painter, mut places: impl Iterator<Item = Rect>) {
        if let Some((moves, area)) = self.offers.rewind.and_then(|moves| Some((moves, places.next()?))) {
            painter.button(Match3Message::Rewind, text::REWIND, area, |painter| {
                painter.pill(Art::PillBlue, Rect::around(Vec2::ZERO, area.size()));
                let style = TextStyle::new(60.0, Tint::WHITE).outlined(palette::ON_BLUE).within(area.size().x - 70.0);
                painter.text_up_to(text::REWIND, vec2(0.0, -28.0), style, style.size);
                painter.text_up_to(
                    text::RewindMoves { moves },
                    vec2(0.0, 26.0),
                    TextStyle { size: 34.0, ..style },
                    42.0,
                );
            });
        }
        if let Some((price, area)) = self.offers.continue_price.zip(places.next()) {
            let label = if self.loss == Loss::OutOfTime { text::MORE_TIME } else { text::MORE_MOVES };
            painter.button(Match3Message::Continue, label, area, |painter| {
                let art = if Wallet::gems(self.gems).covers(price) { Art::PillBlue } else { Art::PillWood };
                pill_with_price(painter, art, Rect::around(Vec2::ZERO, area.size()), label, price);
            });
        }
    }

    /// The quiet ways to start again, side by side. Same deal goes under More when it has Show me for company.
    fn draw_other_ways(&self, painter: &mut Painter, row: Rect) {
        let area = |index| column(row, index, self.other_ways()).grown(-3.0);
        match self.offers.has_proof {
            true => quiet_button(painter, Match3Message::MoreWays, text::MORE_CHOICES, area(0)),
            false => quiet_button(painter, GameMessage::Restart, text::SAME_DEAL, area(0)),
        }
        if self.offers.gentler_deal {
            quiet_button(painter, Match3Message::GentlerDeal, text::GENTLER_DEAL, area(1));
        }
    }

    fn other_ways(&self) -> usize {
        1 + usize::from(self.offers.gentler_deal)
    }

    fn layout_under_board(&self, panel: &mut Panel) {
        panel.row(HEADER, |painter, row| {
            let mut row = row.moved(vec2(0.0, -12.0));
            self.draw_corner(painter, &mut row);
            self.draw_title(painter, Rect::around(cut_left(&mut row, 460.0).center(), vec2(460.0, HEADER)));
        });
        panel.row(self.body_height(), |painter, mut body| {
            // What is folded away cannot be pressed.
            if self.is_folded() && painter.nodes.is_some() {
                return;
            }
            let mut goals_row = cut_top(&mut body, GOALS_ROW);
            let shown = 1.0 - painter.value(self.sunk) / self.fold_depth();
            painter.group(Vec2::ZERO, 1.0, shown, |painter| {
                let well = cut_right(&mut goals_row, (190.0 * self.goals_left.len() as f32).clamp(240.0, 480.0));
                self.draw_reason(painter, goals_row.inset(Insets::new(0.0, 16.0, 0.0, 0.0)));
                self.draw_goals_left(painter, well.inset(Insets::new(2.0, 0.0, 4.0, 0.0)));
                let (mut last_row, count) = (cut_bottom(&mut body, BUTTON_ROW), self.main_buttons());
                let body = narrowed(body, 520.0 * count as f32);
                self.draw_main_buttons(painter, (0..count).map(|index| column(body, index, count).grown(-3.0)));
                self.draw_other_ways(painter, cut_left(&mut last_row, QUIET_BUTTON * self.other_ways() as f32));
                draw_try_again(painter, last_row);
            });
        });
    }

    fn layout_beside_board(&self, panel: &mut Panel) {
        panel.gap(24.0);
        panel.row(ROUND_BUTTON, |painter, mut row| self.draw_corner(painter, &mut row));
        panel.row(100.0, |painter, row| self.draw_title(painter, row));
        panel.row(124.0, |painter, row| self.draw_reason(painter, row.grown(-6.0)));
        panel.row(BUTTON_ROW * self.main_buttons() as f32, |painter, rows| {
            let place = |index: u8| {
                Rect::new(rows.min.x, rows.min.y + BUTTON_ROW * f32::from(index), rows.size().x, BUTTON_ROW)
            };
            self.draw_main_buttons(painter, (0..2).map(|index| place(index).grown(-3.0)));
        });
        panel.row(BUTTON_ROW, |painter, row| self.draw_other_ways(painter, row));
        panel.row(BUTTON_ROW, draw_try_again);
        panel.gap(-20.0);
    }
}

/// It is the only green button, so Enter presses it and never spends anything.
fn draw_try_again(painter: &mut Painter, area: Rect) {
    painter.pill_button(GameMessage::Retry, area.grown(-3.0), Art::PillGreen, text::TRY_AGAIN);
}

/// A button that is narrow enough to need its label wrapped.
fn quiet_button(painter: &mut Painter, message: impl Message, label: Phrase, area: Rect) {
    painter.button(message, label, area, |painter| {
        let pill = Rect::around(Vec2::ZERO, area.size() - vec2(0.0, 16.0));
        painter.pill(Art::PillWood, pill);
        let style = TextStyle::new(44.0, Tint::WHITE).outlined(palette::ON_WOOD);
        painter.paragraph(label, pill.inset(Insets::new(8.0, 20.0, 24.0, 20.0)), style);
    });
}

impl Dialog for Defeat {
    fn layout(&self, panel: &mut Panel) {
        let width = self.layout.sheet.size().x;
        panel.set_width(width, width - if self.layout.is_wide { 52.0 } else { 64.0 });
        panel.untitled_frame();
        if self.layout.is_wide { self.layout_beside_board(panel) } else { self.layout_under_board(panel) }
    }

    fn sheet(&self) -> Option<Sheet> {
        Some(Sheet { foot: self.layout.ui.within(self.layout.sheet.at(vec2(0.5, 1.0)), 1.0), sunk: self.sunk })
    }

    fn dimness(&self) -> f32 {
        0.0
    }
}

impl Layer for Defeat {
    fn resize(&mut self, cx: &Context) {
        self.layout = Layout::new(cx.viewport, self.level.spec());
        self.sunk = Tween::resting(0.0);
    }

    fn refresh(&mut self, cx: &Context) {
        self.gems = cx.save().wallet.gems;
    }

    fn on_message(&mut self, message: &AnyMessage, cx: &mut Context) -> bool {
        if Fold.is(message) {
            self.fold(cx);
        }
        Fold.is(message)
    }

    /// A tap on the board folds it too.
    fn on_gesture(&mut self, origin: Vec2, gesture: Gesture, cx: &mut Context) -> bool {
        if matches!(gesture, Gesture::Lift(_)) && origin.y < 0.0 && self.covers_the_board() {
            self.fold(cx);
        }
        false
    }

    fn on_back(&mut self, cx: &mut Context) -> bool {
        cx.send(Nav::Leave);
        true
    }
}
