//! The copies of one image, at each scale.

use crate::engine::assets::{SMALLEST, ScaleStep};
use crate::engine::{PagePlace, Quad};
use etagere::AllocId;
use glam::Vec4;

pub const STEPS: usize = SMALLEST as usize + 1;

#[derive(Clone, Default)]
pub struct Entry {
    /// See [`Quad::texel_counts`]. They are 0 for a letter, so that it never seems to need a smaller copy.
    pub texel_counts: Vec4,
    pub is_in_groups: bool,
    pub slots: [Slot; STEPS],
}

#[derive(Clone, Copy, Default)]
pub struct Slot {
    pub held: Option<(PagePlace, AllocId)>,
    /// The last frame that wanted it, and the first of the unbroken run of frames that have lacked it.
    pub last_wanted: u32,
    pub lacked_since: u32,
}

impl Entry {
    /// The place of a copy that suits `quad`, if one is held. It is kept for this frame.
    #[inline(always)]
    pub fn find(&mut self, quad: &Quad, frame: u32) -> Option<&PagePlace> {
        self.keep(self.suitable(quad.scale_step(self.texel_counts))?, frame)
    }

    #[inline]
    fn holds(&self, step: ScaleStep) -> bool {
        self.slots[usize::from(step)].held.is_some()
    }

    /// Filtering skips no texel of a copy that is shrunk by less than half, so the next larger copy is as good.
    #[inline]
    pub fn suitable(&self, step: ScaleStep) -> Option<ScaleStep> {
        if self.holds(step) { Some(step) } else { step.checked_sub(1).filter(|&larger| self.holds(larger)) }
    }

    /// The nearest larger copy that is held, or else the nearest smaller one.
    pub fn nearest(&self, step: ScaleStep) -> Option<ScaleStep> {
        (0..=step).rev().chain(step + 1..=SMALLEST).find(|&step| self.holds(step))
    }

    /// Keeps a copy for this frame, and returns its place.
    #[inline]
    pub fn keep(&mut self, step: ScaleStep, frame: u32) -> Option<&PagePlace> {
        let slot = &mut self.slots[usize::from(step)];
        // A store to an address that took so long to work out can hold up the next quad's loads, so it is kept rare.
        if slot.last_wanted != frame {
            slot.last_wanted = frame;
        }
        slot.held.as_ref().map(|(place, _)| place)
    }
}

/// Adds a place for each quad, which is nowhere if no copy suits it. Returns whether every quad has a copy. This is
/// nearly all of a frame's work in the cache, so the loop calls nothing.
#[inline(never)]
pub fn place_suitable_copies(entries: &mut [Entry], frame: u32, quads: &[Quad], places: &mut Vec<PagePlace>) -> bool {
    let (mut has_all, mut searched, mut place) = (true, None, PagePlace::NOWHERE);
    places.extend(quads.iter().map(|quad| {
        // Floors, hedges and particles come in runs, which share one search.
        if !searched.is_some_and(|searched| quad.needs_same_copy(searched)) {
            let found = entries.get_mut(usize::from(quad.image())).and_then(|entry| entry.find(quad, frame));
            has_all &= found.is_some();
            (searched, place) = (Some(quad), *found.unwrap_or(&PagePlace::NOWHERE));
        }
        place
    }));
    has_all
}
