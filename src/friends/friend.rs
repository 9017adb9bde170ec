//! One friend: their name, their best games, and how far they have come on each trail.

use super::{
    Card, ImportSummary, LAST_WILD, LEVELS_PER_EPISODE, LevelKey, PackedGame, Place, Profile, Standing, Trail, Trails,
    episode_of,
};
use crate::json::{Node, ReadError};
use crate::rules::match3::Level;
use serde_json::{Value, json};
use std::collections::BTreeMap;

/// A friend's games are kept on this many wild levels, the furthest, as the player's own are.
const WILD_GAMES_KEPT: usize = 200;
/// The save's key for the furthest win on each trail.
const FURTHEST_WIN_KEYS: [&str; 3] = ["furthest_campaign_win", "furthest_win", "furthest_wild_win"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Friend {
    pub profile: Profile,
    /// From their newest card. `None` if all were of version 1.
    standing: Option<Standing>,
    /// On each trail, the furthest level on which their newest card proved a win. It is kept even if that level is
    /// later changed.
    furthest_wins: [Option<LevelKey>; 3],
    /// A further wild level on which they claim a win. It has to be generated before that can be checked.
    wild_claim: Option<u32>,
    games: BTreeMap<LevelKey, PackedGame>,
}

impl Friend {
    pub(super) fn new(profile: Profile) -> Self {
        Self { profile, standing: None, furthest_wins: [None; 3], wild_claim: None, games: BTreeMap::new() }
    }

    /// Where they stand on a trail: the level after their furthest win, unless a shut gate or the end of the path is in
    /// the way. A gate is open if their card says so, or if they have won a level beyond it. `None` if all their wins
    /// are on other trails.
    pub fn level_on(&self, trail: Trail, trails: &Trails) -> Option<usize> {
        let is_beginner = self.furthest_wins == [None; 3] && trail != Trail::Wilds;
        let won = self.furthest_win(trail, trails).or(is_beginner.then_some(0))?;
        let gates_open = self.standing.map_or(0, |standing| usize::from(standing.gates_open[trail]));
        let episodes_open = (gates_open + 1).max(episode_of(won));
        Some((won + 1).min(episodes_open * LEVELS_PER_EPISODE).min(trails[trail].count()))
    }

    /// Their place on `preferred`, or else on the first trail that they are on.
    pub fn place(&self, preferred: Trail, trails: &Trails) -> Place {
        let on = |trail: Trail| Some(trail.at(self.level_on(trail, trails)?));
        [preferred].into_iter().chain(Trail::ALL).find_map(on).unwrap_or(Trail::Campaign.at(1))
    }

    pub fn games(&self) -> impl ExactSizeIterator<Item = &PackedGame> {
        self.games.values()
    }

    pub(super) fn game_on(&self, level: LevelKey) -> Option<&PackedGame> {
        self.games.get(&level)
    }

    pub fn wild_claim(&self) -> Option<u32> {
        self.wild_claim
    }

    /// Moves them on to a wild `level` if they claim a win on it and that replays. A false claim is dropped.
    pub(super) fn check_wild_claim(&mut self, level: &Level) {
        let key = LevelKey::of(level);
        let was_claimed = self.wild_claim.take_if(|&mut number| LevelKey::Wild(number) == key).is_some();
        if was_claimed && self.game_on(key).is_some_and(|game| game.unpack(level).is_some()) {
            self.furthest_wins[Trail::Wilds] = Some(key);
        }
    }

    fn furthest_win(&self, trail: Trail, trails: &Trails) -> Option<usize> {
        Some(trails.place_of(self.furthest_wins[trail]?)?.number)
    }

    /// `proven` is the card's furthest verified win on each trail.
    pub(super) fn add_card(
        &mut self,
        card: Card,
        proven: [Option<usize>; 3],
        trails: &Trails,
        summary: &mut ImportSummary,
    ) {
        self.update_name_and_place(&card, proven, trails);
        summary.friend = self.profile;
        for game in card.games {
            let Some(place) = trails.place_of(game.level()) else {
                summary.unknown_games += 1;
                continue;
            };
            let beats = |known: &PackedGame| match trails.level(place) {
                Some(level) => game.beats(known, level),
                None => game.score() > known.score() || !game.is_on_same_version_as(known),
            };
            if self.game_on(game.level()).is_none_or(beats) {
                self.games.insert(game.level(), game);
                summary.new_games += 1;
            }
        }
        self.forget_old_wilds();
    }

    /// Takes what another copy of the save has learnt of them.
    pub(super) fn absorb(&mut self, other: &Self) {
        if Standing::is_newer(other.standing, self.standing) == Some(true) {
            *self = Self { games: std::mem::take(&mut self.games), ..other.clone() };
        }
        for (&level, game) in &other.games {
            let own = self.games.entry(level).or_insert_with(|| game.clone());
            if game.score() > own.score() {
                *own = game.clone();
            }
        }
        self.forget_old_wilds();
    }

    fn forget_old_wilds(&mut self) {
        let wilds = self.games.range(LevelKey::Wild(0)..).map(|(&key, _)| key);
        for key in wilds.rev().skip(WILD_GAMES_KEPT).collect::<Vec<_>>() {
            self.games.remove(&key);
        }
    }

    /// A newer card replaces both, even with a lower place, since its sender may have started over. If the order of the
    /// cards is unknown, they only move forwards.
    fn update_name_and_place(&mut self, card: &Card, proven: [Option<usize>; 3], trails: &Trails) {
        let is_newer = match Standing::is_newer(card.standing, self.standing) {
            Some(false) => return,
            order => order.is_some(),
        };
        if is_newer {
            (self.profile, self.standing) = (card.profile, card.standing);
        } else if card.profile.revision > self.profile.revision {
            self.profile = card.profile;
        }
        for trail in Trail::ALL {
            // A win on a level that is unknown or retuned here proves nothing, but is no step back either.
            let claims = card.games.iter().map(|game| trails.place_of(game.level()).unwrap_or(trail.at(usize::MAX)));
            let claimed = claims.filter(|place| place.trail == trail).map(|place| place.number);
            let known = self.furthest_win(trail, trails);
            let furthest = proven[trail].max(if is_newer { known.min(claimed.max()) } else { known });
            if furthest != known {
                self.furthest_wins[trail] = furthest.map(|number| match trails.level(trail.at(number)) {
                    Some(level) => LevelKey::of(level),
                    None => LevelKey::Wild(number as u32),
                });
            }
        }
        let claimed = card.games.iter().map(PackedGame::level).max();
        if let Some(key @ LevelKey::Wild(number)) = claimed {
            self.wild_claim = (Some(key) > self.furthest_wins[Trail::Wilds]).then_some(number);
        }
    }

    pub(super) fn read(node: Node) -> Result<Self, ReadError> {
        node.allow_only(&[&["profile", "standing", "wild_claim", "games"][..], &FURTHEST_WIN_KEYS].concat())?;
        let number = |key| node.optional(key, |number| number.integer(0..=u32::MAX));
        let wild = |key| node.optional(key, |number| number.integer(1..=LAST_WILD as u32));
        let [campaign, classic, wilds] = FURTHEST_WIN_KEYS;
        let games = node.require("games")?.list(PackedGame::read)?;
        Ok(Self {
            profile: Profile::read(node.require("profile")?)?,
            standing: node.optional("standing", Standing::read)?,
            furthest_wins: [
                number(campaign)?.map(LevelKey::Hash),
                number(classic)?.map(LevelKey::Hash),
                wild(wilds)?.map(LevelKey::Wild),
            ],
            wild_claim: wild("wild_claim")?,
            games: games.into_iter().map(|game| (game.level(), game)).collect(),
        })
    }

    pub(super) fn to_json(&self) -> Value {
        let games: Value = self.games().map(PackedGame::to_text).collect();
        let mut json = json!({"profile": self.profile.to_json(), "games": games});
        let wins = FURTHEST_WIN_KEYS.into_iter().zip(self.furthest_wins.map(|win| win.map(LevelKey::number)));
        for (key, number) in wins.chain([("wild_claim", self.wild_claim)]) {
            // Format 1 has Classic's key even when it is null.
            if number.is_some() || key == FURTHEST_WIN_KEYS[Trail::Classic] {
                json[key] = number.into();
            }
        }
        if let Some(standing) = self.standing {
            json["standing"] = standing.to_json();
        }
        json
    }
}
