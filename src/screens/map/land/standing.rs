//! Sorts upright scenery into what can go in the map's backdrop, and what must be drawn in every frame.

use crate::engine::{Rect, Sprite};
use crate::views::backdrop::SceneryPiece;

/// Each list is in drawing order, and `live` is drawn later.
#[derive(Default)]
pub struct Standing {
    pub still: Vec<SceneryPiece>,
    /// What moves, and what stands in front of anything that is drawn in every frame.
    pub live: Vec<SceneryPiece>,
}

impl Standing {
    /// `behind` is where something that is not in the backdrop is drawn before all of `pieces`.
    pub fn sort(pieces: Vec<SceneryPiece>, behind: Option<Rect>) -> Self {
        let (mut sorted, mut live_areas) = (Self::default(), Vec::from_iter(behind));
        for piece in pieces {
            let covers_one = |area: &Rect| live_areas.iter().any(|live| live.overlap(*area).is_some());
            match piece.sweep().or_else(|| Some(upright_area(piece.sprite)).filter(covers_one)) {
                Some(area) => {
                    live_areas.push(area);
                    sorted.live.push(piece);
                }
                None => sorted.still.push(piece),
            }
        }
        sorted
    }
}

/// It leaves out the picture's clear margins.
pub fn upright_area(Sprite { region, center, size, .. }: Sprite) -> Rect {
    Rect::around(center + (region.kept.center() - 0.5) * size, region.kept.size() * size.abs())
}
