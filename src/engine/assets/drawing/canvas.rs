//! A layer of a drawing as it is rasterised. It knows which part of it has been drawn on, and works only on that.

use glam::{IVec2, ivec2};
use std::ops::Range;

/// Premultiplied red, green, blue and alpha, from the lowest byte.
pub type Pixel = u32;

/// Multiplies every channel by `amount` over 255, two channels at a time.
#[inline(always)]
pub fn scaled(pixel: Pixel, amount: u8) -> Pixel {
    let pair = |pair: u32| {
        let product = (pair & 0x00ff_00ff) * u32::from(amount) + 0x0080_0080;
        (product + (product >> 8 & 0x00ff_00ff)) >> 8 & 0x00ff_00ff
    };
    pair(pixel) | pair(pixel >> 8) << 8
}

#[inline(always)]
pub fn over(front: Pixel, back: Pixel) -> Pixel {
    match alpha(front) {
        u8::MAX => front,
        alpha => front.wrapping_add(scaled(back, u8::MAX - alpha)),
    }
}

#[inline(always)]
fn alpha(pixel: Pixel) -> u8 {
    (pixel >> 24) as u8
}

pub struct Canvas {
    pub pixels: Vec<Pixel>,
    pub size: IVec2,
    /// The corners of the part that may not be clear.
    drawn: (IVec2, IVec2),
}

impl Canvas {
    pub fn new(size: IVec2) -> Self {
        Self { pixels: vec![0; size.element_product() as usize], size, drawn: (size, IVec2::ZERO) }
    }

    /// Call it for any rectangle before drawing in it.
    pub fn mark(&mut self, min: IVec2, max: IVec2) {
        self.drawn = (self.drawn.0.min(min).max(IVec2::ZERO), self.drawn.1.max(max).min(self.size));
    }

    pub fn clear(&mut self) {
        self.drawn_rows().for_each(|row| self.pixels[row].fill(0));
        self.drawn = (self.size, IVec2::ZERO);
    }

    pub fn blend(&mut self, layer: &Self, opacity: u8) {
        self.mark(layer.drawn.0, layer.drawn.1);
        for row in layer.drawn_rows() {
            for (back, &front) in self.pixels[row.clone()].iter_mut().zip(&layer.pixels[row]) {
                if front != 0 {
                    *back = over(scaled(front, opacity), *back);
                }
            }
        }
    }

    pub fn clip_to(&mut self, shape: &Self) {
        for row in self.drawn_rows() {
            for (pixel, &mask) in self.pixels[row.clone()].iter_mut().zip(&shape.pixels[row]) {
                *pixel = scaled(*pixel, alpha(mask));
            }
        }
    }

    /// Two box blurs along each axis stand in for a Gaussian one whose standard deviation is `sigma` pixels.
    pub fn blur(&mut self, sigma: f32) {
        // Any wider, and the sum of a box would overflow its 16 bits.
        let radius = ((((6.0 * sigma * sigma + 1.0).sqrt() - 1.0) / 2.0).round() as i32).min(127);
        if radius == 0 || self.drawn.0.cmpge(self.drawn.1).any() {
            return;
        }
        self.mark(self.drawn.0 - 2 * radius, self.drawn.1 + 2 * radius);
        let (min, extent) = (self.drawn.0, self.drawn.1 - self.drawn.0);
        let strides = ivec2(1, self.size.x);
        let (mut line, mut halfway) = (Vec::new(), Vec::new());
        for (along, across) in [(0, 1), (1, 0)] {
            for offset in 0..extent[across] {
                let first = (min.dot(strides) + offset * strides[across]) as usize;
                let (stride, count) = (strides[along] as usize, extent[along] as usize);
                line.clear();
                line.extend(self.pixels[first..].iter().step_by(stride).take(count).map(|&pixel| widened(pixel)));
                box_blur(&line, &mut halfway, radius as usize);
                box_blur(&halfway, &mut line, radius as usize);
                let pixels = self.pixels[first..].iter_mut().step_by(stride);
                pixels.zip(&line).for_each(|(pixel, &wide)| *pixel = narrowed(wide));
            }
        }
    }

    fn drawn_rows(&self) -> impl Iterator<Item = Range<usize>> + use<> {
        let ((min, max), width) = (self.drawn, self.size.x);
        (min.y..max.y).map(move |y| (y * width + min.x) as usize..(y * width + max.x.max(min.x)) as usize)
    }
}

/// A pixel with 16 bits for each channel, so that one addition sums all four.
#[inline(always)]
fn widened(pixel: Pixel) -> u64 {
    (u64::from(pixel) | u64::from(pixel) << 24) & 0x00ff_00ff_00ff_00ff
}

#[inline(always)]
fn narrowed(wide: u64) -> Pixel {
    (wide | wide >> 24) as Pixel
}

fn box_blur(line: &[u64], blurred: &mut Vec<u64>, radius: usize) {
    const EVERY_OTHER_CHANNEL: u64 = 0x0000_ffff_0000_ffff;
    let reciprocal = (1 << 16) / (2 * radius as u64 + 1);
    let means = |sums: u64| ((sums & EVERY_OTHER_CHANNEL) * reciprocal + 0x8000_0000_8000) >> 16 & 0x00ff_0000_00ff;
    let mut sum: u64 = line.iter().take(radius).sum();
    blurred.clear();
    blurred.extend((0..line.len()).map(|index| {
        sum += line.get(index + radius).unwrap_or(&0);
        let mean = means(sum) | means(sum >> 16) << 16;
        sum -= line.get(index.wrapping_sub(radius)).unwrap_or(&0);
        mean
    }));
}
