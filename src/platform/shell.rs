//! Connects the app to saving, audio and frame timing, and handles interruptions such as loss of focus. It does not
//! depend on a window, so tests can simulate those.

use crate::app::App;
use crate::engine::audio::{Device, Mixer, Sample, Speaker, Volumes};
use crate::engine::profile::{Frame, ProfileScope, mark};
use crate::engine::{Batch, FrameStats, Key, NextFrame, Phase, Touch};
use crate::progress::{SaveWriter, Settings};
use crate::resources::Tune;
use crate::ui::Viewport;
use std::time::Duration;
use web_time::Instant;

/// The minimum frame interval. It caps the frame rate where there is no vsync, as on a virtual display.
const SHORTEST_FRAME: Duration = Duration::from_millis(4);
/// The minimum frame interval with the battery saver. It is just under 1/30 s, so that the next refresh is not narrowly
/// missed.
const BATTERY_SAVER_FRAME: Duration = Duration::from_millis(32);
/// The part of a frame that the search for a fair deal may take.
const SEARCH_TIME: Duration = Duration::from_millis(5);
/// How often a pending save write is polled, so that a failure is reported even when no frames are being drawn.
const WRITE_POLL_INTERVAL: Duration = Duration::from_millis(100);

/// Every `now` is the time since launch.
pub struct Shell<D: Device> {
    pub app: App,
    pub(super) speaker: Option<Speaker<D>>,
    /// `None` if this run is not saved.
    save_writer: Option<SaveWriter>,
    batch: Batch,
    advanced_to: Duration,
    drawn_at: Duration,
    /// Whether the last frame asked for the next at once.
    was_animating: bool,
    /// Whether the frame before the last did.
    was_wanted_at_once: bool,
    shown_at: Duration,
    /// `None` until the window has had focus: with no window manager it never does, and is still played.
    focused: Option<bool>,
    visible: bool,
}

impl<D: Device> Shell<D> {
    pub fn new(app: App, speaker: Option<Speaker<D>>, save_writer: Option<SaveWriter>) -> Self {
        let batch = Batch::with_capacity(Batch::USUAL_CAPACITY);
        Self {
            app,
            speaker,
            save_writer,
            batch,
            advanced_to: Duration::ZERO,
            drawn_at: Duration::ZERO,
            was_animating: false,
            was_wanted_at_once: false,
            shown_at: Duration::ZERO,
            focused: None,
            visible: false,
        }
    }

    /// The frame that follows starts the music, if it is on.
    pub fn set_samples(&mut self, samples: Vec<Sample>) {
        if let Some(speaker) = &mut self.speaker {
            speaker.set_mixer(Mixer::new(samples, Tune::scores()));
        }
        self.app.redraw();
    }

    /// Ends the game as closing the window would, and goes on with the one that `begin` makes from it.
    #[cfg(feature = "cli")]
    pub(super) fn restart(
        &mut self,
        now: Duration,
        begin: impl FnOnce(&App) -> Result<(App, Option<SaveWriter>), String>,
    ) -> Result<(), String> {
        let was_visible = self.visible;
        self.set_visible(false, now);
        let outcome = begin(&self.app).map(|(app, save_writer)| {
            self.app.exit();
            (self.app, self.save_writer) = (app, save_writer);
            self.app.set_in_background(true);
        });
        self.set_visible(was_visible, now);
        outcome
    }

    pub fn set_focus(&mut self, focused: bool, now: Duration) {
        self.change_window_state(now, |shell| {
            if focused || shell.focused.is_some() {
                shell.focused = Some(focused);
            }
        });
    }

    /// Whether there is a surface that can be seen. Systems may say the same thing twice.
    pub fn set_visible(&mut self, visible: bool, now: Duration) {
        self.change_window_state(now, |shell| shell.visible = visible);
        if !visible {
            self.expect_gap();
            self.flush_save();
        }
    }

    pub fn resize(&mut self, viewport: Viewport) {
        self.app.resize(viewport);
    }

    pub fn touch(&mut self, touch: Touch, now: Duration) {
        // A touch can come before the focus that it brings.
        if touch.phase == Phase::Down && self.focused == Some(false) {
            self.set_focus(true, now);
        }
        if self.is_in_foreground() {
            self.input(now, |app| app.touch(touch));
        }
    }

    pub fn key(&mut self, key: Key, now: Duration) {
        self.input(now, |app| app.key(key));
    }

    pub fn wheel(&mut self, notches: f32, now: Duration) {
        self.input(now, |app| app.wheel(notches));
    }

    /// Writes the save if it has changed, and sets the tune and the volumes. Call it after every event and frame.
    /// Returns whether the game has changed.
    pub fn save_and_sync_audio(&mut self, now: Duration) -> bool {
        self.settle_conflict();
        let has_changed = self.app.take_change();
        if has_changed {
            let _scope = ProfileScope::Saving.enter();
            self.app.cx.crash_log.record(self.app.recording());
            if let Some(save_writer) = &mut self.save_writer {
                mark("save");
                save_writer.write(self.app.cx.account.snapshot());
            }
        }
        if let Some(problem) = self.save_writer.as_mut().and_then(SaveWriter::take_problem) {
            self.app.report_save_problem(problem);
        }
        if self.is_in_foreground()
            && let Some(speaker) = &mut self.speaker
        {
            let _scope = ProfileScope::Sound.enter();
            let Settings { music, effects, .. } = self.app.cx.save().settings;
            let [music, effects] = [music, effects].map(|level| f32::from(level) / f32::from(Settings::MAX_VOLUME));
            speaker.set_score(self.app.tune() as usize);
            speaker.set_volumes(Volumes { music, effects }, now.as_secs_f64());
        }
        has_changed
    }

    /// Merges any other copy of the save that has turned up, and returns whether there was one.
    fn settle_conflict(&mut self) -> bool {
        let Some(save_writer) = &mut self.save_writer else { return false };
        save_writer.settle_conflict(|other| {
            let _scope = ProfileScope::Saving.enter();
            mark("merge saves");
            self.app.merge_save(other);
            self.app.cx.account.snapshot()
        })
    }

    /// When [`Self::save_and_sync_audio`] is next due, if nothing happens before.
    pub fn next_sync(&self, now: Duration) -> Option<Duration> {
        let write =
            self.save_writer.as_ref().filter(|save_writer| save_writer.is_busy()).map(|_| now + WRITE_POLL_INTERVAL);
        let idle =
            self.speaker.as_ref().and_then(Speaker::idle_at).map(|moment| Duration::from_secs_f64(moment + 0.01));
        write.into_iter().chain(idle).min()
    }

    /// Writes the save and waits for the disk, since the system may now kill the process at any moment.
    fn flush_save(&mut self) {
        // Each try can meet another window's newer write.
        for _ in 0..3 {
            if let Some(save_writer) = &mut self.save_writer {
                save_writer.write(self.app.cx.account.snapshot());
                save_writer.flush();
            }
            if !self.settle_conflict() {
                break;
            }
        }
    }

    /// Handles the Back key. Returns false if the game had nothing to go back from.
    pub fn back(&mut self, now: Duration) -> bool {
        self.input(now, App::back)
    }

    /// Advances the game to `now`, plays its sounds and returns the batch to draw.
    pub fn frame(&mut self, now: Duration) -> &Batch {
        let started = Instant::now();
        self.was_wanted_at_once = std::mem::take(&mut self.was_animating);
        if self.was_wanted_at_once && !self.app.cx.save().settings.battery_saver {
            self.app.slow_frames.record_frame(now.saturating_sub(self.drawn_at));
        }
        let mut is_searching = false;
        let keep_going = || {
            if !std::mem::replace(&mut is_searching, true) {
                mark("search");
            }
            started.elapsed() < SEARCH_TIME
        };
        ProfileScope::Rules.time(|| self.app.background_work(keep_going));
        self.advance(now);
        self.drawn_at = now;
        self.was_animating = ProfileScope::Batching.time(|| self.app.draw(&mut self.batch)) == NextFrame::NOW;
        let in_foreground = self.is_in_foreground();
        for note in self.app.take_notes() {
            if in_foreground && let Some(speaker) = &mut self.speaker {
                ProfileScope::Sound.time(|| speaker.play(note, now.as_secs_f64()));
            }
        }
        &self.batch
    }

    /// Tells the profiler that the last frame has been shown.
    pub fn frame_shown(&mut self, stats: FrameStats, heap_bytes: usize, now: Duration) {
        let interval = now.saturating_sub(std::mem::replace(&mut self.shown_at, now));
        let gpu = stats.gpu_time.map(|time| time.as_secs_f32() * 1000.0);
        let frame = Frame { gpu, screen: self.app.front_name(), shown_at: now, ..Frame::take(stats.loads) };
        let cx = &mut self.app.cx;
        (cx.profiler.platform_stats.stats, cx.profiler.platform_stats.heap_bytes) = (stats, heap_bytes);
        cx.profiler.record(frame.paced(interval, self.was_wanted_at_once, cx.frame_period()));
    }

    /// The game's frames are about to stop for a reason of its own, so the next one will not be late.
    pub(super) fn expect_gap(&mut self) {
        self.was_animating = false;
    }

    /// When to draw next. `None` means sleep until something happens.
    pub fn next_frame(&self) -> Option<Duration> {
        let shortest = if self.app.cx.save().settings.battery_saver { BATTERY_SAVER_FRAME } else { SHORTEST_FRAME };
        match self.app.wake() {
            NextFrame::After(wait) if self.visible => Some((self.advanced_to + wait).max(self.drawn_at + shortest)),
            _ => None,
        }
    }

    /// The last frame's sprites.
    pub fn batch(&self) -> &Batch {
        &self.batch
    }

    fn input<T>(&mut self, now: Duration, deliver: impl FnOnce(&mut App) -> T) -> T {
        self.advance(now);
        ProfileScope::Input.time(|| deliver(&mut self.app))
    }

    fn is_in_foreground(&self) -> bool {
        self.visible && self.focused != Some(false)
    }

    pub(super) fn advance(&mut self, now: Duration) {
        ProfileScope::Animation.time(|| self.app.advance(now.saturating_sub(self.advanced_to)));
        self.advanced_to = now;
    }

    fn change_window_state(&mut self, now: Duration, change: impl FnOnce(&mut Self)) {
        let was_in_foreground = self.is_in_foreground();
        // No frames run while the window is hidden, so that time is skipped rather than simulated.
        if self.visible {
            self.advance(now);
        }
        self.advanced_to = now;
        change(self);
        let in_foreground = self.is_in_foreground();
        if in_foreground != was_in_foreground {
            mark(if in_foreground { "foreground" } else { "background" });
            self.app.set_in_background(!in_foreground);
        }
        self.app.redraw();
        if !in_foreground && let Some(speaker) = &mut self.speaker {
            speaker.disconnect();
        }
    }
}
