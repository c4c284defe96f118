//! A* on a grid, for cheapest paths and for digging corridors.

use super::probe::{Probe, Verdict};
use crate::analysis::buckets::{BATCH, BucketQueue};
use crate::error::Result;
use crate::grid::{Neighbours, Point, Rect};
use crate::memory;
use alloc::vec::Vec;
use core::hint::select_unpredictable;

/// A cell is 0 until seen, then its key (cost so far plus estimate) above these flags and the way it was entered.
const WAY: u32 = 7;
const SEEN: u32 = 8;
const SETTLED: u32 = 16;
const KEY_SHIFT: u32 = 5;
const FLAGS: u32 = (1 << KEY_SHIFT) - 1;

// These trade time only: none changes a result.
/// How far a new window reaches from the start: enough for a path across a room or two.
const FIRST_REACH: u32 = 24;
/// A window that would hold more than one tile in this many takes the whole grid.
const WHOLE_GRID_FROM: usize = 4;
/// The probe gets one tile for this many of the search's, so it adds little when there is a path.
const SEARCH_PER_PROBE: usize = 4;
/// Clearing this many cells takes about as long as probing one tile.
const CELLS_PER_PROBE: usize = 64;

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

/// What to search for.
#[derive(Clone, Copy)]
pub struct Quest {
    pub start: Point,
    pub goal: Point,
    /// How many tiles to try before suspecting that the goal is sealed off.
    pub trust: usize,
    /// How many tiles to try in all.
    pub limit: usize,
}

/// How a search ended.
pub enum Outcome {
    Found,
    /// All that the start reaches has been seen.
    StartSealed,
    /// The probe has seen all that reaches the goal.
    GoalSealed(Probe),
    GaveUp,
}

/// Unrolled by hand: the compiler finds the body too long, and then cannot fold the steps into it.
#[inline(always)]
pub fn for_each_way(steps: &[Point], mut visit: impl FnMut(usize, Point) -> Result<()>) -> Result<()> {
    macro_rules! each {
        ($($way:literal)*) => { $(if let Some(&step) = steps.get($way) { visit($way, step)?; })* };
    }
    each!(0 1 2 3 4 5 6 7);
    Ok(())
}

/// Reusable: a search costs the part of the grid that it explores.
pub struct Search {
    grid: Rect,
    /// The part of the grid that has cells. It widens as a search nears its edge.
    window: Rect,
    cells: Vec<u32>,
    queue: BucketQueue,
    /// The estimated cost of a step. The path is optimal if no step costs less.
    estimate: u32,
    /// The box around the tiles that the last search settled.
    settled: Rect,
    tried: usize,
}

impl Search {
    /// For many searches, all over the grid.
    pub fn over(grid: Rect, highest_cost: u32, estimate: u32) -> Result<Self> {
        Self::new(grid, grid, highest_cost, estimate)
    }

    /// For a search from one tile, which may stay near it.
    pub fn around(start: Point, grid: Rect, highest_cost: u32, estimate: u32) -> Result<Self> {
        Self::new(grid, fitted(grid.near(start, FIRST_REACH, FIRST_REACH), grid), highest_cost, estimate)
    }

    fn new(grid: Rect, window: Rect, highest_cost: u32, estimate: u32) -> Result<Self> {
        let queue = BucketQueue::new(highest_cost + estimate)?;
        let cells = memory::zeroed(window.area())?;
        Ok(Self { grid, window, cells, queue, estimate, settled: Rect::default(), tried: 0 })
    }

    /// A tile's place in the grid, as in a `Step`.
    #[inline(always)]
    pub fn index(&self, point: Point) -> usize {
        self.grid.place_of(point)
    }

    /// How many tiles the last search tried.
    pub fn tried(&self) -> usize {
        self.tried
    }

    /// `cost` gives 0 for a step that cannot be taken.
    #[inline(always)]
    pub fn run(&mut self, neighbours: Neighbours, quest: Quest, cost: impl Fn(Step) -> u32) -> Result<Outcome> {
        self.begin(quest.start)?;
        let mut probe = Probe::new(self.grid, neighbours, quest.start, quest.goal);
        let mut pause_at = quest.trust;
        loop {
            let until = pause_at.min(quest.limit);
            // Spelled out, since a window that is the grid needs only one index for each tile.
            let ended = if self.window == self.grid {
                self.advance(None, neighbours, quest.goal, until, &cost)?
            } else {
                self.advance(Some(self.window), neighbours, quest.goal, until, &cost)?
            };
            if let Some(outcome) = ended {
                return Ok(outcome);
            }
            if self.tried >= quest.limit {
                return Ok(Outcome::GaveUp);
            }
            let window = self.window_needed();
            let mut effort = self.tried / SEARCH_PER_PROBE;
            if window == self.window {
                pause_at = pause_at.saturating_mul(2);
            } else {
                effort = effort.max(window.area() / CELLS_PER_PROBE);
            }
            if probe.advance(effort, &cost, |point| self.has_seen(point))? == Verdict::Sealed {
                return Ok(Outcome::GoalSealed(probe));
            }
            self.widen(window)?;
        }
    }

    fn begin(&mut self, start: Point) -> Result<()> {
        self.queue.clear();
        let seen = self.seen();
        for y in seen.rows() {
            self.cells[self.window.place_of(Point::new(seen.x, y))..][..seen.width as usize].fill(0);
        }
        self.settled = Rect::tile(start);
        self.tried = 0;
        self.cells[self.window.place_of(start)] = SEEN;
        self.queue.push(0, packed(start, self.column_bits()))
    }

    fn column_bits(&self) -> u32 {
        self.grid.width.next_power_of_two().trailing_zeros()
    }

    /// Searches until it ends, or has tried `pause_at` tiles, or needs a wider window.
    #[inline(always)]
    fn advance(
        &mut self,
        window: Option<Rect>,
        neighbours: Neighbours,
        goal: Point,
        pause_at: usize,
        cost: &impl Fn(Step) -> u32,
    ) -> Result<Option<Outcome>> {
        let grid = Rect::new(0, 0, self.grid.width, self.grid.height);
        let window = window.unwrap_or(grid);
        let (safe, shift) = (self.safe(), self.column_bits());
        let (inland, estimate) = (grid.grown(-1), self.estimate as i32);
        let (cells, queue) = (&mut self.cells[..], &mut self.queue);
        let (mut low, mut high) = (self.settled.corner(), self.settled.last());
        let (mut batch, mut tried) = ([0; BATCH], self.tried);
        let outcome = 'search: loop {
            if tried >= pause_at || !(safe.contains(low) & safe.contains(high)) {
                break None;
            }
            let Some(items) = queue.pop_some(&mut batch) else { break Some(Outcome::StartSealed) };
            tried += items.len();
            for &item in items {
                let at = Point::new((item & ((1 << shift) - 1)) as i32, (item >> shift) as i32);
                let (from, here) = (grid.place_of(at), window.place_of(at));
                let cell = cells[here];
                if cell & SETTLED != 0 {
                    continue;
                }
                cells[here] = cell | SETTLED;
                low = Point::new(low.x.min(at.x), low.y.min(at.y));
                high = Point::new(high.x.max(at.x), high.y.max(at.y));
                if at == goal {
                    break 'search Some(Outcome::Found);
                }
                let is_inland = inland.contains(at);
                for_each_way(
                    neighbours.steps(at.y),
                    #[inline(always)]
                    |way, step| {
                        if !is_inland && !grid.contains(at + step) {
                            return Ok(());
                        }
                        let (to, there) = (grid.stepped(from, step), window.stepped(here, step));
                        let known = cells[there];
                        let price = cost(Step { from, to, way, last_way: (cell & WAY) as usize });
                        let delay = (price as i32 + neighbours.setback(at, step, goal) * estimate).max(0) as u32;
                        let key = queue.now().wrapping_add(delay) << KEY_SHIFT;
                        // Neighbouring keys are close together, so their difference is right even after they wrap.
                        let is_lower = (key | FLAGS).wrapping_sub(known).cast_signed() < 0;
                        let is_better = (price != 0) & ((known == 0) | is_lower);
                        cells[there] = select_unpredictable(is_better, key | SEEN | way as u32, known);
                        queue.push_if(is_better, delay, item.wrapping_add(packed(step, shift)))
                    },
                )?;
            }
        };
        self.settled = Rect::spanning(low, high);
        self.tried = tried;
        Ok(outcome)
    }

    /// While the settled tiles are in here, a batch stays in the window: it is one step out, and looks one further.
    fn safe(&self) -> Rect {
        let inner = self.window.grown(-2);
        let (first, last) = (self.window.corner(), self.window.last());
        let unless_at_edge = |side: i32, edge: i32, inner: i32| if side == edge { side } else { inner };
        Rect::spanning(
            Point::new(unless_at_edge(first.x, 0, inner.x), unless_at_edge(first.y, 0, inner.y)),
            Point::new(
                unless_at_edge(last.x, self.grid.last().x, last.x - 2),
                unless_at_edge(last.y, self.grid.last().y, last.y - 2),
            ),
        )
    }

    /// The window, or one with twice its sides if the search has reached its edge.
    fn window_needed(&self) -> Rect {
        if self.safe().encloses(self.settled) {
            return self.window;
        }
        let reach = self.window.width.max(self.window.height);
        fitted(self.grid.near(self.window.centre(), reach, reach), self.grid)
    }

    fn widen(&mut self, window: Rect) -> Result<()> {
        if window != self.window {
            let (mut cells, seen) = (memory::zeroed(window.area())?, self.seen());
            for first in seen.rows().map(|y| Point::new(seen.x, y)) {
                let row = &self.cells[self.window.place_of(first)..][..seen.width as usize];
                cells[window.place_of(first)..][..row.len()].copy_from_slice(row);
            }
            self.cells = cells;
            self.window = window;
        }
        Ok(())
    }

    /// The box around the cells that the last search wrote.
    fn seen(&self) -> Rect {
        self.window.overlap(self.settled.grown(1))
    }

    fn has_seen(&self, point: Point) -> bool {
        self.window.contains(point) && self.cells[self.window.place_of(point)] != 0
    }

    /// The path that the last search found, from `goal` back to `start`.
    pub fn trace(&self, neighbours: Neighbours, start: Point, goal: Point) -> impl Iterator<Item = Point> + Clone {
        core::iter::successors(Some(goal), move |&at| {
            let steps = neighbours.steps(at.y);
            (at != start).then(|| at + steps[steps.len() - 1 - (self.cells[self.window.place_of(at)] & WAY) as usize])
        })
    }

    /// The indices of the tiles that the last search reached.
    pub fn reached(&self) -> impl Iterator<Item = usize> {
        self.seen().points().filter(|&point| self.has_seen(point)).map(|point| self.index(point))
    }
}

fn fitted(window: Rect, grid: Rect) -> Rect {
    if window.area() > grid.area() / WHOLE_GRID_FROM { grid } else { window }
}

/// A queued tile is its row above its column, which spares a division.
#[inline(always)]
fn packed(point: Point, column_bits: u32) -> u32 {
    ((point.y << column_bits) as u32).wrapping_add(point.x as u32)
}
