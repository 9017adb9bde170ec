//! Finds the picture of an atlas's page, and works out how its frames lie on it.

use super::cutting::ink_bounds;
use super::listing::{FileType, Listing, are_twins, file_name, folder_of};
use super::sheet::Page;
use crate::engine::assets::Picture;
use base64::Engine;
use glam::{UVec2, Vec2};

/// How far Extrude may paint beyond the last frame.
const EXTRUSION: u32 = 4;

/// The file that `atlas` means by `image`. Tools write the path that it had on the artist's machine, and files get
/// renamed and converted, so the nearest match counts.
pub fn find<'a>(atlas: &str, image: Option<&str>, is_only_page: bool, listing: &'a Listing) -> Option<&'a str> {
    let written = plain_path(image.unwrap_or_default());
    let relative = normalised(&format!("{}{written}", folder_of(atlas)));
    let beside = format!("{}{}", folder_of(atlas), file_name(&written));
    let is_same = |one: &str, other: &str| one.to_lowercase() == other.to_lowercase();
    let tests: [&dyn Fn(&str) -> bool; 6] = [
        &|file| file == relative,
        &|file| is_same(file, &relative),
        &|file| is_same(file, &beside),
        &|file| are_twins(file, &beside),
        &|file| is_only_page && are_twins(file, atlas),
        &|file| is_same(file_name(file), file_name(&written)),
    ];
    let pictures: Vec<_> = listing.of_type(FileType::Picture).collect();
    tests.iter().find_map(|test| pictures.iter().copied().find(|file| test(file)))
}

/// The name of the file that an atlas gives as its image.
pub fn name_in(image: &str) -> String {
    file_name(&plain_path(image)).to_owned()
}

/// TexturePacker can add a query for browsers' caches, and free-tex-packer escapes its slashes.
fn plain_path(image: &str) -> String {
    image.split('?').next().unwrap_or_default().replace("&#x2F;", "/").replace('\\', "/")
}

fn normalised(path: &str) -> String {
    let mut parts = Vec::new();
    for part in path.split('/') {
        match part {
            "." => {}
            ".." => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}

/// The picture that free-tex-packer's Base64 export puts in the atlas itself.
pub fn embedded(image: Option<&str>) -> Option<Result<Vec<u8>, String>> {
    let (_, text) = image?.strip_prefix("data:")?.split_once(";base64,")?;
    let bytes = base64::engine::general_purpose::STANDARD.decode(text);
    Some(bytes.map_err(|cause| format!("its Base64 picture is damaged: {cause}")))
}

/// What the page's coordinates must be multiplied by to fit the picture.
pub fn scale(page: &Page, picture: &Picture) -> Result<Vec2, String> {
    let Some(stated) = page.size else { return Ok(Vec2::ONE) };
    let scale = picture.size.as_vec2() / stated.as_vec2();
    let is_only_padded = || {
        let frames = page.frames.iter().map(|named| named.frame.position + named.frame.size);
        let reach = frames.fold(UVec2::ZERO, UVec2::max) + EXTRUSION;
        picture.size.cmpge(stated).all() && ink_bounds(picture).is_some_and(|(_, far)| far.cmple(reach).all())
    };
    // Each side of a resized picture has been rounded to a whole pixel.
    let rounding = stated.as_vec2().recip().element_sum();
    if (picture.size.as_ivec2() - stated.as_ivec2()).abs().max_element() <= 1 || is_only_padded() {
        Ok(Vec2::ONE)
    } else if (scale.x - scale.y).abs() <= rounding {
        Ok(scale)
    } else {
        Err(format!("{}: export both again, and resize with the packer's Scale setting", mismatch(stated, picture)))
    }
}

pub fn mismatch(stated: UVec2, picture: &Picture) -> String {
    let size = picture.size;
    format!("the picture is {}×{}, but its frames are laid out for {}×{}", size.x, size.y, stated.x, stated.y)
}
