//! `hedgerow check` on an artist's folder, picture or sound.

use super::Result;
use super::art_folder::{ReadFolder, in_words};
use super::file_kind::FileKind;
use super::inputs::{file_error, read_json};
use hedgerow::engine::assets::folder::{FileType, Listing, Verdict};
use hedgerow::engine::assets::{Overridden, Picture, Source};
use hedgerow::engine::audio::Sample;
use std::collections::BTreeSet;
use std::io::Write;
use std::path::{Path, PathBuf};

/// `None` if `path` is something else. Each line of an error names its file.
pub fn check(path: &Path, out: &mut impl Write) -> Option<Result> {
    let file_type = FileType::of(&path.to_string_lossy());
    let description = if path.is_file() && matches!(file_type, FileType::Picture | FileType::Sound) {
        describe_file(path, file_type).map_err(|error| file_error(path, error).into())
    } else if is_art_folder(path) {
        describe_folder(path, out)
    } else {
        return None;
    };
    Some(description.and_then(|description| Ok(writeln!(out, "{}: ok, {description}", path.display())?)))
}

fn describe_file(path: &Path, file_type: FileType) -> Result<String> {
    let bytes = Overridden(PathBuf::new()).find(&path.to_string_lossy())?.ok_or("there is no such file")?;
    if file_type == FileType::Sound {
        return Ok(format!("a sound of {} samples", Sample::decode(&bytes)?.values().len()));
    }
    let picture = Picture::read(bytes)?;
    Ok(picture.verify().map(|()| format!("a picture of {}×{}", picture.size.x, picture.size.y))?)
}

/// A folder of levels may have a screenshot in it, and is not one.
fn is_art_folder(path: &Path) -> bool {
    if ["manifest.json", "sheets", "sounds", "pictures"].iter().any(|name| path.join(name).exists()) {
        return true;
    }
    let Some(listing) = path.is_dir().then(|| Listing::of(path).ok()).flatten() else { return false };
    let kinds: Vec<_> = listing
        .of_type(FileType::Json)
        .filter(|file| !file.contains('/'))
        .filter_map(|file| read_json(&path.join(file), |file| Ok(FileKind::of(file))).ok()?)
        .collect();
    let has_art = listing.of_type(FileType::Picture).chain(listing.of_type(FileType::Sound)).next().is_some();
    (has_art || !kinds.is_empty()) && kinds.iter().all(|&kind| kind == FileKind::Atlas)
}

/// Prints what each file replaces, and returns the sum.
fn describe_folder(root: &Path, out: &mut impl Write) -> Result<String> {
    let ReadFolder { folder, findings, loaded } = ReadFolder::of(root)?;
    for finding in findings.iter().filter(|finding| !matches!(finding.verdict, Verdict::Broken | Verdict::Exported)) {
        writeln!(out, "{}", in_words(root, finding))?;
    }
    loaded.map_err(|errors| errors.join("\n"))?;
    let files =
        |verdict| BTreeSet::from_iter(findings.iter().filter(|it| it.verdict == verdict).map(|it| &it.file)).len();
    let ((pictures, sounds), others) = (folder.counts(), folder.other_files().len());
    let counted = |count: usize, what: &str| format!("{count} {what}{}", if count == 1 { "" } else { "s" });
    let [pictures, sounds, others, unused] =
        [(pictures, "picture"), (sounds, "sound"), (others, "other file"), (files(Verdict::Unused), "file")]
            .map(|(count, what)| counted(count, what));
    let mut sum = format!("an assets folder that replaces {pictures}, {sounds} and {others}, with {unused} not used");
    for (verdict, state) in
        [(Verdict::Doubtful, "with a warning"), (Verdict::Exported, "unchanged since export-assets")]
    {
        if files(verdict) > 0 {
            sum += &format!(", and {} {state}", counted(files(verdict), "file"));
        }
    }
    Ok(sum)
}
