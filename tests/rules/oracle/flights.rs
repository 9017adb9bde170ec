//! Where a flight may land.

use super::Oracle;
use super::hits::Blow;
use super::meadow::Sweep;
use super::waves::Wave;
use hedgerow::rules::match3::{Blast, Cause, Cell, Color, Event, Goal, Kind, Piece, Target};

pub struct Flight {
    /// The cell that it leaves, and for a combo the other cell too.
    pub from: Vec<Cell>,
    /// Those of the flyers that sent it. Empty for a hive.
    pub colors: Vec<Color>,
    pub cargo: Option<Blast>,
}

impl Oracle<'_> {
    pub(super) fn fly(&mut self, wave: &mut Wave, flight: Flight) {
        let is_open = |&cell: &Cell| self.would_hurt(wave, cell, Blow::Direct) && !self.grid.at(cell).is_free_special();
        let open: Vec<Cell> = self.grid.cells().filter(is_open).collect();
        let new_meadow = self.new_meadow(wave);
        let is_from_meadow = flight.from.iter().any(|cell| self.grid.at(*cell).is_meadow || new_meadow.contains(cell));
        let unmet = self.unmet_goals(&new_meadow);
        let helps = |kind: Kind, cell: Cell| self.helps(kind, cell, &open, is_from_meadow);
        let kinds_helped = |cell: Cell| {
            unmet.iter().filter_map(move |&target| match target {
                Target::Element(kind) if helps(kind, cell) => Some(kind),
                _ => None,
            })
        };
        let class_of = |cell: Cell| {
            let square = self.grid.at(cell);
            match square.free_piece() {
                _ if kinds_helped(cell).next().is_some() => Some(1),
                Some(Piece::Fuse(..)) => Some(2),
                None if matches!(square.thing(), Some(Kind::Bush | Kind::Shed | Kind::Hive)) => None,
                None => Some(3),
                Some(_) if square.frost > 0 => Some(3),
                Some(piece) if unmet.contains(&Target::Color(piece.color().unwrap())) => Some(4),
                Some(_) => Some(5),
            }
        };
        let classed: Vec<(Cell, u8)> = open.iter().filter_map(|&cell| Some((cell, class_of(cell)?))).collect();
        let Some(best_class) = classed.iter().map(|&(_, class)| class).min() else {
            return self.coverage.note("flight with nowhere to go");
        };
        let of_best_class: Vec<Cell> =
            classed.iter().filter(|entry| entry.1 == best_class).map(|entry| entry.0).collect();
        let (allowed, situation) = match flight.cargo {
            Some(cargo) if best_class == 1 => {
                let cells = classed.iter().map(|&(cell, _)| cell).collect();
                (self.those_that_cover_most(wave, cargo, cells, &of_best_class), "cargo aimed at goals".to_owned())
            }
            Some(_) => (of_best_class, "cargo with no goal to aim at".to_owned()),
            None => (of_best_class, format!("flight of class {best_class}")),
        };

        let told = wave.launches.pop_front();
        let Some(Event::Flight { source, target, flyer, cargo, .. }) = told else {
            panic!("expected a flight from {:?} to one of {allowed:?}, and was told {told:?}", flight.from);
        };
        assert_eq!((source, cargo), (flight.from[0], flight.cargo));
        assert!(flyer.map_or(flight.colors.is_empty(), |color| flight.colors.contains(&color)), "{told:?}");
        assert!(allowed.contains(&target), "a {situation} from {source} took {target}, and not one of {allowed:?}");
        let helped: Vec<Kind> = kinds_helped(target).collect();
        self.coverage.note(&situation);
        if helped.contains(&Kind::Acorn) && !self.grid.at(target.offset(0, -1)).holds(Kind::Acorn) {
            self.coverage.note("flight for an acorn that stands on a portal");
        }
        helped.into_iter().for_each(|kind| self.coverage.note(&format!("flight for {kind:?}")));

        self.hit_directly(wave, &[target], Cause::Flight { source });
        wave.sweeps.push(Sweep { by: "flight", from: flight.from.clone(), over: vec![target] });
        if let Some(cargo) = cargo {
            let cells = self.blast(wave, cargo, target);
            wave.sweeps.push(Sweep { by: "cargo", from: [flight.from, vec![target]].concat(), over: cells });
        }
    }

    /// The meadow that this wave has earned so far counts, though it is laid only when the wave ends.
    fn unmet_goals(&self, new_meadow: &[Cell]) -> Vec<Target> {
        let earned = |goal: Goal| if goal.target == Target::Element(Kind::Meadow) { new_meadow.len() } else { 0 };
        let goals = self.level.spec().goals.iter();
        goals.filter(|&&goal| self.remaining(goal) > earned(goal) as u64).map(|goal| goal.target).collect()
    }

    /// Whether a hit on `cell`, which is one of the `open` ones, works towards the goal for `kind`.
    fn helps(&self, kind: Kind, cell: Cell, open: &[Cell], is_from_meadow: bool) -> bool {
        let square = self.grid.at(cell);
        let is_piece = square.free_piece().is_some();
        let shows = |kind| square.holds(kind) && square.cover.is_none();
        let is_unlit_lantern = |&cell: &Cell| self.grid.at(cell).holds(Kind::Lantern) && self.grid.count_at(cell) == 0;
        match kind {
            Kind::Frost => is_piece && square.frost > 0,
            Kind::Gnome => is_piece && square.frost > 0 && self.gnomes.iter().any(|gnome| gnome.contains(&cell)),
            Kind::Meadow => is_piece && !square.is_meadow && is_from_meadow,
            Kind::Mist => {
                is_piece && self.banks.iter().any(|bank| self.grid.at(bank[0]).cover.unwrap().color == square.color())
            }
            Kind::Lock => square.locks > 0,
            Kind::Leaves => square.cover.is_some(),
            Kind::Door => shows(Kind::Key),
            Kind::Pot => shows(Kind::Pot) || (shows(Kind::Shed) && self.grid.cells_holding(Kind::Pot).is_empty()),
            Kind::Pumpkin => shows(Kind::Pumpkin) || shows(Kind::SquarePart),
            Kind::Lantern => is_unlit_lantern(&cell) || (shows(Kind::Lantern) && !open.iter().any(is_unlit_lantern)),
            Kind::Hedgehog => self.trails.iter().any(|trail| trail.get(1) == Some(&cell)),
            Kind::Acorn => self.feeders_of(cell).any(|feeder| self.grid.at(feeder).holds(Kind::Acorn)),
            _ => shows(kind),
        }
    }

    fn those_that_cover_most(&self, wave: &Wave, cargo: Blast, cells: Vec<Cell>, wanted: &[Cell]) -> Vec<Cell> {
        let covered =
            |&cell: &Cell| self.cells_of_blast(wave, cargo, cell).iter().filter(|hit| wanted.contains(hit)).count();
        let most = cells.iter().map(covered).max();
        cells.into_iter().filter(|cell| Some(covered(cell)) == most).collect()
    }
}
