//! The level editor, and the shelf of the player's own levels. What can be done to a level is in `workshop`.

mod canvas;
mod dialogs;
mod home;
mod layout;
mod orders;
mod playtest;
mod scenes;
mod screen;
mod shelf;
mod summary;
mod toolbox;
mod tools;
mod touches;
pub(super) mod words;

pub use dialogs::{Figure, Page, Typing};
pub use scenes::SCENES;
pub use screen::Editor;
pub use shelf::{ShelfScreen, add_to_shelf};
pub use tools::{Drawer, Kind, Tool};

use super::{Command as Any, Context, Screen};
use crate::progress::Place;

use crate::workshop::{Bench, Change, Difficulty, Number, Text};
use std::cell::RefCell;
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    // On the shelf.
    New,
    /// Shows the shipped levels.
    Browse,
    Import,
    /// By its place among those on show.
    Open(usize),
    /// Plays it without opening it.
    Try(usize),
    AskToDelete(usize),
    Delete(usize),

    // Round the board.
    Undo,
    Redo,
    Mirror,
    Save,
    Share,
    Play,
    Drawer(Drawer),
    Take(Tool),
    NextProblem,
    Playtest,
    HeatMap,
    Tune(Difficulty),

    // Setting things.
    Settings(Page),
    Change(Change),
    /// Up or down.
    Step(Number, bool),
    Enter(Figure),
    FuseLength(u16),
    Write(Text),
    ChooseGoal(usize),
    Queue(usize),
    Type(Typing),

    // When the file and the draft differ.
    Load,
    Overwrite,
    SaveAndLeave,
    DiscardAndLeave,
}

impl From<Command> for Any {
    fn from(command: Command) -> Self {
        Self::InEditor(command)
    }
}

/// How far down the screen the garden's hills end.
const HORIZON: f32 = 720.0;

/// What the editor and its dialogs both show.
struct Desk {
    bench: Bench,
    shows_heat: bool,
}

type SharedDesk = Rc<RefCell<Desk>>;

/// From the map's door, or at launch: wherever the player was.
pub fn open(cx: &mut Context) -> Box<dyn Screen> {
    match cx.save().shelf.opened() {
        Some(plan) => Box::new(Editor::on_shelf(plan.clone(), cx)),
        None => Box::new(ShelfScreen::own()),
    }
}

/// The game's next launch comes back here, unless the editor was opened by a command of its own.
fn note_place(cx: &mut Context) {
    if cx.has_map() {
        cx.save_mut().place = Place::Editor;
    }
}
