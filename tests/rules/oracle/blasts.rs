//! The chain of blasts, and the cells that each one covers.

use super::Oracle;
use super::flights::Flight;
use super::hits::Charge;
use super::meadow::Sweep;
use super::waves::Wave;
use hedgerow::rules::match3::{Axis, Blast, Cause, Cell, Color, Event};

impl Oracle<'_> {
    pub(super) fn set_off_charges(&mut self, wave: &mut Wave) {
        while !wave.charges.is_empty() {
            let mut generation = std::mem::take(&mut wave.charges);
            generation.sort_by_key(|(cell, _)| (cell.row, cell.column));
            for (cell, charge) in generation {
                let blast = match charge {
                    Charge::Shape(blast) => Some(blast),
                    Charge::Flyer(color) => {
                        wave.flights.push_back(Flight { from: vec![cell], colors: vec![color], cargo: None });
                        Some(Blast::Beside)
                    }
                    Charge::Rainbow => self.color_that_the_engine_drew(wave).map(Blast::Color),
                    Charge::AimedRainbow => self.commonest_color().map(Blast::Color),
                };
                if let Some(blast) = blast {
                    let cells = self.blast(wave, blast, cell);
                    wave.sweeps.push(Sweep { by: "blast", from: vec![cell], over: cells });
                }
            }
        }
    }

    /// Checks that it is the next thing that the engine set off, applies it, and returns the cells that it covers.
    pub(super) fn blast(&mut self, wave: &mut Wave, blast: Blast, source: Cell) -> Vec<Cell> {
        let told = wave.launches.pop_front();
        let is_told =
            matches!(told, Some(Event::Fired { source: at, blast: shape, .. }) if (at, shape) == (source, blast));
        assert!(is_told, "expected {blast:?} from {source}, and was told {told:?}");
        let cells = self.cells_of_blast(wave, blast, source);
        self.hit_directly(wave, &cells, Cause::Blast { source });
        cells
    }

    pub(super) fn cells_of_blast(&self, wave: &Wave, blast: Blast, source: Cell) -> Vec<Cell> {
        // A rainbow's cells include those whose piece has gone in this wave, which matters to the meadow.
        let removed_color = |cell: Cell| wave.removed.iter().find(|removed| removed.0 == cell)?.1.color();
        let color_at = |cell: Cell| self.grid.at(cell).color().or_else(|| removed_color(cell));
        let covers = |&cell: &Cell| {
            let (across, down) = ((cell.column - source.column).abs(), (cell.row - source.row).abs());
            match blast {
                Blast::Line(Axis::Row) => down == 0,
                Blast::Line(Axis::Column) => across == 0,
                Blast::Cross { reach } => across <= reach || down <= reach,
                Blast::Diamond { reach } => across + down <= reach,
                Blast::Beside => across + down == 1,
                Blast::Color(color) | Blast::Volley(color) => color_at(cell) == Some(color),
                Blast::EveryColor => color_at(cell).is_some(),
            }
        };
        self.grid.cells().filter(covers).collect()
    }

    fn color_that_the_engine_drew(&self, wave: &Wave) -> Option<Color> {
        let unhit = self.grid.cells().filter(|cell| !wave.closed.contains(cell));
        let allowed: Vec<Color> = unhit.filter_map(|cell| self.grid.at(cell).color()).collect();
        match wave.launches.front() {
            _ if allowed.is_empty() => None,
            Some(&Event::Fired { blast: Blast::Color(color), .. }) if allowed.contains(&color) => Some(color),
            told => panic!("a rainbow should take one of {allowed:?}, and the engine told {told:?}"),
        }
    }

    fn commonest_color(&mut self) -> Option<Color> {
        let counts =
            Color::ALL.map(|color| (color, self.grid.cells_where(|square| square.color() == Some(color)).len()));
        let most = counts.iter().map(|&(_, count)| count).max().filter(|&most| most > 0)?;
        let commonest: Vec<Color> = counts.iter().filter(|entry| entry.1 == most).map(|entry| entry.0).collect();
        if commonest.len() > 1 {
            self.coverage.note("colours tied for a fired rainbow");
        }
        Some(commonest[0])
    }
}
