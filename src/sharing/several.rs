//! Takes every level and pack out of a message that has more than one.

use super::message::{MAX_MESSAGE_BYTES, inflate};
use super::{Kind, ShareError, armour, raw_json};
use crate::json::MAX_BYTES;

/// The most levels and packs in one message.
pub const MAX_PARTS: usize = 200;

/// One level or pack: its JSON, which has not been validated, or why there is none.
pub type Part = (Kind, Result<Vec<u8>, ShareError>);

/// The levels and packs in `message`: the packed ones in order, and then the raw ones. Repeats and cut-off previews are
/// left out. `None` unless there are at least two and one is whole, for then [`super::unpack`] says more about it.
pub fn unpack_several(message: &str) -> Result<Option<Vec<Part>>, ShareError> {
    if message.len() > MAX_MESSAGE_BYTES {
        return Err(ShareError::Oversized);
    }
    let is_wanted = |kind| matches!(kind, Kind::Level | Kind::Pack);
    let mut pieces = armour::pieces(message);
    pieces.retain(|piece| is_wanted(piece.kind));
    let mut raw = raw_json::find_all(message);
    raw.retain(|&(kind, _)| is_wanted(kind));
    let whole: Vec<_> = pieces.iter().filter(|piece| piece.body.is_ok()).collect();
    if whole.is_empty() && raw.iter().all(|(_, text)| text.is_none()) {
        return Ok(None);
    } else if pieces.len() + raw.len() > MAX_PARTS {
        return Err(ShareError::TooMany);
    }
    let (mut parts, mut room) = (Vec::<Part>::new(), MAX_BYTES);
    for piece in pieces.iter().filter(|piece| piece.body.is_ok() || !whole.iter().any(|all| piece.is_copy_of(all))) {
        let json = piece.body.as_ref().map_err(|&error| error).and_then(|body| inflate(body, room));
        if json == Err(ShareError::Oversized) {
            return Err(ShareError::Oversized);
        }
        room -= json.as_ref().map_or(0, Vec::len).min(room);
        parts.push((piece.kind, json));
    }
    parts.extend(raw.into_iter().map(|(kind, text)| (kind, text.map(String::into_bytes).ok_or(ShareError::CutShort))));
    let mut distinct = Vec::new();
    for part in parts {
        if part.1.is_err() || !distinct.contains(&part) {
            distinct.push(part);
        }
    }
    Ok((distinct.len() > 1).then_some(distinct))
}
