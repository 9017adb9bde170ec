//! The window's event loop, and the little that differs between systems.

#[cfg(target_os = "android")]
mod android;
mod backend_choice;
mod crash;
#[cfg(not(any(target_os = "android", target_os = "ios", target_family = "wasm")))]
mod desktop;
#[cfg(not(any(target_os = "android", target_os = "ios", target_family = "wasm")))]
mod desktop_clipboard;
#[cfg(not(any(target_os = "android", target_os = "ios", target_family = "wasm")))]
mod desktop_text_scale;
mod drawing;
mod graphics;
mod heap;
mod host;
#[cfg(target_os = "ios")]
mod ios;
mod keyboard;
mod pointer;
#[cfg(not(target_family = "wasm"))]
mod reader_tree;
#[cfg(feature = "cli")]
mod reload;
mod shell;
mod start;
#[cfg(target_family = "wasm")]
mod web;
mod window_loop;
#[cfg(not(any(target_os = "android", target_family = "wasm")))]
mod window_reader;

use crate::navigation::SystemInfo;
use crate::progress::{Day, Language};
pub use backend_choice::BackendChoice;
pub use crash::report_crashes;
#[cfg(not(any(target_os = "android", target_os = "ios", target_family = "wasm")))]
pub use desktop::Desktop;
pub use heap::CountedHeap;
pub use host::{Host, HostEvent};
#[cfg(feature = "cli")]
pub use reload::{Reload, Restart};
pub use shell::Shell;
pub use start::Start;
use std::time::Duration;
pub use window_loop::{Launch, LaunchError};

/// A seed that differs from launch to launch.
pub fn entropy() -> u64 {
    since_1970().as_nanos() as u64
}

/// `languages` are the player's, best first. The game uses the first that it supports.
fn system_info(languages: &[String]) -> SystemInfo {
    let language = languages.iter().find_map(|tag| Language::of_tag(tag)).unwrap_or_default();
    SystemInfo { entropy: entropy(), language, today: today(), ..SystemInfo::default() }
}

/// The date where the player is.
pub fn today() -> Day {
    let offset = time::UtcOffset::current_local_offset().map_or(0, time::UtcOffset::whole_seconds);
    Day((since_1970().as_secs().saturating_add_signed(offset.into()) / (24 * 60 * 60)) as u32)
}

fn since_1970() -> Duration {
    web_time::SystemTime::now().duration_since(web_time::UNIX_EPOCH).unwrap_or_default()
}
