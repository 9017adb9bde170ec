//! A page's assets come in parts, so that the game can be played before all of them have arrived. The WebAssembly holds
//! the levels, English with its letters, small previews of the pictures, and blank gardens. The player's language comes
//! beside it, and the rest is one more file.

use crate::engine::assets::{BuiltIn, Source};
use crate::resources::text::{self, Language};
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io;
use std::sync::{Arc, Mutex, PoisonError};

/// The files that have arrived, by path.
static FILES: Mutex<BTreeMap<&[u8], &[u8]>> = Mutex::new(BTreeMap::new());

/// `bundle` is what `web/pack.py` makes: each file's path and then its content, each after its length in four bytes. If it
/// is cut short, the files from there on are missing. A file replaces an earlier one of the same path.
pub fn receive(bundle: Vec<u8>) {
    let mut rest: &'static [u8] = bundle.leak();
    let mut field = || {
        let length = u32::from_be_bytes(*rest.split_off(..4)?.first_chunk()?);
        rest.split_off(..length as usize)
    };
    FILES.lock().unwrap_or_else(PoisonError::into_inner).extend(std::iter::from_fn(|| field().zip(field())));
    for (code, language) in Language::NAMED {
        if let Some(file) = received(&format!("{code}.text")) {
            text::add_language(language, file);
        }
    }
}

fn received(path: &str) -> Option<&'static [u8]> {
    FILES.lock().unwrap_or_else(PoisonError::into_inner).get(path.as_bytes()).copied()
}

/// The first part alone.
pub struct Previews;

impl Source for Previews {
    fn find(&self, path: &str) -> io::Result<Option<Cow<'static, [u8]>>> {
        let preview = path.strip_prefix("sheets/").filter(|name| name.ends_with(".png"));
        let preview = preview.or(path.strip_prefix("drawings/"));
        BuiltIn.find(&preview.map_or(path.to_owned(), |name| format!("previews/{name}")))
    }

    fn kept(&self) -> Option<Arc<dyn Source + Send>> {
        Downloaded.kept()
    }

    fn has_sounds(&self) -> bool {
        false
    }
}

/// Whatever has arrived by the time that it is asked for.
pub struct Downloaded;

impl Source for Downloaded {
    fn find(&self, path: &str) -> io::Result<Option<Cow<'static, [u8]>>> {
        received(path).map_or_else(|| BuiltIn.find(path), |file| Ok(Some(file.into())))
    }

    fn kept(&self) -> Option<Arc<dyn Source + Send>> {
        Some(Arc::new(Self))
    }
}
