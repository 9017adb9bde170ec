//! Honeycomb: the picker, the puzzle and its dialogs.

mod adviser;
mod bar;
mod ending;
mod face;
mod flow;
mod grid;
mod ground;
mod hud;
mod layout;
mod picker;
mod puzzle;
mod scenes;
mod stage;
mod touches;
pub mod words;

pub use adviser::Advice;
pub use ending::Ending;
pub use picker::Picker;
pub use puzzle::{PuzzleScreen, Role};
pub use scenes::SCENES;

use super::{Context, Opening, Screen};
use crate::engine::Tint;
use crate::progress::Place;
use crate::progress::honeycomb::{Slot, WORLDS};
use crate::rules::honeycomb::{Arrow, Replay};

const COLORS: [u32; WORLDS] =
    [0xffb83c, 0x84dc48, 0xff5c54, 0x54acff, 0x48e0c4, 0xc094ff, 0xff8cc0, 0xff8c2c, 0x8488ff, 0xe878e8];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Play(Slot),
    /// So many worlds on.
    Turn(i32),
    Undo,
    Hint,
    /// Takes an arrow from the tray, or puts it back.
    Pick(Arrow),
}

/// At launch, the puzzle that was being played. From the map's door, the picker.
pub fn open(cx: &mut Context) -> Box<dyn Screen> {
    match PuzzleScreen::resumed(cx) {
        Some(screen) if cx.save().place == Place::Honeycomb && !cx.save().honeycomb.is_put_aside => Box::new(screen),
        Some(PuzzleScreen { role: Role::Shipped(slot), .. }) => Box::new(Picker::new(slot.world, cx)),
        _ => Box::new(Picker::new(cx.save().honeycomb.latest_world(), cx)),
    }
}

/// A window with only this game in it.
pub fn opening(game: Replay, role: Role) -> Opening {
    Opening::Alone(Box::new(move |cx| Box::new(PuzzleScreen::new(game, role, cx))))
}

/// Worlds beyond ours take the colours again.
fn color_of(world: usize) -> Tint {
    Tint::hex(COLORS[world % WORLDS])
}
