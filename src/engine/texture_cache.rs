//! Decides which images are on the GPU, where, and at what scale.
//!
//! The texture pages have a size that suits the screen. Whatever a frame draws is loaded before it is drawn, so a sprite
//! is never missing. Each frame also does a slice of optional work: it sharpens what is drawn larger than it is held,
//! loads the next screen behind its transition, and fills spare room with the groups that are likely to be drawn soon.

use super::assets::{Eighths, FULL_SIZE, FreeSpace, Images, Patch, Placement};
use super::{Batch, GpuQuad, Quad, Rect};
use glam::{UVec2, Vec2};
use std::cmp::Reverse;
use std::sync::Arc;

/// Pages are this size unless an image is larger. Every GPU supports twice this size.
const USUAL_PAGE_SIDE: u32 = 1024;
/// The pages hold this many texels for each pixel of the screen, within these numbers of usual pages. There are more
/// only while a frame needs them.
const TEXELS_PER_PIXEL: f32 = 2.3;
const USUAL_PAGES: std::ops::RangeInclusive<u32> = 2..=10;
/// A GPU quad has one byte for its page.
const MAX_PAGES: usize = 256;
/// Images are held a little larger than they are drawn, so that filtering does not soften them.
const SHARPNESS: f32 = 1.1;
/// An image is held at full size, at least, on a screen whose shorter side has this many pixels. On a smaller screen the
/// least scale is in proportion. Without it, a sprite that grows from nothing would be loaded at every scale in turn.
const SIDE_FOR_FULL_SIZE: f32 = 1440.0;
/// An image that has not been wanted for this many frames is the first to make way.
const STALE_FRAMES: u32 = 120;

/// Where the cache keeps its pages.
pub trait PageStore {
    /// Replaces the pages with `count` blank ones.
    fn allocate(&mut self, side: u32, count: u32);

    fn write(&mut self, place: Placement, patch: &Patch);
}

/// The optional work that one frame may do, in texels of the images' full size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum LoadBudget {
    /// About a millisecond on a desktop.
    #[default]
    Slice,
    /// For a still picture, which has no later frames to finish in. Nothing is loaded ahead.
    Sharpest,
}

const SLICE_TEXELS: i64 = 150_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LoadStats {
    pub images: u32,
    /// How many of those could not wait, because the frame draws them.
    pub urgent: u32,
    /// Whether another frame would load more.
    pub has_more: bool,
}

pub struct TextureCache {
    images: Arc<Images>,
    slots: Vec<Slot>,
    page_side: u32,
    pages: Vec<FreeSpace>,
    /// The size of the picture that is drawn, for which `pages` and `least_scale` were chosen.
    canvas: UVec2,
    least_scale: Eighths,
    frame: u32,
    groups: &'static [&'static str],
    /// The images of those groups that have yet to be looked at, with the next last.
    preloads: Vec<u16>,
    /// The images that this frame wants, or wants larger.
    requests: Vec<u16>,
}

#[derive(Clone, Copy, Default)]
struct Slot {
    held: Option<Held>,
    /// The scale that this frame has requested, or 0.
    requested: Eighths,
    /// The last frame that drew it, and the last that drew it or will soon.
    last_drawn: u32,
    last_wanted: u32,
}

#[derive(Clone, Copy)]
struct Held {
    place: Placement,
    scale: Eighths,
    /// The image's corner and size in the page, without its gutter.
    corner: Vec2,
    size: Vec2,
}

impl TextureCache {
    pub fn new(images: Arc<Images>) -> Self {
        let rooms = (0..images.count() as u16).map(|id| Patch::room_for(images.size(id, FULL_SIZE)).max_element());
        Self {
            page_side: rooms.fold(USUAL_PAGE_SIDE, u32::max),
            slots: vec![Slot::default(); images.count()],
            pages: Vec::new(),
            canvas: UVec2::ZERO,
            least_scale: 1,
            frame: STALE_FRAMES,
            groups: &[],
            preloads: Vec::new(),
            requests: Vec::new(),
            images,
        }
    }

    pub fn page_side(&self) -> u32 {
        self.page_side
    }

    /// The memory that the pages take, mipmaps included.
    pub fn bytes(&self) -> u64 {
        (0..Patch::MIPMAPS).map(|level| u64::from(self.page_side >> level).pow(2) * 4 * self.pages.len() as u64).sum()
    }

    /// The page that an image is on, and its texels there. `None` if it is not loaded.
    pub fn place_of(&self, id: u16) -> Option<(usize, Rect)> {
        let held = self.slots.get(usize::from(id))?.held?;
        Some((held.place.page, Rect { min: held.corner, max: held.corner + held.size }))
    }

    /// Forgets everything. The next frame allocates its pages again.
    pub fn clear(&mut self) {
        *self = Self::new(self.images.clone());
    }

    /// Loads what `batch` needs. It was laid out for `size`, and is drawn on a picture of the size `canvas`.
    pub fn prepare(
        &mut self,
        batch: &Batch,
        (size, canvas): (UVec2, UVec2),
        budget: LoadBudget,
        store: &mut dyn PageStore,
    ) -> LoadStats {
        self.frame += 1;
        let zoom = canvas.x as f32 / size.x as f32;
        if (canvas, batch.groups) != (self.canvas, self.groups) {
            self.begin_screen(canvas, batch, store);
        }
        let mut stats = LoadStats::default();
        let mut texels_left = if budget == LoadBudget::Slice { SLICE_TEXELS } else { i64::MAX };
        self.request(batch.quads(), zoom, true);
        // If what is drawn cannot be fitted round what is held, it is all packed afresh, and then given more pages.
        let mut extra_pages = 0;
        while !self.load_requests(true, &mut texels_left, &mut stats, store) && self.pages.len() < MAX_PAGES {
            self.allocate(self.pages.len() + extra_pages, store);
            extra_pages = 1;
            self.request(batch.quads(), zoom, true);
        }
        if budget == LoadBudget::Slice {
            self.request(batch.upcoming_quads(), zoom, false);
            self.load_requests(false, &mut texels_left, &mut stats, store);
            self.preload(texels_left, &mut stats, store);
        }
        stats
    }

    /// The quads with their places on the pages. Call it after [`Self::prepare`].
    pub fn resolve(&self, quads: &[Quad], resolved: &mut Vec<GpuQuad>) {
        resolved.clear();
        resolved.extend(quads.iter().filter_map(|quad| {
            let (page, texels) = self.place_of(quad.image())?;
            Some(quad.on_page(page as u8, texels.min, texels.size()))
        }));
    }

    /// Lets go of what a new screen, or a new size of window, has no use for.
    fn begin_screen(&mut self, canvas: UVec2, batch: &Batch, store: &mut dyn PageStore) {
        (self.canvas, self.groups) = (canvas, batch.groups);
        let least = canvas.min_element() as f32 / SIDE_FOR_FULL_SIZE * f32::from(FULL_SIZE);
        self.least_scale = (least.round() as Eighths).clamp(1, FULL_SIZE);
        let usual_page = USUAL_PAGE_SIDE.pow(2) as f32;
        let pages = (canvas.as_vec2().element_product() * TEXELS_PER_PIXEL / usual_page).ceil();
        let texels = (pages as u32).clamp(*USUAL_PAGES.start(), *USUAL_PAGES.end()) * USUAL_PAGE_SIDE.pow(2);
        let count = texels.div_ceil(self.page_side.pow(2)) as usize;
        if count != self.pages.len() {
            self.allocate(count, store);
        }
        self.preloads.clear();
        self.preloads.extend(self.groups.iter().flat_map(|group| self.images.in_group(group)).rev());
        let mut is_kept: Vec<bool> = (0..self.slots.len()).map(|id| !self.images.is_scalable(id as u16)).collect();
        for id in self.preloads.iter().copied().chain(batch.quads().iter().map(Quad::image)) {
            is_kept.get_mut(usize::from(id)).into_iter().for_each(|is_kept| *is_kept = true);
        }
        self.evict(|id, _| !is_kept[id]);
    }

    fn allocate(&mut self, count: usize, store: &mut dyn PageStore) {
        store.allocate(self.page_side, count as u32);
        self.pages = vec![FreeSpace::new(UVec2::splat(self.page_side)); count];
        self.slots.iter_mut().for_each(|slot| slot.held = None);
    }

    /// Notes which images `quads` need that are missing, or are held too small.
    fn request(&mut self, quads: &[Quad], zoom: f32, is_drawn: bool) {
        for quad in quads {
            let id = quad.image();
            let Some(slot) = self.slots.get_mut(usize::from(id)) else { continue };
            slot.last_wanted = self.frame;
            if is_drawn {
                slot.last_drawn = self.frame;
            }
            if slot.held.is_some_and(|held| held.scale == FULL_SIZE || !quad.magnifies(held.size / zoom)) {
                continue;
            }
            let drawn = quad.magnification(self.images.size(id, FULL_SIZE).as_vec2()) * zoom;
            let scale =
                ((drawn * SHARPNESS * f32::from(FULL_SIZE)).ceil() as Eighths).clamp(self.least_scale, FULL_SIZE);
            if slot.requested == 0 {
                self.requests.push(id);
            }
            slot.requested = slot.requested.max(if self.images.is_scalable(id) { scale } else { FULL_SIZE });
        }
    }

    /// Loads the requested images, the largest first. Returns false if one that is drawn found no room.
    fn load_requests(
        &mut self,
        are_drawn: bool,
        texels_left: &mut i64,
        stats: &mut LoadStats,
        store: &mut dyn PageStore,
    ) -> bool {
        let (mut requests, mut has_room) = (std::mem::take(&mut self.requests), true);
        requests.sort_unstable_by_key(|&id| {
            let size = self.images.size(id, self.slots[usize::from(id)].requested);
            Reverse((size.max_element(), size.min_element(), id))
        });
        for id in requests.drain(..) {
            let Slot { requested: scale, held, .. } = self.slots[usize::from(id)];
            self.slots[usize::from(id)].requested = 0;
            let is_urgent = are_drawn && held.is_none();
            if !is_urgent && *texels_left <= 0 {
                stats.has_more = true;
            } else if has_room {
                has_room = self.load_making_room(id, scale, are_drawn, store);
                *texels_left -= i64::from(self.images.size(id, FULL_SIZE).element_product());
                (stats.images, stats.urgent) = (stats.images + 1, stats.urgent + u32::from(is_urgent));
            }
        }
        self.requests = requests;
        has_room
    }

    fn load_making_room(&mut self, id: u16, scale: Eighths, is_drawn: bool, store: &mut dyn PageStore) -> bool {
        let frame = self.frame;
        if self.load(id, scale, store) {
            return true;
        }
        self.evict(|_, slot| slot.last_wanted + STALE_FRAMES < frame);
        if self.load(id, scale, store) {
            return true;
        }
        if is_drawn {
            self.evict(|other, slot| slot.last_drawn != frame || other == usize::from(id));
        } else {
            self.evict(|_, slot| slot.last_wanted != frame);
        }
        self.load(id, scale, store)
    }

    /// Loads more of the likely groups, into room that is spare.
    fn preload(&mut self, mut texels_left: i64, stats: &mut LoadStats, store: &mut dyn PageStore) {
        while texels_left > 0
            && let Some(id) = self.preloads.pop()
        {
            if self.slots[usize::from(id)].held.is_none() && self.load(id, self.least_scale, store) {
                texels_left -= i64::from(self.images.size(id, FULL_SIZE).element_product());
                stats.images += 1;
            }
        }
        stats.has_more |= !self.preloads.is_empty();
    }

    /// Returns false if there is no room. The room of a smaller copy is not free again until the next eviction.
    fn load(&mut self, id: u16, scale: Eighths, store: &mut dyn PageStore) -> bool {
        let size = self.images.size(id, scale);
        let Some(place) = FreeSpace::take_from(&mut self.pages, Patch::room_for(size)) else { return false };
        store.write(place, &self.images.patch(id, scale));
        let corner = (place.corner + Patch::GUTTER).as_vec2();
        self.slots[usize::from(id)].held = Some(Held { place, scale, corner, size: size.as_vec2() });
        true
    }

    fn evict(&mut self, is_unwanted: impl Fn(usize, &Slot) -> bool) {
        self.pages.fill(FreeSpace::new(UVec2::splat(self.page_side)));
        for (id, slot) in self.slots.iter_mut().enumerate() {
            match slot.held {
                Some(held) if !is_unwanted(id, slot) => {
                    self.pages[held.place.page].occupy(held.place.corner, Patch::room_for(held.size.as_uvec2()));
                }
                _ => slot.held = None,
            }
        }
    }
}
