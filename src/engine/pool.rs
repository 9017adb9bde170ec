//! A fixed number of reusable slots, so that play never allocates sprites.

pub struct Pool<T> {
    slots: Box<[Slot<T>]>,
    free: Vec<u32>,
}

struct Slot<T> {
    /// Counts releases, so that a stale handle does not match the slot's next value.
    generation: u32,
    value: Option<T>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handle {
    index: u32,
    generation: u32,
}

impl<T> Pool<T> {
    pub fn new(capacity: u32) -> Self {
        let slots = (0..capacity).map(|_| Slot { generation: 0, value: None }).collect();
        Self { slots, free: (0..capacity).rev().collect() }
    }

    /// `None` when every slot is taken: a pool never grows.
    pub fn acquire(&mut self, value: T) -> Option<Handle> {
        let index = self.free.pop()?;
        let slot = &mut self.slots[index as usize];
        slot.value = Some(value);
        Some(Handle { index, generation: slot.generation })
    }

    pub fn release(&mut self, handle: Handle) {
        if self.get(handle).is_some() {
            self.free_slot(handle.index);
        }
    }

    pub fn release_where(&mut self, is_done: impl Fn(&T) -> bool) {
        for index in 0..self.capacity() {
            if self.slots[index as usize].value.as_ref().is_some_and(&is_done) {
                self.free_slot(index);
            }
        }
    }

    pub fn get(&self, handle: Handle) -> Option<&T> {
        self.slots.get(handle.index as usize).filter(|slot| slot.generation == handle.generation)?.value.as_ref()
    }

    pub fn get_mut(&mut self, handle: Handle) -> Option<&mut T> {
        self.slots.get_mut(handle.index as usize).filter(|slot| slot.generation == handle.generation)?.value.as_mut()
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.slots.iter().filter_map(|slot| slot.value.as_ref()).take(self.in_use() as usize)
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.slots.iter_mut().filter_map(|slot| slot.value.as_mut())
    }

    pub fn capacity(&self) -> u32 {
        self.slots.len() as u32
    }

    pub fn in_use(&self) -> u32 {
        self.capacity() - self.free.len() as u32
    }

    fn free_slot(&mut self, index: u32) {
        let slot = &mut self.slots[index as usize];
        *slot = Slot { generation: slot.generation.wrapping_add(1), value: None };
        self.free.push(index);
    }
}

#[cfg(test)]
mod tests {
    use super::Pool;

    #[test]
    fn a_stale_handle_cannot_reach_its_successor() {
        let mut pool = Pool::new(1);
        let stale = pool.acquire("first").unwrap();
        pool.release(stale);
        let fresh = pool.acquire("second").unwrap();
        assert_eq!(pool.get(stale), None);
        assert_eq!(pool.get_mut(stale), None);
        pool.release(stale);
        assert_eq!(pool.get(fresh), Some(&"second"));
    }

    #[test]
    fn a_full_pool_refuses_and_what_is_released_is_not_listed() {
        let mut pool = Pool::new(3);
        assert!((0..3).all(|number| pool.acquire(number).is_some()));
        assert_eq!(pool.acquire(3), None);
        pool.release_where(|&number| number == 1);
        assert_eq!(pool.iter().collect::<Vec<_>>(), [&0, &2]);
        assert_eq!((pool.in_use(), pool.capacity()), (2, 3));
    }
}
