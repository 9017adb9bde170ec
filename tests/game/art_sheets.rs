//! Sheets as TexturePacker, Aseprite and free-tex-packer export them.

use crate::mutate::mutate;
use crate::player::LOADED;
use crate::program::Desk;
use base64::Engine;
use hedgerow::engine::assets::folder::{ArtFolder, Verdict};
use hedgerow::engine::assets::{Source, Texel};
use hedgerow::resources::{Art, Assets, Loaded};
use hedgerow::rules::Rng;
use image::{Rgba, RgbaImage};
use serde_json::{Value, json};
use std::path::Path;

const RED: Texel = [255, 0, 0, 255];
const GREEN: Texel = [0, 255, 0, 255];
const CLEAR: Texel = [0; 4];

fn case(name: &str) -> Loaded {
    Assets::load(&ArtFolder::open(&Path::new("tests/data/art/sheets").join(name)).unwrap()).unwrap()
}

/// With a gutter of one texel.
fn texels(loaded: &Loaded, art: Art, step: u8) -> Vec<Texel> {
    loaded.images.patch(loaded.assets.region(art).image, step).texels
}

#[test]
fn each_tools_habits_draw_as_the_plain_sheet_does() {
    let plain = case("plain");
    assert_ne!(texels(&plain, Art::Frog, 0), texels(&LOADED, Art::Frog, 0));
    // The sheet has no flyers.
    assert_eq!(texels(&plain, Art::FrogFlyer, 0), texels(&LOADED, Art::FrogFlyer, 0));
    for name in ["absolute-path", "multipack", "letter-case", "large", "webp", "numbered-pages", "resized-image"] {
        let (loaded, step) = (case(name), if name == "resized-image" { 2 } else { 0 });
        assert!(loaded.assets.has_regions_of(&plain.assets), "{name}");
        for art in [Art::Acorn, Art::Frog, Art::FrogRow, Art::Fox, Art::Rainbow] {
            assert_eq!(texels(&loaded, art, step), texels(&plain, art, 0), "{name}: {art:?}");
        }
    }
}

#[test]
fn a_polygon_leaves_out_its_neighbours() {
    let polygon = texels(&case("polygon"), Art::Frog, 0);
    let sheet = image::open("tests/data/art/sheets/polygon/sheets/pieces.png").unwrap().into_rgba8();
    assert_ne!(sheet[(47, 15)].0, CLEAR);
    for (x, y) in (0..256).map(|index| (index % 16, index / 16)).filter(|(x, y)| x + y != 15) {
        let index = ((y + 1) * 18 + x + 1) as usize;
        assert_eq!(polygon[index], if x + y < 15 { sheet[(32 + x, y)].0 } else { CLEAR }, "{x},{y}");
    }
}

#[test]
fn fractions_are_rounded() {
    let frame = &Desk::new()
        .json(&format!("atlas {}/tests/data/art/sheets/fractions.json --json", env!("CARGO_MANIFEST_DIR")))["frog.png"];
    assert_eq!([&frame["w"], &frame["h"], &frame["offset"]], [&json!(13), &json!(20), &json!([3, 3])]);
}

/// `pieces.png` is 8×4, red on the left and green on the right.
fn desk_with(atlas: &Value) -> Desk {
    let desk = Desk::new();
    desk.write("sheets/pieces.json", atlas.to_string());
    two_squares().save(desk.path("sheets/pieces.png")).unwrap();
    desk
}

fn two_squares() -> RgbaImage {
    RgbaImage::from_fn(8, 4, |x, _| Rgba(if x < 4 { RED } else { GREEN }))
}

fn rectangle(x: f32, y: f32, w: f32, h: f32) -> Value {
    json!({"x": x, "y": y, "w": w, "h": h})
}

/// Atlases in which the frog is 4×4 and green, unless another size is given.
fn green_frogs() -> Vec<(Value, usize)> {
    let (left, right) = (json!({"frame": rectangle(0., 0., 4., 4.)}), json!({"frame": rectangle(4., 0., 4., 4.)}));
    let with_image = |image: &str| (json!({"frames": {"frog": right}, "meta": {"image": image}}), 4);
    let mut png = std::io::Cursor::new(Vec::new());
    two_squares().write_to(&mut png, image::ImageFormat::Png).unwrap();
    let slice = json!({"name": "Frog", "keys": [{"frame": 0, "bounds": rectangle(4., 0., 4., 4.)}]});
    let padded =
        json!({"frame": rectangle(4., 0., 4., 4.), "trimmed": false, "spriteSourceSize": rectangle(0., 0., 2., 2.)});
    let polygon = json!({"frame": rectangle(4., 0., 4., 4.), "verticesUV": [[4, 0], [8, 0], [8, 4], [4, 4]], "triangles": [[0, 1, 2], [3, 2, 0]]});
    vec![
        with_image("/Users/me/art/pieces.png"),
        with_image("../sheets/./pieces.png?v=3f2a"),
        with_image("images&#x2F;pieces.png"),
        with_image("texture.png"),
        with_image(&format!(
            "data:image/png;base64,{}",
            base64::engine::general_purpose::STANDARD.encode(png.get_ref())
        )),
        (
            json!({"frames": {"all 0.ase": left, "all 1.ase": right}, "meta": {"frameTags": [{"name": "frog", "from": 1}]}}),
            4,
        ),
        (json!({"frames": {"all.ase": {"frame": rectangle(0., 0., 8., 4.)}}, "meta": {"slices": [slice]}}), 4),
        (json!({"frames": {"frog.aseprite": padded}}), 2),
        (json!({"frames": {"frog": polygon}}), 4),
        (
            json!({"frames": {"frog": {"frame": rectangle(3.5, 0., 5., 4.5)}}, "meta": {"size": {"w": 8.5, "h": 4.5}}}),
            4,
        ),
        (json!({"frames": {"frog": {"frame": rectangle(8., 0., 8., 8.)}}, "meta": {"size": {"w": 16, "h": 8}}}), 4),
        (
            json!({"textures": [{"image": "pieces.png", "frames": [{"filename": "a/frog.png", "frame": right["frame"]}]}]}),
            4,
        ),
    ]
}

#[test]
fn every_export_option_finds_the_right_pixels() {
    for (atlas, side) in green_frogs() {
        let desk = desk_with(&atlas);
        let folder = ArtFolder::open(&desk.path("")).unwrap();
        let (picture, frame) = folder.replacement("frog").unwrap_or_else(|| panic!("{:?}", folder.findings()));
        assert_eq!(picture.cut(frame.position, frame.size), vec![GREEN; side * side], "{atlas}");
        assert_eq!([frame.offset.to_array(), frame.source.to_array()], [[0; 2], [side as i32; 2]], "{atlas}");
    }
}

#[test]
fn a_canvas_that_was_only_enlarged_is_not_scaled() {
    let desk = desk_with(
        &json!({"frames": {"frog": {"frame": rectangle(4., 0., 4., 4.)}}, "meta": {"size": {"w": 8, "h": 4}}}),
    );
    let mut canvas = RgbaImage::new(16, 8);
    image::imageops::replace(&mut canvas, &two_squares(), 0, 0);
    canvas.save(desk.path("sheets/pieces.png")).unwrap();
    let (picture, frame) = ArtFolder::open(&desk.path("")).unwrap().replacement("frog").unwrap();
    assert_eq!(picture.cut(frame.position, frame.size), [GREEN; 16]);
}

#[test]
fn what_cannot_be_drawn_right_is_said_with_the_setting_to_change() {
    let frog = |x, w| json!({"frog": {"frame": rectangle(x, 0., w, 4.)}});
    let page = |image| json!({"textures": [{"image": image, "frames": frog(0., 4.)}, {"frames": []}]});
    let meta = |meta| json!({"frames": frog(0., 4.), "meta": meta});
    for (atlas, verdict, text) in [
        (
            meta(json!({"size": {"w": 4, "h": 16}})),
            Verdict::Broken,
            "is 8×4, but its frames are laid out for 4×16: export",
        ),
        (meta(json!({"size": {"w": 16, "h": 8}})), Verdict::Doubtful, "so they are scaled to fit"),
        (meta(json!({"image": "texture.png"})), Verdict::Doubtful, "so sheets/pieces.png is taken for it"),
        (
            meta(json!({"related_multi_packs": ["more.json"]})),
            Verdict::Doubtful,
            "page \"more.json\" is not in the folder",
        ),
        (page("page.pvr.ccz"), Verdict::Broken, "set Texture format to PNG-32"),
        (page("page.png"), Verdict::Broken, "its picture \"page.png\" is not in the folder"),
        (json!({"frames": frog(6., 4.)}), Verdict::Broken, "reaches to 10,4, outside its 8×4 picture"),
        (json!({"frames": frog(0., 8.)}), Verdict::Doubtful, "use Trim and not Crop"),
        (json!({"frames": [[0, 0, 4, 4]]}), Verdict::Broken, "Export the data as JSON (Hash)"),
        (
            json!({"frames": {"forg": {"frame": rectangle(0., 0., 4., 4.)}}}),
            Verdict::Unused,
            "\"forg\" (nearest: frog)",
        ),
    ] {
        let findings = ArtFolder::open(&desk_with(&atlas).path("")).unwrap().findings();
        assert!(findings.iter().any(|it| it.verdict == verdict && it.text.contains(text)), "{text}: {findings:?}");
    }
}

#[test]
fn mutated_sheets_never_panic_the_folder() {
    let (desk, mut rng, mut replaced) = (desk_with(&json!({})), Rng::new(6), 0);
    // Many at a time, since opening a folder costs more than reading a small atlas.
    for round in 0..30 {
        for (index, (atlas, _)) in green_frogs().iter().cycle().take(96).enumerate() {
            let atlas = format!("{atlas:#}").replace("frog", Art::NAMES[index + round]).replace("Frog", "rainbow");
            desk.write(&format!("sheets/{index}/pieces.json"), mutate(atlas.as_bytes(), &mut rng));
            two_squares().save(desk.path(format!("sheets/{index}/pieces.png"))).unwrap();
        }
        replaced += ArtFolder::open(&desk.path("")).unwrap().counts().0;
    }
    assert!((100..2700).contains(&replaced), "{replaced} were read: the mutations should reach both outcomes");
}

#[test]
fn a_gap_among_numbered_pages_is_named() {
    let desk = Desk::new();
    let gaps = || {
        let findings = ArtFolder::open(&desk.path("")).unwrap().findings();
        Vec::from_iter(findings.into_iter().map(|it| it.text).filter(|text| text.contains("other page")))
    };
    let add_page = |number: u8| {
        let atlas = json!({"frames": {"frog": {"frame": rectangle(4., 0., 4., 4.)}}});
        desk.write(&format!("pieces-{number}.json"), atlas.to_string());
        two_squares().save(desk.path(format!("pieces-{number}.png"))).unwrap();
    };
    [1, 3].into_iter().for_each(add_page);
    assert_eq!(gaps(), ["its other page \"pieces-2.json\" is not in the folder"]);
    add_page(2);
    assert_eq!(gaps(), [""; 0]);
}
