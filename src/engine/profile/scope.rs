//! The parts of a frame, and how they are timed.

use super::frame::CURRENT;
use super::trace::{self, TraceSpan};
use std::cell::Cell;
use web_time::Instant;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProfileScope {
    Input,
    Rules,
    Animation,
    Batching,
    /// Unpacking images and copying them to the GPU.
    Textures,
    /// Giving each quad its place on a texture page, and copying the quads for the GPU.
    Quads,
    /// Submitting the frame to the GPU, including any wait for vsync.
    Submit,
    /// Copying the save for the thread that writes it.
    Saving,
    Sound,
    /// The rest of the time since the last frame. The system had it, so this scope is never entered.
    Outside,
}

thread_local! {
    /// The innermost open scope, and when it last began to count.
    static RUNNING: Cell<Option<(ProfileScope, Instant)>> = const { Cell::new(None) };
}

impl ProfileScope {
    pub const ALL: [Self; 10] = {
        use ProfileScope::*;
        [Input, Rules, Animation, Batching, Textures, Quads, Submit, Saving, Sound, Outside]
    };

    pub fn name(self) -> &'static str {
        ["input", "rules", "animation", "batching", "textures", "quads", "submit", "saving", "sound", "outside"]
            [self as usize]
    }

    /// Counts time towards this thread's current frame until the result is dropped. Scopes may nest.
    pub fn enter(self) -> OpenScope {
        OpenScope { _span: trace::span(self.name()), outer: switch_to(Some(self)) }
    }

    pub fn time<T>(self, work: impl FnOnce() -> T) -> T {
        let _scope = self.enter();
        work()
    }
}

#[must_use]
pub struct OpenScope {
    outer: Option<ProfileScope>,
    _span: TraceSpan,
}

impl Drop for OpenScope {
    fn drop(&mut self) {
        switch_to(self.outer);
    }
}

/// Returns the scope that was running.
fn switch_to(next: Option<ProfileScope>) -> Option<ProfileScope> {
    let now = Instant::now();
    let (scope, since) = RUNNING.replace(next.map(|scope| (scope, now)))?;
    CURRENT.with_borrow_mut(|frame| frame.times[scope as usize] += (now - since).as_secs_f32() * 1000.0);
    Some(scope)
}
