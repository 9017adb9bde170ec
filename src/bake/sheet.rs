//! Renders SVG files, and packs the results into one Egret sprite sheet.

use crate::Result;
use crate::palette::{Reduced, reduce};
use etagere::{AtlasAllocator, size2};
use glam::{UVec2, uvec2};
use hedgerow::engine::assets::{BakedFrame, FRAMES_CHUNK, Texel, shrink};
use rayon::prelude::*;
use resvg::{tiny_skia, usvg};
use serde_json::{Map, Value, json};
use std::path::Path;

const SHEET_SIDE: i32 = 2048;
/// A frame up to this size fits, with its gutter, on the game's usual texture pages.
const LONGEST_SIDE: f32 = 1008.0;

/// How far, out of 255, colours may move on average to make the file smaller.
const TOLERANCE: f32 = 2.4;
/// A drawing that reaches its edges may be tiled or stretched, where even a small error would show as a seam or a band.
const TILE_TOLERANCE: f32 = 1.0;
/// Previews are seen for a few seconds, and must be small.
const PREVIEW_TOLERANCE: f32 = 9.0;
/// These are drawn at many times their size, so they get no tolerance.
const STRETCHED: [&str; 4] = ["sky", "lawn", "knoll", "summit"];

pub struct Drawing {
    name: String,
    /// The part that is not clear, premultiplied, and where it lies in the whole.
    texels: Vec<Texel>,
    offset: UVec2,
    size: UVec2,
    whole: UVec2,
}

impl Drawing {
    pub fn from_svg(name: String, path: &Path, scale: f32) -> Result<Self> {
        let tree = usvg::Tree::from_data(&std::fs::read(path)?, &Default::default(), &Default::default())?;
        let units = glam::vec2(tree.size().width(), tree.size().height());
        let size = (units * scale.min(LONGEST_SIDE / units.max_element())).round();
        let mut pixmap = tiny_skia::Pixmap::new(size.x as u32, size.y as u32).ok_or("the picture has no size")?;
        resvg::render(
            &tree,
            tiny_skia::Transform::from_scale(size.x / units.x, size.y / units.y),
            &mut pixmap.as_mut(),
        );
        Ok(Self::trimmed(name, pixmap.data().as_chunks().0, size.as_uvec2()))
    }

    pub fn trimmed(name: String, texels: &[Texel], whole: UVec2) -> Self {
        let placed = || (0..).map(|index| uvec2(index % whole.x, index / whole.x)).zip(texels);
        let seen = placed().filter(|(_, texel)| texel[3] > 0);
        let (min, max) = seen.fold((UVec2::MAX, UVec2::ZERO), |(min, max), (at, _)| (min.min(at), max.max(at + 1)));
        let kept = placed().filter(|(at, _)| min.cmple(*at).all() && at.cmplt(max).all());
        let texels = kept.map(|(_, &texel)| texel).collect();
        Self { name, texels, offset: min.min(max), size: max.saturating_sub(min), whole }
    }

    fn reduced(&self, is_preview: bool) -> Reduced {
        let is_stretched = STRETCHED.contains(&self.name.as_str());
        if is_preview {
            let size = BakedFrame::preview_size(self.size);
            let tolerance = if is_stretched { TILE_TOLERANCE } else { PREVIEW_TOLERANCE };
            return reduce(&shrink(self.texels.clone(), self.size, size), size, tolerance);
        }
        let is_tile = self.size.cmpeq(self.whole).any();
        let tolerance = if is_tile { TILE_TOLERANCE } else { TOLERANCE };
        reduce(&self.texels, self.size, if is_stretched { 0.0 } else { tolerance })
    }
}

/// The sheet's PNG and its frames. A preview has the same frames.
pub fn pack(drawings: &[Drawing], is_preview: bool) -> Result<(Vec<u8>, Map<String, Value>)> {
    let sizes: Vec<UVec2> = drawings.iter().map(|drawing| drawing.size).collect();
    // The sheet is kept small for artists who replace it with an ordinary picture.
    let corners = (256..=SHEET_SIDE).step_by(16).find_map(|side| corners_in_square(&sizes, side));
    let corners = corners.ok_or("its pictures do not fit on one page")?;
    let extent = corners.iter().zip(&sizes).fold(UVec2::ONE, |extent, (corner, size)| extent.max(corner + size));
    let (mut baked, mut frames) = (Vec::new(), Map::new());
    let reduced: Vec<Reduced> = drawings.par_iter().map(|drawing| drawing.reduced(is_preview)).collect();
    for ((drawing, corner), Reduced { colors, indices }) in drawings.iter().zip(corners).zip(&reduced) {
        let Drawing { offset, size, whole, .. } = *drawing;
        let frame = json!({
            "x": corner.x, "y": corner.y, "w": size.x, "h": size.y,
            "offX": offset.x, "offY": offset.y, "sourceW": whole.x, "sourceH": whole.y,
        });
        frames.insert(drawing.name.clone(), frame);
        if !colors.is_empty() {
            baked.push((corner, size, &colors[..], &indices[..]));
        }
    }
    frames.sort_keys();
    Ok((encode(extent, &BakedFrame::chunk(baked, is_preview))?, frames))
}

/// Where each of `sizes` goes in a square, if they all fit.
fn corners_in_square(sizes: &[UVec2], side: i32) -> Option<Vec<UVec2>> {
    let (mut square, mut corners) = (AtlasAllocator::new(size2(side, side)), vec![UVec2::ZERO; sizes.len()]);
    let mut tallest_first: Vec<_> = sizes.iter().zip(&mut corners).filter(|(size, _)| size.min_element() > 0).collect();
    tallest_first.sort_by_key(|(size, _)| std::cmp::Reverse(size.y));
    for (size, corner) in tallest_first {
        let place = square.allocate(size2(size.x as i32, size.y as i32))?.rectangle.min;
        *corner = uvec2(place.x as u32, place.y as u32);
    }
    Some(corners)
}

fn encode(size: UVec2, frames: &[u8]) -> Result<Vec<u8>> {
    let mut png = Vec::new();
    let mut encoder = png::Encoder::new(&mut png, size.x, size.y);
    encoder.set_deflate_compression(png::DeflateCompression::Level(9));
    encoder.set_depth(png::BitDepth::One);
    let mut writer = encoder.write_header()?;
    writer.write_chunk(png::chunk::ChunkType(FRAMES_CHUNK), frames)?;
    writer.write_image_data(&vec![0; (size.x.div_ceil(8) * size.y) as usize])?;
    writer.finish()?;
    Ok(png)
}
