//! The colours and ornaments of a board's floor, frame and hedge. Each episode's theme has one.

use crate::engine::Tint;
use crate::resources::Art;
use crate::ui::Painter;

pub struct BoardStyle {
    /// The floor must be dark, or the pieces lose their contrast.
    pub floor: Tint,
    pub frame: Tint,
    /// The highlight along the middle of the frame.
    pub gleam: Tint,
    /// The ornament on the frame's corners, and its width in cells.
    pub corner: (Art, f32),
    /// What lies along the frame, its width, and how many cells apart.
    pub trim: (Art, f32, i32),
    /// The bushes round the board, and their tint.
    pub hedge: (Art, Tint),
    /// How white they are with frost, from 0 to 1.
    pub rime: f32,
    /// The decoration along the top of the hedge.
    pub on_hedge: Art,
}

impl BoardStyle {
    /// Slate in a frame of golden wood. A board that is in no episode has this too.
    pub const COTTAGE: Self = Self {
        floor: Tint::hex(0x3f5f88),
        frame: Tint::hex(0xf09c30),
        gleam: Tint::hex(0xfff0a8),
        corner: (Art::CornerDaisy, 0.62),
        trim: (Art::TrimVine, 0.9, 4),
        hedge: (Art::HedgeClump, Tint::WHITE),
        rime: 0.0,
        on_hedge: Art::LawnFlowers,
    };
    /// Nearly black in a white frame. Its ornaments are not drawn.
    const HIGH_CONTRAST: Self =
        Self { floor: Tint::hex(0x181a24), frame: Tint::WHITE, gleam: Tint::WHITE, ..Self::COTTAGE };

    pub(super) fn as_shown(&self, painter: &Painter) -> &Self {
        if painter.options.high_contrast { &Self::HIGH_CONTRAST } else { self }
    }
}
