//! A* with exact 64-bit costs, for the searches that `astar.rs` cannot do: its ring of buckets needs small steps.

use super::astar::Step;
use super::moves::Metric;
use super::probe::{Probe, Verdict};
use crate::error::{Error, Result};
use crate::grid::{Neighbours, Point, Rect};
use crate::memory::{self, Grow};
use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Ordering;

// These trade time only.
/// Cells come in squares of 2^this on a side, when first needed, so that a search costs the part that it explores.
const BLOCK_BITS: u32 = 4;
const BLOCK_CELLS: usize = 1 << (2 * BLOCK_BITS);
/// Enough for most short paths, so that they grow nothing.
const FIRST_BLOCKS: usize = 12;
const FIRST_QUEUE: usize = 128;
/// Most short paths are found within this many tiles, and so never pay for a look at the goal's side.
const TRUST: usize = 128;
/// The probe gets one tile for this many of the search's.
const SEARCH_PER_PROBE: usize = 8;

/// A cell is 0 until seen. Then it is one more than the cost so far, above the step by which it was entered.
const STEP_BITS: u32 = 3;

/// Of the nine steps row by row, less the middle one.
#[inline(always)]
fn code_of(step: Point) -> u64 {
    let place = (3 * step.y + step.x + 4) as u64;
    place - u64::from(place > 4)
}

#[inline(always)]
fn step_of(cell: u64) -> Point {
    const STEPS: [(i32, i32); 8] = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
    let (x, y) = STEPS[cell as usize % STEPS.len()];
    Point::new(x, y)
}

/// A tile that has been reached.
#[derive(Clone, Copy)]
pub struct Node {
    pub at: Point,
    pub cost: u64,
    /// The step by which it was entered. The start's is (0, 0).
    pub step: Point,
}

/// A queued tile. The order is total, so that all platforms agree.
#[derive(PartialEq, Eq)]
struct Entry {
    estimate: u64,
    /// Its steps from the goal, above its place.
    tie: u64,
}

impl Ord for Entry {
    /// The lowest first. One wide comparison needs no branch, but the shipped allocator cannot align a `u128`.
    #[inline(always)]
    fn cmp(&self, other: &Self) -> Ordering {
        let wide = |entry: &Self| u128::from(entry.estimate) << 64 | u128::from(entry.tie);
        wide(other).cmp(&wide(self))
    }
}

impl PartialOrd for Entry {
    #[inline(always)]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

pub struct Frontier {
    grid: Rect,
    pub metric: Metric,
    start: Point,
    pub goal: Point,
    /// For each block, its number in `cells`, from 1; 0 if it has none yet.
    blocks: Vec<u32>,
    blocks_across: usize,
    cells: Vec<u64>,
    queue: BinaryHeap<Entry>,
    column_bits: u32,
}

impl Frontier {
    pub fn new(grid: Rect, metric: Metric, start: Point, goal: Point) -> Result<Self> {
        let [blocks_across, blocks_down] =
            [grid.width, grid.height].map(|side| side.div_ceil(1 << BLOCK_BITS) as usize);
        Ok(Self {
            grid,
            metric,
            start,
            goal,
            blocks: memory::zeroed(blocks_across * blocks_down)?,
            blocks_across,
            cells: memory::with_capacity(FIRST_BLOCKS * BLOCK_CELLS)?,
            queue: memory::with_capacity(FIRST_QUEUE)?.into(),
            column_bits: grid.width.next_power_of_two().trailing_zeros(),
        })
    }

    /// The tile's block, and its place in that.
    #[inline(always)]
    fn locate(&self, at: Point) -> (usize, usize) {
        const WITHIN: usize = (1 << BLOCK_BITS) - 1;
        let (x, y) = (at.x as usize, at.y as usize);
        ((y >> BLOCK_BITS) * self.blocks_across + (x >> BLOCK_BITS), (y & WITHIN) << BLOCK_BITS | x & WITHIN)
    }

    #[inline(always)]
    fn cell(&self, at: Point) -> u64 {
        let (block, within) = self.locate(at);
        let number = self.blocks[block] as usize;
        if number == 0 { 0 } else { self.cells[(number - 1) * BLOCK_CELLS + within] }
    }

    #[cold]
    fn add_block(&mut self, block: usize) -> Result<()> {
        self.cells.try_reserve(BLOCK_CELLS).map_err(|_| Error::OutOfMemory)?;
        self.cells.resize(self.cells.len() + BLOCK_CELLS, 0);
        self.blocks[block] = (self.cells.len() / BLOCK_CELLS) as u32;
        Ok(())
    }

    /// Notes a way to a tile, if it is the cheapest so far.
    #[inline(always)]
    pub fn improve(&mut self, node: Node) -> Result<bool> {
        let (block, within) = self.locate(node.at);
        if self.blocks[block] == 0 {
            self.add_block(block)?;
        }
        let cell = &mut self.cells[(self.blocks[block] as usize - 1) * BLOCK_CELLS + within];
        // An unseen cell wraps to the highest cost.
        let is_better = node.cost < (*cell >> STEP_BITS).wrapping_sub(1);
        if is_better {
            *cell = (node.cost + 1) << STEP_BITS | code_of(node.step);
        }
        Ok(is_better)
    }

    /// Of the whole path through a node.
    #[inline(always)]
    pub fn estimate(&self, node: Node) -> u64 {
        node.cost + self.metric.between(node.at, self.goal)
    }

    #[inline(always)]
    pub fn push(&mut self, node: Node) -> Result<()> {
        let steps_left = Neighbours::Four.distance(node.at, self.goal);
        let place = (node.at.y as u64) << self.column_bits | node.at.x as u64;
        self.queue.try_reserve(1).map_err(|_| Error::OutOfMemory)?;
        self.queue.push(Entry { estimate: self.estimate(node), tie: steps_left << 32 | place });
        Ok(())
    }

    #[inline(always)]
    pub fn offer(&mut self, node: Node) -> Result<()> {
        if self.improve(node)? { self.push(node) } else { Ok(()) }
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<Node> {
        loop {
            let entry = self.queue.pop()?;
            let place = u64::from(entry.tie as u32);
            let at = Point::new((place & ((1 << self.column_bits) - 1)) as i32, (place >> self.column_bits) as i32);
            let cell = self.cell(at);
            let node = Node { at, cost: (cell >> STEP_BITS) - 1, step: step_of(cell) };
            // Otherwise a cheaper way to it has been found since.
            if self.estimate(node) == entry.estimate {
                return Some(node);
            }
        }
    }

    /// Has `expand` offer what follows each node, the most promising first, until the goal's turn comes. `joining` and
    /// `cost` say which tiles are joined, so that a goal in a sealed pocket costs only the pocket.
    #[inline(always)]
    pub fn search(
        &mut self,
        joining: Neighbours,
        cost: impl Fn(Step) -> u32,
        mut expand: impl FnMut(&mut Self, Node) -> Result<()>,
    ) -> Result<()> {
        let mut probe = Probe::new(self.grid, joining, self.start, self.goal);
        let mut node = Node { at: self.start, cost: 0, step: Point::new(1, 0) };
        self.improve(node)?;
        node.step = Point::default();
        for tried in 1_usize.. {
            if node.at == self.goal {
                break;
            }
            expand(self, node)?;
            if tried >= TRUST && tried.is_power_of_two() {
                let verdict = probe.advance(tried / SEARCH_PER_PROBE, &cost, |at| self.cell(at) != 0)?;
                Error::NoPath.unless(verdict != Verdict::Sealed)?;
            }
            node = self.pop().ok_or(Error::NoPath)?;
        }
        Ok(())
    }

    /// The path that was found. A search need not note the tiles that it went straight past.
    #[inline(always)]
    pub fn trace(&self, step_cost: impl Fn(Point, Point) -> u64) -> Result<Vec<Point>> {
        let mut points = memory::with_capacity(2 * Neighbours::Four.distance(self.start, self.goal) as usize + 1)?;
        let mut at = self.goal;
        let (mut noted, mut step) = (self.cell(at) >> STEP_BITS, Point::default());
        while at != self.start {
            points.try_push(at)?;
            let cell = self.cell(at);
            if cell >> STEP_BITS == noted {
                step = step_of(cell);
            }
            noted -= step_cost(at - step, at);
            at = at - step;
        }
        points.try_push(at)?;
        points.reverse();
        Ok(points)
    }
}
