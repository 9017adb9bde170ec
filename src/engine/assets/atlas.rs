//! Frame metadata as Egret writes it and, on a desktop, as TexturePacker, Phaser, PixiJS and Aseprite do.

use crate::json::{Node, ReadError};
use glam::{IVec2, UVec2, ivec2, uvec2};
use std::collections::BTreeMap;

/// The limit on coordinates. No image is this large, and sums of such numbers cannot overflow.
pub(super) const MAX_COORDINATE: i32 = 1 << 20;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Atlas {
    pub frames: BTreeMap<String, Frame>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    pub image: Option<std::sync::Arc<str>>,
    /// The top left and size of the rectangle as it lies in the image.
    pub position: UVec2,
    pub size: UVec2,
    /// Whether the frame is stored rotated 90° clockwise.
    pub rotated: bool,
    /// The position of the unrotated frame within the original, untrimmed picture.
    pub offset: IVec2,
    pub source: IVec2,
}

impl Frame {
    pub fn upright_size(&self) -> UVec2 {
        if self.rotated { uvec2(self.size.y, self.size.x) } else { self.size }
    }

    pub(super) fn read(node: Node) -> Result<Self, ReadError> {
        match node.get("frame") {
            #[cfg(feature = "cli")]
            Some(rectangle) => super::packer_frame::read(node, rectangle),
            _ => egret_frame(node),
        }
    }
}

impl Atlas {
    /// Unknown keys are ignored, because each atlas packer writes extra ones that the game does not need.
    pub fn read(file: Node) -> Result<Self, ReadError> {
        let mut atlas = Self::default();
        for (page, image) in pages(file)? {
            let image = image.map(Node::text).transpose()?.map(std::sync::Arc::from);
            for (name, node) in named_frames(page)? {
                atlas.frames.insert(name.to_owned(), Frame { image: image.clone(), ..Frame::read(node)? });
            }
        }
        Ok(atlas)
    }
}

/// Each page, and the name of its image.
pub(super) fn pages(file: Node<'_>) -> Result<Vec<(Node<'_>, Option<Node<'_>>)>, ReadError> {
    match file.get("textures") {
        #[cfg(feature = "cli")]
        Some(pages) => pages.list(|page| Ok((page, page.get("image")))),
        _ => Ok(vec![(file, file.get("file").or_else(|| file.get("meta")?.get("image")))]),
    }
}

pub(super) fn named_frames(page: Node<'_>) -> Result<Vec<(&str, Node<'_>)>, ReadError> {
    let frames = page.require("frames")?;
    if cfg!(feature = "cli") && frames.is_list() {
        frames.list(|frame| Ok((frame.require("filename")?.text()?, frame)))
    } else {
        Ok(frames.entries()?.collect())
    }
}

fn egret_frame(node: Node) -> Result<Frame, ReadError> {
    let (position, size) = (pair(node, "x", "y")?, pair(node, "w", "h")?);
    let number = |key, otherwise| Ok(node.optional(key, signed)?.unwrap_or(otherwise));
    let offset = ivec2(number("offX", 0)?, number("offY", 0)?);
    let far_corner = offset + size.as_ivec2();
    let source = ivec2(number("sourceW", far_corner.x)?, number("sourceH", far_corner.y)?);
    Ok(Frame { image: None, position, size, rotated: false, offset, source })
}

pub(super) fn pair(node: Node, first: &str, second: &str) -> Result<UVec2, ReadError> {
    let read = |key| coordinate(node.require(key)?, 0).map(i32::unsigned_abs);
    Ok(uvec2(read(first)?, read(second)?))
}

pub(super) fn signed(node: Node) -> Result<i32, ReadError> {
    coordinate(node, -MAX_COORDINATE)
}

fn coordinate(node: Node, least: i32) -> Result<i32, ReadError> {
    #[cfg(feature = "cli")]
    return super::packer_frame::fraction(node, least).map(|number| number.round() as i32);
    #[cfg(not(feature = "cli"))]
    node.integer(least..=MAX_COORDINATE)
}
