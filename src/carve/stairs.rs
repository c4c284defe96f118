//! Writing stairs.

use crate::{Drunkard, Palette, Result, Stairs, StairsOptions};

impl Drunkard<'_> {
    /// Writes the palette's stairs where [`find_stairs`](Self::find_stairs) says, never on locked tiles. Stairs that
    /// this handle placed before become floor.
    pub fn place_stairs(&mut self, options: &StairsOptions) -> Result<Stairs> {
        let Palette { floor, stairs_up, stairs_down, .. } = self.palette();
        self.map.check_palette(&[stairs_up, stairs_down])?;
        let stairs = self.find_stairs(&StairsOptions { avoid_locked: true, ..*options })?;
        self.map.adopt();
        let ends = |stairs: Stairs| [(stairs.up, stairs_up), (stairs.down, stairs_down)];
        for (point, tile) in self.layout.stairs.replace(stairs).into_iter().flat_map(ends) {
            if self.tile(point) == Some(tile) {
                self.map.put(point, floor);
            }
        }
        ends(stairs).into_iter().for_each(|(point, tile)| self.map.put(point, tile));
        Ok(stairs)
    }

    /// The stairs that this handle last placed.
    pub fn stairs(&self) -> Option<Stairs> {
        self.layout.stairs
    }
}
