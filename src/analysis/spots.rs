//! Where to put stairs and spawns.

use super::flood::Flood;
use crate::grid::{FOUR_WAYS, disc_reach};
use crate::memory::{self, Grow};
use crate::{Drunkard, Error, Neighbours, Point, Result, Stairs};
use alloc::vec::Vec;
use core::iter::once;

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
        let mut flood = Flood::new(&self.map, options.neighbours)?;
        self.flag_excluded(&mut flood, options.avoid_locked);
        let (mut far_tiles, mut next) = (Vec::new(), 0);
        while let Some(start) = flood.next_unvisited(next) {
            if let Some((far, _)) = farthest(&mut flood, start) {
                far_tiles.try_push(far as u32)?;
            }
            next = start + 1;
        }
        flood.reset(&self.map);
        self.flag_excluded(&mut flood, options.avoid_locked);
        let pairs = far_tiles.into_iter().filter_map(|from| Some((from, farthest(&mut flood, from as usize)?)));
        let (from, (to, distance)) = pairs.max_by_key(|&(_, (_, distance))| distance).ok_or(Error::NoFloor)?;
        Error::NoFloor.unless(distance > 0)?;
        let (up, down) = if self.rng.chance(0.5) { (from, to as u32) } else { (to as u32, from) };
        Ok(Stairs { up: self.map.point(up), down: self.map.point(down), distance })
    }

    fn flag_excluded(&self, flood: &mut Flood, avoid_locked: bool) {
        let locked = self.map.locks.bits().filter(|_| avoid_locked).into_iter().flat_map(|bits| bits.points());
        let doorways =
            self.layout.doors.iter().flat_map(|door| once(door.at).chain(FOUR_WAYS.map(|way| door.at + way)));
        locked.chain(doorways).for_each(|point| flood.flag(self.map.index(point)));
    }

    /// Fills `spawns` with random walkable tiles, spaced apart, and returns how many it found. It finds fewer only if
    /// every other tile is too near one of them.
    pub fn pick_spawns(&mut self, options: &SpawnOptions, spawns: &mut [Point]) -> Result<usize> {
        let mut free = self.map.walkable()?;
        if let Some(locks) = self.map.locks.bits().filter(|_| options.avoid_locked) {
            free.combine(locks, |walkable, locked| walkable & !locked);
        }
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

/// The farthest tile from `start` that is not flagged, and its distance.
fn farthest(flood: &mut Flood, start: usize) -> Option<(usize, u32)> {
    let mut farthest = (usize::MAX, 0);
    flood.spread(once(start), |index, steps, flagged| farthest = if flagged { farthest } else { (index, steps) });
    (farthest.0 != usize::MAX).then_some(farthest)
}
