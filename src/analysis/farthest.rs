//! Tiles that are a long walk apart.

use super::flood::Flood;
use crate::error::Result;
use crate::grid::{BitGrid, Neighbours, Point};

#[derive(Clone, Copy)]
pub struct Walk {
    pub ends: [Point; 2],
    pub steps: u32,
}

/// Two allowed tiles at least half the longest walk between allowed tiles apart, if any two are joined.
pub fn long_walk(walkable: &BitGrid, allowed: &BitGrid, neighbours: Neighbours) -> Result<Option<Walk>> {
    // Any tile is at least half the longest walk from one of its ends; a far tile usually does much better.
    let mut outward = Flood::new(walkable, neighbours)?;
    let mut back = Flood::new(walkable, neighbours)?;
    let (mut best, mut start) = (None::<Walk>, Point::default());
    while let Some(unvisited) = outward.next_unvisited(start) {
        start = unvisited;
        if let Some(first) = farthest(&mut outward, start, |point| allowed.get(point))?
            && let Some(second) = farthest(&mut back, first.ends[1], |point| allowed.get(point))?
            && second.steps > best.map_or(0, |best| best.steps)
        {
            best = Some(second);
        }
    }
    Ok(best)
}

/// The walk from `start` to the farthest other tile that is allowed.
pub fn walk_from(
    start: Point,
    walkable: &BitGrid,
    is_allowed: impl Fn(Point) -> bool,
    neighbours: Neighbours,
) -> Result<Option<Walk>> {
    let walk = farthest(&mut Flood::new(walkable, neighbours)?, start, is_allowed)?;
    Ok(walk.filter(|walk| walk.steps > 0))
}

fn farthest(flood: &mut Flood, start: Point, is_allowed: impl Fn(Point) -> bool) -> Result<Option<Walk>> {
    let (places, mut farthest) = (flood.places, None);
    flood.spread(&[start], |ring, steps| {
        let found = ring.iter().map(|&place| places.point(place)).find(|&point| is_allowed(point));
        farthest = found.map(|end| Walk { ends: [start, end], steps }).or(farthest);
    })?;
    Ok(farthest)
}
