//! What lies under or over cells and never moves: frost, meadow, gnomes, trails, the links of caterpillars, and mist.

use super::center_of;
use super::figure::is_bank;
use super::looks::frame_of;
use crate::engine::{Sprite, TextStyle};
use crate::resources::{Art, animal};
use crate::rules::match3::{Board, Cell, CellMap, CellSet, Change, Element, Gnome, Kind, LevelSpec, Shape, Slot};
use crate::ui::{Painter, palette};
use glam::{Vec2, vec2};
use std::f32::consts::FRAC_PI_2;

/// Mist is drawn in larger frames, so that the cells of a bank join up.
const MIST_WIDTH: f32 = 1.25;
const FROST_OVER_A_GNOME: f32 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CellLayers {
    pub frost: CellMap<u8>,
    pub meadow: CellSet,
    /// The top left cell of each gnome that has not been found.
    pub gnomes: CellSet,
    /// The cells that hedgehogs have yet to walk.
    pub trails: CellSet,
    caterpillars: CellSet,
    mist: CellMap<Option<Element>>,
    pub misty: CellSet,
}

impl CellLayers {
    pub fn of(spec: &LevelSpec, board: &Board) -> Self {
        let ahead = spec.trails.iter().filter_map(|trail| board.walker_on(trail)).flat_map(|(_, cells)| &cells[1..]);
        let frosted = board.in_slot(Slot::Under);
        let mut layers = Self {
            frost: CellMap::filled(0),
            meadow: board.in_slot(Slot::Floor),
            gnomes: spec
                .gnomes
                .iter()
                .filter(|gnome| gnome.cells().intersects(frosted))
                .map(|gnome| gnome.at)
                .collect(),
            trails: ahead.copied().collect(),
            caterpillars: board.cells_of(Kind::Caterpillar) | board.cells_of(Kind::ChainPart),
            mist: CellMap::filled(None),
            misty: CellSet::EMPTY,
        };
        frosted.into_iter().for_each(|cell| layers.frost[cell] = board.frost_at(cell));
        for (cells, cover) in board.banks() {
            layers.misty |= cells;
            cells.into_iter().for_each(|cell| layers.mist[cell] = Some(cover));
        }
        layers
    }

    pub fn apply(&mut self, Change { cell, kind, after, .. }: Change) {
        let (rule, gone) = (kind.rule(), if after.is_none() { CellSet::of(cell) } else { CellSet::EMPTY });
        match rule.slot {
            Slot::Under => self.frost[cell] = after.map_or(0, |frost| frost.count),
            Slot::Floor => self.meadow |= CellSet::of(cell),
            Slot::Buried => self.gnomes -= gone,
            Slot::Cover if is_bank(kind) => (self.mist[cell], self.misty) = (after, self.misty - gone),
            Slot::Standing if rule.shape == Shape::Chain => self.caterpillars -= gone,
            _ => {}
        }
    }

    /// Draws what lies under belts.
    pub(super) fn draw_floor(&self, painter: &mut Painter, spec: &LevelSpec) {
        for cell in self.meadow {
            painter.art(Art::Meadow, center_of(cell), 1.0);
        }
        for &gnome in spec.gnomes.iter().filter(|gnome| self.gnomes.contains(gnome.at)) {
            painter.add(gnome_sprite(painter, gnome));
        }
    }

    /// Draws what lies over belts and under the pieces.
    pub(super) fn draw_beneath(&self, painter: &mut Painter, spec: &LevelSpec) {
        for cell in self.trails {
            painter.art(Art::TrailStone, center_of(cell), 1.0);
        }
        let see_through = spec.gnome_cells();
        for cell in spec.cells.into_iter().filter(|&cell| self.frost[cell] > 0) {
            let Some(art) = frame_of(Kind::Frost.with(self.frost[cell])) else { continue };
            let opacity = if see_through.contains(cell) { FROST_OVER_A_GNOME } else { 1.0 };
            painter.add(painter.sprite(art, center_of(cell), 1.0).faded(opacity));
        }
        for home in self.homes(spec) {
            painter.art(Art::HedgehogHome, center_of(home), 1.0);
        }
        for link in spec.caterpillars.iter().flat_map(|chain| chain.windows(2)) {
            if self.caterpillars.contains(link[0]) && self.caterpillars.contains(link[1]) {
                painter.art(Art::CaterpillarLink, center_of(link[0]).midpoint(center_of(link[1])), 1.0);
            }
        }
    }

    /// `is_filled` tells whether anything is in a cell.
    pub(super) fn draw_above(&self, painter: &mut Painter, spec: &LevelSpec, is_filled: impl Fn(Cell) -> bool) {
        for cell in self.misty {
            painter.art(Art::MistRim, center_of(cell), MIST_WIDTH);
        }
        for cell in self.misty {
            painter.add(mist_sprite(painter, cell));
        }
        for step in spec.trails.iter().flat_map(|trail| trail.windows(2)).filter(|step| self.trails.contains(step[1])) {
            let (from, to) = (center_of(step[0]), center_of(step[1]));
            let print = painter.sprite(Art::TrailPrint, from.midpoint(to), 0.42);
            painter.add(print.turned((to - from).to_angle() + FRAC_PI_2));
        }
        for home in self.homes(spec).filter(|&home| is_filled(home)) {
            painter.art(Art::HedgehogHome, center_of(home) + 0.27, 0.52);
        }
        let mut left = self.misty;
        while let Some((first, Some(cover))) = left.first().map(|first| (first, self.mist[first])) {
            let alike: CellSet = left.into_iter().filter(|&cell| self.mist[cell] == Some(cover)).collect();
            let bank = CellSet::of(first).flood(|cells| cells.neighbors() & alike);
            painter.group(middle_of(bank), if bank.len() > 3 { 1.5 } else { 1.08 }, 1.0, |painter| {
                draw_mist_plate(painter, cover)
            });
            left -= bank;
        }
    }

    fn homes(&self, spec: &LevelSpec) -> impl Iterator<Item = Cell> {
        spec.trails.iter().filter_map(|trail| trail.last().copied()).filter(|&home| self.trails.contains(home))
    }
}

/// Draws a bank's animal and count, one unit wide and centred on the origin.
pub fn draw_mist_plate(painter: &mut Painter, cover: Element) {
    painter.art(Art::MistPlate, Vec2::ZERO, 1.0);
    if let Some(color) = cover.color {
        painter.art(animal(color).faces[0], vec2(-0.22, 0.0), 0.46);
    }
    painter.text(cover.count, vec2(0.21, 0.0), TextStyle::new(0.36, palette::TEXT).within(0.38));
}

/// The centre of some joined cells if that is well inside them, and otherwise the middle of the cell nearest to it.
fn middle_of(cells: CellSet) -> Vec2 {
    let mean = cells.into_iter().map(center_of).sum::<Vec2>() / cells.len() as f32;
    let is_inside = |point: Vec2| cells.contains(Cell::new(point.x as i32, point.y as i32));
    if [Vec2::ONE, Vec2::NEG_ONE, vec2(1.0, -1.0), vec2(-1.0, 1.0)].iter().all(|&way| is_inside(mean + way * 0.4)) {
        return mean;
    }
    let by_distance = |one: &Vec2, other: &Vec2| one.distance(mean).total_cmp(&other.distance(mean));
    cells.into_iter().map(center_of).min_by(by_distance).unwrap_or(mean)
}

pub fn mist_sprite(painter: &Painter, cell: Cell) -> Sprite {
    let art = [Art::Mist, Art::Mist2, Art::Mist, Art::Mist3, Art::Mist][(cell.column * 3 + cell.row * 7) as usize % 5];
    painter.sprite(art, center_of(cell), MIST_WIDTH).mirrored_if((cell.column + cell.row) % 2 == 1)
}

/// The picture is twice as tall as it is wide. It lies on its side in a wide rectangle.
pub fn gnome_sprite(painter: &Painter, gnome: Gnome) -> Sprite {
    let size = vec2(gnome.columns as f32, gnome.rows as f32);
    let width = size.min_element().min(size.max_element() / 2.0);
    let sprite = painter.sprite(Art::Gnome, center_of(gnome.at) - 0.5 + size / 2.0, width);
    sprite.turned(if size.x > size.y { -FRAC_PI_2 } else { 0.0 })
}
