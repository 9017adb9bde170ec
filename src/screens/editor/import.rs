//! Adds pasted levels and packs to My levels.

use super::my_levels::{MyLevelsScreen, edit_opened_level};
use super::packs::PackList;
use crate::navigation::{Context, Route};
use crate::progress::ImportBatch;
use crate::resources::{Localize, text};
use crate::sharing::{self, Kind};
use crate::views::{MessageBox, pasted_json, share_error};

/// The most causes that are listed for the parts of a message that could not be read.
const MAX_CAUSES: usize = 3;

/// Adds what was pasted, and goes to it.
pub fn open_pasted(pasted: &str, cx: &mut Context) {
    let Some((batch, failures)) = add(pasted, cx) else { return };
    // A dialog would close with the screen that it is over.
    if !failures.is_empty() {
        return cx.show(report(&batch, &failures));
    }
    match (&batch.levels[..], &batch.packs[..]) {
        ([level], []) => {
            cx.account.my_levels_mut().open_or_add(level);
            edit_opened_level(cx);
        }
        ([], [pack]) => {
            let index = batch.pack_in(&cx.save().my_levels);
            cx.account.my_levels_mut().packs.open(index);
            cx.toast(text::PackImported { title: &pack.title });
            cx.send(Route::Pack { goes_on: false });
        }
        (levels, packs) => {
            cx.toast(text::ImportedSeveral { count: levels.len() + packs.len() });
            match packs.is_empty() {
                true => cx.replace_screen(Box::new(MyLevelsScreen::at_the_top())),
                false => cx.replace_screen(Box::new(PackList::default())),
            }
        }
    }
}

/// Adds what was pasted, and leaves the player where they are.
pub fn keep_pasted(pasted: &str, cx: &mut Context) {
    if let Some((batch, failures)) = add(pasted, cx) {
        cx.show(report(&batch, &failures));
    }
}

fn report(batch: &ImportBatch, failures: &[String]) -> MessageBox {
    let count = batch.levels.len() + batch.packs.len();
    match count {
        _ if !failures.is_empty() => {
            let causes = failures[..failures.len().min(MAX_CAUSES)].join(" ");
            MessageBox::new(text::IMPORT, text::ImportedSome { count, all: count + failures.len() }).detailed(causes)
        }
        1 if batch.packs.is_empty() => MessageBox::new(text::IMPORT, text::EDITOR_LEVEL_ADDED),
        1 => MessageBox::new(text::IMPORT, text::PACK_ADDED),
        _ => MessageBox::new(text::IMPORT, text::ImportedSeveral { count }),
    }
}

/// Returns what was added, and why any other part of the message was not. `None` if the player has been told why
/// nothing was.
fn add(pasted: &str, cx: &mut Context) -> Option<(ImportBatch, Vec<String>)> {
    let (mut batch, mut failures) = (ImportBatch::default(), Vec::new());
    let several = sharing::unpack_several(pasted);
    if let Some(parts) = several.map_err(|error| cx.show(MessageBox::new(text::IMPORT, share_error(error)))).ok()? {
        for (number, (kind, json)) in (1..).zip(parts) {
            let json = json.map_err(|error| share_error(error).localized(cx.language()).to_string());
            let outcome = json.and_then(|json| batch.add(kind, &json).map_err(|error| error.to_string()));
            failures.extend(outcome.err().map(|cause| format!("({number}) {cause}")));
        }
    } else {
        let is_pack = sharing::kind_in(pasted, Kind::Level) == Some(Kind::Pack);
        let (kind, refusal) =
            if is_pack { (Kind::Pack, text::NOT_A_PACK) } else { (Kind::Level, text::EDITOR_NOT_A_LEVEL) };
        let outcome = batch.add(kind, &pasted_json(pasted, kind, cx)?);
        outcome.map_err(|error| cx.show(MessageBox::new(text::IMPORT, refusal).detailed(error))).ok()?;
    }
    let Some(joined) = batch.added_to(&cx.save().my_levels) else {
        cx.refuse(if batch.packs.is_empty() { text::EDITOR_NO_ROOM } else { text::PACK_NO_ROOM });
        return None;
    };
    cx.account.change_my_levels(|my_levels| *my_levels = joined);
    Some((batch, failures))
}
