//! Tiles that level calls must not change.

use super::{BitGrid, Point, Rect};
use crate::error::Result;

/// Takes no memory until something is locked.
#[derive(Default)]
pub struct Locks(Option<BitGrid>);

impl Locks {
    pub fn bits(&self) -> Option<&BitGrid> {
        self.0.as_ref()
    }

    pub fn bits_mut(&mut self, map: Rect) -> Result<&mut BitGrid> {
        match &mut self.0 {
            Some(bits) => Ok(bits),
            none => Ok(none.insert(BitGrid::new(map.width, map.height)?)),
        }
    }

    pub fn unlock(&mut self, rect: Rect) {
        if let Some(bits) = &mut self.0 {
            bits.clear_rect(rect);
        }
    }

    #[inline(always)]
    pub fn contains(&self, point: Point) -> bool {
        self.0.as_ref().is_some_and(|bits| bits.get(point))
    }

    /// Clears the locked tiles from a grid whose top left tile is at `origin`. It may reach one tile off the map.
    pub fn remove_from(&self, grid: &mut BitGrid, origin: Point) {
        let Some(locks) = &self.0 else { return };
        for y in locks.whole().overlap(grid.whole().moved(origin)).rows() {
            let words = (origin.x..).step_by(64).zip(grid.row_mut(y - origin.y));
            words.for_each(|(x, word)| *word &= !locks.bits_from(x, y));
        }
    }

    pub fn count_in(&self, rect: Rect) -> usize {
        self.0.as_ref().map_or(0, |bits| bits.count_in(rect))
    }
}
