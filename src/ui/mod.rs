//! Widgets, layout and drawing. Nothing here knows a game or the save.
//!
//! Sizes are in UI units, of which a phone's screen is 1080 wide. A [`View`](crate::engine::View) maps them to pixels.

pub mod motion;
pub mod palette;

mod buttons;
mod focus;
mod layout;
mod message;
mod node;
mod painter;
mod panel;
mod pointing_hand;
mod scroll_list;
mod spoken;
mod text_layout;
mod timed_fade;
mod toast;
mod tooltip;
mod viewport;
mod widgets;

pub use buttons::ButtonOptions;
pub use focus::next_focus;
pub use layout::*;
pub use message::{AnyMessage, Message};
pub use node::{Node, NodeRole, TextLine, sort_for_reading};
pub use painter::{ButtonState, DisplayOptions, Painter};
pub use panel::*;
pub use pointing_hand::{HAND_ARRIVED, HAND_POISED, HandPose, draw_hand};
pub use scroll_list::ScrollList;
pub use spoken::{ActivateCell, ScrollBy, Speech};
pub use timed_fade::TimedFade;
pub use toast::Toast;
pub use tooltip::{Tooltip, TooltipText};
pub use viewport::Viewport;
pub use widgets::*;
