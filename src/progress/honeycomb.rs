//! The shipped honeycombs, and how far a player has come through them.

use super::level_ids::{FORMAT_1_PUZZLES, puzzle_id, read_id, write_id};
use super::merge::merge_games;
use super::{Salvage, SavePart, Wallet, prices};
use crate::engine::assets::{AssetError, Source};
use crate::json::{Node, ReadError};
use crate::rules::honeycomb::{Action, Puzzle, Replay};
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::sync::Arc;

pub const WORLDS: usize = 10;
pub const PUZZLES_PER_WORLD: usize = 20;
/// Hints for each visit to a puzzle. Undo and restart do not bring them back.
pub const HINTS: u8 = 3;
/// How many of a world's puzzles must be solved to unlock the next world.
const SOLVED_TO_UNLOCK_WORLD: usize = 10;
/// How many unsolved puzzles are unlocked at once, so that no single one can block the player.
const OPEN_AT_ONCE: usize = 3;

/// The place of a shipped puzzle, with both parts counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleId {
    pub world: usize,
    pub index: usize,
}

impl PuzzleId {
    pub fn all_in(world: usize) -> impl Iterator<Item = Self> {
        (0..PUZZLES_PER_WORLD).map(move |index| Self { world, index })
    }

    fn all() -> impl Iterator<Item = Self> {
        (0..WORLDS).flat_map(Self::all_in)
    }
}

/// The shipped puzzles.
pub struct HoneycombLevels(Vec<Vec<Puzzle>>);

impl HoneycombLevels {
    /// Reads `honeycomb/01.json` to `honeycomb/10.json`.
    pub fn load(source: &dyn Source) -> Result<Self, AssetError> {
        let read = |file: Node| match Puzzle::list_from_node(file)? {
            puzzles if puzzles.len() == PUZZLES_PER_WORLD => Ok(puzzles),
            puzzles => {
                Err(file.error(format!("a world has {PUZZLES_PER_WORLD} puzzles, and this has {}", puzzles.len())))
            }
        };
        (1..=WORLDS)
            .map(|world| source.read_json(&format!("honeycomb/{world:02}.json"), read))
            .collect::<Result<_, _>>()
            .map(Self)
    }

    pub fn puzzle(&self, id: PuzzleId) -> Puzzle {
        self.0[id.world][id.index]
    }

    pub fn id_of(&self, puzzle: &Puzzle) -> Option<PuzzleId> {
        PuzzleId::all().find(|&id| self.puzzle(id).board == puzzle.board)
    }

    pub fn saved_ids(&self) -> Arc<[u32]> {
        self.0.iter().flatten().map(puzzle_id).collect()
    }
}

/// This game's part of the save.
#[derive(Clone, Debug, PartialEq)]
pub struct HoneycombProgress {
    /// By the ids of `level_ids`.
    stars: Arc<BTreeMap<u32, u8>>,
    /// Those ids, in the order in which the puzzles are shipped. It is not saved.
    pub(super) order: Arc<[u32]>,
    /// The puzzles in progress, latest first.
    games: Vec<Arc<SavedPuzzle>>,
    /// The player has left the latest, so a launch does not open on it.
    pub(super) is_suspended: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SavedPuzzle {
    pub replay: Replay,
    pub hints_used: u8,
    /// The actions that Restart has just taken back, which Undo can restore.
    pub before_restart: Vec<Action>,
}

impl Default for HoneycombProgress {
    fn default() -> Self {
        Self { stars: Arc::default(), order: FORMAT_1_PUZZLES.into(), games: Vec::new(), is_suspended: false }
    }
}

impl HoneycombProgress {
    pub fn stars(&self, id: PuzzleId) -> u8 {
        self.stars.get(&self.saved_id(id)).copied().unwrap_or(0)
    }

    pub fn stars_in(&self, world: usize) -> u32 {
        PuzzleId::all_in(world).map(|id| u32::from(self.stars(id))).sum()
    }

    pub fn all_stars(&self) -> u32 {
        self.stars.values().copied().map(u32::from).sum()
    }

    /// How many more stars bring a key, if there are that many left to earn.
    pub fn stars_to_next_key(&self) -> Option<u32> {
        let wanted = prices::stars_to_next_key(self.all_stars());
        (self.all_stars() + wanted <= (3 * WORLDS * PUZZLES_PER_WORLD) as u32).then_some(wanted)
    }

    pub fn latest_game(&self) -> Option<&SavedPuzzle> {
        self.games.first().map(|game| &**game)
    }

    /// The game that was on the screen when the app closed.
    pub fn open_game(&self) -> Option<&SavedPuzzle> {
        self.latest_game().filter(|_| !self.is_suspended)
    }

    pub fn game_of(&self, puzzle: &Puzzle) -> Option<&SavedPuzzle> {
        self.games.iter().map(|game| &**game).find(|game| game.replay.puzzle.board == puzzle.board)
    }

    fn saved_id(&self, id: PuzzleId) -> u32 {
        self.order[id.world * PUZZLES_PER_WORLD + id.index]
    }

    fn solved_in(&self, world: usize) -> usize {
        PuzzleId::all_in(world).filter(|&id| self.stars(id) > 0).count()
    }

    /// How many more puzzles of the world before it must be solved to open `world`.
    pub fn puzzles_to_unlock(&self, world: usize) -> usize {
        world.checked_sub(1).map_or(0, |before| SOLVED_TO_UNLOCK_WORLD.saturating_sub(self.solved_in(before)))
    }

    /// Whether a puzzle is unlocked. A world's first puzzle is its tutorial, and must be solved before the others.
    pub fn is_open(&self, id: PuzzleId) -> bool {
        let open = match self.solved_in(id.world) {
            0 => 1,
            solved => solved + OPEN_AT_ONCE,
        };
        self.stars(id) > 0 || self.puzzles_to_unlock(id.world) == 0 && id.index < open
    }

    /// The first unlocked, unsolved puzzle after `id`, wrapping round to those that were skipped.
    pub fn next_after(&self, id: PuzzleId) -> Option<PuzzleId> {
        let onwards = PuzzleId::all().skip_while(|&earlier| earlier != id).skip(1);
        onwards.chain(PuzzleId::all()).find(|&next| self.is_open(next) && self.stars(next) == 0)
    }

    /// The furthest world in which something has been solved, or the next if that is finished.
    pub fn latest_world(&self) -> usize {
        let world = (0..WORLDS).rfind(|&world| self.solved_in(world) > 0).unwrap_or(0);
        (world + usize::from(self.solved_in(world) == PUZZLES_PER_WORLD)).min(WORLDS - 1)
    }

    pub(super) fn store_game(&mut self, game: SavedPuzzle) {
        self.remove_game(&game.replay.puzzle);
        self.games
            .retain(|game| !game.replay.actions.is_empty() || !game.before_restart.is_empty() || game.hints_used > 0);
        self.games.insert(0, Arc::new(game));
        self.is_suspended = false;
    }

    pub(super) fn remove_game(&mut self, puzzle: &Puzzle) {
        self.games.retain(|game| game.replay.puzzle.board != puzzle.board);
        self.is_suspended = true;
    }

    /// Keeps the better result, and returns the keys that its new stars have earned.
    pub fn win(&mut self, id: PuzzleId, stars: u8) -> Wallet {
        let before = self.all_stars();
        self.keep_stars(self.saved_id(id), stars);
        prices::keys_between(before, self.all_stars())
    }

    fn keep_stars(&mut self, saved_id: u32, stars: u8) {
        if stars > self.stars.get(&saved_id).copied().unwrap_or(0) {
            Arc::make_mut(&mut self.stars).insert(saved_id, stars);
        }
    }

    /// Takes the better stars of the two, and the games that `theirs` has played in since `base`.
    pub(super) fn merge(&mut self, theirs: &Self, base: &Self) {
        for (&id, &stars) in theirs.stars.iter() {
            self.keep_stars(id, stars);
        }
        self.is_suspended |= self.games.is_empty() && !theirs.games.is_empty();
        self.is_suspended |= merge_games(&mut self.games, &theirs.games, &base.games, |one, other| {
            one.replay.puzzle.board == other.replay.puzzle.board
        });
    }

    pub(super) fn read(node: Node, salvage: &mut Salvage) -> Self {
        salvage.allow_only(SavePart::Progress, node, &["solved", "games", "put_aside", "stars", "game", "hints_used"]);
        let mut progress = Self::default();
        let solved = salvage.optional(SavePart::Progress, node, "solved", Node::entries).into_iter().flatten();
        let solved = solved.map(|(id, stars)| Ok((read_id(id, stars)?, stars.integer(0..=3)?)));
        for (id, stars) in salvage.keep_all(SavePart::Progress, solved) {
            progress.keep_stars(id, stars);
        }
        let game = |node: Node| {
            let hints_used = node.optional("hints_used", |count| count.integer(0..=HINTS))?.unwrap_or(0);
            let before_restart = node.optional("before_restart", Replay::from_node)?.map(|game| game.actions);
            let replay = Replay::from_node(node.require("game")?)?;
            Ok(Arc::new(SavedPuzzle { replay, hints_used, before_restart: before_restart.unwrap_or_default() }))
        };
        progress.games = salvage.list(SavePart::Game, node, "games", game);
        progress.games.truncate(WORLDS * PUZZLES_PER_WORLD);
        progress.is_suspended = salvage.optional(SavePart::Other, node, "put_aside", Node::boolean).unwrap_or(false);

        // Format 1 had one game, and a string of digits for each world.
        if node.get("game").is_some() {
            progress.games.extend(salvage.keep(SavePart::Game, game(node)));
        }
        let mut worlds = FORMAT_1_PUZZLES.chunks(PUZZLES_PER_WORLD);
        salvage.list(SavePart::Progress, node, "stars", |digits| {
            let ids = worlds.next().ok_or_else(|| digits.error(format!("there are only {WORLDS} worlds")))?;
            ids.iter().zip(read_stars(digits)?).for_each(|(&id, stars)| progress.keep_stars(id, stars));
            Ok(())
        });
        progress
    }

    pub(super) fn to_json(&self) -> Value {
        let solved: Value = self.stars.iter().map(|(&id, &stars)| (write_id(id), stars)).collect();
        let game = |game: &Arc<SavedPuzzle>| {
            let mut saved = json!({"game": game.replay.to_value(), "hints_used": game.hints_used});
            if !game.before_restart.is_empty() {
                saved["before_restart"] =
                    Replay { actions: game.before_restart.clone(), ..game.replay.clone() }.to_value();
            }
            saved
        };
        json!({"solved": solved, "games": self.games.iter().map(game).collect::<Value>(), "put_aside": self.is_suspended})
    }
}

fn read_stars(node: Node) -> Result<[u8; PUZZLES_PER_WORLD], ReadError> {
    let digits: Option<Vec<u8>> = node.text()?.chars().map(|digit| Some(digit.to_digit(4)? as u8)).collect();
    let stars = digits.and_then(|digits| digits.try_into().ok());
    stars.ok_or_else(|| node.error(format!("expected {PUZZLES_PER_WORLD} digits from 0 to 3")))
}
