//! How far apart the animals are to colour-blind eyes, measured on what the GPU draws. `--nocapture` prints the table
//! in docs/accessibility.md.

use crate::player::*;
use glam::{Mat3, Vec2, Vec3, uvec2, vec2};
use hedgerow::engine::gpu::{DrawOptions, Offscreen};
use hedgerow::engine::{Batch, View};
use hedgerow::progress::Language;
use hedgerow::resources::{Art, animal};
use hedgerow::rules::match3::{Axis, Cell, Color, Content, Element, Kind, Piece};
use hedgerow::ui::{DisplayOptions, Painter};
use hedgerow::views::board::{BoardStyle, Figure, Pose, draw_floor_tile, draw_mist_plate};
use image::Rgb;

/// A cell's width in pixels, with room round it for a special.
const CELL: u32 = 64;
const TILE: u32 = 80;

/// Machado, Oliveira and Fernandes (2009) at full severity, row by row, for linear RGB.
#[rustfmt::skip]
const EYES: [(&str, [f32; 9]); 4] = [
    ("typical", [1.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0]),
    ("protanopia", [0.152286, 1.052583, -0.204868, 0.114503, 0.786281, 0.099216, -0.003882, -0.048116, 1.051998]),
    ("deuteranopia", [0.367322, 0.860646, -0.227968, 0.280085, 0.672501, 0.047413, -0.011820, 0.042940, 0.968881]),
    ("tritanopia", [1.255528, -0.076749, -0.178779, -0.078411, 0.930809, 0.147602, 0.004733, 0.691367, 0.303900]),
];
const NAMES: [&str; 6] = ["frog", "chick", "owl", "pig", "fox", "rabbit"];

type Draw = fn(&mut Painter, Color);

/// Each thing that has a colour, and the least distance that it must keep in the usual palette and in the strong one.
const SUBJECTS: [(&str, Draw, [f32; 2]); 7] = [
    ("pieces", |painter, color| piece(painter, Piece::Plain(color)), [5.0, 7.0]),
    ("row blasters", |painter, color| piece(painter, Piece::Blaster(color, Axis::Row)), [4.0, 6.0]),
    ("column blasters", |painter, color| piece(painter, Piece::Blaster(color, Axis::Column)), [4.0, 6.0]),
    ("bombs", |painter, color| piece(painter, Piece::Bomb(color)), [4.0, 6.0]),
    ("flyers", |painter, color| piece(painter, Piece::Flyer(color)), [4.0, 6.0]),
    ("hutches", |painter, color| figure(painter, Content::Element(colored(Kind::Hutch, color))), [4.0, 6.0]),
    ("mist", |painter, color| draw_mist_plate(painter, colored(Kind::Mist, color)), [4.0, 6.0]),
];

fn colored(kind: Kind, color: Color) -> Element {
    Element { color: Some(color), ..kind.fresh() }
}

fn piece(painter: &mut Painter, piece: Piece) {
    figure(painter, Content::Piece(piece));
}

fn figure(painter: &mut Painter, content: Content) {
    Figure::from(content).draw(painter, None, Vec2::ZERO, Pose::AT_REST);
}

pub fn linear(Rgb(channels): Rgb<u8>) -> Vec3 {
    let decode = |value: f32| if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) };
    Vec3::from(channels.map(|channel| decode(f32::from(channel) / 255.0)))
}

/// WCAG's contrast ratio of two linear colours.
pub fn contrast(one: Vec3, other: Vec3) -> f32 {
    let [one, other] = [one, other].map(|color| color.dot(Vec3::new(0.2126, 0.7152, 0.0722)) + 0.05);
    one.max(other) / one.min(other)
}

fn times(rows: [f32; 9], color: Vec3) -> Vec3 {
    Mat3::from_cols_array(&rows).transpose() * color
}

/// Oklab, with lightness from 0 to 100.
fn oklab(color: Vec3) -> Vec3 {
    let cones =
        times([0.412221, 0.536333, 0.051446, 0.211903, 0.680700, 0.107397, 0.088302, 0.281719, 0.629979], color);
    let rows = [0.210454, 0.793618, -0.004072, 1.977998, -2.428592, 0.450594, 0.025904, 0.782772, -0.808676];
    100.0 * times(rows, cones.map(f32::cbrt))
}

fn plain() -> DisplayOptions {
    DisplayOptions::plain(Language::En)
}

/// The pixels of each animal's picture, on the board's floor.
fn pictures(gpu: &mut Offscreen, options: DisplayOptions, draw: impl Fn(&mut Painter, Color)) -> [Vec<Rgb<u8>>; 6] {
    let mut batch = Batch::with_capacity(0);
    batch.is_recolored = options.strong_colors;
    let painter = &mut Painter::new(&mut batch, &LOADED.assets, options, 0.0);
    for color in Color::ALL {
        painter.batch.view = View { origin: vec2((color as u32 * TILE) as f32, 0.0), scale: TILE as f32 };
        draw_floor_tile(painter, Cell::new(0, 0), &BoardStyle::COTTAGE);
        painter.group(Vec2::splat(0.5), CELL as f32 / TILE as f32, 1.0, |painter| draw(painter, color));
    }
    let picture = gpu.draw(&batch, uvec2(6 * TILE, TILE), DrawOptions::default()).unwrap().0;
    let pixel = |color: Color, index: u32| {
        let channels = picture.get_pixel(color as u32 * TILE + index % TILE, index / TILE).0;
        Rgb([channels[0], channels[1], channels[2]])
    };
    Color::ALL.map(|color| (0..TILE * TILE).map(|index| pixel(color, index)).collect())
}

/// Each animal's own pixels: those that are neither bare floor nor the same for all six, as a bomb's shell is.
fn own_pixels(gpu: &mut Offscreen, options: DisplayOptions, draw: Draw) -> [Vec<Vec3>; 6] {
    let ([floor, ..], drawn) = (pictures(gpu, options, |_, _| {}), pictures(gpu, options, draw));
    let differ = |one: Rgb<u8>, other: Rgb<u8>| (0..3).any(|channel| one[channel].abs_diff(other[channel]) > 40);
    drawn.each_ref().map(|own| {
        let is_shared = |at: usize| drawn.iter().filter(|other| !differ(own[at], other[at])).count() > 3;
        (0..own.len()).filter(|&at| differ(own[at], floor[at]) && !is_shared(at)).map(|at| linear(own[at])).collect()
    })
}

fn mean_color(pixels: &[Vec3], eyes: [f32; 9]) -> Vec3 {
    let seen = pixels.iter().map(|&pixel| oklab(times(eyes, pixel).clamp(Vec3::ZERO, Vec3::ONE)));
    seen.sum::<Vec3>() / pixels.len() as f32
}

#[test]
fn the_animals_stay_apart_for_every_kind_of_colour_blindness() {
    let (mut gpu, mut too_near) = (Offscreen::new(&LOADED.images).unwrap(), Vec::new());
    for (strong_colors, palette) in [(false, "usual"), (true, "strong")] {
        for (subject, draw, least) in SUBJECTS {
            let pixels = own_pixels(&mut gpu, DisplayOptions { strong_colors, ..plain() }, draw);
            print!("| {palette} | {subject} |");
            for (kind, eyes) in EYES {
                let means = pixels.each_ref().map(|pixels| mean_color(pixels, eyes));
                let pairs = (0..6).flat_map(|one| (0..one).map(move |other| (other, one)));
                let distances = pairs.map(|(one, other)| (means[one].distance(means[other]), NAMES[one], NAMES[other]));
                let (distance, one, other) = distances.min_by(|one, other| one.0.total_cmp(&other.0)).unwrap();
                print!(" {distance:.1} {one}, {other} |");
                if distance < least[usize::from(strong_colors)] {
                    too_near
                        .push(format!("{palette} {subject} with {kind}: {one} and {other} are {distance:.1} apart"));
                }
            }
            println!();
        }
    }
    assert!(too_near.is_empty(), "{too_near:#?}");
}

#[test]
fn the_chick_the_frog_and_the_fox_differ_in_lightness_to_all_eyes() {
    let pixels = own_pixels(&mut Offscreen::new(&LOADED.images).unwrap(), plain(), SUBJECTS[0].1);
    for (kind, eyes) in EYES {
        let [frog, chick, .., fox, _] = pixels.each_ref().map(|pixels| mean_color(pixels, eyes).x);
        println!("lightness with {kind}: chick {chick:.0}, frog {frog:.0}, fox {fox:.0}");
        assert!(chick > frog + 4.0 && frog > fox + 4.0, "{kind}: {chick} {frog} {fox}");
    }
}

#[test]
fn everything_with_a_colour_wears_its_animals_badge_and_only_when_asked() {
    for ((subject, draw, _), color) in SUBJECTS.into_iter().flat_map(|it| Color::ALL.map(|color| (it, color))) {
        let worn = |badges| {
            let mut batch = Batch::with_capacity(0);
            draw(&mut Painter::new(&mut batch, &LOADED.assets, DisplayOptions { badges, ..plain() }, 0.0), color);
            let is_drawn = |art: Art| batch.quads().iter().any(|quad| quad.image() == LOADED.assets.region(art).image);
            Color::ALL.into_iter().filter(|&other| is_drawn(animal(other).badge)).collect::<Vec<_>>()
        };
        assert_eq!((worn(false), worn(true)), (vec![], vec![color]), "{subject}");
    }
}

/// 3 to 1 is what WCAG asks of graphics.
#[test]
fn every_piece_stands_out_from_a_high_contrast_floor() {
    let mut gpu = Offscreen::new(&LOADED.images).unwrap();
    for strong_colors in [false, true] {
        let options = DisplayOptions { high_contrast: true, strong_colors, ..plain() };
        let floor = linear(pictures(&mut gpu, options, |_, _| {})[0][(TILE * TILE + TILE) as usize / 2]);
        for (pixels, name) in own_pixels(&mut gpu, options, SUBJECTS[0].1).iter().zip(NAMES) {
            let ratio = contrast(pixels.iter().sum::<Vec3>() / pixels.len() as f32, floor);
            println!("{name} on the high-contrast floor: {ratio:.1}");
            assert!(ratio >= 3.0, "{name}: {ratio}");
        }
    }
}

#[test]
fn the_board_follows_the_settings_in_the_middle_of_a_game() {
    let (mut gpu, mut player) = (Offscreen::new(&LOADED.images).unwrap(), Player::new(shipped(1, 1)));
    player.app.cx.account.settings_mut().reduced_motion = true;
    player.app.resize(hedgerow::ui::Viewport::plain(uvec2(180, 320)));
    player.wait(3.0);
    let mut look = |strong_colors, high_contrast| {
        let settings = player.app.cx.account.settings_mut();
        (settings.strong_colors, settings.high_contrast) = (strong_colors, high_contrast);
        player.app.advance(std::time::Duration::ZERO);
        player.app.draw(&mut player.batch);
        gpu.draw(&player.batch, uvec2(180, 320), DrawOptions::default()).unwrap().0.into_raw()
    };
    let changed = |one: &[u8], other: &[u8]| one.iter().zip(other).filter(|(a, b)| a.abs_diff(**b) > 24).count();
    let [usual, stark, strong, again] = [look(false, false), look(false, true), look(true, false), look(false, false)];
    assert!(changed(&usual, &strong) > 1000 && changed(&usual, &stark) > 10_000);
    assert!(changed(&usual, &again) < 100);
}
