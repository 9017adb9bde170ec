//! The saga's map: a winding path of levels through six episodes, and the doors to everything else.

mod bars;
mod border;
mod draw;
mod journey;
mod land;
mod layout;
mod levels;
mod pins;
mod scenes;
mod words;

pub use scenes::SCENES;

use super::painter::Painter;
use super::{Context, Screen, motion};
use crate::engine::{Ease, Gesture, Key, Scroll, Span, Tween};
use crate::progress::Place;
use glam::Vec2;
use journey::Journey;
use land::foot_of;
pub(super) use land::{Land, parts_of};
use layout::Layout;
use pins::Company;
use std::sync::Arc;

/// How far above the foot of a shut gate, or the end of the path, the map can be scrolled.
const SKY: f32 = 1050.0;
/// How far below the first episode's foot.
const FOREGROUND: f32 = 10.0;
/// What a notch of the wheel or an arrow key scrolls.
const NOTCH: f32 = 220.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Scrolls back to where the player stands.
    Return,
    /// A level that cannot be played yet.
    Locked(usize),
    /// These two lead where other buttons do, and are apart so that the keyboard's focus is on only one.
    Portrait,
    Gems,
    Keys,
}

/// How the player comes to the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    Current,
    /// Back from this level, with nothing to follow.
    From(usize),
    /// They have won this level and pressed Next.
    Onward(usize),
}

pub fn open(cx: &mut Context) -> Box<dyn Screen> {
    Box::new(MapScreen::new(Arrival::Current, cx))
}

pub struct MapScreen {
    land: Arc<Land>,
    layout: Layout,
    /// Its offset is the y of the map that lies in the middle of the open area.
    scroll: Scroll,
    journey: Journey,
    company: Company,
    breeze: Tween,
    /// Friends change only under a dialog or on another screen.
    was_paused: bool,
}

impl MapScreen {
    pub fn new(arrival: Arrival, cx: &Context) -> Self {
        let (land, journey) =
            (cx.kit.land.get_or_init(|| Land::new(&cx.kit).into()).clone(), Journey::new(arrival, cx));
        let camera = match arrival {
            Arrival::Current => journey.home(&land, cx),
            Arrival::From(level) | Arrival::Onward(level) => land.level(level).y,
        };
        let mut map = Self {
            land,
            layout: Layout::new(cx.viewport),
            scroll: Scroll::new(camera..=camera, camera),
            journey,
            company: Company::of(cx),
            breeze: Tween::resting(0.0),
            was_paused: false,
        };
        map.resize(cx);
        map
    }

    /// Sets the sails turning, to slow and stop by themselves.
    fn stir(&mut self, cx: &Context) {
        if !cx.save().settings.reduced_motion {
            let goal = self.breeze.at(cx.now()).round() + 2.0;
            self.breeze.go(goal, Span::new(cx.now(), motion::BREEZE), Ease::Out);
        }
    }

    fn travel_to(&mut self, camera: f32, cx: &Context) {
        self.scroll.glide_to(camera, Span::new(cx.now(), motion::TRAVEL));
    }

    fn go_home(&mut self, cx: &Context) {
        self.travel_to(self.journey.home(&self.land, cx), cx);
    }

    /// A level looks locked until the pin lands on it, but need not wait for that.
    fn try_level(&self, number: usize, cx: &mut Context) {
        let (saga, campaign) = (&cx.save().saga, &cx.kit.campaign);
        match saga.current(campaign) {
            current if number <= current => cx.obey(super::Command::Level(number)),
            _ if saga.is_at_gate(campaign) => cx.refuse(words::OPEN_THE_GATE_FIRST),
            current => cx.refuse(super::words::WIN_FIRST.with(current)),
        }
    }
}

impl Screen for MapScreen {
    fn draw(&self, painter: &mut Painter) {
        self.paint(painter);
    }

    fn enter(&mut self, cx: &mut Context) {
        let save = cx.save_mut();
        (save.place, save.game) = (Place::Map, None);
        self.company = Company::of(cx);
        self.stir(cx);
    }

    fn resize(&mut self, cx: &Context) {
        self.layout = Layout::new(cx.viewport);
        let top = foot_of(self.journey.episodes_open(&cx.kit.campaign)).y - SKY;
        self.scroll = Scroll::new(self.layout.cameras(top, FOREGROUND), self.scroll.at(cx.now()));
    }

    fn update(&mut self, _: u64, paused: bool, cx: &mut Context) {
        if std::mem::replace(&mut self.was_paused, paused) && !paused {
            self.company = Company::of(cx);
        }
        if !paused && let Some(camera) = self.journey.go_on(&self.land, cx) {
            self.resize(cx);
            self.travel_to(camera, cx);
            self.stir(cx);
        }
    }

    fn obey(&mut self, command: super::Command, cx: &mut Context) -> bool {
        self.journey.leave_the_choice();
        let super::Command::OnMap(command) = command else { return false };
        let next_gate = cx.save().saga.gates_open;
        match command {
            Command::Return => self.go_home(cx),
            Command::Locked(number) => self.try_level(number, cx),
            Command::Portrait => cx.obey(super::Command::Friends),
            Command::Gems => cx.obey(super::Command::Shop),
            Command::Keys if next_gate + 1 < cx.kit.campaign.episodes() => cx.obey(super::Command::Gate(next_gate)),
            Command::Keys => cx.tell(words::NO_GATE_LEFT),
        }
        true
    }

    fn gesture(&mut self, origin: Vec2, gesture: Gesture, cx: &mut Context) -> bool {
        let is_scrolling = self.scroll.follow(origin, gesture, self.layout.view.scale, cx.now());
        if is_scrolling {
            self.stir(cx);
        }
        is_scrolling
    }

    fn key(&mut self, key: Key, cx: &mut Context) -> bool {
        match key {
            Key::Arrow(step) if step.y != 0 => self.wheel(step.y as f32, cx),
            Key::Page(pages) => self.wheel(pages as f32 * self.layout.open.size().y * 0.8 / NOTCH, cx),
            Key::Home => self.go_home(cx),
            _ => return false,
        }
        true
    }

    fn wheel(&mut self, notches: f32, cx: &mut Context) {
        self.scroll.nudge(notches * NOTCH, cx.now());
        self.stir(cx);
    }
}
