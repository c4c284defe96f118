//! Where to put stairs and spawns.

use super::flood::Flood;
use crate::grid::{BitGrid, disc_reach};
use crate::{Drunkard, Error, Neighbours, Point, Rect, Result, Stairs, memory};

/// How to choose stairs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct StairsOptions {
    /// How walks are measured: 4, 8 or 6. Default 4.
    pub neighbours: Neighbours,
    /// Keep off locked tiles. Placing stairs always does. Default true.
    pub avoid_locked: bool,
}

impl Default for StairsOptions {
    fn default() -> Self {
        Self { neighbours: Neighbours::Four, avoid_locked: true }
    }
}

/// How to choose spawn points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct SpawnOptions {
    /// The least straight-line distance between two points, in tiles. Default 1: merely distinct.
    pub spacing: u32,
    /// Keep off locked tiles. Default true.
    pub avoid_locked: bool,
}

impl Default for SpawnOptions {
    fn default() -> Self {
        Self { spacing: 1, avoid_locked: true }
    }
}

impl Drunkard<'_> {
    /// Finds two distinct walkable tiles, at least half the longest walk between allowed tiles apart. Doors, and the
    /// tiles beside them, are not allowed. It takes one draw, to say which is the way up.
    pub fn find_stairs(&mut self, options: &StairsOptions) -> Result<Stairs> {
        // Any tile is at least half the longest walk from one of its ends; a far tile usually does much better.
        let walkable = self.map.walkable()?;
        let mut allowed = self.allowed(walkable.try_clone()?, options.avoid_locked);
        for door in self.doors() {
            allowed.clear_rect(Rect::around(door.at, 3, 1));
            allowed.clear_rect(Rect::around(door.at, 1, 3));
        }
        let [mut first, mut second] =
            [Flood::new(&walkable, options.neighbours)?, Flood::new(&walkable, options.neighbours)?];
        let (mut best, mut start) = (Stairs::default(), Point::default());
        while let Some(unvisited) = first.next_unvisited(start) {
            start = unvisited;
            if let Some((up, _)) = farthest(&mut first, start, &allowed)?
                && let Some((down, distance)) = farthest(&mut second, up, &allowed)?
                && distance > best.distance
            {
                best = Stairs { up, down, distance };
            }
        }
        Error::NoFloor.unless(best.distance > 0)?;
        Ok(if self.rng.chance(0.5) { best } else { Stairs { up: best.down, down: best.up, ..best } })
    }

    fn allowed(&self, mut walkable: BitGrid, avoid_locked: bool) -> BitGrid {
        if avoid_locked {
            self.map.locks.remove_from(&mut walkable, Point::default());
        }
        walkable
    }

    /// Fills `spawns` with random walkable tiles, spaced apart, and returns how many it found. It finds fewer only if
    /// every other tile is too near one of them.
    pub fn pick_spawns(&mut self, options: &SpawnOptions, spawns: &mut [Point]) -> Result<usize> {
        let mut free = self.allowed(self.map.walkable()?, options.avoid_locked);
        let mut candidates = memory::with_capacity(free.count())?;
        let width = self.width() as usize;
        free.for_each_run(|y, columns| candidates.extend(columns.map(|x| (y as usize * width + x) as u32)));
        let (whole, spacing, mut found) = (free.whole(), options.spacing.max(1), 0);
        while found < spawns.len() && !candidates.is_empty() {
            let pick = self.rng.below(candidates.len() as u32);
            let spawn = self.map.point(candidates.swap_remove(pick as usize));
            if free.get(spawn) {
                spawns[found] = spawn;
                found += 1;
                for y in whole.near(spawn, 0, spacing - 1).rows() {
                    let dy = y.abs_diff(spawn.y);
                    let (reach, square) = (disc_reach(spacing, dy), |length: u32| u64::from(length).pow(2));
                    let ends_on_the_circle = square(reach) + square(dy) == square(spacing);
                    free.clear_rect(whole.near(Point::new(spawn.x, y), reach - u32::from(ends_on_the_circle), 0));
                }
            }
        }
        Ok(found)
    }
}

/// The farthest allowed tile from `start`, and its distance.
fn farthest(flood: &mut Flood, start: Point, allowed: &BitGrid) -> Result<Option<(Point, u32)>> {
    let (places, mut farthest) = (flood.places, None);
    flood.spread(&[start], |ring, steps| {
        let found = ring.iter().map(|&place| places.point(place)).find(|&point| allowed.get(point));
        farthest = found.map(|point| (point, steps)).or(farthest);
    })?;
    Ok(farthest)
}
