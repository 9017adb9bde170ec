//! What `check` and `--assets` say of an artist's folder.

use crate::program::{Desk, succeeded};
use hedgerow::engine::assets::Source;
use hedgerow::engine::assets::folder::{ArtFolder, Verdict};
use image::{Rgba, RgbaImage};
use std::fs;

pub fn paint(desk: &Desk, path: &str, side: u32, color: [u8; 4]) {
    desk.write(path, "");
    RgbaImage::from_pixel(side, side, Rgba(color)).save_with_format(desk.path(path), image::ImageFormat::Png).unwrap();
}

fn untidy_desk() -> Desk {
    let desk = Desk::new();
    ["art/Fox.PNG", "art/forg.png"].into_iter().for_each(|path| paint(&desk, path, 4, [255; 4]));
    for path in ["art/sounds/clear.mp3", "art/sounds/claer.mp3"] {
        desk.write(path, fs::read("tests/data/art/notes/note.mp3").unwrap());
    }
    for path in ["art/campaign/002.json", "art/campain/003.json"] {
        desk.write(path, fs::read("assets/campaign/001.json").unwrap());
    }
    ["art/owl.psd", "art/sheets/ui.plist", "art/swap.m4a", "art/.DS_Store"]
        .into_iter()
        .for_each(|path| desk.write(path, ""));
    desk
}

#[test]
fn check_says_what_each_file_replaces_or_what_it_should_be_called() {
    let expected = "\
        art/Fox.PNG: replaces the picture fox
        art/campaign/002.json: replaces the built-in file
        art/campain/003.json: not used: it is not an atlas, and the nearest file is campaign/003.json
        art/forg.png: not used: no atlas names it, and the nearest picture is frog.png
        art/owl.psd: not used: pictures are PNG, WebP or JPEG: export it as owl.png
        art/sheets/ui.plist: not used: export the data as JSON (Hash), to ui.json
        art/sounds/claer.mp3: not used: the nearest sound is clear.mp3
        art/sounds/clear.mp3: replaces the sound clear, and lasts 0.10 s
        art/swap.m4a: not used: sounds are WAV, Ogg Vorbis, FLAC, MP3 or AIFF, and the nearest is swap.wav
        art: ok, an assets folder that replaces 1 picture, 1 sound and 1 other file, with 6 files not used";
    assert_eq!(
        untidy_desk().text("check art").lines().collect::<Vec<_>>(),
        expected.lines().map(str::trim).collect::<Vec<_>>()
    );
}

#[test]
fn every_stray_file_is_named_but_only_the_first_hundred_get_advice() {
    let desk = untidy_desk();
    (0..300).for_each(|number| desk.write(&format!("art/a-{number}.psd"), ""));
    let report = desk.text("check art");
    assert_eq!((report.matches(".psd: not used").count(), report.matches("nearest").count()), (301, 100));
}

#[test]
fn a_command_names_the_files_that_are_not_used() {
    let output = succeeded(untidy_desk().command("sim 1 --games 1 --assets art").output().unwrap());
    let errors = String::from_utf8(output.stderr).unwrap();
    assert_eq!(errors.matches(": not used: ").count(), 6, "{errors}");
}

#[test]
fn every_broken_file_is_named_at_once() {
    let desk = Desk::new();
    let files = ["art/frog.png", "art/sheets/pieces.json", "art/sounds/swap.wav", "art/campaign/002.json"];
    files.into_iter().for_each(|path| desk.write(path, "RIFF"));
    for command in ["check art", "play 1 --assets art"] {
        let errors = desk.failure(command, 1);
        assert!(files.iter().all(|file| errors.contains(&format!("hedgerow: {file}: "))), "{errors}");
    }
}

#[test]
fn check_reads_a_single_picture_or_sound_and_a_folder_of_only_those() {
    let desk = Desk::new();
    desk.write("sheet.webp", fs::read("tests/data/art/sheets/webp/sheets/pieces.webp").unwrap());
    desk.write("loose/win.flac", fs::read("tests/data/art/notes/note.flac").unwrap());
    let expected = "sheet.webp: ok, a picture of 48×16\nloose/win.flac: ok, a sound of 800 samples\n";
    assert_eq!(desk.text("check sheet.webp loose/win.flac"), expected);
    assert!(desk.text("check loose").starts_with("loose/win.flac: replaces the sound win"));
}

#[test]
fn a_built_in_sheet_that_a_paint_program_has_saved_does_not_blank_the_game() {
    let desk = Desk::new();
    desk.write("sheets/pieces.png", "");
    image::open("assets/sheets/pieces.png").unwrap().save(desk.path("sheets/pieces.png")).unwrap();
    let folder = ArtFolder::open(&desk.path("")).unwrap();
    let [finding] = &folder.findings()[..] else { panic!("{:?}", folder.findings()) };
    assert!(finding.verdict == Verdict::Unused && finding.text.contains("hedgerow export-assets"), "{finding:?}");
    assert_eq!(folder.counts(), (0, 0));
}

#[test]
fn a_copy_of_a_built_in_atlas_needs_no_picture() {
    let desk = Desk::new();
    let atlas = fs::read_to_string("assets/sheets/pieces.json").unwrap();
    desk.write("sheets/pieces.json", atlas.replace("\"frog\"", "\"pot-1\""));
    let (_, frame) = ArtFolder::open(&desk.path("")).unwrap().replacement("pot-1").unwrap();
    assert_eq!(frame.size.x, serde_json::from_str::<serde_json::Value>(&atlas).unwrap()["frames"]["frog"]["w"]);
}

#[test]
fn a_picture_too_large_for_a_texture_is_shrunk_and_one_past_the_limit_is_refused() {
    let desk = Desk::new();
    for (name, width) in [("lawn.png", 4084), ("sky.png", 8193)] {
        RgbaImage::from_pixel(width, 4, Rgba([255; 4])).save(desk.path(name)).unwrap();
    }
    let folder = ArtFolder::open(&desk.path("")).unwrap();
    assert_eq!(folder.replacement("lawn").unwrap().1.size.to_array(), [2042, 2]);
    let refusal = folder.findings().pop().unwrap();
    assert!(refusal.verdict == Verdict::Broken && refusal.text.contains("at most 8192 a side"), "{refusal:?}");
}
