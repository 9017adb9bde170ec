//! A scene of the story, acted on the garden's stage. The player moves it on a line at a time, or skips it.

use super::actors::{self, Expression, HOST_HEAD_WIDTH};
use super::layout::Layout;
use super::placement::Placement;
use super::story_book::Chapter;
use crate::engine::{Ease, Gesture, Rect, Seconds, Span, TextStyle, Tint, Tween, View};
use crate::navigation::{Context, Dialog, Layer, Sheet};
use crate::resources::Art;
use crate::resources::gardens::{self, Actor, LAYOUTS};
use crate::resources::text::{Face, StoryLines};
use crate::ui::{AnyMessage, BODY, Message, Painter, Panel, motion};
use crate::views::{FOX_BELOW_SEAT, Fox, Mood, NextLine, add_story_buttons};
use arrayvec::ArrayVec;
use glam::{Vec2, vec2};
use std::f32::consts::TAU;

const HEAD: f32 = 176.0;
const BUBBLE: Vec2 = vec2(860.0, 210.0);
const CAST_HEIGHT: f32 = 370.0;
/// The buttons' row, and the border that a panel has under its last row.
const BUTTONS: f32 = 170.0;
const BORDER: f32 = 62.0;
const ENTRANCE: Seconds = 0.55;
const TALKING: Seconds = 1.3;

pub struct Cutscene {
    chapter: Chapter,
    /// The garden whose keeper may speak.
    keeper_of: &'static gardens::Layout,
    stage: Vec2,
    script: StoryLines,
    cast: ArrayVec<Actor, 6>,
    line: usize,
    began: Seconds,
    said: Seconds,
    /// Where the bubble's tail points.
    tail: Tween,
    fox: Fox,
    foot: View,
    /// From the stage down to the buttons.
    gap: f32,
}

impl Cutscene {
    /// It is acted in the garden `shown`, which need not be the chapter's own.
    pub fn new(chapter: Chapter, shown: usize, cx: &Context) -> Self {
        let (script, mut cast) = (chapter.script(), ArrayVec::new());
        for &(actor, _) in script.1 {
            cast.extend((!cast.contains(&actor)).then_some(actor));
        }
        let keeper_of = &LAYOUTS[if let Chapter::Garden(garden, _) = chapter { garden } else { shown }];
        let (began, fox, stage) = (cx.now(), Fox::new(Mood::Calm), LAYOUTS[shown].stage);
        let (line, said, tail, foot) = (0, began, Tween::resting(0.0), View::PIXELS);
        Self { chapter, keeper_of, stage, script, cast, line, began, said, tail, fox, foot, gap: 0.0 }
    }

    fn x_of(&self, actor: Actor) -> f32 {
        let place = self.cast.iter().position(|&member| member == actor).unwrap_or(0);
        (place as f32 - (self.cast.len() - 1) as f32 / 2.0) * (960.0 / self.cast.len() as f32).min(280.0)
    }

    /// The face with which an actor last spoke.
    fn face_of(&self, actor: Actor) -> Face {
        self.script.1[..=self.line].iter().rfind(|(speaker, _)| *speaker == actor).map_or(Face::Calm, |&(_, face)| face)
    }

    fn say(&mut self, line: usize, at: Seconds, cx: &mut Context) {
        let Some(&(speaker, _)) = self.script.1.get(line) else { return cx.close() };
        (self.line, self.said) = (line, at);
        speaker.chirp(&mut cx.feedback);
        self.tail.animate_to(self.x_of(speaker), Span::new(cx.now(), motion::DIALOG), Ease::InOut);
        let mood = match self.face_of(Actor::Host) {
            Face::Glad if speaker == Actor::Host => Mood::Cheering,
            Face::Glad => Mood::Proud,
            Face::Worried => Mood::Fretting,
            Face::Calm => Mood::Calm,
        };
        self.fox.set_mood(mood, at);
        self.fox.look((self.x_of(speaker) - self.x_of(Actor::Host)) / 200.0, cx.now());
    }

    /// They hop in from the sides. The speaker then bounces or trembles, and the others lean towards it.
    fn draw_actor(&self, painter: &mut Painter, actor: Actor, ground: f32) {
        let (x, face, is_speaker) = (self.x_of(actor), self.face_of(actor), self.script.1[self.line].0 == actor);
        let (entered, talked) =
            (painter.progress(Span::new(self.began, ENTRANCE)), painter.progress(Span::new(self.said, TALKING)));
        let liveliness = if painter.reduces_motion() { 0.0 } else { 1.0 };
        let wave = if is_speaker { liveliness * (2.0 * talked * TAU).sin() * (1.0 - Ease::In.at(talked)) } else { 0.0 };
        let entrance = vec2(x.signum() * 380.0 * (1.0 - Ease::Out.at(entered)), -60.0 * (entered * TAU).sin().abs());
        let acting = match face {
            Face::Glad => vec2(0.0, -46.0 * wave.abs()),
            Face::Worried => vec2(7.0 * wave * (talked * 60.0).sin(), 0.0),
            Face::Calm => vec2(0.0, -12.0 * wave.abs()),
        };
        let foot = vec2(x, ground) + entrance * liveliness + acting;
        let shadow = painter.sprite(Art::FxGlow, foot.with_y(ground - 6.0), 0.0).sized(vec2(2.0, 0.6) * HEAD);
        painter.add(shadow.tinted(Tint::hex(0x10200c).faded(0.8)));
        if actor == Actor::Host {
            let zoom = 1.15 * HEAD / HOST_HEAD_WIDTH;
            return painter.group(foot - vec2(0.0, FOX_BELOW_SEAT * zoom), zoom, 1.0, |painter| self.fox.draw(painter));
        }
        let is_mouth_open = is_speaker && talked < 1.0 && liveliness > 0.0 && (talked * 3.5).fract() < 0.5;
        let look = match face {
            Face::Worried if is_speaker || actor == Actor::Keeper => Expression::Worried,
            Face::Glad => Expression::Happy,
            _ if is_mouth_open => Expression::Happy,
            _ if painter.sway(4.1, x / 700.0) > 0.99 => Expression::Blinking,
            _ => Expression::Awake,
        };
        let angle = liveliness * (0.07 * ((painter.value(self.tail) - x) / 250.0).clamp(-1.0, 1.0) + 0.06 * wave);
        let scale = vec2(1.0, 1.0 + 0.02 * painter.sway(2.7, x / 500.0) + 0.05 * wave.abs());
        let placement = Placement { pivot: foot, scale, angle, ..Placement::AT_REST };
        let sprites = actors::sprites(actor, look, foot, HEAD, self.keeper_of, painter.assets);
        sprites
            .into_iter()
            .flatten()
            .filter_map(|sprite| placement.apply(sprite))
            .for_each(|sprite| painter.add(sprite));
    }

    fn draw_bubble(&self, painter: &mut Painter, center: Vec2) {
        let (arrived, tail) = (painter.progress(Span::new(self.said, motion::DIALOG)), painter.value(self.tail));
        let swell = if painter.reduces_motion() { 1.0 } else { 1.0 + 0.04 * Ease::ThereAndBack.at(arrived) };
        painter.group(center, swell, 1.0, |painter| {
            let bubble = Rect::around(Vec2::ZERO, BUBBLE);
            painter.panel(Art::Bubble, bubble);
            painter.art(Art::BubbleTail, vec2(tail.clamp(-370.0, 370.0), bubble.max.y + 10.0), 48.0);
            painter.paragraph(self.script.0[self.line], bubble.grown(-28.0), TextStyle { size: 52.0, ..BODY });
        });
    }
}

impl Dialog for Cutscene {
    fn layout(&self, panel: &mut Panel) {
        panel.set_width(1000.0, 1000.0);
        panel.row(BUBBLE.y, |painter, row| self.draw_bubble(painter, row.center()));
        panel.row(CAST_HEIGHT, |painter, row| {
            self.cast.iter().for_each(|&actor| self.draw_actor(painter, actor, row.max.y))
        });
        panel.gap(self.gap);
        add_story_buttons(panel, BUTTONS, self.line + 1 < self.script.0.len());
    }

    fn sheet(&self) -> Option<Sheet> {
        Some(Sheet { foot: self.foot, sunk: Tween::resting(0.0) })
    }

    fn dimness(&self) -> f32 {
        0.3
    }
}

impl Layer for Cutscene {
    fn resize(&mut self, cx: &Context) {
        let layout = Layout::new(cx.viewport);
        let bottom = layout.safe.max.y - 24.0;
        let most = layout.safe.size().y - BUBBLE.y - CAST_HEIGHT - BUTTONS - 200.0;
        self.gap = (bottom - BUTTONS - layout.to_ui(self.stage).y).min(most).max(20.0);
        self.foot = layout.ui.within(vec2(layout.safe.center().x, bottom + BORDER), 1.0);
    }

    /// It counts as seen as soon as it opens, so that it is not shown again however the player leaves.
    fn enter(&mut self, cx: &mut Context) {
        self.chapter.mark_seen(&mut cx.account);
        self.say(0, cx.now() + ENTRANCE / 2.0, cx);
    }

    fn on_message(&mut self, message: &AnyMessage, cx: &mut Context) -> bool {
        if NextLine.is(message) {
            self.say(self.line + 1, cx.now(), cx);
        }
        NextLine.is(message)
    }

    fn on_gesture(&mut self, _: Vec2, gesture: Gesture, cx: &mut Context) -> bool {
        if let Gesture::Lift(_) = gesture {
            self.say(self.line + 1, cx.now(), cx);
        }
        false
    }
}
