//! Reads a font file: glyph outlines, advances and kerning.

use super::field::DistanceField;
use super::{LetterStrip, Outline};
use crate::engine::{Rect, Region};
use crate::json::{Node, ReadError};

const FORMAT: u32 = 1;
/// Advances and kerning are whole thousandths of an em.
const PER_EM: f32 = 1000.0;
const ASCII: usize = 128;
/// Enough glyphs for any game's text, and few enough to generate at launch.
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
    pub channel: u8,
    /// The glyph's rectangle, relative to the pen position, which is at half the height of a capital.
    pub area: Rect,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Script {
    Ascii,
    OtherAlphabets,
    Han,
    Hangul,
}

impl Script {
    fn of(code: usize) -> Self {
        match code {
            ..ASCII => Self::Ascii,
            0xac00..0xd7b0 => Self::Hangul,
            0x3000.. => Self::Han,
            _ => Self::OtherAlphabets,
        }
    }
}

impl Glyphs {
    pub fn read(file: Node) -> Result<(Self, Vec<LetterStrip>), ReadError> {
        file.allow_only(&["format", "glyphs", "kerning"])?;
        file.require("format")?.integer(FORMAT..=FORMAT)?;
        let mut glyphs = Self { list: Vec::new(), places: Vec::new(), kerning: vec![[0.0; ASCII]; ASCII] };
        let mut fields = Vec::new();
        for (key, glyph) in file.require("glyphs")?.entries()? {
            if glyphs.list.len() == MOST_LETTERS {
                return Err(glyph.error(format!("a font may have at most {MOST_LETTERS} letters")));
            }
            let [code] = code_points(key, glyph)?;
            let index = glyphs.list.len();
            let [advance, texels_per_em, outline] = glyph.list(Ok)?[..] else {
                return Err(glyph.error("expected [advance, texels to an em, outline]"));
            };
            let shape = Outline::read(outline.text()?).map_err(|cause| outline.error(cause))?;
            if let Some(field) = DistanceField::new(shape, texels_per_em.integer(16..=64)? as f32) {
                fields.push((Script::of(code), index, field));
            }
            glyphs.places.resize(glyphs.places.len().max(code + 1), u32::MAX);
            glyphs.places[code] = index as u32;
            glyphs.list.push(Glyph { ink: None, advance: ems(advance)? });
        }
        for (key, shift) in file.require("kerning")?.entries()? {
            let [first, second] = code_points(key, shift)?;
            let entry = glyphs.kerning.get_mut(first).and_then(|row| row.get_mut(second));
            *entry.ok_or_else(|| shift.error("only ASCII letters can be kerned"))? = ems(shift)?;
        }
        let strips = glyphs.lay_out(fields);
        Ok((glyphs, strips))
    }

    /// Packs the fields into strips. Each script has strips of its own, so that a language loads only what it uses, and
    /// glyphs of a similar height share a strip.
    fn lay_out(&mut self, mut fields: Vec<(Script, usize, DistanceField)>) -> Vec<LetterStrip> {
        fields.sort_by_key(|(script, _, field)| (*script, std::cmp::Reverse(field.size.y)));
        let (mut fields, mut strips) = (fields.into_iter().peekable(), Vec::new());
        while let Some(&(script, ..)) = fields.peek() {
            let (mut strip, mut placed) = (LetterStrip::default(), Vec::new());
            while let Some((_, _, field)) = fields.peek().filter(|next| next.0 == script)
                && let Some(slot) = strip.next_slot(field.size.x)
                && let Some((_, index, field)) = fields.next()
            {
                placed.push((index, slot, field.size, field.area()));
                strip.push(field, slot);
            }
            let whole = strip.size().as_vec2();
            for (index, (channel, corner), size, area) in placed {
                let uv = Rect { min: corner.as_vec2() / whole, max: (corner + size).as_vec2() / whole };
                let region =
                    Region { image: strips.len() as u16, uv, kept: Rect::new(0.0, 0.0, 1.0, 1.0), aspect: 1.0 };
                self.list[index].ink = Some(Ink { region, channel, area });
            }
            strips.push(strip);
        }
        strips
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

fn code_points<const N: usize>(key: &str, value: Node) -> Result<[usize; N], ReadError> {
    let codes: Vec<usize> = key.chars().map(|letter| letter as usize).collect();
    codes.try_into().map_err(|_| value.error(format!("the key must be {N} letters long")))
}
