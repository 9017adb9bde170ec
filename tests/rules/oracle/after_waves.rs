//! What follows a move's last wave: moles, belts, moss, fuses, snails and lanterns.

use super::Oracle;
use super::grid::{beside, thing};
use hedgerow::rules::match3::{Cell, Content, Event, Kind, Loss, Piece};

impl Oracle<'_> {
    pub(super) fn after_waves(&mut self) {
        let steps =
            [Self::move_moles, Self::run_belts, Self::spread_moss, Self::burn_fuses, Self::age_snails_and_lanterns];
        for step in steps {
            if self.doom != Some(Loss::NoSwapLeft) && !self.goals_met() {
                step(self);
            }
        }
    }

    fn move_moles(&mut self) {
        let was_hit = |&cell: &Cell| self.hit_in_move.contains(&(cell, Kind::Mole));
        let moles: Vec<Cell> = self.grid.cells_holding(Kind::Mole).into_iter().filter(was_hit).collect();
        for &mole in &moles {
            let allowed: Vec<Cell> = self.grid.cells().filter(|&cell| self.suits_a_mole(cell)).collect();
            if allowed.is_empty() {
                self.coverage.note("mole had nowhere to go");
                continue;
            }
            let told = self.story.events.pop_front();
            let Some(Event::Burrowed { from, to }) = told else { panic!("the mole at {mole} stayed: {told:?}") };
            assert!(from == mole && allowed.contains(&to), "{told:?}, but {mole} should go to one of {allowed:?}");
            self.grid.exchange(from, to);
            self.coverage.note("mole moved");
        }
        if !moles.is_empty() {
            self.settle();
            if self.grid.has_match() {
                self.coverage.note("mole made a match");
            }
            self.cascade();
        }
    }

    fn suits_a_mole(&self, cell: Cell) -> bool {
        let spec = self.level.spec();
        let is_portal_end = self.far_end_of(cell).is_some() || self.mouth_of(cell).is_some();
        let is_on_a_path = spec.belts.iter().chain(&spec.trails).any(|path| path.contains(&cell));
        let is_in_the_way = self.is_spawner(cell) || spec.exits.contains(cell) || is_portal_end || is_on_a_path;
        self.grid.at(cell).is_free_plain() && !is_in_the_way
    }

    fn run_belts(&mut self) {
        let before = self.grid.clone();
        let mut running = Vec::new();
        for belt in &self.level.spec().belts {
            if !belt.iter().all(|&cell| before.at(cell).is_movable() || before.at(cell).is_empty()) {
                self.coverage.note("belt waited");
                continue;
            }
            for (index, &cell) in belt.iter().enumerate() {
                self.grid.at_mut(belt[(index + 1) % belt.len()]).content = before.at(cell).content;
                running.push(cell);
            }
        }
        if !running.is_empty() {
            self.expect(Event::BeltsRan { belts: running.into_iter().collect() });
            self.settle();
            self.coverage.note(if self.grid.has_match() { "belt made a line" } else { "belt ran" });
            self.cascade();
        }
    }

    fn spread_moss(&mut self) {
        let is_moss = |cell: &Cell| self.grid.at(*cell).holds(Kind::Moss);
        let is_prey = |cell: Cell| self.grid.at(cell).is_free_plain() && beside(cell).iter().any(is_moss);
        if self.hit_in_move.iter().any(|&(_, kind)| kind == Kind::Moss) || !self.grid.cells().any(is_prey) {
            return;
        }
        let Some(Event::Spread { from, to, element }) = self.story.events.pop_front() else {
            panic!("moss did not spread")
        };
        assert!(is_prey(to) && is_moss(&from) && beside(to).contains(&from));
        assert_eq!(Content::Element(element), thing("M"));
        self.grid.at_mut(to).content = thing("M");
        self.coverage.note("moss spread");
    }

    fn burn_fuses(&mut self) {
        let mut burned = Vec::new();
        for cell in self.grid.cells() {
            let square = self.grid.at_mut(cell);
            let Content::Piece(Piece::Fuse(_, moves)) = &mut square.content else { continue };
            if square.cover.is_some() {
                self.coverage.note("covered fuse waited");
                continue;
            }
            *moves -= 1;
            burned.push(cell);
            self.coverage.note(if square.locks > 0 { "locked fuse burned" } else { "fuse burned" });
            if *moves == 0 {
                self.doom = Some(Loss::FuseBurnedOut);
            }
        }
        if !burned.is_empty() {
            self.expect(Event::FusesBurned { fuses: burned.into_iter().collect() });
        }
    }

    fn age_snails_and_lanterns(&mut self) {
        let before = self.checkpoint();
        for cell in self.grid.cells() {
            let square = self.grid.at(cell);
            let Some(element) = square.content.element() else { continue };
            let (situation, count) = match (element.kind, element.count) {
                (Kind::Snail, count) if square.cover.is_some() => ("covered snail waited", count),
                (Kind::Snail, 0) => ("snail went in", 1),
                (Kind::Snail, _) => ("snail came out", 0),
                (Kind::Lantern, count) if self.hit_in_move.contains(&(cell, Kind::Lantern)) => ("lantern kept", count),
                (Kind::Lantern, count @ 1..) => ("lantern burned down", count - 1),
                _ => continue,
            };
            self.grid.set_count(cell, count);
            self.coverage.note(situation);
        }
        let told = self.take_events(|event| matches!(event, Event::Changed { .. }));
        self.check_retelling(&before, &told);
    }
}
