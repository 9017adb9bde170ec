//! `hedgerow check`: validates any of the game's files, and shared cards, levels and saves.

use super::Result;
use super::file_kind::FileKind;
use super::inputs::{Shared, file_error};
use super::message::{Contents, contents_of};
use hedgerow::engine::FontFile;
use hedgerow::engine::assets::{Atlas, Manifest, Picture, read_file};
use hedgerow::engine::audio::Sample;
use hedgerow::friends::{Card, CardError, LevelKey, Trail};
use hedgerow::json::{self, Node, ReadError};
use hedgerow::playtest::wild_level;
use hedgerow::progress::{Language, SaveFile, load_trails, read_draft};
use hedgerow::resources::Localize;
use hedgerow::rules::match3::{Level, Replay};
use hedgerow::rules::{honeycomb, lanes};
use std::io::Write;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

/// Every file is checked, even after a bad one.
pub fn run(arguments: Arguments, shared: &Shared, out: &mut impl Write) -> Result {
    let mut errors = Vec::new();
    for file in &arguments.files {
        match describe_file(file, shared) {
            Ok(description) => writeln!(out, "{}: ok, {description}", file.display())?,
            Err(error) => errors.push(file_error(file, error)),
        }
    }
    if errors.is_empty() { Ok(()) } else { Err(errors.join("\n").into()) }
}

/// The file is read only once, since it may be a pipe.
fn describe_file(path: &Path, shared: &Shared) -> Result<String> {
    let bytes = read_file(path, json::MAX_BYTES)?;
    if [b"qoaf", b"RIFF"].iter().any(|mark| bytes.starts_with(*mark)) {
        return Ok(format!("a sound of {} samples", Sample::decode(&bytes)?.values().len()));
    } else if bytes.starts_with(b"\x89PNG") {
        let picture = Picture::read(bytes.into())?;
        return Ok(picture.verify().map(|()| format!("a picture of {}×{}", picture.size.x, picture.size.y))?);
    }
    match contents_of(path, &bytes)? {
        Contents::Json(bytes) => Ok(json::read(&bytes, describe)?),
        Contents::Cards(message) => describe_cards(&message, shared),
    }
}

fn describe_cards(message: &str, shared: &Shared) -> Result<String> {
    let (cards, has_broken_end) = Card::all_in(message)?;
    let (trails, mut descriptions) = (load_trails(&*shared.assets())?, Vec::new());
    for card in cards {
        let mut furthest = card.check(&trails)?;
        // Each wild level has to be generated, so only the furthest is checked.
        if let Some(game) = card.games.iter().max_by_key(|game| game.level())
            && let LevelKey::Wild(number) = game.level()
            && let Some(level) = Some(wild_level(number)).filter(|level| game.fits(level))
        {
            game.unpack(&level).ok_or(CardError::Edited { level: Trail::Wilds.at(number as usize) })?;
            furthest[Trail::Wilds] = Some(number as usize);
        }
        let places = Trail::ALL.into_iter().filter_map(|trail| Some(format!("level {}", trail.at(furthest[trail]?))));
        let proof = places.reduce(|all, place| format!("{all} and {place}")).unwrap_or("no level".to_owned());
        let name = card.profile.name.localized(Language::En);
        descriptions.push(format!("{name}'s card of {} games, proving {proof}", card.games.len()));
    }
    descriptions.extend(has_broken_end.then(|| "the last card is cut short or damaged".to_owned()));
    Ok(descriptions.join("; "))
}

fn describe(file: Node) -> std::result::Result<String, ReadError> {
    let Some(kind) = FileKind::of(file) else {
        let expected = r#"a level has "board", a honeycomb "map", a replay "actions", an atlas "frames" and a manifest "resources""#;
        return Err(file.error(format!("this is none of the game's files: {expected}")));
    };
    let detail = match kind {
        FileKind::Level => {
            let spec = Level::from_node(file)?.spec().clone();
            format!(" {} wide and {} high", spec.columns, spec.rows)
        }
        FileKind::Honeycomb => match honeycomb::Puzzle::list_from_node(file)?.len() {
            1 => " puzzle".to_owned(),
            count => return Ok(format!("{count} honeycomb puzzles")),
        },
        FileKind::LanesLevel => {
            let level = lanes::Level::from_node(file)?;
            format!(" of {} lanes and {} pests", level.lanes(), level.pest_count())
        }
        FileKind::Replay => format!(" of {} actions", Replay::from_node(file)?.actions.len()),
        FileKind::HoneycombReplay => format!(" of {} actions", honeycomb::Replay::from_node(file)?.actions.len()),
        FileKind::LanesReplay => format!(" of {} actions", lanes::Replay::from_node(file)?.actions.len()),
        FileKind::Save => return describe_save(&SaveFile::read(file)?),
        FileKind::Atlas => format!(" of {} frames", Atlas::read(file)?.frames.len()),
        FileKind::Manifest => format!(" of {} resources", Manifest::read(file)?.resources.len()),
        FileKind::Draft => read_draft(file).map(|_| String::new())?,
        FileKind::Font => FontFile::read(file).map(|_| String::new())?,
    };
    Ok(format!("{}{detail}", kind.name()))
}

/// A save with damaged parts is an error, which names them and says what the game would keep.
fn describe_save(file: &SaveFile) -> std::result::Result<String, ReadError> {
    let kept = format!("a save with {} stars", file.save.saga.stars());
    let mut errors = file.salvage.dropped.iter().map(|(_, error)| error.clone());
    let Some(first) = errors.next() else { return Ok(kept) };
    let others: String = errors.map(|error| format!("; and {error}")).collect();
    Err(first.followed_by(&format!("{others}. The game would drop only that, and keep {kept}")))
}
