//! Dead ends: places that a player must leave by the way that they came.

use super::Regions;
use super::zones::Zone;
use crate::error::Result;
use crate::grid::{BitGrid, FOUR_WAYS, Neighbours, Point};
use crate::memory;
use alloc::vec::Vec;

/// The last tile of each blind passage, and the centre of each chamber with one way in, row by row.
pub fn dead_ends(open: &BitGrid, zones: &[Zone], zone_map: &[u32]) -> Result<Vec<Point>> {
    let whole = open.whole();
    let zone_at = |at: Point| zone_map[whole.place_of(at)] as usize - 1;
    let is_in_passage = |&at: &Point| !zones[zone_at(at)].is_chamber;
    let chambers_beside = |at: Point| {
        let neighbours = FOUR_WAYS.map(|way| at + way).into_iter().filter(|&next| open.has(next));
        neighbours.map(zone_at).filter(|&zone| zones[zone].is_chamber)
    };

    // Two doors onto one corridor are two ways in, though they lead to one zone. A wide opening is one.
    let mut mouths = BitGrid::new(whole.width, whole.height)?;
    open.points()
        .filter(is_in_passage)
        .filter(|&at| chambers_beside(at).next().is_some())
        .for_each(|at| mouths.set(at));
    let mouths = Regions::of(mouths, Neighbours::Four)?;
    let labels = mouths.labels()?;
    let ways_at = |at: Point| {
        let mouth = labels[whole.place_of(at)];
        chambers_beside(at).map(move |chamber| (chamber, mouth))
    };
    let mut ways_in = memory::collect(mouths.open.points().flat_map(ways_at))?;
    ways_in.sort_unstable();
    ways_in.dedup();

    let mut ends = BitGrid::new(whole.width, whole.height)?;
    open.tips()?.points().filter(is_in_passage).for_each(|at| ends.set(at));
    for ways in ways_in.chunk_by(|a, b| a.0 == b.0) {
        if let &[(chamber, _)] = ways {
            ends.set(zones[chamber].centre);
        }
    }
    memory::collect(ends.points())
}
