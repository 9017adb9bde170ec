//! An image at one scale, with its gutter and mipmaps, ready to upload to a texture page.
//!
//! The gutter repeats the image's edge, and is aligned to the smallest mipmap, so neighbours never bleed into it.

use super::Texel;
use super::shrink::{halve, shrink};
use glam::UVec2;

pub struct Patch {
    size: UVec2,
    levels: [Vec<Texel>; Self::MIPMAPS as usize],
}

impl Patch {
    pub const MIPMAPS: u32 = 3;
    /// The side of one texel of the smallest mipmap, in full-size texels. Positions and sizes are multiples of it.
    pub const GRAIN: u32 = 1 << (Self::MIPMAPS - 1);
    /// Half a texel of the smallest mipmap, which is as far beyond an edge as filtering reads.
    pub const GUTTER: u32 = Self::GRAIN / 2;

    /// The room that an image of `size` takes on a page.
    pub fn room_for(size: UVec2) -> UVec2 {
        (size + 2 * Self::GUTTER).map(|side| side.next_multiple_of(Self::GRAIN))
    }

    /// Shrinks an image of `full_size` to `image_size`.
    pub(super) fn new(texels: Vec<Texel>, full_size: UVec2, image_size: UVec2) -> Self {
        let (image, size) = (shrink(texels, full_size, image_size), Self::room_for(image_size));
        let (width, gutter) = (image_size.x as usize, Self::GUTTER as usize);
        let mut padded = Vec::with_capacity(size.element_product() as usize);
        for row in 0..size.y {
            let source = &image[row.saturating_sub(Self::GUTTER).min(image_size.y - 1) as usize * width..][..width];
            padded.extend(std::iter::repeat_n(source[0], gutter));
            padded.extend_from_slice(source);
            padded.extend(std::iter::repeat_n(source[width - 1], size.x as usize - width - gutter));
        }
        let half = halve(&padded, size.x);
        let quarter = halve(&half, size.x / 2);
        Self { size, levels: [padded, half, quarter] }
    }

    /// Each mipmap's level, size and bytes.
    pub fn mipmaps(&self) -> impl Iterator<Item = (u32, UVec2, &[u8])> {
        (0..).zip(&self.levels).map(|(level, texels): (u32, _)| (level, self.size >> level, texels.as_flattened()))
    }
}
