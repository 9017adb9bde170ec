//! `hedgerow play`: opens a window on one level, without changing the save.

use super::inputs::{self, Shared};
use super::output::{Output, OutputKind};
use super::trace_file::trace_output;
use super::window::{restart, run_traced, start_without_saving};
use super::{Result, pack_input};
use glam::UVec2;
use hedgerow::app::StartScreen;
use hedgerow::editing::Pack;
use hedgerow::platform::{Desktop, Launch};
use hedgerow::progress::Worker;
use hedgerow::resources::Assets;
use std::path::{Path, PathBuf};
use std::time::Duration;

#[derive(clap::Args)]
pub struct Arguments {
    /// A shipped level's number, a level file, a pack, or a folder of levels
    level: PathBuf,
    /// Deal from exactly this seed [default: a fair deal]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Which puzzle of a honeycomb file [default: 1]
    #[arg(long, value_name = "N")]
    puzzle: Option<usize>,
    /// The window's size in pixels
    #[arg(long, value_name = "WxH", value_parser = inputs::size)]
    size: Option<UVec2>,
    /// Rewrite this replay after every action
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

pub fn run(arguments: Arguments, shared: &Shared) -> Result {
    let Arguments { level, seed, puzzle, size, record } = arguments;
    let loaded = Assets::load_for_launch(&*shared.assets())?;
    let screen = match pack_input::pack_at(&level)? {
        Some(pack) => pack_screen(pack, &level, seed)?,
        None => inputs::start_screen(&level, seed, puzzle, &loaded.assets)?,
    };
    let start = start_without_saving(screen, shared);
    shared.note_input(&level);
    let record = record.map(|path| shared.output(&path, OutputKind::Replay)).transpose()?;
    let trace = trace_output(shared)?;
    let mut recorder = record.clone().map(recorder);
    let host = Desktop::new(size, move |app| {
        if let Some(recorder) = &mut recorder
            && let Some(game) = app.recording()
        {
            recorder.take_reports(Duration::ZERO);
            recorder.send(game);
        }
    });
    let mut launch = Launch::new(host, loaded, start, shared.audio());
    launch.restart = Some(restart(shared, move |assets, shared| {
        Ok(start_without_saving(inputs::start_screen(&level, seed, puzzle, assets)?, shared))
    }));
    // Write the recording once now, so that a bad path fails before anyone has played.
    if let Some((output, game)) = record.zip(launch.app().recording()) {
        output.write(game.as_bytes())?;
    }
    run_traced(launch, trace, shared)
}

fn pack_screen(pack: Pack, path: &Path, seed: Option<u64>) -> Result<StartScreen> {
    if seed.is_some() {
        return Err(format!("--seed deals one level, so name one, as in {}#1", path.display()).into());
    }
    log::info!("these stars last until the window is closed: `hedgerow import` adds a pack to your save");
    Ok(StartScreen::pack(pack))
}

/// Writes the latest replay that it has been sent. A run of failures is logged once.
fn recorder(output: Output) -> Worker<String, ()> {
    let mut is_failing = false;
    Worker::new(move |games: Vec<String>| {
        let error = games.last().and_then(|game| output.write(game.as_bytes()).err());
        if let (false, Some(error)) = (std::mem::replace(&mut is_failing, error.is_some()), error) {
            log::error!("{error}");
        }
        Vec::new()
    })
}
