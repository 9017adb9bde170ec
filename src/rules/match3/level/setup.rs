//! What a game remembers of its level, so that it is never misled by being handed another.

use super::snapshot::Outline;
use super::{LevelSpec, Limit};
use std::hash::{DefaultHasher, Hash, Hasher};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    /// A digest of all that decides how the level plays. It is never stored, so it may differ between releases.
    pub fingerprint: u64,
    pub outline: Outline,
    pub star_scores: [u64; 3],
    pub limit: Limit,
    pub boosters: bool,
}

impl Setup {
    pub fn of(spec: &LevelSpec) -> Self {
        // Every field is listed so that adding one is a compile error here.
        #[rustfmt::skip]
        let LevelSpec {
            rules, cells, random, board, weights, limit, goals, exits, portals, belts, caterpillars, trails, gnomes,
            drops, queues, boosters,
            id: _, name: _, columns: _, rows: _, stars: _, spawners: _, hard: _, lesson: _, deals: _,
        } = spec;
        let mut hasher = DefaultHasher::new();
        (rules, cells, random, board, weights, limit, goals, exits, portals, belts).hash(&mut hasher);
        (caterpillars, trails, gnomes, drops, queues, boosters, spec.spawner_cells()).hash(&mut hasher);
        Self {
            fingerprint: hasher.finish(),
            outline: Outline::of(spec),
            star_scores: spec.star_scores(),
            limit: *limit,
            boosters: *boosters,
        }
    }
}
