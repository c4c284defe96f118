//! A step's `floor`: the step digs plain floor as usual, and what it dug then becomes another tile.

use crate::error::Result;
use crate::grid::{BitGrid, Rect};
use crate::stages::Canvas;

pub struct Flooring {
    tile: u32,
    window: Rect,
    /// What was walkable before the step.
    open_before: BitGrid,
}

impl Flooring {
    /// For a step that is about to dig in a rectangle of the map.
    pub fn before(canvas: &Canvas, window: Rect, tile: u32) -> Result<Self> {
        Ok(Self { tile, window, open_before: canvas.view().walkable_in(window)? })
    }

    pub fn lay(self, canvas: &mut Canvas) -> Result<()> {
        let plain = canvas.map.palette.floor;
        let mut dug = canvas.view().bits_where(self.window, |tile| tile == plain)?;
        dug.and_not(&self.open_before);
        canvas.count_as_floor(self.tile)?;
        canvas.paint(&dug, self.window.corner(), self.tile);
        canvas.update_lists()
    }
}
