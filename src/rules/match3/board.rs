//! The board's contents, stored by slot: the colours, a set of cells for each way of behaving, and a word of detail
//! for what is in and over each cell. Hot loops read only the sets, so they cost the same however many kinds there are.

use super::cells::CellIndex;
use super::colors::Colors;
use super::level::Belt;
use super::{Axis, Cell, CellMap, CellSet, Color, Content, Element, Goes, Kind, Piece, Shape, Slot};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    /// The colour of every piece that has one, specials and fuses included.
    pub(super) colors: Colors,
    /// A special with no colour is a rainbow.
    pub(super) specials: CellSet,
    pub(super) fuses: CellSet,
    pub(super) falling: CellSet,
    pub(super) standing: CellSet,
    pub(super) locked: CellSet,
    pub(super) covered: CellSet,
    /// The cells with at least one layer, and those with two.
    pub(super) frost: [CellSet; 2],
    pub(super) meadow: CellSet,
    /// A special's shape, a fuse's moves, or a packed `Element`. Zero in every other cell.
    inside: CellMap<u16>,
    /// The packed `Element` over each locked or covered cell. Zero in every other cell.
    over: CellMap<u16>,
}

const ROW_BLASTER: u16 = 1;
const COLUMN_BLASTER: u16 = 2;
const BOMB: u16 = 3;
const FLYER: u16 = 4;

impl Board {
    pub(super) const EMPTY: Self = Self {
        colors: Colors::EMPTY,
        specials: CellSet::EMPTY,
        fuses: CellSet::EMPTY,
        falling: CellSet::EMPTY,
        standing: CellSet::EMPTY,
        locked: CellSet::EMPTY,
        covered: CellSet::EMPTY,
        frost: [CellSet::EMPTY; 2],
        meadow: CellSet::EMPTY,
        inside: CellMap::filled(0),
        over: CellMap::filled(0),
    };

    pub fn content(&self, cell: Cell) -> Content {
        let here = CellSet::of(cell);
        if self.things().intersects(here) {
            return Content::Element(Element::unpack(self.inside[cell]));
        }
        Content::Piece(match self.color_at(cell) {
            None if self.specials.intersects(here) => Piece::Rainbow,
            None => return Content::Empty,
            Some(color) if self.fuses.intersects(here) => Piece::Fuse(color, self.inside[cell]),
            Some(color) => match self.inside[cell] {
                ROW_BLASTER => Piece::Blaster(color, Axis::Row),
                COLUMN_BLASTER => Piece::Blaster(color, Axis::Column),
                BOMB => Piece::Bomb(color),
                FLYER => Piece::Flyer(color),
                _ => Piece::Plain(color),
            },
        })
    }

    /// The lock or cover over a cell.
    pub fn over(&self, cell: Cell) -> Option<Element> {
        (self.locked | self.covered).contains(cell).then(|| Element::unpack(self.over[cell]))
    }

    /// The element that a hit on `cell` would meet first, and the cell that holds its state.
    #[inline]
    pub fn exposed(&self, cell: Cell) -> Option<(Cell, Element)> {
        let element = self.over(cell).or_else(|| self.thing(cell))?;
        if element.kind != Kind::SquarePart {
            return Some((cell, element));
        }
        [(-1, 0), (0, -1), (-1, -1)].into_iter().find_map(|(columns, rows)| {
            let corner = cell.offset(columns, rows);
            Some((corner, self.thing(corner).filter(|owner| owner.kind.rule().shape == Shape::Square)?))
        })
    }

    #[inline]
    pub(super) fn thing(&self, cell: Cell) -> Option<Element> {
        self.things().contains(cell).then(|| Element::unpack(self.inside[cell]))
    }

    pub fn frost_at(&self, cell: Cell) -> u8 {
        self.frost.iter().filter(|layer| layer.contains(cell)).count() as u8
    }

    pub fn locks_at(&self, cell: Cell) -> u8 {
        self.over(cell).filter(|over| over.kind == Kind::Lock).map_or(0, |lock| lock.count)
    }

    /// The elements of one kind, in reading order. Gnomes are not among them: they belong to the level.
    pub fn elements(&self, kind: Kind) -> impl Iterator<Item = (Cell, Element)> {
        let slot = kind.rule().slot;
        let element_at = move |cell| match slot {
            Slot::Falling | Slot::Standing => Element::unpack(self.inside[cell]),
            Slot::Lock | Slot::Cover => Element::unpack(self.over[cell]),
            Slot::Under => kind.with(self.frost_at(cell)),
            Slot::Floor | Slot::Buried => kind.fresh(),
        };
        self.cells_of(kind).into_iter().map(move |cell| (cell, element_at(cell)))
    }

    pub fn cells_of(&self, kind: Kind) -> CellSet {
        let slot = kind.rule().slot;
        let words = match slot {
            Slot::Falling | Slot::Standing => &self.inside,
            Slot::Lock | Slot::Cover => &self.over,
            Slot::Under | Slot::Floor | Slot::Buried => return self.in_slot(slot),
        };
        let if_of_kind = |cell: CellIndex| cell.set().only_if(Element::unpack(words[cell]).kind == kind);
        self.in_slot(slot).indexes().fold(CellSet::EMPTY, |cells, cell| cells | if_of_kind(cell))
    }

    pub fn in_slot(&self, slot: Slot) -> CellSet {
        match slot {
            Slot::Falling => self.falling,
            Slot::Standing => self.standing,
            Slot::Lock => self.locked,
            Slot::Cover => self.covered,
            Slot::Under => self.frost[0],
            Slot::Floor => self.meadow,
            Slot::Buried => CellSet::EMPTY,
        }
    }

    /// Each bank of a cover that [`Goes::ByColor`]. Banks of one colour count down together, so neighbouring banks
    /// never come to have the same token.
    pub fn banks(&self) -> impl Iterator<Item = (CellSet, Element)> + use<> {
        let (over, mut left) = (self.over, self.covered);
        std::iter::from_fn(move || {
            let first = left.first()?;
            let alike: CellSet = left.into_iter().filter(|&cell| over[cell] == over[first]).collect();
            let cover = Element::unpack(over[first]);
            let is_bank = cover.kind.rule().goes == Goes::ByColor;
            let cells = if is_bank { CellSet::of(first).flood(|cells| cells.neighbors() & alike) } else { alike };
            left -= cells;
            Some(is_bank.then_some((cells, cover)))
        })
        .flatten()
    }

    /// The element that is walking along `trail`, and the trail from its cell on.
    pub fn walker_on<'a>(&self, trail: &'a [Cell]) -> Option<(Element, &'a [Cell])> {
        trail.iter().enumerate().find_map(|(index, &cell)| {
            Some((self.thing(cell).filter(|thing| thing.kind.rule().goes == Goes::AtTrailEnd)?, &trail[index..]))
        })
    }

    pub fn frost_layers(&self) -> u32 {
        self.frost[0].len() + self.frost[1].len()
    }

    pub(super) fn color_at(&self, cell: Cell) -> Option<Color> {
        self.colors.at(cell)
    }

    #[inline]
    pub fn of_color(&self, color: Color) -> CellSet {
        self.colors.of(color)
    }

    pub(super) fn colored(&self) -> CellSet {
        self.colors.cells()
    }

    pub fn pieces(&self) -> CellSet {
        self.colored() | self.specials
    }

    pub fn specials(&self) -> CellSet {
        self.specials
    }

    pub fn rainbows(&self) -> CellSet {
        self.specials - self.colored()
    }

    pub fn fuses(&self) -> CellSet {
        self.fuses
    }

    /// Coloured pieces that are neither specials nor fuses. Only these may be recoloured or turned into specials.
    pub fn plain(&self) -> CellSet {
        self.colored() - self.specials - self.fuses
    }

    /// The cells with an element in them.
    pub(super) fn things(&self) -> CellSet {
        self.falling | self.standing
    }

    /// Those of `cells` that are neither locked nor covered.
    pub fn free(&self, cells: CellSet) -> CellSet {
        cells - self.locked - self.covered
    }

    /// Cells whose content cannot move, and which nothing can fall through.
    pub(super) fn fixed(&self) -> CellSet {
        self.standing | self.locked | self.covered
    }

    pub fn movable(&self) -> CellSet {
        self.free(self.pieces() | self.falling)
    }

    /// Replaces what is in `cell`, leaving what is over and under it.
    pub(super) fn set(&mut self, cell: Cell, content: Content) {
        let here = CellSet::of(cell);
        self.take(here);
        if self.standing.intersects(here) {
            self.standing -= here;
            self.inside[cell] = 0;
        }
        self.put(cell, content);
    }

    /// Puts an element in its kind's slot, or empties that slot.
    #[inline]
    pub(super) fn set_element(&mut self, cell: Cell, kind: Kind, element: Option<Element>) {
        let (here, count) = (CellSet::of(cell), element.map_or(0, |element| element.count));
        let set = |cells: &mut CellSet, is_here: bool| *cells = if is_here { *cells | here } else { *cells - here };
        match kind.rule().slot {
            Slot::Falling | Slot::Standing => self.set(cell, element.map_or(Content::Empty, Content::Element)),
            slot @ (Slot::Lock | Slot::Cover) => {
                set(&mut self.locked, element.is_some() && slot == Slot::Lock);
                set(&mut self.covered, element.is_some() && slot == Slot::Cover);
                self.over[cell] = element.map_or(0, Element::pack);
            }
            Slot::Under => (0..).zip(&mut self.frost).for_each(|(below, layer)| set(layer, count > below)),
            Slot::Floor => set(&mut self.meadow, element.is_some()),
            Slot::Buried => {}
        }
    }

    /// Fills empty cells with plain pieces.
    #[inline]
    pub(super) fn paint(&mut self, cells: CellSet, color: Color) {
        self.colors.paint(cells, color);
    }

    /// Fills a cell that is known to be empty, or to hold a piece of the same colour.
    pub(super) fn put(&mut self, cell: Cell, content: Content) {
        let here = CellSet::of(cell);
        if let Some(color) = content.piece().and_then(Piece::color) {
            self.paint(here, color);
        }
        let (set, word) = match content {
            Content::Empty | Content::Piece(Piece::Plain(_)) => return,
            Content::Piece(Piece::Blaster(_, Axis::Row)) => (&mut self.specials, ROW_BLASTER),
            Content::Piece(Piece::Blaster(_, Axis::Column)) => (&mut self.specials, COLUMN_BLASTER),
            Content::Piece(Piece::Bomb(_)) => (&mut self.specials, BOMB),
            Content::Piece(Piece::Flyer(_)) => (&mut self.specials, FLYER),
            Content::Piece(Piece::Rainbow) => (&mut self.specials, 0),
            Content::Piece(Piece::Fuse(_, moves)) => (&mut self.fuses, moves),
            Content::Element(element) if element.kind.rule().slot == Slot::Falling => {
                (&mut self.falling, element.pack())
            }
            Content::Element(element) => (&mut self.standing, element.pack()),
        };
        *set |= here;
        self.inside[cell] = word;
    }

    /// Takes the pieces and things that fall out of `cells`.
    #[inline]
    pub(super) fn take(&mut self, cells: CellSet) {
        for cell in (self.with_detail() & cells).indexes() {
            self.inside[cell] = 0;
        }
        self.change_movables(cells, |set| set - cells);
    }

    /// Exchanges two cells, each holding a piece, a thing that falls or nothing.
    #[inline]
    pub(super) fn exchange(&mut self, one: CellIndex, other: CellIndex) {
        let both = one.set() | other.set();
        // A set that holds both cells or neither is unchanged.
        let holds_one = |set: CellSet| set.intersects(one.set()) != set.intersects(other.set());
        self.change_movables(both, |set| set.toggled(both.only_if(holds_one(set))));
        (self.inside[one], self.inside[other]) = (self.inside[other], self.inside[one]);
    }

    /// Moves a piece, or a thing that falls, to an empty cell.
    #[inline]
    pub(super) fn carry(&mut self, from: CellIndex, to: CellIndex) {
        let both = from.set() | to.set();
        self.change_movables(from.set(), |set| set.toggled(both.only_if(set.intersects(from.set()))));
        self.inside[to] = std::mem::take(&mut self.inside[from]);
    }

    /// Moves what is in each cell of `belt` to the next, and from the last to the first. None of it may be fixed.
    pub(super) fn run_belt(&mut self, belt: &Belt) {
        self.change_movables(belt.cells, |set| belt.advanced(set));
        let mut word = belt.path.last().map_or(0, |&last| self.inside[last]);
        for &to in &belt.path {
            word = std::mem::replace(&mut self.inside[to], word);
        }
    }

    /// Moves what is in `cells` one row down, into cells that are empty or being left.
    // Inlined always, because it runs in every step of every fall.
    #[inline(always)]
    pub(super) fn lower(&mut self, cells: CellSet) {
        for cell in (self.with_detail() & cells).indexes().rev() {
            self.inside[cell.offset(0, 1)] = std::mem::take(&mut self.inside[cell]);
        }
        self.change_movables(cells, |set| (set - cells) | (set & cells).down());
    }

    /// The cells whose content can move and has a word in `inside`.
    fn with_detail(&self) -> CellSet {
        self.specials | self.fuses | self.falling
    }

    /// Applies `change`, which moves or removes only what is in `cells`, to each set of what can move.
    #[inline]
    fn change_movables(&mut self, cells: CellSet, change: impl Fn(CellSet) -> CellSet) {
        self.colors = self.colors.changed(&change);
        if self.with_detail().intersects(cells) {
            (self.specials, self.fuses, self.falling) =
                (change(self.specials), change(self.fuses), change(self.falling));
        }
    }
}
