//! The gate at the end of an episode: what it takes, and where keys come from.

use super::shop::draw_purse;
use super::{BODY, INSIDE, MAIN_BUTTON, bounds, close_button, frame, panel};
use crate::engine::{Rect, TextStyle, Tint};
use crate::progress::{Campaign, prices};
use crate::screens::art::Art;
use crate::screens::painter::Painter;
use crate::screens::words::{self, Wording};
use crate::screens::{Command, Context, Dialog, Screen, palette};
use glam::{Vec2, vec2};

const PANEL: Rect = panel(1420.0);
const ROW: Vec2 = vec2(INSIDE, 148.0);

pub struct Gate;

impl Gate {
    /// Shows the dialog if the player stands at this gate, and otherwise says how to get there.
    pub fn approach(gate: usize, cx: &mut Context) {
        let saga = &cx.save().saga;
        if gate == saga.gates_open && saga.is_at_gate(&cx.kit.campaign) {
            cx.show(Self);
        } else if gate >= saga.gates_open {
            cx.refuse(words::GATE_IS_FAR.with((gate + 1) * Campaign::LEVELS_AN_EPISODE));
        }
    }
}

/// One way to come by a key, drawn round zero.
fn source(painter: &mut Painter, icon: Art, label: impl Wording, leads_on: bool) {
    painter.panel(Art::PanelWell, Rect::around(Vec2::ZERO, ROW));
    painter.art(icon, vec2(-300.0, 0.0), 112.0);
    painter.text(
        label,
        vec2(-224.0, 0.0),
        TextStyle::new(44.0, palette::TEXT).left().within(if leads_on { 480.0 } else { 580.0 }),
    );
    if leads_on {
        painter.art(Art::RoundBlue, vec2(316.0, 2.0), 96.0);
        painter.art(Art::IconPlay, vec2(318.0, -2.0), 52.0);
    }
}

impl Dialog for Gate {
    fn bounds(&self) -> Rect {
        bounds(PANEL)
    }
}

impl Screen for Gate {
    fn draw(&self, painter: &mut Painter) {
        let (wallet, stars) = (painter.save.wallet, painter.save.saga.stars());
        frame(painter, PANEL, Art::PillBlue, words::GATE);
        for key in 0..prices::KEYS_A_GATE {
            let at = vec2((key as f32 - 1.0) * 230.0, 240.0);
            if key < wallet.keys {
                painter.add(painter.sprite(Art::FxSunburst, at, 330.0).tinted(palette::GOLD.faded(0.7)));
            }
            painter.add(painter.sprite(Art::Key, at, 170.0).tinted(if key < wallet.keys {
                Tint::WHITE
            } else {
                palette::TEXT.faded(0.3)
            }));
        }
        painter.paragraph(words::GATE_TAKES, Rect::around(vec2(0.0, 420.0), vec2(INSIDE, 120.0)), BODY);
        let stars_to_go = words::KEY_FROM_STARS.with(prices::STARS_A_KEY - stars % prices::STARS_A_KEY);
        painter.group(vec2(0.0, 580.0), 1.0, 1.0, |painter| source(painter, Art::Star, stars_to_go, false));
        let doors = [
            (Command::Honeycomb, Art::DoorHoneycomb, words::KEY_FROM_HONEYCOMB, 740.0),
            (Command::Friends, Art::FoxHappy, words::KEY_FROM_FRIENDS, 900.0),
        ];
        for (command, icon, label, height) in doors {
            painter.button(command, Rect::around(vec2(0.0, height), ROW), |painter| source(painter, icon, label, true));
        }
        draw_purse(painter, 1052.0);
        let open = Rect::around(vec2(0.0, 1230.0), MAIN_BUTTON + vec2(170.0, 0.0));
        let price = prices::of_gate(wallet);
        painter.price_button(Command::OpenGate, open, words::OPEN, price);
        // It comes up by itself, under an Enter that may have been meant for the dialog before.
        if price.gems == 0 {
            painter.as_main();
        }
        close_button(painter, PANEL, Command::Close);
    }

    fn obey(&mut self, command: Command, cx: &mut Context) -> bool {
        if command != Command::OpenGate {
            return false;
        }
        if cx.save_mut().open_gate() {
            cx.close();
        } else {
            cx.refuse(words::TOO_FEW_GEMS);
            cx.obey(Command::Shop);
        }
        true
    }
}
