//! Whether two baked sheets show the same art.
//!
//! Maths libraries differ in their last bit, and one pixel's rounding can lead to another palette. So pixels are not
//! compared one by one, but as the mean of a small block, which shows a small edit, and of a frame, which shows a faint one.

use glam::{UVec2, Vec4, uvec2};
use hedgerow::engine::assets::{BakedFrame, Texel};

const BLOCK: u32 = 4;
/// The allowed mean difference in a block and in a whole frame, out of 255.
const BLOCK_TOLERANCE: f32 = 12.0;
const FRAME_TOLERANCE: f32 = 1.0;

pub fn sheets_alike(old: &[u8], new: &[u8]) -> bool {
    let Some((old, new)) = frames(old).zip(frames(new)) else { return false };
    old.len() == new.len()
        && old.iter().zip(&new).all(|(old, new)| old.0 == new.0 && frames_alike(&old.1, &new.1, old.0[1]))
}

/// The corner, size and texels of each frame of a baked PNG.
fn frames(png: &[u8]) -> Option<Vec<([UVec2; 2], Vec<Texel>)>> {
    let frame = |frame: BakedFrame| Some(([frame.corner, frame.size], frame.unpack(png)?));
    BakedFrame::all_in(png).ok()??.into_iter().map(frame).collect()
}

fn frames_alike(old: &[Texel], new: &[Texel], size: UVec2) -> bool {
    let across = size.x.div_ceil(BLOCK);
    let mut blocks = vec![Vec4::ZERO; (across * size.y.div_ceil(BLOCK)) as usize];
    for (index, (old, new)) in (0..).zip(old.iter().zip(new)) {
        let block = uvec2(index % size.x, index / size.x) / BLOCK;
        blocks[(block.y * across + block.x) as usize] +=
            Vec4::from(old.map(f32::from)) - Vec4::from(new.map(f32::from));
    }
    let is_within = |sum: Vec4, texels: u32, tolerance: f32| sum.abs().max_element() <= tolerance * texels as f32;
    blocks.iter().all(|&sum| is_within(sum, BLOCK * BLOCK, BLOCK_TOLERANCE))
        && is_within(blocks.iter().sum(), size.element_product(), FRAME_TOLERANCE)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sheet::{Drawing, pack};

    #[test]
    fn rounding_leaves_a_sheet_alike_and_a_small_or_faint_edit_does_not() {
        let baked = |edit: fn(u32, u32) -> u32| {
            let texel =
                |(x, y)| [(x * 3 + edit(x, y)) as u8, (y * 2) as u8, (x + y) as u8, if x * y > 0 { 255 } else { 0 }];
            let texels: Vec<Texel> = (0..60 * 60).map(|index| (index % 60, index / 60)).map(texel).collect();
            pack(&[Drawing::trimmed("leaf".to_owned(), &texels, UVec2::splat(60))], false).unwrap().0
        };
        let (sheet, rounded) = (baked(|_, _| 0), baked(|x, y| u32::from((x * 7 + y) % 5 == 0)));
        assert!(sheet != rounded && sheets_alike(&sheet, &rounded));
        assert!(!sheets_alike(&sheet, &baked(|_, _| 3)));
        assert!(!sheets_alike(&sheet, &baked(|x, y| if (x / 4, y / 4) == (5, 5) { 60 } else { 0 })));
    }
}
