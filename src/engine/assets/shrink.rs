//! Makes images smaller, by averaging the texels that each new one covers.

use super::Texel;
use glam::UVec2;

/// Weights are out of this, so that a weighted sum of bytes fits in 16 bits.
const WHOLE: u32 = 256;
const LOW_BYTES: u64 = 0x00ff_00ff_00ff_00ff;

/// `new_size` is at least 1, and at most `size`, each way.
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

/// `width` and the height must be even.
pub fn halve(texels: &[Texel], width: u32) -> Vec<Texel> {
    let mut half = Vec::with_capacity(texels.len() / 4);
    for rows in texels.chunks_exact(2 * width as usize) {
        let (upper, lower) = rows.split_at(width as usize);
        half.extend(upper.as_chunks().0.iter().zip(lower.as_chunks().0).map(|(&[a, b], &[c, d])| mean([a, b, c, d])));
    }
    half
}

/// Averages four texels. For speed, two channels are summed at once, in the two halves of a `u32`.
fn mean([a, b, c, d]: [Texel; 4]) -> Texel {
    const ALTERNATE: u32 = 0x00ff_00ff;
    const ROUNDING: u32 = 0x0002_0002;
    let pair = |shift: u32| {
        let part = |texel| u32::from_le_bytes(texel) >> shift & ALTERNATE;
        ((part(a) + part(b) + part(c) + part(d) + ROUNDING) >> 2 & ALTERNATE) << shift
    };
    (pair(0) | pair(8)).to_le_bytes()
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::uvec2;

    #[test]
    fn each_channel_is_averaged_alone() {
        assert_eq!(mean([[255, 0, 1, 255], [255, 0, 1, 255], [255, 1, 0, 0], [255, 0, 0, 90]]), [255, 0, 1, 150]);
    }

    #[test]
    fn a_new_texel_takes_its_share_of_each_old_one_either_way() {
        let line = vec![[0, 0, 0, 255], [90, 0, 0, 255], [0, 0, 240, 255]];
        let expected = [[30, 0, 0, 255], [30, 0, 160, 255]];
        assert_eq!(shrink(line.clone(), uvec2(3, 1), uvec2(2, 1)), expected);
        assert_eq!(shrink(line, uvec2(1, 3), uvec2(1, 2)), expected);
    }

    #[test]
    fn a_flat_colour_is_exact_at_every_size() {
        for side in 1..=37 {
            let shrunk = shrink(vec![[255, 1, 128, 255]; 37 * 37], uvec2(37, 37), uvec2(side, 38 - side));
            assert_eq!(shrunk, vec![[255, 1, 128, 255]; (side * (38 - side)) as usize]);
        }
    }
}
