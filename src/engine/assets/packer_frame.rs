//! A frame as TexturePacker, Phaser, PixiJS, Aseprite and free-tex-packer write it.

use super::Frame;
use super::atlas::{MAX_COORDINATE, pair, signed};
use crate::json::{Node, ReadError};
use glam::{IVec2, Vec2, ivec2, vec2};

pub(super) fn read(node: Node, rectangle: Node) -> Result<Frame, ReadError> {
    let number = |key| fraction(rectangle.require(key)?, 0);
    let (corner, upright) = (vec2(number("x")?, number("y")?), vec2(number("w")?, number("h")?));
    let rotated = node.optional("rotated", Node::boolean)?.unwrap_or(false);
    // These files give the unrotated size. Swapping it for a rotated frame gives the size as stored in the image.
    let stored = if rotated { vec2(upright.y, upright.x) } else { upright };
    // Rounding the edges, and not the size, keeps neighbours from overlapping.
    let [position, far] = [corner, corner + stored].map(|edge| Vec2::round(edge).as_uvec2());
    let mut frame =
        Frame { image: None, position, size: far - position, rotated, offset: IVec2::ZERO, source: IVec2::ZERO };
    frame.source = frame.upright_size().as_ivec2();
    if node.optional("trimmed", Node::boolean)? != Some(false) {
        if let Some(trim) = node.get("spriteSourceSize") {
            frame.offset = ivec2(signed(trim.require("x")?)?, signed(trim.require("y")?)?);
        }
        let source = node.optional("sourceSize", |size| pair(size, "w", "h"))?;
        frame.source = source.map_or(frame.offset + frame.source, |size| size.as_ivec2());
    }
    Ok(frame)
}

/// A coordinate, which has a fraction in a scaled export.
pub(super) fn fraction(node: Node, least: i32) -> Result<f32, ReadError> {
    match node.source().parse() {
        Ok(number) if (least as f32..=MAX_COORDINATE as f32).contains(&number) => Ok(number),
        _ => node.integer(least..=MAX_COORDINATE).map(|number| number as f32),
    }
}
