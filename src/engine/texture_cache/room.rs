//! Finds room on the pages, at the expense of the copies that matter least.

use super::{Loading, Need, TextureCache};
use etagere::{Allocation, AtlasAllocator, Size, size2};
use glam::UVec2;

/// The work of trying whether an image would fit without one more copy, in the units of a frame's slice.
const TRIAL_COST: i64 = 30;

/// A copy that may be evicted. They are ordered from the first to go to the last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spare {
    /// One copy of each image in the screen's groups is kept for as long as it can be.
    is_kept: bool,
    last_wanted: u32,
    id: usize,
    step: usize,
    page: usize,
}

/// How much of a shelf's height an image may waste.
#[derive(Clone, Copy, PartialEq)]
enum Fit {
    Snug,
    Any,
}

impl Fit {
    /// The allocator puts a letter on a shelf made for trees if its page has no better, even when the next page has.
    fn allocate(self, page: &mut AtlasAllocator, size: Size) -> Option<Allocation> {
        let room = page.allocate(size)?;
        if self == Self::Snug && room.rectangle.height() > size.height * 3 / 2 + 16 {
            page.deallocate(room.id);
            return None;
        }
        Some(room)
    }
}

impl TextureCache {
    /// An image that may never be drawn is not worth wasting room on, and a snug fit is not worth a copy that is kept.
    pub(super) fn make_room(&mut self, size: UVec2, need: Need, loading: &mut Loading) -> Option<(u8, Allocation)> {
        let mut room = |fit| self.make_room_to_fit(size, fit, need, loading);
        room(Fit::Snug).or_else(|| (need != Need::Likely).then(|| room(Fit::Any))?)
    }

    /// Takes room on a page. If there is none, it evicts copies from the page that needs the least wanted ones to go.
    /// If no page would have room even then, it evicts nothing.
    fn make_room_to_fit(
        &mut self,
        size: UVec2,
        fit: Fit,
        need: Need,
        loading: &mut Loading,
    ) -> Option<(u8, Allocation)> {
        let size = size2(size.x as i32, size.y as i32);
        if let Some(room) =
            (0..=u8::MAX).zip(&mut self.pages).find_map(|(at, page)| Some((at, fit.allocate(page, size)?)))
        {
            return Some(room);
        }
        loading.spares.take_if(|(listed_for, _)| *listed_for != need);
        let (_, spares) = loading.spares.get_or_insert_with(|| (need, self.spares(need)));
        let mut trials: Vec<Option<AtlasAllocator>> = vec![None; self.pages.len()];
        let last = spares.iter().take_while(|spare| fit == Fit::Any || !spare.is_kept).position(|spare| {
            loading.work_left -= TRIAL_COST;
            let trial = trials[spare.page].get_or_insert_with(|| self.pages[spare.page].clone());
            self.entries[spare.id].slots[spare.step].held.inspect(|&(_, room)| trial.deallocate(room));
            fit.allocate(trial, size).is_some()
        })?;
        let page = spares[last].page;
        spares.extract_if(..=last, |spare| spare.page == page).for_each(|spare| self.evict(spare.id, spare.step));
        Some((page as u8, fit.allocate(&mut self.pages[page], size)?))
    }

    /// The copies that matter less than `need`.
    fn spares(&self, need: Need) -> Vec<Spare> {
        let mut spares = Vec::new();
        for (id, entry) in self.entries.iter().enumerate() {
            let kept = entry.nearest(self.usual_step).filter(|_| entry.is_in_groups).map(usize::from);
            for (step, slot) in entry.slots.iter().enumerate() {
                let (is_kept, last_wanted) = (kept == Some(step), slot.last_wanted);
                if let Some((place, _)) = slot.held
                    && last_wanted != self.frame
                    && !(is_kept && matches!(need, Need::Better | Need::Likely))
                {
                    spares.push(Spare { is_kept, last_wanted, id, step, page: place.page as usize });
                }
            }
        }
        spares.sort_unstable();
        spares
    }

    pub(super) fn evict(&mut self, id: usize, step: usize) {
        if let Some((place, room)) = self.entries[id].slots[step].held.take() {
            self.pages[place.page as usize].deallocate(room);
        }
    }
}
