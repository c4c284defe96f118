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

/// A wall's number. It is higher than any other, so it never counts as the lowest.
const WALL: u32 = u32::MAX;

pub struct Cuts {
    /// Inner ones come before those that they lie behind.
    pub list: Vec<Cut>,
    /// From 1; 0 on an open tile that has not been reached.
    numbers: Vec<u32>,
    /// With a rim of wall, so that a step needs no check.
    grid: Rect,
    pub reached: u32,
}

struct Visit {
    /// In `numbers`.
    place: u32,
    /// The lowest number that any tile reached through this one is beside.
    lowest: u32,
}

impl Cuts {
    pub fn new(open: &BitGrid) -> Result<Self> {
        let grid = open.whole().grown(1);
        let mut numbers = memory::with_capacity(grid.area())?;
        numbers.resize(grid.area(), WALL);
        open.for_each_run(|y, columns| numbers[grid.place_of(Point::new(0, y))..][columns].fill(0));
        Ok(Self { list: Vec::new(), numbers, grid, reached: 0 })
    }

    /// 0 for a tile that has not been reached.
    pub fn number(&self, at: Point) -> u32 {
        Some(self.numbers[self.grid.place_of(at)]).filter(|&number| number != WALL).unwrap_or(0)
    }

    /// Adds the cuts of the region that holds `start`, unless it has been searched. The start itself is never one.
    pub fn search_from(&mut self, start: Point) -> Result<()> {
        if !self.grid.contains(start) || self.numbers[self.grid.place_of(start)] != 0 {
            return Ok(());
        }
        let steps = FOUR_WAYS.map(|way| way.y * self.grid.width as i32 + way.x);
        let mut trail = Vec::new();
        let mut visit = self.enter(self.grid.place_of(start) as u32);
        loop {
            let places = steps.map(|step| visit.place.wrapping_add_signed(step));
            let around = places.map(|place| self.numbers[place as usize]);
            if let Some(way) = around.iter().position(|&number| number == 0) {
                trail.try_push(core::mem::replace(&mut visit, self.enter(places[way])))?;
                continue;
            }
            let lowest = around.into_iter().fold(visit.lowest, u32::min);
            let Some(parent) = trail.pop() else { return Ok(()) };
            if lowest >= self.numbers[parent.place as usize] && !trail.is_empty() {
                let behind = self.numbers[visit.place as usize]..self.reached + 1;
                let [at, beyond] = [parent.place, visit.place].map(|place| self.grid.point_at(place));
                self.list.try_push(Cut { at, beyond, behind })?;
            }
            visit = Visit { lowest: parent.lowest.min(lowest), ..parent };
        }
    }

    fn enter(&mut self, place: u32) -> Visit {
        self.reached += 1;
        self.numbers[place as usize] = self.reached;
        Visit { place, lowest: self.reached }
    }
}
