//! What a chest holds, and the chests on the trails.

use super::{Inventory, Item, Save, Wallet, prices};
use crate::friends::{Trail, Trails};
use std::iter::Sum;
use std::ops::Add;

/// A chest stands at every so many levels of a trail.
pub const LEVELS_PER_CHEST: usize = 5;

/// Money and boosters that are given together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gift {
    pub wallet: Wallet,
    pub boosters: Inventory,
}

impl Gift {
    pub const EMPTY: Self = Self::of(Wallet::EMPTY);

    pub const fn of(wallet: Wallet) -> Self {
        Self { wallet, boosters: Inventory([0; 6]) }
    }

    /// With one more of `item`.
    pub fn with(mut self, item: Item) -> Self {
        self.boosters.add(item);
        self
    }

    /// Each kind of booster that it has, and how many.
    pub fn items(self) -> impl Iterator<Item = (Item, u32)> {
        Item::NAMED.into_iter().map(move |(_, item)| (item, self.boosters.count(item))).filter(|&(_, count)| count > 0)
    }
}

impl Default for Gift {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl Add for Gift {
    type Output = Self;

    fn add(mut self, other: Self) -> Self {
        self.wallet += other.wallet;
        self.boosters.0.iter_mut().zip(other.boosters.0).for_each(|(own, more)| *own = own.saturating_add(more));
        self
    }
}

impl Sum for Gift {
    fn sum<I: Iterator<Item = Self>>(gifts: I) -> Self {
        gifts.fold(Self::EMPTY, Self::add)
    }
}

impl Save {
    /// A gift that is given only once must also be in [`Self::one_time_gifts`], or a merge could pay it twice.
    pub fn receive(&mut self, gift: Gift) {
        let held = Gift { wallet: self.wallet, boosters: self.inventory } + gift;
        (self.wallet, self.inventory) = (held.wallet, held.boosters);
    }

    /// Opens every chest that the player has won their way to, and pays what they hold. That is one chest at most,
    /// unless the save is from before there were any.
    pub fn open_chests(&mut self, trails: &Trails) -> Gift {
        let mut gift = Gift::EMPTY;
        for trail in Trail::ALL {
            let (reached, progress) = (self.chests_reached(trail, trails), &mut self.saga[trail]);
            gift = gift + (progress.chests_open..reached).map(prices::trail_chest).sum();
            progress.chests_open = progress.chests_open.max(reached);
        }
        self.receive(gift);
        gift
    }

    pub fn has_passed_chests(&self, trails: &Trails) -> bool {
        Trail::ALL.into_iter().any(|trail| self.saga[trail].chests_open < self.chests_reached(trail, trails))
    }

    fn chests_reached(&self, trail: Trail, trails: &Trails) -> usize {
        self.saga[trail].furthest_win(&trails[trail]) / LEVELS_PER_CHEST
    }

    /// All that chests and stamps have paid, and will not pay again.
    pub(super) fn one_time_gifts(&self) -> Gift {
        let chests = Trail::ALL.into_iter().flat_map(|trail| 0..self.saga[trail].chests_open).map(prices::trail_chest);
        let stamps = (1..=self.modes.stamps.count()).map(|count| Gift::of(prices::STAMP) + prices::stamp_chest(count));
        let gardens = (0..self.gardens.finished_count()).map(|_| prices::garden_chest());
        chests.chain(stamps).chain(gardens).sum()
    }
}
