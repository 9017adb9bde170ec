//! The HUD: moves or time, goals, and the score with its stars.

use super::banner::BannerText;
use super::layout::Layout;
use super::stage::Counters;
use crate::engine::{Ease, Rect, Seconds, Span, TextStyle, Tint, Tween};
use crate::progress::{Attempt, Mode};
use crate::resources::{Art, ClockTime, Feedback, Grouped, Localize, Sound, text};
use crate::rules::match3::{Level, Limit};
use crate::ui::{Painter, labelled_pill, meter, motion, palette};
use crate::views::MoveCounter;
use crate::views::board::{GoalSlot, draw_goal};
use glam::{Vec2, vec2};

const LAST_MOVES: u32 = 5;
const LAST_SECONDS: u32 = 10;
/// The stars' positions as fractions of the score meter. They do not depend on the level's star scores.
const STAR_PLACES: [f32; 3] = [0.36, 0.68, 1.0];

/// A displayed number that pulses when it changes.
#[derive(Clone, Copy)]
struct AnimatedCount {
    value: u64,
    bump: Span,
}

impl AnimatedCount {
    fn new(value: u64) -> Self {
        Self { value, bump: Span::PAST }
    }

    fn set(&mut self, value: u64, now: Seconds) -> bool {
        let changed = std::mem::replace(&mut self.value, value) != value;
        if changed && now >= self.bump.end {
            self.bump = Span::new(now, motion::BUMP);
        }
        changed
    }

    fn zoom(self, painter: &mut Painter, by: f32) -> f32 {
        1.0 + by * Ease::ThereAndBack.at(painter.progress(self.bump))
    }
}

pub struct Hud {
    /// Moves, or whole seconds.
    limit: AnimatedCount,
    alarm: Tween,
    goals: Vec<AnimatedCount>,
    stars: [AnimatedCount; 3],
    score: u64,
    /// The part of `score` that the count-up animation has not yet shown.
    score_lag: Tween,
    is_endless: bool,
    /// A game with no goals shows its score and the best in their place.
    has_goals: bool,
    /// The score to beat, in a game that is played for one.
    pub best: u64,
    /// How many stars this game can earn. The meter shows no others.
    pub stars_on_offer: usize,
}

impl Hud {
    pub fn new(attempt: &Attempt, counters: &Counters, limit: u32, best: u64, stars_on_offer: usize) -> Self {
        let level = &attempt.game.level;
        Self {
            is_endless: attempt.mode == Mode::Relaxed,
            has_goals: attempt.has_goals(),
            best,
            stars_on_offer,
            limit: AnimatedCount::new(limit.into()),
            alarm: Tween::resting(0.0),
            goals: counters.remaining.iter().copied().map(AnimatedCount::new).collect(),
            stars: stars_earned(level, counters.score).map(AnimatedCount::new),
            score: counters.score,
            score_lag: Tween::resting(0.0),
        }
    }

    pub fn update_goals(&mut self, level: &Level, counters: &Counters, feedback: &mut Feedback) {
        let now = feedback.now;
        for (gauge, &remaining) in self.goals.iter_mut().zip(&counters.remaining) {
            if gauge.set(remaining, now) && remaining == 0 {
                feedback.play(Sound::Goal);
            }
        }
        if counters.score != self.score {
            self.score_lag = Tween::resting(self.score_lag.at(now) + (counters.score - self.score) as f32);
            self.score_lag.animate_to(0.0, Span::new(now, motion::SCORE_ROLL), Ease::Out);
            self.score = counters.score;
        }
        for ((star, earned), step) in
            self.stars.iter_mut().zip(stars_earned(level, self.score)).zip([0, 2, 3]).take(self.stars_on_offer)
        {
            if star.set(earned, now) && self.has_goals {
                feedback.play_step(Sound::Star, step);
            }
        }
    }

    /// Updates the moves or time left. Returns a warning banner when they start to run low, unless the level is already
    /// `won`.
    pub fn update_limit(&mut self, level: &Level, left: u32, won: bool, feedback: &mut Feedback) -> Option<BannerText> {
        let (last, warning) = match level.spec().limit {
            Limit::Moves(_) => (LAST_MOVES, text::LAST_MOVES),
            Limit::Seconds(_) => (LAST_SECONDS, text::LAST_SECONDS),
        };
        let (urgent, fell) = (left <= last && !won, u64::from(left) < self.limit.value);
        if urgent || matches!(level.spec().limit, Limit::Moves(_)) {
            self.limit.set(left.into(), feedback.now);
        }
        self.limit.value = left.into();
        self.alarm.animate_to(urgent.into(), Span::new(feedback.now, motion::BUMP), Ease::Out);
        if urgent && fell {
            feedback.play(if left == last { Sound::Warning } else { Sound::Tick });
        }
        if urgent && fell && left == last { Some(BannerText::Warning(warning)) } else { None }
    }

    /// The goals have flown in.
    pub fn bump_goals(&mut self, feedback: &mut Feedback) {
        self.goals.iter_mut().for_each(|goal| goal.bump = Span::new(feedback.now, motion::BUMP));
        feedback.play(Sound::Collect);
    }

    pub fn is_alarmed(&self) -> bool {
        self.alarm.goal() > 0.0
    }

    pub fn draw_title(painter: &mut Painter, layout: &Layout, level: &Level, title: impl Localize + Copy) {
        let room = layout.title.size();
        let plate = room.with_x((painter.text_width(title, 40.0) + 100.0).clamp(250.0, room.x));
        let art = if level.spec().hard { Art::PillRed } else { Art::PillGreen };
        labelled_pill(painter, art, Rect::around(layout.title.center(), plate), title);
    }

    /// The goals are left out while a level's opening has them.
    pub fn draw(&self, painter: &mut Painter, layout: &Layout, level: &Level, shows_goals: bool) {
        painter.at(layout.move_counter, |painter| self.draw_limit(painter, level.spec().limit));
        if !self.has_goals {
            return self.draw_score_and_best(painter, layout);
        }
        for (index, (goal, gauge)) in level.spec().goals.iter().zip(&self.goals).enumerate().filter(|_| shows_goals) {
            let zoom = gauge.zoom(painter, 0.22);
            draw_goal(painter, GoalSlot::new(layout.goals(), index, self.goals.len()), goal.target, gauge.value, zoom);
        }
        self.draw_meter(painter, layout.meter(), level.star_scores());
    }

    /// Draws the score, and a meter that is full when it reaches the best score.
    fn draw_score_and_best(&self, painter: &mut Painter, layout: &Layout) {
        let score = self.score.saturating_sub(painter.value(self.score_lag) as u64);
        let track = layout.meter();
        let style = TextStyle::new(92.0, palette::GOLD).outlined(palette::ON_PANEL).within(layout.goals().size().x);
        painter.text(Grouped(score), layout.goals().center(), style);
        meter(painter, track, score as f32 / self.best.max(1) as f32);
        painter.art(if score > self.best { Art::Star } else { Art::StarEmpty }, track.at(vec2(0.99, 0.42)), 80.0);
        let style = TextStyle::new(34.0, Tint::WHITE).outlined(palette::ON_GREEN).within(track.size().x - 100.0);
        match self.best {
            best if score > best => painter.text(text::NEW_BEST, track.at(vec2(0.5, 0.48)), style),
            0 => {}
            best => painter.text(text::BestIs { score: Grouped(best) }, track.at(vec2(0.5, 0.48)), style),
        }
    }

    fn draw_limit(&self, painter: &mut Painter, limit: Limit) {
        if self.is_endless {
            return painter.art(Art::ModeRelaxed, vec2(0.0, -6.0), 180.0);
        }
        let (alarm, left) = (painter.value(self.alarm), self.limit.value as u32);
        let mut zoom = self.limit.zoom(painter, 0.12 + 0.4 * alarm);
        // Each of the last moves sends out a ring, and between them the number beats like a heart.
        if alarm > 0.0 && !painter.reduces_motion() {
            let spread = painter.progress(Span::new(self.limit.bump.start, 3.0 * motion::BUMP));
            let ring = painter.sprite(Art::FxShockRing, Vec2::ZERO, 260.0 + 420.0 * Ease::Out.at(spread));
            painter.add(ring.tinted(Tint::hex(0xf2364a).faded(alarm * (1.0 - spread))));
            zoom += 0.1 * alarm * painter.sway(0.9, 0.0).max(0.0).powi(3);
        }
        match limit {
            Limit::Moves(_) => MoveCounter { label: text::MOVES, alarm, text_size: 128.0, zoom }.draw(painter, left),
            Limit::Seconds(_) => {
                MoveCounter { label: text::TIME, alarm, text_size: 86.0, zoom }.draw(painter, ClockTime(left))
            }
        }
    }

    fn draw_meter(&self, painter: &mut Painter, track: Rect, thresholds: [u64; 3]) {
        let score = self.score.saturating_sub(painter.value(self.score_lag) as u64);
        let inner = track.grown(-5.0);
        meter(painter, track, meter_fill(score, thresholds));
        for (star, place) in self.stars.iter().zip(STAR_PLACES).take(self.stars_on_offer) {
            let width = if star.value > 0 { 84.0 } else { 72.0 } * star.zoom(painter, 0.6);
            painter.art(if star.value > 0 { Art::Star } else { Art::StarEmpty }, inner.at(vec2(place, 0.42)), width);
        }
        let style = TextStyle::new(34.0, Tint::WHITE).outlined(palette::ON_GREEN).left().within(inner.size().x * 0.26);
        painter.text(Grouped(score), inner.at(vec2(0.03, 0.48)), style);
    }
}

/// 1 for each star that the score has reached.
fn stars_earned(level: &Level, score: u64) -> [u64; 3] {
    level.star_scores().map(|needed| (score >= needed.max(1)).into())
}

fn meter_fill(score: u64, thresholds: [u64; 3]) -> f32 {
    let (mut low, mut start) = (0, 0.0);
    for (high, end) in thresholds.into_iter().zip(STAR_PLACES) {
        if score < high {
            return start + (end - start) * (score - low) as f32 / (high - low) as f32;
        }
        low = high;
        start = end;
    }
    1.0
}
