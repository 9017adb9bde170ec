//! What elements do at the end of a wave, once its hits are over and before the board settles. None of it hits anything.

use super::damage::ELEMENT_POINTS;
use super::turn::Turn;
use super::wave::Wave;
use super::{CellSet, Change, Content, Event, EventSink, Goes, Kind, OnHit};

/// For an acorn that leaves, a hedgehog that gets home and a gnome that is found.
pub(super) const PRIZE_POINTS: u64 = 500;

impl<S: EventSink> Turn<'_, S> {
    /// `removed_colors` is how many pieces of each colour the wave removed.
    pub fn after_hits(&mut self, wave: &mut Wave, removed_colors: [u32; 6]) {
        self.spread_meadow(wave);
        self.open_doors(wave.unlockers);
        self.count_down_banks(wave, removed_colors);
        self.judge_lanterns();
        self.find_gnomes(wave.thawed);
        self.walk_trails();
        self.throw(wave);
    }

    fn open_doors(&mut self, keys: CellSet) {
        for key in keys {
            for kind in Kind::those(|rule| matches!(rule.goes, Goes::By(_))) {
                self.change_each(kind, |turn, cell, door| {
                    turn.change(Change::wear(cell, door, 1), Some(key), ELEMENT_POINTS);
                });
            }
        }
    }

    fn count_down_banks(&mut self, wave: &mut Wave, removed_colors: [u32; 6]) {
        if self.game.board.covered.is_empty() {
            return;
        }
        for (cells, cover) in self.game.board.banks() {
            let removed = cover.color.map_or(0, |color| removed_colors[color as usize]);
            for (index, cell) in cells.into_iter().enumerate().filter(|_| removed > 0) {
                let change = Change::wear(cell, cover, removed);
                let points = if change.after.is_none() { ELEMENT_POINTS } else { 0 };
                self.change(Change { counts: change.counts && index == 0, ..change }, None, points);
            }
            wave.uncovered |= cells - self.game.board.covered;
        }
    }

    fn judge_lanterns(&mut self) {
        for kind in self.level.kinds_where(|rule| rule.goes == Goes::WhenAllLit) {
            if self.game.board.elements(kind).all(|(_, lantern)| lantern.count > 0) {
                self.change_each(kind, |turn, cell, _| turn.change(Change::gone(cell, kind), None, 0));
            }
        }
    }

    fn find_gnomes(&mut self, thawed: CellSet) {
        for gnome in self.level.spec().gnomes.iter().filter(|_| !thawed.is_empty()) {
            if gnome.cells().intersects(thawed) && !gnome.cells().intersects(self.game.board.frost[0]) {
                self.change(Change::gone(gnome.at, Kind::Gnome), None, PRIZE_POINTS);
            }
        }
    }

    /// Walks each hedgehog as far as its trail is empty. Returns whether any moved.
    pub fn walk_trails(&mut self) -> bool {
        let mut has_walked = false;
        for trail in &self.level.spec().trails {
            let Some((walker, ahead)) = self.game.board.walker_on(trail) else { continue };
            for step in ahead.windows(2) {
                let (from, to) = (step[0], step[1]);
                if self.game.board.content(to) != Content::Empty {
                    break;
                }
                has_walked = true;
                self.game.board.set(from, Content::Empty);
                self.game.board.put(to, Content::Element(walker));
                self.emit(Event::Walked { from, to });
                if trail.last() == Some(&to) {
                    self.send_off(to, walker.kind);
                }
            }
        }
        has_walked
    }

    fn throw(&mut self, wave: &Wave) {
        for from in wave.throwers {
            let Some(OnHit::Throw(kind)) = self.game.board.thing(from).map(|shed| shed.kind.rule().on_hit) else {
                continue;
            };
            let board = &self.game.board;
            let candidates = board.free(board.plain()) - wave.uncovered;
            if self.needs_more(kind)
                && let Some(to) = candidates.pick(&mut self.game.rng)
            {
                let element = self.add_element(to, kind);
                self.emit(Event::Thrown { from, to, element });
            }
        }
    }
}
