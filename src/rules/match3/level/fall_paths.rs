//! The paths along which pieces can fall and slide, computed once for each level.

use super::{LevelSpec, Portal};
use crate::rules::match3::cells::CellIndex;
use crate::rules::match3::{Cell, CellMap, CellSet};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FallPaths {
    pub spawners: CellSet,
    /// The portals' `from` cells. A piece in one goes through the portal, and never drops or slides.
    pub portal_entrances: CellSet,
    pub portal_exits: CellSet,
    /// The entrances and the exits.
    pub portal_ends: CellSet,
    /// For each entrance, and for each exit, the index of its portal in the level's list.
    pub portal_from: CellMap<u8>,
    pub portal_to: CellMap<u8>,
    /// For each cell, the one that a straight fall leads to: the cell below, or a portal's exit.
    pub next: CellMap<CellIndex>,
    pub may_slide_left: CellSet,
    pub may_slide_right: CellSet,
    /// Whether paths merge, so that a newly spawned piece and a falling one could compete for a cell.
    pub have_junctions: bool,
    /// Where there are junctions, each whole run of a column that has a spawner at its top, and no other spawner or
    /// portal. How soon a piece comes to rest in one makes no difference to anything else.
    pub chutes: CellSet,
}

impl FallPaths {
    pub(super) fn of(spec: &LevelSpec) -> Self {
        let spawners = spec.spawner_cells();
        let portal_entrances: CellSet = spec.portals.iter().map(|portal| portal.from).collect();
        let portal_exits: CellSet = spec.portals.iter().map(|portal| portal.to).collect();
        let mut fall_paths = Self {
            spawners,
            portal_entrances,
            portal_exits,
            portal_ends: portal_entrances | portal_exits,
            portal_from: CellMap::filled(0),
            portal_to: CellMap::filled(0),
            next: CellMap::filled(Cell::new(0, 0).index()),
            may_slide_left: (spec.cells - portal_entrances) & spec.cells.up().right(),
            may_slide_right: (spec.cells - portal_entrances) & spec.cells.up().left(),
            have_junctions: !spec.portals.is_empty() || spawners.intersects(spec.cells.down()),
            chutes: CellSet::EMPTY,
        };
        for cell in spec.cells.indexes() {
            fall_paths.next[cell] = cell.offset(0, 1);
        }
        for (portal, index) in spec.portals.iter().zip(0..=u8::MAX) {
            (fall_paths.portal_from[portal.from], fall_paths.portal_to[portal.to]) = (index, index);
            fall_paths.next[portal.from] = portal.to.index();
        }
        fall_paths.find_chutes(spec.cells);
        fall_paths.forbid_cyclic_slides(spec);
        fall_paths
    }

    /// The cells one step on from `cells` in a straight fall: the cell below, or a portal's exit.
    pub fn straight_from(&self, cells: CellSet, portals: &[Portal]) -> CellSet {
        let exits = portals.iter().filter(|portal| cells.contains(portal.from)).map(|portal| portal.to);
        (cells - self.portal_entrances).down() | exits.collect()
    }

    /// The cells of `open` that straight falls from `cells` reach without leaving `open`. Each cell is visited once.
    /// No two portals may share an entrance.
    pub fn downstream(&self, cells: CellSet, open: CellSet) -> CellSet {
        let (mut unreached, mut front) = (open, cells);
        while !front.is_empty() {
            let entrances = (front & self.portal_entrances).indexes();
            let exits = entrances.fold(CellSet::EMPTY, |exits, entrance| exits | self.next[entrance].set());
            front = ((front - self.portal_entrances).down() | exits) & unreached;
            unreached -= front;
        }
        open - unreached
    }

    /// The cells that one fall or slide can reach from `cells`, ignoring obstacles.
    pub(super) fn onward(&self, cells: CellSet, spec: &LevelSpec) -> CellSet {
        let slid = (cells & self.may_slide_left).down().left() | (cells & self.may_slide_right).down().right();
        (self.straight_from(cells, &spec.portals) | slid) & spec.cells
    }

    fn find_chutes(&mut self, cells: CellSet) {
        if !self.have_junctions {
            return;
        }
        for top in (self.spawners - cells.down()).indexes() {
            let run = top.set().flood(|run| run.down() & cells);
            if !run.intersects(self.portal_ends | (self.spawners - top.set())) {
                self.chutes |= run;
            }
        }
    }

    /// With portals, a slide can close a loop. This forbids every slide whose end leads back to its start by any falls
    /// and slides. What is left has no cycle, and does not depend on the order in which slides are examined.
    fn forbid_cyclic_slides(&mut self, spec: &LevelSpec) {
        if spec.portals.is_empty() {
            return;
        }
        let onward = |cells| self.onward(cells, spec);
        let without_cycles = |starts: CellSet, sideways| {
            let leads_back = |&start: &Cell| CellSet::of(start.offset(sideways, 1)).flood(onward).contains(start);
            starts - starts.into_iter().filter(leads_back).collect()
        };
        (self.may_slide_left, self.may_slide_right) =
            (without_cycles(self.may_slide_left, -1), without_cycles(self.may_slide_right, 1));
    }
}
