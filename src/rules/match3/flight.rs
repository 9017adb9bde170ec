//! Flights: the one direct hit that a flyer or a hive sends to wherever it helps most.

use super::turn::Turn;
use super::wave::Wave;
use super::{Blast, Cause, Cell, CellSet, Content, Event, EventSink, Goes, Kind, OnHit, Piece, Slot, Target};
use arrayvec::ArrayVec;

/// The flights that a wave has sent, in order.
#[derive(Default)]
pub(super) struct Flights {
    /// Each cell sends one at most, but for the three of two flyers.
    sources: ArrayVec<Cell, 102>,
    flown: usize,
    /// The blast that the first one carries.
    pub cargo: Option<Blast>,
}

impl Flights {
    pub fn send(&mut self, source: Cell) {
        self.sources.push(source);
    }
}

impl<S: EventSink> Turn<'_, S> {
    /// Flies the next waiting flight. Returns false if there is none.
    #[inline]
    pub fn fly_next(&mut self, wave: &mut Wave) -> bool {
        let Some(&source) = wave.flights.sources.get(wave.flights.flown) else { return false };
        wave.flights.flown += 1;
        self.fly(wave, source);
        true
    }

    fn fly(&mut self, wave: &mut Wave, source: Cell) {
        self.spread_meadow(wave);
        let is_combo = wave.combo.contains(source);
        let origin = if is_combo { wave.combo } else { CellSet::of(source) };
        let cargo = wave.flights.cargo.take();
        let classes = self.flight_classes(wave, origin.intersects(self.game.board.meadow));
        let for_cargo = cargo.map_or(CellSet::EMPTY, |blast| self.best_landings(blast, &classes));
        let candidates = [for_cargo].into_iter().chain(classes).find(|cells| !cells.is_empty()).unwrap_or_default();
        let Some(target) = candidates.pick(&mut self.game.rng) else { return };

        wave.depth += 1;
        let flyer = origin.into_iter().find_map(|cell| match self.game.board.content(cell) {
            Content::Piece(Piece::Flyer(color)) => Some(color),
            _ => None,
        });
        self.emit(Event::Flight { source, target, flyer, cargo, depth: wave.depth });
        let reached = cargo.map_or(CellSet::of(target), |blast| blast.cells(target, &self.game.board));
        if is_combo {
            wave.add_combo_blast(reached, &self.game.board);
        } else {
            wave.meadow.add_blast(source, reached, &self.game.board);
        }
        self.strike(wave, CellSet::of(target), Cause::Flight { source });
        if let Some(blast) = cargo {
            self.fire(wave, target, blast);
        }
    }

    /// Of all the cells that a flight could take, those where `blast` would cover the most of the first class. Empty if
    /// it would cover none anywhere.
    fn best_landings(&self, blast: Blast, classes: &[CellSet; 5]) -> CellSet {
        let reachable = classes.iter().fold(CellSet::EMPTY, |all, &class| all | class);
        let covered = |cell| (blast.cells(cell, &self.game.board) & classes[0]).len();
        let most = reachable.into_iter().map(covered).max().unwrap_or(0);
        reachable.into_iter().filter(|&cell| most > 0 && covered(cell) == most).collect()
    }

    /// The cells that a flight could take, in classes from the most wanted to the least.
    fn flight_classes(&self, wave: &Wave, is_from_meadow: bool) -> [CellSet; 5] {
        let board = &self.game.board;
        let pieces = (wave.unhit & wave.free) - board.specials;
        let mut by_kind = [CellSet::EMPTY; Kind::COUNT];
        let (mut elements, mut lasting) = (CellSet::EMPTY, CellSet::EMPTY);
        for cell in wave.unhit - wave.free {
            if let Some((_, element)) = board.exposed(cell).filter(|(_, element)| element.is_hurt_by_direct_hits()) {
                by_kind[element.kind as usize] |= CellSet::of(cell);
                *if element.kind.rule().goes == Goes::Never { &mut lasting } else { &mut elements } |=
                    CellSet::of(cell);
            }
        }
        let (mut for_goals, mut for_colors) = (CellSet::EMPTY, CellSet::EMPTY);
        for goal in self.level.spec().goals.iter().filter(|&&goal| self.game.remaining(goal) > 0) {
            match goal.target {
                Target::Color(color) => for_colors |= board.of_color(color),
                Target::Element(Kind::Meadow) if !is_from_meadow => {}
                Target::Element(kind) => for_goals |= self.cells_that_help(kind, &by_kind, pieces),
                Target::Score | Target::Specials => {}
            }
        }
        [
            for_goals & (pieces | elements | lasting),
            pieces & board.fuses,
            elements | (pieces & board.frost[0]),
            pieces & for_colors,
            pieces,
        ]
    }

    /// The cells where a hit would work towards the goal of `kind`. `by_kind` has the cells where a hit would hurt each
    /// kind, and `pieces` those where it would remove a piece.
    fn cells_that_help(&self, kind: Kind, by_kind: &[CellSet; Kind::COUNT], pieces: CellSet) -> CellSet {
        let (board, spec, own) = (&self.game.board, self.level.spec(), by_kind[kind as usize]);
        let union = |all: CellSet, cells| all | cells;
        match kind.rule().goes {
            Goes::WhenWorn if kind.rule().slot == Slot::Under => pieces & board.frost[0],
            Goes::WhenWorn if self.game.tally.left(kind) == 0 => {
                let throwers = Kind::those(|rule| rule.on_hit == OnHit::Throw(kind));
                throwers.map(|thrower| by_kind[thrower as usize]).fold(CellSet::EMPTY, union)
            }
            Goes::WhenWorn | Goes::Never => own,
            Goes::AtExit => self.level.fall_paths.straight_from(board.cells_of(kind), &spec.portals),
            Goes::By(key) => by_kind[key as usize],
            Goes::ByColor => {
                let colors = board.elements(kind).filter_map(|(_, cover)| cover.color);
                pieces & colors.map(|color| board.of_color(color)).fold(CellSet::EMPTY, union)
            }
            Goes::WhenAllLit => {
                let unlit = board.elements(kind).filter(|(_, lantern)| lantern.count == 0).map(|(cell, _)| cell);
                Some(own & unlit.collect()).filter(|unlit| !unlit.is_empty()).unwrap_or(own)
            }
            Goes::AtTrailEnd => {
                spec.trails.iter().filter_map(|trail| board.walker_on(trail)?.1.get(1).copied()).collect()
            }
            Goes::WhenThawed => pieces & board.frost[0] & spec.gnome_cells(),
            Goes::Grows => pieces - board.meadow,
        }
    }
}
