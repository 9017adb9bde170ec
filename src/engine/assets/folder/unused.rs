//! Says why the game has no use for a file or a frame, and what it would use.

use super::listing::{FileType, file_name, stem};
use super::names::{closest, matching, nearest};
use super::sheet::Page;
use super::stock::Stock;
use crate::json::excerpt;
use std::collections::BTreeSet;

/// Each piece of advice compares a name with all of the game's, so a folder of thousands of strays would take long.
pub const MOST_ADVISED: usize = 100;
const MOST_NAMED: usize = 12;
const OTHER_SOUNDS: [&str; 7] = ["m4a", "aac", "opus", "wma", "caf", "mp4", "aup3"];

/// `paths` are those that the game looks for.
pub fn advice(file: &str, stock: &Stock, paths: &[&str]) -> String {
    let (name, extension) = (stem(file), file.rsplit('.').next().unwrap_or_default().to_lowercase());
    let (picture, sound) = (|| nearest(name, &stock.pictures), || nearest(name, &stock.sounds));
    match FileType::of(file) {
        FileType::Picture if stock.sheet_named_as(file).is_some() => {
            format!("a sheet needs its data beside it, as {name}.json")
        }
        FileType::Picture => format!("no atlas names it, and the nearest picture is {}.png", picture()),
        FileType::Sound => format!("the nearest sound is {}.{extension}", sound()),
        FileType::ForeignAtlas => format!("export the data as JSON (Hash), to {name}.json"),
        FileType::Json => {
            let namesakes =
                || paths.iter().copied().filter(|path| file_name(path).eq_ignore_ascii_case(file_name(file)));
            let path = if namesakes().next().is_some() {
                closest(file, namesakes())
            } else {
                closest(file, paths.iter().copied())
            };
            format!("it is not an atlas, and the nearest file is {path}")
        }
        FileType::Other if OTHER_SOUNDS.contains(&&*extension) => {
            format!("sounds are WAV, Ogg Vorbis, FLAC, MP3 or AIFF, and the nearest is {}.wav", sound())
        }
        FileType::Other if stock.sheet_named_as(file).is_some() => {
            format!("a sheet is PNG, WebP or JPEG with JSON data, as {name}.png and {name}.json")
        }
        FileType::Other if matching(name, &stock.pictures).is_some() => {
            format!("pictures are PNG, WebP or JPEG: export it as {}.png", picture())
        }
        FileType::Other => format!("the game reads no such type of file, and the nearest name is {}.png", picture()),
    }
}

/// The frames of a page that replace nothing, each with the nearest name that would.
pub fn unknown_frames(page: &Page, stock: &Stock) -> Option<String> {
    let is_known = |index: usize| matching(&page.frames[index].name, &stock.pictures).is_some();
    // Either a frame or its tags and slices may have the name that counts.
    let parents: BTreeSet<_> = page.frames.iter().filter_map(|named| named.parent).collect();
    let is_unknown = |&index: &usize| {
        !is_known(index) && !parents.contains(&index) && !page.frames[index].parent.is_some_and(is_known)
    };
    let names: Vec<_> = (0..page.frames.len()).filter(is_unknown).map(|index| &page.frames[index].name).collect();
    let described = names.iter().map(|name| format!("{} (nearest: {})", excerpt(name), nearest(name, &stock.pictures)));
    (!names.is_empty()).then(|| format!("the game has no picture named {}", first_few(described)))
}

pub fn first_few(items: impl ExactSizeIterator<Item = impl ToString>) -> String {
    let more = items.len().saturating_sub(MOST_NAMED);
    let named = items.take(MOST_NAMED).map(|item| item.to_string()).collect::<Vec<_>>().join(", ");
    if more > 0 { format!("{named} and {more} more") } else { named }
}
