//! Packs rectangles onto pages with the MaxRects algorithm: track every maximal free rectangle, and choose the closest
//! fit.

use glam::{UVec2, uvec2};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Placement {
    pub page: usize,
    pub corner: UVec2,
}

#[derive(Clone, Copy, PartialEq)]
struct PackRect {
    min: UVec2,
    max: UVec2,
}

/// The free part of one page.
#[derive(Clone)]
pub struct FreeSpace(Vec<PackRect>);

/// A place for each of `sizes` on `count` pages, in order, or `None` if they do not fit.
pub fn pack(sizes: &[UVec2], page_size: UVec2, count: usize) -> Option<Vec<Placement>> {
    let mut pages = vec![FreeSpace::new(page_size); count];
    let mut places = vec![Placement::default(); sizes.len()];
    let mut largest_first: Vec<_> = sizes.iter().zip(&mut places).filter(|(size, _)| size.min_element() > 0).collect();
    largest_first.sort_by_key(|(size, _)| std::cmp::Reverse((size.max_element(), size.min_element())));
    for (&size, place) in largest_first {
        *place = FreeSpace::take_from(&mut pages, size)?;
    }
    Some(places)
}

impl FreeSpace {
    pub fn new(size: UVec2) -> Self {
        Self(vec![PackRect { min: UVec2::ZERO, max: size }])
    }

    /// Takes room for `size` from the first of `pages` that has it.
    pub fn take_from(pages: &mut [Self], size: UVec2) -> Option<Placement> {
        let place = pages.iter().enumerate().find_map(|(page, Self(free_rects))| {
            let fitting = free_rects.iter().filter(|rect| size.cmple(rect.max - rect.min).all());
            Some(Placement { page, corner: fitting.min_by_key(|rect| (rect.max - rect.min - size).min_element())?.min })
        })?;
        pages[place.page].occupy(place.corner, size);
        Some(place)
    }

    pub fn occupy(&mut self, corner: UVec2, size: UVec2) {
        let (Self(free_rects), taken) = (self, PackRect { min: corner, max: corner + size });
        let overlapped: Vec<PackRect> = free_rects.extract_if(.., |rect| rect.overlaps(taken)).collect();
        let untouched_count = free_rects.len();
        for part in overlapped.into_iter().flat_map(|rect| rect.around(taken)) {
            if part.min.cmplt(part.max).all() && !free_rects.iter().any(|rect| rect.contains(part)) {
                free_rects.extract_if(untouched_count.., |rect| part.contains(*rect)).for_each(drop);
                free_rects.push(part);
            }
        }
    }
}

impl PackRect {
    fn overlaps(self, other: Self) -> bool {
        self.min.cmplt(other.max).all() && other.min.cmplt(self.max).all()
    }

    fn contains(self, other: Self) -> bool {
        self.min.cmple(other.min).all() && other.max.cmple(self.max).all()
    }

    /// The parts of this rectangle left of, right of, above and below `other`. Some may be empty or have a negative
    /// size.
    fn around(self, other: Self) -> [Self; 4] {
        [
            Self { max: uvec2(other.min.x, self.max.y), ..self },
            Self { min: uvec2(other.max.x, self.min.y), ..self },
            Self { max: uvec2(self.max.x, other.min.y), ..self },
            Self { min: uvec2(self.min.x, other.max.y), ..self },
        ]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rectangles_lie_apart_and_leave_little_of_their_pages_empty() {
        let sizes: Vec<UVec2> = (0..200).map(|index| uvec2(8 + index * 37 % 50, 8 + index * 53 % 47)).collect();
        let area: u32 = sizes.iter().map(|size| size.element_product()).sum();
        let page = PackRect { min: UVec2::ZERO, max: uvec2(256, area * 11 / 10 / (3 * 256)) };
        let places = pack(&sizes, page.max, 3).unwrap();
        let rect = |index: usize| PackRect { min: places[index].corner, max: places[index].corner + sizes[index] };
        for one in 0..sizes.len() {
            assert!(page.contains(rect(one)));
            assert!(!(0..one).any(|other| places[other].page == places[one].page && rect(other).overlaps(rect(one))));
        }
        assert_eq!(pack(&sizes, page.max, 2), None);
    }
}
