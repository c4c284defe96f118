//! Finds out whether a search's goal is sealed off, at the cost of the goal's side and not the start's.
//!
//! It walks back from the goal, depth first and toward the start, so it soon meets the search when there is a way.

use super::astar::Step;
use crate::error::Result;
use crate::grid::{Neighbours, Point, Rect};
use crate::memory::{self, Grow};
use alloc::vec::Vec;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Unknown,
    Joined,
    Sealed,
}

pub struct Probe {
    grid: Rect,
    neighbours: Neighbours,
    start: Point,
    goal: Point,
    verdict: Verdict,
    visited: TileSet,
    to_visit: Vec<Point>,
}

impl Probe {
    /// Takes no memory until it advances.
    pub fn new(grid: Rect, neighbours: Neighbours, start: Point, goal: Point) -> Self {
        let (visited, to_visit) = (TileSet::default(), Vec::new());
        Self { grid, neighbours, start, goal, verdict: Verdict::Unknown, visited, to_visit }
    }

    /// Goes on until it has a verdict, or has visited `effort` tiles in all.
    #[inline(never)]
    pub fn advance(
        &mut self,
        effort: usize,
        cost: &impl Fn(Step) -> u32,
        is_reached: impl Fn(Point) -> bool,
    ) -> Result<Verdict> {
        if self.visited.len == 0 {
            self.visit(self.goal)?;
        }
        while self.verdict == Verdict::Unknown && self.visited.len - self.to_visit.len() <= effort {
            match self.to_visit.pop() {
                None => self.verdict = Verdict::Sealed,
                Some(at) if is_reached(at) => self.verdict = Verdict::Joined,
                Some(at) => self.look_around(at, cost)?,
            }
        }
        Ok(self.verdict)
    }

    fn look_around(&mut self, at: Point, cost: &impl Fn(Step) -> u32) -> Result<()> {
        let steps = self.neighbours.steps(at.y);
        let can_step = |from: usize, to: usize, way: usize| cost(Step { from, to, way, last_way: way }) != 0;
        let first_new = self.to_visit.len();
        for (way, &step) in steps.iter().enumerate() {
            let next = at + step;
            if !self.grid.contains(next) {
                continue;
            }
            let (here, there) = (self.grid.place_of(at), self.grid.place_of(next));
            // A path need not be able to enter its start.
            if (next == self.start || can_step(here, there, way)) && can_step(there, here, steps.len() - 1 - way) {
                self.visit(next)?;
            }
        }
        let new = &mut self.to_visit[first_new..];
        if let Some(nearest) = (0..new.len()).min_by_key(|&place| Neighbours::Four.distance(new[place], self.start)) {
            new.swap(nearest, new.len() - 1);
        }
        Ok(())
    }

    fn visit(&mut self, point: Point) -> Result<()> {
        if self.visited.insert(self.grid.place_of(point) as u32)? {
            self.to_visit.try_push(point)?;
        }
        Ok(())
    }

    /// The indices of the tiles that it reached.
    pub fn reached(&self) -> impl Iterator<Item = usize> {
        self.visited.indices().map(|index| index as usize)
    }
}

/// A hash set with open addressing, so that its size follows the tiles in it and not the grid.
#[derive(Default)]
struct TileSet {
    /// An index plus one, or 0. A power of two of them, at most half used.
    slots: Vec<u32>,
    len: usize,
}

impl TileSet {
    /// Enough for a small room without growing.
    const FIRST_SLOTS: usize = 256;
    /// 2^32 over the golden ratio, which spreads neighbouring indices evenly.
    const SPREADER: u32 = 0x9e37_79b9;

    /// True if it was absent.
    fn insert(&mut self, index: u32) -> Result<bool> {
        if 2 * self.len >= self.slots.len() {
            let slots = memory::zeroed((2 * self.slots.len()).max(Self::FIRST_SLOTS))?;
            let smaller = core::mem::replace(self, Self { slots, len: 0 });
            smaller.indices().for_each(|index| _ = self.insert_with_room(index));
        }
        Ok(self.insert_with_room(index))
    }

    fn insert_with_room(&mut self, index: u32) -> bool {
        let mut slot = (index.wrapping_mul(Self::SPREADER) >> (32 - self.slots.len().ilog2())) as usize;
        while self.slots[slot] != 0 {
            if self.slots[slot] == index + 1 {
                return false;
            }
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        self.slots[slot] = index + 1;
        self.len += 1;
        true
    }

    fn indices(&self) -> impl Iterator<Item = u32> {
        self.slots.iter().filter_map(|slot| slot.checked_sub(1))
    }
}
