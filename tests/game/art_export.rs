//! `hedgerow export-assets`.

use crate::player::LOADED;
use crate::program::Desk;
use hedgerow::engine::assets::folder::{ArtFolder, Verdict};
use hedgerow::engine::assets::{AssetLibrary, BuiltIn, Manifest, Source};
use hedgerow::progress::gardens::GARDENS;
use hedgerow::resources::{Assets, Sound};
use image::{Rgba, RgbaImage};
use std::fs;

/// Loads every group.
fn library(source: &dyn Source) -> (AssetLibrary<'_>, hedgerow::engine::assets::Images) {
    let manifest = source.read_json("manifest.json", Manifest::read).unwrap();
    AssetLibrary::load(source, &manifest.groups.keys().map(String::as_str).collect::<Vec<_>>()).unwrap()
}

#[test]
fn the_export_is_the_same_when_given_back_and_every_picture_in_it_can_be_replaced() {
    let desk = Desk::new();
    desk.text("export-assets art");
    let folder = ArtFolder::open(&desk.path("art")).unwrap();
    let samples = Assets::load(&folder).unwrap().samples;
    assert!(
        samples
            .iter()
            .zip(&LOADED.samples)
            .all(|(one, own)| one.values() == own.values() && one.seconds() == own.seconds())
    );
    assert_eq!(folder.counts().1, Sound::NAMES.len());
    assert!(folder.findings().iter().all(|finding| finding.verdict == Verdict::Exported));

    let files: Vec<_> = folder.listing.paths().filter_map(|path| path.strip_suffix(".png")).collect();
    let names = || files.iter().map(|file| file.rsplit('/').next().unwrap());
    assert!(hedgerow::resources::Art::NAMES.iter().all(|&name| names().any(|exported| exported == name)));
    let ((given, given_images), (own, own_images)) = (library(&folder), library(&BuiltIn));
    let differs = |name: &&str| {
        let (one, other) = (given.region(name).unwrap(), own.region(name).unwrap());
        // A drawing is not trimmed until it has been a file, so only its ink can be compared.
        if GARDENS.iter().any(|garden| name.starts_with(&format!("{}-", garden.id)))
            && !hedgerow::resources::Art::NAMES.contains(name)
        {
            let ink = |patch: hedgerow::engine::assets::Patch| {
                let inner = patch.texels.chunks(patch.size.x as usize).skip(1).take(patch.size.y as usize - 2);
                inner.flat_map(|row| row[1..row.len() - 1].as_flattened()).map(|&value| f64::from(value)).sum::<f64>()
            };
            let ratio = ink(given_images.patch(one.image, 0)) / ink(own_images.patch(other.image, 0));
            return (ratio - 1.0).abs() > 0.005 || (one.aspect / other.aspect - 1.0).abs() > 0.1;
        }
        (one.kept, one.aspect) != (other.kept, other.aspect)
            || given_images.patch(one.image, 0).texels != own_images.patch(other.image, 0).texels
    };
    assert_eq!(names().filter(differs).collect::<Vec<_>>(), [""; 0]);

    for file in &files {
        RgbaImage::from_pixel(1, 1, Rgba([9, 8, 7, 255])).save(desk.path(format!("art/{file}.png"))).unwrap();
    }
    let folder = ArtFolder::open(&desk.path("art")).unwrap();
    let (painted, images) = library(&folder);
    for name in names() {
        assert_eq!(images.patch(painted.region(name).unwrap().image, 0).texels, [[9, 8, 7, 255]; 9], "{name}");
    }

    // A second export mends what is missing, keeps what was painted, and gives way to an older file of the artist's.
    let frog = fs::read(desk.path("art/pictures/pieces/frog.png")).unwrap();
    desk.write("art/clear.ogg", fs::read("tests/data/art/notes/vorbis.ogg").unwrap());
    fs::remove_file(desk.path("art/sounds/clear.wav")).unwrap();
    assert!(desk.text("export-assets art").starts_with("art: wrote 1 of the "));
    assert_eq!(fs::read(desk.path("art/pictures/pieces/frog.png")).unwrap(), frog);
    let report = desk.text("check art");
    assert!(report.contains("art/clear.ogg: replaces the sound clear") && !report.contains(".wav"), "{report}");
    let exported = Sound::NAMES.len();
    assert!(report.ends_with(&format!(", and {exported} files unchanged since export-assets\n")), "{report}");
}
