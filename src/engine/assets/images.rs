//! Every image that a sprite can show: the frames of the sheets, and the strips of letters. They are kept compressed,
//! and the texels of one are made only when the texture cache asks for it.

use super::padded_frame::PaddedFrame;
use super::{Frame, Patch, Picture};
use crate::engine::{LetterStrip, Region};
use glam::UVec2;
use std::sync::Arc;

/// Far more frames than a game needs, and few enough for an id to share 16 bits with a letter's channel.
pub const MAX_IMAGES: usize = 8000;

#[derive(Default)]
pub struct Images {
    list: Vec<Image>,
    /// The ids of the frames in each of the manifest's groups.
    groups: Vec<(String, Vec<u16>)>,
}

enum Image {
    Frame(Arc<Picture>, PaddedFrame),
    /// Distance fields serve every size, so they are never scaled.
    Letters(LetterStrip),
}

/// How much an image is shrunk, in eighths of its full size.
pub type Eighths = u8;
pub const FULL_SIZE: Eighths = 8;

impl Images {
    /// `frame` must lie inside `picture`, and not be empty.
    pub(super) fn add_frame(&mut self, group: &str, picture: Arc<Picture>, frame: Frame) -> Region {
        let (id, frame) = (self.count() as u16, PaddedFrame(frame));
        let region = frame.region(id);
        self.list.push(Image::Frame(picture, frame));
        match self.groups.iter_mut().find(|(name, _)| name == group) {
            Some((_, ids)) => ids.push(id),
            None => self.groups.push((group.to_owned(), vec![id])),
        }
        region
    }

    /// Returns the id of the first. They belong to no group: those of the player's language are drawn at once, and the
    /// others never.
    pub(super) fn add_letters(&mut self, strips: Vec<LetterStrip>) -> u16 {
        let first = self.count() as u16;
        self.list.extend(strips.into_iter().map(Image::Letters));
        first
    }

    pub fn count(&self) -> usize {
        self.list.len()
    }

    pub fn in_group(&self, group: &str) -> &[u16] {
        self.groups.iter().find(|(name, _)| name == group).map_or(&[], |(_, ids)| ids)
    }

    pub fn is_scalable(&self, id: u16) -> bool {
        matches!(self.list[usize::from(id)], Image::Frame(..))
    }

    /// The size of its texels at a scale, without a gutter.
    pub fn size(&self, id: u16, scale: Eighths) -> UVec2 {
        match &self.list[usize::from(id)] {
            Image::Frame(_, frame) => frame.size().map(|side| (side * u32::from(scale)).div_ceil(FULL_SIZE.into())),
            Image::Letters(strip) => strip.size(),
        }
    }

    pub fn patch(&self, id: u16, scale: Eighths) -> Patch {
        match &self.list[usize::from(id)] {
            Image::Frame(picture, frame) => Patch::new(frame.texels(picture), frame.size(), self.size(id, scale)),
            Image::Letters(strip) => Patch::new(strip.texels(), strip.size(), strip.size()),
        }
    }
}
