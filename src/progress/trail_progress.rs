//! A player's records, gates and stories on one trail.

use super::{LEVELS_PER_CHEST, LevelRecord, Salvage, SavePart};
use crate::friends::{LAST_WILD, LEVELS_PER_EPISODE, LevelKey, Trail, TrailLevels, saved_id};
use crate::json::{Node, ReadError};
use crate::rules::match3::Level;
use serde_json::{Map, Value, json};
use std::collections::BTreeMap;
use std::sync::Arc;

/// The Wilds keep whole records for this many levels, so that the save stays small however far the player goes.
pub const WILD_RECORDS_KEPT: usize = 200;
/// A mark holds a level's stars, and this bit for its badge.
const BADGE: u8 = 4;

/// What is known of a level that has only a mark, for each mark.
static MARKED: [LevelRecord; 8] = [
    LevelRecord::with(0, false),
    LevelRecord::with(1, false),
    LevelRecord::with(2, false),
    LevelRecord::with(3, false),
    LevelRecord::with(0, true),
    LevelRecord::with(1, true),
    LevelRecord::with(2, true),
    LevelRecord::with(3, true),
];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct TrailProgress {
    pub gates_open: usize,
    /// How many chests have been opened and paid, from the first.
    pub chests_open: usize,
    /// How many story scenes the player has seen. Each episode opens with one, and one more follows the last level.
    pub stories_seen: usize,
    /// Keyed by level id, so that records survive retuning and reordering of levels.
    records: Arc<BTreeMap<String, LevelRecord>>,
    /// Only the Wilds have marks: one for each level from the first, as far as the furthest win.
    marks: Arc<Vec<u8>>,
}

impl TrailProgress {
    pub(super) fn record(&self, level: &Level) -> &LevelRecord {
        self.record_of_id(&saved_id(level))
    }

    fn record_of_id(&self, id: &str) -> &LevelRecord {
        self.records.get(id).unwrap_or_else(|| self.marked(wild_number_of_id(id).unwrap_or(0)))
    }

    /// A level's stars and badge. For a wild level that may be all that it has.
    pub fn result(&self, levels: &TrailLevels, number: usize) -> &LevelRecord {
        levels.id(number).map_or(self.marked(number), |id| self.record_of_id(id))
    }

    pub fn stars(&self) -> u32 {
        match self.marks.is_empty() {
            true => self.records.values().map(|record| u32::from(record.stars)).sum(),
            false => self.marks.iter().map(|mark| u32::from(mark & !BADGE)).sum(),
        }
    }

    pub(super) fn levels_won(&self) -> usize {
        match self.marks.is_empty() {
            true => self.records().filter(|record| record.stars > 0).count(),
            false => self.marks.iter().filter(|&mark| mark & !BADGE > 0).count(),
        }
    }

    pub(super) fn records(&self) -> impl Iterator<Item = &LevelRecord> {
        self.records.values()
    }

    /// The number of the furthest level won, or 0.
    pub fn furthest_win(&self, levels: &TrailLevels) -> usize {
        let shipped = levels.ids().rposition(|id| self.record_of_id(id).stars > 0);
        shipped.map_or(self.marks.len(), |index| index + 1)
    }

    /// The furthest level that can be played. Those before it can too.
    pub fn current(&self, levels: &TrailLevels) -> usize {
        let before_the_gate = (self.gates_open + 1) * LEVELS_PER_EPISODE;
        (self.furthest_win(levels) + 1).min(before_the_gate).min(levels.count())
    }

    /// Whether only a shut gate keeps the player from going on.
    pub fn is_at_gate(&self, levels: &TrailLevels) -> bool {
        let current = self.current(levels);
        self.furthest_win(levels) >= current && current < levels.count()
    }

    /// The index of the story scene that the player has reached and not yet seen. The Wilds have no story.
    pub fn story_due(&self, levels: &TrailLevels) -> Option<usize> {
        let reached = self.gates_open + usize::from(self.furthest_win(levels) == levels.count());
        (self.stories_seen <= reached && levels.trail != Trail::Wilds).then_some(reached)
    }

    pub(super) fn change<T>(&mut self, level: &Level, change: impl FnOnce(&mut LevelRecord) -> T) -> T {
        let (key, mut record) = (saved_id(level).into_owned(), self.record(level).clone());
        let outcome = change(&mut record);
        if let Some(number) = wild_number(level) {
            self.mark(number, &record);
        }
        Arc::make_mut(&mut self.records).insert(key, record);
        self.forget_old_wilds(wild_number(level));
        outcome
    }

    /// Keeps the better of the two for every level.
    pub(super) fn absorb(&mut self, other: &Self) {
        self.gates_open = self.gates_open.max(other.gates_open);
        self.chests_open = self.chests_open.max(other.chests_open);
        self.stories_seen = self.stories_seen.max(other.stories_seen);
        for (id, theirs) in other.records.iter() {
            Arc::make_mut(&mut self.records).entry(id.clone()).or_insert_with(|| theirs.clone()).absorb(theirs);
        }
        (1..=other.marks.len()).for_each(|number| self.mark(number, other.marked(number)));
        self.reconcile_wilds();
    }

    fn marked(&self, number: usize) -> &'static LevelRecord {
        &MARKED[self.marks.get(number.wrapping_sub(1)).map_or(0, |&mark| mark.into())]
    }

    /// Raises a wild level's mark to what `record` has.
    fn mark(&mut self, number: usize, record: &LevelRecord) {
        if record.stars > 0 {
            let marks = Arc::make_mut(&mut self.marks);
            marks.resize(marks.len().max(number), 0);
            let mark = &mut marks[number - 1];
            *mark = (*mark & !BADGE).max(record.stars) | *mark & BADGE | if record.has_badge { BADGE } else { 0 };
        }
    }

    /// Brings the wild levels' marks and records into line, each with the better of the two.
    fn reconcile_wilds(&mut self) {
        let mut records = Arc::unwrap_or_clone(std::mem::take(&mut self.records));
        for (id, record) in &mut records {
            if let Some(number) = wild_number_of_id(id) {
                self.mark(number, record);
                record.absorb(self.marked(number));
            }
        }
        self.records = records.into();
        self.forget_old_wilds(None);
    }

    /// Drops the records of the lowest wild levels that there is no room for, but never that of `in_play`.
    fn forget_old_wilds(&mut self, in_play: Option<usize>) {
        let mut numbers: Vec<usize> = self.records.keys().filter_map(|id| wild_number_of_id(id)).collect();
        let surplus = numbers.len().saturating_sub(WILD_RECORDS_KEPT);
        numbers.sort_unstable_by_key(|&number| (Some(number) == in_play, number));
        for &number in &numbers[..surplus] {
            Arc::make_mut(&mut self.records).remove(&Trail::Wilds.at(number).to_string());
        }
    }

    /// `node` may have `other_keys` too, which are not read.
    pub(super) fn read(node: Node, other_keys: &[&str], salvage: &mut Salvage) -> Self {
        let part = SavePart::Progress;
        let own_keys = ["gates_open", "chests_open", "stories_heard", "levels", "marks"];
        salvage.allow_only(part, node, &[&own_keys, other_keys].concat());
        let mut records = BTreeMap::new();
        for (id, record) in salvage.required(part, node, "levels", Node::entries).into_iter().flatten() {
            let already_dropped = salvage.dropped.len();
            if records.contains_key(id) {
                salvage.dropped.push((part, record.error("this level is listed twice")));
            } else {
                records.insert(id.to_owned(), LevelRecord::read(record, salvage));
            }
            if salvage.dropped.len() > already_dropped && salvage.is_full() {
                break;
            }
        }
        let marks = salvage.optional(part, node, "marks", read_marks).unwrap_or_default();
        let mut progress = Self { records: records.into(), marks: marks.into(), ..Self::default() };
        progress.reconcile_wilds();
        let mut count =
            |key| salvage.required(part, node, key, |count| count.integer(0..=LAST_WILD / LEVELS_PER_EPISODE));
        // If the count of gates is lost, the wins show how many the player must have passed.
        let wins = progress.records().filter(|record| record.stars > 0).count().max(progress.marks.len());
        progress.gates_open = count("gates_open").unwrap_or(wins.saturating_sub(1) / LEVELS_PER_EPISODE);
        progress.stories_seen = count("stories_heard").unwrap_or(progress.gates_open + 1);
        // A save with no count has opened none. One whose count is damaged has been paid for all that it has passed.
        let chests = node.optional("chests_open", |count| count.integer(0..=LAST_WILD / LEVELS_PER_CHEST));
        progress.chests_open = salvage.keep(part, chests).map_or(wins / LEVELS_PER_CHEST, Option::unwrap_or_default);
        progress
    }

    pub(super) fn to_json(&self) -> Value {
        let levels: Map<_, _> = self.records.iter().map(|(id, record)| (id.clone(), record.to_json())).collect();
        let mut json = json!({"gates_open": self.gates_open, "stories_heard": self.stories_seen, "levels": levels});
        if self.chests_open > 0 {
            json["chests_open"] = self.chests_open.into();
        }
        if !self.marks.is_empty() {
            json["marks"] = self.marks.iter().map(|mark| char::from(b'0' + mark)).collect::<String>().into();
        }
        json
    }
}

fn read_marks(node: Node) -> Result<Vec<u8>, ReadError> {
    let digits = node.text()?.trim_end_matches(['0', '4']);
    if digits.len() > LAST_WILD || !digits.bytes().all(|digit| (b'0'..=b'7').contains(&digit)) {
        return Err(node.error(format!("expected a digit from 0 to 7 for each of at most {LAST_WILD} levels")));
    }
    Ok(digits.bytes().map(|digit| digit - b'0').collect())
}

fn wild_number(level: &Level) -> Option<usize> {
    wild_number_of_id(level.spec().id.as_deref()?)
}

fn wild_number_of_id(id: &str) -> Option<usize> {
    LevelKey::wild_number(id).map(|number| number as usize)
}
