//! Packs a level, a pack or a save for a chat, and picks one out of a pasted message.

use super::{Kind, ShareError, armour, raw_json};
use crate::json::MAX_BYTES;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

/// Enough for the largest file, even if it would not compress at all.
pub(super) const MAX_MESSAGE_BYTES: usize = 2 * MAX_BYTES;
const COMPRESSION_LEVEL: u8 = 6;

/// Something in a message that looks like a card, a level or a save.
struct Candidate {
    /// `None` for raw JSON with no key that tells.
    kind: Option<Kind>,
    content: Result<Content, ShareError>,
}

enum Content {
    Compressed(Vec<u8>),
    Json(String),
    /// Text in braces that does not parse. It is passed on so that the file's reader can say where it is wrong.
    FaultyJson(String),
}

/// The text to send for the JSON of a level, a pack or a save.
pub fn pack(kind: Kind, json: &str) -> String {
    armour::seal(kind, kind.version(), &compress_to_vec(json.as_bytes(), COMPRESSION_LEVEL))
}

/// What `message` is meant to hold. If it has several things, `expected` is preferred.
pub fn kind_in(message: &str, expected: Kind) -> Option<Kind> {
    best(candidates(message).ok()?, expected)?.kind
}

/// The JSON of the level, pack or save in `message`, whether that is packed or raw. It has not been validated.
pub fn unpack(message: &str, kind: Kind) -> Result<Vec<u8>, ShareError> {
    let mut candidates = candidates(message)?;
    candidates.retain(|candidate| candidate.kind.is_none_or(|found| found == kind));
    match best(candidates, kind).ok_or(ShareError::Missing)?.content? {
        Content::Compressed(bytes) => inflate(&bytes, MAX_BYTES),
        Content::Json(text) | Content::FaultyJson(text) => Ok(text.into_bytes()),
    }
}

pub(super) fn inflate(bytes: &[u8], most: usize) -> Result<Vec<u8>, ShareError> {
    decompress_to_vec_with_limit(bytes, most).map_err(|error| {
        if error.status == TINFLStatus::HasMoreOutput { ShareError::Oversized } else { ShareError::Damaged }
    })
}

/// Among equals the last is chosen, so the more likely candidates come later.
fn candidates(message: &str) -> Result<Vec<Candidate>, ShareError> {
    if message.len() > MAX_MESSAGE_BYTES {
        return Err(ShareError::Oversized);
    }
    let raw = |text: String, content: fn(String) -> Result<Content, ShareError>| Candidate {
        kind: raw_json::kind_of(&text),
        content: content(text),
    };
    let mut candidates = Vec::from_iter(raw_json::find(message).map(|found| match found {
        raw_json::Found::Whole(text) => raw(text, |text| Ok(Content::Json(text))),
        raw_json::Found::Faulty(text) => raw(text, |text| Ok(Content::FaultyJson(text))),
        raw_json::Found::CutShort(text) => raw(text, |_| Err(ShareError::CutShort)),
    }));
    let packed =
        |piece: armour::Piece| Candidate { kind: Some(piece.kind), content: piece.body.map(Content::Compressed) };
    candidates.extend(armour::pieces(message).into_iter().map(packed));
    // What a reply itself says counts for more than what it quotes.
    let unquoted: String = message.lines().filter(|line| !line.trim_start().starts_with('>')).collect();
    candidates.extend(armour::pieces(&unquoted).into_iter().filter(|piece| piece.body.is_ok()).map(packed));
    Ok(candidates)
}

fn best(candidates: Vec<Candidate>, expected: Kind) -> Option<Candidate> {
    candidates.into_iter().max_by_key(|Candidate { kind, content }| {
        let is_whole = matches!(content, Ok(Content::Compressed(_) | Content::Json(_)));
        (kind.is_some(), is_whole, *kind == Some(expected))
    })
}
