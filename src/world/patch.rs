//! The piece of a world that is drawn at one time: small enough for the stack, so a world never allocates.

use super::WorldPoint;
use crate::grid::{Point, Rect};

pub const PATCH: usize = 64;

pub struct Patch {
    /// Its top left tile. Features are drawn relative to this.
    pub origin: WorldPoint,
    pub bounds: Rect,
    pub open: [u64; PATCH],
    pub doors: [u64; PATCH],
}

impl Patch {
    pub fn new(origin: WorldPoint, width: u32, height: u32) -> Self {
        Self { origin, bounds: Rect::new(0, 0, width, height), open: [0; PATCH], doors: [0; PATCH] }
    }

    pub fn size(&self) -> [i32; 2] {
        [self.bounds.width as i32, self.bounds.height as i32]
    }

    pub fn dig(&mut self, rect: Rect) {
        crate::grid::BitGrid::for_each_word(1, self.bounds.overlap(rect), |row, mask| self.open[row] |= mask);
    }

    pub fn hang_door(&mut self, at: Point) {
        if self.bounds.contains(at) {
            self.doors[at.y as usize] |= 1 << at.x;
        }
    }
}
