//! The strong palette, which keeps the animals further apart for colour-blind eyes.

use super::{Art, animal};
use crate::engine::assets::{AssetError, AssetLibrary, Images, Recolor};
use crate::rules::match3::Color;

// Eyes, and the parts that all specials share, stay as they are.
const WHITE: (u32, u32) = (0xffffff, 0xffffff);
const INK: (u32, u32) = (0x1d1230, 0x1d1230);
const STEEL: (u32, u32) = (0x5c6490, 0x5c6490);

/// For each animal, the main colours of its SVG files and what they become.
#[rustfmt::skip]
static PALETTE: [Recolor; 6] = [
    // Frog
    [(0xa4f470, 0x44d478), (0x4ccc44, 0x10a858), (0x1c9838, 0x087440), (0xc8f498, 0x80e098), WHITE, INK, STEEL],
    // Chick
    [(0xfffbb0, 0xfffc78), (0xffee3c, 0xfff200), (0xffc81c, 0xffd800), (0xff9448, 0xffb428), WHITE, INK, STEEL],
    // Owl
    [(0x48a4ff, 0x3468ff), (0x1864e8, 0x1830dc), (0x1038b0, 0x101c98), (0xa9e0ff, 0x7098ff), WHITE, INK, STEEL],
    // Pig
    [(0xffbcdc, 0xffb4ec), (0xff80bc, 0xff88e0), (0xe84a9c, 0xec60c8), (0x8e1a55, 0x8e1a70), WHITE, INK, STEEL],
    // Fox
    [(0xec6820, 0xcc2c10), (0xc43c0a, 0x981404), (0x862004, 0x640800), (0xf8c490, 0xe07040), WHITE, INK, STEEL],
    // Rabbit
    [(0xf0eafe, 0xfcfcff), (0xbcace6, 0xd8e2ec), (0xff7fae, 0xffc0d0), (0x574488, 0x485068), WHITE, INK, STEEL],
];
/// In the scenery an animal's face stands on one of these. The chick is all face.
const BODIES: [Option<Art>; 6] =
    [Some(Art::FrogBody), None, Some(Art::OwlBody), Some(Art::PigBody), Some(Art::FoxBody), Some(Art::RabbitBody)];

/// Gives every picture of an animal its second palette.
pub(super) fn add_to(images: &mut Images, library: &AssetLibrary) -> Result<(), AssetError> {
    for ((color, recolor), body) in Color::ALL.into_iter().zip(&PALETTE).zip(BODIES) {
        let animal = animal(color);
        let others = [animal.row_blaster, animal.column_blaster, animal.bomb, animal.flyer, animal.hutch_roof];
        for art in animal.faces.into_iter().chain(others).chain(body) {
            let region = library.region(Art::NAMES[art as usize])?;
            // An artist's blank frame has no image.
            if region != Default::default() {
                images.add_recolor(region.image, recolor);
            }
        }
    }
    Ok(())
}
