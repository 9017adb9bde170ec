//! Tells a plain file from a chat message, and takes out of a message what the game's Import would.

use super::Result;
use super::file_kind::FileKind;
use hedgerow::json;
use hedgerow::sharing::{self, Kind, Part, ShareError};
use std::borrow::Cow;
use std::path::Path;

pub enum Contents<'a> {
    Json(Cow<'a, [u8]>),
    /// A message that has friends' cards in it.
    Cards(Cow<'a, str>),
    /// A message that has more than one level or pack in it.
    Several(Vec<Part>),
}

pub fn contents_of<'a>(path: &Path, bytes: &'a [u8]) -> Result<Contents<'a>> {
    // A list of levels is no file of ours, but Import takes it.
    let parsed = json::read(bytes, |file| Ok(file.is_list() && file.items()?.any(|item| item.get("board").is_some())));
    if parsed == Ok(false) {
        return Ok(Contents::Json(unwrapped(bytes)));
    }
    // A byte-order mark overrides the encoding.
    let (message, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if let Some(parts) = sharing::unpack_several(&message)? {
        return Ok(Contents::Several(parts));
    }
    let Err(file_error) = parsed else { return Ok(Contents::Json(bytes.into())) };
    let kind = match sharing::kind_in(&message, Kind::Level) {
        None => return Err(file_error.into()),
        Some(Kind::Card) => return Ok(Contents::Cards(message)),
        Some(kind) => kind,
    };
    // The error of a file that someone is writing is best left as it is, since it has the true line and column.
    let is_plain_file = message.trim_start().starts_with(['{', '[', '/']) && message.contains('"');
    match sharing::unpack(&message, kind) {
        Ok(_) if is_plain_file && is_malformed => Err(file_error.into()),
        Ok(json) if is_plain_file && json::read(&json, |_| Ok(())).is_err() => Err(file_error.into()),
        Ok(json) => {
            if is_plain_file {
                log::warn!("{}: this can be imported, but not opened as a file: {file_error}", path.display());
            }
            Ok(Contents::Json(json.into()))
        }
        Err(ShareError::CutShort) if is_plain_file => Err(file_error.into()),
        Err(error) => Err(error.into()),
    }
}

/// A chat app may wrap a save in the middle of its strings, and that still parses. Any other file is left as it is.
fn unwrapped(bytes: &[u8]) -> Cow<'_, [u8]> {
    let text = String::from_utf8_lossy(bytes);
    let is_save = json::read(bytes, |file| Ok(FileKind::of(file) == Some(FileKind::Save))) == Ok(true);
    let has_broken_string = text.split('"').skip(1).step_by(2).any(|string| string.contains('\n'));
    let mended = (is_save && has_broken_string).then(|| sharing::unpack(&text, Kind::Save).ok()).flatten();
    mended.map_or(bytes.into(), Cow::Owned)
}
