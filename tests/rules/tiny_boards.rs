//! On boards small enough to search in full, the engine's bounded searches must miss nothing.

use crate::oracle::{Arrangement, Coverage, Grid, Square, can_be_arranged};
use crate::random_play::play_randomly;
use crate::{level_file, seeds};
use hedgerow::rules::Rng;
use hedgerow::rules::match3::{Color, Content, Element, Level, Piece};
use serde_json::json;

const TOKENS: [&str; 24] = [
    ".", ".", ".", ".", ".", ".", ".", "#", "#", "#", "#", "X3", "X3", "_", "!", "a", "b", "f", "f", "f", "a-", "b*",
    "a9", "f9",
];

/// A cell's token, locks and cover.
type Tokens = (&'static str, u8, &'static str);

#[derive(Debug)]
struct Sketch {
    rows: Vec<Vec<Tokens>>,
    is_lively: bool,
}

fn sketch(seed: u64) -> Sketch {
    let mut rng = Rng::new(seed);
    let [columns, rows] = [(); 2].map(|()| 3 + rng.below(2));
    let [is_lively, has_covers] = [(); 2].map(|()| rng.below(3) == 0);
    let mut square = || {
        let token = rng.pick(&TOKENS).unwrap();
        match token.starts_with(['.', 'a', 'b', 'f']) && rng.below(4) == 0 {
            true if has_covers && rng.below(3) > 0 => (token, 0, "leaves2"),
            true => (token, 3, "."),
            false => (token, 0, "."),
        }
    };
    Sketch { rows: (0..rows).map(|_| (0..columns).map(|_| square()).collect()).collect(), is_lively }
}

fn load(sketch: &Sketch, refills: bool) -> Option<Level> {
    let grid = |text: fn(&Tokens) -> String| -> Vec<String> {
        sketch.rows.iter().map(|row| row.iter().map(text).collect::<Vec<_>>().join(" ")).collect()
    };
    let file = level_file(json!({
        "format": 2,
        "rules": if sketch.is_lively { "lively" } else { "classic" },
        "colors": 3,
        "board": grid(|square| square.0.to_owned()),
        "locks": grid(|square| square.1.to_string()),
        "cover": grid(|square| square.2.to_owned()),
        "spawners": if refills { json!(null) } else { json!([]) },
    }));
    Level::from_json(file.to_string().as_bytes()).ok()
}

fn has_a_deal(sketch: &Sketch) -> bool {
    let square = |&(token, locks, cover): &Tokens| {
        let content = Content::from_token(token).unwrap_or(Content::Empty);
        Square { is_hole: token == "#", content, locks, cover: Element::from_token(cover), ..Square::HOLE }
    };
    let rows = sketch.rows.iter().map(|row| row.iter().map(square).collect()).collect();
    let grid = Grid { rows, is_lively: sketch.is_lively };
    let random: Vec<_> =
        grid.cells().filter(|cell| sketch.rows[cell.row as usize][cell.column as usize].0 == ".").collect();
    can_be_arranged(&grid, &random, &vec![Piece::Plain(Color::A); random.len()], &Color::ALL[..3], Arrangement::Deal)
}

#[test]
fn a_level_loads_exactly_when_it_has_a_deal() {
    let mut loaded = 0;
    for sketch in seeds(3000).map(sketch) {
        let loads = load(&sketch, true).is_some();
        assert_eq!(loads, has_a_deal(&sketch), "{sketch:?}");
        loaded += u64::from(loads);
    }
    let percent = 100 * loaded / seeds(3000).end;
    assert!((20..80).contains(&percent), "{percent}% loaded, so one side was hardly tried");
}

/// The oracle searches for a shuffle whenever the engine finds none.
#[test]
fn a_shuffle_is_found_whenever_there_is_one() {
    let mut coverage = Coverage::default();
    for seed in seeds(2000) {
        if let Some(level) = load(&sketch(seed), seed % 2 == 0) {
            play_randomly(&level, seed, &mut coverage);
        }
    }
    coverage.assert_met(100, &["shuffle", "recoloured", "special or fuse shuffled", "proven that no shuffle helps"]);
}
