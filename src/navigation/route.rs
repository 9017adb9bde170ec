//! Places that the player can go, as data. No folder of screens names another: a screen sends a route, and the app's router opens it.

use crate::friends::Trail;
use crate::progress::Attempt;
use crate::rules::match3::Level;
use crate::sharing::Kind;
use crate::ui::Message;
use std::sync::Arc;

/// A button sends a route as it would any other message.
#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    /// The garden that the player is working on.
    Home(Arrival),
    /// A garden, by its index from 0.
    Garden(usize),
    /// A player who has not been given the map yet goes home.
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

/// The two screens from which everything else is reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hub {
    Garden,
    Map,
}

impl Hub {
    pub fn route(self, arrival: Arrival) -> Route {
        if self == Self::Garden { Route::Home(arrival) } else { Route::Map(arrival) }
    }
}

/// How the player comes to the map or the garden.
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
