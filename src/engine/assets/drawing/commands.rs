//! The commands of a drawing, as bytes. The baker writes them from SVG. Every number is a zigzag varint.

use crate::engine::varint;
use glam::{Affine2, Vec2, vec2};

/// Lengths and positions are whole numbers of these steps to a unit, and a transform's scales of those.
pub const POINT_STEPS: f32 = 8.0;
pub const MATRIX_STEPS: f32 = 512.0;

/// Each is one byte, followed by what its comment lists.
pub struct Command;

impl Command {
    /// Ends the drawing, or the innermost `LAYER` or `CLIP`.
    pub const END: u8 = 0;
    /// The two axes and the origin of the shapes that follow.
    pub const TRANSFORM: u8 = 1;
    /// Verbs, as far as `Verb::END`. The path stays for any number of fills and strokes.
    pub const PATH: u8 = 2;
    /// A byte that is 1 for the even-odd rule, and a paint.
    pub const FILL: u8 = 3;
    /// The width, a byte each for the cap and the join (round, flat or mitred, and then square or bevelled), the number
    /// of dash lengths, those lengths, the dashes' offset, and a paint.
    pub const STROKE: u8 = 4;
    /// A byte of opacity, the blur's standard deviation in the picture's pixels, and commands that are drawn as one.
    pub const LAYER: u8 = 5;
    /// Commands that draw a shape. Whatever the layer has outside that shape is erased.
    pub const CLIP: u8 = 6;
}

/// Each is one byte, followed by its points. A point is given as the step from the one before.
pub struct Verb;

impl Verb {
    pub const END: u8 = 0;
    pub const MOVE: u8 = 1;
    pub const LINE: u8 = 2;
    pub const QUADRATIC: u8 = 3;
    pub const CUBIC: u8 = 4;
    pub const CLOSE: u8 = 5;
}

/// A paint's first byte. A colour is four premultiplied bytes.
pub struct PaintKind;

impl PaintKind {
    /// One colour.
    pub const SOLID: u8 = 0;
    /// The two axes and the origin of a space in which the gradient runs from x = 0 to x = 1, as three points. Then the
    /// number of stops, and for each a byte of position and a colour that is not premultiplied.
    pub const LINEAR: u8 = 1;
    /// The same, but it runs from the origin to the unit circle.
    pub const RADIAL: u8 = 2;
}

/// The bytes that have yet to be read. Each method gives `None` if they run out.
pub struct CommandReader<'a>(pub &'a [u8]);

impl CommandReader<'_> {
    pub fn byte(&mut self) -> Option<u8> {
        self.0.split_off_first().copied()
    }

    pub fn color(&mut self) -> Option<[u8; 4]> {
        self.0.split_off(..4)?.try_into().ok()
    }

    pub fn number(&mut self) -> Option<i32> {
        varint::read(&mut self.0, 4)
    }

    pub fn count(&mut self, most: usize) -> Option<usize> {
        usize::try_from(self.number()?).ok().filter(|&count| count <= most)
    }

    pub fn length(&mut self) -> Option<f32> {
        Some(self.number()? as f32 / POINT_STEPS)
    }

    pub fn point(&mut self) -> Option<Vec2> {
        Some(vec2(self.length()?, self.length()?))
    }

    /// `axis_steps` is how finely its axes are stored.
    pub fn transform(&mut self, axis_steps: f32) -> Option<Affine2> {
        let scale = POINT_STEPS / axis_steps;
        Some(Affine2::from_cols(self.point()? * scale, self.point()? * scale, self.point()?))
    }
}
