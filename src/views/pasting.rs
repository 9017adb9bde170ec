//! What the three places that take a pasted message have in common.

use super::MessageBox;
use crate::navigation::{Context, Route};
use crate::resources::{Phrase, text};
use crate::sharing::{self, Kind, ShareError};

/// If `pasted` holds something other than `expected`, sends it to where it belongs and returns true.
pub fn redirect_paste(pasted: &str, expected: Kind, cx: &mut Context) -> bool {
    let other = sharing::kind_in(pasted, expected).filter(|&kind| kind != expected);
    other.map(|kind| cx.send(Route::Import(kind, pasted.into()))).is_some()
}

/// The JSON of the level, pack or save in `pasted`. `None` if it was sent elsewhere, or if the player has been told what is
/// wrong with it.
pub fn pasted_json(pasted: &str, expected: Kind, cx: &mut Context) -> Option<Vec<u8>> {
    if redirect_paste(pasted, expected, cx) {
        return None;
    }
    sharing::unpack(pasted, expected).map_err(|error| cx.show(MessageBox::new(text::IMPORT, share_error(error)))).ok()
}

pub fn share_error(error: ShareError) -> Phrase {
    match error {
        ShareError::Missing => text::MESSAGE_HAS_NOTHING,
        ShareError::CutShort => text::MESSAGE_CUT_SHORT,
        ShareError::Damaged => text::MESSAGE_DAMAGED,
        ShareError::Oversized | ShareError::TooMany => text::MESSAGE_OVERSIZED,
        ShareError::NewerVersion => text::MESSAGE_NEWER,
    }
}
