//! What gravity needs to know of the board, kept up to date from step to step.

use crate::rules::match3::CellSet;
use crate::rules::match3::level::FallPaths;

/// The cells that pieces can fall through, split into those that hold something and those that are empty.
pub struct Occupancy<'a> {
    pub filled: CellSet,
    pub empty: CellSet,
    /// A bit for each portal, by its index, whose entrance is filled.
    loaded_portals: u128,
    /// A bit for each portal whose exit is empty.
    open_portals: u128,
    pub fall_paths: &'a FallPaths,
}

impl<'a> Occupancy<'a> {
    pub fn new(filled: CellSet, empty: CellSet, fall_paths: &'a FallPaths) -> Self {
        let mut occupancy = Self { filled, empty, loaded_portals: 0, open_portals: 0, fall_paths };
        occupancy.toggle_portals(filled, empty);
        occupancy
    }

    #[inline]
    pub fn shift(&mut self, left: CellSet, reached: CellSet) {
        self.filled = (self.filled - left) | reached;
        self.empty = (self.empty | left) - reached;
        let changed = left.toggled(reached);
        if changed.intersects(self.fall_paths.portal_ends) {
            self.toggle_portals(changed, changed);
        }
    }

    fn toggle_portals(&mut self, entrances: CellSet, exits: CellSet) {
        for entrance in (entrances & self.fall_paths.portal_entrances).indexes() {
            self.loaded_portals ^= 1 << self.fall_paths.portal_from[entrance];
        }
        for exit in (exits & self.fall_paths.portal_exits).indexes() {
            self.open_portals ^= 1 << self.fall_paths.portal_to[exit];
        }
    }

    /// The first portal, from index `first` on, that has a piece to send and room for it.
    pub fn next_ready_portal(&self, first: u32) -> Option<u32> {
        let ready = (self.loaded_portals & self.open_portals) >> first;
        (ready != 0).then(|| first + ready.trailing_zeros())
    }
}
