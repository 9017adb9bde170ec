//! A row of glyphs, which is one image to the texture cache. A distance field needs only one channel, so each RGBA channel holds different
//! glyphs.

use super::field::DistanceField;
use crate::engine::assets::Texel;
use glam::{UVec2, uvec2};

/// Narrow enough that a screen with little text loads few glyphs, and that the strips pack well among sprites.
const WIDTH: u32 = 508;
const CHANNELS: u8 = 4;
/// Padding between fields, in texels. Texture filtering reads this far beyond a field.
const GAP: u32 = 1;

#[derive(Debug, Default)]
pub struct LetterStrip {
    /// Each field with its channel and the x of its left edge.
    fields: Vec<(DistanceField, u8, u32)>,
}

impl LetterStrip {
    /// The channel and top left at which a field of this width would go next, unless the strip is full.
    pub(super) fn next_slot(&self, width: u32) -> Option<(u8, UVec2)> {
        let (channel, left) =
            self.fields.last().map_or((0, GAP), |(last, channel, left)| (*channel, left + last.size.x + GAP));
        let (channel, left) = if left + width + GAP <= WIDTH { (channel, left) } else { (channel + 1, GAP) };
        (channel < CHANNELS).then_some((channel, uvec2(left, GAP)))
    }

    /// Adds a field at the position that `next_slot` returned for it.
    pub(super) fn push(&mut self, field: DistanceField, (channel, corner): (u8, UVec2)) {
        self.fields.push((field, channel, corner.x));
    }

    pub fn size(&self) -> UVec2 {
        let reaches = self.fields.iter().map(|(field, _, left)| uvec2(*left, GAP) + field.size + GAP);
        reaches.fold(UVec2::ONE, UVec2::max)
    }

    pub fn texels(&self) -> Vec<Texel> {
        let size = self.size();
        let mut texels = vec![[0; 4]; size.element_product() as usize];
        for &(ref field, channel, left) in &self.fields {
            let (mut start, channel) = ((GAP * size.x + left) as usize, usize::from(channel % CHANNELS));
            field.draw(|row| {
                texels[start..].iter_mut().zip(row).for_each(|(texel, &value)| texel[channel] = value);
                start += size.x as usize;
            });
        }
        texels
    }
}
