//! Facts that are worked out from a whole `LevelSpec`: its format, what it holds, and where pieces can get to.

use super::fall_paths::FallPaths;
use super::{LevelSpec, RuleSet};
use crate::rules::match3::{Action, AfterMove, CellSet, Color, Content, Goes, Kind, OnHit, Piece, Target};

impl LevelSpec {
    /// The lowest format that can hold it.
    pub fn format(&self) -> u8 {
        if self.format_2_feature().is_some() { 2 } else { 1 }
    }

    /// One thing in it that format 1 lacks, and the key that it is under.
    pub(super) fn format_2_feature(&self) -> Option<(&'static str, String)> {
        let board = &self.board;
        let is_new = |&cell: &_| match board.content(cell) {
            Content::Element(element) => element.kind.rule().format > 1,
            content => matches!(content, Content::Piece(Piece::Flyer(_))),
        };
        if let Some(cell) = (board.things() | board.specials).into_iter().find(is_new) {
            return Some(("board", format!("\"{}\" in cell {cell}", board.content(cell))));
        }
        let is_new = |target: &Target| matches!(target, Target::Element(kind) if kind.rule().format > 1);
        if let Some(target) = self.goals.iter().map(|goal| goal.target).find(is_new) {
            return Some(("goals", format!("the goal \"{}\"", target.kind())));
        }
        let is_firing = |action: &Action| matches!(action, Action::Fire(_));
        let features = [
            ("rules", "\"rules\"", self.rules != RuleSet::Classic),
            ("cover", "\"cover\"", !board.covered.is_empty()),
            ("floor", "\"floor\"", !board.meadow.is_empty()),
            ("caterpillars", "\"caterpillars\"", !self.caterpillars.is_empty()),
            ("trails", "\"trails\"", !self.trails.is_empty()),
            ("gnomes", "\"gnomes\"", !self.gnomes.is_empty()),
            ("drops", "\"drops\"", self.drops[1..].iter().any(Option::is_some)),
            ("lesson", "a firing", self.lesson.as_ref().is_some_and(|lesson| is_firing(&lesson.action()))),
            ("deals", "a firing", self.deals.iter().flat_map(|deal| &deal.moves).any(is_firing)),
        ];
        features.into_iter().find(|&(.., is_used)| is_used).map(|(key, feature, _)| (key, feature.to_owned()))
    }

    /// What a goal for all of `kind` asks for at the start: how many there are or, for meadow, the cells to cover.
    pub fn count_of(&self, kind: Kind) -> u32 {
        match kind.rule().goes {
            Goes::WhenThawed => self.gnomes.len() as u32,
            Goes::ByColor => self.board.banks().filter(|(_, cover)| cover.kind == kind).count() as u32,
            Goes::Grows if self.board.meadow.is_empty() => 0,
            Goes::Grows => (self.cells_for_pieces() - self.board.meadow).len(),
            _ => self.board.elements(kind).count() as u32,
        }
    }

    /// The same for any target. It is 0 for one that a goal cannot ask for all of.
    pub fn amount_of(&self, target: Target) -> u32 {
        match target {
            Target::Element(kind) if target.can_be_all() => self.count_of(kind),
            _ => 0,
        }
    }

    /// Whether `kind` is on the board at the start.
    pub fn has(&self, kind: Kind) -> bool {
        self.board.elements(kind).next().is_some() || kind.rule().goes == Goes::WhenThawed && !self.gnomes.is_empty()
    }

    /// Whether more of `kind` keep coming for as long as they are needed.
    pub fn supplies(&self, kind: Kind) -> bool {
        let has_spawner = !(self.spawner_cells() - self.lasting_cells()).is_empty();
        let is_thrown = Kind::those(|rule| rule.on_hit == OnHit::Throw(kind)).any(|thrower| self.has(thrower));
        is_thrown || has_spawner && self.drop_interval(kind).is_some()
    }

    /// How many pieces of `color` are fixed or queued. `None` if it is dealt, and so has no limit.
    pub(super) fn supply_of(&self, color: Color) -> Option<u64> {
        let queued = self.queues.iter().flatten().filter(|&&queued| queued == color).count() as u64;
        (color as usize >= self.weights.len()).then(|| u64::from(self.board.of_color(color).len()) + queued)
    }

    /// The cells of the things that never go.
    pub(super) fn lasting_cells(&self) -> CellSet {
        let lasting = Kind::those(|rule| rule.goes == Goes::Never);
        lasting.fold(CellSet::EMPTY, |all, kind| all | self.board.cells_of(kind))
    }

    /// The cells that hold a piece or could come to, once everything that can go has gone.
    pub fn cells_for_pieces(&self) -> CellSet {
        let (paths, board, open) = (FallPaths::of(self), &self.board, self.cells - self.lasting_cells());
        let carried = |cells: CellSet| {
            let belts = self.belts.iter().map(|belt| belt.iter().copied().collect::<CellSet>());
            let running = belts.filter(|&belt| belt.intersects(cells) && (belt - open).is_empty());
            running.fold(paths.onward(cells, self), |all, belt| all | belt) & open
        };
        // A piece also gets into a cell by changing places: with a thing that falls, or a mole that survives a hit.
        let for_falling = board.falling.flood(carried);
        let moles = Kind::those(|rule| rule.after_move == AfterMove::Burrow).flat_map(|kind| board.elements(kind));
        let burrows: CellSet = moles.filter(|(_, mole)| mole.count > 1).map(|(cell, _)| cell).collect();
        let sources = board.pieces() | self.random | (paths.spawners & open) | burrows;
        sources.flood(|cells| carried(cells) | (cells.neighbors() & for_falling))
    }

    /// The cells that no new piece can reach by any fall, slide, portal or belt, even with every obstacle gone.
    pub fn unreachable_cells(&self) -> CellSet {
        let (paths, open) = (FallPaths::of(self), self.cells - self.lasting_cells());
        let carried = |cells: CellSet| {
            let belts = self.belts.iter().filter(|belt| belt.iter().any(|&cell| cells.contains(cell)));
            belts.flatten().copied().collect()
        };
        open - (paths.spawners & open).flood(|cells| (paths.onward(cells, self) | carried(cells)) & open)
    }
}
