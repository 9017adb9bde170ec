//! A tiny game that plays itself by the real rules, a few times over.

use crate::engine::{Ease, Rect, Seconds, Span, Tween};
use crate::progress::Attempt;
use crate::resources::Feedback;
use crate::rules::match3::{Game, Replay};
use crate::screens::match3::lesson::draw_swipe_hint;
use crate::screens::match3::playback::Playback;
use crate::screens::match3::stage::Stage;
use crate::ui::{Painter, motion};
use crate::views::board;
use glam::Vec2;

/// It then rests, so that a card which is left open draws no frames.
const SHOWINGS: u32 = 3;
/// How long the result stays before the board fades out to start again.
const PAUSE: Seconds = 0.8;

pub struct Demo {
    replay: Replay,
    game: Game,
    stage: Stage,
    playback: Playback,
    showings_left: u32,
    shown: Tween,
    now: Seconds,
}

impl Demo {
    pub fn new(replay: Replay, now: Seconds) -> Self {
        let (game, playback) = (replay.start(), Playback::new(Attempt::watching(replay.clone())).0);
        let (stage, mut shown) = (Stage::new(&replay.level, &game), Tween::resting(0.0));
        shown.animate_to(1.0, Span::new(now, motion::DIALOG), Ease::Out);
        Self { replay, game, stage, playback, showings_left: SHOWINGS, shown, now }
    }

    pub fn is_running(&self) -> bool {
        self.showings_left > 0
    }

    /// Starts it again if it has come to rest.
    pub fn wake(&mut self) {
        if !self.is_running() {
            self.showings_left = 1;
            self.shown.animate_to(0.0, Span::new(self.now, motion::DIALOG), Ease::In);
        }
    }

    pub fn update(&mut self, feedback: &mut Feedback) {
        let elapsed = feedback.now - std::mem::replace(&mut self.now, feedback.now);
        let level = &self.replay.level;
        self.stage.advance(elapsed, level, feedback);
        if self.stage.is_moving() || !self.is_running() {
            return;
        }
        if let Some(action) = self.playback.wait(elapsed) {
            self.game.play_with_events(level, action, self.stage.event_buffer(action));
        } else if self.shown.goal() == 0.0 && self.now >= self.shown.span().end {
            *self = Self { showings_left: self.showings_left, ..Self::new(self.replay.clone(), self.now) };
        } else if self.playback.is_done() && self.shown.goal() > 0.0 {
            self.showings_left -= 1;
            if self.is_running() {
                self.shown.animate_to(0.0, Span::new(self.now + PAUSE, motion::DIALOG), Ease::In);
            }
        }
    }

    pub fn draw(&self, painter: &mut Painter, area: Rect) {
        let (level, shown) = (&self.replay.level, painter.value(self.shown));
        board::fitted(painter, level.spec(), area, |painter| {
            board::draw_floor(painter, level.spec());
            painter.group(Vec2::ZERO, 1.0, shown, |painter| self.stage.draw(painter, level, None, false));
            if let Some((from, target, progress)) = self.playback.next_swipe() {
                draw_swipe_hint(painter, from, target, progress);
            }
        });
    }
}
