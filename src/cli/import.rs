//! `hedgerow import`: adds levels and packs to the save, as Import in My levels does. It opens no window.

use super::file_kind::FileKind;
use super::inputs::{Shared, file_error};
use super::message::{Contents, contents_of};
use super::{Result, pack};
use hedgerow::engine::assets::read_file;
use hedgerow::json;
use hedgerow::progress::{
    Account, ImportBatch, Language, LastScreen, Packs, Save, SaveReadError, SaveWriter, SavedPack, Store,
};
use hedgerow::resources::{Assets, Localize, text};
use hedgerow::sharing::Kind;
use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::path::{Path, PathBuf};

/// How often the save is written again because a running game has just written it.
const MAX_TRIES: usize = 8;

#[derive(clap::Args)]
pub struct Arguments {
    /// Packs, match-3 levels, or messages with those in them
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

/// If any file is wrong, nothing is imported.
pub fn run(Arguments { files }: Arguments, shared: &Shared, out: &mut impl Write) -> Result {
    let mut batch = ImportBatch::default();
    for file in &files {
        read_into(&mut batch, file).map_err(|error| file_error(file, error))?;
    }
    let (assets, store) = (Assets::load_for_launch(&*shared.assets())?.assets, shared.store()?);
    let save_path = store.0.join(Save::FILE);
    check_is_whole(&store).map_err(|cause| file_error(&save_path, format!("nothing was imported: {cause}")))?;
    let mut writer = SaveWriter::new(store);
    let save = writer.load().unwrap_or_else(|| Save::new(RandomState::new().hash_one(0)));
    check(&mut writer, &save_path, "nothing was imported")?;
    let mut account = Account::new(save, &assets.trails, &assets.honeycomb_levels, &assets.lanes_levels);
    let before = account.save().my_levels.clone();
    let mut after = batch.added_to(&before).ok_or("there is no room: remove a level or a pack in My levels first")?;
    let (index, new_levels) = (batch.pack_in(&after), after.levels().len() - before.levels().len());
    // The next launch opens on what has come, and the game that was on the screen is put aside.
    after.open(None);
    after.packs.open(index);
    account.change_my_levels(|my_levels| *my_levels = after);
    [LastScreen::Home, LastScreen::Editor].into_iter().for_each(|menu| account.enter_menu(menu));
    write(&mut account, &mut writer, &save_path)?;
    for pack in &batch.packs {
        let copy = SavedPack::new(pack.clone());
        let stars_in = |packs: &Packs| packs.index_of_copy(&copy).map(|index| packs.all()[index].all_stars());
        match stars_in(&before.packs).zip(stars_in(&account.save().my_levels.packs)) {
            Some((had, has)) => {
                writeln!(out, "updated {}, which keeps {has} of its {had} stars", pack::describe(pack))?
            }
            None => writeln!(out, "added {}", pack::describe(pack))?,
        }
    }
    if !batch.levels.is_empty() {
        writeln!(out, "added to My levels: {new_levels}, and there already: {}", batch.levels.len() - new_levels)?;
    }
    Ok(())
}

fn read_into(batch: &mut ImportBatch, path: &Path) -> Result {
    if path.is_dir() {
        return Err("this is a folder: make a pack of it with `hedgerow pack`".into());
    }
    let bytes = read_file(path, json::MAX_BYTES)?;
    match contents_of(path, &bytes)? {
        Contents::Json(bytes) => match json::read(&bytes, |file| Ok(FileKind::of(file)))? {
            Some(FileKind::Pack) => batch.add(Kind::Pack, &bytes)?,
            Some(FileKind::Level) | None => batch.add(Kind::Level, &bytes)?,
            Some(other) => return Err(format!("this is {}, and not a match-3 level or a pack", other.name()).into()),
        },
        Contents::Several(parts) => {
            for (number, (kind, json)) in (1..).zip(parts) {
                let outcome: Result = json.map_err(Into::into).and_then(|json| Ok(batch.add(kind, &json)?));
                outcome.map_err(|error| format!("part {number} of the message: {error}"))?;
            }
        }
        Contents::Cards(_) => return Err("this is a friend's card: paste it in Friends".into()),
    }
    Ok(())
}

fn write(account: &mut Account, writer: &mut SaveWriter, save_path: &Path) -> Result {
    writer.write(account.snapshot());
    for _ in 0..MAX_TRIES {
        writer.flush();
        let has_merged = writer.settle_conflict(|other| {
            account.merge(other);
            account.snapshot()
        });
        if !has_merged && !writer.is_busy() {
            return check(writer, save_path, "the import may not have been saved");
        }
    }
    Err(file_error(save_path, "it could not be written in time").into())
}

/// Loading a damaged save would repair it. That is left to the game, which can show what was lost.
fn check_is_whole(store: &dyn Store) -> Result {
    match store.read(Save::FILE)?.map(|bytes| Save::from_json(&bytes)) {
        Some(Err(error @ SaveReadError::Newer)) => Err(error.into()),
        Some(Err(error)) => Err(format!("the save is damaged, so open the game once and try again. {error}").into()),
        None if store.read(Save::BACKUP_FILE)?.is_some() => {
            Err("the save is missing, so open the game once to bring back its backup".into())
        }
        Some(Ok(_)) | None => Ok(()),
    }
}

fn check(writer: &mut SaveWriter, save_path: &Path, outcome: &str) -> Result {
    let Some(problem) = writer.take_problem() else { return Ok(()) };
    let (news, cause) = text::save_problem(&problem);
    Err(file_error(save_path, format!("{outcome}. {} {cause}", news.localized(Language::En))).into())
}
