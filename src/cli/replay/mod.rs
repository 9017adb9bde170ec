//! `hedgerow replay`: prints a replay as a log or JSON, or shows it in a window.

mod honeycomb;
mod lanes;
mod match3;

use super::file_kind::FileKind;
use super::inputs::{self, Shared, read_json};
use super::{Result, window};
use hedgerow::app::StartScreen;
use hedgerow::json::Node;
use hedgerow::rules;
use hedgerow::screens::honeycomb::PuzzleRole;
use std::fmt::Display;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Arguments {
    file: PathBuf,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Show it in a window
    #[arg(long, conflicts_with = "json")]
    watch: bool,
    /// The window's size in pixels, with --watch
    #[arg(long, value_name = "WxH", value_parser = inputs::size)]
    size: Option<glam::UVec2>,
}

pub fn run(arguments: Arguments, shared: &Shared, out: &mut impl Write) -> Result {
    match Recording::read(&arguments.file, shared)? {
        recording if arguments.watch => {
            window::show(window::start_without_saving(recording.watch(), shared), arguments.size, shared)
        }
        Recording::Match3(replay) if arguments.json => Ok(match3::write_json(&replay, out)?),
        Recording::Match3(replay) => Ok(match3::write_log(&replay, out)?),
        Recording::Honeycomb(replay) if arguments.json => Ok(honeycomb::write_json(&replay, out)?),
        Recording::Honeycomb(replay) => Ok(honeycomb::write_log(&replay, out)?),
        Recording::Lanes(replay) if arguments.json => Ok(lanes::write_json(&replay, out)?),
        Recording::Lanes(replay) => Ok(lanes::write_log(&replay, out)?),
    }
}

#[expect(clippy::large_enum_variant, reason = "there is only ever one")]
#[derive(Clone)]
pub enum Recording {
    Match3(rules::match3::Replay),
    Honeycomb(rules::honeycomb::Replay),
    Lanes(rules::lanes::Replay),
}

impl Recording {
    pub fn read(path: &Path, shared: &Shared) -> Result<Self> {
        shared.note_input(path);
        read_json(path, |file: Node| match FileKind::of(file) {
            Some(FileKind::HoneycombReplay) => rules::honeycomb::Replay::from_node(file).map(Self::Honeycomb),
            Some(FileKind::LanesReplay | FileKind::LanesLevel) => {
                rules::lanes::Replay::from_node(file).map(Self::Lanes)
            }
            _ => rules::match3::Replay::from_node(file).map(Self::Match3),
        })
    }

    pub fn watch(self) -> StartScreen {
        match self {
            Self::Match3(replay) => StartScreen::watch(replay),
            Self::Honeycomb(replay) => StartScreen::honeycomb(replay, PuzzleRole::Watching),
            Self::Lanes(replay) => StartScreen::watch_lanes(replay),
        }
    }
}

/// Writes the `turns` key. Each is printed as it is played, so a long replay takes no more memory than a short one.
fn write_turns(out: &mut impl Write, turns: impl Iterator<Item: Display>) -> io::Result<()> {
    write!(out, r#""turns":["#)?;
    for (index, turn) in turns.enumerate() {
        write!(out, "{}{turn}", if index == 0 { "" } else { "," })?;
    }
    write!(out, "]")
}
