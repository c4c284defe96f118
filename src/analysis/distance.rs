//! Distance maps.

use super::flood::Flood;
use crate::{Drunkard, Error, Neighbours, Point, Result};

/// The distance of a wall, or of a tile that no source reaches.
pub const UNREACHABLE: u32 = u32::MAX;

impl Drunkard<'_> {
    /// Writes each tile's distance in steps from the nearest source. A source on a wall reaches nothing.
    pub fn distance_map(&self, neighbours: Neighbours, sources: &[Point], distances: &mut [u32]) -> Result<()> {
        let distances = distances.get_mut(..self.tiles().len()).ok_or(Error::BufferTooSmall)?;
        Error::OffMap.unless(sources.iter().all(|&source| self.map.whole().contains(source)))?;
        let mut flood = Flood::new(&self.map, neighbours)?;
        distances.fill(UNREACHABLE);
        flood.spread(sources.iter().map(|&source| self.map.index(source)), |index, steps, _| distances[index] = steps);
        Ok(())
    }
}
