//! The 2D engine: rendering, audio, input, animation and assets. It knows nothing about this particular game.
//!
//! Positions are in pixels from the top left, with y running down, unless a [`View`] says otherwise. Angles are
//! radians, clockwise. Time is in seconds.

pub mod assets;
pub mod audio;
pub mod gpu;
pub mod profile;
pub mod varint;

mod backdrop_rows;
mod batch;
mod button;
mod clock;
mod draw_list;
mod fast_math;
mod geometry;
mod gesture;
mod key;
mod nine_slice;
mod pool;
mod quad;
mod scroll;
mod sprite;
mod text;
mod texture_cache;
mod timeline;
mod tint;
mod tween;

pub use backdrop_rows::{Band, picture_height};
pub use batch::{Batch, FrameStats};
pub use button::ButtonPress;
pub use clock::{Clock, NextFrame, STEP, Seconds};
pub use draw_list::DrawList;
pub use geometry::{Insets, Rect, View};
pub use gesture::{Gesture, GestureTarget, Gestures, Phase, Touch};
pub use key::Key;
pub use nine_slice::NineSlice;
pub use pool::{Handle, Pool};
pub use quad::{PagePlace, Quad};
pub use scroll::Scroll;
pub use sprite::{Region, Sprite};
pub use text::{
    Align, FieldShape, Font, FontFile, HanForms, Letter, LetterDesign, LetterFile, MISSING_LETTER, Outline, TextStyle,
    is_invisible, is_mark,
};
pub use texture_cache::{LoadBudget, LoadStats, PageStore, TextureCache};
pub use timeline::Timeline;
pub use tint::Tint;
pub use tween::{Ease, Span, Tween};
