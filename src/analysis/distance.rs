//! Distance maps.

use super::flood::Flood;
use crate::error::{Error, Result};
use crate::grid::{BitGrid, Neighbours, Point, TileView};

/// The distance of a wall, or of a tile that no source reaches.
pub const UNREACHABLE: u32 = u32::MAX;

/// Writes each tile's distance in steps from the nearest source. A source on a wall reaches nothing.
pub fn distance_map(view: TileView, neighbours: Neighbours, sources: &[Point], distances: &mut [u32]) -> Result<()> {
    let distances = distances.get_mut(..view.tiles().len()).ok_or(Error::BufferTooSmall)?;
    Error::OffMap.unless(sources.iter().all(|&source| view.whole().contains(source)))?;
    distances_over(&view.walkable()?, neighbours, sources, distances)
}

/// As `distance_map`, for sources that are on the grid and a distance for each of its tiles.
pub fn distances_over(open: &BitGrid, neighbours: Neighbours, sources: &[Point], distances: &mut [u32]) -> Result<()> {
    let mut flood = Flood::new(open, neighbours)?;
    let (places, width) = (flood.places, open.whole().width as usize);
    distances.fill(UNREACHABLE);
    flood.spread(sources, |ring, steps| {
        for Point { x, y } in ring.iter().map(|&place| places.point(place)) {
            distances[y as usize * width + x as usize] = steps;
        }
    })
}
