//! The pointing hand, and the one sentence of a lesson.

use super::Match3Screen;
use super::banner::draw_speech;
use crate::engine::{Rect, Seconds, TextStyle};
use crate::resources::{Art, text};
use crate::rules::match3::{Cell, Lesson};
use crate::ui::{HAND_POISED, HandPose, Painter, cut_left, motion, palette};
use crate::views::board::center_of;
use crate::views::{Fox, GameScreen, Mood};
use glam::{Vec2, vec2};

const HAND: f32 = 1.45;

impl Match3Screen {
    /// The level's lesson, until the player has made a move. Also `None` if the lesson's move is not legal, which a
    /// starting rainbow booster can cause.
    pub fn lesson(&self) -> Option<&Lesson> {
        if self.is_watching() || self.session.has_scored() || self.session.is_guided() {
            return None;
        }
        let lesson = self.level().spec().lesson.as_ref();
        lesson.filter(|lesson| lesson.from == lesson.target || self.game().swaps().contains(lesson.from, lesson.target))
    }

    /// The cells of the move that the hand is asking for, in a lesson or on the way through a shown win.
    pub(super) fn taught_swap(&self) -> Option<(Cell, Cell)> {
        self.guided_swap().or_else(|| self.lesson().map(|lesson| (lesson.from, lesson.target)))
    }

    /// Call it after drawing the buttons. Where Fox has no room to speak, its bubble covers the tools, and reveals
    /// them as it fades out.
    pub(super) fn draw_lesson(&self, painter: &mut Painter) {
        // Only our own levels are translated, and they are written in English.
        let language = self.title.place().map_or(text::Language::En, |_| painter.options.language);
        let Some(sentence) = text::level_lesson(self.level().spec(), language) else { return };
        let shown = painter.value(self.lesson_shown);
        match self.layout.towards_host() {
            Some(_) => draw_speech(painter, &self.layout, sentence, palette::TEXT, shown),
            None => draw_sentence(painter, self.layout.bar.area, sentence, shown),
        }
    }

    /// The swipe that the pointing hand is demonstrating: its two cells, and its progress from 0 to 1.
    pub(super) fn hand_swipe(&self) -> Option<(Cell, Cell, f32)> {
        if self.stage.is_busy() {
            return None;
        }
        if let Some((from, target)) = self.taught_swap()
            && self.controls.highlighted().is_none()
        {
            let swipes = self.idle.waited.min(motion::LESSON_SWIPES) / motion::HAND_SWIPE + Seconds::from(HAND_POISED);
            return Some((from, target, swipes.fract() as f32));
        }
        self.playback.as_ref()?.next_swipe()
    }
}

/// Draws the pointing hand at `progress` (0 to 1) through a swipe, or two taps if the cells are the same. Units are cells.
pub fn draw_swipe_hint(painter: &mut Painter, from: Cell, target: Cell, progress: f32) {
    let (start, end) = (center_of(from), center_of(target));
    if from == target { HandPose::tapping_twice(progress, start) } else { HandPose::at(progress, start, end) }
        .draw(painter, HAND);
}

/// Draws the lesson's text over the left of `bar`, where the tools appear after the first move.
fn draw_sentence(painter: &mut Painter, bar: Rect, sentence: &str, shown: f32) {
    let size = vec2(bar.size().x * 0.77, 240.0);
    painter.group(
        vec2(bar.min.x + size.x / 2.0 - 10.0, bar.max.y - size.y / 2.0),
        0.7 + 0.3 * shown,
        shown,
        |painter| {
            painter.panel(Art::Bubble, Rect::around(Vec2::ZERO, size));
            let mut inside = Rect::around(Vec2::ZERO, size).grown(-22.0);
            let chin = cut_left(&mut inside, 140.0).at(vec2(0.46, 0.78));
            painter.group(chin, 0.46, 1.0, |painter| Fox::new(Mood::Calm).draw_head(painter));
            painter.paragraph(sentence, inside, TextStyle::new(46.0, palette::TEXT));
        },
    );
}
