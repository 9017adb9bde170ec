//! The map: the winding path of a trail's levels through its episodes, with buttons to every other part of the game.

mod bars;
mod border;
mod chests;
mod draw;
mod gate_dialog;
mod land;
mod layout;
mod levels;
mod pack_trail;
mod pin_layout;
mod pins;
mod shown_progress;
mod story;
mod trail_picker;

use crate::engine::{Ease, Gesture, Key, Scroll, Span, Tween};
use crate::friends::Trail;
use crate::navigation::{Arrival, Context, Hub, Layer, Route, Screen};
use crate::progress::{Features, LastScreen, TrailProgress, Wallet};
use crate::resources::text;
use crate::rules::match3::Color;
use crate::ui::{AnyMessage, Message, Painter, motion};
pub use gate_dialog::{GateDialog, OpenGate};
use glam::Vec2;
pub use land::Land;
use land::episode_origin;
use layout::Layout;
pub use pack_trail::{PackLevel, PackTrail};
use pins::FriendPins;
use shown_progress::ShownProgress;
use std::rc::Rc;
pub use story::Story;
pub use trail_picker::{ChooseTrail, TrailPicker};

/// How far the map can be scrolled above a shut gate or the end of the path.
const SKY: f32 = 1050.0;
/// How far the map can be scrolled below the first episode's origin.
const FOREGROUND: f32 = 10.0;
/// What a notch of the wheel or an arrow key scrolls.
const NOTCH: f32 = 220.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MapMessage {
    /// Scrolls back to where the player stands.
    Return,
    /// A level that cannot be played yet.
    Locked(usize),
    /// The shut chest beside this level.
    Chest(usize),
    /// `Portrait` and `Gems` open the same dialogs as other buttons. They need their own messages because a message
    /// identifies its button.
    Portrait,
    Gems,
    Keys,
    Garden,
}

impl Message for MapMessage {}

pub fn open(cx: &mut Context) -> Box<dyn Screen> {
    Box::new(MapScreen::new(Arrival::Current, Rc::new(Land::new(cx.save().saga.trail, &cx.assets)), cx))
}

pub struct MapScreen {
    land: Rc<Land>,
    layout: Layout,
    /// Its offset is the y of the map that lies in the middle of the open area.
    scroll: Scroll,
    progress: ShownProgress,
    player: Player,
    friend_pins: FriendPins,
    wind: Tween,
}

/// What the map shows of the player's save.
struct Player {
    animal: Color,
    wallet: Wallet,
    features: Features,
    stars_to_spend: u32,
    has_garden_news: bool,
    trail: Trail,
    progress: TrailProgress,
    /// Whether the Wilds have opened, and the player has yet to win a level there.
    has_new_trail: bool,
}

impl Player {
    fn of(trail: Trail, cx: &Context) -> Self {
        let save = cx.save();
        let has_new_trail = save.saga.is_open(Trail::Wilds, &cx.assets.trails) && save.saga[Trail::Wilds].stars() == 0;
        let progress = save.saga[trail].clone();
        Self {
            animal: save.profile.animal,
            wallet: save.wallet,
            features: save.features(),
            stars_to_spend: save.stars_to_spend(),
            has_garden_news: save.has_garden_news(&cx.assets.trails),
            trail,
            progress,
            has_new_trail: has_new_trail && trail != Trail::Wilds,
        }
    }
}

impl MapScreen {
    pub fn new(arrival: Arrival, land: Rc<Land>, cx: &Context) -> Self {
        let (progress, player) = (ShownProgress::new(arrival, &land.levels, cx), Player::of(land.levels.trail, cx));
        let camera = match arrival {
            Arrival::Current => progress.focus_y(&land),
            Arrival::From(level) | Arrival::AfterWin(level) => land.level(level).y,
        };
        Self {
            friend_pins: FriendPins::of(&land, cx),
            land,
            layout: Layout::new(cx.viewport),
            scroll: Scroll::new(camera..=camera, camera),
            progress,
            player,
            wind: Tween::resting(0.0),
        }
    }

    /// Starts the scenery's animation (windmills, bees, clouds), which slows and stops by itself.
    fn start_wind(&mut self, cx: &Context) {
        if !cx.save().settings.reduced_motion {
            let goal = self.wind.at(cx.now()).round() + 2.0;
            self.wind.animate_to(goal, Span::new(cx.now(), motion::WIND), Ease::Out);
        }
    }

    /// The highest point that can be scrolled into view. The sky grows to hold the friends who are beyond the gate.
    fn top(&self) -> f32 {
        let episodes_open = self.progress.episodes_open(&self.land.levels);
        episode_origin(episodes_open).y - SKY.max(self.friend_pins.sky_height(episodes_open))
    }

    fn scroll_to(&mut self, camera: f32, cx: &Context) {
        self.scroll.glide_to(camera, Span::new(cx.now(), motion::TRAVEL));
    }

    fn scroll_to_player(&mut self, cx: &Context) {
        self.scroll_to(self.progress.focus_y(&self.land), cx);
    }

    /// A chest says which level it waits for, or opens if that has been won.
    fn try_chest(&self, level: usize, cx: &mut Context) {
        if level > self.player.progress.furthest_win(&self.land.levels) {
            cx.toast(text::WinFirst { level });
        } else {
            chests::open_passed(cx);
        }
    }

    /// Handles a press on a level that looks locked. It may be unlocked already, with the pin still hopping to it, and
    /// then it opens.
    fn try_level(&self, number: usize, cx: &mut Context) {
        let (progress, levels) = (&self.player.progress, &self.land.levels);
        match progress.current(levels) {
            current if number <= current => cx.send(Route::Level(levels.trail, number)),
            _ if progress.is_at_gate(levels) => cx.refuse(text::MAP_OPEN_THE_GATE_FIRST),
            current => cx.refuse(text::WinFirst { level: current }),
        }
    }
}

impl Layer for MapScreen {
    fn refresh(&mut self, cx: &Context) {
        self.player = Player::of(self.land.levels.trail, cx);
        let top = self.top();
        self.friend_pins = FriendPins::of(&self.land, cx);
        self.progress.refresh(&self.land.levels, cx);
        if self.top() != top {
            self.resize(cx);
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        cx.hub = Hub::Map;
        cx.account.enter_menu(LastScreen::Home);
        self.start_wind(cx);
    }

    fn resize(&mut self, cx: &Context) {
        self.layout = Layout::new(cx.viewport);
        self.scroll = Scroll::new(self.layout.camera_range(self.top(), FOREGROUND), self.scroll.at(cx.now()));
    }

    fn update(&mut self, _: u64, paused: bool, cx: &mut Context) {
        if !paused && let Some(camera) = self.progress.advance(&self.land, cx) {
            self.resize(cx);
            self.scroll_to(camera, cx);
            self.start_wind(cx);
        }
    }

    fn on_message(&mut self, message: &AnyMessage, cx: &mut Context) -> bool {
        self.progress.cancel_auto_open();
        let Some(&message) = message.get::<MapMessage>() else { return false };
        let next_gate = self.player.progress.gates_open;
        match message {
            MapMessage::Return => self.scroll_to_player(cx),
            MapMessage::Locked(number) => self.try_level(number, cx),
            MapMessage::Chest(level) => self.try_chest(level, cx),
            MapMessage::Portrait => cx.send(Route::Friends),
            MapMessage::Garden if cx.has_garden_art => cx.send(Route::Home(Arrival::Current)),
            MapMessage::Garden => cx.toast(text::GARDEN_IS_DOWNLOADING),
            MapMessage::Gems => cx.send(Route::Shop),
            MapMessage::Keys if next_gate + 1 < self.land.levels.episodes() => cx.send(Route::Gate(next_gate)),
            MapMessage::Keys => cx.toast(text::MAP_NO_GATE_LEFT),
        }
        true
    }

    fn on_back(&mut self, cx: &mut Context) -> bool {
        if cx.has_garden_art {
            cx.send(Route::Home(Arrival::Current));
        }
        cx.has_garden_art
    }

    fn on_gesture(&mut self, origin: Vec2, gesture: Gesture, cx: &mut Context) -> bool {
        let is_scrolling = self.scroll.on_gesture(origin, gesture, self.layout.view.scale, cx.now());
        if is_scrolling {
            self.start_wind(cx);
        }
        is_scrolling
    }

    fn on_key(&mut self, key: Key, cx: &mut Context) -> bool {
        match key {
            Key::Arrow(step) if step.y != 0 => self.on_wheel(step.y as f32, cx),
            Key::Page(pages) => self.on_wheel(pages as f32 * self.layout.open.size().y * 0.8 / NOTCH, cx),
            Key::Home => self.scroll_to_player(cx),
            _ => return false,
        }
        true
    }

    fn describe(&self, painter: &mut Painter) {
        painter.batch.view = self.layout.view;
        painter.scroll_commands(self.layout.open.grown(-60.0), self.layout.open.size().y * 0.7 / NOTCH, [true; 2]);
    }

    fn on_wheel(&mut self, notches: f32, cx: &mut Context) {
        self.scroll.nudge(notches * NOTCH, cx.now());
        self.start_wind(cx);
    }
}
