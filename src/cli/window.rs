//! Opening the game's window, for every command that has one.

use super::Result;
use super::inputs::Shared;
use super::output::Output;
use super::trace_file::{trace_output, traced};
use glam::UVec2;
use hedgerow::app::StartScreen;
use hedgerow::platform::{Desktop, Launch, Start};
use hedgerow::progress::{Save, Store};
use hedgerow::resources::Assets;

/// Opens the game where the player left off.
pub fn resume(size: Option<UVec2>, shared: &Shared) -> Result {
    show(Start::from_store(shared.store()?), size, shared)
}

/// Opens a window, and returns when it is closed.
pub fn show(start: Start, size: Option<UVec2>, shared: &Shared) -> Result {
    show_on(Desktop::new(size, |_| {}), start, shared)
}

pub fn show_on(host: Desktop, start: Start, shared: &Shared) -> Result {
    let loaded = Assets::load_for_launch(&*shared.assets())?;
    let mut launch = Launch::new(host, loaded, start, shared.audio());
    launch.app_mut().cx.level_folder = shared.store().ok().map(|data| data.0.join("levels"));
    run_traced(launch, trace_output(shared)?)
}

pub fn run_traced(mut launch: Launch<Desktop>, trace: Option<Output>) -> Result {
    launch.times_gpu = trace.is_some();
    traced(trace, || Ok(launch.run()?))
}

/// Launch parameters that use the player's settings but never write their save.
pub fn start_without_saving(start_screen: StartScreen, shared: &Shared) -> Start {
    let stored = shared.store().ok().and_then(|store| Save::from_json(&store.read(Save::FILE).ok()??).ok());
    let mut save = Save::new(0);
    save.settings = stored.map_or(save.settings, |stored| stored.settings);
    Start {
        start_screen,
        save,
        save_writer: None,
        crash_store: shared.store().ok().map(|store| Box::new(store) as _),
        crash_report: None,
    }
}
