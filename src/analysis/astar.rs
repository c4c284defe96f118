//! A* on a grid, for cheapest paths and for digging corridors.

use super::buckets::{BATCH, BucketQueue};
use crate::{Neighbours, Point, Rect, Result, memory};
use alloc::vec::Vec;
use core::hint::select_unpredictable;

/// A cell is 0 until seen, then its key (cost so far plus estimate) above these flags and the way it was entered.
const WAY: u32 = 7;
const SEEN: u32 = 8;
const SETTLED: u32 = 16;
const KEY_SHIFT: u32 = 5;
const FLAGS: u32 = (1 << KEY_SHIFT) - 1;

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

/// Unrolled by hand: the compiler finds the body too long, and then cannot fold the steps into it.
#[inline(always)]
fn for_each_way(steps: &[Point], mut visit: impl FnMut(usize, Point) -> Result<()>) -> Result<()> {
    macro_rules! each {
        ($($way:literal)*) => { $(if let Some(&step) = steps.get($way) { visit($way, step)?; })* };
    }
    each!(0 1 2 3 4 5 6 7);
    Ok(())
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
        let (inland, estimate) = (grid.grown(-1), self.estimate as i32);
        let (cells, queue) = (&mut self.cells[..], &mut self.queue);
        let (mut low, mut high, mut found) = (start, start, false);
        // A queued tile is its row above its column, which spares a division.
        let shift = grid.width.next_power_of_two().trailing_zeros();
        let (packed, mut batch) = (|point: Point| ((point.y << shift) as u32).wrapping_add(point.x as u32), [0; BATCH]);
        cells[first] = SEEN;
        queue.push(0, packed(start))?;
        'search: while let Some(items) = queue.pop_some(&mut batch) {
            for &item in items {
                let at = Point::new((item & ((1 << shift) - 1)) as i32, (item >> shift) as i32);
                let from = at.y as usize * grid.width as usize + at.x as usize;
                let cell = cells[from];
                if cell & SETTLED != 0 {
                    continue;
                }
                cells[from] = cell | SETTLED;
                low = Point::new(low.x.min(at.x), low.y.min(at.y));
                high = Point::new(high.x.max(at.x), high.y.max(at.y));
                if at == goal {
                    found = true;
                    break 'search;
                }
                let is_inland = inland.contains(at);
                for_each_way(
                    neighbours.steps(at.y),
                    #[inline(always)]
                    |way, step| {
                        if !is_inland && !grid.contains(at + step) {
                            return Ok(());
                        }
                        let to = from.wrapping_add_signed((step.y * grid.width as i32 + step.x) as isize);
                        let (known, price) = (cells[to], cost(Step { from, to, way, last_way: (cell & WAY) as usize }));
                        let delay = (price as i32 + neighbours.setback(at, step, goal) * estimate).max(0) as u32;
                        let key = queue.now().wrapping_add(delay) << KEY_SHIFT;
                        // Neighbouring keys are close together, so their difference is right even after they wrap.
                        let is_lower = (key | FLAGS).wrapping_sub(known).cast_signed() < 0;
                        let is_better = (price != 0) & ((known == 0) | is_lower);
                        cells[to] = select_unpredictable(is_better, key | SEEN | way as u32, known);
                        queue.push_if(is_better, delay, item.wrapping_add(packed(step)))
                    },
                )?;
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
