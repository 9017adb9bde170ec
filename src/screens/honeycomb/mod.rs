//! Honeycomb's two screens: the list of puzzles, and the puzzle being played.

mod bar;
mod ending;
mod finale;
mod flow;
mod grid;
mod ground;
mod hints;
mod hud;
mod input;
mod labels;
mod layout;
mod picker;
mod puzzle;
mod reader;
mod show;
mod sparks;
mod stage;
mod tile_sprite;

use crate::engine::Tint;
use crate::navigation::{Context, Screen};
use crate::progress::LastScreen;
use crate::progress::honeycomb::WORLDS;
pub use flow::PuzzleMessage;
pub use hints::Hint;
pub use picker::{PickerMessage, PuzzlePicker};
pub use puzzle::{PuzzleRole, PuzzleScreen};

const COLORS: [u32; WORLDS] =
    [0xffb83c, 0x84dc48, 0xff5c54, 0x54acff, 0x48e0c4, 0xc094ff, 0xff8cc0, 0xff8c2c, 0x8488ff, 0xe878e8];

/// At launch, the puzzle that was being played. From the map, the list of puzzles.
pub fn open(cx: &mut Context) -> Box<dyn Screen> {
    let (save, levels) = (cx.save(), &cx.assets.honeycomb_levels);
    let latest = save.honeycomb.latest_game().and_then(|game| levels.id_of(&game.replay.puzzle));
    let reachable = latest.filter(|&id| save.honeycomb.is_open(id));
    match latest {
        Some(id) if save.last_screen == LastScreen::Honeycomb && save.honeycomb.open_game().is_some() => {
            Box::new(PuzzleScreen::open(id, cx))
        }
        _ => Box::new(PuzzlePicker::new(reachable.map_or(save.honeycomb.latest_world(), |id| id.world), cx)),
    }
}

/// A world's colour. The colours repeat for worlds beyond the shipped ones.
fn color_of(world: usize) -> Tint {
    Tint::hex(COLORS[world % WORLDS])
}
