//! Garden Watch, the lane defence. `docs/garden-watch.md` is its rule book and describes its files.
//!
//! ```
//! use hedgerow::rules::lanes::{Game, Level, Refusal, Status};
//!
//! let level = Level::from_json(br#"{
//!     "grid": {"rows": 1, "cols": 9}, "startSun": 100,
//!     "plants": [{"id": "foxglove", "cost": 100, "hp": 300, "damage": 20}],
//!     "zombies": [{"id": "slug", "hp": 100, "speed": 0.22}],
//!     "waves": [{"at": 5, "count": 1, "zombie": "slug"}]
//! }"#)?;
//! let mut game = Game::new(&level, 7);
//! assert_eq!(game.play(&level, "plant foxglove 0,0".parse()?), Ok(()));
//! assert_eq!(game.play(&level, "plant foxglove 0,0".parse()?), Err(Refusal::CellTaken));
//! game.play(&level, "wait 20000".parse()?)?;
//! assert_eq!(game.status(), Status::Won);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod combat;
mod event;
mod game;
mod lane;
mod level;
mod replay;
mod tick;
mod units;

pub use super::status::Status;
pub use action::{Action, Cell, Id, Refusal};
pub use game::Game;
pub use level::Level;
pub use replay::Replay;
#[doc(hidden)]
pub use {
    event::Event,
    game::Sun,
    lane::{Lane, Pest, Plant, Shot},
    level::{Blast, Harvest, MAX_CARDS, PestKind, PlantKind, Shooting, Species, Wave},
    units::{CELL, Distance, FADE, TICKS_PER_SECOND, Tick, cells, step, ticks},
};

/// The format of this game's files.
const FORMAT: u8 = 1;
