//! `hedgerow edit`: opens the level editor.

use super::Result;
use super::inputs::{self, Shared, file_error};
use super::window::{show_on, start_without_saving};
use glam::UVec2;
use hedgerow::app::StartScreen;
use hedgerow::editing::{blank_spec, copy_of};
use hedgerow::platform::{Desktop, Start};
use hedgerow::progress::{LevelFile, load_trails};
use hedgerow::screens::editor::{self, Editor, add_to_my_levels};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Arguments {
    /// A level file, which need not exist yet, or the number of a shipped level to copy [default: My levels]
    level: Option<PathBuf>,
    /// The window's size in pixels
    #[arg(long, value_name = "WxH", value_parser = inputs::size)]
    size: Option<UVec2>,
}

pub fn run(Arguments { level, size }: Arguments, shared: &Shared) -> Result {
    let start = match level {
        Some(path) if inputs::place(&path).is_none() => start_without_saving(on_file(&path, shared)?, shared),
        number => {
            let copy = number.map(|number| inputs::level(&number, &load_trails(&*shared.assets())?)).transpose()?;
            let start_screen = StartScreen::Standalone(Box::new(|cx| {
                if let Some((level, _)) = copy {
                    add_to_my_levels(copy_of(&level), cx);
                }
                editor::open(cx)
            }));
            Start { start_screen, ..Start::from_store(shared.store()?) }
        }
    };
    show_on(Desktop::new(size, |_| {}).wide(), start, shared)
}

/// Opens the editor on a file. An unplayable level opens, so that it can be fixed. An unreadable file is refused, so
/// that it is never overwritten.
fn on_file(path: &Path, shared: &Shared) -> Result<StartScreen> {
    shared.note_input(path);
    let mut file = LevelFile::new(path, &shared.store()?);
    let version = file.read_if_changed().map_err(|error| file_error(path, error))?;
    if path.parent().is_some_and(|folder| !folder.as_os_str().is_empty() && !folder.is_dir()) {
        return Err(file_error(path, "there is no such folder").into());
    }
    if let Some(version) = &version {
        file.accept(version);
    }
    let spec = version.map_or(Ok(blank_spec()), |version| version.spec).map_err(|error| file_error(path, error))?;
    Ok(StartScreen::standalone(|cx| Editor::on_file(file, spec, cx)))
}
