//! What the fuzzer starts from, and the files that have upset a reader. `scripts/fuzz` leaves its finds among those.

use crate::readers::READERS;
use std::fs;
use std::path::{Path, PathBuf};

fn files_at(path: &Path) -> Vec<PathBuf> {
    let listed = fs::read_dir(path).map(|folder| folder.map(|entry| entry.unwrap().path()).collect());
    listed.unwrap_or_else(|_| vec![path.into()])
}

/// Otherwise the fuzzer would never get past the first check.
#[test]
fn each_reader_accepts_its_samples() {
    for reader in READERS {
        let samples = reader.samples.iter().flat_map(|path| files_at(Path::new(path)).into_iter().take(8));
        for sample in samples.filter(|path| !path.ends_with("hashes.txt")) {
            assert!((reader.read)(&fs::read(&sample).unwrap()), "{} refuses {sample:?}", reader.name);
        }
        assert!(!(reader.read)(b"{}"), "{} accepts anything", reader.name);
    }
}

/// Each file is named `READER.WHAT`, with `.refused` after that if it must be.
#[test]
fn no_file_that_once_upset_a_reader_does_so_again() {
    for path in files_at(Path::new("tests/data/fuzzed")) {
        let name = path.file_name().unwrap().to_str().unwrap();
        let reader = READERS.iter().find(|reader| name.split('.').next() == Some(reader.name)).unwrap();
        println!("{name}");
        assert_eq!((reader.read)(&fs::read(&path).unwrap()), !name.ends_with(".refused"), "{name}");
    }
}
