//! Honeycomb, the hexagon flip puzzle. `docs/honeycomb.md` is its rule book and describes its files.
//!
//! ```
//! use hedgerow::rules::honeycomb::{Game, Puzzle, Status};
//!
//! let puzzle = Puzzle::from_json(br#"{"beat": 1, "map": [[2, 2, 2, 2]], "useritem": [1]}"#)?;
//! let mut game = Game::new(&puzzle);
//! game.play("place 1 0,0".parse()?);
//! game.play("tap 0,0".parse()?);
//! assert_eq!((game.status(), game.stars()), (Status::Won, 3));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod arrow;
mod board;
mod game;
mod puzzle;
mod read;
mod replay;
mod tiles;

pub use super::match3::Cell;
pub use super::status::Status;
pub use action::{Action, Outcome};
pub use arrow::Arrow;
pub use game::Game;
pub use puzzle::Puzzle;
pub use replay::Replay;
#[doc(hidden)]
pub use {
    arrow::{Axis, Lines},
    board::{HexBoard, TapShape, Tile},
    game::{Hit, SPARE_TAPS},
    tiles::{COLUMNS, ROWS, TileSet},
};

/// The format of this game's files.
const FORMAT: u8 = 1;
