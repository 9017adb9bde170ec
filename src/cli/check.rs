//! `hedgerow check`: validates any of the game's files, folders of them, and shared cards, levels, packs and saves.

use super::file_kind::FileKind;
use super::inputs::{Shared, file_error};
use super::level_set::json_files;
use super::message::{Contents, contents_of};
use super::{Result, pack};
use hedgerow::editing::Pack;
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
use hedgerow::sharing::Part;
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};

/// The first file that was seen to have each id.
type LevelIds = BTreeMap<String, PathBuf>;

#[derive(clap::Args)]
pub struct Arguments {
    /// Files, or folders of levels
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

/// Every file is checked, even after a bad one.
pub fn run(arguments: Arguments, shared: &Shared, out: &mut impl Write) -> Result {
    let (mut errors, mut ids) = (Vec::new(), LevelIds::new());
    for path in &arguments.files {
        if let Some(outcome) = super::check_art::check(path, out) {
            errors.extend(outcome.err().map(|error| error.to_string()));
            continue;
        }
        for file in files_at(path).map_err(|error| errors.push(error.to_string())).unwrap_or_default() {
            let mut id = None;
            match describe_file(&file, &mut id, shared).map(|text| (text, id.and_then(|id| claim(id, &file, &mut ids))))
            {
                Ok((description, None)) => writeln!(out, "{}: ok, {description}", file.display())?,
                Ok((_, Some(clash))) => errors.push(clash),
                Err(error) => errors.push(file_error(&file, error)),
            }
        }
    }
    if errors.is_empty() { Ok(()) } else { Err(errors.join("\n").into()) }
}

/// The file itself, or the JSON files in a folder.
fn files_at(path: &Path) -> Result<Vec<PathBuf>> {
    let files = if path.is_dir() { json_files(path)? } else { vec![path.into()] };
    if files.is_empty() {
        Err(file_error(path, "this folder has no files whose names end in .json").into())
    } else {
        Ok(files)
    }
}

/// Notes that the level in `file` has this id. Returns an error if another file's has it too.
fn claim(id: String, file: &Path, ids: &mut LevelIds) -> Option<String> {
    let earlier = ids.entry(id.clone()).or_insert_with(|| file.into());
    let is_same_file =
        earlier == file || earlier.canonicalize().is_ok_and(|real| file.canonicalize().ok() == Some(real));
    (!is_same_file).then(|| pack::same_id(file, &id, earlier))
}

/// The file is read only once, since it may be a pipe. `id` is set if it is a level's own file, and not a message.
fn describe_file(path: &Path, id: &mut Option<String>, shared: &Shared) -> Result<String> {
    let bytes = read_file(path, json::MAX_BYTES)?;
    if [b"qoaf", b"RIFF"].iter().any(|mark| bytes.starts_with(*mark)) {
        return Ok(format!("a sound of {} samples", Sample::decode(&bytes)?.values().len()));
    } else if bytes.starts_with(b"\x89PNG") {
        let picture = Picture::read(bytes.into())?;
        return Ok(picture.verify().map(|()| format!("a picture of {}×{}", picture.size.x, picture.size.y))?);
    }
    match contents_of(path, &bytes)? {
        Contents::Json(json) => Ok(json::read(&json, |file| {
            let is_level_file = matches!(json, Cow::Borrowed(_)) && FileKind::of(file) == Some(FileKind::Level);
            *id = file.get("id").and_then(|id| id.text().ok()).filter(|_| is_level_file).map(str::to_owned);
            describe(file)
        })?),
        Contents::Several(parts) => describe_parts(parts),
        Contents::Cards(message) => describe_cards(&message, shared),
    }
}

fn describe_parts(parts: Vec<Part>) -> Result<String> {
    let describe_part = |(number, (_, json)): (usize, Part)| {
        let description: Result<String> = json.map_err(Into::into).and_then(|json| Ok(json::read(&json, describe)?));
        description.map_err(|error| format!("part {number} of the message: {error}"))
    };
    Ok((1..).zip(parts).map(describe_part).collect::<std::result::Result<Vec<_>, _>>()?.join("; "))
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
        let expected = r#"a level has "board", a pack "levels", a honeycomb "map", a replay "actions", an atlas "frames" and a manifest "resources""#;
        return Err(file.error(format!("this is none of the game's files: {expected}")));
    };
    let detail = match kind {
        FileKind::Level => {
            let spec = Level::from_node(file)?.spec().clone();
            format!(" {} wide and {} high", spec.columns, spec.rows)
        }
        FileKind::Pack => return Ok(pack::describe(&Pack::from_node(file)?)),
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
