//! Fast rounding for the sprite batcher. The standard saturating casts are slow beside the rest of a sprite's work.

use glam::{Vec4, Vec4Swizzles};

/// Adding this to an `f32` leaves no bits for a fraction, so the sum is rounded and its low bits hold the integer.
const ROUNDING_BIAS: f32 = 12_582_912.0;

/// Rounds each value to the nearest integer, which must fit.
#[inline]
pub fn round_to_u16(values: Vec4) -> [u16; 4] {
    let [even, odd] = rounded_pairs(values.xzyw());
    bytemuck::cast(even | odd << 16)
}

/// Rounds each value to the nearest integer, which must fit.
#[inline]
pub fn round_to_u8(values: Vec4) -> [u8; 4] {
    let [first, last] = rounded_pairs(values);
    let spread = first | last << 16;
    ((spread | spread >> 24) as u32).to_le_bytes()
}

/// Two values to a word, so that they are packed two at a time. Every chip that draws the game is little-endian.
#[inline]
fn rounded_pairs(values: Vec4) -> [u64; 2] {
    bytemuck::cast::<_, [u64; 2]>((values + ROUNDING_BIAS).to_array()).map(|pair| pair & 0xffff_0000_ffff)
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::vec4;

    #[test]
    fn numbers_are_rounded_to_the_nearest() {
        assert_eq!(round_to_u16(vec4(0.49, 65_535.0, 254.6, 32_768.0)), [0, 65_535, 255, 32_768]);
        assert_eq!(round_to_u8(vec4(1.49, 255.0, 127.6, 7.0)), [1, 255, 128, 7]);
    }
}
