//! A page's assets come in two parts, so that the game can be played before all of them have arrived. The WebAssembly
//! holds everything but the sounds, the gardens' drawings, the sheets' pictures and the letters. It has small previews
//! of the last two, and blank drawings. The rest is one more file.

use crate::engine::assets::{BuiltIn, Source};
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io;

/// The first part alone.
pub struct Previews;

impl Source for Previews {
    fn find(&self, path: &str) -> io::Result<Option<Cow<'static, [u8]>>> {
        let preview = path.strip_prefix("sheets/").filter(|name| name.ends_with(".png") || *name == "lettering.json");
        let preview = preview.or(path.strip_prefix("drawings/"));
        BuiltIn.find(&preview.map_or(path.to_owned(), |name| format!("previews/{name}")))
    }

    fn has_sounds(&self) -> bool {
        false
    }
}

/// Both parts.
pub struct Downloaded<'a>(BTreeMap<&'a [u8], &'a [u8]>);

impl<'a> Downloaded<'a> {
    /// `rest` is what `web/pack.py` makes: each file's path and then its content, each after its length in four bytes.
    /// If it is cut short, the files from there on are missing.
    pub fn new(mut rest: &'a [u8]) -> Self {
        let mut field = || {
            let length = u32::from_be_bytes(*rest.split_off(..4)?.first_chunk()?);
            rest.split_off(..length as usize)
        };
        Self(std::iter::from_fn(|| field().zip(field())).collect())
    }
}

impl Source for Downloaded<'_> {
    fn find(&self, path: &str) -> io::Result<Option<Cow<'static, [u8]>>> {
        self.0.get(path.as_bytes()).map_or_else(|| BuiltIn.find(path), |file| Ok(Some(file.to_vec().into())))
    }
}
