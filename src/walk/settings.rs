//! What level calls heed: the palette and the locks.

use crate::{Drunkard, Error, Palette, Point, Rect, Result};

impl Drunkard<'_> {
    /// The tile values that level calls write.
    pub fn palette(&self) -> Palette {
        self.map.palette
    }

    /// Sets the tile values that level calls write. Each call checks them against the open threshold.
    pub fn set_palette(&mut self, palette: Palette) {
        self.map.palette = palette;
    }

    /// Keeps level calls from changing a rectangle's tiles. Classic calls ignore locks.
    pub fn lock(&mut self, rect: Rect) -> Result<()> {
        let whole = self.map.whole();
        Error::OffMap.unless(whole.encloses(rect))?;
        self.map.locks.bits_mut(whole)?.set_rect(rect);
        Ok(())
    }

    /// Lets level calls change a rectangle's tiles again.
    pub fn unlock(&mut self, rect: Rect) -> Result<()> {
        Error::OffMap.unless(self.map.whole().encloses(rect)).map(|()| self.map.locks.unlock(rect))
    }

    /// Whether a tile is locked. False off the map.
    pub fn is_locked(&self, point: Point) -> bool {
        self.map.whole().contains(point) && self.map.locks.contains(point)
    }

    /// How many of a rectangle's tiles are locked.
    pub fn count_locked(&self, rect: Rect) -> Result<u32> {
        Error::OffMap.unless(self.map.whole().encloses(rect)).map(|()| self.map.locks.count_in(rect) as u32)
    }

    /// Makes the opened tiles exactly the walkable ones, row by row, and drops the marks, so that classic calls see a
    /// map that was loaded or edited. Rooms, doors and stairs that are gone leave their lists.
    pub fn adopt_tiles(&mut self) {
        self.map.adopt();
        if self.layout.forget_overwritten(&self.map, self.map.whole()).is_err() {
            // With no memory to sort them out, empty lists are at least true.
            self.clear_rooms();
        }
    }
}
