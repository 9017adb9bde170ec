//! The whole game with no window: feed it input and time, and read back its sprites, sounds and save.

pub mod bench;
pub mod scenes;

mod idle_motion;
mod input;
mod keyboard;
mod layers;
mod notices;
mod profiler_overlay;
mod reader;
#[cfg(feature = "cli")]
mod reload;
mod router;
mod stack;
mod start_screen;
mod tap_bar;
mod touch_guard;

use crate::engine::audio::Note;
use crate::engine::profile::{SlowFrameDetector, mark};
use crate::engine::{Batch, Clock, Gestures, NextFrame, Rect, STEP, Seconds, Tween};
use crate::navigation::{Context, Layer, PlatformRequest, SystemInfo};
use crate::progress::{Save, SaveProblem};
use crate::resources::{Art, Assets, Haptic, Phrase, Tune};
use crate::screens::garden::GardenScreen;
use crate::screens::map::{Land, MapScreen};
use crate::ui::{ButtonState, Message, Node, NodeRole, Toast, Tooltip, Viewport, motion, palette};
use idle_motion::IdleMotion;
use input::Receiver;
use layers::Layers;
use reader::ScreenReader;
pub use reader::{ReadItem, ReaderRequest, Reading};
use stack::ScreenChange;
pub use start_screen::StartScreen;
use std::any::Any;
use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;
pub use tap_bar::TapBarMessage;
use touch_guard::TouchGuard;

const WRITE_CHECK_INTERVAL: Seconds = 0.1;

pub struct App {
    pub cx: Context,
    pub slow_frames: SlowFrameDetector,
    /// The whole window. `cx.viewport` leaves out the profiler's edge of it.
    window: Viewport,
    clock: Clock,
    /// What is left of the sleep that `draw` last allowed the event loop.
    wake: NextFrame,
    is_in_background: bool,
    idle_motion: IdleMotion,

    front: Layers,
    /// The screens to come back to, with the latest last.
    behind: Vec<Layers>,
    change: Option<ScreenChange>,
    /// Rises to 1 to hide a change of screen, and falls again.
    screen_fade: Tween,
    tooltip: Option<Tooltip>,
    /// Whether the next tap opens a tooltip, and does nothing else.
    is_explaining: bool,
    toast: Toast,
    reader: ScreenReader,
    /// Laid out once, since the player comes back to the map after every level.
    map_land: Option<Rc<Land>>,

    gestures: Gestures<Receiver>,
    buttons: ButtonState,
    /// Whether the finger on a button has gone on to drag or scroll.
    is_dragging: bool,
    touch_guard: TouchGuard,
    /// Counts the dialogs that have been opened.
    dialogs_opened: u64,

    /// The revision of the save, and the system's state, that the layers last copied from.
    refreshed_for: (u64, SystemInfo),
    /// Whether the screens have batched their backdrops for a high-contrast board.
    is_high_contrast: bool,
    has_changed: bool,
    save_problem: Option<SaveProblem>,
    platform_requests: VecDeque<PlatformRequest>,
}

impl App {
    pub fn new(assets: Arc<Assets>, save: Save, start: StartScreen, system: SystemInfo, viewport: Viewport) -> Self {
        Self::with_context(Context::new(assets, save, system, viewport), start)
    }

    pub fn with_context(mut cx: Context, start: StartScreen) -> Self {
        let (system, viewport) = (cx.system, cx.viewport);
        let mut app = Self {
            front: Layers::new(start.open(&mut cx)),
            cx,
            slow_frames: SlowFrameDetector::default(),
            window: viewport,
            clock: Clock::default(),
            wake: NextFrame::NOW,
            is_in_background: false,
            idle_motion: IdleMotion::default(),
            behind: Vec::new(),
            change: None,
            screen_fade: Tween::resting(0.0),
            tooltip: None,
            is_explaining: false,
            toast: Toast::default(),
            reader: ScreenReader::default(),
            map_land: None,
            gestures: Gestures::default(),
            buttons: ButtonState::default(),
            is_dragging: false,
            touch_guard: TouchGuard::default(),
            dialogs_opened: 0,
            refreshed_for: (0, system),
            is_high_contrast: false,
            has_changed: false,
            save_problem: None,
            platform_requests: VecDeque::new(),
        };
        app.enter_screen();
        app.carry_out_requests();
        app.cx.crash_log.record(None);
        app
    }

    /// The screen in front, or one of its open dialogs, if it is of this type.
    pub fn showing<T: Layer>(&self) -> Option<&T> {
        self.front.all().find_map(|layer| (layer as &dyn Any).downcast_ref())
    }

    /// What the profiler calls the screen or dialog in front.
    pub fn front_name(&self) -> &'static str {
        self.front.all().next().map_or("", Layer::type_name)
    }

    /// The nodes of the screen or dialog in front, from back to front. There are none while the screen is changing.
    pub fn nodes(&self) -> Vec<Node> {
        let mut nodes = if self.change.is_some() { return Vec::new() } else { self.front.nodes(&self.cx) };
        nodes.extend(self.tap_bar_nodes());
        nodes
    }

    pub fn button_nodes(&self) -> Vec<Node> {
        self.nodes().into_iter().filter(|node| node.role == NodeRole::Button).collect()
    }

    /// Where the button that sends `message` is, in pixels.
    pub fn button_area(&self, message: impl Message) -> Option<Rect> {
        let sends_it = |node: &Node| node.message.as_ref().is_some_and(|sent| message.is(sent));
        Some(self.nodes().into_iter().rfind(sends_it)?.area)
    }

    pub fn takes_presses(&self) -> bool {
        self.change.is_none() && self.touch_guard.is_open(self.cx.now())
    }

    pub fn tooltip_text(&self) -> &[Phrase] {
        self.tooltip.as_ref().map_or(&[], Tooltip::sentences)
    }

    /// In pixels, once it has come to rest.
    pub fn toast_area(&self) -> Rect {
        self.cx.viewport.ui_fit().0.rect_to_pixels(self.toast.area())
    }

    pub fn toast_text(&self) -> Option<&str> {
        self.toast.text()
    }

    pub fn window(&self) -> Viewport {
        self.window
    }

    /// Where the profiler is, in pixels, if it is on.
    pub fn profiler_area(&self) -> Option<Rect> {
        self.cx.save().settings.profiler.then(|| profiler_overlay::area(self.window))
    }

    pub fn resize(&mut self, window: Viewport) {
        self.window = window;
        let settings = self.cx.save().settings;
        let viewport = if settings.profiler { profiler_overlay::room_beside(window) } else { window };
        let viewport = if settings.tap_buttons { tap_bar::room_beside(viewport, window) } else { viewport };
        if viewport != self.cx.viewport || settings.high_contrast != self.is_high_contrast {
            self.is_high_contrast = settings.high_contrast;
            mark("resize");
            // The gesture's starting point is not valid in the new layout.
            self.cancel_gesture();
            self.cx.viewport = viewport;
            self.front.all_mut().for_each(|layer| layer.resize(&self.cx));
            self.place_toast();
        }
    }

    /// Lets real time pass. Call it before each input and each frame.
    pub fn advance(&mut self, elapsed: Duration) {
        let slept = match &mut self.wake {
            NextFrame::Never => elapsed,
            NextFrame::After(left) => {
                let slept = elapsed.min(*left);
                *left -= slept;
                slept
            }
        };
        let steps = self.clock.sleep(slept);
        if steps > 0 {
            self.update(self.clock.steps() as Seconds * STEP, steps);
        }
        let steps = self.clock.frame(elapsed - slept);
        for step in self.clock.steps() - steps..self.clock.steps() {
            self.update((step + 1) as Seconds * STEP, 1);
        }
        self.update(self.clock.display_time(), 0);
        // The profiler, the tap buttons or high contrast may have been turned on or off.
        self.resize(self.window);
    }

    /// Works on any long search for as long as `keep_going` returns true, so the caller decides how long it takes.
    pub fn background_work(&mut self, mut keep_going: impl FnMut() -> bool) {
        self.front.all_mut().for_each(|layer| layer.background_work(&mut keep_going, &mut self.cx));
        if let Some(number) = self.wanted_wild_level()
            && let Some(level) = self.cx.wild_levels.work(number, &mut keep_going)
            && self.cx.account.save().friends.all().iter().any(|friend| friend.wild_claim() == Some(number as u32))
        {
            self.cx.account.check_wild_claims(level);
        }
        self.carry_out_unprompted_requests();
    }

    fn wanted_wild_level(&self) -> Option<usize> {
        self.cx.wild_levels.wanted(self.cx.save(), &self.cx.assets.trails)
    }

    /// Batches the current frame, and returns when the next is needed.
    pub fn draw(&mut self, batch: &mut Batch) -> NextFrame {
        let drawing_wait = self.batch_frame(batch);
        self.update_reader();
        let write_check = self.cx.unfinished_writes.first().map(|_| self.cx.now() + WRITE_CHECK_INTERVAL);
        let deadlines = [self.gestures.hold_due(), self.toast.fade.hides_at, write_check, self.reader.deadline()]
            .into_iter()
            .flatten();
        let waits = deadlines.map(|due| due - self.cx.now()).chain(self.front.next_change(self.is_paused()));
        self.wake = match waits.chain(drawing_wait).min_by(Seconds::total_cmp) {
            _ if self.change.is_some() || self.wanted_wild_level().is_some() => NextFrame::NOW,
            Some(wait) if wait <= 0.0 => NextFrame::NOW,
            Some(wait) => NextFrame::after(wait),
            None => NextFrame::Never,
        };
        self.wake
    }

    /// When the next frame is needed, as far as is known.
    pub fn wake(&self) -> NextFrame {
        self.wake
    }

    /// Asks for a frame at once, as when the last one never reached the screen.
    pub fn redraw(&mut self) {
        self.wake = NextFrame::NOW;
    }

    pub fn take_notes(&mut self) -> impl Iterator<Item = Note> {
        self.cx.feedback.notes.drain(..)
    }

    pub fn tune(&self) -> Tune {
        self.front.screen.tune()
    }

    pub fn take_haptic(&mut self) -> Option<Haptic> {
        self.cx.feedback.haptic.take().filter(|_| self.cx.save().settings.haptics)
    }

    /// Whether the save or the recording may have changed since this was last asked.
    pub fn take_change(&mut self) -> bool {
        std::mem::take(&mut self.has_changed)
    }

    pub fn recording(&self) -> Option<String> {
        self.front.screen.recording()
    }

    pub fn take_platform_request(&mut self) -> Option<PlatformRequest> {
        self.platform_requests.pop_front()
    }

    /// Returns the time until what was drawn will have moved, if anything is in motion.
    fn batch_frame(&self, batch: &mut Batch) -> Option<Seconds> {
        batch.clear();
        batch.is_recolored = self.cx.save().settings.strong_colors;
        let mut painter = self.cx.painter(batch);
        painter.idle_strength = self.idle_motion.strength(painter.now, painter.options);
        painter.idle_age = self.idle_motion.age(painter.now, painter.options);
        self.front.draw(&mut painter, &self.buttons, &self.cx);
        let (view, screen, safe) = self.cx.viewport.ui_fit();
        painter.batch.view = view;
        if let Some(tooltip) = &self.tooltip {
            tooltip.draw(&mut painter, safe);
        }
        self.toast.draw(&mut painter);
        let fade = painter.value(self.screen_fade);
        painter.fill(Art::Solid, screen, palette::HEDGE.faded(fade));
        self.draw_tap_bar(&mut painter);
        if self.cx.save().settings.profiler {
            profiler_overlay::draw(&mut painter, &self.cx, self.window, self.front.screen.pool_use());
        }
        let is_idling = painter.has_idle_motion
            && !self.is_in_background
            && self.idle_motion.is_running(painter.now, painter.options);
        let wait = if painter.moving { Some(0.0) } else { is_idling.then_some(motion::IDLE_FRAME) };
        let background = painter.batch.background;
        painter.batch.begin_upcoming();
        match self.upcoming_screen() {
            Some(screen) => screen.draw(&mut painter),
            None => self.front.screen.draw_upcoming(&mut painter),
        }
        batch.end_upcoming();
        (batch.background, batch.groups) = (background, self.front.screen.art_groups());
        wait
    }

    fn wake_idle_motion(&mut self) {
        self.idle_motion.wake(self.cx.now(), self.cx.display_options());
    }

    /// Whether the screen is the garden or the map, with or without a dialog.
    pub fn is_at_hub(&self) -> bool {
        self.showing::<GardenScreen>().is_some() || self.showing::<MapScreen>().is_some()
    }

    /// Whether everything is paused, dialogs included.
    fn is_paused(&self) -> bool {
        self.is_in_background || self.change.is_some()
    }

    fn update(&mut self, now: Seconds, steps: u64) {
        self.cx.feedback.now = now.max(self.cx.now());
        self.front.update(steps, self.is_paused(), &mut self.cx);
        self.toast.fade.update(self.cx.now());
        if let Some((receiver, hold)) = self.gestures.poll_hold(self.cx.now()) {
            self.deliver_gesture(&receiver, hold);
        }
        // A message would go with the screen that is fading out.
        if self.change.is_none() {
            let mut writes = std::mem::take(&mut self.cx.unfinished_writes);
            writes.retain_mut(|report| !report(&mut self.cx));
            self.cx.unfinished_writes = writes;
        }
        self.finish_change();
        self.show_pending_notices();
        self.carry_out_unprompted_requests();
    }
}
