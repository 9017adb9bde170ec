//! Turns a batch into what the GPU draws, leaving out a backdrop that it has drawn already.

use super::assets::Images;
use super::texture_cache::Wanted;
use super::{Batch, GpuQuad, LoadBudget, LoadStats, PageStore, Quad, Rect, TextureCache, Tint};
use glam::{UVec2, Vec2};
use std::sync::Arc;

pub struct DrawList {
    textures: TextureCache,
    quads: Vec<GpuQuad>,
    /// What the backdrop's picture shows, and the colour and sizes that it was drawn with.
    backdrop: Vec<Quad>,
    backdrop_setting: Option<(Tint, (UVec2, UVec2))>,
    new_backdrop_len: usize,
}

impl DrawList {
    pub fn new(images: Arc<Images>) -> Self {
        Self {
            textures: TextureCache::new(images),
            quads: Vec::with_capacity(Batch::USUAL_CAPACITY),
            backdrop: Vec::new(),
            backdrop_setting: None,
            new_backdrop_len: 0,
        }
    }

    /// Forgets everything that is on the GPU.
    pub fn clear(&mut self) {
        self.textures.clear();
        self.backdrop.clear();
    }

    /// Loads what `batch` needs, and lists its quads. `sizes` are the size that it was laid out for, and the size of
    /// the picture that it is drawn on.
    pub fn build(
        &mut self,
        batch: &Batch,
        sizes: (UVec2, UVec2),
        budget: LoadBudget,
        store: &mut dyn PageStore,
    ) -> LoadStats {
        let (backdrop, setting) = (batch.backdrop(), Some((batch.background, sizes)));
        let is_current = self.backdrop == backdrop && self.backdrop_setting == setting;
        self.new_backdrop_len = if is_current { 0 } else { backdrop.len() };
        if !is_current {
            backdrop.clone_into(&mut self.backdrop);
            self.backdrop_setting = setting;
        }
        let drawn = &batch.quads()[backdrop.len() - self.new_backdrop_len..];
        let wanted = Wanted { drawn, upcoming: batch.upcoming_quads(), groups: batch.groups };
        // A backdrop is drawn only once, so it cannot be sharpened later.
        let budget = if self.new_backdrop_len > 0 { LoadBudget::Sharpest } else { budget };
        self.textures.prepare(wanted, sizes, budget, store, &mut self.quads)
    }

    pub fn textures(&self) -> &TextureCache {
        &self.textures
    }

    pub fn quads(&self) -> &[GpuQuad] {
        &self.quads
    }

    /// How many of the first quads must be drawn on the backdrop's picture, before this frame uses that.
    pub fn new_backdrop_len(&self) -> usize {
        self.new_backdrop_len
    }

    /// How many times over the frame covers a screen of this size. A backdrop's picture covers it once.
    pub fn overdraw(&self, screen: Vec2) -> f32 {
        let screen = Rect { min: Vec2::ZERO, max: screen };
        let sprites: f32 = self.quads[self.new_backdrop_len..].iter().map(|quad| quad.area_inside(screen)).sum();
        f32::from(!self.backdrop.is_empty()) + sprites / screen.area()
    }
}
