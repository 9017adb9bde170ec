//! Cuts an artist's frames out of their sheets, so that a large sheet need not stay in memory.

use super::Replacement;
use super::sheet::NamedFrame;
use crate::engine::assets::library::LARGEST_FRAME;
use crate::engine::assets::{Frame, Picture, Texel, shrink};
use glam::{IVec2, UVec2, Vec2, uvec2, vec2};
use std::sync::Arc;

/// How many times over the boxes around a polygon's triangles may cover its frame.
const MOST_COVERINGS: u64 = 100;

/// `scale` is the picture's size over the size that the frame was laid out for.
pub fn cut_frame(picture: &Picture, named: &NamedFrame, scale: Vec2) -> Result<Replacement, String> {
    let mut frame = scaled(&named.frame, scale);
    if frame.size.min_element() == 0 {
        return Ok(blank(frame.source));
    }
    let (far, UVec2 { x: width, y: height }) = (frame.position + frame.size, picture.size);
    // A scaled export may round its picture down and a frame up.
    if far.cmpgt(picture.size + 1).any() || frame.position.cmpge(picture.size).any() {
        let advice = "export the picture and its data together";
        return Err(format!("reaches to {},{}, outside its {width}×{height} picture: {advice}", far.x, far.y));
    }
    let is_trimmed = frame.source != frame.upright_size().as_ivec2();
    frame.size = far.min(picture.size) - frame.position;
    if !is_trimmed {
        frame.source = frame.upright_size().as_ivec2();
    }
    if !picture.has_colors_for(frame.position, frame.size) {
        return Err("is not where a frame was baked: give the sheet a picture of its own".to_owned());
    }
    let mut texels = picture.cut(frame.position, frame.size);
    if !named.triangles.is_empty() {
        let in_frame = |triangle: &[Vec2; 3]| triangle.map(|corner| corner * scale - frame.position.as_vec2());
        keep_triangles(&mut texels, frame.size, named.triangles.iter().map(in_frame))?;
    }
    Ok(fitted(texels, frame))
}

/// A picture that is one frame. It is trimmed as a baked frame is.
pub fn cut_whole(picture: &Picture) -> Replacement {
    let source = picture.size.as_ivec2();
    let Some((position, far)) = ink_bounds(picture) else { return blank(source) };
    let frame =
        Frame { image: None, position, size: far - position, rotated: false, offset: position.as_ivec2(), source };
    fitted(picture.cut(position, frame.size), frame)
}

/// The corners of the rectangle that holds all that is not clear.
pub fn ink_bounds(picture: &Picture) -> Option<(UVec2, UVec2)> {
    let inked_rows = picture.texels()?.chunks(picture.size.x.max(1) as usize).zip(0..).filter_map(|(row, y)| {
        let shows = |texel: &Texel| texel[3] > 0;
        Some((uvec2(row.iter().position(shows)? as u32, y), uvec2(row.iter().rposition(shows)? as u32 + 1, y + 1)))
    });
    inked_rows.reduce(|all, row| (all.0.min(row.0), all.1.max(row.1)))
}

fn blank(source: IVec2) -> Replacement {
    let frame =
        Frame { image: None, position: UVec2::ZERO, size: UVec2::ONE, rotated: false, offset: IVec2::ZERO, source };
    fitted(vec![[0; 4]], frame)
}

fn scaled(frame: &Frame, scale: Vec2) -> Frame {
    // A frame is at most a million texels out, and so stays far from overflowing.
    let times = |at: Vec2| (at * scale).round().clamp(Vec2::splat(-1e8), Vec2::splat(1e8));
    let [position, far] = [frame.position, frame.position + frame.size].map(|at| times(at.as_vec2()).as_uvec2());
    let [offset, source] = [frame.offset, frame.source].map(|at| times(at.as_vec2()).as_ivec2());
    Frame { image: None, position, size: far - position, rotated: frame.rotated, offset, source }
}

/// Makes `texels` a picture of their own, shrunk if no GPU could hold them.
fn fitted(texels: Vec<Texel>, frame: Frame) -> Replacement {
    let scale = (LARGEST_FRAME as f32 / frame.size.max_element() as f32).min(1.0);
    let mut fitted = scaled(&Frame { position: UVec2::ZERO, ..frame }, Vec2::splat(scale));
    fitted.size = fitted.size.max(UVec2::ONE);
    (Arc::new(Picture::of_texels(fitted.size, shrink(texels, frame.size, fitted.size))), fitted)
}

/// Clears each texel whose centre is in none of the triangles.
fn keep_triangles(texels: &mut [Texel], size: UVec2, triangles: impl Iterator<Item = [Vec2; 3]>) -> Result<(), String> {
    let (mut is_kept, mut work) = (vec![false; texels.len()], 0);
    for [a, b, c] in triangles {
        let [near, far] = [a.min(b).min(c).floor(), a.max(b).max(c).ceil()].map(|at| at.as_uvec2().min(size));
        work += u64::from((far - near).element_product());
        if work > MOST_COVERINGS * texels.len() as u64 {
            return Err("has too fine a polygon: set Trim mode to Trim".to_owned());
        }
        for (x, y) in (near.y..far.y).flat_map(|y| (near.x..far.x).map(move |x| (x, y))) {
            let centre = vec2(x as f32, y as f32) + 0.5;
            let sides = [(a, b), (b, c), (c, a)].map(|(from, to)| (to - from).perp_dot(centre - from));
            is_kept[(y * size.x + x) as usize] |=
                sides.iter().all(|&it| it >= 0.0) || sides.iter().all(|&it| it <= 0.0);
        }
    }
    texels.iter_mut().zip(is_kept).filter(|(_, is_kept)| !is_kept).for_each(|(texel, _)| *texel = [0; 4]);
    Ok(())
}
