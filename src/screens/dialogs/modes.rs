//! The menu of the three games that are played for a score.

use super::{CAPTION, INSIDE, bounds, close_button, frame, panel};
use crate::engine::{Rect, TextStyle};
use crate::progress::Mode;
use crate::screens::art::Art;
use crate::screens::painter::Painter;
use crate::screens::words::{self, Grouped};
use crate::screens::{Command, Context, Dialog, PlayScreen, Screen, palette};
use glam::{Vec2, vec2};
use std::sync::Arc;

const PANEL: Rect = panel(1050.0);
const ROW: Vec2 = vec2(INSIDE, 250.0);

pub struct ModesMenu;

impl Dialog for ModesMenu {
    fn bounds(&self) -> Rect {
        bounds(PANEL)
    }
}

impl Screen for ModesMenu {
    fn draw(&self, painter: &mut Painter) {
        frame(painter, PANEL, Art::PillBlue, words::MODES);
        let daily = Mode::Daily(painter.cx.surroundings.today);
        let modes = [(Mode::Relaxed, Art::ModeRelaxed), (Mode::Sprint, Art::ModeSprint), (daily, Art::ModeDaily)];
        for ((mode, icon), height) in modes.into_iter().zip([260.0, 530.0, 800.0]) {
            let Some((name, about)) = words::mode(mode) else { continue };
            painter.button(Command::PlayMode(mode), Rect::around(vec2(0.0, height), ROW), |painter| {
                painter.panel(Art::PanelWell, Rect::around(Vec2::ZERO, ROW));
                painter.art(icon, vec2(-278.0, 0.0), 170.0);
                painter.text(name, vec2(-172.0, -68.0), TextStyle::new(58.0, palette::TEXT).left().within(530.0));
                painter.text(about, vec2(-172.0, -2.0), TextStyle { size: 36.0, ..CAPTION }.left().within(540.0));
                let best = words::BEST_IS.with(Grouped(painter.save.modes.best(mode)));
                painter.text(best, vec2(-172.0, 66.0), TextStyle::new(44.0, palette::HEDGE).left().within(420.0));
                painter.art(Art::RoundPink, vec2(316.0, 68.0), 96.0);
                painter.art(Art::IconPlay, vec2(318.0, 64.0), 52.0);
            });
        }
        close_button(painter, PANEL, Command::Close);
    }

    fn obey(&mut self, command: Command, cx: &mut Context) -> bool {
        let Command::PlayMode(mode) = command else { return false };
        let put_aside = cx.save_mut().modes.put_aside.take_if(|_| mode == Mode::Relaxed).map(Arc::unwrap_or_clone);
        let seed = cx.new_seed();
        PlayScreen::begin(put_aside.unwrap_or_else(|| cx.kit.modes.deal(mode, seed)), cx);
        true
    }
}
