//! Text rendering with distance fields. One texture size stays crisp at any scale, and an outline is the same glyph
//! drawn with a different distance threshold.

mod field;
mod font_file;
mod glyphs;
mod letter_file;
mod lines;
mod outline;
mod part;
mod shaping;

use super::{Batch, Rect, Sprite, Tint};
pub use field::FieldShape;
use field::{INSIDE, OUTSIDE};
pub use font_file::FontFile;
use glam::{Vec2, vec2};
use glyphs::Glyphs;
pub use glyphs::HanForms;
pub use letter_file::{LetterDesign, LetterFile};
pub use outline::Outline;
pub use part::Letter;
use shaping::Shaper;
pub use shaping::{MISSING_LETTER, is_invisible, is_mark};
use std::sync::Arc;

/// The shader gets the on-screen width of a field's distance range in fixed point, with this many units to a pixel.
const SHARPNESS_UNITS_PER_PIXEL: f32 = 4.0;

#[derive(Clone)]
pub struct Font {
    glyphs: Arc<Glyphs>,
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
    /// Every letter's image, in the order of their ids.
    pub fn letters(&self) -> impl Iterator<Item = Letter> {
        self.glyphs.parts.iter().flat_map(|part| (0..part.count).map(|index| Letter { part: part.clone(), index }))
    }

    /// Whether none of `text` is drawn as a box.
    pub fn covers(&self, text: &str) -> bool {
        !Shaper::new(&self.glyphs, text, HanForms::Chinese).any(|placed| placed.is_missing)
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
        self.draw_in(HanForms::Chinese, batch, text, at, style);
    }

    /// The same, for a reader who is used to these `forms`.
    pub fn draw_in(&self, forms: HanForms, batch: &mut Batch, text: &str, at: Vec2, style: TextStyle) {
        const OUTLINE: f32 = 0.115;
        const SHADOW_DROP: f32 = 0.045;
        const FIELD_ROUNDING: f32 = 0.02;
        let (width, forms) = (self.width(text, 1.0), self.glyphs.forms_of(text, forms));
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
            for ink in Shaper::new(&self.glyphs, text, forms).filter_map(|placed| placed.ink) {
                let center = at + (vec2(-lead, drop) + ink.area.center()) * size;
                let margin = trim / ink.area.size();
                let kept = Rect { min: margin, max: 1.0 - margin };
                let sprite = Sprite::new(ink.region(kept), center, 0.0).sized(ink.area.size() * size);
                batch.add_styled(sprite.tinted(tint), [edge, sharpness]);
            }
        };
        if let Some(outline) = style.outline {
            // One pass, set a little low, gives both the outline and its shadow.
            pass(outline, OUTLINE + SHADOW_DROP / 2.0, SHADOW_DROP / 2.0, 0.0);
        }
        pass(style.fill, 0.0, 0.0, fill_trim);
    }

    /// The running width of the text after each character. Both forms of a letter are equally wide.
    fn widths<'a>(&'a self, text: &'a str, size: f32) -> impl Iterator<Item = f32> {
        Shaper::new(&self.glyphs, text, HanForms::Chinese).map(move |placed| placed.end * size)
    }
}
