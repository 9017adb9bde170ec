//! The levels that a pack is being made from: those chosen, in order, and then the rest.

use crate::engine::{Ease, Seconds, Span, Tween};
use crate::progress::SavedPack;
use crate::progress::my_levels::MyLevels;
use crate::rules::Rng;
use crate::rules::match3::LevelSpec;
use std::collections::BTreeSet;
use std::sync::Arc;

/// A row slides to its new place.
const SLIDE: Seconds = 0.25;

pub struct Choices {
    pub rows: Vec<Choice>,
    /// How many of the first rows are in the pack.
    pub chosen: usize,
}

pub struct Choice {
    pub spec: Arc<LevelSpec>,
    /// Whether it is one of My levels.
    is_linked: bool,
    /// How many rows below its place it is drawn.
    pub lag: Tween,
}

impl Choices {
    /// The levels of `pack`, and then the player's others, oldest first.
    pub fn new(pack: Option<&SavedPack>, own: &[Arc<LevelSpec>]) -> Self {
        let row = |spec: &Arc<LevelSpec>, is_linked| Choice { spec: spec.clone(), is_linked, lag: Tween::resting(0.0) };
        let in_pack = pack.map_or(&[][..], |kept| &kept.pack().levels);
        let is_linked = |index| pack.is_some_and(|kept| kept.is_linked(index));
        let chosen = in_pack.iter().enumerate().map(|(index, spec)| row(spec, is_linked(index)));
        let others = own.iter().rev().filter(|spec| !in_pack.contains(spec)).map(|spec| row(spec, true));
        Self { rows: chosen.chain(others).collect(), chosen: in_pack.len() }
    }

    pub fn levels(&self) -> impl Iterator<Item = &Arc<LevelSpec>> {
        self.rows[..self.chosen].iter().map(|row| &row.spec)
    }

    /// Puts a level at the end of the pack, or takes it out.
    pub fn toggle(&mut self, index: usize, now: Seconds) {
        if index < self.chosen {
            self.chosen -= 1;
            self.shift(index, self.chosen, now);
        } else {
            self.shift(index, self.chosen, now);
            self.chosen += 1;
        }
    }

    /// Moves a row to `to`, and those between make way.
    pub fn shift(&mut self, from: usize, to: usize, now: Seconds) {
        let step = if from < to { 1.0 } else { -1.0 };
        for index in from.min(to)..=from.max(to) {
            let lag = &mut self.rows[index].lag;
            *lag = Tween::resting(lag.at(now) + if index == from { from as f32 - to as f32 } else { step });
            lag.animate_to(0.0, Span::new(now, SLIDE), Ease::Out);
        }
        let row = self.rows.remove(from);
        self.rows.insert(to, row);
    }

    /// The chosen levels, each with whether it is linked. One of My levels is given an id of its own if it has none,
    /// there as well as here, so that it is known again however it is changed.
    pub fn with_ids(&self, my_levels: &mut MyLevels, rng: &mut Rng) -> Vec<(Arc<LevelSpec>, bool)> {
        let chosen = &self.rows[..self.chosen];
        let mut taken: BTreeSet<_> = chosen.iter().filter(|row| !row.is_linked).map(|row| &row.spec.id).collect();
        let mut levels = Vec::new();
        for Choice { spec, is_linked, .. } in chosen {
            let needs_id = *is_linked && (spec.id.is_none() || !taken.insert(&spec.id));
            levels.push((if needs_id { my_levels.give_id(spec, new_id(rng)) } else { spec.clone() }, *is_linked));
        }
        levels
    }
}

pub fn new_id(rng: &mut Rng) -> String {
    format!("{:012x}", rng.next_u64() >> 16)
}
