//! A* on a grid, for cheapest paths and for digging corridors.

use super::BucketQueue;
use crate::{Neighbours, Point, Rect, Result, memory};
use alloc::vec::Vec;

/// A cell is 0 until seen, then its key (cost so far plus estimate) above these flags and the way it was entered.
const WAY: u32 = 7;
const SEEN: u32 = 8;
const SETTLED: u32 = 16;
const KEY_SHIFT: u32 = 5;

/// One step that a search asks the cost of.
#[derive(Clone, Copy)]
pub struct Step {
    pub from: usize,
    pub to: usize,
    /// An index into the neighbours' steps.
    pub way: usize,
    /// The way by which `from` was entered.
    pub last_way: usize,
}

/// Reusable: a search costs the part of the grid that it explores.
pub struct Search {
    grid: Rect,
    cells: Vec<u32>,
    queue: BucketQueue,
    /// The estimated cost of a step. The path is optimal if no step costs less.
    estimate: u32,
    explored: Rect,
}

impl Search {
    pub fn new(grid: Rect, highest_cost: u32, estimate: u32) -> Result<Self> {
        let queue = BucketQueue::new(highest_cost + estimate)?;
        Ok(Self { grid, cells: memory::zeroed(grid.area())?, queue, estimate, explored: Rect::default() })
    }

    #[inline(always)]
    pub fn index(&self, point: Point) -> usize {
        point.y as usize * self.grid.width as usize + point.x as usize
    }

    /// Whether `goal` can be reached. `cost` gives 0 for a step that cannot be taken.
    #[inline(always)]
    pub fn run(
        &mut self,
        neighbours: Neighbours,
        start: Point,
        goal: Point,
        cost: impl Fn(Step) -> u32,
    ) -> Result<bool> {
        self.forget();
        let (grid, first) = (self.grid, self.index(start));
        let (cells, queue) = (&mut self.cells[..], &mut self.queue);
        let (mut low, mut high, mut found) = (start, start, false);
        cells[first] = SEEN;
        queue.push(0, first as u32)?;
        while let Some(from) = queue.pop() {
            let cell = cells[from as usize];
            if cell & SETTLED != 0 {
                continue;
            }
            cells[from as usize] = cell | SETTLED;
            let at = Point::new((from % grid.width) as i32, (from / grid.width) as i32);
            low = Point::new(low.x.min(at.x), low.y.min(at.y));
            high = Point::new(high.x.max(at.x), high.y.max(at.y));
            if at == goal {
                found = true;
                break;
            }
            let remaining = neighbours.distance(at, goal) as u32;
            for (way, &step) in neighbours.steps(at.y).iter().enumerate() {
                if !grid.contains(at + step) {
                    continue;
                }
                let to = from.wrapping_add_signed(step.y * grid.width as i32 + step.x) as usize;
                let known = cells[to];
                if known & SETTLED != 0 {
                    continue;
                }
                let price = cost(Step { from: from as usize, to, way, last_way: (cell & WAY) as usize });
                let setback = (neighbours.distance(at + step, goal) as u32).wrapping_sub(remaining) as i32;
                let delay = price.saturating_add_signed(setback * self.estimate as i32);
                let key = queue.now().wrapping_add(delay) << KEY_SHIFT;
                // Keys in the queue are close together, so their difference is right even after they wrap.
                if price != 0 && (known == 0 || (key.wrapping_sub(known >> KEY_SHIFT << KEY_SHIFT) as i32) < 0) {
                    cells[to] = key | SEEN | way as u32;
                    queue.push(delay, to as u32)?;
                }
            }
        }
        self.explored = grid.overlap(Rect::spanning(low, high).grown(1));
        Ok(found)
    }

    fn forget(&mut self) {
        self.queue.clear();
        for y in self.explored.rows() {
            let first = self.index(Point::new(self.explored.x, y));
            self.cells[first..][..self.explored.width as usize].fill(0);
        }
    }

    /// The path that the last search found, from `goal` back to `start`.
    pub fn trace(&self, neighbours: Neighbours, start: Point, goal: Point) -> impl Iterator<Item = Point> + Clone {
        core::iter::successors(Some(goal), move |&at| {
            let steps = neighbours.steps(at.y);
            (at != start).then(|| at + steps[steps.len() - 1 - (self.cells[self.index(at)] & WAY) as usize])
        })
    }

    /// The indices of the tiles that the last search reached.
    pub fn reached(&self) -> impl Iterator<Item = usize> {
        let firsts = self.explored.rows().map(|y| self.index(Point::new(self.explored.x, y)));
        firsts.flat_map(|first| first..first + self.explored.width as usize).filter(|&index| self.cells[index] != 0)
    }
}
