//! `hedgerow pack`: makes a pack from folders, level files and other packs.

use super::Result;
use super::inputs::{Shared, file_error};
use super::level_set::{LevelSet, NamedLevel};
use super::output::OutputKind;
use hedgerow::editing::{Pack, repeated_id};
use hedgerow::engine::assets::read_file;
use hedgerow::json::{self, excerpt, printable};
use hedgerow::rules::match3::LevelSpec;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

#[derive(clap::Args)]
pub struct Arguments {
    /// Folders of level files, which go in the order of their names, single level files, or packs
    #[arg(required = true, value_name = "LEVELS")]
    sources: Vec<PathBuf>,
    /// The title that players see [default: that of the one pack or of the pack in --out, or the one folder's name]
    #[arg(long, value_name = "TEXT", value_parser = short_text)]
    title: Option<String>,
    /// A name by which a newer copy is known even if its title changes
    #[arg(long, value_name = "TEXT", value_parser = short_text)]
    id: Option<String>,
    /// Write the pack to this file [default: print it]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

pub fn run(arguments: Arguments, shared: &Shared, out: &mut impl Write) -> Result {
    let Arguments { sources, title, id, out: path } = arguments;
    let sets = sources.iter().map(|source| LevelSet::load(source)).collect::<Result<Vec<_>>>()?;
    sets.iter().flat_map(LevelSet::paths).for_each(|path| shared.note_input(path));
    // Players know a newer copy by its id or title, so making the same file again must not change those.
    let levels = Vec::from_iter(sets.iter().flat_map(|set| &set.levels));
    // A pipe holds no earlier copy. What is wrong with a file that cannot be read is said when it is written.
    let old_file = path.as_deref().filter(|path| path.is_file()).and_then(|path| read_file(path, json::MAX_BYTES).ok());
    let earlier = old_file.as_deref().and_then(|bytes| earlier_copy(bytes, title.as_deref(), &levels));
    let (usual_id, usual_title) = match (&sources[..], &sets[..], &earlier) {
        (_, [LevelSet { pack: Some(pack), .. }], _) | (_, _, Some(pack)) => (pack.id.clone(), Some(pack.title.clone())),
        ([folder], ..) if folder.is_dir() => (None, Some(title_of(folder))),
        _ => (None, None),
    };
    let title = title.or(usual_title).ok_or("a pack needs a title: give one with --title")?;
    let pack = assemble(id.or(usual_id), title, &levels)?;
    let Some(path) = path else { return Ok(write!(out, "{}", pack.to_json())?) };
    let commented = earlier.and(old_file).unwrap_or_default();
    shared.output(&path, OutputKind::Pack)?.write(json::with_comments_of(&commented, &pack.to_json()).as_bytes())?;
    Ok(writeln!(out, "{}: {}", path.display(), describe(&pack))?)
}

/// The pack in a file, if it has any of these levels. Under a new `title` a level's name is not enough,
/// since two packs may each have a "Level 1".
fn earlier_copy(file: &[u8], title: Option<&str>, levels: &[&NamedLevel]) -> Option<Pack> {
    let earlier = json::read(file, Pack::from_trusted_node).ok()?;
    let is_retitled = title.is_some_and(|title| title.to_lowercase() != earlier.title.to_lowercase());
    let spec_of = |named: &&NamedLevel| {
        let spec = named.level.spec().clone();
        Arc::new(LevelSpec { name: spec.name.filter(|_| !is_retitled), ..spec })
    };
    let newer = Pack { id: None, title: String::new(), levels: levels.iter().map(spec_of).collect() };
    newer.places_in(&earlier).iter().any(Option::is_some).then_some(earlier)
}

/// The pack that a folder of levels would make.
pub fn of_folder(folder: &Path) -> Result<Pack> {
    assemble(None, title_of(folder), &Vec::from_iter(&LevelSet::load(folder)?.levels))
}

pub fn describe(pack: &Pack) -> String {
    let count = pack.levels.len();
    format!("a pack of {count} level{}, called \"{}\"", if count == 1 { "" } else { "s" }, printable(&pack.title))
}

/// The errors name the levels' own files, which the pack's reader could not.
fn assemble(id: Option<String>, title: String, levels: &[&NamedLevel]) -> Result<Pack> {
    let pack = Pack { id, title, levels: levels.iter().map(|named| Arc::new(named.level.spec().clone())).collect() };
    if levels.len() > Pack::MAX_LEVELS {
        return Err(
            format!("there are {} levels, and a pack may have at most {}", levels.len(), Pack::MAX_LEVELS).into()
        );
    } else if let Some([first, second]) = repeated_id(pack.levels.iter().map(|spec| &**spec)) {
        let id = pack.levels[first].id.as_deref().unwrap_or_default();
        return Err(same_id(Path::new(&levels[second].name), id, Path::new(&levels[first].name)).into());
    } else if pack.size() > Pack::MAX_BYTES {
        return Err(format!("the pack would hold more than {} MiB: split it in two", Pack::MAX_BYTES >> 20).into());
    }
    Ok(pack)
}

/// The error for a level whose id `earlier` has too.
pub fn same_id(level: &Path, id: &str, earlier: &Path) -> String {
    let earlier = earlier.to_string_lossy();
    file_error(level, format!("its id, {}, is also that of {}: give each its own", excerpt(id), printable(&earlier)))
}

fn title_of(folder: &Path) -> String {
    let whole = folder.canonicalize().unwrap_or_else(|_| folder.into());
    let name = whole.file_name().unwrap_or_default().to_string_lossy();
    let start: String = name.trim().chars().take(Pack::MAX_TITLE_LENGTH).collect();
    short_text(&start).unwrap_or_else(|_| "Levels".into())
}

fn short_text(text: &str) -> std::result::Result<String, String> {
    let text = text.trim();
    let fits = (1..=Pack::MAX_TITLE_LENGTH).contains(&text.chars().count()) && !text.contains(char::is_control);
    fits.then(|| text.to_owned()).ok_or(format!("expected one line of 1 to {} characters", Pack::MAX_TITLE_LENGTH))
}
