//! Files given with `--assets`.

use crate::mutate::mutate;
use crate::program::Desk;
use glam::uvec2;
use hedgerow::engine::assets::{AssetLibrary, BakedFrame, BuiltIn, FRAMES_CHUNK, Overridden, Picture};
use hedgerow::engine::audio::Sample;
use hedgerow::engine::gpu::Offscreen;
use hedgerow::engine::{Batch, Font, FontFile, Sprite, TextStyle, Tint};
use hedgerow::resources::Assets;
use hedgerow::rules::Rng;
use image::{Rgba, RgbaImage};
use serde_json::json;

const RED: Rgba<u8> = Rgba([255, 0, 0, 255]);
const GREEN: Rgba<u8> = Rgba([0, 255, 0, 255]);
const BLUE: Rgba<u8> = Rgba([0, 0, 255, 255]);
const BLACK: Rgba<u8> = Rgba([0, 0, 0, 255]);

/// A sheet with no space at all between frames. `flag` is 16 wide and 32 high, red above green, lies turned a
/// quarter clockwise, and was trimmed from the right half of a square. `tile` is blue, and `mist` half-clear red.
fn desk_with_tight_sheet() -> Desk {
    let desk = Desk::new();
    let color = |x| [GREEN, RED, BLUE, Rgba([255, 0, 0, 128])][x as usize / 16];
    RgbaImage::from_fn(64, 16, |x, _| color(x)).save(desk.path("tight.png")).unwrap();
    let square = |x| json!({"frame": {"x": x, "y": 0, "w": 16, "h": 16}});
    let flag = json!({
        "frame": {"x": 0, "y": 0, "w": 16, "h": 32}, "rotated": true, "trimmed": true,
        "spriteSourceSize": {"x": 16, "y": 0, "w": 16, "h": 32}, "sourceSize": {"w": 32, "h": 32},
    });
    desk.write(
        "tight.json",
        format!("{:#}", json!({"frames": {"flag.png": flag, "tile": square(32), "mist": square(48)}})),
    );
    let resources = json!([{"name": "tight", "type": "sheet", "url": "tight.json"}, {"name": "other", "type": "sheet", "url": "absent.json"}]);
    let groups = json!([{"name": "test", "keys": "tight"}, {"name": "unused", "keys": "other"}]);
    desk.write("manifest.json", json!({"groups": groups, "resources": resources}).to_string());
    desk
}

#[test]
fn frames_draw_upright_in_place_and_unmixed_at_any_scale() {
    let desk = desk_with_tight_sheet();
    let source = Overridden(desk.path(""));
    let (library, images) = AssetLibrary::load(&source, &["test"]).unwrap();
    let mut gpu = Offscreen::new(&images.into()).unwrap();
    let mut draw = |name, side: u32| {
        let mut batch = Batch::with_capacity(1);
        batch.background = Tint::hex(0);
        batch.add(Sprite::new(library.region(name).unwrap(), glam::Vec2::splat(side as f32 / 2.0), side as f32));
        gpu.draw(&batch, glam::UVec2::splat(side), Default::default()).unwrap().0
    };
    let flag = draw("flag", 32);
    assert_eq!(
        flag,
        RgbaImage::from_fn(32, 32, |x, y| if x < 16 {
            BLACK
        } else if y < 16 {
            RED
        } else {
            GREEN
        })
    );
    for side in [2, 3, 5, 11, 16, 23, 100] {
        assert!(draw("tile", side).pixels().all(|&pixel| pixel == BLUE), "at {side} pixels");
    }
    assert_eq!(draw("mist", 16)[(8, 8)], Rgba([128, 0, 0, 255]));
}

#[test]
fn mutated_sheets_and_sounds_never_panic_the_loader() {
    let (desk, mut rng) = (desk_with_tight_sheet(), Rng::new(2));
    let (sheet, sound) = (std::fs::read(desk.path("tight.json")).unwrap(), crate::sound::wav(2, 16, &[1_000; 400]));
    let mut loaded = 0;
    for _ in 0..1500 {
        desk.write("tight.json", mutate(&sheet, &mut rng));
        loaded += u32::from(AssetLibrary::load(&Overridden(desk.path("")), &["test"]).is_ok());
        let mut damaged = sound.clone();
        damaged[rng.below(44) as usize] = rng.next_u64() as u8;
        loaded += u32::from(Sample::decode(&damaged).is_ok());
    }
    assert!((100..2900).contains(&loaded), "{loaded} loaded: the mutations should reach both outcomes");
}

#[test]
fn a_broken_asset_is_named_with_its_cause() {
    let sheet = std::fs::read_to_string("assets/sheets/pieces.json").unwrap();
    let manifest = std::fs::read_to_string("assets/manifest.json").unwrap();
    for (file, contents, blamed, cause) in [
        ("sheets/pieces.png", "text".to_owned(), "sheets/pieces.png", "this is not a readable PNG"),
        ("sheets/pieces.json", sheet[..500].to_owned(), "sheets/pieces.json", "line "),
        (
            "sheets/pieces.json",
            sheet.replace("\"frog\"", "\"toad\""),
            "sheets/pieces.json",
            "the frame \"frog\" is missing",
        ),
        (
            "sheets/pieces.json",
            sheet.replacen("\"w\": ", "\"w\": 9", 1),
            "sheets/pieces.json",
            "the frame \"acorn\" reaches to",
        ),
        (
            "sheets/pieces.json",
            sheet.replacen("\"w\": ", "\"w\": 300, \"was\": ", 1).replacen("\"x\": ", "\"x\": 0, \"was\": ", 1),
            "sheets/pieces.json",
            "the frame \"acorn\" is not where a frame was baked",
        ),
        ("sheets/pieces.json", sheet.replace("pieces.png", "gone.png"), "sheets/gone.png", "there is no such file"),
        ("sounds/swap.qoa", "RIFF".to_owned(), "sounds/swap.qoa", "this is not a readable WAV file"),
        ("manifest.json", manifest.replace("\"play\"", "\"pray\""), "manifest.json", "the group \"play\" is missing"),
        ("levels/002.json", "{}".to_owned(), "levels/002.json", "line 1, column 1: \"format\" is missing"),
    ] {
        let desk = Desk::new();
        desk.write(file, contents);
        let error = Assets::load(&Overridden(desk.path(""))).err().unwrap();
        assert!(error.file == desk.path(blamed).display().to_string() && error.cause.starts_with(cause), "{error}");
    }
}

#[test]
fn a_file_in_the_assets_folder_replaces_the_built_in_one() {
    let desk = Desk::new();
    let mut pieces = image::open("assets/sheets/pieces.png").unwrap().into_rgba8();
    pieces.pixels_mut().for_each(|pixel| *pixel = BLUE);
    desk.write("art/sheets/pieces.png", "");
    pieces.save(desk.path("art/sheets/pieces.png")).unwrap();
    let board = &desk.json("shot classic-1 --assets art --out shot.png --json")["board"];
    let middle = |axis: &str| (board[axis].as_u64().unwrap() + board["cell"].as_u64().unwrap() / 2) as u32;
    assert_eq!(image::open(desk.path("shot.png")).unwrap().into_rgba8()[(middle("x"), middle("y"))], BLUE);
}

fn lettering() -> Font {
    AssetLibrary::load(&BuiltIn, &["common"]).unwrap().0.font("lettering").unwrap()
}

#[test]
fn wrapped_lines_are_as_full_as_they_can_be() {
    let font = lettering();
    let width = font.width("Swap two", 40.0);
    assert_eq!(font.wrap("Swap two of them\nnow", 40.0, width).collect::<Vec<_>>(), ["Swap two", "of them", "now"]);
    assert_eq!(font.wrap("Swap two", 40.0, width - 0.1).collect::<Vec<_>>(), ["Swap", "two"]);
    assert_eq!(font.wrap(" ", 40.0, width).count(), 0);
}

#[test]
fn text_is_inked_where_it_is_aligned_and_about_the_middle_of_its_line() {
    let (library, images) = AssetLibrary::load(&BuiltIn, &["common"]).unwrap();
    let (font, mut gpu) = (library.font("lettering").unwrap(), Offscreen::new(&images.into()).unwrap());
    let style = TextStyle::new(60.0, Tint::hex(0));
    for (style, middle) in [(style.left(), 100 + 20), (style, 100), (style.right(), 100 - 20)] {
        let mut batch = Batch::with_capacity(1);
        font.draw(&mut batch, "H", glam::vec2(100.0, 50.0), style);
        let picture = gpu.draw(&batch, uvec2(200, 100), Default::default()).unwrap().0;
        let ink: Vec<_> = picture.enumerate_pixels().filter(|(.., pixel)| **pixel == BLACK).collect();
        let center = ink.iter().map(|&(x, y, _)| uvec2(x, y)).sum::<glam::UVec2>() / ink.len() as u32;
        assert!(center.x.abs_diff(middle) <= 2 && center.y.abs_diff(50) <= 1, "{center} for {:?}", style.align);
    }
}

#[test]
fn mutated_fonts_never_panic_the_loader_or_the_drawing() {
    let font =
        r#"{"format": 1, "glyphs": {"A": [600, 16, "0U<T=0U=T< 7;440;"], " ": [200, 16, ""]}, "kerning": {"AA": -9}}"#;
    let (mut rng, mut loaded) = (Rng::new(3), 0);
    for _ in 0..3000 {
        if let Ok(file) = hedgerow::json::read(&mutate(font.as_bytes(), &mut rng), FontFile::read) {
            let font = file.open(&BuiltIn, 0).unwrap();
            assert!(font.letters().all(|letter| letter.texels().len() as u32 == letter.size().element_product()));
            font.draw(&mut Batch::with_capacity(3), "AA é", glam::Vec2::ZERO, TextStyle::new(9.0, Tint::WHITE));
            loaded += 1;
        }
    }
    assert!((30..2900).contains(&loaded), "{loaded} loaded: the mutations should reach both outcomes");
}

/// A baked image of two by two texels, with every checksum right.
fn baked_png(frames: &[u8]) -> Vec<u8> {
    let mut png = Vec::new();
    let mut writer = png::Encoder::new(&mut png, 2, 2).write_header().unwrap();
    writer.write_chunk(png::chunk::ChunkType(FRAMES_CHUNK), frames).unwrap();
    writer.write_image_data(&[0; 4]).unwrap();
    writer.finish().unwrap();
    png
}

fn two_frames() -> Vec<u8> {
    let column = |x, colors: &'static [[u8; 4]]| (uvec2(x, 0), uvec2(1, 2), colors, &[0, 1][..]);
    BakedFrame::chunk([column(0, &[RED.0, GREEN.0]), column(1, &[BLUE.0, BLACK.0])], false)
}

fn columns(png: Vec<u8>) -> Result<[Vec<[u8; 4]>; 2], String> {
    let picture = Picture::read(png.into())?;
    picture.verify()?;
    Ok([0, 1].map(|x| picture.cut(uvec2(x, 0), uvec2(1, 2))))
}

#[test]
fn each_frame_of_a_baked_image_has_its_own_colours_and_damage_is_found_at_once() {
    let png = baked_png(&two_frames());
    assert_eq!(columns(png.clone()).unwrap(), [[RED.0, GREEN.0], [BLUE.0, BLACK.0]]);
    for at in 0..png.len() {
        let mut damaged = png.clone();
        damaged[at] ^= 4;
        assert!(Picture::read(damaged.into()).is_err(), "byte {at} changed");
        assert!(Picture::read(png[..at].to_vec().into()).is_err(), "cut at byte {at}");
    }
}

#[test]
fn mutated_baked_frames_never_panic_the_loader() {
    let mut rng = Rng::new(4);
    let loaded = (0..3000).filter(|_| columns(baked_png(&mutate(&two_frames(), &mut rng))).is_ok()).count();
    assert!((30..2900).contains(&loaded), "{loaded} loaded: the mutations should reach both outcomes");
}

#[test]
fn an_artists_png_may_be_of_any_kind() {
    let mist = image::DynamicImage::from(RgbaImage::from_pixel(2, 2, Rgba([200, 200, 200, 128])));
    let (half_clear, opaque) = ([100, 100, 100, 128], [200, 200, 200, 255]);
    for (image, texel) in [
        (image::DynamicImage::from(mist.to_rgba16()), half_clear),
        (mist.to_luma_alpha8().into(), half_clear),
        (mist.to_rgb8().into(), opaque),
        (mist.to_luma8().into(), opaque),
    ] {
        let mut png = std::io::Cursor::new(Vec::new());
        image.write_to(&mut png, image::ImageFormat::Png).unwrap();
        assert_eq!(columns(png.into_inner()).unwrap(), [[texel; 2]; 2], "{:?}", image.color());
    }
}
