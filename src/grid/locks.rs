//! Tiles that level calls must not change.

use super::{BitGrid, Point, Rect};
use crate::error::Result;
use crate::memory::known_or;

/// Takes no memory until something is locked.
#[derive(Default)]
pub struct Locks {
    bits: Option<BitGrid>,
    /// While a recipe runs, the caller's own locks. The recipe's last only as long as it does.
    kept: Option<BitGrid>,
}

impl Locks {
    pub fn bits(&self) -> Option<&BitGrid> {
        self.bits.as_ref()
    }

    pub fn bits_mut(&mut self, map: Rect) -> Result<&mut BitGrid> {
        known_or(&mut self.bits, || BitGrid::new(map.width, map.height))
    }

    /// Unlocks all but the tiles that are being kept.
    pub fn unlock(&mut self, rect: Rect) {
        let Some(bits) = &mut self.bits else { return };
        let kept = |word: usize| self.kept.as_ref().map_or(0, |kept| kept.words[word]);
        BitGrid::for_each_word(bits.stride(), rect, |word, mask| bits.words[word] &= !mask | kept(word));
    }

    /// Locks every tile outside a mask. Returns the locks as they were, for `restore_all_but`.
    pub fn lock_all_but(&mut self, mask: &BitGrid, map: Rect) -> Result<BitGrid> {
        let earlier = self.bits_mut(map)?.try_clone()?;
        self.bits = Some(earlier.derive(|x, y| earlier.bits_from(x, y) | !mask.bits_from(x, y))?);
        Ok(earlier)
    }

    /// Whatever was locked or unlocked inside the mask since then stays so.
    pub fn restore_all_but(&mut self, mask: &BitGrid, mut earlier: BitGrid) {
        earlier.and_not(mask);
        if let Some(now) = &mut self.bits {
            now.and(mask);
            earlier.or(now);
        }
        self.bits = Some(earlier).filter(|bits| !bits.is_empty());
    }

    /// Notes the locks as they are, for `revert`.
    pub fn keep(&mut self) -> Result<()> {
        self.kept = self.bits.as_ref().map(BitGrid::try_clone).transpose()?;
        Ok(())
    }

    /// Goes back to the locks that were kept, and keeps them no longer.
    pub fn revert(&mut self) {
        self.bits = self.kept.take();
    }

    #[inline(always)]
    pub fn contains(&self, point: Point) -> bool {
        self.bits.as_ref().is_some_and(|bits| bits.get(point))
    }

    /// Clears the locked tiles from a grid whose top left tile is at `origin`. It may reach one tile off the map.
    pub fn remove_from(&self, grid: &mut BitGrid, origin: Point) {
        if let Some(locks) = &self.bits {
            grid.subtract(locks, origin);
        }
    }

    pub fn count_in(&self, rect: Rect) -> usize {
        self.bits.as_ref().map_or(0, |bits| bits.count_in(rect))
    }
}
