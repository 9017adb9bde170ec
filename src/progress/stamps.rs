//! The days whose Daily board the player has finished.

use super::{Day, Reward, Salvage, SavePart, prices};
use crate::json::{Node, ReadError};
use serde_json::Value;
use std::collections::BTreeMap;
use std::sync::Arc;

const DAYS_PER_WORD: u32 = u32::BITS;
/// Enough for 350 years. It keeps a made-up save from slowing every write.
const MAX_WORDS: usize = 4000;

/// A set of days. No date is compared with the clock, so changing that cannot lose a stamp or earn one again.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stamps {
    /// A bit for each day, keyed by the day of the lowest bit.
    words: Arc<BTreeMap<u32, u32>>,
}

impl Stamps {
    pub fn has(&self, day: Day) -> bool {
        let (first, bit) = place_of(day);
        self.words.get(&first).is_some_and(|word| word & bit != 0)
    }

    pub fn count(&self) -> u32 {
        self.words.values().map(|word| word.count_ones()).sum()
    }

    pub fn days(&self) -> impl Iterator<Item = Day> {
        self.words.iter().flat_map(|(&first, &word)| {
            (0..DAYS_PER_WORD).filter(move |bit| word >> bit & 1 == 1).map(move |bit| Day(first + bit))
        })
    }

    /// Stamps a day. The caller pays the reward, which is empty if the day had its stamp already.
    pub fn stamp(&mut self, day: Day) -> Reward {
        if self.has(day) {
            return Reward::default();
        }
        self.add(place_of(day));
        let stamps = self.count();
        Reward { prize: prices::STAMP, chest: prices::stamp_chest(stamps), stamps, ..Reward::default() }
    }

    /// How many more stamps bring a chest.
    pub fn to_next_chest(&self) -> u32 {
        prices::STAMPS_PER_CHEST - self.count() % prices::STAMPS_PER_CHEST
    }

    pub(super) fn absorb(&mut self, other: &Self) {
        other.words.iter().for_each(|(&first, &word)| self.add((first, word)));
    }

    fn add(&mut self, (first, word): (u32, u32)) {
        *Arc::make_mut(&mut self.words).entry(first).or_default() |= word;
    }

    pub(super) fn read(modes: Node, salvage: &mut Salvage) -> Self {
        let mut stamps = Self::default();
        let mut room = 0..MAX_WORDS;
        let read = |node: Node| match room.next() {
            Some(_) => read_word(node),
            None => Err(node.error(format!("expected at most {MAX_WORDS} entries"))),
        };
        salvage.list(SavePart::Progress, modes, "stamps", read).into_iter().for_each(|word| stamps.add(word));
        stamps
    }

    pub(super) fn to_json(&self) -> Value {
        self.words.iter().map(|(&first, &word)| Value::from([first, word])).collect()
    }
}

fn place_of(Day(day): Day) -> (u32, u32) {
    (day - day % DAYS_PER_WORD, 1 << (day % DAYS_PER_WORD))
}

fn read_word(node: Node) -> Result<(u32, u32), ReadError> {
    match node.list(|number| number.integer(0..=u32::MAX))?[..] {
        [first, word] if first.is_multiple_of(DAYS_PER_WORD) && word != 0 => Ok((first, word)),
        _ => Err(node.error(format!("expected a day that is a multiple of {DAYS_PER_WORD}, and its stamps as bits"))),
    }
}
