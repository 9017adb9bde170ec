//! The whole game with no window: feed it touches and time, and read back its sprites, sounds and save.

mod doors;
mod input;
mod keyboard;
mod news;
mod opening;
mod overlay;
mod stack;
mod toast;

pub use opening::Opening;

use super::art::Art;
use super::bubble::Bubble;
use super::feedback::Haptic;
use super::map::MapScreen;
use super::painter::{Lettering, Painter, Target};
use super::words::Phrase;
use super::{Command, Context, Errand, Kit, Screen, Surroundings, Viewport, motion, palette};
use crate::engine::audio::Note;
use crate::engine::profile::Lateness;
use crate::engine::{Batch, ButtonPress, Clock, Gestures, STEP, Seconds, Tween, Wake};
use crate::progress::{Save, Trouble};
use input::Receiver;
use stack::{Change, Layers};
use std::any::Any;
use std::sync::Arc;
use std::time::Duration;
use toast::Toast;

pub struct App {
    pub cx: Context,
    pub lateness: Lateness,
    clock: Clock,
    /// How much longer the loop was told that it could sleep.
    wake: Wake,
    gestures: Gestures<Receiver>,
    press: ButtonPress<Command>,
    /// Whether the finger on a button has gone on to scroll.
    is_scrolling: bool,
    focus: Option<Command>,
    /// Until then, the dialog that has just opened takes no press.
    shy_until: Seconds,
    front: Layers,
    /// The screens that visits were made from.
    behind: Vec<Layers>,
    bubble: Option<Bubble>,
    toast: Toast,
    /// Rises to 1 to hide the change to the next screen, and falls again.
    curtain: Tween,
    change: Option<Change>,
    /// Waits for the screen that is coming.
    trouble: Option<Trouble>,
    away: bool,
    /// Room for finding the buttons without allocating.
    scratch: (Batch, Vec<Target>),
}

impl App {
    pub fn new(kit: Arc<Kit>, save: Save, opening: Opening, surroundings: Surroundings, viewport: Viewport) -> Self {
        let mut cx = Context::new(kit, save, surroundings, viewport);
        cx.is_whole_game = opening.has_map();
        let mut app = Self {
            front: Layers::new(opening.screen(&mut cx)),
            cx,
            lateness: Lateness::default(),
            clock: Clock::default(),
            wake: Wake::NOW,
            gestures: Gestures::default(),
            press: ButtonPress::default(),
            is_scrolling: false,
            focus: None,
            shy_until: 0.0,
            behind: Vec::new(),
            bubble: None,
            toast: Toast::default(),
            curtain: Tween::resting(0.0),
            change: None,
            trouble: None,
            away: false,
            scratch: (Batch::with_capacity(Batch::USUAL_CAPACITY), Vec::with_capacity(256)),
        };
        app.enter();
        app.carry_out_requests();
        app
    }

    /// The screen in front, or one of its open dialogs, if it is of this type.
    pub fn showing<T: Screen>(&self) -> Option<&T> {
        self.front.all().find_map(|layer| (layer as &dyn Any).downcast_ref())
    }

    pub fn takes_presses(&self) -> bool {
        self.change.is_none() && self.cx.now() >= self.shy_until
    }

    /// What the speech bubble is saying.
    pub fn explanation(&self) -> &[Phrase] {
        self.bubble.as_ref().map_or(&[], Bubble::sentences)
    }

    /// What [`Context::tell`] is saying.
    pub fn notice(&self) -> Option<&str> {
        self.toast.text()
    }

    pub fn resize(&mut self, viewport: Viewport) {
        if viewport != self.cx.viewport {
            // The finger's starting point no longer means what it did.
            self.let_go();
            self.cx.viewport = viewport;
            self.front.resize(&self.cx);
        }
    }

    /// Lets real time pass. Call it before each input and each frame.
    pub fn advance(&mut self, elapsed: Duration) {
        let slept = match &mut self.wake {
            Wake::Never => elapsed,
            Wake::After(left) => {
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
    }

    /// Works on any long search for as long as `keep_going` says, so the caller decides how much of a frame it takes.
    pub fn think(&mut self, mut keep_going: impl FnMut() -> bool) {
        self.front.all_mut().for_each(|layer| layer.think(&mut keep_going, &mut self.cx));
        self.carry_out_requests();
    }

    /// Batches the present frame, and says when the next is needed.
    pub fn draw(&mut self, batch: &mut Batch) -> Wake {
        let mut targets = std::mem::take(&mut self.scratch.1);
        let moving = self.compose(batch, &mut targets, None);
        self.scratch.1 = targets;
        let moments = [self.gestures.hold_due(), self.toast.presence.leaves_at].map(|due| Some(due? - self.cx.now()));
        let waits = moments.into_iter().flatten().chain(self.front.next_change(self.is_held()));
        self.wake = match waits.min_by(Seconds::total_cmp) {
            _ if moving || self.change.is_some() => Wake::NOW,
            Some(wait) if wait <= 0.0 => Wake::NOW,
            Some(wait) => Wake::after(wait),
            None => Wake::Never,
        };
        self.wake
    }

    /// The buttons that can be pressed and the text of whatever is in front, as they would be drawn now.
    pub fn survey(&self) -> (Vec<Target>, Vec<Lettering>) {
        let (mut targets, mut lettering) = (Vec::new(), Vec::new());
        self.compose(&mut Batch::with_capacity(0), &mut targets, Some(&mut lettering));
        (targets, lettering)
    }

    /// When the next frame is needed, as far as is known.
    pub fn wake(&self) -> Wake {
        self.wake
    }

    /// Asks for a frame at once, as when the last one never reached the screen.
    pub fn redraw(&mut self) {
        self.wake = Wake::NOW;
    }

    pub fn take_notes(&mut self) -> impl Iterator<Item = Note> {
        self.cx.feedback.notes.drain(..)
    }

    pub fn take_haptic(&mut self) -> Option<Haptic> {
        self.cx.feedback.haptic.take().filter(|_| self.cx.save().settings.haptics)
    }

    /// Whether the save or the recording may have changed since this was last asked.
    pub fn take_change(&mut self) -> bool {
        std::mem::take(&mut self.cx.has_changed)
    }

    pub fn recording(&self) -> Option<String> {
        self.front.screen.recording()
    }

    pub fn take_errand(&mut self) -> Option<Errand> {
        self.cx.errands.pop_front()
    }

    /// Gives whether anything is in motion.
    fn compose<'a>(
        &'a self,
        batch: &'a mut Batch,
        targets: &'a mut Vec<Target>,
        lettering: Option<&'a mut Vec<Lettering>>,
    ) -> bool {
        batch.clear();
        targets.clear();
        let mut painter = Painter::new(batch, &self.cx);
        (painter.press, painter.focus) = (self.press, self.focus);
        self.front.draw(&mut painter, Some(targets).filter(|_| self.change.is_none()), lettering);
        let (view, screen, safe) = self.cx.viewport.usual_fit();
        painter.batch.view = view;
        if let Some(bubble) = &self.bubble {
            bubble.draw(&mut painter, safe);
        }
        self.toast.draw(&mut painter, safe);
        let curtain = painter.value(self.curtain);
        painter.fill(Art::Solid, screen, palette::HEDGE.faded(curtain));
        if self.cx.save().settings.profiler {
            overlay::draw(&mut painter, safe, self.front.screen.pool_use());
        }
        painter.moving
    }

    fn is_on_the_map(&self) -> bool {
        !self.front.has_dialog() && self.showing::<MapScreen>().is_some()
    }

    /// Whether everything is paused, dialogs included.
    fn is_held(&self) -> bool {
        self.away || self.change.is_some()
    }

    fn update(&mut self, now: Seconds, steps: u64) {
        self.cx.feedback.now = now.max(self.cx.now());
        self.front.update(steps, self.is_held(), &mut self.cx);
        self.toast.presence.update(self.cx.now());
        if let Some((receiver, hold)) = self.gestures.poll_hold(self.cx.now()) {
            self.deliver(receiver, hold);
        }
        self.finish_change();
        self.break_news();
        let was_shy_until = self.shy_until;
        self.carry_out_requests();
        // It has opened by itself, perhaps under a finger that is still playing.
        if self.shy_until > was_shy_until {
            self.shy_until = self.cx.now() + motion::SECOND_THOUGHT;
        }
    }
}
