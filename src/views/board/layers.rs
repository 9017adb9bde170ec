//! What lies under or over cells and never moves: frost, meadow, gnomes, trails, the links of caterpillars, and mist.

use super::figure::is_bank;
use super::frost::Occupant;
use super::{center_of, frost, mist};
use crate::engine::{Rect, Sprite};
use crate::resources::Art;
use crate::rules::match3::{
    Board, Cell, CellMap, CellSet, Change, Content, Element, Gnome, Kind, LevelSpec, Shape, Slot,
};
use crate::ui::Painter;
use glam::{Vec2, vec2};
use std::f32::consts::FRAC_PI_2;

/// The opacity of frost over a gnome, for one layer and for two.
const FROST_OVER_A_GNOME: [f32; 2] = [0.14, 0.3];
/// One unit of the picture of a gnome's bed, in cells.
const GNOME_BED_SCALE: f32 = 1.0 / 128.0;
/// The opacity of frost or meadow over a stream.
const OVER_A_STREAM: f32 = 0.4;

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

    /// Draws what lies over the floor and its streams, and under the pieces.
    pub(super) fn draw_beneath(&self, painter: &mut Painter, spec: &LevelSpec, occupant: impl Fn(Cell) -> Occupant) {
        let streams: CellSet = spec.belts.iter().flatten().copied().collect();
        let opacity = |cell| if streams.contains(cell) { OVER_A_STREAM } else { 1.0 };
        for cell in self.meadow {
            painter.add(painter.sprite(Art::Meadow, center_of(cell), 1.0).faded(opacity(cell)));
        }
        let mut see_through = CellSet::EMPTY;
        for gnome in self.buried_gnomes(spec) {
            see_through |= gnome.cells();
            // A bright bed shows round the pieces, where the gnome himself is hidden.
            let size = vec2(gnome.columns as f32, gnome.rows as f32);
            painter.group(center_of(gnome.at) - 0.5, GNOME_BED_SCALE, 1.0, |painter| {
                let bed = Rect { min: Vec2::ZERO, max: size / GNOME_BED_SCALE };
                painter.panel(Art::GnomeBed, bed);
            });
            painter.add(gnome_sprite(painter, gnome));
        }
        for cell in self.trails {
            painter.art(Art::TrailStone, center_of(cell), 1.0);
        }
        for (cell, layers) in self.frosted(spec) {
            let over_gnome = FROST_OVER_A_GNOME[usize::from(layers > 1)];
            frost::draw_tile(
                painter,
                cell,
                layers,
                occupant(cell),
                if see_through.contains(cell) { over_gnome } else { opacity(cell) },
            );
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

    pub(super) fn draw_above(&self, painter: &mut Painter, spec: &LevelSpec, occupant: impl Fn(Cell) -> Occupant) {
        let is_filled = |cell| occupant(cell).figure.content != Content::Empty;
        for (cell, layers) in self.frosted(spec) {
            frost::draw_lip(painter, cell, layers, occupant(cell));
        }
        // The pieces hide most of a gnome, so he peeps out between them.
        for gnome in self.buried_gnomes(spec).filter(|gnome| gnome.cells().into_iter().any(is_filled)) {
            let between = |cells| f32::from(cells as u8 / 2).max(0.8);
            let at = center_of(gnome.at) - 0.5 + vec2(between(gnome.columns), between(gnome.rows));
            painter.art(Art::GoalGnome, at, 0.54);
        }
        mist::draw_banks(painter, self.misty);
        for step in spec.trails.iter().flat_map(|trail| trail.windows(2)).filter(|step| self.trails.contains(step[1])) {
            let (from, to) = (center_of(step[0]), center_of(step[1]));
            let print = painter.sprite(Art::TrailPrint, from.midpoint(to), 0.42);
            painter.add(print.turned((to - from).to_angle() + FRAC_PI_2));
        }
        for home in self.homes(spec).filter(|&home| is_filled(home)) {
            painter.art(Art::HedgehogHome, center_of(home) + 0.27, 0.52);
        }
        mist::draw_plates(painter, self.misty, &self.mist);
    }

    /// The cells whose frost can be seen, with their layers.
    fn frosted(&self, spec: &LevelSpec) -> impl Iterator<Item = (Cell, u8)> {
        (spec.cells - self.misty).into_iter().map(|cell| (cell, self.frost[cell])).filter(|&(_, layers)| layers > 0)
    }

    fn buried_gnomes(&self, spec: &LevelSpec) -> impl Iterator<Item = Gnome> {
        spec.gnomes.iter().copied().filter(|gnome| self.gnomes.contains(gnome.at))
    }

    fn homes(&self, spec: &LevelSpec) -> impl Iterator<Item = Cell> {
        spec.trails.iter().filter_map(|trail| trail.last().copied()).filter(|&home| self.trails.contains(home))
    }
}

/// The picture is twice as tall as it is wide. It lies on its side in a wide rectangle.
pub fn gnome_sprite(painter: &Painter, gnome: Gnome) -> Sprite {
    let size = vec2(gnome.columns as f32, gnome.rows as f32);
    let width = size.min_element().min(size.max_element() / 2.0);
    let sprite = painter.sprite(Art::Gnome, center_of(gnome.at) - 0.5 + size / 2.0, width);
    sprite.turned(if size.x > size.y { -FRAC_PI_2 } else { 0.0 })
}
