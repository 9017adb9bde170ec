//! The player's list of friends, and importing cards into it.

use super::{Card, CardError, Friend, LevelKey, PackedGame, Profile, Ranking, Trails};
use crate::json::{Node, ReadError};
use crate::rules::match3::Level;
use serde_json::Value;
use std::sync::Arc;

/// The friends, in the order that they were added. Clones share the list, so copying a save is cheap.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Friends(Arc<Vec<Friend>>);

/// What importing a message of cards changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ImportSummary {
    /// The sender of the last card.
    pub friend: Profile,
    pub new_friends: usize,
    /// Games that are a friend's first or best on their level.
    pub new_games: usize,
    /// Games on levels that this version does not have. They are not kept.
    pub unknown_games: usize,
    /// Whether the message ended with another card that could not be read.
    pub has_broken_end: bool,
    pub changed: bool,
}

impl Friends {
    pub const MAX: usize = 30;

    pub fn all(&self) -> &[Friend] {
        &self.0
    }

    /// Merges the cards in `message` into the list. On an error the list is unchanged.
    pub fn import(&mut self, message: &str, own: &Profile, trails: &Trails) -> Result<ImportSummary, CardError> {
        let (mut cards, has_broken_end) = Card::all_in(message)?;
        // Ignore the player's own card, which a reply in a chat may quote.
        cards.retain(|card| card.profile.id != own.id);
        let sender = cards.last().ok_or(if has_broken_end { CardError::CutShort } else { CardError::Own })?.profile;
        let mut friends = self.0.to_vec();
        let mut summary = ImportSummary {
            friend: sender,
            new_friends: 0,
            new_games: 0,
            unknown_games: 0,
            has_broken_end,
            changed: false,
        };
        for card in cards {
            let furthest = card.check(trails)?;
            let index = friends.iter().position(|friend| friend.profile.id == card.profile.id).unwrap_or_else(|| {
                friends.push(Friend::new(card.profile));
                friends.len() - 1
            });
            friends[index].add_card(card, furthest, trails, &mut summary);
        }
        if friends.len() > Self::MAX {
            return Err(CardError::TooManyFriends);
        }
        summary.new_friends = friends.len() - self.0.len();
        summary.changed = friends != *self.0;
        self.0 = Arc::new(friends);
        Ok(summary)
    }

    /// Settles the claims of a win on this wild level.
    pub fn check_wild_claims(&mut self, level: &Level) {
        Arc::make_mut(&mut self.0).iter_mut().for_each(|friend| friend.check_wild_claim(level));
    }

    pub fn remove(&mut self, id: u64) {
        Arc::make_mut(&mut self.0).retain(|friend| friend.profile.id != id);
    }

    /// The ranking for `level`. It replays everyone's game, so cache the result instead of calling this every frame.
    pub fn ranking(&self, level: &Level, own: &Profile, own_best: Option<&PackedGame>) -> Ranking {
        let key = LevelKey::of(level);
        let theirs = self.0.iter().filter_map(|friend| Some((friend.profile, friend.game_on(key)?)));
        Ranking::new(level, own_best.map(|game| (*own, game)), theirs)
    }

    /// Adds a friend from a save. Games are not verified here, but later by the ranking that shows them.
    pub fn read_one(&mut self, node: Node) -> Result<(), ReadError> {
        let friend = Friend::read(node)?;
        if self.find(friend.profile.id).is_some() {
            return Err(node.error("this friend is listed twice"));
        }
        if self.0.len() == Self::MAX {
            return Err(node.error(format!("there is room for only {} friends", Self::MAX)));
        }
        Arc::make_mut(&mut self.0).push(friend);
        Ok(())
    }

    /// Takes what another copy of the list has learnt since `base`, as far as there is room.
    pub fn merge(&mut self, theirs: &Self, base: &Self) {
        for friend in theirs.0.iter().filter(|friend| base.find(friend.profile.id) != Some(friend)) {
            let friends = Arc::make_mut(&mut self.0);
            match friends.iter().position(|own| own.profile.id == friend.profile.id) {
                Some(index) if base.0.contains(&friends[index]) => friends[index] = friend.clone(),
                Some(index) => friends[index].absorb(friend),
                None if friends.len() < Self::MAX => friends.push(friend.clone()),
                None => {}
            }
        }
    }

    fn find(&self, id: u64) -> Option<&Friend> {
        self.0.iter().find(|friend| friend.profile.id == id)
    }

    pub fn to_json(&self) -> Value {
        self.0.iter().map(Friend::to_json).collect()
    }
}
