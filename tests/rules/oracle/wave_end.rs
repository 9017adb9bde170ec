//! Step 3 of a wave, in which nothing is hit.

use super::Oracle;
use super::grid::{beside, in_reading_order, reachable, thing};
use super::waves::Wave;
use hedgerow::rules::match3::{Cell, Content, Event, Gnome, Kind, Target};

impl Oracle<'_> {
    pub(super) fn end_wave(&mut self, wave: &mut Wave) {
        for &(cell, piece) in &wave.made {
            assert!(self.grid.at(cell).is_empty());
            self.grid.at_mut(cell).content = Content::Piece(piece);
            self.achieved.push(Target::Specials);
        }
        self.spread_meadow(wave);
        (0..wave.keys).for_each(|_| self.turn_a_key());
        self.count_mist_down(wave);
        self.judge_lanterns();
        self.judge_gnomes();
        self.walk_hedgehogs();
        self.throw_pots(wave);
    }

    pub(super) fn find_banks(&self) -> Vec<Vec<Cell>> {
        let mut banks: Vec<Vec<Cell>> = Vec::new();
        for first in self.grid.cells_where(|square| square.cover.is_some_and(|cover| cover.kind == Kind::Mist)) {
            if !banks.iter().any(|bank| bank.contains(&first)) {
                let is_alike = |&cell: &Cell| self.grid.at(cell).cover == self.grid.at(first).cover;
                banks.push(reachable(vec![first], |cell| beside(cell).into_iter().filter(is_alike).collect()));
            }
        }
        banks
    }

    pub(super) fn find_gnomes(&self) -> Vec<Vec<Cell>> {
        let cells_of = |&Gnome { at, columns, rows }: &Gnome| {
            (0..rows).flat_map(|row| (0..columns).map(move |column| at.offset(column, row))).collect()
        };
        self.level.spec().gnomes.iter().map(cells_of).collect()
    }

    fn turn_a_key(&mut self) {
        for door in self.grid.cells_holding(Kind::Door) {
            self.score += 50;
            match self.grid.count_at(door) {
                1 => {
                    self.grid.at_mut(door).content = Content::Empty;
                    self.achieve(Kind::Door);
                }
                keys => self.grid.set_count(door, keys - 1),
            }
        }
    }

    fn count_mist_down(&mut self, wave: &mut Wave) {
        for bank in std::mem::take(&mut self.banks) {
            let mist = self.grid.at(bank[0]).cover.unwrap();
            let removed = wave.removed.iter().filter(|(_, piece)| piece.color() == mist.color).count();
            let left = mist.count.saturating_sub(removed as u8);
            bank.iter().for_each(|&cell| self.grid.at_mut(cell).cover = (left > 0).then_some(mist.with(left)));
            if left > 0 {
                self.banks.push(bank);
            } else {
                self.score += 50 * bank.len() as u64;
                self.achieve(Kind::Mist);
                wave.uncovered.extend(bank);
            }
        }
    }

    fn judge_lanterns(&mut self) {
        let lanterns = self.grid.cells_holding(Kind::Lantern);
        if lanterns.iter().all(|&cell| self.grid.count_at(cell) > 0) {
            for cell in lanterns {
                self.grid.at_mut(cell).content = Content::Empty;
                self.achieve(Kind::Lantern);
            }
        }
    }

    fn judge_gnomes(&mut self) {
        for gnome in std::mem::take(&mut self.gnomes) {
            if gnome.iter().any(|&cell| self.grid.at(cell).frost > 0) {
                self.gnomes.push(gnome);
            } else {
                self.score += 500;
                self.achieve(Kind::Gnome);
            }
        }
    }

    pub(super) fn can_walk(&self, trail: &[Cell]) -> bool {
        trail.get(1).is_some_and(|&next| self.grid.at(next).is_empty())
    }

    pub(super) fn walk_hedgehogs(&mut self) {
        for mut trail in std::mem::take(&mut self.trails) {
            while self.can_walk(&trail) {
                self.grid.exchange(trail[0], trail[1]);
                trail.remove(0);
                self.coverage.note("hedgehog walked");
            }
            if let [home] = trail[..] {
                self.grid.at_mut(home).content = Content::Empty;
                self.score += 500;
                self.achieve(Kind::Hedgehog);
                trail.clear();
            }
            self.trails.push(trail);
        }
    }

    fn throw_pots(&mut self, wave: &Wave) {
        let mut throws = wave.told.iter().filter(|event| matches!(event, Event::Thrown { .. }));
        for shed in in_reading_order(wave.sheds.clone()) {
            let may_take = |cell: &Cell| self.grid.at(*cell).is_free_plain() && !wave.uncovered.contains(cell);
            let allowed: Vec<Cell> = self.grid.cells().filter(may_take).collect();
            if !self.needs_another(Kind::Pot) || allowed.is_empty() {
                self.coverage.note("shed threw nothing");
                continue;
            }
            let Some(&Event::Thrown { from, to, .. }) = throws.next() else {
                panic!("the shed at {shed} did not throw")
            };
            assert!(from == shed && allowed.contains(&to), "{from} threw at {to}, and {shed} may take {allowed:?}");
            self.grid.at_mut(to).content = thing("pot");
            self.coverage.note("shed threw a pot");
        }
        assert_eq!(throws.next(), None);
    }
}
