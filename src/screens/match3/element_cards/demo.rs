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
    showing: Showing,
    /// Those still to come are set up in advance, so that no frame allocates.
    later: Vec<Showing>,
    is_running: bool,
    shown: Tween,
    now: Seconds,
}

/// One play through the replay.
struct Showing {
    game: Game,
    stage: Stage,
    playback: Playback,
}

impl Showing {
    fn new(replay: &Replay) -> Self {
        let (game, playback) = (replay.start(), Playback::new(Attempt::watching(replay.clone())).0);
        Self { stage: Stage::new(&replay.level, &game), game, playback }
    }
}

impl Demo {
    pub fn new(replay: Replay, now: Seconds) -> Self {
        let (showing, later) = (Showing::new(&replay), (1..SHOWINGS).map(|_| Showing::new(&replay)).collect());
        let mut demo = Self { replay, showing, later, is_running: true, shown: Tween::resting(0.0), now };
        demo.shown.animate_to(1.0, Span::new(now, motion::DIALOG), Ease::Out);
        demo
    }

    pub fn is_running(&self) -> bool {
        self.is_running
    }

    /// Starts it again if it has come to rest.
    pub fn wake(&mut self) {
        if !std::mem::replace(&mut self.is_running, true) {
            self.later.push(Showing::new(&self.replay));
            self.shown.animate_to(0.0, Span::new(self.now, motion::DIALOG), Ease::In);
        }
    }

    pub fn update(&mut self, feedback: &mut Feedback) {
        let elapsed = feedback.now - std::mem::replace(&mut self.now, feedback.now);
        let (level, Showing { game, stage, playback }) = (&self.replay.level, &mut self.showing);
        stage.advance(elapsed, level, feedback);
        if stage.is_moving() || !self.is_running {
            return;
        }
        if let Some(action) = playback.wait(elapsed) {
            game.play_with_events(level, action, stage.event_buffer(action));
        } else if playback.is_done() && self.shown.goal() > 0.0 {
            self.is_running = !self.later.is_empty();
            if self.is_running {
                self.shown.animate_to(0.0, Span::new(self.now + PAUSE, motion::DIALOG), Ease::In);
            }
        } else if self.shown.goal() == 0.0
            && self.now >= self.shown.span().end
            && let Some(next) = self.later.pop()
        {
            self.showing = next;
            self.shown.animate_to(1.0, Span::new(self.now, motion::DIALOG), Ease::Out);
        }
    }

    pub fn draw(&self, painter: &mut Painter, area: Rect) {
        let (level, shown) = (&self.replay.level, painter.value(self.shown));
        board::fitted(painter, level.spec(), area, |painter| {
            board::draw_floor(painter, level.spec());
            painter.group(Vec2::ZERO, 1.0, shown, |painter| self.showing.stage.draw(painter, level, None, false));
            if let Some((from, target, progress)) = self.showing.playback.next_swipe() {
                draw_swipe_hint(painter, from, target, progress);
            }
        });
    }
}
