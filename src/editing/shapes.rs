//! Paints and removes the elements that take up more than one cell: pumpkins, caterpillars, trails and gnomes.

use super::cell_spec::{CellSpec, Ground};
use crate::rules::match3::{Cell, CellSet, Content, Element, Gnome, Goes, Kind, LevelSpec, Shape};

/// The cells of the whole pumpkin or caterpillar that `cell` is part of, or else just that cell.
pub fn whole_of(spec: &LevelSpec, cell: Cell) -> CellSet {
    let chain = spec.caterpillars.iter().find(|chain| chain.contains(&cell));
    match spec.board.exposed(cell) {
        Some((corner, owner)) if owner.kind.rule().shape == Shape::Square => {
            CellSet::of(corner) | (CellSet::of(corner).with_squares() & spec.board.cells_of(Kind::SquarePart))
        }
        _ => chain.map_or(CellSet::of(cell), |chain| chain.iter().copied().collect()),
    }
}

/// Gives `cell` new ground. Whatever was in it goes whole, so that no part of a pumpkin, caterpillar or trail is left.
pub fn replace(spec: &mut LevelSpec, cell: Cell, ground: Ground) {
    for other in whole_of(spec, cell) - CellSet::of(cell) {
        CellSpec::at(spec, other).on(Ground::Random).put(spec, other);
    }
    spec.caterpillars.retain(|chain| !chain.contains(&cell));
    spec.trails.retain(|trail| trail.first() != Some(&cell));
    CellSpec::at(spec, cell).on(ground).put(spec, cell);
}

fn put(spec: &mut LevelSpec, cell: Cell, element: Element) {
    CellSpec::at(spec, cell).on(Ground::Fixed(Content::Element(element))).put(spec, cell);
}

fn clear(spec: &mut LevelSpec, cells: impl IntoIterator<Item = Cell>) {
    cells.into_iter().for_each(|cell| replace(spec, cell, Ground::Random));
}

/// The 2×2 that a touch on `cell` means. At the board's right and bottom edges it lies inwards.
pub fn square_at(spec: &LevelSpec, cell: Cell) -> CellSet {
    CellSet::of(Cell::new(cell.column.min(spec.columns - 2), cell.row.min(spec.rows - 2))).with_squares()
}

pub fn paint_square(spec: &mut LevelSpec, cells: &[Cell], element: Element) {
    clear(spec, cells.iter().copied());
    for (index, cell) in CellSet::from_iter(cells.iter().copied()).into_iter().enumerate() {
        put(spec, cell, if index == 0 { element } else { Kind::SquarePart.fresh() });
    }
}

pub fn paint_chain(spec: &mut LevelSpec, path: &[Cell], head: Element) {
    clear(spec, path.iter().copied());
    for (index, &cell) in path.iter().enumerate() {
        put(spec, cell, if index == 0 { head } else { Kind::ChainPart.fresh() });
    }
    spec.caterpillars.push(path.to_vec());
}

/// A trail ends before the first hole on its way, and replaces any trail that it crosses.
pub fn paint_trail(spec: &mut LevelSpec, path: &[Cell], walker: Element) {
    let trail: Vec<Cell> = path.iter().copied().take_while(|&cell| spec.cells.contains(cell)).collect();
    let &[start, _, ..] = trail.as_slice() else { return };
    trail.iter().for_each(|&cell| remove_trail(spec, cell));
    replace(spec, start, Ground::Fixed(Content::Element(walker)));
    spec.trails.push(trail);
}

/// Removes the trail that goes through `cell`, with its hedgehog.
pub fn remove_trail(spec: &mut LevelSpec, cell: Cell) {
    let start = spec.trails.iter().find(|trail| trail.contains(&cell)).map(|trail| trail[0]);
    clear(spec, start);
}

/// Buries a gnome in the rectangle round `path`'s two ends, and adds frost where that has none.
pub fn paint_gnome(spec: &mut LevelSpec, path: &[Cell]) {
    let &[one, .., other] = path else { return };
    let at = Cell::new(one.column.min(other.column), one.row.min(other.row));
    let gnome = Gnome { at, columns: (one.column - other.column).abs() + 1, rows: (one.row - other.row).abs() + 1 };
    if (gnome.cells() - spec.cells).is_empty() {
        spec.gnomes.retain(|earlier| !earlier.cells().intersects(gnome.cells()));
        spec.gnomes.push(gnome);
        for cell in gnome.cells() - spec.board.cells_of(Kind::Frost) {
            spec.set_element(cell, Kind::Frost, Some(Kind::Frost.fresh()));
        }
    }
}

/// Cuts each trail short at its first hole, and removes the gnomes that have a hole.
pub fn remove_dangling(spec: &mut LevelSpec) {
    let cells = spec.cells;
    spec.gnomes.retain(|gnome| (gnome.cells() - cells).is_empty());
    let mut stranded = Vec::new();
    for trail in &mut spec.trails {
        let length = trail.iter().take_while(|&&cell| cells.contains(cell)).count();
        stranded.extend(trail.first().filter(|_| length == 1 && trail.len() > 1));
        trail.truncate(length);
    }
    clear(spec, stranded);
}

/// Whether `kind` is painted along a path, and not cell by cell.
pub fn has_path(kind: Kind) -> bool {
    kind.rule().shape == Shape::Chain || kind.rule().goes == Goes::AtTrailEnd
}
