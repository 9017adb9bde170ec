//! Places that the player can go, as data. No screen names another: it sends a route, and the app's router opens it.

use crate::friends::Trail;
use crate::progress::Attempt;
use crate::rules::match3::Level;
use crate::sharing::Kind;
use crate::ui::Message;
use std::sync::Arc;

/// A button sends a route as it would any other message.
#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Map(Arrival),
    /// The card that starts a level, by its number on a trail.
    Level(Trail, usize),
    /// The dialog of a gate on the trail that the map shows, by its index from 0.
    Gate(usize),
    /// The choice of trails.
    Trails,
    Shop,
    Modes,
    Settings,
    Friends,
    Honeycomb,
    Lanes,
    MyLevels,
    /// The list of packs.
    Packs,
    /// The trail of the open pack. After Next, the player `goes_on` along it.
    Pack {
        goes_on: bool,
    },
    /// The card that starts a level of a pack.
    PackLevel(Box<Level>),
    /// Takes a message that was pasted in the wrong place to the place that imports its kind.
    Import(Kind, Arc<str>),
    /// A match-3 game to watch or to try. Leaving it comes back to the screen that sent this.
    Preview(Box<Attempt>),
}

/// How the player comes to the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// At their current level.
    Current,
    /// Back from this level. No dialog opens automatically.
    From(usize),
    /// They have won this level and pressed Next.
    AfterWin(usize),
}

/// The two ways back, which work on every screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nav {
    /// Closes the dialog in front.
    Close,
    /// Leaves the screen for wherever it was opened from.
    Leave,
}

impl Message for Route {}
impl Message for Nav {}
