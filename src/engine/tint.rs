//! The colour and opacity of a sprite.

/// A premultiplied colour that a sprite is multiplied by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tint(glam::Vec4);

impl Tint {
    pub const WHITE: Self = Self::hex(0xffffff);
    pub const CLEAR: Self = Self(glam::Vec4::ZERO);

    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self(glam::Vec4::new(red as f32 / 255.0, green as f32 / 255.0, blue as f32 / 255.0, 1.0))
    }

    #[inline]
    pub fn faded(self, opacity: f32) -> Self {
        Self(self.0 * opacity.clamp(0.0, 1.0))
    }

    /// Makes the tint additive: the sprite brightens what is behind it instead of covering it.
    pub fn glowing(self) -> Self {
        Self(self.0.with_w(0.0))
    }

    pub fn towards(self, other: Self, amount: f32) -> Self {
        Self(self.0.lerp(other.0, amount))
    }

    pub fn channels(self) -> [f32; 4] {
        self.0.to_array()
    }

    #[inline]
    pub(super) fn bytes(self) -> [u8; 4] {
        super::fast_math::round_to_u8(self.0.clamp(glam::Vec4::ZERO, glam::Vec4::ONE) * 255.0)
    }
}
