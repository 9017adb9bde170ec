//! Searches for a deal that can be won while the player waits, and falls back to a stored one if that takes too long.

use crate::engine::Seconds;
use crate::navigation::{Context, Route};
use crate::playtest::{DealSearch, stored_proofs};
use crate::progress::{Attempt, Fairness, Mode, gifts_for};
use crate::rules::match3::{Action, Booster, Lesson, Level, Replay};

/// How long a player is kept waiting for a new deal before a stored one is used.
const TIMEOUT: Seconds = 0.45;
/// The timeout for a deal with gifts. It is longer because no stored deal has them, so giving up means going without.
const GIFTED_TIMEOUT: Seconds = 1.0;
/// The timeout for a gentler deal. It is longer because such deals are rarer, and the player asked for one.
const GENTLE_TIMEOUT: Seconds = 2.0;
/// The search budget, in simulated waves, for a deal that is needed at launch, before there are frames to spread it
/// over. A level with no stored deals to fall back on is given more.
const LAUNCH_WAVES: u64 = 12_000;
const LAUNCH_WAVES_WITH_NO_FALLBACK: u64 = 100_000;

pub struct DealFinder {
    level: Level,
    mode: Mode,
    /// The starting boosters that come with the deal.
    gifts: &'static [Booster],
    search: DealSearch,
    /// How many moves the bot must have to spare.
    margin: u32,
    /// The most spare moves of any win found so far, and that win.
    closest: Option<(u32, Replay)>,
    gives_up_at: Seconds,
}

impl DealFinder {
    /// The deal comes with the streak's gifts, if the level and the player take them.
    pub fn new(level: Level, mode: Mode, cx: &mut Context) -> Self {
        let saga = &cx.save().saga;
        let is_gifted = mode == Mode::Saga && saga.takes_gifts(&level) && !saga.streak.is_declined;
        Self::with_gifts(level, mode, if is_gifted { gifts_for(saga.wins_in_a_row()) } else { &[] }, cx)
    }

    fn with_gifts(level: Level, mode: Mode, gifts: &'static [Booster], cx: &mut Context) -> Self {
        Self {
            search: DealSearch::with_boosters(&level, cx.seeds.next_u64(), gifts),
            level,
            mode,
            gifts,
            margin: 0,
            closest: None,
            gives_up_at: cx.now() + if gifts.is_empty() { TIMEOUT } else { GIFTED_TIMEOUT },
        }
    }

    /// Searches for a deal that the bot wins with a fifth of its moves to spare.
    pub fn gentle(level: Level, cx: &mut Context) -> Self {
        let limit = level.spec().limit;
        let margin = (limit.budget() / limit.per_move() / 5).max(2);
        Self { margin, gives_up_at: cx.now() + GENTLE_TIMEOUT, ..Self::with_gifts(level, Mode::Saga, &[], cx) }
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn gifts(&self) -> &'static [Booster] {
        self.gifts
    }

    pub fn search(&mut self, mut keep_going: impl FnMut(&DealSearch) -> bool) -> Option<Attempt> {
        loop {
            let proof = self.search.work(&self.level, &mut keep_going)?;
            let spare = self.search.spare_moves;
            if spare >= self.margin {
                return Some(self.proven(spare, &proof));
            }
            if self.closest.as_ref().is_none_or(|&(most, _)| spare > most) {
                self.closest = Some((spare, proof));
            }
        }
    }

    /// Works on the search in `slot`, and opens its game when there is one.
    pub fn preview_when_done(slot: &mut Option<Self>, keep_going: &mut dyn FnMut() -> bool, cx: &mut Context) {
        let Some(deal_finder) = slot else { return };
        let suspended = cx.save().suspended.find(deal_finder.mode, &deal_finder.level).cloned();
        if let Some(attempt) =
            suspended.or_else(|| deal_finder.search(|_| keep_going())).or_else(|| deal_finder.fall_back_when_due(cx))
        {
            *slot = None;
            cx.send(Route::Preview(attempt.into()));
        }
    }

    /// Returns the fallback deal once the search has timed out, and `None` until then.
    pub fn fall_back_when_due(&self, cx: &mut Context) -> Option<Attempt> {
        if cx.now() >= self.gives_up_at { Some(self.fall_back(cx)) } else { None }
    }

    /// The best deal found so far, or else one stored with the level, or else one with no known win.
    fn fall_back(&self, cx: &mut Context) -> Attempt {
        let mut stored = stored_proofs(&self.level).collect::<Vec<_>>();
        // A player who follows the lesson's hand must still be on the proof.
        let lesson = self.level.spec().lesson.as_ref().map(Lesson::action);
        let follows_lesson = |proof: &Replay| {
            proof.actions.iter().find(|action| !matches!(action, Action::Wait { .. })) == lesson.as_ref()
        };
        if stored.iter().any(follows_lesson) {
            stored.retain(follows_lesson);
        }
        let is_fresh = |proof: &Replay| !cx.save().saga.record(&self.level).was_shown(proof.seed);
        if stored.iter().any(is_fresh) {
            stored.retain(is_fresh);
        }
        match (&self.closest, cx.seeds.pick(&Vec::from_iter(&stored))) {
            (Some((spare, proof)), _) => self.proven(*spare, proof),
            (None, Some(proof)) => self.proven(0, proof),
            (None, None) => Attempt { fairness: Fairness::NoWinFound, ..self.attempt(self.search.seed()) },
        }
    }

    fn proven(&self, spare: u32, proof: &Replay) -> Attempt {
        let fairness = if self.margin > 0 && spare > 1 { Fairness::Gentle(spare) } else { Fairness::Proven };
        // A stored deal was won with no gifts, which would change its board and its refills.
        let gifts = if proof.boosters.is_empty() { &[] } else { self.gifts };
        let solution = Some(proof.actions.as_slice().into());
        let mut attempt = Attempt { fairness, gifts, solution, ..self.attempt(proof.seed) };
        attempt.game.boosters = gifts.to_vec();
        attempt
    }

    fn attempt(&self, seed: u64) -> Attempt {
        Attempt::new(Replay::new(self.level.clone(), seed), self.mode)
    }
}

pub fn deal_at_once(level: Level, mode: Mode, cx: &mut Context) -> Attempt {
    let waves = if level.spec().deals.is_empty() { LAUNCH_WAVES_WITH_NO_FALLBACK } else { LAUNCH_WAVES };
    let mut deal_finder = DealFinder::new(level, mode, cx);
    deal_finder.search(|search| search.waves < waves).unwrap_or_else(|| deal_finder.fall_back(cx))
}
