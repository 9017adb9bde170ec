//! Finds the game's name for a picture or a sound in the name that a tool gave it.

use super::listing::file_name;
use std::collections::BTreeMap;

/// The files that a packer may name its frames after.
const EXTENSIONS: [&str; 12] =
    ["png", "jpg", "jpeg", "webp", "gif", "bmp", "tga", "tif", "tiff", "psd", "svg", "aseprite"];
/// No name is compared beyond this, since the work grows with its length.
const LONGEST: usize = 60;

/// The name among `known` that a frame's name stands for.
pub fn matching<'a, T>(written: &str, known: &'a BTreeMap<String, T>) -> Option<&'a str> {
    readings(written).iter().find_map(|name| Some(known.get_key_value(name)?.0.as_str()))
}

pub fn nearest<'a, T>(written: &str, known: &'a BTreeMap<String, T>) -> &'a str {
    closest(&readings(written).pop().unwrap_or_default(), known.keys().map(String::as_str))
}

pub fn closest<'a>(written: &str, known: impl Iterator<Item = &'a str>) -> &'a str {
    let written: String = written.to_lowercase().chars().take(LONGEST).collect();
    // Letter pairs find `frog` in `frog-final-v2`, and edits find it in `forg`.
    let likeness =
        |name| strsim::normalized_damerau_levenshtein(&written, name) * 2.0 + strsim::sorensen_dice(&written, name);
    known.map(|name| (likeness(name), name)).max_by(|one, other| one.0.total_cmp(&other.0)).unwrap_or_default().1
}

/// What it may stand for, with the likeliest last.
fn readings(written: &str) -> Vec<String> {
    let name = file_name(written).to_lowercase();
    // Egret writes `frog_png`.
    let without_extension = name.rsplit_once(['.', '_']).filter(|(_, end)| *end == "ase" || EXTENSIONS.contains(end));
    let name = without_extension.map_or(&*name, |(name, _)| name);
    // As in `frog@2x`.
    let name = name.split('@').next().unwrap_or(name);
    // Aseprite and Animate number the frames of an animation. The first stands for it.
    let first_frame = name.strip_suffix(" 0").or(name.strip_suffix("0000")).unwrap_or(name);
    // Aseprite writes `title (layer)` and `title #tag`.
    let layer = first_frame.split_once('(').and_then(|(_, rest)| Some(rest.rsplit_once(')')?.0));
    let tag = first_frame.split_once('#').map(|(_, tag)| tag);
    [Some(name), Some(first_frame), layer, tag]
        .into_iter()
        .flatten()
        .map(|name| name.trim().replace([' ', '_'], "-"))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn known() -> BTreeMap<String, ()> {
        ["frog", "frog-blink", "fox", "frost-1", "rainbow"].map(|name| (name.to_owned(), ())).into()
    }

    #[test]
    fn each_tools_way_of_naming_a_frame_is_understood() {
        for written in [
            "frog-blink",
            "Frog_Blink.PNG",
            "art/pieces/frog-blink.psd",
            "C:\\art\\frog blink.ase",
            "frog-blink_png",
            "frog-blink@2x.png",
            "frog-blink 0.aseprite",
            "frog-blink0000",
            "pieces (frog-blink).aseprite",
            "pieces (frog-blink) 0.aseprite",
            "pieces #frog-blink 0.aseprite",
        ] {
            assert_eq!(matching(written, &known()), Some("frog-blink"), "{written}");
        }
        for written in ["frog 1.aseprite", "frog (outline).aseprite", "frost-2", ""] {
            assert_eq!(matching(written, &known()), None, "{written}");
        }
    }

    #[test]
    fn the_nearest_name_survives_a_slip_and_a_suffix() {
        let nearest_to = |written| nearest(written, &known()).to_owned();
        assert_eq!(["forg.png", "rainbow-final-v2", "frost1"].map(nearest_to), ["frog", "rainbow", "frost-1"]);
    }
}
