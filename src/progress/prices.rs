//! The whole economy of the saga. `tests/game/economy.rs` plays a bot through it.

use super::{Gift, Item, Tool, Wallet};
use crate::rules::match3::Booster;

pub const FIRST_WIN: Wallet = Wallet { coins: 30, gems: 1, keys: 0 };
/// Paid in addition to `FIRST_WIN` on a hard level.
pub const HARD_WIN: Wallet = Wallet { coins: 20, gems: 1, keys: 0 };
pub const NEW_STAR: Wallet = Wallet::coins(10);
pub const THIRD_STAR: Wallet = Wallet::gems(1);
/// The prize for winning a level again. Coins buy gems and gems open gates, so nobody can be stuck for good.
pub const ANOTHER_WIN: Wallet = Wallet::coins(10);

pub const STARS_PER_KEY: u32 = 15;
pub const KEYS_PER_GATE: u32 = 3;
pub const GEMS_PER_KEY: u32 = 8;
/// Each new friend brings a key, up to this many.
pub const KEYS_FROM_FRIENDS: usize = 15;

/// A garden's jobs are priced in `assets/gardens`. The fourth look of any of them costs this.
pub const EXTRA_LOOK_STARS: u32 = 10;

pub const CONTINUE: Wallet = Wallet::gems(4);
pub const GEM_PACK: Wallet = Wallet::gems(4);
pub const GEM_PACK_PRICE: Wallet = Wallet::coins(120);

/// For each day whose Daily board is finished.
pub const STAMP: Wallet = Wallet::coins(25);
pub const STAMPS_PER_CHEST: u32 = 7;

/// What a trail's chest holds. `index` counts from 0, and an episode has four.
///
/// A save counts only how many chests are open, so changing this or the stamps' prizes would upset a merge with a copy
/// that was paid the old ones.
pub fn trail_chest(index: usize) -> Gift {
    let episode = index / 4;
    let tool = |turn: usize| Item::Tool(Tool::ALL[turn % Tool::ALL.len()]);
    match index % 4 {
        0 => Gift::of(Wallet::coins(20)).with(tool(episode)),
        1 => Gift::of(Wallet { coins: 50, gems: 2, keys: 0 }),
        2 => Gift::of(Wallet::coins(20)).with(Item::StartBooster(Booster::NAMED[episode % Booster::NAMED.len()].1)),
        _ => Gift::of(Wallet { coins: 60, gems: 3, keys: 0 }).with(tool(episode + 1)),
    }
}

/// What comes with the stamp that brings the player's count to `stamps`, besides [`STAMP`].
pub fn stamp_chest(stamps: u32) -> Gift {
    match stamps % STAMPS_PER_CHEST {
        0 => Gift::of(Wallet::gems(3))
            .with(Item::Tool(Tool::ALL[(stamps / STAMPS_PER_CHEST) as usize % Tool::ALL.len()])),
        _ => Gift::EMPTY,
    }
}

pub fn garden_chest() -> Gift {
    let gift = Gift::of(Wallet { coins: 100, gems: 5, keys: 0 });
    gift.with(Item::Tool(Tool::Mallet)).with(Item::StartBooster(Booster::Rainbow))
}

pub fn of_item(item: Item) -> Wallet {
    Wallet::coins(match item {
        Item::Tool(Tool::Mallet) | Item::StartBooster(Booster::Special) => 150,
        Item::Tool(Tool::Wand | Tool::Glove) | Item::StartBooster(Booster::Moves) => 180,
        Item::StartBooster(Booster::Rainbow) => 240,
    })
}

/// The price of opening a gate: the keys that `wallet` has, and gems in place of any that it lacks.
pub fn of_gate(wallet: Wallet) -> Wallet {
    let keys = wallet.keys.min(KEYS_PER_GATE);
    Wallet { coins: 0, gems: (KEYS_PER_GATE - keys) * GEMS_PER_KEY, keys }
}

/// The keys earned when the star total rises from `stars_before` to `stars_after`.
pub fn keys_between(stars_before: u32, stars_after: u32) -> Wallet {
    Wallet::keys(stars_after / STARS_PER_KEY - stars_before / STARS_PER_KEY)
}

/// How many more stars bring a key.
pub fn stars_to_next_key(stars: u32) -> u32 {
    STARS_PER_KEY - stars % STARS_PER_KEY
}
