//! The card that introduces whatever is new in a level.

use super::{Command, looks, words};
use crate::engine::{Ease, Rect, Seconds, Span, TextStyle, Tint};
use crate::progress::lanes::LawnLevels;
use crate::rules::lanes::Species;
use crate::screens::art::Art;
use crate::screens::dialogs::{BODY, HEADING, INSIDE, MAIN_BUTTON, bounds, frame, panel};
use crate::screens::painter::Painter;
use crate::screens::{Context, Dialog, Screen, motion, palette, words as common};
use glam::{Vec2, vec2};

const PANEL: Rect = panel(1080.0);
const PICTURE: Vec2 = vec2(0.0, 300.0);

pub struct Introduction {
    /// Never empty. The first is on show.
    pages: Vec<Page>,
    turned: Seconds,
}

#[derive(Clone, Copy)]
enum Page {
    Newcomer(Species),
    Clouds,
}

impl Introduction {
    /// `None` if the shipped level of this number has nothing new.
    pub fn to(number: usize, levels: &LawnLevels) -> Option<Self> {
        let clouds = levels.level(number).is_cloudy().then_some(Page::Clouds);
        let pages: Vec<Page> = levels.newcomers(number).map(Page::Newcomer).chain(clouds).collect();
        (!pages.is_empty()).then_some(Self { pages, turned: 0.0 })
    }
}

impl Dialog for Introduction {
    fn bounds(&self) -> Rect {
        bounds(PANEL)
    }
}

impl Screen for Introduction {
    fn enter(&mut self, cx: &mut Context) {
        self.turned = cx.now();
    }

    fn draw(&self, painter: &mut Painter) {
        let (plate, title, art, (name, about)) = match self.pages[0] {
            Page::Clouds => (Art::PillBlue, words::CLOUDY, Art::Cloud1, (words::NO_SUN, words::ABOUT_CLOUDS)),
            Page::Newcomer(it) if it.is_pest() => {
                (Art::PillRed, words::NEW_PEST, looks::of(it).usual, words::species(it))
            }
            Page::Newcomer(it) => (Art::PillBlue, words::NEW_PLANT, looks::of(it).usual, words::species(it)),
        };
        frame(painter, PANEL, plate, title);
        let turn = if painter.is_calm() { 1.0 } else { painter.progress(Span::new(self.turned, 1.5)) };
        painter.add(painter.sprite(Art::FxSunburst, PICTURE, 520.0).turned(Ease::Out.at(turn)).tinted(palette::GOLD));
        painter.art(Art::RoundTeal, PICTURE + vec2(0.0, 10.0), 330.0);
        let grown = Ease::Overshoot.at(painter.progress(Span::new(self.turned, 2.0 * motion::APPEAR)));
        let tint = if art == Art::Cloud1 { Tint::hex(0xd0d6e4) } else { Tint::WHITE };
        painter.add(painter.sprite(art, PICTURE - vec2(0.0, 6.0), 230.0 * grown).tinted(tint));
        painter.text(name, vec2(0.0, 540.0), TextStyle { size: 72.0, ..HEADING });
        painter.paragraph(about, Rect::around(vec2(0.0, 694.0), vec2(INSIDE, 180.0)), BODY);
        let label = if self.pages.len() > 1 { common::OK } else { common::PLAY };
        painter.pill_button(Command::More.into(), Rect::around(vec2(0.0, 900.0), MAIN_BUTTON), Art::PillGreen, label);
    }

    fn obey(&mut self, command: crate::screens::Command, cx: &mut Context) -> bool {
        let is_mine = command == Command::More.into();
        if is_mine && self.pages.len() > 1 {
            self.pages.remove(0);
            self.turned = cx.now();
        } else if is_mine {
            cx.close();
        }
        is_mine
    }

    /// Closing it would set the pests going.
    fn back(&mut self, cx: &mut Context) -> bool {
        cx.leave();
        true
    }
}
