//! How the board is drawn: streams, burrows, frost, idle specials and each episode's floor.

use crate::player::*;
use glam::Vec2;
use hedgerow::engine::{Batch, Rect};
use hedgerow::progress::Language;
use hedgerow::resources::Art;
use hedgerow::rules::match3::{Axis, Cell, Color, Content, Level, Piece};
use hedgerow::ui::{DisplayOptions, Painter};
use hedgerow::views::backdrop::BackdropTheme;
use hedgerow::views::board::{Figure, Pose, center_of, draw_still, stream_tile};
use serde_json::json;

const SPECIALS: [Piece; 5] = [
    Piece::Blaster(Color::A, Axis::Row),
    Piece::Blaster(Color::B, Axis::Column),
    Piece::Bomb(Color::C),
    Piece::Flyer(Color::D),
    Piece::Rainbow,
];

/// The image and place of each sprite that `draw` draws, and whether it asked for idle frames.
fn drawn(now: f64, idle_strength: f32, draw: impl FnOnce(&mut Painter)) -> (Vec<(u16, Rect)>, bool) {
    let mut batch = Batch::with_capacity(0);
    let options = DisplayOptions::plain(Language::NAMED[0].1);
    let mut painter = Painter::new(&mut batch, &LOADED.assets, options, now);
    painter.idle_strength = idle_strength;
    draw(&mut painter);
    let idles = painter.has_idle_motion;
    (batch.quads().iter().map(|quad| (quad.image(), quad.bounds())).collect(), idles)
}

fn still(level: &Level) -> Vec<(u16, Rect)> {
    drawn(0.0, 0.0, |painter| draw_still(painter, level.spec(), &level.spec().board)).0
}

fn image(art: Art) -> u16 {
    LOADED.assets.region(art).image
}

fn on_board(piece: Piece, now: f64, idle_strength: f32, pose: Pose) -> Vec<(u16, Rect)> {
    let (level, cell) = (small_level(json!({})), Cell::new(1, 1));
    let figure = Figure::from(Content::Piece(piece));
    drawn(now, idle_strength, |painter| figure.draw(painter, Some((level.spec(), cell)), center_of(cell), pose)).0
}

#[test]
fn every_special_idles_and_is_still_once_idling_has_died_away() {
    for piece in SPECIALS {
        let at = |now, strength| on_board(piece, now, strength, Pose::AT_REST);
        assert_ne!(at(1.0, 1.0), at(1.3, 1.0), "{piece:?}");
        assert_eq!(at(1.0, 0.0), at(1.3, 0.0), "{piece:?}");
    }
}

#[test]
fn a_preview_and_an_icon_do_not_idle() {
    let board = ["c d e f c", "e f a d e", "a a e f @", "e f c- d* e"];
    let level = small_level(json!({"board": board, "belts": [[[0, 0], [1, 0], [2, 0]]]}));
    let at = |now| {
        drawn(now, 1.0, |painter| {
            draw_still(painter, level.spec(), &level.spec().board);
            Figure::from(Content::Piece(Piece::Rainbow)).draw(painter, None, Vec2::ZERO, Pose::AT_REST);
        })
    };
    assert_eq!(at(1.0), (at(1.3).0, false));
}

#[test]
fn a_special_blinks_with_the_eyes_of_its_plain_face() {
    let eyelids = [Art::FrogBlink, Art::ChickBlink, Art::OwlBlink, Art::PigBlink];
    for (piece, art) in SPECIALS.into_iter().zip(eyelids) {
        let has_eyelids =
            |face| on_board(piece, 0.0, 0.0, Pose { face, ..Pose::AT_REST }).iter().any(|quad| quad.0 == image(art));
        assert!(has_eyelids(1) && !has_eyelids(0), "{piece:?}");
    }
}

#[test]
fn a_stream_bends_towards_both_of_its_neighbours_whichever_way_it_runs() {
    let mut ring = [(0, 0), (1, 0), (2, 0), (2, 1), (1, 1), (0, 1)].map(|(column, row)| Cell::new(column, row));
    for _ in 0..2 {
        for index in 0..ring.len() {
            let open = match stream_tile(&ring, index) {
                (Art::StreamCorner, way) => [-way, way.perp()],
                (_, way) => [-way, way],
            };
            for neighbour in [ring[(index + 1) % 6], ring[(index + 5) % 6]] {
                assert!(open.contains(&(center_of(neighbour) - center_of(ring[index]))), "{ring:?} at {index}");
            }
        }
        ring.reverse();
    }
}

#[test]
fn a_stopped_stream_marks_what_stops_it() {
    let signs = |top_row: &str| {
        let board = [top_row, "e f a d e", "a a e f c", "e f c d e"];
        let sprites = still(&small_level(json!({"board": board, "belts": [[[0, 0], [1, 0], [2, 0]]]})));
        let signs = sprites.into_iter().filter(|quad| quad.0 == image(Art::IconPause));
        signs.map(|quad| quad.1.center().floor()).collect::<Vec<_>>()
    };
    assert_eq!((signs("c d e f c"), signs("c X e f c")), (vec![], vec![Vec2::X]));
}

#[test]
fn each_burrow_has_its_own_badge_at_both_ends() {
    let portals = json!([{"from": [0, 3], "to": [3, 0]}, {"from": [1, 3], "to": [4, 0]}]);
    let sprites = still(&small_level(json!({"portals": portals, "queue": null})));
    let columns = |art| {
        let badges = sprites.iter().filter(|quad| quad.0 == image(art));
        badges.map(|quad| quad.1.center().x as i32).collect::<Vec<_>>()
    };
    assert_eq!([Art::BurrowDaisy, Art::BurrowHeart].map(columns), [[0, 3], [1, 4]]);
}

#[test]
fn frost_has_a_lip_over_a_piece_and_none_over_a_crate_or_a_special() {
    let board = ["c X e| f* c", "e f a d e", "a a e f c", "e f c d e"];
    let frost = ["1 1 1 1 0", "0 0 0 0 0", "0 0 0 0 0", "0 0 0 0 0"];
    let sprites = still(&small_level(json!({"board": board, "frost": frost})));
    let after_pieces = &sprites[sprites.iter().rposition(|quad| quad.0 == image(Art::Owl)).unwrap()..];
    let lips = after_pieces.iter().filter(|quad| quad.0 == image(Art::Frost1Lip));
    assert_eq!(lips.map(|quad| quad.1.center().floor()).collect::<Vec<_>>(), [Vec2::ZERO]);
}

#[test]
fn every_scenerys_floor_is_dark_and_differs_from_the_others() {
    let floor = |scenery| BackdropTheme::of_scenery(scenery).board.floor.channels();
    for scenery in 0..hedgerow::friends::Trail::SCENERIES {
        let [red, green, blue, _] = floor(scenery);
        assert!(0.3 * red + 0.59 * green + 0.11 * blue < 0.37, "scenery {scenery}");
        assert!((0..scenery).all(|earlier| floor(earlier) != floor(scenery)), "scenery {scenery}");
    }
}
