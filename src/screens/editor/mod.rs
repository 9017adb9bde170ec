//! The level editor, and the list of the player's own levels. What can be done to a level is in `crate::editing`.

mod canvas;
mod dialogs;
mod file_export;
mod import;
mod input;
mod labels;
mod layout;
mod list_frame;
mod messages;
mod my_levels;
mod packs;
mod playtest;
mod rate_plot;
mod reader;
mod screen;
mod storage;
mod summary;
mod toolbox;
mod tools;

use crate::editing::EditSession;
use crate::navigation::{Context, ExitTarget, Screen};
use crate::progress::LastScreen;
pub use dialogs::{FileChoice, FormPage, KeyPress, KeypadField, TuningQuestion};
pub use import::{keep_pasted, open_pasted};
pub use list_frame::ListTab;
pub use messages::EditorMessage;
pub use my_levels::{MyLevelsMessage, MyLevelsScreen, add_to_my_levels};
pub use packs::{MakerMessage, PackList, PackMaker, PackMessage};
pub use screen::Editor;
use std::cell::RefCell;
use std::rc::Rc;
pub use storage::FileMessage;
pub use tools::{EditorTool, PieceKind, ToolTab};

/// The distance from the top of the screen to the base of the backdrop's hills.
const HORIZON: f32 = 720.0;

/// What the editor and its dialogs both show.
struct EditorState {
    session: EditSession,
    shows_heat: bool,
    /// The win percentage that the plot is aimed at.
    aim: u32,
}

type SharedState = Rc<RefCell<EditorState>>;

/// Opens the level that was being edited if there is one, and otherwise the list.
pub fn open(cx: &mut Context) -> Box<dyn Screen> {
    match cx.save().my_levels.opened() {
        Some(spec) => Box::new(Editor::in_my_levels(spec.clone(), cx)),
        None => Box::new(MyLevelsScreen::own()),
    }
}

/// Makes the next launch open here, unless the editor was started on its own by `hedgerow edit`.
fn reopen_here_next_launch(cx: &mut Context) {
    if cx.exit_target == ExitTarget::Hub {
        cx.account.enter_menu(LastScreen::Editor);
    }
}
