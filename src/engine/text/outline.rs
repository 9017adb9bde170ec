//! A glyph's outline, as bytes in a file of letters, or as text in a font of format 1.

use crate::engine::varint;
use glam::{IVec2, ivec2};

/// In text, numbers are encoded as in a source map: five bits to a digit, the lowest first, with the sign in the lowest bit.
/// The digits are the 64 letters from `0` on, with `/` in place of the backslash.
const FIRST_DIGIT: u8 = b'0';
const MORE_DIGITS: i32 = 32;
/// Limits on an outline's coordinates and total length. No real glyph comes near them; they bound the work of drawing
/// one.
const MAX_COORDINATE: i32 = 2 * Outline::PER_EM;
const MAX_LENGTH: i32 = 64 * Outline::PER_EM;

/// Polygons that do not overlap and run clockwise around the filled area. The origin is the pen position, at half the
/// height of a capital.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outline {
    pub contours: Vec<Vec<IVec2>>,
}

impl Outline {
    pub const PER_EM: i32 = 512;

    /// Parses an outline. Each word is one contour, written as the x and y steps from each point to the next.
    pub fn read(text: &str) -> Result<Self, &'static str> {
        let (mut pen, mut length, mut contours) = (IVec2::ZERO, 0, Vec::new());
        for word in text.split_ascii_whitespace() {
            let (mut digits, mut contour) = (word.bytes(), Vec::with_capacity(word.len() / 2));
            while digits.len() > 0 {
                let step = read_number(&mut digits).zip(read_number(&mut digits)).ok_or("the outline is misspelt")?;
                pen += ivec2(step.0, step.1);
                length += step.0.abs() + step.1.abs();
                if pen.abs().max_element() > MAX_COORDINATE || length > MAX_LENGTH {
                    return Err("the outline is too large for a letter");
                }
                contour.push(pen);
            }
            contours.push(contour);
        }
        Ok(Self { contours })
    }

    /// Each contour is its number of points, and the x and y steps to each in multiples of `grid`.
    pub fn write_steps(&self, grid: u8, bytes: &mut Vec<u8>) {
        let mut pen = IVec2::ZERO;
        for contour in &self.contours {
            varint::write(bytes, contour.len() as i32);
            for &point in contour {
                ((point - pen) / i32::from(grid)).to_array().into_iter().for_each(|step| varint::write(bytes, step));
                pen = point;
            }
        }
    }

    /// `None` if it is cut short, or too large for a letter.
    pub fn read_steps(mut bytes: &[u8], grid: u8) -> Option<Self> {
        let (mut pen, mut length, mut contours) = (IVec2::ZERO, 0, Vec::new());
        while !bytes.is_empty() {
            let points = (0..read_varint(&mut bytes)?).map(|_| {
                let step = ivec2(read_varint(&mut bytes)?, read_varint(&mut bytes)?) * i32::from(grid);
                (pen, length) = (pen + step, length + step.x.abs() + step.y.abs());
                (pen.abs().max_element() <= MAX_COORDINATE && length <= MAX_LENGTH).then_some(pen)
            });
            contours.push(points.collect::<Option<_>>()?);
        }
        Some(Self { contours })
    }

    /// The top left and bottom right corners, or `None` for an empty outline.
    pub fn bounds(&self) -> Option<(IVec2, IVec2)> {
        let points = self.contours.iter().flatten().map(|&point| (point, point));
        points.reduce(|(min, max), (point, _)| (min.min(point), max.max(point)))
    }
}

fn read_number(digits: &mut impl Iterator<Item = u8>) -> Option<i32> {
    let mut bits = 0;
    for (shift, letter) in [0, 5, 10].into_iter().zip(digits) {
        let digit = i32::from(if letter == b'/' { b'\\' } else { letter }.checked_sub(FIRST_DIGIT)?);
        bits |= (digit % MORE_DIGITS) << shift;
        match digit / MORE_DIGITS {
            0 => return Some(if bits & 1 == 1 { -(bits >> 1) } else { bits >> 1 }),
            1 => {}
            _ => return None,
        }
    }
    None
}

/// Three bytes are enough for any letter, and too few to overflow when they are multiplied by a grid.
fn read_varint(bytes: &mut &[u8]) -> Option<i32> {
    varint::read(bytes, 3)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_outline_is_read_as_it_was_spelt() {
        let contours = vec![vec![ivec2(0, -1), ivec2(15, 15), ivec2(-1000, 37)], vec![ivec2(1024, -1024)]];
        let (outline, mut bytes) = (Outline { contours }, Vec::new());
        outline.write_steps(1, &mut bytes);
        assert_eq!(Outline::read_steps(&bytes[..bytes.len() - 1], 1), None);
        assert_eq!(Outline::read_steps(&bytes, 1), Some(outline));
        assert_eq!(Outline::read("23/10").unwrap().contours, [[ivec2(1, -1), ivec2(23, -1)]]);
        for broken in ["2", "2P", "PPP00", "2~", "2!", "ooO0"] {
            assert!(Outline::read(broken).is_err(), "{broken}");
        }
    }
}
