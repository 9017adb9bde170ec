//! What a save has gained less what it has spent, in the form in which two copies' changes can be added up.

use super::{Gift, Item, Save, Wallet, prices};
use crate::friends::Trails;
use crate::json::{Node, ReadError};
use serde_json::Value;
use std::ops::{Add, Sub};

const CURRENCIES: [&str; 3] = ["coins", "gems", "keys"];
/// More than any save can hold, and far from overflowing when many are added up.
const MAX_COUNT: i64 = 1 << 40;

/// A count, which may be negative, of each currency and then each booster. It leaves out whatever follows from the
/// save's records, since two copies may both have earned or paid that, and a merge must count it once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Balance([i64; CURRENCIES.len() + Item::NAMED.len()]);

impl Save {
    /// The save must have the order of the shipped levels.
    pub(super) fn balance(&self, trails: &Trails) -> Balance {
        let held = Balance::of(self.wallet, |item| self.inventory.count(item));
        // A starting booster is used up only by a win, so one that is in a game still belongs to the player.
        let games = || self.game.iter().chain(self.suspended.all()).filter(|attempt| attempt.is_autosaved());
        let in_games = |item| {
            let boosters = games().flat_map(|attempt| attempt.own_boosters());
            boosters.filter(|&booster| Item::StartBooster(booster) == item).count() as u32
        };
        let paid_at_gates = Wallet::keys(prices::KEYS_PER_GATE * self.saga.gates_open().iter().sum::<usize>() as u32);
        let once = Gift::of(self.one_time_prizes(trails)) + self.one_time_gifts();
        held + Balance::of(paid_at_gates, in_games) - Balance::of(once.wallet, |item| once.boosters.count(item))
    }

    /// Changes the wallet and the boosters to give this balance. Each stops at zero, since two copies may have spent
    /// the same coins.
    pub(super) fn set_balance(&mut self, balance: Balance, trails: &Trails) {
        let held = Balance::of(self.wallet, |item| self.inventory.count(item)) + balance - self.balance(trails);
        let [coins, gems, keys, boosters @ ..] = held.0.map(|count| count.clamp(0, u32::MAX.into()) as u32);
        self.wallet = Wallet { coins, gems, keys };
        self.inventory.0 = boosters;
    }

    fn one_time_prizes(&self, trails: &Trails) -> Wallet {
        let mut prizes = self.saga.one_time_prizes(trails);
        prizes += prices::keys_between(0, self.honeycomb.all_stars());
        prizes += self.lanes.one_time_prizes();
        prizes += Wallet::keys(self.key_givers.len() as u32);
        prizes
    }
}

impl Balance {
    fn of(Wallet { coins, gems, keys }: Wallet, count: impl Fn(Item) -> u32) -> Self {
        let mut balance = Self::default();
        let counts = [coins, gems, keys].into_iter().chain(Item::NAMED.map(|(_, item)| count(item)));
        balance.0.iter_mut().zip(counts).for_each(|(slot, count)| *slot = count.into());
        balance
    }

    fn names() -> impl Iterator<Item = &'static str> {
        CURRENCIES.into_iter().chain(Item::NAMED.map(|(name, _)| name))
    }

    pub(super) fn read(node: Node) -> Result<Self, ReadError> {
        let mut balance = Self::default();
        for (slot, name) in balance.0.iter_mut().zip(Self::names()) {
            *slot = node.optional(name, |count| count.integer(-MAX_COUNT..=MAX_COUNT))?.unwrap_or(0);
        }
        Ok(balance)
    }

    pub(super) fn to_json(self) -> Value {
        Self::names().zip(self.0).filter(|&(_, count)| count != 0).collect()
    }
}

impl Add for Balance {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] + other.0[index]))
    }
}

impl Sub for Balance {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] - other.0[index]))
    }
}
