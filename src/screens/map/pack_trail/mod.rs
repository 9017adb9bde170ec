//! The trail of a pack. Every level on it is open from the start.

mod draw;

use super::land::PackLand;
use crate::engine::{Ease, Gesture, Insets, Key, Rect, Scroll, Seconds, Span, Tween, View};
use crate::navigation::{Context, ExitTarget, Launched, Layer, Nav, Route};
use crate::progress::{LastScreen, Mode, SavedPack};
use crate::resources::{Sound, text};
use crate::rules::match3::Color;
use crate::ui::{AnyMessage, Message, motion};
use glam::Vec2;
use std::sync::Arc;

const TOP_BAR: f32 = 190.0;
/// How far the trail can be scrolled above the end of the path, and below the first level.
const SKY: f32 = 900.0;
const FOREGROUND: f32 = 330.0;
/// What a notch of the wheel or an arrow key scrolls.
const NOTCH: f32 = 220.0;
/// The pin's walk to the next level, which is twice as far as on the map.
const WALK: Seconds = 2.0 * motion::HOP;

/// Opens the card of the level that has this index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PackLevel(pub usize);

impl Message for PackLevel {}

pub struct PackTrail {
    kept: Arc<SavedPack>,
    land: PackLand,
    animal: Color,
    /// For each level, whether a game of it is waiting to be resumed.
    has_game: Vec<bool>,
    view: View,
    screen: Rect,
    bar: Rect,
    /// The part of the safe area that the bar does not cover.
    open: Rect,
    /// Its offset is the y of the land that lies in the middle of `open`.
    scroll: Scroll,
    /// The index of the level where the player's pin stands.
    pin: Tween,
    /// The next level swells and glows.
    highlight: Span,
    wind: Tween,
    /// The player has pressed Next, and the pin has yet to set off.
    goes_on: bool,
    /// The level whose card opens when the pin gets there.
    awaited: Option<usize>,
}

impl PackTrail {
    /// The trail of the pack that is open, if one is.
    pub fn open(goes_on: bool, cx: &Context) -> Option<Self> {
        let kept = cx.save().my_levels.packs.opened()?.clone();
        let mut trail = Self {
            land: PackLand::new(&kept.pack().title, &cx.assets),
            animal: cx.save().profile.animal,
            has_game: Vec::new(),
            view: View::PIXELS,
            screen: Rect::default(),
            bar: Rect::default(),
            open: Rect::default(),
            scroll: Scroll::new(0.0..=0.0, 0.0),
            pin: Tween::resting(kept.at() as f32),
            highlight: Span::PAST,
            wind: Tween::resting(0.0),
            goes_on,
            awaited: None,
            kept,
        };
        let camera = trail.place(trail.pin.goal()).y;
        trail.scroll = Scroll::new(camera..=camera, camera);
        Some(trail)
    }

    fn count(&self) -> usize {
        self.kept.stars().len()
    }

    /// Where a level is, by its index. A fraction lies between two levels.
    fn place(&self, index: f32) -> Vec2 {
        self.land.level(((self.count() - 1) as f32 - index).max(0.0))
    }

    /// Moves the pin, and returns when it arrives.
    fn walk_to(&mut self, index: usize, cx: &mut Context) -> Seconds {
        let is_there = self.pin.goal() == index as f32;
        if !is_there {
            self.pin.animate_to(index as f32, Span::new(cx.now(), WALK), Ease::InOut);
        }
        cx.account.my_levels_mut().packs.go_to(index);
        self.pin.span().end
    }

    fn open_card(&mut self, index: usize, cx: &mut Context) {
        match self.kept.pack().levels.get(index).map(|spec| spec.checked()) {
            Some(Ok(level)) => {
                self.walk_to(index, cx);
                cx.send(Route::PackLevel(level.into()));
            }
            // Only a save that was edited by hand has such a level.
            _ => cx.refuse(text::EDITOR_NOT_A_LEVEL),
        }
    }

    /// After a win, goes to the next level that has not been won, or else to the next in order, or else to the end.
    fn go_on(&mut self, cx: &mut Context) {
        let following = Some(self.kept.at() + 1).filter(|&index| index < self.count());
        let next = self.kept.next_to_win().or(following);
        let camera = next.map_or(-SKY, |index| self.place(index as f32).y);
        self.scroll.glide_to(camera, Span::new(cx.now(), WALK));
        match next {
            Some(index) => self.highlight = Span::new(self.walk_to(index, cx), motion::WELCOME),
            None => {
                cx.play(Sound::Win);
                cx.toast(text::PackFinished { title: &self.kept.pack().title });
            }
        }
        self.awaited = next;
    }

    /// Starts the scenery's animation, which slows and stops by itself.
    fn start_wind(&mut self, cx: &Context) {
        if !cx.save().settings.reduced_motion {
            self.wind.animate_to(self.wind.at(cx.now()).round() + 2.0, Span::new(cx.now(), motion::WIND), Ease::Out);
        }
    }
}

impl Layer for PackTrail {
    fn resize(&mut self, cx: &Context) {
        let safe;
        (self.view, self.screen, safe) = cx.viewport.ui_fit();
        self.open = safe.inset(Insets::new(TOP_BAR, 0.0, 0.0, 0.0));
        self.bar = Rect::new(safe.min.x, safe.min.y, safe.size().x, TOP_BAR);
        let half = self.open.size().y / 2.0;
        let range = half - SKY..=self.place(0.0).y + FOREGROUND - half;
        self.scroll = Scroll::new(range, self.scroll.at(cx.now()));
    }

    fn refresh(&mut self, cx: &Context) {
        let (save, count) = (cx.save(), self.count());
        if let Some(kept) = save.my_levels.packs.opened() {
            self.kept = kept.clone();
        }
        let games = || save.suspended.all().filter(|game| game.mode == Mode::Pack);
        let levels = self.kept.pack().levels.iter();
        self.has_game = levels.map(|spec| games().any(|game| game.game.level.spec() == &**spec)).collect();
        // A newer copy has come from another copy of the game.
        if self.count() != count {
            (self.pin, self.awaited) = (Tween::resting(self.kept.at() as f32), None);
            self.resize(cx);
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        if cx.exit_target == ExitTarget::Hub {
            cx.account.enter_menu(LastScreen::Editor);
        }
        self.start_wind(cx);
        if self.goes_on {
            self.highlight = Span::new(cx.now() + WALK, motion::WELCOME);
        }
    }

    fn update(&mut self, _: u64, paused: bool, cx: &mut Context) {
        if !paused && std::mem::take(&mut self.goes_on) {
            self.go_on(cx);
        } else if let Some(index) = self.awaited.take_if(|_| !paused && cx.now() >= self.highlight.end) {
            self.open_card(index, cx);
        }
    }

    fn next_change(&self, paused: bool) -> Option<Seconds> {
        (!paused && (self.goes_on || self.awaited.is_some())).then_some(0.0)
    }

    fn on_message(&mut self, message: &AnyMessage, cx: &mut Context) -> bool {
        self.awaited = None;
        match message.get() {
            Some(&PackLevel(index)) => self.open_card(index, cx),
            None if Nav::Leave.is(message) && cx.launched != Launched::OnePack => cx.send(Route::Packs),
            None => return false,
        }
        true
    }

    fn on_gesture(&mut self, origin: Vec2, gesture: Gesture, cx: &mut Context) -> bool {
        let is_scrolling = self.scroll.on_gesture(origin, gesture, self.view.scale, cx.now());
        if is_scrolling {
            self.awaited = None;
            self.start_wind(cx);
        }
        is_scrolling
    }

    fn on_key(&mut self, key: Key, cx: &mut Context) -> bool {
        match key {
            Key::Arrow(step) if step.y != 0 => self.on_wheel(step.y as f32, cx),
            Key::Page(pages) => self.on_wheel(pages as f32 * self.open.size().y * 0.8 / NOTCH, cx),
            _ => return false,
        }
        true
    }

    fn on_wheel(&mut self, notches: f32, cx: &mut Context) {
        self.scroll.nudge(notches * NOTCH, cx.now());
        self.start_wind(cx);
    }
}
