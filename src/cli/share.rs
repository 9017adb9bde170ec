//! `hedgerow share`: prints a level, a pack or a save as the text that the game shares.

use super::Result;
use super::file_kind::FileKind;
use super::inputs::file_error;
use super::message::{Contents, contents_of};
use hedgerow::editing::Pack;
use hedgerow::engine::assets::read_file;
use hedgerow::json;
use hedgerow::progress::Save;
use hedgerow::rules::match3::Level;
use hedgerow::sharing::{self, Kind};
use std::io::Write;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Arguments {
    /// A match-3 level, a pack or a save
    file: PathBuf,
}

pub fn run(Arguments { file }: Arguments, out: &mut impl Write) -> Result {
    let text = shared_text(&file).map_err(|error| file_error(&file, error))?;
    Ok(writeln!(out, "{text}")?)
}

fn shared_text(path: &Path) -> Result<String> {
    if path.is_dir() {
        return Err("this is a folder: make a pack of it with `hedgerow pack`".into());
    }
    let bytes = read_file(path, json::MAX_BYTES)?;
    let bytes = match contents_of(path, &bytes)? {
        Contents::Json(bytes) => bytes,
        Contents::Cards(_) => return Err("this is a card, which is shared as it is".into()),
        Contents::Several(_) => return Err("this has several levels or packs, and is shared as it is".into()),
    };
    match json::read(&bytes, |file| Ok(FileKind::of(file)))? {
        Some(FileKind::Save) => Ok(sharing::pack(Kind::Save, &Save::from_json(&bytes)?.to_json())),
        Some(FileKind::Pack) => Ok(sharing::pack(Kind::Pack, &Pack::from_json(&bytes)?.to_json())),
        Some(FileKind::Level) | None => Ok(sharing::pack(Kind::Level, &Level::from_json(&bytes)?.to_json())),
        Some(other) => Err(format!(
            "this is {}, and only a match-3 level or a save can be shared, or a pack of levels",
            other.name()
        )
        .into()),
    }
}
