//! The tile values that level calls write.

use super::Map;
use crate::error::{Error, Result};

/// The tile values that level calls write. The wall must be below the open threshold, and the others at or above it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct Palette {
    /// Default 0.
    pub wall: u32,
    /// Default 1.
    pub floor: u32,
    /// Default 2.
    pub door: u32,
    /// Default 3.
    pub stairs_up: u32,
    /// Default 4.
    pub stairs_down: u32,
}

impl Default for Palette {
    fn default() -> Self {
        Self { wall: 0, floor: 1, door: 2, stairs_up: 3, stairs_down: 4 }
    }
}

impl Map<'_> {
    /// Checks the wall, the floor, and any other tiles that a call places. Only then is the threshold known.
    pub fn check_palette(&self, also_placed: &[u32]) -> Result<()> {
        let walkable = |&tile: &u32| tile >= self.threshold;
        let Palette { wall, floor, .. } = &self.palette;
        Error::Palette.unless(!walkable(wall) && walkable(floor) && also_placed.iter().all(walkable))
    }
}
