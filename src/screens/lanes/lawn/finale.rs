//! The show between a game's end and its dialog. After a win the plants crouch, leap, and the lawn bursts into flower.
//! After a loss the light falls on the lane that was broken through, where the pest eats its prize.

use super::layout::{BED, Layout, cell_center};
use super::session::Session;
use super::waves;
use crate::engine::{Ease, Rect, STEP};
use crate::resources::{Art, Feedback, Sound, text};
use crate::rules::lanes::{Cell, Game, Status, Tick};
use crate::ui::{Painter, motion, palette};
use glam::{Vec2, vec2};

/// In seconds: when the build-up begins, and when it is let go.
const CROUCH: f32 = 0.35;
const LEAP: f32 = 0.9;
/// How long the leap takes to cross the lawn.
const CROSSING: f32 = 0.55;
/// The ticks at which the pest bites.
pub const BITES: [Tick; 3] = [40, 64, 88];
const PETALS: u32 = 54;
/// How many times as fast it runs once it has been touched.
const HURRY: u8 = 12;

#[derive(Clone, Copy)]
pub struct Finale {
    /// After a loss, the lane and the serial number of the pest that got in.
    pub culprit: Option<(i32, u32)>,
    is_hurried: bool,
}

impl Finale {
    pub fn of(game: &Game) -> Self {
        let pests = (0..).zip(game.lanes()).flat_map(|(number, lane)| lane.living().map(move |pest| (number, pest)));
        let nearest = pests.min_by_key(|(_, pest)| pest.x).map(|(lane, pest)| (lane, pest.number));
        Self { culprit: nearest.filter(|_| game.status() == Status::Lost), is_hurried: false }
    }

    pub fn length(self) -> Tick {
        if self.culprit.is_some() { 130 } else { 165 }
    }

    pub fn ticks_per_step(self) -> u8 {
        if self.is_hurried { HURRY } else { 1 }
    }

    /// A touch in its first moments was meant for the game, and does not count.
    pub fn hurry(&mut self, session: &Session) {
        self.is_hurried |= age(session) >= motion::DOUBLE_TAP as f32;
    }

    pub fn play_sounds(self, tick: Tick, feedback: &mut Feedback) {
        match (self.culprit, tick) {
            _ if self.is_hurried => {}
            (Some(_), 1) => feedback.play(Sound::Warning),
            (Some(_), _) if BITES.contains(&tick) => feedback.play(Sound::Munch),
            (None, 24 | 33 | 41 | 48) => feedback.play_step(Sound::HexFlip, (tick / 8) as u32),
            (None, 54) => feedback.play(Sound::Goal),
            (None, 76) => feedback.play(Sound::Praise),
            _ => {}
        }
    }

    /// The squash, and the height in plants' widths, of whatever grows `along` cells from the bed.
    pub fn pose(self, along: f32, session: &Session) -> (f32, f32) {
        if self.culprit.is_some() {
            return (0.14 * Ease::InOut.between(0.2, 0.9, age(session)), 0.0);
        }
        let since = since_leap(along, session);
        let crouch = Ease::InOut.between(CROUCH, LEAP, age(session)) * (1.0 - Ease::Out.between(0.0, 0.08, since));
        let hop = |start, end| Ease::ThereAndBack.between(start, end, since);
        let height = 0.6 * hop(0.0, 0.45) + 0.3 * hop(0.58, 0.93);
        (0.26 * crouch - 0.25 * height + 0.2 * hop(0.45, 0.58) + 0.12 * hop(0.93, 1.1), height)
    }

    /// Flowers open in every empty cell as the leap passes it.
    pub fn draw_flowers(self, painter: &mut Painter, layout: &Layout, session: &Session) {
        let (lanes, length) = (session.level().lanes() as i32, session.level().length() as i32);
        let cells = (0..lanes).flat_map(|lane| (0..length).map(move |x| Cell::new(x, lane)));
        for cell in cells.filter(|&cell| self.culprit.is_none() && session.game.plant_at(cell).is_none()) {
            let open = (since_leap(cell.x as f32, session) / 0.35).clamp(0.0, 1.0);
            let (zoom, opacity) = if painter.reduces_motion() { (1.0, open) } else { (Ease::Overshoot.at(open), 1.0) };
            let kind = (cell.x + 2 * cell.lane) as usize;
            let at = layout.point(cell_center(cell) + Vec2::from_angle(kind as f32 * 2.4) * 0.12);
            let art = [Art::DaisyBush, Art::LawnFlowers, Art::RoseBush, Art::LawnFlowers][kind % 4];
            painter.add(painter.sprite(art, at, layout.unit_size() * 0.8 * zoom).faded(opacity));
        }
    }

    /// Darkens all but the lane that was lost.
    pub fn draw_shade(self, painter: &mut Painter, layout: &Layout, session: &Session) {
        let Some((lane, _)) = self.culprit else { return };
        let far_end = vec2(lane as f32 + 1.0, session.level().length() as f32);
        let (lit, screen) = (layout.area(vec2(lane as f32, -BED), far_end), layout.screen);
        let shade = palette::FLOOR.faded(0.55 * Ease::Out.between(0.0, 0.35, age(session)));
        for (min, max) in [
            (screen.min, vec2(screen.max.x, lit.min.y)),
            (vec2(screen.min.x, lit.max.y), screen.max),
            (vec2(screen.min.x, lit.min.y), vec2(lit.min.x, lit.max.y)),
            (vec2(lit.max.x, lit.min.y), vec2(screen.max.x, lit.max.y)),
        ] {
            painter.fill(Art::Solid, Rect { min, max }, shade);
        }
    }

    /// Draws the notice, and after a win the rays and petals round it.
    pub fn draw_in_air(self, painter: &mut Painter, layout: &Layout, session: &Session) {
        let leaving = ((self.length() as f32 * STEP as f32 - age(session)) * 5.0).clamp(0.0, 1.0);
        let shown = |start: f32| ((age(session) - start) * 4.0).clamp(0.0, leaving);
        if let Some((lane, _)) = self.culprit {
            // Across a wide lawn, the notice keeps out of the lane that it is about.
            let is_low = layout.is_wide && 2 * lane < session.level().lanes() as i32;
            let at = layout.lawn.at(vec2(0.5, if is_low { 0.8 } else { 0.2 }));
            let shown = shown(BITES[0] as f32 * STEP as f32);
            return painter.group(at, 1.5, 1.0, |painter| {
                waves::banner(painter, Vec2::ZERO, Art::PillRed, text::LANES_MUNCHED, shown)
            });
        }
        let (at, since) = (layout.lawn.at(vec2(0.5, 0.3)), age(session) - LEAP);
        if !painter.reduces_motion() {
            let rays = painter.sprite(Art::FxSunburst, at, 1100.0 * Ease::Out.between(0.0, 0.5, since));
            painter.add(rays.turned(0.5 * since).tinted(palette::PALE_GOLD.faded(leaving)));
        }
        for petal in (0..PETALS).filter(|_| since > 0.0) {
            let (number, flight) = (petal as f32, since / 1.85);
            let (across, height) = ((number * 0.7549).fract(), 0.5 + 0.6 * (number * 0.5698).fract());
            let rise = height * (1.0 - (1.0 - flight.min(1.0)).powi(5)) - 0.4 * flight * flight;
            let place = vec2(across + 0.03 * (since * 5.0 + number).sin(), 1.0 - rise);
            if painter.shows_particle(petal) {
                let color = palette::PORTALS[petal as usize % palette::PORTALS.len()];
                let sprite = painter.sprite(Art::FxPetal, layout.lawn.at(place), 64.0).turned(number + 4.0 * since);
                painter.add(sprite.tinted(color.faded(shown(LEAP))));
            }
        }
        waves::banner(painter, at, Art::PillGreen, text::LANES_GARDEN_IS_SAFE, shown(LEAP + 0.1));
    }
}

/// The seconds since the game ended.
pub fn age(session: &Session) -> f32 {
    session.seconds_since(session.game.tick())
}

/// How many bites the pest has taken. It rises quickly to each whole number.
pub fn bites_taken(session: &Session) -> f32 {
    let bite = |tick: Tick| Ease::Out.at((session.seconds_since(session.game.tick() + tick) / 0.1).min(1.0));
    BITES.map(bite).iter().sum()
}

fn since_leap(along: f32, session: &Session) -> f32 {
    age(session) - LEAP - CROSSING * along.max(0.0) / session.level().length() as f32
}
