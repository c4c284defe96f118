//! Chokepoints: tiles that are the only way to some others.
//!
//! These are the articulation points of a depth-first search (Hopcroft and Tarjan). The search numbers tiles as it
//! meets them, so what lies behind a chokepoint is a range of numbers, and asking whether a tile is there is a comparison.

use crate::error::Result;
use crate::grid::{BitGrid, FOUR_WAYS, Point, Rect};
use crate::memory::{self, Grow};
use alloc::vec::Vec;
use core::ops::Range;

/// A chokepoint and one part that it cuts off from the start. One that forks has a cut for each part.
#[derive(Clone)]
pub struct Cut {
    pub at: Point,
    /// The first tile behind it.
    pub beyond: Point,
    /// The numbers of the tiles behind it.
    pub behind: Range<u32>,
}

pub struct Cuts {
    /// Inner ones come before those that they lie behind.
    pub list: Vec<Cut>,
    /// From 1; 0 on a tile that has not been reached.
    numbers: Vec<u32>,
    grid: Rect,
    pub reached: u32,
}

struct Visit {
    at: Point,
    next_way: u32,
    /// The lowest number that this tile, or any reached through it, is beside.
    lowest: u32,
}

impl Cuts {
    pub fn new(grid: Rect) -> Result<Self> {
        Ok(Self { list: Vec::new(), numbers: memory::zeroed(grid.area())?, grid, reached: 0 })
    }

    pub fn number(&self, at: Point) -> u32 {
        self.numbers[self.grid.place_of(at)]
    }

    /// Adds the cuts of the region that holds `start`, unless it has been searched. The start itself is never one.
    pub fn search_from(&mut self, open: &BitGrid, start: Point) -> Result<()> {
        if !open.has(start) || self.number(start) != 0 {
            return Ok(());
        }
        let mut trail = Vec::new();
        let mut visit = self.enter(start);
        loop {
            if let Some(&way) = FOUR_WAYS.get(visit.next_way as usize) {
                visit.next_way += 1;
                let next = visit.at + way;
                match open.has(next).then(|| self.number(next)) {
                    None => {}
                    Some(0) => trail.try_push(core::mem::replace(&mut visit, self.enter(next)))?,
                    Some(number) => visit.lowest = visit.lowest.min(number),
                }
                continue;
            }
            let Some(parent) = trail.pop() else { return Ok(()) };
            if visit.lowest >= self.number(parent.at) && !trail.is_empty() {
                let behind = self.number(visit.at)..self.reached + 1;
                self.list.try_push(Cut { at: parent.at, beyond: visit.at, behind })?;
            }
            visit = Visit { lowest: parent.lowest.min(visit.lowest), ..parent };
        }
    }

    fn enter(&mut self, at: Point) -> Visit {
        self.reached += 1;
        self.numbers[self.grid.place_of(at)] = self.reached;
        Visit { at, next_way: 0, lowest: self.reached }
    }
}
