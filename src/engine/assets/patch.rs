//! An image at one scale, ready to upload to a texture page. Its gutter repeats its edge, so that filtering never reads
//! a neighbour.

use super::Texel;
use super::shrink::shrink;
use glam::{UVec2, Vec2, vec2};

/// How much of an image's width and of its height can be cut off diagonally without losing what shows, in 255ths, at its
/// top left, top right, bottom left and bottom right corners.
pub type CornerCuts = [[u8; 2]; 4];

/// The shapes of cut that are tried, each as its share of the width over its share of the height.
const CUT_SHAPES: [f32; 9] = [0.25, 0.4, 0.58, 0.78, 1.0, 1.28, 1.72, 2.5, 4.0];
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
    // For each corner and shape, the widest cut.
    let mut widths = [CUT_SHAPES.map(|shape| 1.0 + shape); 4];
    for (above, row) in image.chunks(size.x as usize).enumerate() {
        let shows = |texel: &Texel| texel.iter().any(|&channel| channel > FAINTEST);
        let (Some(left), Some(right)) = (row.iter().position(shows), row.iter().rev().position(shows)) else {
            continue;
        };
        let below = size.y as usize - 1 - above;
        for (widths, (x, y)) in widths.iter_mut().zip([(left, above), (right, above), (left, below), (right, below)]) {
            let (x, y) = (share(x, size.x), share(y, size.y));
            widths.iter_mut().zip(CUT_SHAPES).for_each(|(width, shape)| *width = width.min(x + y * shape));
        }
    }
    let largest = |corner: usize, room: Vec2| {
        let cuts = widths[corner].iter().zip(CUT_SHAPES).map(|(&width, shape)| vec2(width, width / shape));
        let area = |cut: &Vec2| cut.element_product() / 2.0 * size.element_product() as f32;
        let cuts = cuts.map(|cut| cut.max(Vec2::ZERO).min(room)).filter(|cut| area(cut) >= LEAST_CUT_TEXELS);
        cuts.max_by(|one, other| area(one).total_cmp(&area(other))).unwrap_or_default()
    };
    // Two cuts share each side. Each has half of it, and then what the other has left.
    let mut cuts = [0, 1, 2, 3].map(|corner| largest(corner, Vec2::splat(0.5)));
    for corner in 0..cuts.len() {
        cuts[corner] = largest(corner, 1.0 - vec2(cuts[corner ^ 1].x, cuts[corner ^ 2].y));
    }
    cuts.map(|cut| cut.to_array().map(|share| (share * 255.0) as u8))
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::uvec2;

    #[test]
    fn a_triangle_loses_the_two_long_corners_beside_its_tip_and_nothing_that_shows() {
        let (size, mut image) = (uvec2(201, 100), vec![[0; 4]; 201 * 100]);
        let shown = || (0..100_usize).flat_map(|y| (100 - y..=100 + y).map(move |x| (x, y)));
        shown().for_each(|(x, y)| image[y * 201 + x] = [0, 3, 0, 0]);
        let [top_left, top_right, bottom_left, bottom_right] = corner_cuts(&image, size);
        assert_eq!([top_right, bottom_left, bottom_right], [top_left, [0; 2], [0; 2]]);
        let cut = Vec2::from(top_left.map(f32::from)) / 255.0;
        assert!(cut.element_product() > 0.4, "{cut}");
        for (x, y) in shown() {
            assert!(((vec2(x as f32, y as f32) - 0.5) / size.as_vec2() / cut).element_sum() >= 1.0, "{x},{y}");
        }
    }
}
