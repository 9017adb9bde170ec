//! An image at one scale, ready to upload to a texture page. Its gutter repeats its edge, so that filtering never reads
//! a neighbour.

use super::Texel;
use super::shrink::shrink;
use glam::UVec2;

/// How much of an image's width and height can be cut off diagonally without losing what shows, in 255ths, at its top
/// left, top right, bottom left and bottom right corners.
pub type CornerCuts = [u8; 4];

/// A cut is one more triangle's worth of work for the GPU, which it must repay by saving at least this many pixels.
const LEAST_CUT_TEXELS: f32 = 40.0;
/// The edges of glows and shadows are this faint over a wide area, and nobody can see them.
const FAINTEST: u8 = 2;

pub struct Patch {
    /// With the gutter.
    pub size: UVec2,
    pub texels: Vec<Texel>,
    pub cuts: CornerCuts,
}

impl Patch {
    pub const GUTTER: u32 = 1;

    /// The room that an image of `size` takes on a page.
    pub fn room_for(size: UVec2) -> UVec2 {
        size + 2 * Self::GUTTER
    }

    /// Shrinks an image of `full_size` to `image_size`.
    pub(super) fn new(texels: Vec<Texel>, full_size: UVec2, image_size: UVec2) -> Self {
        let (image, size) = (shrink(texels, full_size, image_size), Self::room_for(image_size));
        let width = image_size.x as usize;
        let mut texels = Vec::with_capacity(size.element_product() as usize);
        for row in 0..size.y {
            let source = &image[row.saturating_sub(Self::GUTTER).min(image_size.y - 1) as usize * width..][..width];
            texels.push(source[0]);
            texels.extend_from_slice(source);
            texels.push(source[width - 1]);
        }
        Self { size, texels, cuts: corner_cuts(&image, image_size) }
    }
}

fn corner_cuts(image: &[Texel], size: UVec2) -> CornerCuts {
    // Filtering spreads a texel half a texel beyond its own square.
    let share = |clear_texels: usize, side: u32| (clear_texels as f32 - 0.5) / side as f32;
    let mut cuts = [0.5_f32; 4];
    for (above, row) in image.chunks(size.x as usize).enumerate() {
        let shows = |texel: &Texel| texel.iter().any(|&channel| channel > FAINTEST);
        let (Some(left), Some(right)) = (row.iter().position(shows), row.iter().rev().position(shows)) else {
            continue;
        };
        let below = size.y as usize - 1 - above;
        for (cut, (x, y)) in cuts.iter_mut().zip([(left, above), (right, above), (left, below), (right, below)]) {
            *cut = cut.min(share(x, size.x) + share(y, size.y));
        }
    }
    let is_worth_it = |cut: f32| cut * cut / 2.0 * size.element_product() as f32 >= LEAST_CUT_TEXELS;
    cuts.map(|cut| if is_worth_it(cut) { (cut * 255.0) as u8 } else { 0 })
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::uvec2;

    #[test]
    fn a_corner_is_cut_up_to_the_nearest_texel_that_shows() {
        let mut image = vec![[0; 4]; 200 * 100];
        for (x, y) in [(40, 10), (199, 0), (2, 97)] {
            image[y * 200 + x] = [0, 3, 0, 0];
        }
        // The second texel is in its corner, the third is too near its corner to be worth a cut, and the last is empty.
        assert_eq!(corner_cuts(&image, uvec2(200, 100)), [74, 0, 0, 127]);
    }
}
