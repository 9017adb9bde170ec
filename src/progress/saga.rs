//! How far a player has come on each trail of levels.

use super::attempt::count_moves;
use super::{
    Attempt, LEVELS_PER_CHEST, LevelRecord, Reward, Salvage, SavePart, Streak, TrailProgress, Wallet, name_of, prices,
};
use crate::friends::{LEVELS_PER_EPISODE, LevelKey, PackedGame, Place, Trail, Trails};
use crate::json::Node;
use crate::rules::match3::{Level, RuleSet};
use serde_json::Value;
use std::collections::BTreeSet;
use std::ops::{Index, IndexMut};
use std::sync::Arc;

/// What the campaign spares a new player at first. Each one's value is the number of levels that they must have won.
#[derive(Clone, Copy)]
pub enum Novelty {
    /// Level 1 opens without a card, so Sprout first speaks on the card of level 2.
    Sprout = 2,
    /// Next during the finale skips the win's dialog, so it waits until that has shown the first chest.
    NextInFinale = LEVELS_PER_CHEST as isize + 1,
    /// The campaign begins with eight lessons, on which a streak can give no gifts.
    Streak = 8,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Saga {
    /// The trail that the map shows, which is the one last played.
    pub trail: Trail,
    /// Set for a save from before there was a campaign, until the player has been told of it.
    pub is_campaign_news: bool,
    pub streak: Streak,
    trails: [TrailProgress; 3],
    /// The names of the element cards that the player has been shown.
    cards_seen: Arc<BTreeSet<String>>,
}

impl Index<Trail> for Saga {
    type Output = TrailProgress;

    fn index(&self, trail: Trail) -> &TrailProgress {
        &self.trails[trail]
    }
}

impl IndexMut<Trail> for Saga {
    fn index_mut(&mut self, trail: Trail) -> &mut TrailProgress {
        &mut self.trails[trail]
    }
}

impl Saga {
    pub fn record(&self, level: &Level) -> &LevelRecord {
        self[filed_under(level)].record(level)
    }

    /// On all trails together.
    pub fn stars(&self) -> u32 {
        self.trails.iter().map(TrailProgress::stars).sum()
    }

    pub fn gates_open(&self) -> [usize; 3] {
        self.trails.each_ref().map(|trail| trail.gates_open)
    }

    pub fn best_games(&self) -> impl Iterator<Item = &PackedGame> {
        self.trails.iter().flat_map(TrailProgress::records).filter_map(|record| record.best.as_ref())
    }

    /// The furthest level that can be played on the trail that the map shows.
    pub fn place(&self, trails: &Trails) -> Place {
        self.trail.at(self[self.trail].current(&trails[self.trail]))
    }

    /// Whether a shut gate is in the way on the trail that the map shows.
    pub fn is_at_gate(&self, trails: &Trails) -> bool {
        self[self.trail].is_at_gate(&trails[self.trail])
    }

    /// The story that is due on the trail that the map shows.
    pub fn story_due(&self, trails: &Trails) -> Option<usize> {
        self[self.trail].story_due(&trails[self.trail])
    }

    /// The Wilds open after the first episode of either other trail.
    pub fn is_open(&self, trail: Trail, trails: &Trails) -> bool {
        let has_finished_an_episode = |trail| self[trail].furthest_win(&trails[trail]) >= LEVELS_PER_EPISODE;
        trail != Trail::Wilds || Trail::ALL.into_iter().any(has_finished_an_episode)
    }

    pub fn has_seen_card(&self, name: &str) -> bool {
        self.cards_seen.contains(name)
    }

    pub fn mark_card_seen(&mut self, name: &str) {
        Arc::make_mut(&mut self.cards_seen).insert(name.into());
    }

    /// How many levels have been won for the first time since a new one was last lost.
    pub fn wins_in_a_row(&self) -> u32 {
        self.streak.length(levels_won(&self.trails))
    }

    pub fn has_met(&self, novelty: Novelty) -> bool {
        self.trail != Trail::Campaign || levels_won(&self.trails) >= novelty as u32
    }

    /// Whether a streak's gifts are offered on a level. A special could land on the pieces that a lesson shows.
    pub fn takes_gifts(&self, level: &Level) -> bool {
        level.spec().boosters && level.spec().lesson.is_none() && self.record(level).stars == 0
    }

    pub fn end_streak(&mut self) {
        self.streak.end(levels_won(&self.trails));
    }

    /// Playing a won level again neither adds to a streak nor ends it.
    pub fn lose(&mut self, level: &Level) {
        if self.record(level).stars == 0 {
            self.end_streak();
        }
        self[filed_under(level)].change(level, |record| record.losses = record.losses.saturating_add(1));
    }

    pub fn show_solution(&mut self, level: &Level, seed: u64) {
        self[filed_under(level)].change(level, |record| record.show_solution(seed));
    }

    /// Records a won game. The caller pays its prize.
    pub fn win(&mut self, attempt: &Attempt) -> Reward {
        let (level, total_stars_before) = (&attempt.game.level, self.stars());
        let mut reward = self[filed_under(level)].change(level, |record| record_win(record, attempt));
        reward.prize += prices::keys_between(total_stars_before, self.stars());
        if reward.new_stars == reward.stars {
            reward.wins_in_a_row = self.wins_in_a_row();
        }
        reward
    }

    /// Everything that these stars have paid, and will not pay again.
    pub(super) fn one_time_prizes(&self, trails: &Trails) -> Wallet {
        let mut prizes = prices::keys_between(0, self.stars());
        for trail in Trail::ALL {
            let (progress, levels) = (&self[trail], &trails[trail]);
            for number in 1..=progress.furthest_win(levels) {
                prizes += progress.result(levels, number).prizes(levels.is_hard(number));
            }
        }
        prizes
    }

    /// Keeps the better of the two for every level.
    pub(super) fn absorb(&mut self, other: &Self) {
        Trail::ALL.into_iter().for_each(|trail| self[trail].absorb(&other[trail]));
        self.streak.absorb(other.streak);
        other.cards_seen.iter().for_each(|name| self.mark_card_seen(name));
    }

    /// Classic's keys are the saga's own, as in format 1. The other trails each have a key.
    pub(super) fn read(node: Node, salvage: &mut Salvage) -> Self {
        let own_keys = ["trail", "news", "cards_seen", "streak_after", "no_gifts", "campaign", "wilds"];
        let classic = TrailProgress::read(node, &own_keys, salvage);
        let mut other = |key| node.get(key).map(|trail| TrailProgress::read(trail, &[], salvage)).unwrap_or_default();
        let trails = [other("campaign"), classic, other("wilds")];
        let trail = salvage.optional(SavePart::Other, node, "trail", |trail| trail.one_of("trail", &Trail::NAMED));
        let news = salvage.optional(SavePart::Other, node, "news", Node::boolean);
        let cards_seen = salvage.list(SavePart::Other, node, "cards_seen", |name| Ok(name.text()?.to_owned()));
        Self {
            trail: trail.unwrap_or(Trail::Classic),
            is_campaign_news: news.unwrap_or(node.get("trail").is_none()),
            streak: Streak::read(node, levels_won(&trails), salvage),
            trails,
            cards_seen: Arc::new(cards_seen.into_iter().collect()),
        }
    }

    pub(super) fn to_json(&self) -> Value {
        let mut json = self[Trail::Classic].to_json();
        json["trail"] = name_of(self.trail, &Trail::NAMED).into();
        json["campaign"] = self[Trail::Campaign].to_json();
        json["wilds"] = self[Trail::Wilds].to_json();
        self.streak.write(&mut json);
        if self.is_campaign_news {
            json["news"] = true.into();
        }
        if !self.cards_seen.is_empty() {
            json["cards_seen"] = self.cards_seen.iter().map(String::as_str).collect();
        }
        json
    }
}

fn levels_won(trails: &[TrailProgress; 3]) -> u32 {
    trails.iter().map(TrailProgress::levels_won).sum::<usize>() as u32
}

/// The trail that keeps a level's record. It follows from the level alone, so a saved game needs no other.
fn filed_under(level: &Level) -> Trail {
    match level.spec() {
        spec if spec.id.as_deref().and_then(LevelKey::wild_number).is_some() => Trail::Wilds,
        spec if spec.rules == RuleSet::Classic => Trail::Classic,
        _ => Trail::Campaign,
    }
}

/// The reward leaves out keys, which depend on all the stars together.
fn record_win(record: &mut LevelRecord, attempt: &Attempt) -> Reward {
    let level = &attempt.game.level;
    // A win on a deal whose solution the player has watched is not ranked, and earns one star.
    let ranked = if record.was_shown(attempt.game.seed) { None } else { attempt.packed() };
    let unaided = ranked.as_ref().filter(|_| !attempt.is_aided());
    let moves = attempt.rival_moves().and_then(|rival| Some((count_moves(&unaided?.unpack(level)?.actions), rival)));
    let has_earned_badge = moves.is_some_and(|(own, rival)| own < rival);
    let stars = ranked.as_ref().map_or(1, PackedGame::stars);
    let (stars_before, paid_before) = (record.stars, record.prizes(level.spec().hard));
    if ranked.as_ref().is_some_and(|new| record.best.as_ref().is_none_or(|old| new.beats(old, level))) {
        record.best = ranked;
    }
    record.stars = stars_before.max(stars);
    record.has_badge |= has_earned_badge;
    record.losses = 0;

    let mut prize = record.prizes(level.spec().hard).minus(paid_before);
    if stars_before > 0 {
        prize += prices::ANOTHER_WIN;
    }
    Reward { stars, new_stars: stars.saturating_sub(stars_before), prize, has_earned_badge, ..Reward::default() }
}
