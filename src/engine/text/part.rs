//! One script's share of a font, which is read when some text first needs it.

use super::LetterFile;
use super::field::FieldShape;
use crate::engine::assets::{AssetError, Source, Texel};
use glam::UVec2;
use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

pub(super) struct Part {
    pub path: String,
    pub count: usize,
    /// Bit n is set if it has a code point whose bits 8 to 15 equal n. Text with no such letter never loads its file.
    pub pages: [u128; 2],
    pub is_japanese: bool,
    pub first_image: usize,
    pub source: Option<Arc<dyn Source + Send>>,
    /// `None` in it is a file that is broken.
    pub file: OnceLock<Option<LetterFile>>,
}

impl Part {
    pub fn may_have(&self, letter: char) -> bool {
        let page = letter as usize >> 8 & 0xff;
        self.pages[page / 128] >> (page % 128) & 1 == 1
    }

    /// `None` while a web page is still downloading it.
    pub fn file(&self) -> Option<&LetterFile> {
        if let Some(file) = self.file.get() {
            return file.as_ref();
        }
        let bytes = self.source.as_ref()?.find(&self.path).ok()??;
        let read = || self.checked(bytes).inspect_err(|cause| log::error!("{}: {cause}", self.path)).ok();
        self.file.get_or_init(read).as_ref()
    }

    pub fn read_now(&self, source: &dyn Source) -> Result<(), AssetError> {
        if self.file.get().is_none() {
            let file = self.checked(source.read(&self.path)?).map_err(|cause| source.error(&self.path, cause))?;
            self.file.get_or_init(|| Some(file));
        }
        Ok(())
    }

    fn checked(&self, bytes: Cow<'static, [u8]>) -> Result<LetterFile, &'static str> {
        let file = LetterFile::read(bytes)?;
        if file.count() == self.count { Ok(file) } else { Err("the font lists another number of letters for it") }
    }
}

/// A letter's image.
pub struct Letter {
    pub(super) part: Arc<Part>,
    pub(super) index: usize,
}

impl Letter {
    /// It reads no file to find out: ASCII is in a font's first part, which is read at launch.
    pub fn is_ascii(&self) -> bool {
        let file = self.part.file.get().and_then(Option::as_ref);
        file.and_then(|file| file.letter(self.index)).is_some_and(|letter| letter.is_ascii_graphic())
    }

    pub fn size(&self) -> UVec2 {
        self.shape().size
    }

    pub fn texels(&self) -> Vec<Texel> {
        let outline = self.part.file().and_then(|file| file.outline(self.index));
        self.shape().texels(&outline.unwrap_or_default())
    }

    fn shape(&self) -> FieldShape {
        self.part.file().and_then(|file| file.shape(self.index)).unwrap_or(FieldShape::BLANK)
    }
}
