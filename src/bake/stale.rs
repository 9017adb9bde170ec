//! Comparing a fresh bake with the files that are committed.

use crate::compare::sheets_alike;
use crate::{Files, Result};
use std::fs;
use std::path::Path;

/// Everything in these folders is baked, so a file that a bake does not make is left over.
const BAKED_FOLDERS: [&str; 5] = ["drawings", "lettering", "previews", "sheets", "sounds"];

/// Rewrites only what has changed.
pub fn refresh(assets: &Path, fresh: &Files) -> Result<()> {
    for name in stale_files(assets, fresh) {
        let path = assets.join(&name);
        fs::create_dir_all(path.parent().unwrap_or(assets))?;
        match fresh.get(&name) {
            Some(bytes) => fs::write(path, bytes)?,
            None => fs::remove_file(path)?,
        }
        println!("refreshed assets/{name}");
    }
    Ok(())
}

pub fn fail_if_stale(assets: &Path, fresh: &Files) -> Result<()> {
    match stale_files(assets, fresh).join(", ").as_str() {
        "" => Ok(()),
        stale => Err(format!("stale under assets/: {stale}. Run `scripts/bake` and commit the result").into()),
    }
}

fn stale_files(assets: &Path, fresh: &Files) -> Vec<String> {
    let is_current = |name: &str, bytes| fs::read(assets.join(name)).is_ok_and(|old| alike(name, &old, bytes));
    let changed = fresh.iter().filter(|(name, bytes)| !is_current(name, bytes)).map(|(name, _)| name.clone());
    let present = BAKED_FOLDERS.into_iter().flat_map(|folder| {
        let entries = fs::read_dir(assets.join(folder)).into_iter().flatten().flatten();
        entries.map(move |entry| format!("{folder}/{}", entry.file_name().to_string_lossy()))
    });
    changed.chain(present.filter(|name| !fresh.contains_key(name))).collect()
}

fn alike(name: &str, old: &[u8], new: &[u8]) -> bool {
    if name.ends_with(".qoa") {
        return crate::sounds::alike(old, new);
    }
    old == new || (name.ends_with(".png") && sheets_alike(old, new))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn changed_missing_and_leftover_files_are_stale_and_rounding_is_not() {
        let assets = tempfile::tempdir().unwrap();
        let sounds = |list: &[(&str, i16)]| -> Files {
            list.iter()
                .map(|&(name, sample)| (format!("sounds/{name}.qoa"), crate::sounds::qoa::encode(&[sample])))
                .collect()
        };
        refresh(assets.path(), &sounds(&[("rounded", 100), ("changed", 100), ("leftover", 100)])).unwrap();
        let fresh = sounds(&[("rounded", 101), ("changed", 200), ("missing", 100)]);
        assert_eq!(
            stale_files(assets.path(), &fresh),
            ["sounds/changed.qoa", "sounds/missing.qoa", "sounds/leftover.qoa"]
        );
        refresh(assets.path(), &fresh).unwrap();
        assert!(fail_if_stale(assets.path(), &fresh).is_ok());
    }
}
