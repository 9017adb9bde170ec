//! What a screen is, where it can send the player, and the little that it may ask of the app.

mod context;
mod crash_log;
mod layer;
mod route;
mod text_input;
mod wild_levels;

pub use context::{Context, ExitTarget, Launched, PlatformRequest, Request, SystemInfo};
pub use crash_log::CrashLog;
pub use layer::{Dialog, Layer, Screen, Sheet};
pub use route::{Arrival, Hub, Nav, Route};
pub use text_input::{TextInput, TextPrompt};
