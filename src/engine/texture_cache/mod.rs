//! Decides which images are on the GPU, where, and at what scale.
//!
//! The texture pages have a size that suits the screen, and no mipmaps: an image has a copy for each scale at which it
//! is drawn. Whatever a frame draws is loaded before it is drawn, so a sprite is never missing. Each frame also does a
//! slice of optional work: it loads copies that suit its sprites better, loads the next screen behind its transition,
//! and fills spare room with the groups that are likely to be drawn soon.

mod entry;
mod room;

use super::assets::{Images, Patch, SMALLEST, ScaleStep};
use super::profile::ProfileScope;
use super::{PagePlace, Quad};
use entry::{Entry, STEPS, place_suitable_copies};
use etagere::{AtlasAllocator, size2};
use glam::{UVec2, uvec2};
use room::Spare;
use std::cmp::Reverse;
use std::sync::Arc;

/// Pages are this size unless an image is larger. Three of them and a backdrop are just under 20 MB at 720×1600.
const USUAL_PAGE_SIDE: u32 = 1088;
/// The pages hold this many texels for each pixel of the screen, within these numbers of usual pages. There are more
/// only while a frame needs them.
const TEXELS_PER_PIXEL: f32 = 2.3;
const USUAL_PAGES: std::ops::RangeInclusive<u32> = 2..=10;
/// The most layers that every GPU allows a texture.
const MAX_PAGES: usize = 256;
/// Most art is drawn at about its full size on a screen whose shorter side has this many pixels.
const SIDE_FOR_FULL_SIZE: f32 = 1440.0;
/// A sprite must stay small for this many frames to get a small copy, so that one that shrinks away does not load a
/// copy at every scale in turn.
const PATIENCE_FRAMES: u32 = 4;
/// A sprite whose copy finds no room makes do with another for this many frames, before anything that is kept gives way to it.
/// A flash or a glow is gone by then.
const MAKE_DO_FRAMES: u32 = 45;
/// The optional work of one frame, in the units of [`Images::cost`]. It is about a millisecond on a desktop.
const SLICE: i64 = 150_000;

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
    /// These are drawn only once, so they cannot be sharpened later.
    pub backdrop: &'a [Quad],
    pub sprites: &'a [Quad],
    pub upcoming: [&'a [Quad]; 2],
    pub groups: &'static [&'static str],
}

pub struct TextureCache {
    images: Arc<Images>,
    /// Which palette the copies are in. Change it only while there are none.
    pub(super) is_recolored: bool,
    entries: Vec<Entry>,
    page_side: u32,
    pages: Vec<AtlasAllocator>,
    /// The size of the picture that is drawn, for which `pages` and `usual_step` were chosen.
    canvas: UVec2,
    /// The width of one of the canvas's pixels, in a quad's.
    pixel: f32,
    /// The scale at which to load an image that is not yet drawn at its final size.
    usual_step: ScaleStep,
    frame: u32,
    groups: &'static [&'static str],
    /// The images of those groups that have yet to be looked at, with the next last.
    preloads: Vec<u16>,
    /// The copies that this frame wants and lacks.
    requests: Vec<Request>,
    /// Which of this frame's places are not those of a suitable copy.
    stand_ins: Vec<usize>,
}

struct Request {
    id: u16,
    step: ScaleStep,
    can_wait: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Need {
    Drawn,
    Upcoming,
    /// A copy of another scale can be drawn in its place.
    Better,
    Likely,
}

/// The state of one frame's loading.
struct Loading<'a> {
    store: &'a mut dyn PageStore,
    budget: LoadBudget,
    work_left: i64,
    stats: LoadStats,
    /// What may be evicted for a need. It is listed when room first runs out.
    spares: Option<(Need, Vec<Spare>)>,
}

impl TextureCache {
    pub fn new(images: Arc<Images>) -> Self {
        // Letters are small, and asking one for its size would load its whole script.
        let pictures = (0..images.count() as u16).filter(|&id| images.usable_step(id, 1) > 0);
        let sides = pictures.map(|id| Patch::room_for(images.size(id, 0)).max_element());
        Self {
            page_side: sides.fold(USUAL_PAGE_SIDE, u32::max),
            entries: vec![Entry::default(); images.count()],
            is_recolored: false,
            pages: Vec::new(),
            canvas: UVec2::ZERO,
            pixel: 0.0,
            usual_step: 0,
            frame: 1,
            groups: &[],
            preloads: Vec::new(),
            requests: Vec::new(),
            stand_ins: Vec::new(),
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

    /// Loads what is wanted, and lists the `places` of the backdrop's quads and then of the sprites. They were laid out
    /// for `size`, and are drawn on a picture of the size `canvas`.
    #[inline]
    pub(super) fn prepare(
        &mut self,
        wanted: Wanted,
        (size, canvas): (UVec2, UVec2),
        budget: LoadBudget,
        store: &mut dyn PageStore,
        places: &mut Vec<PagePlace>,
    ) -> LoadStats {
        self.frame += 1;
        self.set_pixel(size.x as f32 / canvas.x as f32);
        if (canvas, wanted.groups) != (self.canvas, self.groups) {
            self.begin_screen(canvas, &wanted, store);
        }
        self.place_all(&wanted, places);
        let is_idle = self.requests.is_empty() && self.preloads.is_empty();
        if is_idle && wanted.upcoming.iter().all(|quads| quads.is_empty()) {
            return LoadStats::default();
        }
        self.load_wanted(&wanted, budget, store, places)
    }

    /// Loads the copies that `places` lack, and then what later frames may draw. Most frames have no need of it.
    #[inline(never)]
    fn load_wanted(
        &mut self,
        wanted: &Wanted,
        budget: LoadBudget,
        store: &mut dyn PageStore,
        places: &mut Vec<PagePlace>,
    ) -> LoadStats {
        let loading = &mut Loading { store, budget, work_left: SLICE, stats: LoadStats::default(), spares: None };
        // If what is drawn cannot be fitted round what is held, it is all packed afresh, and then given more pages.
        let mut extra_pages = 0;
        while !self.load_requests(Need::Drawn, loading) && self.pages.len() < MAX_PAGES {
            self.allocate(self.pages.len() + extra_pages, loading.store);
            (extra_pages, loading.budget, loading.spares) = (1, LoadBudget::Sharpest, None);
            self.place_all(wanted, places);
        }
        for nth in (0..self.stand_ins.len()).filter(|_| loading.stats.images > 0) {
            let index = self.stand_ins[nth];
            let quad = wanted.backdrop.get(index).unwrap_or_else(|| &wanted.sprites[index - wanted.backdrop.len()]);
            places[index] = self.find_or_request(quad);
        }
        self.requests.clear();
        if loading.budget == LoadBudget::Slice {
            for quad in wanted.upcoming.into_iter().flatten() {
                self.find_or_request(quad);
            }
            self.load_requests(Need::Upcoming, loading);
            self.preload(loading);
        }
        LoadStats { has_more: loading.stats.has_more || !self.preloads.is_empty(), ..loading.stats }
    }

    fn set_pixel(&mut self, pixel: f32) {
        if std::mem::replace(&mut self.pixel, pixel) != pixel {
            for (id, entry) in (0..).zip(&mut self.entries).filter(|&(id, _)| self.images.usable_step(id, 1) > 0) {
                entry.texel_counts = Quad::texel_counts(self.images.nominal_size(id).as_vec2() * pixel);
            }
        }
    }

    /// Lets go of what a new screen, or a new size of window, has no use for.
    #[cold]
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

    fn place_all(&mut self, wanted: &Wanted, places: &mut Vec<PagePlace>) {
        places.clear();
        self.stand_ins.clear();
        self.place(wanted.backdrop, places);
        self.requests.iter_mut().for_each(|request| request.can_wait = false);
        self.place(wanted.sprites, places);
    }

    fn place(&mut self, quads: &[Quad], places: &mut Vec<PagePlace>) {
        let first = places.len();
        if place_suitable_copies(&mut self.entries, self.frame, quads, places) {
            return;
        }
        for (index, quad) in (first..).zip(quads) {
            if places[index] == PagePlace::NOWHERE {
                places[index] = self.find_or_request(quad);
                self.stand_ins.push(index);
            }
        }
    }

    /// The place of a copy that suits `quad`. If there is none, it requests one, and returns the nearest that is held.
    fn find_or_request(&mut self, quad: &Quad) -> PagePlace {
        let Some(entry) = self.entries.get_mut(usize::from(quad.image())) else { return PagePlace::NOWHERE };
        if let Some(&place) = entry.find(quad, self.frame) {
            return place;
        }
        let step = quad.scale_step(entry.texel_counts);
        let slot = &mut entry.slots[usize::from(step)];
        if slot.last_wanted != self.frame {
            if slot.last_wanted + 1 != self.frame {
                slot.lacked_since = self.frame;
            }
            slot.last_wanted = self.frame;
            self.requests.push(Request { id: quad.image(), step, can_wait: true });
        }
        entry.nearest(step).and_then(|held| entry.keep(held, self.frame).copied()).unwrap_or(PagePlace::NOWHERE)
    }

    /// Loads the requested copies, the tallest first. Returns false if one of them found no room.
    fn load_requests(&mut self, need: Need, loading: &mut Loading) -> bool {
        let (mut requests, mut has_room) = (std::mem::take(&mut self.requests), true);
        requests.sort_unstable_by_key(|&Request { id, step, .. }| (Reverse(self.images.size(id, step).y), id, step));
        for Request { id, step, can_wait } in requests.drain(..) {
            let entry = &self.entries[usize::from(id)];
            let held = entry.nearest(step);
            if !has_room && need == Need::Drawn || entry.suitable(step).is_some() {
                continue;
            }
            let is_urgent = need == Need::Drawn && held.is_none();
            let frames_lacked = self.frame - entry.slots[usize::from(step)].lacked_since;
            let may_be_passing = held.is_some_and(|held| held < step) && frames_lacked < PATIENCE_FRAMES;
            let is_sliced = can_wait && loading.budget == LoadBudget::Slice;
            if is_sliced && !is_urgent && (may_be_passing || loading.work_left <= 0) {
                loading.stats.has_more = true;
                continue;
            }
            // A sprite that appears is often about to grow.
            let first_step = if is_sliced && is_urgent { step.min(self.usual_step) } else { step };
            let can_make_do = is_sliced && held.is_some() && frames_lacked < MAKE_DO_FRAMES;
            let is_loaded = self.load(id, first_step, if can_make_do { Need::Better } else { need }, loading);
            has_room = is_loaded || can_make_do;
            loading.stats.urgent += u32::from(is_urgent);
            loading.stats.has_more |= first_step + 1 < step || can_make_do && !is_loaded;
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
        let Some((page, room)) = self.make_room(Patch::room_for(size), need, loading) else { return false };
        let patch = if self.is_recolored { self.images.recolored_patch(id, step) } else { self.images.patch(id, step) };
        let corner = room.rectangle.min;
        let corner = uvec2(corner.x as u32, corner.y as u32);
        loading.store.write(page, corner, &patch);
        let slot = &mut self.entries[usize::from(id)].slots[usize::from(step)];
        slot.held = Some((PagePlace::new(page, corner + Patch::GUTTER, size, patch.cuts), room.id));
        if need != Need::Likely {
            slot.last_wanted = self.frame;
        }
        loading.work_left -= self.images.cost(id);
        loading.stats.images += 1;
        true
    }
}
