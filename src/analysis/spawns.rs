//! Where to put spawns.

use super::vacancies;
use crate::grid::disc_reach;
use crate::{Drunkard, Point, Result, memory};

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
    /// Fills `spawns` with random tiles of plain floor, spaced apart, and returns how many it found. It finds fewer only
    /// if every other such tile is too near one of them.
    pub fn pick_spawns(&mut self, options: &SpawnOptions, spawns: &mut [Point]) -> Result<usize> {
        // Every walkable tile is drawn from, and content then passed over: stored seeds depend on the draws.
        let mut free = self.map.walkable()?;
        if options.avoid_locked {
            self.map.locks.remove_from(&mut free, Point::default());
        }
        let mut candidates = memory::with_capacity(free.count())?;
        let width = self.width() as usize;
        free.for_each_run(|y, columns| candidates.extend(columns.map(|x| (y as usize * width + x) as u32)));
        free.combine(&vacancies(&self.map, &self.layout)?.tiles, |free, vacant| free & vacant);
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
