//! A friend card: the profile and best games that one player sends to another as text.

use super::bytes::Reader;
use super::{CardError, PackedGame, Profile, Standing, Trail, Trails, envelope};
use std::cmp::Reverse;

const VERSION: u32 = 3;
const CAPACITY: usize = envelope::capacity(VERSION);
/// The most bytes for a profile and a standing.
const MAX_SENDER_BYTES: usize = 36;
/// The most bytes for one game. A longer one is left off, so that any card has room for the furthest win on each trail
/// and for one game more.
const MAX_GAME_BYTES: usize = (CAPACITY - MAX_SENDER_BYTES) / (Trail::ALL.len() + 1);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    pub profile: Profile,
    /// `None` on a card of version 1.
    pub standing: Option<Standing>,
    /// The first games show how far the sender has come, since only a win can prove that.
    pub games: Vec<PackedGame>,
}

impl Card {
    /// Splits the games in `best` over as many cards as they need, and at least one, latest levels first. Every card
    /// starts with the furthest win on each trail, so that each shows the sender's progress even if it arrives alone.
    pub fn series<'a>(
        profile: Profile,
        standing: Standing,
        best: impl IntoIterator<Item = &'a PackedGame>,
        trails: &Trails,
    ) -> Vec<Self> {
        let (furthest, others) = latest_first(best, trails);
        Self::split(profile, standing, furthest, others)
    }

    /// One card that holds `win`, however early its level and whether or not it is the sender's best there. The rest
    /// of the card is filled as the first of a series is. `win` must be a game that [`Self::can_hold`].
    pub fn with_win<'a>(
        win: &'a PackedGame,
        profile: Profile,
        standing: Standing,
        best: impl IntoIterator<Item = &'a PackedGame>,
        trails: &Trails,
    ) -> Self {
        let (furthest, mut others) = latest_first(best, trails);
        if !furthest.contains(&win) {
            others.retain(|&game| game != win);
            others.insert(0, win);
            // The best game on that level comes next, or the friend would rank the sender by a lesser one.
            others.sort_by_key(|game| game.level() != win.level());
        }
        Self::split(profile, standing, furthest, others).swap_remove(0)
    }

    pub fn can_hold(game: &PackedGame) -> bool {
        game.to_bytes().len() <= MAX_GAME_BYTES
    }

    fn split(profile: Profile, standing: Standing, furthest: Vec<&PackedGame>, others: Vec<&PackedGame>) -> Vec<Self> {
        let base_card = Self { profile, standing: Some(standing), games: furthest.into_iter().cloned().collect() };
        let fresh_room = CAPACITY - base_card.to_bytes().len();
        let (mut cards, mut card, mut room) = (Vec::new(), base_card.clone(), fresh_room);
        for game in others {
            let size = game.to_bytes().len();
            if size > room {
                cards.push(std::mem::replace(&mut card, base_card.clone()));
                room = fresh_room;
            }
            card.games.push(game.clone());
            room -= size;
        }
        cards.push(card);
        cards
    }

    pub fn to_text(&self) -> String {
        envelope::seal(if self.standing.is_some() { VERSION } else { 1 }, &self.to_bytes())
    }

    /// Decodes every whole card in a message, and fails if there is none. Their games are not verified: see
    /// [`Self::check`]. Also returns whether the message ends with another card that cannot be read.
    pub fn all_in(message: &str) -> Result<(Vec<Self>, bool), CardError> {
        let envelope::Opened { bodies, has_broken_end } = envelope::open(message)?;
        let cards: Option<_> = bodies.iter().map(|(version, body)| Self::from_bytes(*version, body)).collect();
        Ok((cards.ok_or(CardError::Damaged)?, has_broken_end))
    }

    /// Verifies each game by replaying it, skipping those whose level is unknown, has changed or is wild. Returns the
    /// number of the furthest level with a verified win on each trail.
    pub fn check(&self, trails: &Trails) -> Result<[Option<usize>; 3], CardError> {
        let mut furthest = [None; 3];
        for game in &self.games {
            let Some(place) = trails.place_of(game.level()) else { continue };
            if let Some(level) = trails.level(place).filter(|level| game.fits(level)) {
                game.unpack(level).ok_or(CardError::Edited { level: place })?;
                furthest[place.trail] = furthest[place.trail].max(Some(place.number));
            }
        }
        Ok(furthest)
    }

    fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = self.profile.to_bytes();
        bytes.extend(self.standing.into_iter().flat_map(Standing::to_bytes));
        bytes.extend(self.games.iter().flat_map(PackedGame::to_bytes));
        bytes
    }

    fn from_bytes(version: u32, bytes: &[u8]) -> Option<Self> {
        let mut reader = Reader(bytes);
        let profile = Profile::take(&mut reader)?;
        let standing = if version > 1 { Some(Standing::take(&mut reader, version)?) } else { None };
        let mut card = Self { profile, standing, games: Vec::new() };
        while !reader.is_empty() {
            card.games.push(PackedGame::take(&mut reader)?);
        }
        Some(card)
    }
}

/// Those of `games` that a card can hold and whose levels are known: the furthest on each trail, and then the others,
/// with those nearest to the furthest first.
fn latest_first<'a>(
    games: impl IntoIterator<Item = &'a PackedGame>,
    trails: &Trails,
) -> (Vec<&'a PackedGame>, Vec<&'a PackedGame>) {
    let placed = |game: &'a PackedGame| Some((trails.place_of(game.level())?, game));
    let mut games: Vec<_> = games.into_iter().filter(|game| Card::can_hold(game)).filter_map(placed).collect();
    games.sort_by_key(|&(place, _)| (place.trail, Reverse(place.number)));
    let by_trail = games.chunk_by(|one, next| one.0.trail == next.0.trail);
    let mut ranked: Vec<_> =
        by_trail.flat_map(|games| games.iter().enumerate()).map(|(rank, &(_, game))| (rank, game)).collect();
    ranked.sort_by_key(|&(rank, _)| rank);
    let mut furthest: Vec<_> = ranked.iter().map(|&(_, game)| game).collect();
    let others = furthest.split_off(ranked.partition_point(|&(rank, _)| rank == 0));
    (furthest, others)
}
