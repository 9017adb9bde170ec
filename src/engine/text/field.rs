//! Signed distance fields for glyphs. They are generated when first drawn, because outlines are exact and a quarter of the
//! download size.

use super::Outline;
use crate::engine::Rect;
use crate::engine::assets::Texel;
use glam::{IVec2, UVec2, Vec2, Vec4, vec4};

/// How far a field reaches outside a letter and inside it, in ems: just beyond what an outline and a soft edge need.
pub const OUTSIDE: f32 = 0.18;
pub const INSIDE: f32 = 0.06;
/// Distances are worked out for this many texels of a row at once.
const LANES: usize = 4;
/// No letter's field is wider or taller.
const LONGEST_SIDE: u32 = 288;

/// Where one glyph's distance field lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FieldShape {
    pub texels_per_em: u8,
    /// The field's top left corner, in texels from the pen position.
    pub corner: IVec2,
    pub size: UVec2,
}

impl FieldShape {
    /// The smallest that there can be.
    pub const BLANK: Self = Self { texels_per_em: 16, corner: IVec2::ZERO, size: UVec2::splat(4) };

    /// Returns `None` for a glyph with an empty outline, such as a space.
    pub fn around(outline: &Outline, texels_per_em: u8) -> Option<Self> {
        let em = f32::from(texels_per_em);
        let texel = |point: IVec2, margin: f32| ((point.as_vec2() / Outline::PER_EM as f32 + margin) * em).round();
        let (min, max) = outline.bounds()?;
        let (min, max) = (texel(min, -OUTSIDE), texel(max, OUTSIDE));
        Some(Self { texels_per_em, corner: min.as_ivec2(), size: (max - min).as_uvec2() })
    }

    pub fn is_within_limits(self) -> bool {
        let sides = Self::BLANK.size.x..=LONGEST_SIDE;
        (16..=64).contains(&self.texels_per_em) && sides.contains(&self.size.x) && sides.contains(&self.size.y)
    }

    /// The rectangle that the field covers, in ems from the pen position.
    pub fn area(self) -> Rect {
        let (corner, em) = (self.corner.as_vec2(), f32::from(self.texels_per_em));
        Rect { min: corner / em, max: (corner + self.size.as_vec2()) / em }
    }

    /// Computes the field, row by row. Its values are in the alpha channel, and run from 0 at `OUTSIDE` to 255 at `INSIDE`.
    pub fn texels(self, outline: &Outline) -> Vec<Texel> {
        let mut texels = Vec::with_capacity(self.size.element_product() as usize);
        let (mut canvas, em) = (Canvas::new(self.size), f32::from(self.texels_per_em));
        for contour in &outline.contours {
            let mut points: Vec<Vec2> = contour.iter().map(|&point| self.texel(point)).collect();
            points.dedup();
            canvas.add_contour(&points, em);
        }
        let per_texel = 255.0 / ((OUTSIDE + INSIDE) * em);
        let edge = 255.0 * OUTSIDE / (OUTSIDE + INSIDE) + 0.5;
        let mut row = vec![[0; LANES]; canvas.columns];
        for (squared_distances, crossings) in
            canvas.squared_distances.chunks(canvas.columns).zip(canvas.crossings.chunks(canvas.columns))
        {
            let mut inside = false;
            for ((values, squared_distances), crossings) in row.iter_mut().zip(squared_distances).zip(crossings) {
                let sides = crossings.map(|crossing| {
                    inside ^= crossing;
                    if inside { per_texel } else { -per_texel }
                });
                let levels = Vec4::from(squared_distances.to_array().map(f32::sqrt)) * Vec4::from(sides) + edge;
                *values = levels.to_array().map(|level| level as u8);
            }
            texels.extend(row.as_flattened()[..self.size.x as usize].iter().map(|&value| [0, 0, 0, value]));
        }
        texels
    }

    /// Converts an outline point to texel coordinates, with the centre of the first texel as the origin.
    fn texel(self, point: IVec2) -> Vec2 {
        let from_pen = point.as_vec2() * (f32::from(self.texels_per_em) / Outline::PER_EM as f32);
        // Only a damaged file has points outside the field.
        (from_pen - self.corner.as_vec2() - 0.5).clamp(Vec2::ZERO, self.size.as_vec2() - 2.0)
    }
}

struct Canvas {
    size: UVec2,
    /// The number of groups of `LANES` texels in a row.
    columns: usize,
    /// The square of each texel's distance from the nearest edge so far.
    squared_distances: Vec<Vec4>,
    /// Whether the scan line crosses the outline just before each texel.
    crossings: Vec<[bool; LANES]>,
}

impl Canvas {
    fn new(size: UVec2) -> Self {
        let columns = (size.x as usize).div_ceil(LANES);
        let count = columns * size.y as usize;
        Self { size, columns, squared_distances: vec![Vec4::MAX; count], crossings: vec![[false; LANES]; count] }
    }

    /// Adds one contour. An edge can be the nearest only for texels in the strip perpendicular to it, or in the wedge
    /// between that strip and the previous edge's. For speed, only the bounding box of those is measured.
    fn add_contour(&mut self, points: &[Vec2], em: f32) {
        let &[.., before_last, last] = points else { return };
        let outward = |from: Vec2, to: Vec2| (from - to).perp().normalize_or_zero();
        let (mut from, mut old_normal) = (last, outward(before_last, last));
        for &to in points {
            let normal = outward(from, to);
            let tip = (old_normal + normal) / (1.0 + old_normal.dot(normal));
            let (low, high) = if tip.is_finite() { (tip, tip) } else { (Vec2::NEG_ONE, Vec2::ONE) };
            let low = low.min(old_normal).min(normal).max(Vec2::NEG_ONE);
            let high = high.max(old_normal).max(normal).min(Vec2::ONE);
            let min = (from + (low * OUTSIDE).min(high * -INSIDE) * em)
                .min(to + (normal * OUTSIDE).min(normal * -INSIDE) * em);
            let max = (from + (high * OUTSIDE).max(low * -INSIDE) * em)
                .max(to + (normal * OUTSIDE).max(normal * -INSIDE) * em);
            self.measure(from, to, min.as_uvec2(), (max + 1.01).as_uvec2().min(self.size));
            self.mark_crossings(from, to);
            (from, old_normal) = (to, normal);
        }
    }

    fn measure(&mut self, from: Vec2, to: Vec2, min: UVec2, max: UVec2) {
        let along = to - from;
        let fraction = along / along.length_squared().max(f32::EPSILON);
        for column in min.x as usize / LANES..(max.x as usize).div_ceil(LANES) {
            let x = vec4(0.0, 1.0, 2.0, 3.0) + ((column * LANES) as f32 - from.x);
            for row in min.y..max.y {
                let y = row as f32 - from.y;
                let part = (x * fraction.x + y * fraction.y).max(Vec4::ZERO).min(Vec4::ONE);
                let (across, down) = (x - part * along.x, y - part * along.y);
                let square = &mut self.squared_distances[row as usize * self.columns + column];
                *square = square.min(across * across + down * down);
            }
        }
    }

    fn mark_crossings(&mut self, from: Vec2, to: Vec2) {
        let (next, slope) = (|place: f32| (place + 1.0) as usize, (to.x - from.x) / (to.y - from.y));
        for row in next(from.y.min(to.y))..next(from.y.max(to.y)) {
            let x = next(from.x + (row as f32 - from.y) * slope);
            self.crossings.as_flattened_mut()[row * self.columns * LANES + x] ^= true;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::LetterFile;
    use glam::vec2;

    /// A brute-force reference. It measures every edge and uses the winding number, so overlapping or reversed contours
    /// fail the test.
    fn reference_value(field: FieldShape, outline: &Outline, at: Vec2) -> f32 {
        let (mut nearest, mut turned) = (f32::MAX, 0.0);
        for contour in &outline.contours {
            for (&from, &to) in contour.iter().zip(contour.iter().cycle().skip(1)) {
                let (from, to) = (field.texel(from) - at, field.texel(to) - at);
                let part = (-from.dot(to - from) / from.distance_squared(to)).clamp(0.0, 1.0);
                nearest = nearest.min(from.lerp(to, part).length() / f32::from(field.texels_per_em));
                turned += from.perp_dot(to).atan2(from.dot(to));
            }
        }
        let depth = if turned > 3.0 { nearest } else { -nearest };
        ((depth + OUTSIDE) / (OUTSIDE + INSIDE) * 255.0).clamp(0.0, 255.0)
    }

    #[test]
    fn the_fields_of_the_shipped_letters_are_their_true_distances() {
        for part in ["basic", "accented", "cyrillic", "hangul", "hanzi", "kana"] {
            let file =
                LetterFile::read(std::fs::read(format!("assets/lettering/{part}.letters")).unwrap().into()).unwrap();
            for letter in (1..file.count()).step_by(file.count() / 8) {
                let (field, outline) = (file.shape(letter).unwrap(), file.outline(letter).unwrap());
                let texels = field.texels(&outline);
                assert_eq!(texels.len() as u32, field.size.element_product());
                for (index, [.., value]) in (0..).zip(texels) {
                    let at = vec2((index % field.size.x) as f32, (index / field.size.x) as f32);
                    let (plain, letter) = (reference_value(field, &outline, at), file.letter(letter));
                    assert!((f32::from(value) - plain).abs() < 0.6, "{letter:?} at {at}: {value} for {plain}");
                }
            }
        }
    }
}
