//! The levels' buttons along the path.

use super::draw::Vista;
use crate::engine::{Ease, Rect, TextStyle, Tint};
use crate::screens::art::Art;
use crate::screens::buttons::labelled_pill;
use crate::screens::painter::Painter;
use crate::screens::{Command, palette, words};
use glam::{Vec2, vec2};
use std::f32::consts::TAU;

const WIDTH: f32 = 148.0;
/// The level to play next is this many times as large.
const NEXT: f32 = 1.3;
const LABEL: Vec2 = vec2(176.0, 80.0);
const ON_GREY: Tint = Tint::hex(0x3c4264);
const ON_VIOLET: Tint = Tint::hex(0x3c1478);
/// Each star's place, width and tilt.
const STARS: [(Vec2, f32, f32); 3] =
    [(vec2(-52.0, -62.0), 62.0, -0.4), (vec2(0.0, -82.0), 72.0, 0.0), (vec2(52.0, -62.0), 62.0, 0.4)];

#[derive(Clone, Copy, PartialEq)]
enum State {
    Locked,
    Next,
    Open,
}

struct Level {
    number: usize,
    state: State,
    stars: u8,
    is_hard: bool,
}

pub fn draw(painter: &mut Painter, vista: &Vista) {
    let (campaign, reached) = (&painter.kit.campaign, vista.moment.reached());
    // The furthest is drawn last, so that its label lies over its neighbour.
    for number in (1..=campaign.count()).rev().filter(|&number| number != reached).chain([reached]) {
        let (at, unveiled) = (vista.land.level(number), vista.unveiled_at(number));
        if unveiled == 0.0 || !vista.shows(at, 260.0) {
            continue;
        }
        let level = Level::new(number, painter, vista);
        painter.group(at, 1.0, unveiled, |painter| level.place(painter, vista, vista.open.contains(at)));
    }
}

/// The light behind the level to play next. It goes under the pins and the other levels, or it would bleach them.
pub fn draw_glow(painter: &mut Painter, vista: &Vista) {
    let level = Level::new(vista.moment.reached(), painter, vista);
    let at = vista.land.level(level.number);
    if level.state == State::Next && vista.shows(at, 300.0) {
        halo(painter, at, 470.0 * Ease::Out.at(vista.moment.welcome), vista.breeze);
    }
}

/// The light behind whatever is to be pressed next.
pub fn halo(painter: &mut Painter, center: Vec2, width: f32, breeze: f32) {
    painter.add(painter.sprite(Art::FxGlow, center, width * 1.25).tinted(palette::PALE_GOLD));
    painter.add(painter.sprite(Art::FxSunburst, center, width).turned(breeze * TAU / 8.0));
    for (place, share) in [(vec2(0.3, -0.12), 0.15), (vec2(-0.3, 0.13), 0.12), (vec2(0.27, 0.17), 0.09)] {
        let twinkle = 1.0 + 0.25 * (breeze * 2.0 * TAU + share * 90.0).sin();
        painter.art(Art::FxSparkle, center + place * width, width * share * twinkle);
    }
}

impl Level {
    fn new(number: usize, painter: &Painter, vista: &Vista) -> Self {
        let (shipped, reached) = (painter.kit.campaign.level_or_first(number), vista.moment.reached());
        let stars = painter.save.saga.record(shipped).stars;
        let state = match number {
            _ if number > reached => State::Locked,
            _ if number == reached && stars == 0 => State::Next,
            _ => State::Open,
        };
        Self { number, state, stars, is_hard: shipped.plan().hard }
    }

    /// Round zero. Under a bar it can be seen, and not pressed.
    fn place(&self, painter: &mut Painter, vista: &Vista, can_be_pressed: bool) {
        let welcome = if self.state == State::Next { Ease::Overshoot.at(vista.moment.welcome) } else { 0.0 };
        let mut area = Rect::around(Vec2::ZERO, Vec2::splat(WIDTH));
        let label = if self.state == State::Next { self.label_at(vista) } else { Vec2::ZERO };
        if self.state == State::Next {
            area = area.grown(18.0);
            let label = Rect::around(label, LABEL);
            area = Rect { min: area.min.min(label.min), max: area.max.max(label.max) };
        }
        let beat = 0.02 * (1.0 - (vista.breeze * 2.0 * TAU).cos());
        let draw = |painter: &mut Painter| {
            let zoom = 1.0 + (NEXT - 1.0 + beat) * welcome;
            painter.group(-area.center(), zoom, 1.0, |painter| self.face(painter));
            painter.group(label - area.center(), welcome, 1.0, |painter| {
                labelled_pill(painter, Art::PillGreen, Rect::around(Vec2::ZERO, LABEL), words::PLAY);
            });
        };
        if !can_be_pressed {
            return painter.group(area.center(), 1.0, 1.0, draw);
        }
        let command = match self.state {
            State::Locked => Command::OnMap(super::Command::Locked(self.number)),
            State::Next | State::Open => Command::Level(self.number),
        };
        painter.button(command, area, draw);
        if self.state == State::Next {
            painter.as_main();
        }
    }

    /// Under the button, and moved aside by as much as clears the stars of the level before.
    fn label_at(&self, vista: &Vista) -> Vec2 {
        let usual = vec2(0.0, 92.0);
        let before = vista.land.level(self.number.max(2) - 1) - vista.land.level(self.number);
        let stars = STARS.map(|(at, width, _)| Rect::around(before + at, Vec2::splat(width * 0.7)));
        let is_clear = |&at: &Vec2| stars.iter().all(|star| star.overlap(Rect::around(at, LABEL)).is_none());
        let mut places = (0..12_u8).map(|step| usual - Vec2::X * before.x.signum() * 12.0 * f32::from(step));
        places.find(|at| self.number == 1 || is_clear(at)).unwrap_or(usual)
    }

    fn face(&self, painter: &mut Painter) {
        let (art, outline) = match self.state {
            State::Locked => (Art::RoundGrey, ON_GREY),
            _ if self.is_hard => (Art::RoundViolet, ON_VIOLET),
            State::Next => (Art::RoundPink, palette::ON_BOARD),
            State::Open => (Art::RoundBlue, palette::ON_BLUE),
        };
        painter.art(art, vec2(0.0, 4.0), WIDTH);
        let size = if self.number < 100 { 60.0 } else { 52.0 };
        painter.text(self.number, Vec2::ZERO, TextStyle::new(size, Tint::WHITE).outlined(outline).within(96.0));
        if self.is_hard {
            painter.art(Art::HardBadge, vec2(56.0, 30.0), 58.0);
        }
        for (index, (at, width, tilt)) in (0..).zip(STARS).filter(|_| self.stars > 0) {
            let art = if index < self.stars { Art::Star } else { Art::StarEmpty };
            painter.add(painter.sprite(art, at, width).turned(tilt));
        }
    }
}
