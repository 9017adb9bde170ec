//! What one hit does to one cell.

use super::Oracle;
use super::flights::Flight;
use super::grid::{beside, thing, two_by_two};
use super::waves::{Hit, Hurt, Wave};
use hedgerow::rules::match3::{Axis, Blast, Cause, Cell, Color, Content, Element, Kind, Piece, Target};

#[derive(Clone, Copy, PartialEq)]
pub enum Blow {
    Direct,
    /// With the colour of the piece that was removed.
    Side(Option<Color>),
}

/// What a special or a puffball has left to go off in its cell.
#[derive(Clone, Copy)]
pub enum Charge {
    Shape(Blast),
    Flyer(Color),
    Rainbow,
    /// A rainbow that the player fired.
    AimedRainbow,
}

impl Oracle<'_> {
    pub(super) fn would_hurt(&self, wave: &Wave, cell: Cell, blow: Blow) -> bool {
        let square = self.grid.at(cell);
        let is_open_to_it = match (square.cover, square.content) {
            (Some(cover), _) => cover.kind == Kind::Leaves,
            (None, Content::Empty) => false,
            (None, Content::Piece(_)) => blow == Blow::Direct,
            (None, Content::Element(element)) => hurts_thing(blow, element),
        };
        is_open_to_it && !wave.closed.contains(&cell)
    }

    pub(super) fn hit_directly(&mut self, wave: &mut Wave, cells: &[Cell], cause: Cause) {
        for &cell in cells {
            if self.would_hurt(wave, cell, Blow::Direct) {
                self.land(wave, cell, cause);
            }
        }
    }

    pub(super) fn hit_from_the_side(&mut self, wave: &mut Wave) {
        for cell in self.grid.cells().filter(|&cell| !self.grid.at(cell).is_empty()).collect::<Vec<_>>() {
            let hurts = |&&(from, piece): &&(Cell, Piece)| {
                beside(cell).contains(&from) && self.would_hurt(wave, cell, Blow::Side(piece.color()))
            };
            let sources: Vec<Cell> = wave.removed.iter().filter(hurts).map(|&(from, _)| from).collect();
            if let Some(&first) = sources.first() {
                // Any of them may be named as the cause.
                let named = |&piece: &Cell| wave.tells_of_hit(cell, Cause::Beside { piece });
                let piece = sources.into_iter().find(named).unwrap_or(first);
                self.land(wave, cell, Cause::Beside { piece });
            }
        }
    }

    fn land(&mut self, wave: &mut Wave, cell: Cell, cause: Cause) {
        wave.closed.push(cell);
        let square = self.grid.at(cell);
        let kind = match (square.cover, square.content) {
            (Some(leaves), _) => self.hit_leaves(wave, cell, leaves),
            _ if square.locks > 0 => self.hit_lock(cell),
            (_, Content::Element(element)) => self.hit_thing(wave, cell, element),
            (_, content) => return self.remove(wave, cell, content.piece().unwrap(), cause),
        };
        self.score_hit(wave, cell, cause, kind);
    }

    fn score_hit(&mut self, wave: &mut Wave, cell: Cell, cause: Cause, kind: Kind) {
        self.score += 50;
        self.hit_in_move.push((cell, kind));
        wave.hits.push(Hit { cell, cause, hurt: Hurt::Element(kind), points: 50 });
        let how = if matches!(cause, Cause::Beside { .. }) { "from the side" } else { "directly" };
        self.coverage.note(&format!("{kind:?} hit {how}"));
    }

    fn remove(&mut self, wave: &mut Wave, cell: Cell, piece: Piece, cause: Cause) {
        let points = 10 * u64::from(self.wave);
        self.score += points;
        self.grid.at_mut(cell).content = Content::Empty;
        self.pieces_removed += 1;
        self.achieved.extend(piece.color().map(Target::Color));
        wave.removed.push((cell, piece));
        wave.hits.push(Hit { cell, cause, hurt: Hurt::Piece(piece), points });
        if self.grid.at(cell).frost > 0 {
            self.grid.at_mut(cell).frost -= 1;
            self.score_hit(wave, cell, cause, Kind::Frost);
            if self.grid.at(cell).frost == 0 {
                self.achieve(Kind::Frost);
            }
        }
        let (situation, charge) = match piece {
            _ if cause == Cause::Combo => return,
            Piece::Plain(_) | Piece::Fuse(..) => return,
            Piece::Blaster(_, Axis::Row) => ("row blaster fired", Charge::Shape(Blast::Line(Axis::Row))),
            Piece::Blaster(_, Axis::Column) => ("column blaster fired", Charge::Shape(Blast::Line(Axis::Column))),
            Piece::Bomb(_) => ("bomb fired", Charge::Shape(Blast::Diamond { reach: 2 })),
            Piece::Flyer(color) => ("flyer fired", Charge::Flyer(color)),
            Piece::Rainbow if cause == Cause::Fired => ("rainbow fired by the player", Charge::AimedRainbow),
            Piece::Rainbow => ("rainbow fired", Charge::Rainbow),
        };
        self.coverage.note(situation);
        wave.charges.push((cell, charge));
    }

    fn hit_lock(&mut self, cell: Cell) -> Kind {
        self.grid.at_mut(cell).locks -= 1;
        if self.grid.at(cell).locks == 0 {
            self.achieve(Kind::Lock);
        }
        Kind::Lock
    }

    fn hit_leaves(&mut self, wave: &mut Wave, cell: Cell, leaves: Element) -> Kind {
        self.grid.at_mut(cell).cover = (leaves.count > 1).then(|| leaves.with(leaves.count - 1));
        if leaves.count == 1 {
            wave.uncovered.push(cell);
            self.achieve(Kind::Leaves);
        }
        Kind::Leaves
    }

    fn hit_thing(&mut self, wave: &mut Wave, cell: Cell, Element { kind, count, .. }: Element) -> Kind {
        match kind {
            Kind::Pumpkin | Kind::SquarePart => {
                self.hit_pumpkin(cell);
                return Kind::Pumpkin;
            }
            Kind::Caterpillar => self.hit_caterpillar(wave, cell),
            Kind::Lantern => self.grid.set_count(cell, 3),
            Kind::Bush => self.achieve(Kind::Bush),
            Kind::Shed => wave.sheds.push(cell),
            Kind::Hive if count < 2 => self.grid.set_count(cell, count + 1),
            Kind::Hive => {
                self.grid.set_count(cell, 0);
                wave.flights.push_back(Flight { from: vec![cell], colors: Vec::new(), cargo: None });
                self.coverage.note("hive sent a flight");
            }
            _ if count > 1 => self.grid.set_count(cell, count - 1),
            _ => {
                self.grid.at_mut(cell).content = Content::Empty;
                self.achieve(kind);
                wave.keys += u32::from(kind == Kind::Key);
                wave.charges.extend((kind == Kind::Puffball).then_some((cell, Charge::Shape(Blast::BOMB))));
            }
        }
        kind
    }

    fn hit_pumpkin(&mut self, cell: Cell) {
        let corners = two_by_two(cell.offset(-1, -1));
        let corner = corners.into_iter().find(|&corner| self.grid.at(corner).holds(Kind::Pumpkin)).unwrap();
        match self.grid.count_at(corner) {
            1 => {
                two_by_two(corner).into_iter().for_each(|part| self.grid.at_mut(part).content = Content::Empty);
                self.achieve(Kind::Pumpkin);
            }
            hits => self.grid.set_count(corner, hits - 1),
        }
    }

    fn hit_caterpillar(&mut self, wave: &mut Wave, head: Cell) {
        let cells = self.caterpillars.iter_mut().find(|cells| cells.first() == Some(&head)).unwrap();
        cells.remove(0);
        self.grid.at_mut(head).content = Content::Empty;
        match cells.first() {
            Some(&next) => {
                self.grid.at_mut(next).content = thing("head");
                wave.closed.push(next);
                self.coverage.note("caterpillar shortened");
            }
            None => self.achieve(Kind::Caterpillar),
        }
    }
}

/// It names every kind, so that a new one cannot be added without teaching it to the oracle.
fn hurts_thing(blow: Blow, thing: Element) -> bool {
    use Kind::*;
    match thing.kind {
        Crate | Moss | Pot | Pumpkin | SquarePart | Puffball | Mole | Key => true,
        Lantern | Bush | Shed | Hive | Caterpillar => true,
        Acorn | Door | ChainPart | Hedgehog => false,
        Stone => blow == Blow::Direct,
        Hutch => blow == Blow::Direct || blow == Blow::Side(thing.color),
        Snail => thing.count == 0,
        Frost | Lock | Leaves | Mist | Meadow | Gnome => unreachable!("{thing:?} is in a cell"),
    }
}
