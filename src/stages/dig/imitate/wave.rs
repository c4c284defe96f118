//! The wave: for each tile, the set of windows that could still be centred on it. It is kept arc consistent, so that each
//! window of a set fits beside some window of each neighbour's.
//!
//! Choices are not carried past a horizon, just ahead of the row being drawn. Beyond it they would make many small
//! changes to large sets, which is most of the usual algorithm's time and spares few contradictions.

use super::budget::{Budget, SPREADING_A_CELL};
use super::fits::{BELOW, RIGHT, SIDES};
use super::sets::{Set, Sets};
use crate::error::Result;
use crate::grid::{Point, Rect};
use crate::memory::{self, Grow};
use alloc::vec::Vec;

/// Fills a ring round the cells, which spares edge checks.
const OUTSIDE: Set = Set::MAX;
/// Unused sets are forgotten once they take this many words, and one more for each cell.
const SPARE_WORDS: usize = 1 << 20;

pub struct Wave<'a> {
    pub sets: Sets,
    budget: Budget<'a>,
    cells: Vec<Set>,
    /// With the ring.
    frame: Rect,
    /// Each cell that the current change has narrowed, and what it was. It is the queue of work and the means of undoing it.
    trail: Vec<(u32, Set)>,
    /// The first cell beyond the horizon.
    horizon: usize,
    /// The sets that were made before the wave, which keep their numbers.
    lasting: u32,
    largest_sets: usize,
}

impl<'a> Wave<'a> {
    /// Every cell must be `put` before any other use.
    pub fn new(sets: Sets, whole: Rect, budget: Budget<'a>) -> Result<Self> {
        let frame = whole.grown(1);
        let mut cells = memory::with_capacity(frame.area())?;
        cells.resize(frame.area(), OUTSIDE);
        let (lasting, largest_sets) = (sets.count(), sets.size() + SPARE_WORDS + cells.len());
        Ok(Self { sets, budget, cells, frame, trail: Vec::new(), horizon: 0, lasting, largest_sets })
    }

    #[inline(always)]
    pub fn get(&self, at: Point) -> Set {
        self.cells[self.frame.place_of(at)]
    }

    /// Each cell's window, once all are decided.
    pub fn into_windows(self) -> impl Fn(Point) -> Set + use<> {
        let Self { cells, frame, .. } = self;
        move |at| cells[frame.place_of(at)]
    }

    /// Unless that is what was there, `settle` must follow.
    pub fn put(&mut self, at: Point, set: Set) {
        self.cells[self.frame.place_of(at)] = set;
    }

    /// Narrows a cell to its windows that are in `allowed`. If that leaves some cell with none, nothing changes.
    #[inline(always)]
    pub fn narrow(&mut self, at: Point, allowed: Set) -> Result<bool> {
        let old = self.get(at);
        match self.sets.meet(old, allowed)? {
            same if same == old => Ok(true),
            none if none == self.sets.empty() => Ok(false),
            fewer => self.narrow_to(at, fewer),
        }
    }

    /// As `narrow`, for some of the cell's own windows.
    pub fn narrow_to(&mut self, at: Point, fewer: Set) -> Result<bool> {
        let cell = self.frame.place_of(at);
        self.trail.clear();
        self.trail.try_push((cell as u32, core::mem::replace(&mut self.cells[cell], fewer)))?;
        let holds = self.spread()?;
        if !holds {
            self.trail.iter().rev().for_each(|&(cell, old)| self.cells[cell as usize] = old);
        }
        Ok(holds)
    }

    /// Counts work that was done outside the wave, and fails if that is too much.
    pub fn spend(&mut self, work: u64) -> Result<()> {
        self.sets.work += work;
        self.budget.allow(self.sets.work)
    }

    /// Puts the horizon before the first cell.
    pub fn rewind(&mut self) {
        self.horizon = 0;
    }

    /// Moves the horizon past the next cell, row by row. If that would leave some cell with nothing, it stays.
    pub fn admit(&mut self, at: Point) -> Result<bool> {
        let cell = self.frame.place_of(at);
        let mut fewer = self.cells[cell];
        for (before, side) in [(cell - 1, RIGHT), (cell - self.frame.width as usize, BELOW)] {
            if self.cells[before] != OUTSIDE {
                let allowed = self.sets.beside(self.cells[before], side)?;
                fewer = self.sets.meet(fewer, allowed)?;
            }
        }
        self.horizon = cell + 1;
        let holds = fewer == self.cells[cell] || fewer != self.sets.empty() && self.narrow_to(at, fewer)?;
        self.horizon = cell + usize::from(holds);
        Ok(holds)
    }

    /// Narrows a patch's new sets to fit each other and what is round them. `any` has all the windows in use. It cannot
    /// fail if each set holds what its cell held, or at first solid wall. If it does, the patch must be put back.
    pub fn settle(&mut self, patch: Rect, any: Set) -> Result<bool> {
        self.trail.clear();
        for at in patch.grown(1).points() {
            // Every window has a neighbour on each side, so `any` narrows nothing.
            if ![any, OUTSIDE].contains(&self.get(at)) {
                self.trail.try_push((self.frame.place_of(at) as u32, self.get(at)))?;
            }
        }
        self.spread()
    }

    /// Carries the trail's changes to their neighbours, and theirs in turn.
    fn spread(&mut self) -> Result<bool> {
        let (width, sets, cells) = (self.frame.width as usize, &mut self.sets, &mut self.cells[..]);
        let mut next = 0;
        while let Some(&(cell, _)) = self.trail.get(next) {
            next += 1;
            sets.work += SPREADING_A_CELL;
            self.budget.allow(sets.work)?;
            let (cell, set) = (cell as usize, cells[cell as usize]);
            let neighbours: [usize; SIDES] = [cell - 1, cell + 1, cell - width, cell + width];
            let end = if cell < self.horizon { self.horizon } else { usize::MAX };
            for (side, neighbour) in neighbours.into_iter().enumerate() {
                let old = if neighbour < end { cells[neighbour] } else { OUTSIDE };
                if sets.is_single(old) {
                    // A larger set is narrowed to fit that window from the other side.
                    if sets.is_single(set) && !sets.fits.fit(set, side, old) {
                        return Ok(false);
                    }
                } else if old != OUTSIDE {
                    let allowed = sets.beside(set, side)?;
                    let fewer = sets.meet(old, allowed)?;
                    if fewer == sets.empty() {
                        return Ok(false);
                    }
                    if fewer != old {
                        cells[neighbour] = fewer;
                        self.trail.try_push((neighbour as u32, old))?;
                    }
                }
            }
        }
        Ok(true)
    }

    /// Keeps memory in step with the map. No set that was made since the wave may be held across this.
    #[inline(always)]
    pub fn forget_unused_sets(&mut self) -> Result<()> {
        if self.sets.size() > self.largest_sets {
            self.sets.forget_unused(self.lasting, self.cells.iter_mut())?;
            self.largest_sets = 2 * self.sets.size() + SPARE_WORDS + self.cells.len();
        }
        Ok(())
    }
}
