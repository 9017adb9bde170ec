//! The levels' buttons along the path.

use super::MapMessage;
use super::draw::MapView;
use super::land::{Land, episode_at};
use crate::engine::{Ease, Rect, TextStyle, Tint};
use crate::friends::LEVELS_PER_EPISODE;
use crate::navigation::Route;
use crate::progress::LevelRecord;
use crate::resources::{Art, text};
use crate::ui::{Painter, labelled_pill, palette};
use glam::{Vec2, vec2};
use std::f32::consts::TAU;

const WIDTH: f32 = 148.0;
/// The scale of the next level's button.
const NEXT_LEVEL_ZOOM: f32 = 1.3;
/// What a level's button and stars cover.
pub const AREA: Rect = Rect::new(-72.0, -106.0, 144.0, 178.0);
const LABEL: Vec2 = vec2(176.0, 80.0);
const ON_GREY: Tint = Tint::hex(0x3c4264);
const ON_VIOLET: Tint = Tint::hex(0x3c1478);
/// Each star's place, width and tilt.
const STARS: [(Vec2, f32, f32); 3] =
    [(vec2(-52.0, -62.0), 62.0, -0.4), (vec2(0.0, -82.0), 72.0, 0.0), (vec2(52.0, -62.0), 62.0, 0.4)];

#[derive(Clone, Copy, PartialEq)]
enum LevelState {
    Locked,
    Next,
    Open,
}

struct LevelButton {
    number: usize,
    state: LevelState,
    stars: u8,
    has_badge: bool,
    is_hard: bool,
}

pub fn draw(painter: &mut Painter, map_view: &MapView) {
    let (levels, reached) = (&map_view.land.levels, map_view.frame.reached());
    let near = map_view.visible_area.grown(260.0);
    let [lowest, highest] = [near.max.y, near.min.y].map(|y| episode_at(y, levels.episodes()));
    let numbers = lowest * LEVELS_PER_EPISODE + 1..=((highest + 1) * LEVELS_PER_EPISODE).min(levels.count());
    // The furthest level reached is drawn last, so that its Play label lies over its neighbour.
    for number in numbers.rev().filter(|&number| number != reached).chain([reached]) {
        let (at, visibility) = (map_view.land.level(number), map_view.level_visibility(number));
        if visibility == 0.0 || !map_view.is_visible(at, 260.0) {
            continue;
        }
        let level = LevelButton::new(number, map_view);
        painter.group(at, 1.0, visibility, |painter| level.draw_button(painter, map_view, map_view.open.contains(at)));
    }
}

/// Draws the glow behind the next level. Call it before drawing the pins and levels, or it would wash them out.
pub fn draw_glow(painter: &mut Painter, map_view: &MapView) {
    let level = LevelButton::new(map_view.frame.reached(), map_view);
    let at = map_view.land.level(level.number);
    if level.state == LevelState::Next && map_view.is_visible(at, 300.0) {
        halo(painter, at, 470.0 * Ease::Out.at(map_view.frame.highlight), map_view.wind);
    }
}

/// Draws the glow that marks the level or gate to press next.
pub fn halo(painter: &mut Painter, center: Vec2, width: f32, wind: f32) {
    painter.add(painter.sprite(Art::FxGlow, center, width * 1.25).tinted(palette::PALE_GOLD));
    painter.add(painter.sprite(Art::FxSunburst, center, width).turned(wind * TAU / 8.0));
    for (place, share) in [(vec2(0.3, -0.12), 0.15), (vec2(-0.3, 0.13), 0.12), (vec2(0.27, 0.17), 0.09)] {
        let twinkle = 1.0 + 0.25 * (wind * 2.0 * TAU + share * 90.0).sin();
        painter.art(Art::FxSparkle, center + place * width, width * share * twinkle);
    }
}

/// Draws the face of a level of a pack, centred on the origin.
pub fn draw_open_level(painter: &mut Painter, number: usize, stars: u8, is_hard: bool, is_next: bool) {
    let state = if is_next { LevelState::Next } else { LevelState::Open };
    LevelButton { number, state, stars, has_badge: false, is_hard }.draw_face(painter);
}

/// What the next level's larger button and its Play label cover on the map.
pub fn next_level_area(land: &Land, number: usize) -> Rect {
    let button = Rect::around(Vec2::ZERO, Vec2::splat(WIDTH * NEXT_LEVEL_ZOOM));
    button.union(Rect::around(label_at(land, number), LABEL)).moved(land.level(number))
}

/// The position of the Play label: under the button, shifted sideways until it clears the previous level's stars.
/// If that level is straight below, the label goes beside the button, towards the middle of the map.
fn label_at(land: &Land, number: usize) -> Vec2 {
    let usual = vec2(0.0, 92.0);
    let before = land.level(number.max(2) - 1) - land.level(number);
    let stars = STARS.map(|(at, width, _)| Rect::around(before + at, Vec2::splat(width * 0.7)));
    let is_clear = |&at: &Vec2| stars.iter().all(|star| star.overlap(Rect::around(at, LABEL)).is_none());
    let mut places = (0..12_u8).map(|step| usual - Vec2::X * before.x.signum() * 12.0 * f32::from(step));
    places.find(|at| number == 1 || is_clear(at)).unwrap_or(vec2(-150.0 * land.level(number).x.signum(), 44.0))
}

impl LevelButton {
    fn new(number: usize, map_view: &MapView) -> Self {
        let (levels, reached) = (&map_view.land.levels, map_view.frame.reached());
        let &LevelRecord { stars, has_badge, .. } = map_view.player.progress.result(levels, number);
        let state = match number {
            _ if number > reached => LevelState::Locked,
            _ if number == reached && stars == 0 => LevelState::Next,
            _ => LevelState::Open,
        };
        Self { number, state, stars, has_badge, is_hard: levels.is_hard(number) }
    }

    /// Draws centred on the origin. A button under one of the HUD's bars is drawn but cannot be pressed.
    fn draw_button(&self, painter: &mut Painter, map_view: &MapView, can_be_pressed: bool) {
        let highlight = if self.state == LevelState::Next { Ease::Overshoot.at(map_view.frame.highlight) } else { 0.0 };
        let mut area = Rect::around(Vec2::ZERO, Vec2::splat(WIDTH));
        let label = if self.state == LevelState::Next { label_at(map_view.land, self.number) } else { Vec2::ZERO };
        if self.state == LevelState::Next {
            area = area.grown(18.0).union(Rect::around(label, LABEL));
        }
        let pulse = 0.02 * (1.0 - (map_view.wind * 2.0 * TAU).cos());
        let draw = |painter: &mut Painter| {
            if self.stars > 0 {
                painter.detail(text::StarsEarned { stars: self.stars });
            }
            if self.is_hard {
                painter.detail(text::HARD);
            }
            let zoom = 1.0 + (NEXT_LEVEL_ZOOM - 1.0 + pulse) * highlight;
            painter.group(-area.center(), zoom, 1.0, |painter| self.draw_face(painter));
            painter.group(label - area.center(), highlight, 1.0, |painter| {
                labelled_pill(painter, Art::PillGreen, Rect::around(Vec2::ZERO, LABEL), text::PLAY);
            });
        };
        if !can_be_pressed {
            return painter.at(area.center(), draw);
        }
        let number = self.number;
        if self.state == LevelState::Locked {
            painter.button(MapMessage::Locked(number), text::MapLockedLevel { number }, area, draw);
        } else {
            let level = Route::Level(map_view.player.trail, number);
            painter.button(level, text::Level { number }, area, draw).default_if(self.state == LevelState::Next);
        }
    }

    fn draw_face(&self, painter: &mut Painter) {
        let (art, outline) = match self.state {
            LevelState::Locked => (Art::RoundGrey, ON_GREY),
            _ if self.is_hard => (Art::RoundViolet, ON_VIOLET),
            LevelState::Next => (Art::RoundPink, palette::ON_BOARD),
            LevelState::Open => (Art::RoundBlue, palette::ON_BLUE),
        };
        painter.art(art, vec2(0.0, 4.0), WIDTH);
        let size = if self.number < 100 { 60.0 } else { 52.0 };
        painter.text(self.number, Vec2::ZERO, TextStyle::new(size, Tint::WHITE).outlined(outline).within(96.0));
        if self.is_hard {
            painter.art(Art::HardBadge, vec2(56.0, 30.0), 58.0);
        }
        if self.has_badge {
            painter.add(painter.sprite(Art::SproutBadge, vec2(-62.0, 40.0), 68.0).turned(0.2));
        }
        for (index, (at, width, tilt)) in (0..).zip(STARS).filter(|_| self.stars > 0) {
            let art = if index < self.stars { Art::Star } else { Art::StarEmpty };
            painter.add(painter.sprite(art, at, width).turned(tilt));
        }
    }
}
