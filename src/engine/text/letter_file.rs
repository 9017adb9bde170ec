//! A file of letters, which is searched where it lies. `docs/formats.md` describes it.

use super::Outline;
use super::field::FieldShape;
use glam::{ivec2, uvec2};
use std::borrow::Cow;
use std::ops::Range;

const SIGNATURE: &[u8] = b"HLET";
const FORMAT: u8 = 1;
/// The signature, the format, the grid and two bytes of count.
const HEADER: usize = 8;
/// The bytes of a letter's record that hold each of its numbers. The file has every record's first byte, then every
/// second one and so on, which packs to a quarter of the size.
const CODE: Range<usize> = 0..3;
const ADVANCE: Range<usize> = 3..5;
const TEXELS_PER_EM: Range<usize> = 5..6;
const CORNER: [Range<usize>; 2] = [6..8, 8..10];
const SIZE: [Range<usize>; 2] = [10..12, 12..14];
const OUTLINE_END: Range<usize> = 14..17;
const RECORD: usize = 17;

/// A letter as it is written to a file.
pub struct LetterDesign {
    pub letter: char,
    /// In thousandths of an em.
    pub advance: i16,
    /// `None` for a space.
    pub shape: Option<FieldShape>,
    pub outline: Outline,
}

pub struct LetterFile {
    bytes: Cow<'static, [u8]>,
    count: usize,
}

impl LetterFile {
    /// `letters` must be in order, and their points multiples of `grid`.
    pub fn write(letters: &[LetterDesign], grid: u8) -> Vec<u8> {
        let mut bytes = [SIGNATURE, &[FORMAT, grid], &(letters.len() as u16).to_le_bytes()].concat();
        bytes.resize(HEADER + RECORD * letters.len(), 0);
        for (index, design) in letters.iter().enumerate() {
            design.outline.write_steps(grid, &mut bytes);
            let end = bytes.len() - HEADER - RECORD * letters.len();
            let mut set = |planes: Range<usize>, number: i32| {
                planes
                    .zip(number.to_le_bytes())
                    .for_each(|(at, byte)| bytes[HEADER + at * letters.len() + index] = byte)
            };
            set(CODE, design.letter as i32);
            set(ADVANCE, design.advance.into());
            set(OUTLINE_END, end as i32);
            let Some(shape) = design.shape else { continue };
            set(TEXELS_PER_EM, shape.texels_per_em.into());
            for axis in 0..2 {
                set(CORNER[axis].clone(), shape.corner[axis]);
                set(SIZE[axis].clone(), shape.size[axis] as i32);
            }
        }
        bytes
    }

    /// Checks the records, and allocates nothing. An outline is read only when its letter is drawn.
    pub fn read(bytes: Cow<'static, [u8]>) -> Result<Self, &'static str> {
        let count = match bytes.strip_prefix(SIGNATURE) {
            Some(&[FORMAT, 1..=255, low, high, ..]) => u16::from_le_bytes([low, high]).into(),
            Some(&[format, ..]) if format > FORMAT => return Err("these letters are for a newer version of the game"),
            _ => return Err("this is not a file of letters"),
        };
        let outlines = bytes.len().checked_sub(HEADER + RECORD * count).ok_or("the file is cut short")?;
        let file = Self { bytes, count };
        if !(0..count).map(|index| file.number(CODE, index)).is_sorted_by(|a, b| a < b) {
            Err("its letters are out of order")
        } else if !(0..count).map(|index| file.number(OUTLINE_END, index)).chain([outlines]).is_sorted() {
            Err("the file is cut short or damaged")
        } else if !(0..count).filter_map(|index| file.shape(index)).all(FieldShape::is_within_limits) {
            Err("a letter is too large or too small")
        } else {
            Ok(file)
        }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn find(&self, letter: char) -> Option<usize> {
        let (mut low, mut high) = (0, self.count);
        while low < high {
            let middle = low.midpoint(high);
            match self.number(CODE, middle).cmp(&(letter as usize)) {
                std::cmp::Ordering::Less => low = middle + 1,
                std::cmp::Ordering::Equal => return Some(middle),
                std::cmp::Ordering::Greater => high = middle,
            }
        }
        None
    }

    pub fn letter(&self, index: usize) -> Option<char> {
        char::from_u32(self.number(CODE, index) as u32)
    }

    /// In thousandths of an em.
    pub fn advance(&self, index: usize) -> i16 {
        self.number(ADVANCE, index) as i16
    }

    /// `None` for a space.
    pub fn shape(&self, index: usize) -> Option<FieldShape> {
        let texels_per_em = Some(self.number(TEXELS_PER_EM, index) as u8).filter(|&texels| texels > 0)?;
        let [x, y] = CORNER.map(|planes| i32::from(self.number(planes, index) as i16));
        let [width, height] = SIZE.map(|planes| self.number(planes, index) as u32);
        Some(FieldShape { texels_per_em, corner: ivec2(x, y), size: uvec2(width, height) })
    }

    /// `None` if it is damaged.
    pub fn outline(&self, index: usize) -> Option<Outline> {
        let start = index.checked_sub(1).map_or(0, |before| self.number(OUTLINE_END, before));
        let steps = &self.bytes[HEADER + RECORD * self.count..][start..self.number(OUTLINE_END, index)];
        Outline::read_steps(steps, self.bytes[SIGNATURE.len() + 1])
    }

    fn number(&self, planes: Range<usize>, index: usize) -> usize {
        planes.rev().fold(0, |high, plane| high << 8 | usize::from(self.bytes[HEADER + plane * self.count + index]))
    }
}
