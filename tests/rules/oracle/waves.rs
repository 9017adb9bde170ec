//! One wave from start to end, and the groups that start most of them.

use super::Oracle;
use super::flights::Flight;
use super::hits::Charge;
use super::matches::Group;
use super::meadow::Sweep;
use hedgerow::rules::match3::Piece::{Blaster, Bomb, Flyer, Rainbow};
use hedgerow::rules::match3::{Axis, Cause, Cell, Event, Kind, Piece};
use std::collections::VecDeque;

pub enum Opening<'a> {
    Groups { swapped: &'a [Cell] },
    Combo { from: Cell, target: Cell },
    Hits(&'a [Cell], Cause),
}

#[derive(Debug, PartialEq)]
pub struct Hit {
    pub cell: Cell,
    pub cause: Cause,
    pub hurt: Hurt,
    pub points: u64,
}

#[derive(Debug, PartialEq)]
pub enum Hurt {
    Piece(Piece),
    Element(Kind),
}

#[derive(Default)]
pub struct Wave {
    /// All that the engine told of it.
    pub told: Vec<Event>,
    /// The blasts and flights in `told` that the oracle has not yet come to.
    pub launches: VecDeque<Event>,
    /// The cells that can take no more: those that were hit, new heads, and rainbows that two rainbows spare.
    pub closed: Vec<Cell>,
    pub hits: Vec<Hit>,
    pub removed: Vec<(Cell, Piece)>,
    pub charges: Vec<(Cell, Charge)>,
    pub flights: VecDeque<Flight>,
    pub sweeps: Vec<Sweep>,
    pub made: Vec<(Cell, Piece)>,
    pub uncovered: Vec<Cell>,
    pub keys: u32,
    pub sheds: Vec<Cell>,
}

impl Wave {
    pub fn tells_of_hit(&self, on: Cell, by: Cause) -> bool {
        self.told.iter().any(|event| matches!(*event, Event::Hit { cell, cause, .. } if (cell, cause) == (on, by)))
    }
}

impl Oracle<'_> {
    pub(super) fn cascade(&mut self) {
        while self.grid.has_match() {
            if self.wave >= 50 {
                self.coverage.note("cut off after wave 50");
                return self.shuffle();
            }
            self.wave(Opening::Groups { swapped: &[] });
        }
    }

    pub(super) fn wave(&mut self, opening: Opening) {
        let before = self.checkpoint();
        self.wave += 1;
        self.expect(Event::WaveBegan { number: self.wave });
        let length = self.story.events.iter().position(|&event| event == Event::WaveCleared).unwrap();
        let told: Vec<Event> = self.story.events.drain(..length).collect();
        self.expect(Event::WaveCleared);
        let launches = told.iter().filter(|event| matches!(event, Event::Fired { .. } | Event::Flight { .. }));
        let mut wave = Wave { launches: launches.copied().collect(), told, ..Wave::default() };

        match opening {
            Opening::Groups { swapped } => self.open_with_groups(&mut wave, swapped),
            Opening::Combo { from, target } => self.open_with_combo(&mut wave, from, target),
            Opening::Hits(cells, cause) => self.hit_directly(&mut wave, cells, cause),
        }
        loop {
            self.set_off_charges(&mut wave);
            self.hit_from_the_side(&mut wave);
            if wave.charges.is_empty() {
                let Some(flight) = wave.flights.pop_front() else { break };
                self.fly(&mut wave, flight);
            }
        }
        assert_eq!(wave.launches.front(), None, "nothing was left to go off");
        self.end_wave(&mut wave);

        let cleared = self.story.boards.pop_front().unwrap();
        self.assert_board(&cleared);
        super::retelling::check_hits(&mut wave);
        self.check_retelling(&before, &wave.told);
        self.settle();
        self.expect(Event::WaveEnded { points: self.score - before.score });
        let fallen = self.story.boards.pop_front().unwrap();
        self.assert_board(&fallen);
    }

    fn open_with_groups(&mut self, wave: &mut Wave, swapped: &[Cell]) {
        let groups = self.grid.groups();
        assert_eq!(wave.told.iter().filter(|event| matches!(event, Event::Group { .. })).count(), groups.len());
        for group in groups {
            let cells = group.cells();
            let made = wave.told.iter().find_map(|event| match *event {
                Event::SpecialMade { cell, piece } if cells.contains(&cell) => Some((cell, piece)),
                _ => None,
            });
            let special = made.map(|(cell, _)| cell);
            assert!(wave.told.contains(&Event::Group { cells: cells.iter().copied().collect(), special }));
            self.check_reward(&group, made.map(|(_, piece)| piece));
            if let Some(cell) = special {
                assert!(self.grid.at(cell).locks == 0 && (swapped.is_empty() || swapped.contains(&cell)));
            }
            wave.made.extend(made);
            self.hit_directly(wave, &cells, Cause::Line);
            let from = cells.iter().copied().filter(|&cell| self.grid.at(cell).is_meadow).collect();
            wave.sweeps.push(Sweep { by: "group", from, over: cells });
        }
    }

    fn check_reward(&mut self, group: &Group, made: Option<Piece>) {
        let color = self.grid.at(group.cells()[0]).color().unwrap();
        let blasters = [Axis::Row, Axis::Column].map(|axis| Some(Blaster(color, axis)));
        let (row_blaster, column_blaster) = blasters.split_at(1);
        let fours = || group.lines.iter().filter(|line| line.len() == 4);
        let four_across = fours().any(|line| line[0].row == line[1].row);
        let four_down = fours().any(|line| line[0].column == line[1].column);
        let (is_crossed, has_square) = (group.has_crossed_lines(), !group.squares.is_empty());
        let (situation, allowed) = match group.lines.iter().map(Vec::len).max().unwrap_or(0) {
            5.. => ("rainbow made", &[Some(Rainbow)][..]),
            4 if self.grid.is_lively => match (four_across, four_down) {
                (true, true) => ("lively blaster made by a line each way", row_blaster),
                (true, false) => ("lively column blaster made", column_blaster),
                (false, _) => ("lively row blaster made", row_blaster),
            },
            4 if is_crossed => ("blaster made by crossed lines", &blasters[..]),
            4 if made == blasters[0] => ("row blaster made", &blasters[..]),
            4 => ("column blaster made", &blasters[..]),
            _ if is_crossed && has_square => ("bomb made in spite of a square", &[Some(Bomb(color))][..]),
            _ if is_crossed => ("bomb made", &[Some(Bomb(color))][..]),
            _ if group.lines.len() > 1 => ("flyer made by lines that a square joins", &[Some(Flyer(color))][..]),
            _ if has_square => ("flyer made", &[Some(Flyer(color))][..]),
            _ => ("line of three", &[None][..]),
        };
        assert!(allowed.contains(&made), "{group:?} made {made:?}");
        self.coverage.note(situation);
    }
}
