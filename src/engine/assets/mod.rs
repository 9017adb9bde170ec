//! Asset loading: reads the manifest, atlases, images, fonts and sounds.

pub mod drawing;

mod atlas;
mod baked_frame;
#[cfg(feature = "cli")]
mod export;
#[cfg(feature = "cli")]
pub mod folder;
#[cfg(feature = "cli")]
mod image_file;
mod images;
mod library;
mod manifest;
#[cfg(feature = "cli")]
mod packer_frame;
mod padded_frame;
mod patch;
mod picture;
mod recolor;
mod shrink;
mod sounds;
mod source;

pub use atlas::{Atlas, Frame};
pub use baked_frame::{BakedFrame, FRAMES_CHUNK};
#[cfg(feature = "cli")]
pub use export::ordinary_files;
pub use images::{Images, SMALLEST, ScaleStep};
pub use library::AssetLibrary;
pub use manifest::Manifest;
pub use patch::{CornerCuts, Patch};
pub use picture::Picture;
pub use recolor::Recolor;
pub use shrink::shrink;
pub use sounds::{PendingSamples, SoundFile};
pub use source::{AssetError, BuiltIn, Overridden, Source, read_file};

/// Red, green, blue and alpha.
pub type Texel = [u8; 4];
