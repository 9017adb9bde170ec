//! What a shape is filled with: a colour or a gradient.

use super::canvas::{Pixel, over, scaled};
use super::{CommandReader, POINT_STEPS, PaintKind};
use glam::{Affine2, Vec2, Vec4};

const RAMP_LENGTH: usize = 256;

pub struct Paint {
    kind: u8,
    /// From pixels to the gradient's own space.
    to_gradient: Affine2,
    /// The colours from the start of the gradient to its end. A solid paint uses only the first.
    ramp: [Pixel; RAMP_LENGTH],
}

impl Paint {
    pub const CLEAR: Self = Self { kind: PaintKind::SOLID, to_gradient: Affine2::IDENTITY, ramp: [0; RAMP_LENGTH] };

    /// `to_pixels` is the shape's transform.
    pub fn read(&mut self, reader: &mut CommandReader, to_pixels: Affine2) -> Option<()> {
        self.kind = reader.byte()?;
        if self.kind == PaintKind::SOLID {
            self.ramp[0] = Pixel::from_le_bytes(reader.color()?);
            return Some(());
        }
        self.to_gradient = (to_pixels * reader.transform(POINT_STEPS)?).inverse();
        let (mut from, mut earlier) = (0, None);
        for _ in 0..reader.count(RAMP_LENGTH)? {
            let (to, color) = (usize::from(reader.byte()?), Vec4::from(reader.color()?.map(f32::from)));
            let start = earlier.replace(color).unwrap_or(color);
            let step = (color - start) / (to as f32 - from as f32);
            for (pixel, steps) in self.ramp.get_mut(from..to)?.iter_mut().zip(0_u8..=u8::MAX) {
                *pixel = premultiplied(start + step * f32::from(steps));
            }
            from = to;
        }
        self.ramp[from..].fill(premultiplied(earlier?));
        Some(())
    }

    /// Paints the pixels of `row`, the first of which is centred on `start`, as far as the shape covers each.
    pub fn blend(&self, row: &mut [Pixel], coverage: &[u8], start: Vec2) {
        let (first, step) = (self.to_gradient.transform_point2(start), self.to_gradient.x_axis);
        let on_ramp = |position: f32| self.ramp[usize::from((position * 255.0 + 0.5) as u8)];
        match self.kind {
            PaintKind::SOLID => blend_row(row, coverage, |_| self.ramp[0]),
            PaintKind::LINEAR => blend_row(row, coverage, |x| on_ramp(first.x + step.x * x)),
            _ => blend_row(row, coverage, |x| on_ramp((first + step * x).length())),
        }
    }
}

#[inline(always)]
fn blend_row(row: &mut [Pixel], coverage: &[u8], color_at: impl Fn(f32) -> Pixel) {
    for (x, (pixel, &covered)) in (0_i32..).zip(row.iter_mut().zip(coverage)) {
        if covered != 0 {
            let color = color_at(x as f32);
            *pixel = over(if covered == u8::MAX { color } else { scaled(color, covered) }, *pixel);
        }
    }
}

#[inline]
fn premultiplied(color: Vec4) -> Pixel {
    let color = (color * (color.w / 255.0)).with_w(color.w) + 0.5;
    Pixel::from_le_bytes([color.x as u8, color.y as u8, color.z as u8, color.w as u8])
}
