//! Every image that a sprite can show: the frames of the sheets, the vector drawings and the letters. They are kept
//! compressed, and the texels of one are made only when the texture cache asks for it.

use super::drawing::Drawing;
use super::padded_frame::PaddedFrame;
use super::recolor::recolor;
use super::{Frame, Patch, Picture, Recolor};
use crate::engine::{Letter, Rect, Region};
use glam::UVec2;
use std::sync::Arc;

/// Far more frames and letters than a game needs.
pub const MAX_IMAGES: usize = 16_000;

/// Drawings have a little under one texel to a pixel, as the map's scenery has. That lets a garden's pictures from before
/// and after a job share the pages.
const DRAWING_RESOLUTION: f32 = 0.86;

#[derive(Default)]
pub struct Images {
    list: Vec<Image>,
    /// The ids of the images in each of the manifest's groups.
    groups: Vec<(String, Vec<u16>)>,
    /// The images that have a second palette, by id.
    recolors: Vec<(u16, &'static Recolor)>,
}

enum Image {
    Frame(Arc<Picture>, PaddedFrame),
    Drawing(Drawing),
    Letter(Letter),
}

/// How many times an image's area is halved: 0 is its full size, and 2 is half as wide.
pub type ScaleStep = u8;
pub const SMALLEST: ScaleStep = 7;

impl Images {
    /// `frame` must lie inside `picture`, and not be empty.
    pub(super) fn add_frame(&mut self, group: &str, picture: Arc<Picture>, frame: Frame) -> Region {
        let frame = PaddedFrame(frame);
        let region = frame.region(self.count() as u16);
        self.add(Some(group), Image::Frame(picture, frame));
        region
    }

    /// A drawing belongs to no group: it is slow to load, and most of a garden's are not on show.
    pub(super) fn add_drawing(&mut self, drawing: Drawing) -> Region {
        let aspect = drawing.size.y as f32 / drawing.size.x as f32;
        let region = Region { image: self.count() as u16, uv: Rect::UNIT, kept: Rect::UNIT, aspect };
        self.add(None, Image::Drawing(drawing));
        region
    }

    /// Only ASCII letters belong to `group`, since most of the others are for languages that the player does not use.
    pub(super) fn add_letter(&mut self, group: &str, letter: Letter) {
        self.add(letter.is_ascii().then_some(group), Image::Letter(letter));
    }

    fn add(&mut self, group: Option<&str>, image: Image) {
        let id = self.count() as u16;
        self.list.push(image);
        let Some(group) = group else { return };
        match self.groups.iter_mut().find(|(name, _)| name == group) {
            Some((_, ids)) => ids.push(id),
            None => self.groups.push((group.to_owned(), vec![id])),
        }
    }

    /// Gives an image a second palette, which a batch asks for with `is_recolored`.
    pub fn add_recolor(&mut self, id: u16, recolor: &'static Recolor) {
        self.recolors.push((id, recolor));
    }

    pub fn count(&self) -> usize {
        self.list.len()
    }

    pub fn in_group(&self, group: &str) -> &[u16] {
        self.groups.iter().find(|(name, _)| name == group).map_or(&[], |(_, ids)| ids)
    }

    /// `step`, or 0 for a letter, whose distance field serves every size.
    pub fn usable_step(&self, id: u16, step: ScaleStep) -> ScaleStep {
        if matches!(self.list[usize::from(id)], Image::Letter(_)) { 0 } else { step }
    }

    /// The size of its texels at a scale, without a gutter.
    pub fn size(&self, id: u16, step: ScaleStep) -> UVec2 {
        let scaled = |size: UVec2| (size.as_vec2() * (f32::from(step) / -2.0).exp2()).ceil().as_uvec2();
        match &self.list[usize::from(id)] {
            Image::Frame(_, frame) => scaled(frame.size()),
            Image::Drawing(drawing) => scaled((drawing.size.as_vec2() * DRAWING_RESOLUTION).ceil().as_uvec2()),
            Image::Letter(field) => field.size(),
        }
    }

    /// The size at which its largest copy is shown before a smaller one will do.
    pub fn nominal_size(&self, id: u16) -> UVec2 {
        if let Image::Drawing(drawing) = &self.list[usize::from(id)] { drawing.size } else { self.size(id, 0) }
    }

    /// Roughly the work of loading it at any scale, as a number of texels to unpack.
    pub fn cost(&self, id: u16) -> i64 {
        const PER_UPLOAD: i64 = 4000;
        let per_texel = match self.list[usize::from(id)] {
            Image::Frame(..) => 1,
            Image::Drawing(_) => 6,
            Image::Letter(_) => 3,
        };
        PER_UPLOAD + per_texel * i64::from(self.size(id, 0).element_product())
    }

    pub fn patch(&self, id: u16, step: ScaleStep) -> Patch {
        self.patch_in(None, id, step)
    }

    /// In its second palette, if it has one.
    pub fn recolored_patch(&self, id: u16, step: ScaleStep) -> Patch {
        let found = self.recolors.iter().find(|&&(other, _)| other == id);
        self.patch_in(found.map(|&(_, pairs)| pairs), id, step)
    }

    fn patch_in(&self, pairs: Option<&Recolor>, id: u16, step: ScaleStep) -> Patch {
        let size = self.size(id, step);
        let (mut texels, full_size) = match &self.list[usize::from(id)] {
            Image::Frame(picture, frame) => (frame.texels(picture), frame.size()),
            Image::Drawing(drawing) => (drawing.texels(size), size),
            Image::Letter(field) => (field.texels(), size),
        };
        if let Some(pairs) = pairs {
            recolor(&mut texels, pairs);
        }
        Patch::new(texels, full_size, size)
    }
}
