//! The three score modes: relaxed (endless), sprint and daily.

use super::{Attempt, Mode, Salvage, SavePart, Stamps};
use crate::engine::assets::{AssetError, Source};
use crate::friends::LAST_WILD;
use crate::json::{Node, ReadError};
use crate::rules::match3::{Level, Replay};
use serde_json::{Value, json};

/// A date on the player's own calendar, as whole days since 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Day(pub u32);

impl Day {
    /// 2026-12-31. Boards from this day on come from the Wilds' generator.
    pub const FIRST_GENERATED: Self = Self(20_818);

    /// The number from which the generator makes this day's level. It is past the end of the Wilds, and its last digit
    /// asks for their gentlest kind.
    pub fn wild_number(self) -> Option<usize> {
        let days = self.0.checked_sub(Self::FIRST_GENERATED.0)? as usize;
        Some(LAST_WILD + 1 + 10 * (days % 1_000_000))
    }

    pub(super) fn read(node: Node) -> Result<Self, ReadError> {
        node.integer(0..=u32::MAX).map(Self)
    }
}

pub struct ModeLevels {
    relaxed: Level,
    sprint: Level,
    /// One for each day of the week, for the days before [`Day::FIRST_GENERATED`].
    daily: Vec<Level>,
}

impl ModeLevels {
    pub fn load(source: &dyn Source) -> Result<Self, AssetError> {
        let level = |name: &str| source.read_json(&format!("modes/{name}.json"), Level::from_node);
        let daily = (1..=7).map(|day| level(&format!("daily-{day}"))).collect::<Result<_, _>>()?;
        Ok(Self { relaxed: level("relaxed")?, sprint: level("sprint")?, daily })
    }

    /// A new game. The daily board takes its seed from the day alone. A day that has a [`Day::wild_number`] is dealt by
    /// [`daily_on_wild_level`].
    pub fn deal(&self, mode: Mode, seed: u64) -> Attempt {
        let (level, seed) = match mode {
            Mode::Daily(Day(day)) => (&self.daily[day as usize % self.daily.len()], day.into()),
            Mode::Sprint => (&self.sprint, seed),
            _ => (&self.relaxed, seed),
        };
        Attempt::new(Replay::new(level.clone(), seed), mode)
    }
}

/// The Daily board of `day`, from the level that was generated for it. Its deal is one that the bot has won.
pub fn daily_on_wild_level(day: Day, level: Level) -> Attempt {
    let seed = level.spec().deals.first().map_or(day.0.into(), |deal| deal.seed);
    let daily = level.edited(|spec| (spec.id, spec.boosters, spec.deals) = (Some("daily".into()), false, Vec::new()));
    Attempt::new(Replay::new(daily.unwrap_or(level), seed), Mode::Daily(day))
}

/// Ten years of them. The calendar shows each day's best.
const DAYS_KEPT: usize = 3660;

/// The best scores, and the Daily board's stamps.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ModeProgress {
    relaxed: u64,
    sprint: u64,
    /// The day that was played last comes first.
    days: Vec<(Day, u64)>,
    pub stamps: Stamps,
}

impl ModeProgress {
    pub fn best(&self, mode: Mode) -> u64 {
        match mode {
            Mode::Relaxed => self.relaxed,
            Mode::Sprint => self.sprint,
            Mode::Daily(day) => self.days.iter().find(|(played, _)| *played == day).map_or(0, |&(_, best)| best),
            Mode::Saga | Mode::Practice | Mode::Pack => 0,
        }
    }

    pub fn record_score(&mut self, mode: Mode, score: u64) {
        match mode {
            _ if score <= self.best(mode) => {}
            Mode::Relaxed => self.relaxed = score,
            Mode::Sprint => self.sprint = score,
            Mode::Daily(day) => {
                self.days.retain(|&(played, _)| played != day);
                self.days.insert(0, (day, score));
                self.days.truncate(DAYS_KEPT);
            }
            Mode::Saga | Mode::Practice | Mode::Pack => {}
        }
    }

    pub(super) fn absorb(&mut self, other: &Self) {
        self.stamps.absorb(&other.stamps);
        self.record_score(Mode::Relaxed, other.relaxed);
        self.record_score(Mode::Sprint, other.sprint);
        for &(day, score) in other.days.iter().rev() {
            self.record_score(Mode::Daily(day), score);
        }
    }

    pub(super) fn read(node: Node, salvage: &mut Salvage) -> Self {
        let part = SavePart::Progress;
        salvage.allow_only(part, node, &["relaxed", "sprint", "days", "stamps", "daily", "day", "put_aside"]);
        let score = |node: Node| node.integer(0..=u64::MAX);
        let day = |node: Node| Ok((Day::read(node.require("day")?)?, score(node.require("daily")?)?));
        let mut days = salvage.list(part, node, "days", day);
        // Format 1 kept one day, beside the other scores.
        if node.get("day").is_some() {
            days.extend(salvage.keep(part, day(node)).filter(|&(_, best)| best > 0));
        }
        days.truncate(DAYS_KEPT);
        Self {
            relaxed: salvage.required(part, node, "relaxed", score).unwrap_or(0),
            sprint: salvage.required(part, node, "sprint", score).unwrap_or(0),
            days,
            stamps: Stamps::read(node, salvage),
        }
    }

    pub(super) fn to_json(&self) -> Value {
        let days: Value = self.days.iter().map(|(day, best)| json!({"day": day.0, "daily": best})).collect();
        json!({"relaxed": self.relaxed, "sprint": self.sprint, "days": days, "stamps": self.stamps.to_json()})
    }
}
