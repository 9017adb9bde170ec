//! A chest that bursts open, and a dialog for it. Both only show a gift that has been paid already.

use super::game_flow::{Holdings, Payouts, add_fox, draw_confetti};
use super::money::draw_gift;
use crate::engine::{Ease, Rect, Seconds, Span};
use crate::navigation::{Context, Dialog, Layer, Nav};
use crate::progress::Gift;
use crate::resources::{Art, Feedback, Phrase, Sound, text};
use crate::ui::{Painter, Panel, motion, palette};
use glam::{Vec2, vec2};
use std::f32::consts::TAU;

/// It rattles and crouches for this long before it opens, with so many knocks.
const WIND_UP: Seconds = 0.7;
const KNOCKS: u32 = 3;
const SETTLE: Seconds = 0.7;
/// The pictures' size for each unit of their width, and the point of them that the chest stands on.
const SIZE: Vec2 = vec2(1.0, 330.0 / 350.0);
const FOOT: Vec2 = vec2(170.0 / 350.0, 290.0 / 330.0);

#[derive(Clone, Copy)]
pub struct ChestOpening {
    pub bursts: Seconds,
}

impl ChestOpening {
    pub fn starting(start: Seconds) -> Self {
        Self { bursts: start + WIND_UP }
    }

    /// Where its contents come from.
    pub fn mouth(foot: Vec2, width: f32) -> Vec2 {
        foot - vec2(0.0, 0.32 * width)
    }

    pub fn draw(self, painter: &mut Painter, foot: Vec2, width: f32) {
        let wound = painter.progress(Span::new(self.bursts - WIND_UP, WIND_UP));
        let (settled, mouth) = (painter.progress(Span::new(self.bursts, SETTLE)), Self::mouth(foot, width));
        let (is_open, is_calm) = (wound >= 1.0, painter.reduces_motion());
        let glow =
            if is_open { 0.7 + 0.3 * Ease::Overshoot.between(0.0, 0.5, settled) } else { 0.7 * Ease::In.at(wound) };
        let turn = if is_calm { 0.0 } else { 0.5 * Ease::Out.at(settled) + 0.08 * painter.sway(5.0, 0.0) };
        let rays = painter.sprite(Art::FxSunburst, mouth, 1.6 * width * if is_calm { 1.0 } else { glow });
        painter.add(rays.turned(turn).tinted(palette::GOLD.faded(glow.min(1.0))));

        // How far it is stretched upwards, and its tilt.
        let (stretch, tilt) = match is_open {
            _ if is_calm => (0.0, 0.0),
            false => (-0.2 * Ease::In.between(0.6, 1.0, wound), 0.13 * wound * (wound * KNOCKS as f32 * TAU).sin()),
            true => (-0.2 * (settled * 2.5 * TAU).cos() * (1.0 - settled).powi(2) + hop(settled), 0.0),
        };
        let size = SIZE * width * vec2(1.0 - 0.6 * stretch, 1.0 + stretch);
        let center = foot + Vec2::from_angle(tilt).rotate((0.5 - FOOT) * size);
        let art = if is_open { Art::ChestOpen } else { Art::ChestClosed };
        painter.add(painter.sprite(art, center, width).sized(size).turned(tilt));

        for spark in (0..10_u8).filter(|_| is_open && settled < 1.0) {
            if painter.shows_particle(spark.into()) {
                let reach = width * (0.6 + 0.25 * f32::from(spark % 2)) * Ease::Out.at(settled);
                let away = Vec2::from_angle(f32::from(spark) * TAU / 10.0) * reach;
                painter.art(Art::FxSparkle, mouth + away, 0.36 * width * (1.0 - settled));
            }
        }
    }

    /// Plays the sounds that have come due since `since`.
    pub fn play(self, since: Seconds, feedback: &mut Feedback) {
        for knock in 0..KNOCKS {
            let early_by = WIND_UP * (1.0 - (Seconds::from(knock) + 0.25) / Seconds::from(KNOCKS));
            if feedback.is_due(self.bursts - early_by, since) {
                feedback.play_step(Sound::Crate, knock);
            }
        }
        if feedback.is_due(self.bursts, since) {
            feedback.play(Sound::Door);
            feedback.play(Sound::Twinkle);
        }
    }
}

/// The lid throws the chest up as it flies open.
fn hop(settled: f32) -> f32 {
    0.12 * Ease::ThereAndBack.between(0.0, 0.4, settled)
}

/// The dialog for a chest that no win's dialog shows.
pub struct ChestDialog {
    title: Phrase,
    gift: Gift,
    holdings: Holdings,
    opened: Seconds,
    heard_until: Seconds,
}

impl ChestDialog {
    /// `gift` must be in the save already.
    pub fn new(title: Phrase, gift: Gift, cx: &Context) -> Self {
        Self { title, gift, holdings: Holdings::default(), opened: cx.now(), heard_until: cx.now() }
    }

    fn opening(&self) -> ChestOpening {
        ChestOpening::starting(self.opened + motion::DIALOG)
    }

    fn payouts(&self) -> Payouts {
        Payouts { chest: self.gift, leaves_chest: self.opening().bursts, holdings: self.holdings, ..Payouts::default() }
    }
}

impl Dialog for ChestDialog {
    fn layout(&self, panel: &mut Panel) {
        const WIDTH: f32 = 460.0;
        let (opening, mut mouth) = (self.opening(), Vec2::ZERO);
        add_fox(panel, true, self.opened);
        panel.title(Art::PillRed, self.title);
        panel.row(450.0, |painter, row| {
            let foot = row.at(vec2(0.49, 0.88));
            mouth = ChestOpening::mouth(foot, WIDTH);
            opening.draw(painter, foot, WIDTH);
        });
        panel.row(180.0, |painter, row| {
            let shown = Ease::Out.at(painter.progress(Span::new(opening.bursts, motion::BUMP)));
            let well =
                Rect::around(row.center(), vec2(if self.gift.items().count() > 4 { 820.0 } else { 700.0 }, 170.0));
            painter.panel(Art::PanelWell, well);
            painter.group(Vec2::ZERO, 1.0, shown, |painter| draw_gift(painter, well.grown(-12.0), self.gift));
        });
        panel.gap(20.0);
        panel.main_button(Nav::Close, text::OK);
        panel.row(18.0, |painter, _| {
            self.payouts().draw(painter, [mouth; 3]);
            draw_confetti(painter, opening.bursts);
        });
    }

    fn dimness(&self) -> f32 {
        0.78
    }
}

impl Layer for ChestDialog {
    fn refresh(&mut self, cx: &Context) {
        self.holdings = Holdings::of(cx);
    }

    fn update(&mut self, _: u64, _: bool, cx: &mut Context) {
        let since = std::mem::replace(&mut self.heard_until, cx.now());
        self.opening().play(since, &mut cx.feedback);
        self.payouts().play_landings(since, &mut cx.feedback);
    }
}
