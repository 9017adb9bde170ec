//! The colours that the UI shares.

use crate::engine::Tint;

pub const FLOOR: Tint = Tint::hex(0x14224e);
pub const LAWN: Tint = Tint::hex(0x76c83c);
pub const HEDGE: Tint = Tint::hex(0x14603a);
pub const TEXT: Tint = Tint::hex(0x6b3814);
pub const SOFT_TEXT: Tint = Tint::hex(0x865024);
pub const GOLD: Tint = Tint::hex(0xffe02e);
pub const PALE_GOLD: Tint = Tint::hex(0xfff3a8);

/// Text outline colours, named after the background that the text is on.
pub const ON_BLUE: Tint = Tint::hex(0x0d3484);
pub const ON_GREEN: Tint = Tint::hex(0x10491e);
pub const ON_RED: Tint = Tint::hex(0x680c26);
pub const ON_WOOD: Tint = Tint::hex(0x5f3012);
pub const ON_BOARD: Tint = Tint::hex(0x84124a);
pub const ON_PANEL: Tint = Tint::hex(0x8a4408);

/// Each portal pair has one of these, and a number too.
pub const PORTALS: [Tint; 8] = [
    Tint::hex(0xd884ff),
    Tint::hex(0x4ff0e0),
    Tint::hex(0xffb23c),
    Tint::hex(0xff7a9c),
    Tint::hex(0xb4f04a),
    Tint::hex(0x6cb4ff),
    Tint::hex(0xfff06a),
    Tint::hex(0xf4f4f4),
];
