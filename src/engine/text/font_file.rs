//! Reads a font's JSON: its parts, its kerning, and which letters and marks combine.

use super::field::FieldShape;
use super::glyphs::{ASCII, Glyphs, PER_EM};
use super::part::Part;
use super::{Font, LetterDesign, LetterFile, Outline};
use crate::engine::assets::{AssetError, Source};
use crate::json::{Node, ReadError};
use std::sync::{Arc, OnceLock};

/// Format 1 has its letters in the JSON itself.
const FORMAT: u32 = 2;
const MOST_PARTS: usize = 32;
/// In one part. It is enough for any game's text.
const MOST_LETTERS: u32 = 5000;

pub struct FontFile {
    parts: Vec<Part>,
    kerning: Vec<[f32; ASCII]>,
    compositions: Vec<[char; 3]>,
}

impl FontFile {
    pub fn read(file: Node) -> Result<Self, ReadError> {
        let (parts, compositions) = if file.require("format")?.integer(1..=FORMAT)? == 1 {
            file.allow_only(&["format", "glyphs", "kerning"])?;
            (vec![read_inline_part(file.require("glyphs")?)?], Vec::new())
        } else {
            file.allow_only(&["format", "parts", "kerning", "compositions"])?;
            let list = file.require("parts")?;
            if !(1..=MOST_PARTS).contains(&list.items()?.len()) {
                return Err(list.error(format!("a font has from 1 to {MOST_PARTS} parts")));
            }
            (list.list(read_part)?, read_compositions(file.require("compositions")?)?)
        };
        let mut kerning = vec![[0.0; ASCII]; ASCII];
        for (key, shift) in file.require("kerning")?.entries()? {
            let [first, second] = letters(key, shift)?.map(|letter| letter as usize);
            let entry = kerning.get_mut(first).and_then(|row| row.get_mut(second));
            *entry.ok_or_else(|| shift.error("only ASCII letters can be kerned"))? = f32::from(length(shift)?) / PER_EM;
        }
        Ok(Self { parts, kerning, compositions })
    }

    /// Reads the first part, and leaves the others until they are needed if `source` can be kept. The images of
    /// [`Font::letters`] must be given the ids from `first_image` on.
    pub fn open(mut self, source: &dyn Source, mut first_image: usize) -> Result<Font, AssetError> {
        let kept = source.kept();
        for (index, part) in self.parts.iter_mut().enumerate() {
            (part.first_image, part.source) = (first_image, kept.clone());
            first_image += part.count;
            if index == 0 || kept.is_none() {
                part.read_now(source)?;
            }
        }
        let parts = self.parts.into_iter().map(Arc::new).collect();
        Ok(Font { glyphs: Arc::new(Glyphs::new(parts, self.kerning, self.compositions)) })
    }
}

fn new_part(path: &str, count: usize, pages: [u128; 2]) -> Part {
    Part { path: path.into(), count, pages, is_japanese: false, first_image: 0, source: None, file: OnceLock::new() }
}

fn read_part(node: Node) -> Result<Part, ReadError> {
    node.allow_only(&["file", "letters", "pages", "japanese"])?;
    let mut pages = [0; 2];
    for page in node.require("pages")?.items()? {
        let page = page.integer(0..=255_u32)?;
        pages[page as usize / 128] |= 1 << (page % 128);
    }
    let count = node.require("letters")?.integer(0..=MOST_LETTERS)? as usize;
    let is_japanese = node.optional("japanese", Node::boolean)?.unwrap_or(false);
    Ok(Part { is_japanese, ..new_part(node.require("file")?.text()?, count, pages) })
}

fn read_compositions(node: Node) -> Result<Vec<[char; 3]>, ReadError> {
    let triples = node.text()?.split(' ').filter(|triple| !triple.is_empty());
    let triples: Vec<[char; 3]> = triples.map(|triple| letters(triple, node)).collect::<Result<_, _>>()?;
    if triples.is_sorted() { Ok(triples) } else { Err(node.error("the compositions are out of order")) }
}

fn read_inline_part(glyphs: Node) -> Result<Part, ReadError> {
    let mut designs: Vec<LetterDesign> = Vec::new();
    for (key, glyph) in glyphs.entries()? {
        if designs.len() == MOST_LETTERS as usize {
            return Err(glyph.error(format!("a font may have at most {MOST_LETTERS} letters")));
        }
        let [letter] = letters(key, glyph)?;
        let [advance, texels_per_em, spelling] = glyph.list(Ok)?[..] else {
            return Err(glyph.error("expected [advance, texels to an em, outline]"));
        };
        let outline = Outline::read(spelling.text()?).map_err(|cause| spelling.error(cause))?;
        let shape = FieldShape::around(&outline, texels_per_em.integer(16..=64_u32)? as u8);
        let design = LetterDesign { letter, advance: length(advance)?, shape, outline };
        match designs.binary_search_by_key(&letter, |design| design.letter) {
            Ok(place) => designs[place] = design,
            Err(place) => designs.insert(place, design),
        }
    }
    let file = LetterFile::read(LetterFile::write(&designs, 1).into()).map_err(|cause| glyphs.error(cause))?;
    Ok(Part { file: Some(file).into(), ..new_part("", designs.len(), [u128::MAX; 2]) })
}

/// In thousandths of an em.
fn length(node: Node) -> Result<i16, ReadError> {
    Ok(node.integer(-10_000..=10_000)? as i16)
}

fn letters<const N: usize>(key: &str, value: Node) -> Result<[char; N], ReadError> {
    Vec::from_iter(key.chars()).try_into().map_err(|_| value.error(format!("expected {N} letters together")))
}
