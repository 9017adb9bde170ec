//! The boosters that the player owns.

use super::{Salvage, SavePart};
use crate::json::Node;
use crate::rules::match3::{Action, Booster};
use serde_json::Value;

/// A booster that is used on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Mallet,
    Wand,
    Glove,
}

impl Tool {
    pub fn used_by(action: Action) -> Option<Self> {
        match action {
            Action::Mallet(_) => Some(Self::Mallet),
            Action::Wand(..) => Some(Self::Wand),
            Action::Glove { .. } => Some(Self::Glove),
            _ => None,
        }
    }

    pub const ALL: [Tool; 3] = [Self::Mallet, Self::Wand, Self::Glove];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Tool(Tool),
    StartBooster(Booster),
}

impl Item {
    pub const NAMED: [(&str, Item); 6] = [
        ("mallet", Self::Tool(Tool::Mallet)),
        ("wand", Self::Tool(Tool::Wand)),
        ("glove", Self::Tool(Tool::Glove)),
        ("moves", Self::StartBooster(Booster::Moves)),
        ("rainbow", Self::StartBooster(Booster::Rainbow)),
        ("special", Self::StartBooster(Booster::Special)),
    ];

    fn slot(self) -> usize {
        match self {
            Self::Tool(tool) => tool as usize,
            Self::StartBooster(booster) => Tool::ALL.len() + booster as usize,
        }
    }
}

/// How many of each booster the player owns, in the order of [`Item::NAMED`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Inventory(pub(super) [u32; 6]);

/// A new player gets some of each to try.
impl Default for Inventory {
    fn default() -> Self {
        Self([3, 2, 2, 2, 1, 2])
    }
}

impl Inventory {
    pub fn count(&self, item: Item) -> u32 {
        self.0[item.slot()]
    }

    pub fn spend(&mut self, item: Item) {
        self.0[item.slot()] = self.count(item).saturating_sub(1);
    }

    pub fn add(&mut self, item: Item) {
        self.0[item.slot()] = self.count(item).saturating_add(1);
    }

    pub(super) fn read(node: Node, salvage: &mut Salvage) -> Self {
        salvage.allow_only(SavePart::Wallet, node, &Item::NAMED.map(|(name, _)| name));
        let mut inventory = Self::default();
        for (name, item) in Item::NAMED {
            if let Some(count) = salvage.required(SavePart::Wallet, node, name, |count| count.integer(0..=u32::MAX)) {
                inventory.0[item.slot()] = count;
            }
        }
        inventory
    }

    pub(super) fn to_json(self) -> Value {
        Item::NAMED.into_iter().map(|(name, item)| (name, self.count(item))).collect()
    }
}
