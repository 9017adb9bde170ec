//! The dialog at an episode's gate: what opens it, and where keys come from.

use crate::engine::{Rect, TextStyle, Tint};
use crate::friends::{Friends, LEVELS_PER_EPISODE};
use crate::navigation::{Context, Dialog, Layer, Nav, Route};
use crate::progress::{Feature, Wallet, prices};
use crate::resources::{Art, Localize, Phrase, text};
use crate::ui::{
    AnyMessage, BODY, MAIN_BUTTON, Message, NodeRole, Painter, Panel, ROW_WIDTH, column, narrowed, palette,
};
use crate::views::{MessageBox, draw_wallet, priced_pill};
use glam::{Vec2, vec2};

const SOURCE: Vec2 = vec2(ROW_WIDTH, 148.0);
const SOURCE_ROW: f32 = 160.0;

#[derive(Default)]
pub struct GateDialog {
    wallet: Wallet,
    stars_to_key: u32,
    /// These ways to a key are listed only while they can still bring one.
    has_honeycomb_keys: bool,
    has_friend_keys: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpenGate;

impl Message for OpenGate {}

/// The player has agreed to pay gems.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct PayForGate;

impl Message for PayForGate {}

impl GateDialog {
    /// Shows the dialog if the player stands at this gate, and otherwise says how to get there.
    pub fn open(gate: usize, cx: &mut Context) {
        let saga = &cx.save().saga;
        let gates_open = saga[saga.trail].gates_open;
        if gate == gates_open && saga.is_at_gate(&cx.assets.trails) {
            cx.show(Self::default());
        } else if gate >= gates_open {
            cx.refuse(text::GateIsFar { level: (gate + 1) * LEVELS_PER_EPISODE });
        }
    }

    fn add_ways_to_keys(&self, panel: &mut Panel) {
        panel.paragraph(120.0, text::GATE_TAKES, BODY);
        panel.gap(20.0);
        panel.row(SOURCE_ROW, |painter, row| {
            let label = text::KeyFromStars { stars: self.stars_to_key };
            painter.at(row.center(), |painter| draw_source(painter, Art::Star, label, 580.0));
        });
        if self.has_honeycomb_keys {
            source_button(panel, Route::Honeycomb, Art::DoorHoneycomb, text::KEY_FROM_HONEYCOMB);
        }
        if self.has_friend_keys {
            source_button(panel, Route::Friends, Art::FoxHappy, text::KEY_FROM_FRIENDS);
        }
    }

    fn draw_keys(&self, painter: &mut Painter, row: Rect) {
        let label = text::MapKeysHeld { keys: self.wallet.keys, needed: prices::KEYS_PER_GATE };
        painter.node(NodeRole::Counter, label, row, |painter| {
            for key in 0..prices::KEYS_PER_GATE {
                let at = column(narrowed(row, 690.0), key as usize, prices::KEYS_PER_GATE as usize).center();
                let is_held = key < self.wallet.keys;
                if is_held {
                    painter.add(painter.sprite(Art::FxSunburst, at, 330.0).tinted(palette::GOLD.faded(0.7)));
                }
                let tint = if is_held { Tint::WHITE } else { palette::TEXT.faded(0.3) };
                painter.add(painter.sprite(Art::Key, at, 170.0).tinted(tint));
            }
        });
    }
}

/// Draws a row that names one way to get a key, centred on the origin.
fn draw_source(painter: &mut Painter, icon: Art, label: impl Localize, label_width: f32) {
    painter.panel(Art::PanelWell, Rect::around(Vec2::ZERO, SOURCE));
    painter.art(icon, vec2(-300.0, 0.0), 112.0);
    painter.text(label, vec2(-224.0, 0.0), TextStyle::new(44.0, palette::TEXT).left().within(label_width));
}

fn source_button(panel: &mut Panel, route: Route, icon: Art, label: Phrase) {
    panel.row(SOURCE_ROW, |painter, row| {
        painter.button(route, label, Rect::around(row.center(), SOURCE), |painter| {
            draw_source(painter, icon, label, 480.0);
            painter.art(Art::RoundBlue, vec2(316.0, 2.0), 96.0);
            painter.art(Art::IconPlay, vec2(318.0, -2.0), 52.0);
        });
    });
}

impl Dialog for GateDialog {
    fn layout(&self, panel: &mut Panel) {
        panel.title(Art::PillBlue, text::GATE);
        panel.gap(10.0);
        panel.row(240.0, |painter, row| self.draw_keys(painter, row));
        if self.wallet.keys < prices::KEYS_PER_GATE {
            self.add_ways_to_keys(panel);
        } else {
            panel.paragraph(120.0, text::GATE_HAS_KEYS, BODY);
        }
        panel.row(144.0, |painter, row| draw_wallet(painter, row.center(), self.wallet));
        panel.gap(18.0);
        panel.row(MAIN_BUTTON.y, |painter, row| {
            let (area, price) = (narrowed(row, 670.0), prices::of_gate(self.wallet));
            let pill = Rect::around(Vec2::ZERO, area.size());
            let draw = |painter: &mut Painter| priced_pill(painter, pill, text::OPEN, price, self.wallet);
            // The dialog can open automatically, so an Enter meant for the previous dialog must not spend gems.
            painter.button(OpenGate, text::OPEN, area, draw).default_if(price.gems == 0);
        });
        panel.gap(40.0);
        panel.close_button(Nav::Close);
    }
}

impl Layer for GateDialog {
    fn refresh(&mut self, cx: &Context) {
        // Once the gate is open, the dialog fades out with the keys that it had.
        if cx.save().saga.is_at_gate(&cx.assets.trails) {
            self.wallet = cx.save().wallet;
            let save = cx.save();
            self.stars_to_key = prices::stars_to_next_key(save.saga.stars());
            let has = |feature| save.features().contains(feature);
            self.has_honeycomb_keys = has(Feature::Honeycomb) && save.honeycomb.stars_to_next_key().is_some();
            self.has_friend_keys =
                has(Feature::Friends) && save.has_friend_keys_left() && save.friends.all().len() < Friends::MAX;
        }
    }

    fn on_message(&mut self, message: &AnyMessage, cx: &mut Context) -> bool {
        let price = prices::of_gate(self.wallet);
        if !OpenGate.is(message) && !PayForGate.is(message) {
            return false;
        } else if OpenGate.is(message) && price.gems > 0 && self.wallet.covers(price) {
            cx.show(MessageBox::new(text::GATE, text::OPEN_WITH_GEMS).spending(price, PayForGate));
        } else if cx.account.open_gate() {
            cx.close();
        } else {
            cx.refuse(text::TOO_FEW_GEMS);
            cx.send(Route::Shop);
        }
        true
    }
}
