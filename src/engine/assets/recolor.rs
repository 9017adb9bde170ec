//! Repaints an image as it is loaded, so that a second palette costs neither a download nor room on the GPU.

use super::Texel;
use glam::Vec3;

/// Pairs of a colour in the picture and the colour that it becomes, each as `0xrrggbb`. Any other colour moves with the
/// pairs that it is near, so shading stays smooth. A pair of equal colours holds its neighbours still.
pub type Recolor = [(u32, u32); 7];

/// Keeps a pair's pull finite on its own colour.
const SOFTNESS: f32 = 0.004;
/// The pull to stay as it is, which wins for a colour that is far from every pair.
const INERTIA: f32 = 100.0;

/// `texels` are premultiplied.
pub(super) fn recolor(texels: &mut [Texel], pairs: &Recolor) {
    let rgb = |[_, red, green, blue]: [u8; 4]| Vec3::new(red.into(), green.into(), blue.into()) / 255.0;
    let pairs = pairs.map(|(from, to)| (rgb(from.to_be_bytes()), rgb(to.to_be_bytes())));
    for [red, green, blue, alpha] in texels.iter_mut().filter(|texel| texel[3] > 0) {
        let color = Vec3::new((*red).into(), (*green).into(), (*blue).into()) / f32::from(*alpha);
        let (mut shift, mut total) = (Vec3::ZERO, INERTIA);
        for (from, to) in pairs {
            let pull = (color.distance_squared(from) + SOFTNESS).powi(2).recip();
            shift += (to - from) * pull;
            total += pull;
        }
        let moved = (color + shift / total).clamp(Vec3::ZERO, Vec3::ONE) * f32::from(*alpha) + 0.5;
        [*red, *green, *blue] = moved.to_array().map(|channel| channel as u8);
    }
}
