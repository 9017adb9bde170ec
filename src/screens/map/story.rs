//! The story dialog at the start of an episode. Its lines appear one by one on a timer, or sooner on a tap.

use crate::engine::{Ease, Gesture, Rect, Seconds, Span, TextStyle, Tint};
use crate::friends::Trail;
use crate::navigation::{Context, Dialog, Layer};
use crate::resources::gardens::Actor;
use crate::resources::text::Face;
use crate::resources::{Art, Phrase, animal, text};
use crate::ui::{AnyMessage, BODY, HEADING, Message, Painter, Panel, motion};
use crate::views::{NextLine, add_story_buttons};
use glam::{Vec2, vec2};

const ROW: f32 = 228.0;
const BUBBLE: Vec2 = vec2(600.0, 204.0);

pub struct Story {
    trail: Trail,
    /// The story's index, from 0.
    number: usize,
    /// The name of the episode that it opens. `None` for the one after the last level.
    episode_name: Option<Phrase>,
    lines: &'static [Phrase],
    speakers: &'static [(Actor, Face)],
    /// When each line so far was said.
    said: Vec<Seconds>,
    now: Seconds,
}

impl Story {
    pub fn new(trail: Trail, number: usize) -> Self {
        let stories = text::stories(trail);
        let (lines, speakers) = stories.get(number).or(stories.last()).copied().unwrap_or_default();
        let episode_name = (number + 1 < stories.len()).then(|| text::EPISODE_NAME[trail.scenery(number)]);
        Self { trail, number, episode_name, lines, speakers, said: Vec::new(), now: 0.0 }
    }

    fn next_line_at(&self) -> Option<Seconds> {
        if self.said.len() >= self.lines.len() {
            return None;
        }
        Some(self.said.last()? + motion::STORY_LINE)
    }

    fn advance(&mut self, cx: &mut Context) {
        match self.speakers.get(self.said.len()) {
            Some(&(speaker, _)) => {
                self.said.push(cx.now());
                speaker.chirp(&mut cx.feedback);
            }
            None => cx.close(),
        }
    }

    /// Draws one line centred on the origin, with the speaker on the left if `side` is negative. Until the line is
    /// said, the speaker is drawn faded.
    fn draw_line(painter: &mut Painter, speaker: Actor, line: Phrase, side: f32, said: Option<Seconds>) {
        let mut since = |length| said.map_or(0.0, |said| painter.progress(Span::new(said, length)));
        let (arrived, talked) = (since(motion::DIALOG), since(0.6));
        let place = Rect::around(vec2(-side * 98.0, 0.0), BUBBLE);
        painter.tinted_panel(Art::PanelWell, place, Tint::WHITE.faded(0.6 * (1.0 - arrived)));
        let hop = if painter.reduces_motion() { 0.0 } else { 18.0 * Ease::ThereAndBack.at((talked * 2.0).fract()) };
        let face = animal(speaker.color()).faces[if said.is_some() && talked < 1.0 { 2 } else { 0 }];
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
    fn layout(&self, panel: &mut Panel) {
        if let Some(name) = self.episode_name {
            panel.title(Art::PillBlue, text::Episode { number: self.number + 1 });
            panel.line(80.0, name, HEADING);
        } else {
            panel.title(Art::PillRed, text::THE_END);
            panel.gap(80.0);
        }
        panel.gap(26.0);
        for (index, (&(speaker, _), &line)) in self.speakers.iter().zip(self.lines).enumerate() {
            let side = if index % 2 == 0 { -1.0 } else { 1.0 };
            let said = self.said.get(index).copied();
            panel.row(ROW, |painter, row| {
                painter.at(row.center(), |painter| Self::draw_line(painter, speaker, line, side, said));
            });
        }
        add_story_buttons(panel, 208.0, self.said.len() < self.lines.len());
        panel.gap(24.0);
    }
}

impl Layer for Story {
    /// Marks the story as heard as soon as it opens, so that it is not shown again however the player leaves.
    fn enter(&mut self, cx: &mut Context) {
        cx.account.mark_story_seen(self.trail, self.number);
        self.advance(cx);
    }

    fn update(&mut self, _: u64, paused: bool, cx: &mut Context) {
        self.now = cx.now();
        if !paused && self.next_line_at().is_some_and(|due| self.now >= due) {
            self.advance(cx);
        }
    }

    fn next_change(&self, paused: bool) -> Option<Seconds> {
        self.next_line_at().filter(|_| !paused).map(|due| due - self.now)
    }

    fn on_message(&mut self, message: &AnyMessage, cx: &mut Context) -> bool {
        if NextLine.is(message) {
            self.advance(cx);
        }
        NextLine.is(message)
    }

    fn on_gesture(&mut self, _: Vec2, gesture: Gesture, cx: &mut Context) -> bool {
        if let Gesture::Lift(_) = gesture {
            self.advance(cx);
        }
        false
    }
}
