//! Text rendering with distance fields. One texture size stays crisp at any scale, and an outline is the same glyph
//! drawn with a different distance threshold.

mod field;
mod glyphs;
mod lines;
mod outline;

use super::{Batch, Rect, Region, Sprite, Tint};
use crate::json::{Node, ReadError};
pub use field::DistanceField;
use field::{INSIDE, OUTSIDE};
use glam::{Vec2, vec2};
use glyphs::{Glyph, Glyphs};
pub use outline::Outline;

const FALLBACK_CHAR: char = '?';
/// The shader gets the on-screen width of a field's distance range in fixed point, with this many units to a pixel.
const SHARPNESS_UNITS_PER_PIXEL: f32 = 4.0;

#[derive(Clone)]
pub struct Font {
    glyphs: Glyphs,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Align {
    Left,
    Center,
    Right,
}

#[derive(Clone, Copy, Debug)]
pub struct TextStyle {
    /// The font size: the length of one em.
    pub size: f32,
    pub fill: Tint,
    pub outline: Option<Tint>,
    pub align: Align,
    /// Longer text is drawn smaller, never cut.
    pub max_width: f32,
}

impl TextStyle {
    pub const fn new(size: f32, fill: Tint) -> Self {
        Self { size, fill, outline: None, align: Align::Center, max_width: f32::INFINITY }
    }

    pub const fn outlined(self, outline: Tint) -> Self {
        Self { outline: Some(outline), ..self }
    }

    pub const fn left(self) -> Self {
        Self { align: Align::Left, ..self }
    }

    pub const fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    pub const fn within(self, max_width: f32) -> Self {
        Self { max_width, ..self }
    }
}

impl Font {
    /// Reads a font and the distance fields of its letters. Call `set_first_image` before drawing with it.
    pub fn read(file: Node) -> Result<(Self, Vec<(char, DistanceField)>), ReadError> {
        Glyphs::read(file).map(|(glyphs, fields)| (Self { glyphs }, fields))
    }

    /// Records the id that the first field has among the images. The others follow it.
    pub(super) fn set_first_image(&mut self, id: u16) {
        self.glyphs.set_first_image(id);
    }

    pub fn covers(&self, text: &str) -> bool {
        text.chars().all(|letter| self.glyphs.get(letter).is_some())
    }

    pub fn width(&self, text: &str, size: f32) -> f32 {
        self.widths(text, size).last().unwrap_or(0.0)
    }

    /// Breaks `text` into lines no wider than `width`: at `\n`, wherever Unicode allows, and within a
    /// word only if it is too long for a line.
    pub fn wrap<'a>(&'a self, text: &'a str, size: f32, width: f32) -> impl Iterator<Item = &'a str> + Clone {
        let mut rest = text;
        std::iter::from_fn(move || {
            let text = rest.trim_start_matches(lines::is_space);
            if text.is_empty() {
                return None;
            }
            let line;
            (line, rest) = lines::first_line(text, self.widths(text, size).map(|so_far| so_far <= width));
            Some(line)
        })
    }

    /// Returns a wrap width that gives as many lines as `width` but reads better: lines end at punctuation where they
    /// can, and are otherwise of similar length.
    pub fn even_width(&self, text: &str, size: f32, width: f32) -> f32 {
        const STEPS: u8 = 12;
        let count_lines_and_clauses = |width| {
            let lines = self.wrap(text, size, width);
            lines.fold((0, 0), |(all, clauses), line| (all + 1, clauses + u32::from(lines::ends_a_clause(line))))
        };
        let (lines, clauses) = count_lines_and_clauses(width);
        if lines < 2 {
            return width;
        }
        // Any narrower, and the longest word would be broken.
        let longest = lines::unbreakable_runs(text).map(|word| self.width(word, size)).fold(0.0, f32::max);
        let mut best = (clauses, width);
        for step in 1..=STEPS {
            let narrower = width * (1.0 - 0.5 * f32::from(step) / f32::from(STEPS));
            match count_lines_and_clauses(narrower) {
                (count, _) if count != lines || narrower <= longest => break,
                (_, clauses) if clauses >= best.0 => best = (clauses, narrower),
                _ => {}
            }
        }
        best.1
    }

    /// Draws one line with the middle of its capitals at the height of `at`.
    pub fn draw(&self, batch: &mut Batch, text: &str, at: Vec2, style: TextStyle) {
        const OUTLINE: f32 = 0.115;
        const SHADOW_DROP: f32 = 0.045;
        const FIELD_ROUNDING: f32 = 0.02;
        let width = self.width(text, 1.0);
        let size = style.size.min(style.max_width / width);
        let lead = match style.align {
            Align::Left => 0.0,
            Align::Center => width / 2.0,
            Align::Right => width,
        };
        let range = OUTSIDE + INSIDE;
        let sharpness = (range * size * batch.view.scale * SHARPNESS_UNITS_PER_PIXEL).round().max(1.0) as u8;
        // A field reaches far enough for an outline. The fill needs only its soft edge, and the field's own rounding.
        let soft_edge = range * SHARPNESS_UNITS_PER_PIXEL / f32::from(sharpness) / 2.0;
        let fill_trim = (OUTSIDE - soft_edge - FIELD_ROUNDING).max(0.0);
        let mut pass = |tint: Tint, thickening: f32, drop: f32, trim: f32| {
            let edge = ((OUTSIDE - thickening) / range * 255.0).round() as u8;
            for (pen, glyph) in self.position_glyphs(text) {
                let Some(ink) = glyph.and_then(|glyph| glyph.ink) else { continue };
                let center = at + (vec2(pen - lead, drop) + ink.area.center()) * size;
                let margin = trim / ink.area.size();
                let kept = Rect { min: margin, max: 1.0 - margin };
                let region = Region { uv: kept, kept, ..ink.region };
                let sprite = Sprite::new(region, center, 0.0).sized(ink.area.size() * size);
                batch.add_styled(sprite.tinted(tint), [edge, sharpness]);
            }
        };
        if let Some(outline) = style.outline {
            // One pass, set a little low, gives both the outline and its shadow.
            pass(outline, OUTLINE + SHADOW_DROP / 2.0, SHADOW_DROP / 2.0, 0.0);
        }
        pass(style.fill, 0.0, 0.0, fill_trim);
    }

    /// The running width of the text after each letter.
    fn widths(&self, text: &str, size: f32) -> impl Iterator<Item = f32> {
        self.position_glyphs(text).map(move |(pen, glyph)| (pen + glyph.map_or(0.0, |glyph| glyph.advance)) * size)
    }

    /// For each letter, the pen's distance from the start of the line, and the glyph.
    fn position_glyphs(&self, text: &str) -> impl Iterator<Item = (f32, Option<&Glyph>)> {
        let (mut pen, mut previous) = (0.0, '\0');
        text.chars().map(move |letter| {
            let glyph = self.glyphs.get(letter).or_else(|| self.glyphs.get(FALLBACK_CHAR));
            let start = pen + self.glyphs.kerning(previous, letter);
            pen = start + glyph.map_or(0.0, |glyph| glyph.advance);
            previous = letter;
            (start, glyph)
        })
    }
}
