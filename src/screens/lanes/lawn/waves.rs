//! The wave meter, and the warnings of what is coming.

use super::layout::Layout;
use super::scenery;
use super::session::Session;
use crate::engine::{Ease, Rect, STEP, Seconds, TextStyle, Tint};
use crate::resources::{Art, Phrase, text};
use crate::rules::lanes::{Level, TICKS_PER_SECOND, Tick, ticks};
use crate::ui::{Painter, meter, motion, notice_pill, palette};
use glam::{Vec2, vec2};

/// How long before a wave it is warned of.
const WARNING_TICKS: Tick = 5 * TICKS_PER_SECOND;
/// The most markers on the wave meter. In a level with more waves than this, only big waves get one.
const MAX_MARKERS: usize = 4;

/// The level's waves as the player counts them: those that begin together are one.
pub struct Waves(Vec<Wave>);

struct Wave {
    at: Tick,
    big: bool,
    /// A bit for each lane that it may use.
    lanes: u32,
}

impl Waves {
    pub fn of(level: &Level) -> Self {
        let together = level.waves().chunk_by(|one, next| ticks(one.at) == ticks(next.at));
        let bits =
            |lanes: &[usize]| lanes.iter().map(|lane| 1 << lane).reduce(|all, bit| all | bit).unwrap_or(u32::MAX);
        let waves = together.map(|parts| Wave {
            at: ticks(parts[0].at),
            big: parts.iter().any(|part| part.big),
            lanes: parts.iter().fold(0, |all, part| all | bits(&part.lanes)),
        });
        Self(waves.collect())
    }

    fn begun(&self, now: Tick) -> usize {
        self.0.partition_point(|wave| wave.at <= now)
    }

    /// The wave that is about to begin, with its place in the list.
    fn imminent(&self, now: Tick) -> Option<(usize, &Wave)> {
        self.0
            .iter()
            .enumerate()
            .skip(self.begun(now))
            .take_while(|(_, wave)| wave.at <= now + WARNING_TICKS)
            .max_by_key(|(_, wave)| wave.big)
    }

    /// The warning text for a big wave that is about to begin, and the tick at which it begins.
    pub fn warning(&self, now: Tick) -> Option<(Phrase, Tick)> {
        let (index, wave) = self.imminent(now).filter(|(_, wave)| wave.big)?;
        Some((if index + 1 == self.0.len() { text::LANES_LAST_WAVE } else { text::LANES_BIG_WAVE }, wave.at))
    }

    pub fn draw_meter(&self, painter: &mut Painter, layout: &Layout, session: &Session) {
        let (sign, begun) = (layout.sign, self.begun(session.game.tick()));
        let (left, level) = (sign.min.x, sign.at(Vec2::splat(0.46)).y);
        painter.pill(Art::LaneSign, sign);
        let style = TextStyle::new(42.0, palette::TEXT).within(210.0);
        // A tall window has no other place for the level's number.
        let at = vec2(left + 145.0, level);
        let number = session.level().number().filter(|_| !layout.is_wide);
        match (begun, number) {
            (0, Some(number)) => painter.text(text::Level { number }, at, style),
            (0, None) => painter.text(text::LANES_GET_READY, at, style),
            _ => painter.text(text::LanesWave { number: begun, count: self.0.len() }, at, style),
        }
        let track = Rect { min: vec2(left + 262.0, level - 22.0), max: vec2(sign.max.x - 44.0, level + 22.0) };
        let last = self.0.last().map_or(0, |wave| wave.at).max(1) as Seconds * STEP;
        let place = |time: Seconds| {
            vec2(track.min.x + 24.0 + (track.size().x - 48.0) * (time / last).clamp(0.0, 1.0) as f32, level)
        };
        let head = place(session.time());
        meter(painter, track, (head.x + 14.0 - track.min.x) / track.size().x);
        painter.art(Art::FxSparkle, head + vec2(10.0, 0.0), 62.0);
        let marked = self.0.iter().enumerate().rev().filter(|(_, wave)| wave.big || self.0.len() <= MAX_MARKERS);
        for (index, wave) in marked.take(MAX_MARKERS) {
            let swell = Ease::ThereAndBack.at((session.seconds_since(wave.at) / motion::BUMP as f32).min(1.0));
            painter.group(place(wave.at as Seconds * STEP), 1.0 + 0.3 * swell, 1.0, |painter| {
                draw_marker(painter, index + 1, index < begun, index + 1 == self.0.len());
            });
        }
    }

    /// Eyes open in the gaps that the next wave may come out of.
    pub fn draw_eyes(&self, painter: &mut Painter, layout: &Layout, session: &Session) {
        let Some((_, wave)) = self.imminent(session.game.tick()).filter(|_| !session.is_over()) else { return };
        for lane in (0..session.level().lanes()).filter(|lane| wave.lanes >> lane & 1 == 1) {
            let (open, width) = (warning_opacity(wave.at, session), layout.unit_size() * 0.34);
            let glance =
                vec2(0.03 * (session.seconds_since(0) * 2.0 + lane as f32 * 2.0).sin(), 0.02) * layout.unit_size();
            let eyes = painter.sprite(Art::LaneEyes, scenery::hole(layout, session.level(), lane) + glance, width);
            painter.add(eyes.sized(eyes.size * vec2(1.0, open)));
        }
    }

    pub fn draw_warning(&self, painter: &mut Painter, layout: &Layout, session: &Session) {
        if !session.is_over()
            && let Some((warning, at)) = self.warning(session.game.tick())
        {
            banner(painter, layout.warning(), Art::PillRed, warning, warning_opacity(at, session));
        }
    }
}

pub fn banner(painter: &mut Painter, at: Vec2, pill: Art, text: Phrase, shown: f32) {
    let zoom = if painter.reduces_motion() { 1.0 } else { 0.5 + 0.5 * Ease::Overshoot.at(shown) };
    painter.group(at, zoom, shown, |painter| {
        notice_pill(painter, pill, vec2(f32::MAX, 112.0), text);
    });
}

/// The opacity of the warning for the wave at tick `at`. It fades in as the warning starts, and out as the wave begins.
fn warning_opacity(at: Tick, session: &Session) -> f32 {
    let left = at as Seconds * STEP - session.time();
    (left.min(WARNING_TICKS as Seconds * STEP - left) / motion::DIALOG).clamp(0.0, 1.0) as f32
}

fn draw_marker(painter: &mut Painter, number: usize, has_begun: bool, is_last: bool) {
    let (fill, outline) = match (has_begun, is_last) {
        (true, _) => (0x62d840, palette::ON_GREEN),
        (_, true) => (0xff4058, palette::ON_RED),
        _ => (0xffa828, palette::ON_WOOD),
    };
    painter.add(painter.sprite(Art::LaneMarker, Vec2::ZERO, 64.0).tinted(Tint::hex(fill)));
    match has_begun {
        true => painter.art(Art::IconTick, Vec2::ZERO, 42.0),
        false => painter.text(number, Vec2::ZERO, TextStyle::new(34.0, Tint::WHITE).outlined(outline).within(42.0)),
    }
}
