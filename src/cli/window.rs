//! Opening the game's window, for every command that has one.

use super::inputs::Shared;
use super::output::Output;
use super::trace_file::{trace_output, traced};
use super::{Result, art_folder};
use glam::UVec2;
use hedgerow::app::StartScreen;
use hedgerow::platform::{Desktop, Launch, Restart, Start};
use hedgerow::progress::{Save, Store};
use hedgerow::resources::Assets;

/// Opens the game where the player left off.
pub fn resume(size: Option<UVec2>, shared: &Shared) -> Result {
    let start = |shared: &Shared| Ok(Start::from_store(shared.store()?));
    let mut launch = launch(Desktop::new(size, |_| {}), start(shared)?, shared)?;
    launch.restart = Some(restart(shared, move |_, shared| start(shared)));
    run_traced(launch, trace_output(shared)?, shared)
}

/// Opens a window, and returns when it is closed.
pub fn show(start: Start, size: Option<UVec2>, shared: &Shared) -> Result {
    show_on(Desktop::new(size, |_| {}), start, shared)
}

pub fn show_on(host: Desktop, start: Start, shared: &Shared) -> Result {
    run_traced(launch(host, start, shared)?, trace_output(shared)?, shared)
}

fn launch(host: Desktop, start: Start, shared: &Shared) -> Result<Launch<Desktop>> {
    let loaded = Assets::load_for_launch(&*shared.assets())?;
    let mut launch = Launch::new(host, loaded, start, shared.audio());
    launch.app_mut().cx.level_folder = shared.store().ok().map(|data| data.0.join("levels"));
    Ok(launch)
}

/// What the window opens again when a level under `--assets` changes.
pub fn restart(shared: &Shared, start: impl Fn(&Assets, &Shared) -> Result<Start> + 'static) -> Restart {
    let shared = shared.clone();
    Box::new(move |assets| start(assets, &shared).map_err(|error| error.to_string()))
}

pub fn run_traced(mut launch: Launch<Desktop>, trace: Option<Output>, shared: &Shared) -> Result {
    launch.times_gpu = trace.is_some();
    let watch = |send| {
        if let Some(folder) = &shared.art_folder {
            art_folder::watch(folder.clone(), send);
        }
    };
    traced(trace, || Ok(launch.run(watch)?))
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
