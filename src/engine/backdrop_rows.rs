//! Which rows of a backdrop its picture holds, and where. As the backdrop scrolls, the rows that come into view take
//! the place of those that have left it, so nothing is drawn twice and nothing is moved.

use arrayvec::ArrayVec;
use std::ops::Range;

/// Rows of a backdrop that lie together in its picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Band {
    pub rows: Range<i32>,
    /// A row plus this is its row in the picture.
    pub offset: i32,
}

impl Band {
    pub fn picture_rows(&self) -> Range<i32> {
        self.rows.start + self.offset..self.rows.end + self.offset
    }

    /// The same part of the picture, when the backdrop's rows are numbered `by` higher.
    pub fn moved(&self, by: i32) -> Self {
        Self { rows: self.rows.start + by..self.rows.end + by, offset: self.offset - by }
    }
}

/// The height of the picture for a canvas that is `canvas` high. The spare rows let one frame's new rows lie together,
/// and so be one draw call. A GPU's largest texture is a power of two, so they stop at one.
pub fn picture_height(canvas: u32) -> u32 {
    (canvas + canvas / 12).min(canvas.next_power_of_two())
}

#[derive(Default)]
pub struct BackdropRows {
    /// From the top down, with no row missing between them.
    pub bands: ArrayVec<Band, 2>,
}

impl BackdropRows {
    /// Holds just the `wanted` rows, in a picture that is `height` high. Returns those that must now be drawn.
    pub fn hold(&mut self, wanted: Range<i32>, height: i32) -> Option<Band> {
        self.bands.retain(|band| {
            band.rows = band.rows.start.max(wanted.start)..band.rows.end.min(wanted.end);
            !band.rows.is_empty()
        });
        let held = self.bands.first().zip(self.bands.last()).map(|(first, last)| first.rows.start..last.rows.end);
        let added = match held {
            _ if wanted.is_empty() => return None,
            Some(held) if held == wanted => return None,
            Some(held) if held.end == wanted.end => self.add(wanted.start..held.start, true, height),
            Some(held) if held.start == wanted.start => self.add(held.end..wanted.end, false, height),
            _ => None,
        };
        added.or_else(|| {
            let whole = Band { offset: -wanted.start, rows: wanted };
            self.bands = ArrayVec::from_iter([whole.clone()]);
            Some(whole)
        })
    }

    /// Puts `rows` beside their neighbours, or else at the picture's other end. `None` if neither has room.
    fn add(&mut self, rows: Range<i32>, is_above: bool, height: i32) -> Option<Band> {
        let has_room = |band: &Band| {
            let new = band.picture_rows();
            let is_apart = |held: Range<i32>| held.end <= new.start || new.end <= held.start;
            new.start >= 0 && new.end <= height && self.bands.iter().map(Band::picture_rows).all(is_apart)
        };
        let neighbour = if is_above { 0 } else { self.bands.len() - 1 };
        let beside = Band { rows: rows.clone(), offset: self.bands[neighbour].offset };
        let wrapped = Band { rows: rows.clone(), offset: if is_above { height - rows.end } else { -rows.start } };
        if has_room(&beside) {
            let held = &mut self.bands[neighbour].rows;
            *held = held.start.min(rows.start)..held.end.max(rows.end);
            Some(beside)
        } else if has_room(&wrapped) {
            self.bands.try_insert(usize::from(!is_above), wrapped.clone()).ok().map(|()| wrapped)
        } else {
            None
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Scrolls by each step in turn, checks that the picture holds every row in view, and counts the rows drawn.
    fn rows_drawn(steps: impl Iterator<Item = i32>) -> usize {
        let height = picture_height(96) as i32;
        let (mut held, mut picture) = (BackdropRows::default(), vec![None; height as usize]);
        let (mut top, mut drawn) = (0, 0);
        for step in steps {
            top += step;
            if let Some(band) = held.hold(top..top + 96, height) {
                drawn += band.rows.len();
                band.picture_rows().zip(band.rows).for_each(|(at, row)| picture[at as usize] = Some(row));
            }
            let shown = held.bands.iter().flat_map(Band::picture_rows).map(|at| picture[at as usize]);
            assert!(shown.eq((top..top + 96).map(Some)), "at {top}");
        }
        drawn
    }

    #[test]
    fn scrolling_draws_only_the_rows_that_come_into_view() {
        let steps = (0..3000).map(|frame: i32| frame * 5 % 9 * if frame % 170 < 100 { 1 } else { -1 });
        assert_eq!(rows_drawn(steps.clone()), 96 + steps.map(|step| step.unsigned_abs() as usize).sum::<usize>());
    }

    #[test]
    fn a_jump_of_any_length_leaves_the_right_rows() {
        assert!(rows_drawn((0..3000).map(|frame| frame * frame % 241 - 120)) < 3000 * 96);
    }
}
