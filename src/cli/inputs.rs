//! The flags, files and levels that commands have in common.

use super::art_folder::{ReadFolder, log_warnings, warnings};
use super::file_kind::FileKind;
use super::output::{Output, OutputKind};
use super::{Result, pack_input};
use etcetera::BaseStrategy;
use glam::UVec2;
use hedgerow::app::StartScreen;
use hedgerow::engine::assets::folder::{ArtFolder, Verdict};
use hedgerow::engine::assets::{BuiltIn, Source, read_file};
use hedgerow::engine::audio::ThreadedDevice;
use hedgerow::friends::{Place, Trail, Trails};
use hedgerow::json::{self, Node, ReadError, printable};
use hedgerow::platform::Desktop;
use hedgerow::playtest::wild_level;
use hedgerow::progress::{Folder, Save};
use hedgerow::resources::Assets;
use hedgerow::rules::honeycomb::{Puzzle, Replay};
use hedgerow::rules::lanes;
use hedgerow::rules::match3::Level;
use hedgerow::screens::honeycomb::PuzzleRole;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

const LARGEST_SIDE: u32 = 8192;
pub const NO_PUZZLES: &str = "this is not a honeycomb file, so --puzzle has nothing to choose";

#[derive(Clone, clap::Args)]
pub struct Shared {
    /// Turn sound off
    #[arg(long, global = true)]
    pub mute: bool,
    /// Keep the save in this folder
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Write a trace of a window or the benchmark, for Perfetto
    #[arg(long, global = true, value_name = "FILE")]
    pub trace: Option<PathBuf>,
    /// Let the pictures, sheets, sounds and levels in this folder replace the built-in ones
    #[arg(long, global = true, value_name = "DIR")]
    assets: Option<PathBuf>,
    #[arg(skip)]
    pub art_folder: Option<Arc<ArtFolder>>,
    /// The files that the command has been given or has read, which no output may replace.
    #[arg(skip)]
    files_in_use: Arc<Mutex<Vec<PathBuf>>>,
}

impl Shared {
    pub fn audio(&self) -> Option<ThreadedDevice> {
        (!self.mute).then(Desktop::sound_card)
    }

    /// Reads the folder of `--assets`, and says what in it the game does not use.
    pub fn open_assets(&mut self) -> Result {
        let Some(root) = &self.assets else { return Ok(()) };
        if !root.is_dir() {
            let cause = if root.exists() {
                "this is a file: give --assets the folder that holds it"
            } else {
                "there is no such folder"
            };
            return Err(file_error(root, cause).into());
        }
        let ReadFolder { folder, findings, loaded } = ReadFolder::of(root)?;
        loaded.map_err(|errors| errors.join("\n"))?;
        if findings.is_empty() {
            log::warn!("{}", file_error(root, "this folder is empty, so it replaces nothing"));
        }
        log_warnings(root, &warnings(&findings));
        for finding in findings.iter().filter(|finding| finding.verdict != Verdict::Unused) {
            note(&self.files_in_use, root.join(&finding.file));
        }
        self.art_folder = Some(Arc::new(folder));
        Ok(())
    }

    pub fn store(&self) -> Result<Folder> {
        let usual = || Some(etcetera::choose_base_strategy().ok()?.data_dir().join("hedgerow"));
        Ok(Folder(
            self.data_dir
                .clone()
                .or_else(usual)
                .ok_or("there is no home folder to keep the game in: give --data-dir")?,
        ))
    }

    pub fn assets(&self) -> Arc<dyn Source> {
        match &self.art_folder {
            Some(folder) => folder.clone(),
            None => Arc::new(BuiltIn),
        }
    }

    /// Protects a file from this command's outputs. A shipped level's number names no file.
    pub fn note_input(&self, path: &Path) {
        if place(path).is_none() {
            note(&self.files_in_use, pack_input::split(path).map_or(path, |(pack, _)| pack).into());
        }
    }

    /// Checks that `path` may be written. Call it once the inputs have been noted and the assets loaded.
    pub fn output(&self, path: &Path, kind: OutputKind) -> Result<Output> {
        let mut in_use = self.files_in_use.lock().map(|files| files.clone()).unwrap_or_default();
        in_use.extend(self.store().map(|data| data.0.join(Save::FILE)));
        note(&self.files_in_use, path.into());
        Output::claim(path, kind, &in_use)
    }
}

fn note(files_in_use: &Mutex<Vec<PathBuf>>, path: PathBuf) {
    if let Ok(mut files) = files_in_use.lock() {
        files.push(path);
    }
}

pub fn read_json<T>(path: &Path, interpret: impl FnOnce(Node) -> std::result::Result<T, ReadError>) -> Result<T> {
    let bytes = read_file(path, json::MAX_BYTES).map_err(|error| file_error(path, error))?;
    Ok(json::read(&bytes, interpret).map_err(|error| file_error(path, error))?)
}

pub fn file_error(path: &Path, cause: impl std::fmt::Display) -> String {
    format!("{}: {cause}", printable(&path.to_string_lossy()))
}

/// The screen that plays a shipped level, a file, a pack or a folder of levels.
pub fn start_screen(name: &Path, seed: Option<u64>, puzzle: Option<usize>, assets: &Assets) -> Result<StartScreen> {
    if place(name).is_none() && pack_input::split(name).is_none() {
        if let Some(pack) = pack_input::pack_at(name)? {
            if puzzle.is_some() {
                return Err(file_error(name, NO_PUZZLES).into());
            }
            return Ok(StartScreen::pack(pack));
        }
        return read_json(name, |file| match FileKind::of(file) {
            Some(FileKind::Honeycomb) => honeycomb_start_screen(file, puzzle.unwrap_or(1), seed),
            _ if puzzle.is_some() => Err(file.error(NO_PUZZLES)),
            Some(FileKind::LanesLevel) => lanes::Level::from_node(file).map(|level| StartScreen::lanes(level, seed)),
            _ => match3_level(file).map(|level| StartScreen::level(level, seed)),
        });
    } else if puzzle.is_some() {
        return Err(file_error(name, NO_PUZZLES).into());
    }
    Ok(StartScreen::level(level(name, &assets.trails)?.0, seed))
}

/// Opens one puzzle of a honeycomb file. `place` is its position in the file, counted from 1.
fn honeycomb_start_screen(file: Node, place: usize, seed: Option<u64>) -> std::result::Result<StartScreen, ReadError> {
    let puzzles = Puzzle::list_from_node(file)?;
    let missing = || file.error(format!("there is no puzzle {place}: the puzzles are 1 to {}", puzzles.len()));
    let puzzle = puzzles.get(place.wrapping_sub(1)).ok_or_else(missing)?;
    let mut game = Replay::new(*puzzle);
    game.seed = seed.unwrap_or(0);
    Ok(StartScreen::honeycomb(game, PuzzleRole::Practice))
}

/// The place on a trail that `name` is, as `24` or `classic-24` is, if it is not a file's path.
pub fn place(name: &Path) -> Option<Place> {
    Place::from_name(name.to_str()?)
}

/// A level of a trail and its number, the level in a file, or one of a pack, as in `spring.json#3`.
pub fn level(name: &Path, trails: &Trails) -> Result<(Level, Option<usize>)> {
    if let Some((pack, number)) = pack_input::split(name) {
        return Ok((pack_input::level_of(pack, number)?, None));
    }
    let Some(place @ Place { trail, number }) = place(name) else { return Ok((read_json(name, match3_level)?, None)) };
    let last = trails[trail].count();
    if !(1..=last).contains(&number) {
        return Err(format!(
            "there is no level {}: the levels are {} to {}",
            name.display(),
            trail.at(1),
            trail.at(last)
        )
        .into());
    }
    let level = if trail == Trail::Wilds { Some(wild_level(number as u32)) } else { trails.level(place).cloned() };
    Ok((level.ok_or_else(|| format!("the file of level {place} cannot be read"))?, Some(number)))
}

/// Reads a match-3 level. If the file is another of the game's kinds, the error names that kind instead of listing bad
/// keys.
pub fn match3_level(file: Node) -> std::result::Result<Level, ReadError> {
    match FileKind::of(file) {
        Some(FileKind::Pack) => Err(file.error("this is a pack: to name one of its levels, add its number, as in #1")),
        Some(kind) if kind != FileKind::Level => {
            Err(file.error(format!("this is {}, and not a match-3 level", kind.name())))
        }
        _ => Level::from_node(file),
    }
}

pub fn size(text: &str) -> std::result::Result<UVec2, String> {
    let side = |digits: &str| digits.parse().ok().filter(|side| (1..=LARGEST_SIDE).contains(side));
    let size =
        text.split_once(['x', 'X', '×']).and_then(|(width, height)| Some(UVec2::new(side(width)?, side(height)?)));
    size.ok_or_else(|| format!("expected WIDTHxHEIGHT, such as 540x1170, each from 1 to {LARGEST_SIDE}"))
}
