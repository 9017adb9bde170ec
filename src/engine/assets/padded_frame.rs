//! An atlas frame as it is cut out of its sheet: upright, and with a clear margin on each side that was trimmed.

use super::{Frame, Picture, Texel};
use crate::engine::{Rect, Region};
use glam::{IVec2, UVec2};

pub(super) const MARGIN: u32 = 2;

pub(super) struct PaddedFrame(pub Frame);

impl PaddedFrame {
    /// The transparent margins (top left, bottom right) restored on trimmed sides, so that outlines keep their soft
    /// edge when drawn small. An untrimmed side may have to tile, so it gets no margin and the gutter repeats its edge.
    fn margins(&self) -> (UVec2, UVec2) {
        let after = self.0.source - self.0.offset - self.0.upright_size().as_ivec2();
        let restored = |trimmed: IVec2| trimmed.clamp(IVec2::ZERO, IVec2::splat(MARGIN as i32)).as_uvec2();
        (restored(self.0.offset), restored(after))
    }

    pub fn size(&self) -> UVec2 {
        let (before, after) = self.margins();
        before + self.0.upright_size() + after
    }

    pub fn region(&self, image: u16) -> Region {
        let (size, source) = (self.size().as_vec2(), self.0.source.max(IVec2::ONE).as_vec2());
        let place = self.0.offset.as_vec2() - self.margins().0.as_vec2();
        let kept = Rect { min: place / source, max: (place + size) / source };
        Region { image, uv: Rect::new(0.0, 0.0, 1.0, 1.0), kept, aspect: source.y / source.x }
    }

    pub fn texels(&self, picture: &Picture) -> Vec<Texel> {
        let (before, upright, size) = (self.margins().0, self.0.upright_size(), self.size());
        let mut texels = vec![[0; 4]; size.element_product() as usize];
        let rows = texels.chunks_exact_mut(size.x as usize).skip(before.y as usize);
        for (row, source) in rows.zip(self.upright_texels(picture).chunks_exact(upright.x as usize)) {
            row[before.x as usize..][..source.len()].copy_from_slice(source);
        }
        texels
    }

    fn upright_texels(&self, picture: &Picture) -> Vec<Texel> {
        let stored = picture.cut(self.0.position, self.0.size);
        let width = self.0.size.x as usize;
        if !self.0.rotated {
            return stored;
        }
        (0..width).rev().flat_map(|x| stored[x..].iter().step_by(width).copied()).collect()
    }
}
