//! Decides which images are on the GPU, where, and at what scale.
//!
//! The texture pages have a size that suits the screen, and no mipmaps: an image has a copy for each scale at which it
//! is drawn. Whatever a frame draws is loaded before it is drawn, so a sprite is never missing. Each frame also does a
//! slice of optional work: it loads copies that suit its sprites better, loads the next screen behind its transition,
//! and fills spare room with the groups that are likely to be drawn soon.

use super::assets::{Images, Patch, SMALLEST, ScaleStep};
use super::profile::ProfileScope;
use super::quad::PagePlace;
use super::{GpuQuad, Quad, Rect};
use etagere::{AllocId, AtlasAllocator, size2};
use glam::{UVec2, Vec2, uvec2};
use std::cmp::Reverse;
use std::sync::Arc;

/// Pages are this size unless an image is larger. Three of them and a backdrop are just under 20 MB at 720×1600.
const USUAL_PAGE_SIDE: u32 = 1088;
/// The pages hold this many texels for each pixel of the screen, within these numbers of usual pages. There are more
/// only while a frame needs them.
const TEXELS_PER_PIXEL: f32 = 2.3;
const USUAL_PAGES: std::ops::RangeInclusive<u32> = 2..=10;
/// A GPU quad has one byte for its page.
const MAX_PAGES: usize = 256;
/// Most art is drawn at about its full size on a screen whose shorter side has this many pixels.
const SIDE_FOR_FULL_SIZE: f32 = 1440.0;
/// A sprite must stay small for this many frames to get a small copy, so that one that shrinks away does not load a
/// copy at every scale in turn.
const PATIENCE_FRAMES: u32 = 4;
/// The optional work of one frame, in the units of [`Images::cost`]. It is about a millisecond on a desktop.
const SLICE: i64 = 150_000;
const STEPS: usize = SMALLEST as usize + 1;

/// Where the cache keeps its pages.
pub trait PageStore {
    /// Replaces the pages with `count` blank ones.
    fn allocate(&mut self, side: u32, count: u32);

    fn write(&mut self, page: u8, corner: UVec2, patch: &Patch);
}

/// The optional work that one frame may do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum LoadBudget {
    #[default]
    Slice,
    /// For a still picture, which has no later frames to finish in. Nothing is loaded ahead.
    Sharpest,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LoadStats {
    pub images: u32,
    /// How many of those could not wait, because the frame draws them.
    pub urgent: u32,
    /// Whether another frame would load more.
    pub has_more: bool,
}

/// What a frame wants, from the most pressing to the least.
pub(super) struct Wanted<'a> {
    pub drawn: &'a [Quad],
    pub upcoming: &'a [Quad],
    pub groups: &'static [&'static str],
}

pub struct TextureCache {
    images: Arc<Images>,
    entries: Vec<Entry>,
    page_side: u32,
    pages: Vec<AtlasAllocator>,
    /// The size of the picture that is drawn, for which `pages` and `usual_step` were chosen.
    canvas: UVec2,
    /// The scale at which to load an image that is not yet drawn at its final size.
    usual_step: ScaleStep,
    frame: u32,
    groups: &'static [&'static str],
    /// The images of those groups that have yet to be looked at, with the next last.
    preloads: Vec<u16>,
    /// The copies that this frame wants and lacks.
    requests: Vec<(u16, ScaleStep)>,
}

/// The copies of one image.
#[derive(Clone, Default)]
struct Entry {
    full_size: Vec2,
    is_in_groups: bool,
    slots: [Slot; STEPS],
}

#[derive(Clone, Copy, Default)]
struct Slot {
    held: Option<(PagePlace, AllocId)>,
    /// The last frame that wanted it, and the first of the unbroken run of frames that have lacked it.
    last_wanted: u32,
    lacked_since: u32,
}

#[derive(Clone, Copy, PartialEq)]
enum Need {
    Drawn,
    Upcoming,
    Likely,
}

/// The state of one frame's loading.
struct Loading<'a> {
    store: &'a mut dyn PageStore,
    budget: LoadBudget,
    work_left: i64,
    stats: LoadStats,
}

impl Entry {
    #[inline]
    fn holds(&self, step: ScaleStep) -> bool {
        self.slots[usize::from(step)].held.is_some()
    }

    /// Filtering skips no texel of a copy that is shrunk by less than half, so the next larger copy is as good.
    #[inline]
    fn suitable(&self, step: ScaleStep) -> Option<ScaleStep> {
        if self.holds(step) { Some(step) } else { step.checked_sub(1).filter(|&larger| self.holds(larger)) }
    }

    /// The nearest larger copy that is held, or else the nearest smaller one.
    fn nearest(&self, step: ScaleStep) -> Option<ScaleStep> {
        (0..=step).rev().chain(step + 1..=SMALLEST).find(|&step| self.holds(step))
    }
}

impl TextureCache {
    pub fn new(images: Arc<Images>) -> Self {
        let sizes = (0..images.count() as u16).map(|id| images.size(id, 0));
        Self {
            page_side: sizes.clone().map(|size| Patch::room_for(size).max_element()).fold(USUAL_PAGE_SIDE, u32::max),
            entries: sizes.map(|size| Entry { full_size: size.as_vec2(), ..Entry::default() }).collect(),
            pages: Vec::new(),
            canvas: UVec2::ZERO,
            usual_step: 0,
            frame: 1,
            groups: &[],
            preloads: Vec::new(),
            requests: Vec::new(),
            images,
        }
    }

    pub fn page_side(&self) -> u32 {
        self.page_side
    }

    /// The width of each copy of an image that is held, from the largest.
    pub fn held_widths(&self, id: u16) -> Vec<u32> {
        let held = (0..).zip(&self.entries[usize::from(id)].slots).filter(|(_, slot)| slot.held.is_some());
        held.map(|(step, _)| self.images.size(id, step).x).collect()
    }

    /// Forgets everything. The next frame allocates its pages again.
    pub(super) fn clear(&mut self) {
        *self = Self::new(self.images.clone());
    }

    /// Loads what is wanted, and puts the drawn quads in `resolved` with their places on the pages. They were laid out
    /// for `size`, and are drawn on a picture of the size `canvas`.
    pub(super) fn prepare(
        &mut self,
        wanted: Wanted,
        (size, canvas): (UVec2, UVec2),
        budget: LoadBudget,
        store: &mut dyn PageStore,
        resolved: &mut Vec<GpuQuad>,
    ) -> LoadStats {
        self.frame += 1;
        let pixel = size.x as f32 / canvas.x as f32;
        if (canvas, wanted.groups) != (self.canvas, self.groups) {
            self.begin_screen(canvas, &wanted, store);
        }
        let loading = &mut Loading { store, budget, work_left: SLICE, stats: LoadStats::default() };
        self.resolve(wanted.drawn, pixel, resolved);
        // If what is drawn cannot be fitted round what is held, it is all packed afresh, and then given more pages.
        let mut extra_pages = 0;
        while !self.load_requests(Need::Drawn, loading) && self.pages.len() < MAX_PAGES {
            self.allocate(self.pages.len() + extra_pages, loading.store);
            (extra_pages, loading.budget) = (1, LoadBudget::Sharpest);
            self.resolve(wanted.drawn, pixel, resolved);
        }
        if loading.stats.images > 0 {
            self.resolve(wanted.drawn, pixel, resolved);
            self.requests.clear();
        }
        if loading.budget == LoadBudget::Slice {
            for quad in wanted.upcoming {
                self.find(quad, pixel);
            }
            self.load_requests(Need::Upcoming, loading);
            self.preload(loading);
        }
        LoadStats { has_more: loading.stats.has_more || !self.preloads.is_empty(), ..loading.stats }
    }

    /// Lets go of what a new screen, or a new size of window, has no use for.
    fn begin_screen(&mut self, canvas: UVec2, wanted: &Wanted, store: &mut dyn PageStore) {
        (self.canvas, self.groups) = (canvas, wanted.groups);
        let shrinking = SIDE_FOR_FULL_SIZE / canvas.min_element() as f32;
        self.usual_step = (shrinking.powi(2).log2().round() as ScaleStep).min(SMALLEST);
        let usual_page = USUAL_PAGE_SIDE.pow(2) as f32;
        let pages = (canvas.as_vec2().element_product() * TEXELS_PER_PIXEL / usual_page).ceil();
        let texels = (pages as u32).clamp(*USUAL_PAGES.start(), *USUAL_PAGES.end()) * USUAL_PAGE_SIDE.pow(2);
        let count = texels.div_ceil(self.page_side.pow(2)) as usize;
        if count != self.pages.len() {
            self.allocate(count, store);
        }
        self.preloads.clear();
        self.preloads.extend(self.groups.iter().flat_map(|group| self.images.in_group(group)).rev());
        self.entries.iter_mut().for_each(|entry| entry.is_in_groups = false);
        self.preloads.iter().for_each(|&id| self.entries[usize::from(id)].is_in_groups = true);
        // The frame before has usually wanted this screen's images, as upcoming ones.
        for id in 0..self.entries.len() {
            for step in 0..STEPS {
                if !self.entries[id].is_in_groups && self.entries[id].slots[step].last_wanted + 1 < self.frame {
                    self.evict(id, step);
                }
            }
        }
    }

    fn allocate(&mut self, count: usize, store: &mut dyn PageStore) {
        let _scope = ProfileScope::Textures.enter();
        store.allocate(self.page_side, count as u32);
        self.pages = vec![AtlasAllocator::new(size2(self.page_side as i32, self.page_side as i32)); count];
        self.entries.iter_mut().for_each(|entry| entry.slots = Default::default());
    }

    fn resolve(&mut self, quads: &[Quad], pixel: f32, resolved: &mut Vec<GpuQuad>) {
        resolved.clear();
        resolved.extend(quads.iter().map(|quad| self.find(quad, pixel).map(|it| quad.on_page(it)).unwrap_or_default()));
    }

    /// The best copy that is held for `quad`. `pixel` is the width of one of the canvas's pixels, in the quad's.
    #[inline(always)]
    fn find(&mut self, quad: &Quad, pixel: f32) -> Option<&PagePlace> {
        let entry = self.entries.get(usize::from(quad.image()))?;
        let step = quad.scale_step(entry.full_size * pixel);
        let held = entry.suitable(step).or_else(|| self.request(quad.image(), step))?;
        let slot = &mut self.entries[usize::from(quad.image())].slots[usize::from(held)];
        slot.last_wanted = self.frame;
        slot.held.as_ref().map(|(place, _)| place)
    }

    /// Notes that a copy is lacking, and returns the one to make do with.
    #[cold]
    fn request(&mut self, id: u16, step: ScaleStep) -> Option<ScaleStep> {
        let entry = &mut self.entries[usize::from(id)];
        let slot = &mut entry.slots[usize::from(step)];
        if slot.last_wanted != self.frame {
            if slot.last_wanted + 1 != self.frame {
                slot.lacked_since = self.frame;
            }
            slot.last_wanted = self.frame;
            self.requests.push((id, step));
        }
        entry.nearest(step)
    }

    /// Loads the requested copies, the tallest first. Returns false if one of them found no room.
    fn load_requests(&mut self, need: Need, loading: &mut Loading) -> bool {
        let (mut requests, mut has_room) = (std::mem::take(&mut self.requests), true);
        requests.sort_unstable_by_key(|&(id, step)| (Reverse(self.images.size(id, step).y), id, step));
        for (id, step) in requests.drain(..) {
            let entry = &self.entries[usize::from(id)];
            let held = entry.nearest(step);
            if !has_room && need == Need::Drawn || entry.suitable(step).is_some() {
                continue;
            }
            let is_urgent = need == Need::Drawn && held.is_none();
            let may_be_passing = held.is_some_and(|held| held < step)
                && self.frame < entry.slots[usize::from(step)].lacked_since + PATIENCE_FRAMES;
            let is_sliced = loading.budget == LoadBudget::Slice;
            if is_sliced && !is_urgent && (may_be_passing || loading.work_left <= 0) {
                loading.stats.has_more = true;
                continue;
            }
            // A sprite that appears is often about to grow.
            let first_step = if is_sliced && is_urgent { step.min(self.usual_step) } else { step };
            has_room = self.load(id, first_step, need, loading);
            loading.stats.urgent += u32::from(is_urgent);
            loading.stats.has_more |= first_step + 1 < step;
        }
        self.requests = requests;
        has_room
    }

    /// Loads more of the likely groups, into room that is spare.
    fn preload(&mut self, loading: &mut Loading) {
        while loading.work_left > 0
            && let Some(id) = self.preloads.pop()
        {
            if self.entries[usize::from(id)].nearest(0).is_none() {
                self.load(id, self.images.usable_step(id, self.usual_step), Need::Likely, loading);
            }
        }
    }

    /// Returns false if there is no room, even without the copies that matter less.
    fn load(&mut self, id: u16, step: ScaleStep, need: Need, loading: &mut Loading) -> bool {
        let _scope = ProfileScope::Textures.enter();
        let size = self.images.size(id, step);
        let Some((page, corner, room)) = self.make_room(Patch::room_for(size), need) else { return false };
        let patch = self.images.patch(id, step);
        loading.store.write(page, corner, &patch);
        let min = (corner + Patch::GUTTER).as_vec2();
        let place = PagePlace::new(page, Rect { min, max: min + size.as_vec2() }, patch.cuts);
        let slot = &mut self.entries[usize::from(id)].slots[usize::from(step)];
        slot.held = Some((place, room));
        if need != Need::Likely {
            slot.last_wanted = self.frame;
        }
        loading.work_left -= self.images.cost(id);
        loading.stats.images += 1;
        true
    }

    /// Takes room on a page. If there is none, evicts copies that this frame does not want until there is, the oldest
    /// first. One copy of each image in the screen's groups is kept for as long as it can be.
    fn make_room(&mut self, size: UVec2, need: Need) -> Option<(u8, UVec2, AllocId)> {
        let take = |cache: &mut Self, page: usize| {
            let room = cache.pages[page].allocate(size2(size.x as i32, size.y as i32))?;
            Some((page as u8, uvec2(room.rectangle.min.x as u32, room.rectangle.min.y as u32), room.id))
        };
        (0..self.pages.len()).find_map(|page| take(self, page)).or_else(|| {
            let mut spare = Vec::new();
            for (id, entry) in self.entries.iter().enumerate() {
                let kept = entry.nearest(self.usual_step).filter(|_| entry.is_in_groups).map(usize::from);
                for (step, slot) in entry.slots.iter().enumerate().filter(|(_, slot)| slot.held.is_some()) {
                    let is_kept = kept == Some(step);
                    if slot.last_wanted != self.frame && !(is_kept && need == Need::Likely) {
                        spare.push((is_kept, slot.last_wanted, id, step));
                    }
                }
            }
            spare.sort_unstable();
            spare.into_iter().find_map(|(.., id, step)| self.evict(id, step).and_then(|page| take(self, page)))
        })
    }

    /// Returns the page that the copy was on.
    fn evict(&mut self, id: usize, step: usize) -> Option<usize> {
        let (place, room) = self.entries[id].slots[step].held.take()?;
        self.pages[usize::from(place.page)].deallocate(room);
        Some(place.page.into())
    }
}
