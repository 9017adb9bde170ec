//! Works out what the GPU needs besides a batch's sprites: their places on the pages, and the part of the backdrop that
//! its picture lacks.

use super::assets::Images;
use super::backdrop_rows::{BackdropRows, Band, picture_height};
use super::batch::{Backdrop, BackdropLook};
use super::texture_cache::Wanted;
use super::{Batch, LoadBudget, LoadStats, PagePlace, PageStore, Quad, Rect, TextureCache};
use glam::{UVec2, vec2};
use std::ops::Range;
use std::sync::Arc;

pub struct DrawList {
    textures: TextureCache,
    /// One for each of `backdrop_quads`, and then for each of the batch's sprites.
    places: Vec<PagePlace>,
    /// The size that the batch was laid out for, and the size of the canvas that it is drawn on.
    sizes: (UVec2, UVec2),
    look: Option<BackdropLook>,
    rows: BackdropRows,
    /// The row of the canvas at which the backdrop's row 0 is.
    scroll: i32,
    new_band: Option<Band>,
    backdrop_quads: Vec<Quad>,
}

impl DrawList {
    pub fn new(images: Arc<Images>) -> Self {
        Self {
            textures: TextureCache::new(images),
            places: Vec::with_capacity(Batch::USUAL_CAPACITY),
            sizes: (UVec2::ZERO, UVec2::ZERO),
            look: None,
            rows: BackdropRows::default(),
            scroll: 0,
            new_band: None,
            backdrop_quads: Vec::new(),
        }
    }

    /// Forgets everything that is on the GPU.
    pub fn clear(&mut self) {
        self.textures.clear();
        self.look = None;
    }

    /// Loads what `batch` needs. `sizes` are the size that it was laid out for, and the size of the canvas that it is
    /// drawn on.
    pub fn build(
        &mut self,
        batch: &Batch,
        sizes: (UVec2, UVec2),
        budget: LoadBudget,
        store: &mut dyn PageStore,
    ) -> LoadStats {
        if batch.is_recolored != self.textures.is_recolored {
            self.clear();
            self.textures.is_recolored = batch.is_recolored;
        }
        let look = batch.backdrop.as_ref().map(|backdrop| backdrop.look);
        if (look, sizes) != (self.look, self.sizes) {
            (self.look, self.sizes, self.rows) = (look, sizes, BackdropRows::default());
        }
        self.backdrop_quads.clear();
        self.new_band = batch.backdrop.as_ref().and_then(|backdrop| self.scroll_to(backdrop, batch.backdrop()));
        let scrolls = matches!(look, Some(BackdropLook::Scrolling { .. }));
        let wanted = Wanted {
            backdrop: &self.backdrop_quads,
            sprites: batch.sprites(),
            upcoming: [if scrolls { batch.backdrop() } else { &[] }, batch.upcoming_quads()],
            groups: batch.groups,
        };
        // A whole new backdrop means a new screen, whose first frame is not to be blurred.
        let budget = if self.is_backdrop_new() { LoadBudget::Sharpest } else { budget };
        self.textures.prepare(wanted, sizes, budget, store, &mut self.places)
    }

    /// Returns the rows that the picture lacks, as rows of the canvas, and lists those of `quads` that touch them.
    fn scroll_to(&mut self, backdrop: &Backdrop, quads: &[Quad]) -> Option<Band> {
        let (row_height, height) = (self.row_height(), self.sizes.1.y);
        self.scroll = (backdrop.scroll / row_height).round() as i32;
        let [top, bottom] = [(backdrop.rows.start / row_height).floor(), (backdrop.rows.end / row_height).ceil()]
            .map(|row| row.clamp(0.0, height as f32) as i32 - self.scroll);
        let band = self.rows.hold(top..bottom, picture_height(height) as i32)?.moved(self.scroll);
        // The picture can move only by whole rows, so what is drawn on it must do the same.
        let (rounding, area) = (self.scroll as f32 * row_height - backdrop.scroll, self.area(&band.rows));
        let moved = quads.iter().map(|&quad| Quad { pivot: [quad.pivot[0], quad.pivot[1] + rounding], ..quad });
        self.backdrop_quads.extend(moved.filter(|quad| quad.bounds().overlap(area).is_some()));
        Some(band)
    }

    /// The height of one of the canvas's rows, in the batch's pixels.
    fn row_height(&self) -> f32 {
        self.sizes.0.y as f32 / self.sizes.1.y as f32
    }

    /// What these rows of the canvas cover, in the batch's pixels.
    fn area(&self, rows: &Range<i32>) -> Rect {
        let [top, bottom] = [rows.start, rows.end].map(|row| row as f32 * self.row_height());
        Rect { min: vec2(0.0, top), max: vec2(self.sizes.0.x as f32, bottom) }
    }

    pub fn textures(&self) -> &TextureCache {
        &self.textures
    }

    /// One for each of [`Self::backdrop_quads`], and then for each of the batch's sprites.
    pub fn places(&self) -> &[PagePlace] {
        &self.places
    }

    /// The rows of the canvas that must be drawn on the backdrop's picture, before this frame uses that.
    pub fn new_band(&self) -> Option<&Band> {
        self.new_band.as_ref()
    }

    /// What to draw in [`Self::new_band`].
    pub fn backdrop_quads(&self) -> &[Quad] {
        &self.backdrop_quads
    }

    /// Whether this frame keeps nothing of the backdrop's picture, and draws it afresh.
    pub fn is_backdrop_new(&self) -> bool {
        self.new_band.as_ref().is_some_and(|new| self.bands().all(|band| band == *new))
    }

    /// The rows of the canvas that are copied from the backdrop's picture.
    pub fn bands(&self) -> impl Iterator<Item = Band> {
        self.rows.bands.iter().map(|band| band.moved(self.scroll))
    }

    /// How many times over the frame covers the screen. A backdrop's picture covers it once, and the rows that scroll
    /// into view add all of their layers.
    pub fn overdraw(&self, batch: &Batch) -> f32 {
        let covered = |quads: &[Quad], places: &[PagePlace], area: Rect| -> f32 {
            quads.iter().zip(places).map(|(quad, place)| quad.area_inside(place, area)).sum()
        };
        let screen = self.area(&(0..self.sizes.1.y as i32));
        let copied: f32 = self.bands().map(|band| self.area(&band.rows).area()).sum();
        let scrolled_in = self.new_band().filter(|_| !self.is_backdrop_new());
        let land = scrolled_in.map_or(0.0, |band| covered(&self.backdrop_quads, &self.places, self.area(&band.rows)));
        let sprites = covered(batch.sprites_under_overlay(), &self.places[self.backdrop_quads.len()..], screen);
        (copied + land + sprites) / screen.area()
    }
}
