//! Changes the size of images.

use super::Texel;
use glam::UVec2;

/// Weights are out of this, so that a weighted sum of bytes fits in 16 bits.
const WHOLE: u32 = 256;
const LOW_BYTES: u64 = 0x00ff_00ff_00ff_00ff;

/// Averages the texels that each new one covers. `new_size` is at least 1, and at most `size`, each way.
pub fn shrink(texels: Vec<Texel>, size: UVec2, new_size: UVec2) -> Vec<Texel> {
    if size == new_size {
        return texels;
    }
    let (width, new_width) = (size.x as usize, new_size.x as usize);
    let columns: Vec<_> = (0..new_size.x).map(|column| weights(column, size.x, new_size.x)).collect();
    let mut shrunk = Vec::with_capacity(new_width * new_size.y as usize);
    let mut sums = vec![[0_u16; 4]; width];
    for row in 0..new_size.y {
        let (first, weights) = weights(row, size.y, new_size.y);
        sums.fill([WHOLE as u16 / 2; 4]);
        for (source, weight) in texels.chunks_exact(width).skip(first).zip(weights) {
            for (sum, &byte) in sums.as_flattened_mut().iter_mut().zip(source.as_flattened()) {
                *sum += u16::from(byte) * weight;
            }
        }
        // Across, the four channels of a texel are summed at once, in the four quarters of a `u64`.
        shrunk.extend(columns.iter().map(|(first, weights)| {
            let terms = sums[*first..].iter().zip(weights);
            let sum = terms.fold(0x0080_0080_0080_0080, |total, (&sum, &weight)| {
                total + (bytemuck::cast::<_, u64>(sum) >> 8 & LOW_BYTES) * u64::from(weight)
            });
            bytemuck::cast::<_, [u16; 4]>(sum).map(|channel| (channel >> 8) as u8)
        }));
    }
    shrunk
}

/// The first of the `old` texels that texel `index` of the `new` covers, and how much of it each one makes up.
fn weights(index: u32, old: u32, new: u32) -> (usize, Vec<u16>) {
    let (start, end) = (index * old, (index + 1) * old);
    // Rounding the running total makes the weights add up exactly, so that what is opaque stays opaque.
    let covered = |texel: u32| (((texel * new).clamp(start, end) - start) * WHOLE + old / 2) / old;
    let texels = start / new..end.div_ceil(new);
    (texels.start as usize, texels.map(|texel| (covered(texel + 1) - covered(texel)) as u16).collect())
}

/// Blends between the four nearest texels. `size` is at least 1, and at most `new_size`, each way.
pub fn enlarge(texels: Vec<Texel>, size: UVec2, new_size: UVec2) -> Vec<Texel> {
    if size == new_size {
        return texels;
    }
    // The old texels on either side of each new one, and the share of the second.
    let neighbours = |old: u32, new: u32| {
        (0..new).map(move |index| {
            let place = (((2 * index + 1) * old * (WHOLE / 2)) / new).saturating_sub(WHOLE / 2);
            (place / WHOLE, (place / WHOLE + 1).min(old - 1), u64::from(place % WHOLE))
        })
    };
    let spread = |x: u32, y: u32| bytemuck::cast::<_, u64>(texels[(y * size.x + x) as usize].map(u16::from));
    let blend = |one: u64, other: u64, share| (one * (u64::from(WHOLE) - share) + other * share) >> 8 & LOW_BYTES;
    let columns: Vec<_> = neighbours(size.x, new_size.x).collect();
    let mut enlarged = Vec::with_capacity(new_size.element_product() as usize);
    for (above, below, down) in neighbours(size.y, new_size.y) {
        enlarged.extend(columns.iter().map(|&(left, right, across)| {
            let [upper, lower] = [above, below].map(|y| blend(spread(left, y), spread(right, y), across));
            bytemuck::cast::<_, [u16; 4]>(blend(upper, lower, down)).map(|channel| channel as u8)
        }));
    }
    enlarged
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::uvec2;

    #[test]
    fn a_new_texel_takes_its_share_of_each_old_one_either_way() {
        let line = vec![[0, 0, 0, 255], [90, 0, 0, 255], [0, 0, 240, 255]];
        let expected = [[30, 0, 0, 255], [30, 0, 160, 255]];
        assert_eq!(shrink(line.clone(), uvec2(3, 1), uvec2(2, 1)), expected);
        assert_eq!(shrink(line, uvec2(1, 3), uvec2(1, 2)), expected);
    }

    #[test]
    fn an_enlarged_image_keeps_its_ends_and_blends_between_them_either_way() {
        let (line, expected) =
            (vec![[0, 9, 200, 255], [200, 9, 0, 255]], [0, 50, 150, 200].map(|red| [red, 9, 200 - red, 255]));
        assert_eq!(enlarge(line.clone(), uvec2(2, 1), uvec2(4, 1)), expected);
        assert_eq!(enlarge(line, uvec2(1, 2), uvec2(1, 4)), expected);
    }

    #[test]
    fn a_flat_colour_is_exact_at_every_size() {
        for side in 1..=37 {
            let shrunk = shrink(vec![[255, 1, 128, 255]; 37 * 37], uvec2(37, 37), uvec2(side, 38 - side));
            assert_eq!(shrunk, vec![[255, 1, 128, 255]; (side * (38 - side)) as usize]);
        }
    }
}
