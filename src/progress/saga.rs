//! How far a player has come through the shipped levels.

use super::attempt::count_moves;
use super::{Attempt, Campaign, Reward, Salvage, SavePart, Wallet, prices};
use crate::friends::{PackedGame, content_hash};
use crate::json::Node;
use crate::rules::match3::Level;
use serde_json::{Map, Value, json};
use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

/// How many watched solutions to remember per level. Only a level's stored deals can recur, and it has fewer than this.
const SHOWN_DEALS_KEPT: usize = 16;
const LOSSES_BEFORE_HELP: u32 = 3;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Saga {
    /// Keyed by level id, so that records survive retuning and reordering of levels.
    records: Arc<BTreeMap<String, LevelRecord>>,
    pub gates_open: usize,
    /// How many story scenes the player has seen. Each episode opens with one, and one more follows the last level.
    pub stories_seen: usize,
    /// The names of the element cards that the player has been shown.
    cards_seen: Arc<BTreeSet<String>>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct LevelRecord {
    /// Zero until the level has been won.
    pub stars: u8,
    pub best: Option<PackedGame>,
    /// Whether the player has won it in fewer moves than the bot took on the same deal, with no boost.
    pub has_badge: bool,
    /// Losses since the last win.
    losses: u32,
    /// The seeds whose solution the player has watched.
    shown: Vec<u64>,
}

impl Saga {
    pub fn record(&self, level: &Level) -> &LevelRecord {
        static UNPLAYED: LevelRecord =
            LevelRecord { stars: 0, best: None, has_badge: false, losses: 0, shown: Vec::new() };
        self.records.get(&*key(level)).unwrap_or(&UNPLAYED)
    }

    pub fn stars(&self) -> u32 {
        self.records.values().map(|record| u32::from(record.stars)).sum()
    }

    pub fn best_games(&self) -> impl Iterator<Item = &PackedGame> {
        self.records.values().filter_map(|record| record.best.as_ref())
    }

    /// The number of the furthest level won, or 0.
    pub fn furthest_win(&self, campaign: &Campaign) -> usize {
        campaign.levels().iter().rposition(|level| self.record(level).stars > 0).map_or(0, |index| index + 1)
    }

    /// The furthest level that can be played. Those before it can too.
    pub fn current(&self, campaign: &Campaign) -> usize {
        let before_the_gate = (self.gates_open + 1) * Campaign::LEVELS_PER_EPISODE;
        (self.furthest_win(campaign) + 1).min(before_the_gate).min(campaign.count())
    }

    /// Whether only a shut gate keeps the player from going on.
    pub fn is_at_gate(&self, campaign: &Campaign) -> bool {
        let current = self.current(campaign);
        self.furthest_win(campaign) >= current && current < campaign.count()
    }

    /// The index of the story scene that the player has reached and not yet seen.
    pub fn story_due(&self, campaign: &Campaign) -> Option<usize> {
        let has_finished = self.furthest_win(campaign) == campaign.count();
        let reached = self.gates_open + usize::from(has_finished);
        (self.stories_seen <= reached).then_some(reached)
    }

    pub fn has_seen_card(&self, name: &str) -> bool {
        self.cards_seen.contains(name)
    }

    pub(super) fn mark_card_seen(&mut self, name: &str) {
        Arc::make_mut(&mut self.cards_seen).insert(name.into());
    }

    pub fn lose(&mut self, level: &Level) {
        let record = self.record_mut(level);
        record.losses = record.losses.saturating_add(1);
    }

    pub fn show_solution(&mut self, level: &Level, seed: u64) {
        let shown = &mut self.record_mut(level).shown;
        shown.retain(|&earlier| earlier != seed);
        shown.insert(0, seed);
        shown.truncate(SHOWN_DEALS_KEPT);
    }

    /// Records a won game. The caller pays its prize.
    pub fn win(&mut self, attempt: &Attempt) -> Reward {
        let level = &attempt.game.level;
        let total_stars_before = self.stars();
        let record = self.record_mut(level);
        // A win on a deal whose solution the player has watched is not ranked, and earns one star.
        let ranked = if record.was_shown(attempt.game.seed) { None } else { attempt.packed() };
        let unaided = ranked.as_ref().filter(|win| !win.is_boosted());
        let moves =
            attempt.rival_moves().and_then(|rival| Some((count_moves(&unaided?.unpack(level)?.actions), rival)));
        let has_earned_badge = moves.is_some_and(|(own, rival)| own < rival);
        record.has_badge |= has_earned_badge;
        let stars = ranked.as_ref().map_or(1, PackedGame::stars);
        let stars_before = record.stars;
        let paid_before = record.prizes(level);
        if ranked.as_ref().is_some_and(|new| record.best.as_ref().is_none_or(|old| new.beats(old, level))) {
            record.best = ranked;
        }
        record.stars = stars_before.max(stars);
        record.losses = 0;

        let mut prize = record.prizes(level).minus(paid_before);
        prize += prices::keys_between(total_stars_before, self.stars());
        if stars_before > 0 {
            prize += prices::ANOTHER_WIN;
        }
        Reward { stars, new_stars: stars.saturating_sub(stars_before), prize, has_earned_badge }
    }

    /// Everything that these stars have paid, and will not pay again.
    pub(super) fn one_time_prizes(&self, campaign: &Campaign) -> Wallet {
        let mut prizes = prices::keys_between(0, self.stars());
        for level in campaign.levels() {
            prizes += self.record(level).prizes(level);
        }
        prizes
    }

    /// Keeps the better of the two for every level.
    pub(super) fn absorb(&mut self, other: &Self) {
        self.gates_open = self.gates_open.max(other.gates_open);
        self.stories_seen = self.stories_seen.max(other.stories_seen);
        other.cards_seen.iter().for_each(|name| self.mark_card_seen(name));
        for (id, theirs) in other.records.iter() {
            let ours = Arc::make_mut(&mut self.records).entry(id.clone()).or_insert_with(|| theirs.clone());
            ours.stars = ours.stars.max(theirs.stars);
            ours.has_badge |= theirs.has_badge;
            if theirs.best.as_ref().map(PackedGame::score) > ours.best.as_ref().map(PackedGame::score) {
                ours.best.clone_from(&theirs.best);
            }
            for &seed in theirs.shown.iter().take(SHOWN_DEALS_KEPT) {
                if !ours.was_shown(seed) {
                    ours.shown.push(seed);
                }
            }
        }
    }

    fn record_mut(&mut self, level: &Level) -> &mut LevelRecord {
        Arc::make_mut(&mut self.records).entry(key(level).into_owned()).or_default()
    }

    pub(super) fn read(node: Node, salvage: &mut Salvage) -> Self {
        salvage.allow_only(SavePart::Progress, node, &["gates_open", "stories_heard", "cards_seen", "levels"]);
        let mut records = BTreeMap::new();
        for (id, record) in salvage.required(SavePart::Progress, node, "levels", Node::entries).into_iter().flatten() {
            let already_dropped = salvage.dropped.len();
            if records.contains_key(id) {
                salvage.dropped.push((SavePart::Progress, record.error("this level is listed twice")));
            } else {
                records.insert(id.to_owned(), LevelRecord::read(record, salvage));
            }
            if salvage.dropped.len() > already_dropped && salvage.is_full() {
                break;
            }
        }
        let mut count = |key, most| salvage.required(SavePart::Progress, node, key, |count| count.integer(0..=most));
        // If the count of gates is lost, the wins show how many the player must have passed.
        let wins = records.values().filter(|record| record.stars > 0).count();
        let gates_open = count("gates_open", 1000).unwrap_or(wins.saturating_sub(1) / Campaign::LEVELS_PER_EPISODE);
        let stories_seen = count("stories_heard", 2000).unwrap_or(gates_open + 1);
        let cards_seen = salvage.list(SavePart::Other, node, "cards_seen", |name| Ok(name.text()?.to_owned()));
        Self {
            records: Arc::new(records),
            gates_open,
            stories_seen,
            cards_seen: Arc::new(cards_seen.into_iter().collect()),
        }
    }

    pub(super) fn to_json(&self) -> Value {
        let levels: Map<_, _> = self.records.iter().map(|(id, record)| (id.clone(), record.to_json())).collect();
        let mut json = json!({"gates_open": self.gates_open, "stories_heard": self.stories_seen, "levels": levels});
        if !self.cards_seen.is_empty() {
            json["cards_seen"] = self.cards_seen.iter().map(String::as_str).collect();
        }
        json
    }
}

impl LevelRecord {
    pub fn is_owed_a_gentler_deal(&self) -> bool {
        self.losses >= LOSSES_BEFORE_HELP
    }

    pub fn was_shown(&self, seed: u64) -> bool {
        self.shown.contains(&seed)
    }

    fn read(node: Node, salvage: &mut Salvage) -> Self {
        let part = SavePart::Progress;
        salvage.allow_only(part, node, &["stars", "best", "badge", "losses", "shown"]);
        let best = salvage.optional(part, node, "best", PackedGame::read);
        let stars = salvage.required(part, node, "stars", |stars| stars.integer(0..=3));
        Self {
            stars: stars.or(best.as_ref().map(PackedGame::stars)).unwrap_or(0),
            best,
            has_badge: salvage.optional(part, node, "badge", Node::boolean).unwrap_or(false),
            losses: salvage.optional(part, node, "losses", |losses| losses.integer(0..=u32::MAX)).unwrap_or(0),
            shown: salvage.list(part, node, "shown", |seed| seed.integer(0..=u64::MAX)),
        }
    }

    /// The coins and gems that reaching these stars on `level` has paid.
    fn prizes(&self, level: &Level) -> Wallet {
        let mut prize = Wallet::EMPTY;
        for star in 1..=self.stars {
            prize += prices::NEW_STAR;
            match star {
                1 => prize += prices::FIRST_WIN,
                3 => prize += prices::THIRD_STAR,
                _ => {}
            }
        }
        if self.stars > 0 && level.spec().hard {
            prize += prices::HARD_WIN;
        }
        prize
    }

    fn to_json(&self) -> Value {
        let mut json = json!({"stars": self.stars});
        if let Some(best) = &self.best {
            json["best"] = best.to_text().into();
        }
        if self.has_badge {
            json["badge"] = true.into();
        }
        if self.losses > 0 {
            json["losses"] = self.losses.into();
        }
        if !self.shown.is_empty() {
            json["shown"] = self.shown.clone().into();
        }
        json
    }
}

/// A level's key in the save: its id, or a content hash if it has none, as a level loaded with `--assets` may not.
fn key(level: &Level) -> Cow<'_, str> {
    level.spec().id.as_deref().map_or_else(|| format!("{:08x}", content_hash(level)).into(), Cow::Borrowed)
}
