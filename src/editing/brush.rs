//! The editor's brushes, and what each paints on a level's cells or erases from them.

use super::cell_spec::{CellSpec, Ground, include, reshape, set_spawners};
use super::{Mirror, shapes};
use crate::rules::match3::{
    Cell, CellSet, Content, Element, Goes, Kind, Lesson, LevelSpec, Piece, Portal, Shape, Slot,
};

/// The placeholder texts of a newly painted lesson, since a lesson's text cannot be empty.
const SWAP_LESSON_TEXT: &str = "Swap these two!";
const FIRING_LESSON_TEXT: &str = "Tap it twice!";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Random,
    Hole,
    Empty,
    Piece(Piece),
    /// Its kind's row decides how it is painted: cell by cell, as a 2×2, along a path or across a rectangle.
    Element(Element),
    Spawner,
    Exit,
    /// From the first cell of a stroke to its last.
    Portal,
    /// Through the cells of a stroke, in their order.
    Belt,
    /// The swap from the first cell of a stroke to its second, or the firing of a cell that is tapped twice.
    Lesson,
    /// The eraser. It finds the topmost thing on the first cell that has any, and erases only things of that kind.
    Rubber,
}

/// The kinds of thing that one cell can hold at the same time, topmost first.
#[derive(Clone, Copy, PartialEq)]
enum Layer {
    Lesson,
    Portal,
    Over,
    Content,
    Trail,
    Gnome,
    Frost,
    Belt,
    Meadow,
    Exit,
    Spawner,
    Hole,
}

impl Brush {
    /// Whether the order of a stroke's cells matters.
    pub fn joins_cells(self) -> bool {
        self.joins_two_ends() || self.follows_a_path() || self == Self::Lesson
    }

    /// Whether only the first and last cells of a stroke matter.
    pub(super) fn joins_two_ends(self) -> bool {
        matches!(self.layer(), Layer::Portal | Layer::Gnome)
    }

    /// Whether a stroke goes on until one of its cells is tapped again.
    pub(super) fn follows_a_path(self) -> bool {
        self == Self::Belt || matches!(self, Self::Element(element) if shapes::has_path(element.kind))
    }

    /// Whether `cell` already has exactly what this brush would paint.
    pub(super) fn is_on(self, spec: &LevelSpec, cell: Cell) -> bool {
        let cell_spec = CellSpec::at(spec, cell);
        match (self, self.layer()) {
            (Self::Random | Self::Rubber, _) => false,
            (Self::Empty, _) => cell_spec.ground == Ground::Fixed(Content::Empty),
            (Self::Piece(piece), _) => cell_spec.ground == Ground::Fixed(Content::Piece(piece)),
            (Self::Element(element), Layer::Content) => {
                let mut whole = shapes::whole_of(spec, cell).into_iter();
                whole.any(|part| spec.board.content(part) == Content::Element(element))
            }
            (Self::Element(element), Layer::Over) => cell_spec.over == Some(element),
            (Self::Element(element), Layer::Frost) => cell_spec.frost == element.count,
            (Self::Spawner, _) => spec.spawner_cells().contains(cell),
            // Only entrances count, since a portal's exit may also be the entrance of the next.
            (Self::Portal, _) => spec.portals.iter().any(|portal| portal.from == cell),
            (_, layer) => layer.is_on(spec, cell),
        }
    }

    pub(super) fn paint(self, spec: &mut LevelSpec, path: &[Cell], mirror: Mirror) {
        if self == Self::Rubber {
            let topmost = |&cell: &Cell| Layer::ALL.into_iter().find(|layer| layer.is_on(spec, cell));
            // A stroke along the foot of the board is meant for what is painted there, if anything is.
            let painted = path.iter().filter_map(topmost).find(|&layer| layer != Layer::Exit);
            if let Some(layer) = painted.or_else(|| path.iter().find_map(topmost)) {
                layer.clear_along(spec, path, mirror);
            }
            return;
        }
        let images = self.layer().images(spec, path, mirror);
        match self {
            Self::Portal => paint_portals(spec, &images),
            Self::Belt => paint_belts(spec, images),
            Self::Lesson => paint_lesson(spec, path),
            Self::Element(element) if element.kind.rule().shape == Shape::Square => {
                let squares = path.iter().map(|&cell| Vec::from_iter(shapes::square_at(spec, cell)));
                let squares: Vec<_> = squares.flat_map(|square| mirror.images(&square, spec)).collect();
                paint_apart(spec, &squares, |spec, square| shapes::paint_square(spec, square, element));
            }
            Self::Element(_) if self.layer() == Layer::Gnome => paint_apart(spec, &images, shapes::paint_gnome),
            Self::Element(element) if self.layer() == Layer::Trail => {
                paint_apart(spec, &images, |spec, path| shapes::paint_trail(spec, path, element));
            }
            Self::Element(element) if self.follows_a_path() => {
                paint_apart(spec, &images, |spec, path| shapes::paint_chain(spec, path, element));
            }
            _ => reshape(spec, |spec| images.into_iter().flatten().for_each(|cell| self.paint_cell(spec, cell))),
        }
    }

    pub(super) fn erase(self, spec: &mut LevelSpec, cell: Cell, mirror: Mirror) {
        self.layer().clear_along(spec, &[cell], mirror);
    }

    fn paint_cell(self, spec: &mut LevelSpec, cell: Cell) {
        match self {
            Self::Random => shapes::replace(spec, cell, Ground::Random),
            Self::Hole => shapes::replace(spec, cell, Ground::Hole),
            Self::Empty => shapes::replace(spec, cell, Ground::Fixed(Content::Empty)),
            Self::Piece(piece) => shapes::replace(spec, cell, Ground::Fixed(Content::Piece(piece))),
            Self::Element(element) if self.layer() == Layer::Content => {
                shapes::replace(spec, cell, Ground::Fixed(Content::Element(element)))
            }
            _ if !spec.cells.contains(cell) => {}
            Self::Element(element) => spec.set_element(cell, element.kind, Some(element)),
            Self::Spawner => set_spawners(spec, spec.spawner_cells() | CellSet::of(cell)),
            Self::Exit => spec.exits |= CellSet::of(cell),
            Self::Portal | Self::Belt | Self::Lesson | Self::Rubber => {}
        }
    }

    fn layer(self) -> Layer {
        match self {
            Self::Random | Self::Empty | Self::Piece(_) | Self::Rubber => Layer::Content,
            Self::Element(element) => match element.kind.rule().slot {
                _ if element.kind.rule().goes == Goes::AtTrailEnd => Layer::Trail,
                Slot::Falling | Slot::Standing => Layer::Content,
                Slot::Lock | Slot::Cover => Layer::Over,
                Slot::Under => Layer::Frost,
                Slot::Floor => Layer::Meadow,
                Slot::Buried => Layer::Gnome,
            },
            Self::Hole => Layer::Hole,
            Self::Spawner => Layer::Spawner,
            Self::Exit => Layer::Exit,
            Self::Portal => Layer::Portal,
            Self::Belt => Layer::Belt,
            Self::Lesson => Layer::Lesson,
        }
    }
}

impl Layer {
    const ALL: [Self; 12] = {
        use Layer::*;
        [Lesson, Portal, Over, Content, Trail, Gnome, Frost, Belt, Meadow, Exit, Spawner, Hole]
    };

    fn images(self, spec: &LevelSpec, path: &[Cell], mirror: Mirror) -> Vec<Vec<Cell>> {
        match self {
            Self::Lesson => Mirror::Off.images(path, spec),
            Self::Portal | Self::Exit | Self::Spawner => mirror.horizontal_only().images(path, spec),
            _ => mirror.images(path, spec),
        }
    }

    fn is_on(self, spec: &LevelSpec, cell: Cell) -> bool {
        let cell_spec = CellSpec::at(spec, cell);
        match self {
            Self::Lesson => spec.lesson.as_ref().is_some_and(|lesson| [lesson.from, lesson.target].contains(&cell)),
            Self::Portal => spec.portals.iter().any(|portal| [portal.from, portal.to].contains(&cell)),
            Self::Exit => spec.exits.contains(cell),
            Self::Over => cell_spec.over.is_some(),
            Self::Content => matches!(cell_spec.ground, Ground::Fixed(_)),
            Self::Trail => spec.trails.iter().any(|trail| trail.contains(&cell)),
            Self::Gnome => spec.gnome_cells().contains(cell),
            Self::Frost => cell_spec.frost > 0,
            Self::Belt => spec.belts.iter().any(|belt| belt.contains(&cell)),
            Self::Meadow => cell_spec.has_meadow,
            // The default spawners along the top do not count, so the eraser leaves them. Only the spawner brush
            // removes them.
            Self::Spawner => (spec.spawner_cells() - spec.topmost_cells()).contains(cell),
            Self::Hole => cell_spec.ground == Ground::Hole,
        }
    }

    fn clear_along(self, spec: &mut LevelSpec, path: &[Cell], mirror: Mirror) {
        let cells = self.images(spec, path, mirror).concat();
        reshape(spec, |spec| cells.into_iter().for_each(|cell| self.clear(spec, cell)));
    }

    fn clear(self, spec: &mut LevelSpec, cell: Cell) {
        match self {
            Self::Spawner => set_spawners(spec, spec.spawner_cells() - CellSet::of(cell)),
            _ if !self.is_on(spec, cell) => {}
            Self::Lesson => spec.lesson = None,
            Self::Portal => spec.portals.retain(|portal| ![portal.from, portal.to].contains(&cell)),
            Self::Exit => include(&mut spec.exits, cell, false),
            Self::Over => spec.set_element(cell, Kind::Lock, None),
            Self::Content | Self::Hole => shapes::replace(spec, cell, Ground::Random),
            Self::Trail => shapes::remove_trail(spec, cell),
            Self::Gnome => spec.gnomes.retain(|gnome| !gnome.cells().contains(cell)),
            Self::Frost => spec.set_element(cell, Kind::Frost, None),
            Self::Belt => spec.belts.retain(|belt| !belt.contains(&cell)),
            Self::Meadow => spec.set_element(cell, Kind::Meadow, None),
        }
    }
}

/// Paints each of `shapes` that shares no cell with one before it.
fn paint_apart(spec: &mut LevelSpec, shapes: &[Vec<Cell>], paint: impl Fn(&mut LevelSpec, &[Cell])) {
    let mut painted = CellSet::EMPTY;
    reshape(spec, |spec| {
        for shape in shapes {
            let cells: CellSet = shape.iter().copied().collect();
            if !cells.intersects(painted) {
                paint(spec, shape);
                painted |= cells;
            }
        }
    });
}

/// Adds a portal for each path. It replaces any portal that shares an end with it.
fn paint_portals(spec: &mut LevelSpec, paths: &[Vec<Cell>]) {
    let mut painted: Vec<Portal> = Vec::new();
    for path in paths {
        let &[from, .., to] = path.as_slice() else { continue };
        let clashes = |other: &Portal| other.from == from || other.to == to;
        if from != to && spec.cells.contains(from) && spec.cells.contains(to) && !painted.iter().any(clashes) {
            spec.portals.retain(|other| !clashes(other));
            painted.push(Portal { from, to });
        }
    }
    spec.portals.extend(painted);
}

/// Adds a belt for each path. It replaces any belt that it crosses. A mirror image that would cross the new belt is
/// skipped.
fn paint_belts(spec: &mut LevelSpec, paths: Vec<Vec<Cell>>) {
    let mut painted = CellSet::EMPTY;
    for mut belt in paths {
        belt.retain(|&cell| spec.cells.contains(cell));
        let cells: CellSet = belt.iter().copied().collect();
        if belt.len() > 1 && !cells.intersects(painted) {
            spec.belts.retain(|other| !other.iter().any(|&cell| cells.contains(cell)));
            spec.belts.push(belt);
            painted |= cells;
        }
    }
}

fn paint_lesson(spec: &mut LevelSpec, path: &[Cell]) {
    let (from, target, usual_text) = match *path {
        [from, target, ..] => (from, target, SWAP_LESSON_TEXT),
        [cell] if spec.board.specials().contains(cell) => (cell, cell, FIRING_LESSON_TEXT),
        _ => return,
    };
    if spec.cells.contains(from) && spec.cells.contains(target) {
        let own_text = spec.lesson.take().map(|lesson| lesson.text);
        let own_text = own_text.filter(|text| ![SWAP_LESSON_TEXT, FIRING_LESSON_TEXT].contains(&text.as_str()));
        spec.lesson = Some(Lesson { text: own_text.unwrap_or_else(|| usual_text.to_owned()), from, target });
    }
}
