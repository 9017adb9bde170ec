//! A second, naive reading of the rule book. It plays alongside the engine on a board of its own, and panics where
//! the two part. It draws nothing: where the rules leave a choice, it takes the engine's from the events and checks
//! that it is allowed. Since its board changes only by those events, they are checked to tell the whole story too.
//!
//! It never reads the engine's table of elements: each kind's rule is written out here from the page.

mod actions;
mod after_waves;
mod arranging;
mod blasts;
mod combos;
mod coverage;
mod falling;
mod finale;
mod flights;
mod goals;
mod grid;
mod hits;
mod matches;
mod meadow;
mod retelling;
mod wave_end;
mod waves;

pub use arranging::{Arrangement, can_be_arranged};
pub use coverage::Coverage;
pub use grid::{Grid, Square};
use hedgerow::rules::match3::{
    Action, Board, Booster, Cell, Color, Content, Event, EventSink, Game, Kind, Level, Limit, Loss, Outcome, Piece,
    Replay, Status, Target,
};
use std::collections::VecDeque;

/// What the engine told of one action and has not been checked yet.
#[derive(Default)]
struct Story {
    events: VecDeque<Event>,
    boards: VecDeque<Board>,
}

impl EventSink for Story {
    fn on_event(&mut self, event: Event, board: &Board) {
        self.events.push_back(event);
        if matches!(event, Event::WaveCleared | Event::WaveEnded { .. }) {
            self.boards.push_back(*board);
        }
    }
}

pub struct Oracle<'a> {
    pub game: Game,
    /// The game so far.
    pub replay: Replay,
    level: &'a Level,
    coverage: &'a mut Coverage,
    story: Story,
    grid: Grid,
    status: Status,
    score: u64,
    /// One entry for each thing achieved, other than score.
    achieved: Vec<Target>,
    /// Moves or milliseconds.
    budget: u64,
    continues: u32,
    queues: Vec<VecDeque<Color>>,
    pieces_removed: u32,
    /// One entry for each thing that a spawner has dropped.
    dropped: Vec<Kind>,
    /// What is left of each, head first.
    caterpillars: Vec<Vec<Cell>>,
    /// Each from its hedgehog's cell on, and empty once that is home.
    trails: Vec<Vec<Cell>>,
    /// The cells of each bank of mist that has not lifted.
    banks: Vec<Vec<Cell>>,
    /// The cells of each gnome that has not been found.
    gnomes: Vec<Vec<Cell>>,
    /// The cells that hold a piece at the start, or could come to.
    cells_for_pieces: Vec<Cell>,
    wave: u32,
    hit_in_move: Vec<(Cell, Kind)>,
    doom: Option<Loss>,
}

/// Plays a whole replay, and checks each step of it.
pub fn check_replay(replay: &Replay, coverage: &mut Coverage) {
    let mut oracle = Oracle::new(&replay.level, replay.seed, &replay.boosters, coverage);
    for &action in &replay.actions {
        oracle.play(action);
    }
}

impl<'a> Oracle<'a> {
    /// Deals the level, and checks the deal.
    pub fn new(level: &'a Level, seed: u64, boosters: &[Booster], coverage: &'a mut Coverage) -> Self {
        let mut replay = Replay::new(level.clone(), seed);
        replay.boosters = boosters.to_vec();
        let unboosted = Game::new(level, seed, &[]);
        let mut oracle = Self {
            game: replay.start(),
            replay,
            level,
            coverage,
            story: Story::default(),
            grid: Grid::of(level, unboosted.board()),
            status: Status::Playing,
            score: 0,
            achieved: Vec::new(),
            budget: match level.spec().limit {
                Limit::Moves(moves) => moves.into(),
                Limit::Seconds(seconds) => u64::from(seconds) * 1000,
            },
            continues: 0,
            queues: level.spec().queues.iter().map(|queue| queue.iter().copied().collect()).collect(),
            pieces_removed: 0,
            dropped: Vec::new(),
            caterpillars: level.spec().caterpillars.clone(),
            trails: level.spec().trails.clone(),
            banks: Vec::new(),
            gnomes: Vec::new(),
            cells_for_pieces: Vec::new(),
            wave: 0,
            hit_in_move: Vec::new(),
            doom: None,
        };
        oracle.check_deal();
        oracle.banks = oracle.find_banks();
        oracle.gnomes = oracle.find_gnomes();
        oracle.cells_for_pieces = oracle.find_cells_for_pieces();
        assert_eq!(level.spec().cells_for_pieces(), oracle.cells_for_pieces.iter().copied().collect());
        oracle.apply_boosters(if level.spec().boosters { boosters } else { &[] });
        oracle.compare_with_engine();
        oracle
    }

    /// Plays `action` in the engine, and checks all that comes of it.
    pub fn play(&mut self, action: Action) -> Outcome {
        self.replay.actions.push(action);
        let mut unheard = self.game.clone();
        let outcome = self.game.play_with_events(self.level, action, &mut self.story);
        assert_eq!(unheard.play(self.level, action), outcome);
        assert!(unheard == self.game, "listening to the events changed the game");
        (self.wave, self.hit_in_move, self.doom) = (0, Vec::new(), None);
        assert_eq!(outcome, self.act(action));
        assert_eq!(self.story.events.front(), None, "the engine went on after the rules had finished");
        self.compare_with_engine();
        outcome
    }

    fn check_deal(&self) {
        let spec = self.level.spec();
        let mut written = Grid::of(self.level, &spec.board);
        for cell in spec.random {
            let dealt = self.grid.at(cell).content;
            assert!(matches!(dealt, Content::Piece(Piece::Plain(color)) if self.is_dealt(color)));
            written.at_mut(cell).content = dealt;
        }
        assert_eq!(self.grid, written);
        assert!(self.grid.is_a_deal());
    }

    fn apply_boosters(&mut self, boosters: &[Booster]) {
        if boosters.contains(&Booster::Moves) {
            self.budget += 3 * self.budget_per_move();
            self.coverage.note("moves booster");
        }
        let boosted = Grid::of(self.level, self.game.board());
        let plain_pieces = self.grid.cells_where(Square::is_free_plain).len();
        let mut unused: Vec<_> = boosters.iter().filter(|&&booster| booster != Booster::Moves).collect();
        for cell in self.grid.cells() {
            let (Some(Piece::Plain(color)), Some(piece)) = (self.grid.at(cell).piece(), boosted.at(cell).piece())
            else {
                continue;
            };
            if piece.is_special() {
                assert!(piece.color().is_none_or(|kept| kept == color));
                assert!(self.grid.at(cell).cover.is_none(), "a booster changed the covered piece at {cell}");
                let booster = if piece == Piece::Rainbow { Booster::Rainbow } else { Booster::Special };
                unused.remove(unused.iter().position(|&&chosen| chosen == booster).expect("an unasked special"));
                self.coverage.note(if piece == Piece::Rainbow { "rainbow booster" } else { "special booster" });
                self.grid.at_mut(cell).content = Content::Piece(piece);
            }
        }
        // The only legal swap depends on three pieces at most, so a fourth can always be spared.
        assert!(unused.is_empty() || plain_pieces < 5, "{unused:?} did nothing");
    }

    fn compare_with_engine(&self) {
        let (game, level) = (&self.game, self.level);
        self.assert_board(game.board());
        assert_eq!((game.status(), game.score()), (self.status, self.score));
        let budget = Some(self.budget as u32);
        let budgets = if self.is_timed() { (None, budget) } else { (budget, None) };
        assert_eq!((game.moves_left(level), game.milliseconds_left(level)), budgets);
        assert_eq!(game.can_continue(level), self.may_continue());
        for &goal in &level.spec().goals {
            assert_eq!(game.remaining(goal), self.remaining(goal), "{goal:?}");
        }
        let stars = level.star_scores().iter().filter(|&&needed| self.score >= needed).count().max(1);
        assert_eq!(usize::from(game.stars(level)), if self.status == Status::Won { stars } else { 0 });
        if self.status == Status::Playing || self.may_continue() {
            assert!(self.grid.is_playable());
            let offered: Vec<_> = game.swaps().iter().collect();
            assert_eq!(offered.len(), self.grid.legal_swaps().count());
            assert!(self.grid.legal_swaps().all(|swap| offered.contains(&swap)));
        }
        let playable = game.swaps().iter().filter(|_| self.status == Status::Playing);
        assert!(game.legal_swaps().eq(playable.map(|(from, target)| Action::Swap { from, target })));
        let specials = self.grid.cells_where(|square| square.is_free_special() && self.status == Status::Playing);
        assert!(game.legal_actions().eq(game.legal_swaps().chain(specials.into_iter().map(Action::Fire))));
        self.check_that_pieces_keep_to_their_cells();
    }

    #[track_caller]
    fn assert_board(&self, board: &Board) {
        self.grid.assert_same(&Grid::of(self.level, board), "the engine's board");
    }

    #[track_caller]
    fn expect(&mut self, event: Event) {
        assert_eq!(self.story.events.pop_front(), Some(event));
    }

    fn may_continue(&self) -> bool {
        let ran_out = matches!(self.status, Status::Lost(Loss::OutOfMoves | Loss::OutOfTime));
        ran_out && self.continues < 3 && self.level.spec().boosters
    }

    fn is_timed(&self) -> bool {
        matches!(self.level.spec().limit, Limit::Seconds(_))
    }

    fn budget_per_move(&self) -> u64 {
        if self.is_timed() { 3000 } else { 1 }
    }

    fn is_dealt(&self, color: Color) -> bool {
        (color as usize) < self.level.spec().weights.len()
    }
}

impl Drop for Oracle<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("The check failed on the last action of this replay:\n{}", self.replay.to_json());
        }
    }
}
