//! What the player sees, with a folder for each part of the game. No folder imports another: to go somewhere else,
//! a screen sends a [`Route`](crate::navigation::Route).

pub mod editor;
pub mod friends;
pub mod garden;
pub mod honeycomb;
pub mod lanes;
pub mod map;
pub mod match3;
pub mod settings;
pub mod shop;
