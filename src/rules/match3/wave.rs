//! Waves, the steps of a cascade. A wave hits cells until nothing is left to set off, takes the removed pieces off the
//! board, and then lets it settle.

use super::flight::Flights;
use super::lines::{Matches, Matching, Reward};
use super::meadow::MeadowSpread;
use super::turn::Turn;
use super::{Blast, Cause, Cell, CellSet, Color, Content, Event, EventSink, Piece, RuleSet};
use arrayvec::ArrayVec;

/// A cascade is cut short with a shuffle after this many waves, so that it cannot go on for ever.
pub const LAST_WAVE: u32 = 50;

/// A group that makes a special covers at least four of a board's 100 cells.
type NewSpecials = ArrayVec<(Cell, Piece), 25>;

/// The wave in progress. Elements change as they are hit, but removed pieces stay on the board until its end, because
/// their colours and shapes are still needed.
pub(super) struct Wave {
    /// The cells that can still be hit. A cell takes at most one hit in a wave.
    pub unhit: CellSet,
    /// The pieces that were free when it began.
    pub free: CellSet,
    pub removed: CellSet,
    /// Specials that were hit, and elements that have exploded, whose blasts are waiting.
    pub primed: CellSet,
    /// The cells that have lost their last frost, and their last cover.
    pub thawed: CellSet,
    pub uncovered: CellSet,
    /// The cells whose elements act at its end, because they were hit or have gone.
    pub throwers: CellSet,
    pub unlockers: CellSet,
    /// The two cells of the combo that began it.
    pub combo: CellSet,
    pub flights: Flights,
    pub meadow: MeadowSpread,
    pub depth: u32,
    score_before: u64,
}

impl<S: EventSink> Turn<'_, S> {
    /// Plays waves until no match is left. In the first, a group's special goes on its `swapped` cell if it has one.
    pub fn cascade_from(&mut self, mut swapped: CellSet) {
        while let Some(matches) = Matching::in_play(self.level.rules, &self.game.board).matches(&self.game.board) {
            if self.wave >= LAST_WAVE {
                return self.shuffle();
            }
            self.match_wave(matches, std::mem::take(&mut swapped));
        }
    }

    pub fn cascade(&mut self) {
        self.cascade_from(CellSet::EMPTY);
    }

    fn match_wave(&mut self, matches: Matches, swapped: CellSet) {
        let matched = matches.cells();
        let wave = &mut self.begin_wave();
        let mut made = NewSpecials::new();
        // Most waves have only lines of three, which earn no special, so bots can skip finding the groups.
        if S::WANTS_DETAIL || matches.may_earn_special() || matched.intersects(self.game.board.meadow) {
            for color in self.game.board.colors.among(matched) {
                let mut matches = matches.within(self.game.board.of_color(color));
                while let Some(group) = matches.next_group() {
                    let special = self.special_for(group, color, swapped);
                    made.extend(special);
                    wave.meadow.add_group(group.cells(), &self.game.board);
                    self.emit(Event::Group { cells: group.cells(), special: special.map(|(cell, _)| cell) });
                }
            }
        }
        self.strike(wave, matched, Cause::Line);
        self.end_wave(wave, &made);
    }

    /// A wave that starts from a hit on each of `cells`.
    pub fn strike_wave(&mut self, cells: CellSet, cause: Cause) {
        let wave = &mut self.begin_wave();
        self.strike(wave, cells, cause);
        self.end_wave(wave, &[]);
    }

    /// The wave of a special that the player fires. A rainbow takes the commonest colour, and not a random one.
    pub fn firing_wave(&mut self, cell: Cell) {
        let wave = &mut self.begin_wave();
        self.strike(wave, CellSet::of(cell), Cause::Fired);
        let board = &self.game.board;
        let uncovered = |&color: &Color| (board.of_color(color) - board.covered).len();
        let commonest = Color::ALL.into_iter().rev().max_by_key(uncovered).filter(|color| uncovered(color) > 0);
        if let Some(color) = commonest.filter(|_| board.rainbows().contains(cell)) {
            wave.primed = CellSet::EMPTY;
            wave.depth += 1;
            self.fire(wave, cell, Blast::Color(color));
        }
        self.end_wave(wave, &[]);
    }

    #[inline]
    pub fn begin_wave(&mut self) -> Wave {
        self.wave += 1;
        self.emit(Event::WaveBegan { number: self.wave });
        let board = &self.game.board;
        let pieces = board.pieces();
        Wave {
            unhit: pieces | board.things(),
            free: board.free(pieces),
            removed: CellSet::EMPTY,
            primed: CellSet::EMPTY,
            thawed: CellSet::EMPTY,
            uncovered: CellSet::EMPTY,
            throwers: CellSet::EMPTY,
            unlockers: CellSet::EMPTY,
            combo: CellSet::EMPTY,
            flights: Flights::default(),
            meadow: MeadowSpread::default(),
            depth: 0,
            score_before: self.game.score(),
        }
    }

    pub fn end_wave(&mut self, wave: &mut Wave, made: &[(Cell, Piece)]) {
        // The removed pieces that have given their side hits.
        let mut sided = CellSet::EMPTY;
        loop {
            self.fire_primed(wave);
            let fresh = wave.removed - std::mem::replace(&mut sided, wave.removed);
            self.strike_beside(wave, fresh);
            if wave.primed.is_empty() && !self.fly_next(wave) {
                break;
            }
        }
        let colors = self.game.board.colors;
        self.game.board.take(wave.removed);
        for &(cell, piece) in made {
            self.game.board.put(cell, Content::Piece(piece));
            self.game.tally.specials += 1;
            self.emit(Event::SpecialMade { cell, piece });
        }
        if self.level.format() > 1 {
            self.after_hits(wave, Color::ALL.map(|color| (colors.of(color) & wave.removed).len()));
        }
        self.emit(Event::WaveCleared);
        self.settle();
        self.emit(Event::WaveEnded { points: self.game.score() - wave.score_before });
    }

    pub fn fire(&mut self, wave: &mut Wave, source: Cell, blast: Blast) {
        self.emit(Event::Fired { source, blast, depth: wave.depth });
        let cells = blast.cells(source, &self.game.board);
        wave.meadow.add_blast(source, cells, &self.game.board);
        self.strike(wave, cells, Cause::Blast { source });
    }

    fn special_for(&mut self, group: Matches, color: Color, swapped: CellSet) -> Option<(Cell, Piece)> {
        let reward = group.reward()?;
        let unlocked = group.cells() - self.game.board.locked;
        let cell = (unlocked & swapped).first().or_else(|| unlocked.pick(&mut self.game.rng))?;
        let piece = match reward {
            Reward::Blaster(across) if self.level.rules == RuleSet::Lively => Piece::Blaster(color, across),
            Reward::Blaster(_) => Piece::Blaster(color, self.random_axis()),
            Reward::Bomb => Piece::Bomb(color),
            Reward::Flyer => Piece::Flyer(color),
            Reward::Rainbow => Piece::Rainbow,
        };
        Some((cell, piece))
    }

    /// Sets off the waiting blasts in reading order, then those that they set off, and so on.
    #[inline]
    fn fire_primed(&mut self, wave: &mut Wave) {
        while !wave.primed.is_empty() {
            wave.depth += 1;
            for source in std::mem::take(&mut wave.primed) {
                let blast = match self.game.board.content(source).piece() {
                    Some(Piece::Blaster(_, axis)) => Some(Blast::Line(axis)),
                    // With no piece there, the source is an element that has exploded.
                    Some(Piece::Bomb(_)) | None => Some(Blast::BOMB),
                    Some(Piece::Flyer(_)) => {
                        wave.flights.send(source);
                        Some(Blast::Beside)
                    }
                    Some(Piece::Rainbow) => self.random_color_in(wave.unhit).map(Blast::Color),
                    Some(Piece::Plain(_) | Piece::Fuse(..)) => None,
                };
                if let Some(blast) = blast {
                    self.fire(wave, source, blast);
                }
            }
        }
    }

    fn random_color_in(&mut self, cells: CellSet) -> Option<Color> {
        let board = &self.game.board;
        let present = board.colors.among(cells - board.covered);
        self.game.rng.pick(&present.collect::<ArrayVec<_, 6>>())
    }
}
