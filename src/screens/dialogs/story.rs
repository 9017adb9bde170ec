//! The animals' exchange as an episode opens. The lines come one by one, sooner if it is tapped.

use super::{BODY, HALF_APART, HALF_BUTTON, HEADING, bounds, frame, panel};
use crate::engine::{Ease, Gesture, Rect, Seconds, Span, TextStyle, Tint};
use crate::rules::match3::Color;
use crate::screens::art::{Art, animal};
use crate::screens::painter::Painter;
use crate::screens::words::{self, EPISODES, Phrase, STORIES};
use crate::screens::{Command, Context, Dialog, Screen, Sound, motion};
use glam::{Vec2, vec2};

const FIRST_ROW: f32 = 330.0;
const ROW: f32 = 228.0;
const BUBBLE: Vec2 = vec2(600.0, 204.0);

pub struct Story {
    /// Counted from 0.
    number: usize,
    lines: &'static [(Color, Phrase)],
    /// When each line so far was said.
    said: Vec<Seconds>,
    now: Seconds,
}

impl Story {
    pub fn new(number: usize) -> Self {
        Self { number, lines: STORIES[number.min(STORIES.len() - 1)], said: Vec::new(), now: 0.0 }
    }

    fn panel(&self) -> Rect {
        panel(FIRST_ROW + ROW * self.lines.len() as f32 + 180.0)
    }

    fn next_line_at(&self) -> Option<Seconds> {
        self.said.last().filter(|_| self.said.len() < self.lines.len()).map(|said| said + motion::LINE_OF_TALK)
    }

    fn go_on(&mut self, cx: &mut Context) {
        match self.lines.get(self.said.len()) {
            Some(&(speaker, _)) => {
                self.said.push(cx.now());
                cx.feedback.play_step(Sound::Chirp, [1, 5, 0, 2, 3, 4][speaker as usize]);
            }
            None => cx.close(),
        }
    }

    /// Drawn round zero, with the speaker on the left if `side` is negative. One who has yet to speak waits there, faint.
    fn draw_line(painter: &mut Painter, (speaker, line): (Color, Phrase), side: f32, said: Option<Seconds>) {
        let mut since = |length| said.map_or(0.0, |said| painter.progress(Span::new(said, length)));
        let (arrived, talked) = (since(motion::DIALOG), since(0.6));
        let place = Rect::around(vec2(-side * 98.0, 0.0), BUBBLE);
        painter.tinted_panel(Art::PanelWell, place, Tint::WHITE.faded(0.6 * (1.0 - arrived)));
        let hop = if painter.is_calm() { 0.0 } else { 18.0 * Ease::ThereAndBack.at((talked * 2.0).fract()) };
        let face = animal(speaker).faces[if said.is_some() && talked < 1.0 { 2 } else { 0 }];
        let width = 130.0 + 46.0 * Ease::Overshoot.at(arrived);
        painter.add(painter.sprite(face, vec2(side * 312.0, -hop), width).faded(0.4 + 0.6 * arrived));
        painter.group(vec2(side * 212.0, 0.0), 0.7 + 0.3 * Ease::Overshoot.at(arrived), arrived, |painter| {
            let bubble = Rect::around(vec2(-side * (BUBBLE.x / 2.0 + 10.0), 0.0), BUBBLE);
            painter.panel(Art::Bubble, bubble);
            painter.add(painter.sprite(Art::BubbleTail, Vec2::ZERO, 48.0).turned(-side * std::f32::consts::FRAC_PI_2));
            painter.paragraph(line, bubble.grown(-24.0), TextStyle { size: 42.0, ..BODY });
        });
    }
}

impl Dialog for Story {
    fn bounds(&self) -> Rect {
        bounds(self.panel())
    }
}

impl Screen for Story {
    /// It counts as heard at once, so that no way of leaving brings it back.
    fn enter(&mut self, cx: &mut Context) {
        let saga = &mut cx.save_mut().saga;
        saga.stories_heard = saga.stories_heard.max(self.number + 1);
        self.go_on(cx);
    }

    fn update(&mut self, _: u64, paused: bool, cx: &mut Context) {
        self.now = cx.now();
        if !paused && self.next_line_at().is_some_and(|due| self.now >= due) {
            self.go_on(cx);
        }
    }

    fn next_change(&self, paused: bool) -> Option<Seconds> {
        self.next_line_at().filter(|_| !paused).map(|due| due - self.now)
    }

    fn draw(&self, painter: &mut Painter) {
        match EPISODES.get(self.number) {
            Some(&name) => {
                frame(painter, self.panel(), Art::PillBlue, words::EPISODE.with(self.number + 1));
                painter.text(name, vec2(0.0, 150.0), HEADING);
            }
            None => frame(painter, self.panel(), Art::PillRed, words::THE_END),
        }
        for (index, &line) in self.lines.iter().enumerate() {
            let side = if index % 2 == 0 { -1.0 } else { 1.0 };
            painter.group(vec2(0.0, FIRST_ROW + ROW * index as f32), 1.0, 1.0, |painter| {
                Self::draw_line(painter, line, side, self.said.get(index).copied())
            });
        }
        let half = |side: f32| Rect::around(vec2(side * HALF_APART, self.panel().max.y - 190.0), HALF_BUTTON);
        painter.pill_button(Command::Close, half(-1.0), Art::PillWood, words::SKIP);
        let label = if self.said.len() < self.lines.len() { words::GO_ON } else { words::OK };
        painter.pill_button(Command::Next, half(1.0), Art::PillGreen, label);
    }

    fn obey(&mut self, command: Command, cx: &mut Context) -> bool {
        if command == Command::Next {
            self.go_on(cx);
        }
        command == Command::Next
    }

    fn gesture(&mut self, _: Vec2, gesture: Gesture, cx: &mut Context) -> bool {
        if let Gesture::Lift(_) = gesture {
            self.go_on(cx);
        }
        false
    }
}
