use super::dialogs::SettingsCommand;
use super::{editor, friends, honeycomb, lanes, map};
use crate::progress::{Item, Mode, Tool};
use crate::rules::match3::Booster;

/// What a button does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    // Doors, which the app opens from anywhere.
    /// The card of a shipped level.
    Level(usize),
    /// Counted from 0.
    Gate(usize),
    Shop,
    Modes,
    Settings,
    Friends,
    Honeycomb,
    Lanes,
    MyLevels,
    SaveBattery,
    /// Closes the dialog in front.
    Close,
    /// Goes back to wherever the screen was opened from.
    Leave,
    /// Agrees to a question.
    Yes,

    // Round a game.
    Start,
    Pause,
    Resume,
    /// Starts the same game again, after asking if that would lose anything. A score mode deals afresh.
    Restart,
    /// The yes to that question.
    RestartAnyway,
    /// Has another go: from the level's card with a new deal, or at a honeycomb with its hints back.
    Retry,
    Gentler,
    /// Offers the win that proves this deal.
    ShowMe,
    Watch,
    Next,
    Quit,
    Continue,
    Skip,
    Share,
    /// Picks up a tool, or puts it down again.
    Arm(Tool),
    Choose(Booster),

    // In menus.
    Buy(Item),
    BuyGems,
    OpenGate,
    PlayMode(Mode),
    InSettings(SettingsCommand),
    OnMap(map::Command),
    InFriends(friends::Command),
    InHoneycomb(honeycomb::Command),
    InLanes(lanes::Command),
    InEditor(editor::Command),
}
