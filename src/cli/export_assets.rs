//! `hedgerow export-assets`: writes the built-in art and sounds as ordinary files.

use super::Result;
use super::inputs::file_error;
use hedgerow::engine::assets::folder::EXPORT_DATE;
use hedgerow::engine::assets::ordinary_files;
use hedgerow::progress::replace_file;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

#[derive(clap::Args)]
pub struct Arguments {
    /// The folder to write to. Files that are already there are left as they are
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

pub fn run(Arguments { folder }: Arguments, out: &mut impl Write) -> Result {
    fs::create_dir_all(&folder).map_err(|error| file_error(&folder, error))?;
    let (mut written, mut kept) = (0, 0);
    for (name, bytes) in ordinary_files()? {
        let path = folder.join(name);
        if path.symlink_metadata().is_ok() {
            kept += 1;
        } else {
            write(&path, &bytes).map_err(|error| file_error(&path, error))?;
            written += 1;
        }
    }
    let folder = folder.display();
    writeln!(
        out,
        "{folder}: wrote {written} of the {} pictures and sounds; {kept} were already there",
        written + kept
    )?;
    Ok(writeln!(out, "Change any of them, and see it with: hedgerow --assets {folder}")?)
}

fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    replace_file(path, bytes)?;
    File::options().write(true).open(path)?.set_modified(SystemTime::UNIX_EPOCH + EXPORT_DATE)
}
