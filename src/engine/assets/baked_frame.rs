//! The frames of a baked sheet. They are in a private chunk of its PNG, whose own picture is blank. Each has its own
//! palette and is compressed by itself, which keeps the file small and lets one frame be unpacked without the rest.

use super::Texel;
use super::shrink::enlarge;
use glam::{UVec2, uvec2};
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use std::ops::Range;

/// By PNG's rules these capitals mean that the chunk is private, and that an editor must drop it.
pub const FRAMES_CHUNK: [u8; 4] = *b"plTS";
const FORMAT: u8 = 2;
const PREVIEW_FORMAT: u8 = 3;
const SIGNATURE_BYTES: usize = 8;
const BEST_COMPRESSION: u8 = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BakedFrame {
    /// The rectangle of the sheet that it stands for.
    pub corner: UVec2,
    pub size: UVec2,
    /// The size at which it is stored, which is smaller in a preview.
    stored_size: UVec2,
    color_count: usize,
    /// Where its compressed bytes are in the PNG.
    bytes: Range<usize>,
}

impl BakedFrame {
    /// The size at which a preview stores a frame of this size.
    pub fn preview_size(size: UVec2) -> UVec2 {
        size.map(|side| side.div_ceil(4))
    }

    /// The chunk's data, for frames that are given as a corner, a size, 1 to 256 premultiplied colours, and an index
    /// into those for each texel that is stored.
    ///
    /// It has the format, and then for each frame x, y, width, height, the number of colours and the number of bytes, in
    /// 32 bits each, and those bytes. They inflate to every red, green, blue and alpha, each as its difference from
    /// the one before, and then the indices.
    pub fn chunk<'a>(
        frames: impl IntoIterator<Item = (UVec2, UVec2, &'a [Texel], &'a [u8])>,
        is_preview: bool,
    ) -> Vec<u8> {
        let mut chunk = vec![if is_preview { PREVIEW_FORMAT } else { FORMAT }];
        for (corner, size, colors, indices) in frames {
            let steps = (0..4).flat_map(|channel| {
                let earlier = std::iter::once(&[0; 4]).chain(colors);
                colors.iter().zip(earlier).map(move |(color, earlier)| color[channel].wrapping_sub(earlier[channel]))
            });
            let bytes = compress_to_vec(&steps.chain(indices.iter().copied()).collect::<Vec<_>>(), BEST_COMPRESSION);
            let numbers = [corner.x, corner.y, size.x, size.y, colors.len() as u32, bytes.len() as u32];
            chunk.extend(numbers.into_iter().flat_map(u32::to_be_bytes).chain(bytes));
        }
        chunk
    }

    /// Lists the frames of a baked PNG, or returns `None` for an ordinary one. Every checksum is tested here, because a
    /// frame is not unpacked until it is drawn.
    pub fn all_in(png: &[u8]) -> Result<Option<Vec<Self>>, &'static str> {
        let (mut rest, mut frames, mut is_intact) = (png.get(SIGNATURE_BYTES..).unwrap_or_default(), None, true);
        while let Some((kind, data, checksum_matches)) = next_chunk(&mut rest) {
            is_intact &= checksum_matches;
            match &kind {
                // The chunk's data ends just before its checksum.
                &FRAMES_CHUNK => frames = Some((data, png.len() - rest.len() - size_of::<u32>())),
                b"IEND" if is_intact => {
                    let read = |(data, end)| {
                        Self::read(data, end).ok_or("its frames are damaged, or were baked by another release")
                    };
                    return frames.map(read).transpose();
                }
                _ => {}
            }
        }
        if is_intact && frames.is_none() { Ok(None) } else { Err("it is damaged or cut short") }
    }

    /// `end` is where `chunk` ends in the PNG.
    fn read(chunk: &[u8], end: usize) -> Option<Vec<Self>> {
        let (&format, mut rest) = chunk.split_first().filter(|first| [FORMAT, PREVIEW_FORMAT].contains(first.0))?;
        let mut frames = Vec::new();
        while !rest.is_empty() {
            let numbers: [[u8; 4]; 6] = rest.split_off(..24)?.as_chunks().0.try_into().ok()?;
            let [x @ ..0x1_0000, y @ ..0x1_0000, width @ 1..=2048, height @ 1..=2048, count @ 1..=256, length] =
                numbers.map(u32::from_be_bytes)
            else {
                return None;
            };
            let start = end - rest.len();
            let bytes = start..start + rest.split_off(..length as usize)?.len();
            let size = uvec2(width, height);
            let stored_size = if format == PREVIEW_FORMAT { Self::preview_size(size) } else { size };
            frames.push(Self { corner: uvec2(x, y), size, stored_size, color_count: count as usize, bytes });
        }
        Some(frames)
    }

    pub(super) fn covers(&self, corner: UVec2, size: UVec2) -> bool {
        self.corner.cmple(corner).all() && (corner + size).cmple(self.corner + self.size).all()
    }

    /// Its texels, row by row. `png` is the file that it was listed from. `None` if its bytes are not what they should be.
    pub fn unpack(&self, png: &[u8]) -> Option<Vec<Texel>> {
        let length = 4 * self.color_count + self.stored_size.element_product() as usize;
        let bytes = decompress_to_vec_with_limit(&png[self.bytes.clone()], length).ok()?;
        let (steps, indices) = bytes.split_at_checked(4 * self.color_count).filter(|_| bytes.len() == length)?;
        let mut colors = [[0; 4]; 256];
        for (channel, steps) in steps.chunks(self.color_count).enumerate() {
            let mut value = 0_u8;
            for (color, &step) in colors.iter_mut().zip(steps) {
                value = value.wrapping_add(step);
                color[channel] = value;
            }
        }
        Some(enlarge(indices.iter().map(|&index| colors[usize::from(index)]).collect(), self.stored_size, self.size))
    }
}

/// Splits off the next PNG chunk. Returns its type, its data, and whether its checksum is right.
fn next_chunk<'a>(rest: &mut &'a [u8]) -> Option<([u8; 4], &'a [u8], bool)> {
    let number = |rest: &mut &[u8]| Some(u32::from_be_bytes(*rest.split_off(..4)?.first_chunk()?));
    let length = number(rest)?.checked_add(4)?;
    let body = rest.split_off(..length as usize)?;
    let (&kind, data) = body.split_first_chunk()?;
    Some((kind, data, number(rest)? == crc32fast::hash(body)))
}
