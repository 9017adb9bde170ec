//! Reads a font file: glyph outlines, advances and kerning.

use super::Outline;
use super::field::DistanceField;
use crate::engine::{Rect, Region};
use crate::json::{Node, ReadError};

const FORMAT: u32 = 1;
/// Advances and kerning are whole thousandths of an em.
const PER_EM: f32 = 1000.0;
const ASCII: usize = 128;
/// Enough glyphs for any game's text.
const MOST_LETTERS: usize = 5000;

/// All lengths are in ems.
#[derive(Clone)]
pub(super) struct Glyphs {
    list: Vec<Glyph>,
    /// Maps a code point to its index in `list`. A missing glyph has an out-of-range index.
    places: Vec<u32>,
    /// Indexed by the first and then the second character. Only ASCII is kerned.
    kerning: Vec<[f32; ASCII]>,
}

#[derive(Clone)]
pub(super) struct Glyph {
    pub ink: Option<Ink>,
    pub advance: f32,
}

#[derive(Clone, Copy)]
pub(super) struct Ink {
    pub region: Region,
    /// The glyph's rectangle, relative to the pen position, which is at half the height of a capital.
    pub area: Rect,
}

impl Glyphs {
    pub fn read(file: Node) -> Result<(Self, Vec<(char, DistanceField)>), ReadError> {
        file.allow_only(&["format", "glyphs", "kerning"])?;
        file.require("format")?.integer(FORMAT..=FORMAT)?;
        let mut glyphs = Self { list: Vec::new(), places: Vec::new(), kerning: vec![[0.0; ASCII]; ASCII] };
        let mut fields = Vec::new();
        for (key, glyph) in file.require("glyphs")?.entries()? {
            if glyphs.list.len() == MOST_LETTERS {
                return Err(glyph.error(format!("a font may have at most {MOST_LETTERS} letters")));
            }
            let [letter] = letters(key, glyph)?;
            let index = glyphs.list.len();
            let [advance, texels_per_em, outline] = glyph.list(Ok)?[..] else {
                return Err(glyph.error("expected [advance, texels to an em, outline]"));
            };
            let shape = Outline::read(outline.text()?).map_err(|cause| outline.error(cause))?;
            let ink = DistanceField::new(shape, texels_per_em.integer(16..=64)? as f32).map(|field| {
                let whole = Rect::new(0.0, 0.0, 1.0, 1.0);
                let region = Region { image: fields.len() as u16, uv: whole, kept: whole, aspect: 1.0 };
                let ink = Ink { region, area: field.area() };
                fields.push((letter, field));
                ink
            });
            let code = letter as usize;
            glyphs.places.resize(glyphs.places.len().max(code + 1), u32::MAX);
            glyphs.places[code] = index as u32;
            glyphs.list.push(Glyph { ink, advance: ems(advance)? });
        }
        for (key, shift) in file.require("kerning")?.entries()? {
            let [first, second] = letters(key, shift)?.map(|letter| letter as usize);
            let entry = glyphs.kerning.get_mut(first).and_then(|row| row.get_mut(second));
            *entry.ok_or_else(|| shift.error("only ASCII letters can be kerned"))? = ems(shift)?;
        }
        Ok((glyphs, fields))
    }

    pub fn set_first_image(&mut self, id: u16) {
        self.list.iter_mut().filter_map(|glyph| glyph.ink.as_mut()).for_each(|ink| ink.region.image += id);
    }

    pub fn get(&self, letter: char) -> Option<&Glyph> {
        let exactly = |letter: char| self.list.get(*self.places.get(letter as usize)? as usize);
        exactly(letter).or_else(|| exactly(ascii_fallback(letter)))
    }

    pub fn kerning(&self, first: char, second: char) -> f32 {
        *self.kerning.get(first as usize).and_then(|row| row.get(second as usize)).unwrap_or(&0.0)
    }
}

/// Maps typographic spaces, quotes and dashes to ASCII ones, which are drawn if the font lacks the original.
fn ascii_fallback(letter: char) -> char {
    match letter {
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '–' | '—' => '-',
        _ if letter.is_whitespace() => ' ',
        _ => letter,
    }
}

fn ems(node: Node) -> Result<f32, ReadError> {
    Ok(node.integer(-10_000..=10_000)? as f32 / PER_EM)
}

fn letters<const N: usize>(key: &str, value: Node) -> Result<[char; N], ReadError> {
    Vec::from_iter(key.chars()).try_into().map_err(|_| value.error(format!("the key must be {N} letters long")))
}
