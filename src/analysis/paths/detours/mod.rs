//! Hadlock's search, for four-way steps that all cost the same.
//!
//! A path is longer than the straight way by two steps for each that it takes away from the goal. So tiles are tried in
//! order of those detours, which needs only a stack: each round goes as far as it can toward the goal, and the next starts
//! from the tiles beside all that.

mod window;

use super::astar::Step;
use super::probe::{Probe, Verdict};
use crate::error::{Error, Result};
use crate::grid::{Neighbours, Point, TileView};
use crate::memory::{self, lengthen};
use alloc::vec::Vec;
use window::Window;

// These trade time, and decide between equally short paths.
/// The first try allows this many detours, and one more for each `STEPS_PER_DETOUR` between the ends.
const FIRST_DETOURS: u32 = 8;
const STEPS_PER_DETOUR: u32 = 3;
/// A new try starts from nothing, so each allows far more than the last.
const DETOUR_GROWTH: u32 = 8;
/// A try that would cover more than one tile in this many takes the whole map, and so is the last.
const WHOLE_MAP_FROM: usize = 2;
/// The lists are checked for room once for so many tiles.
const BATCH: usize = 24;
/// Enough for most short paths, so that they grow nothing.
const FIRST_LIST: usize = 4 * BATCH;
/// Most short paths are found within this many tiles, and so never pay for a look at the goal's side.
const TRUST: usize = 1024;
/// The probe gets one tile for this many of the search's, which are far quicker.
const SEARCH_PER_PROBE: usize = 128;
/// So many tiles are looked at to judge whether the ground is open: with no wall this near, which few rooms allow.
const SAMPLE: usize = 12;
const OPEN_REACH: u32 = 10;

// Places in `FOUR_WAYS`.
const LEFT: u8 = 0;
const UP: u8 = 1;
const DOWN: u8 = 2;
const RIGHT: u8 = 3;

/// Both ends are on the map, and the goal is walkable. `None` leaves the path to a search that jumps.
pub fn fewest_detours(view: TileView, start: Point, goal: Point) -> Result<Option<Vec<Point>>> {
    if is_in_the_open(view, start) {
        return Ok(None);
    }
    let with_a_rim = view.whole().grown(1);
    let mut most_detours = FIRST_DETOURS + Neighbours::Four.distance(start, goal) as u32 / STEPS_PER_DETOUR;
    loop {
        // A tile is never farther outside the box of the two ends than it has detours.
        let [round_start, round_goal] = [start, goal].map(|end| with_a_rim.near(end, most_detours, most_detours));
        let needed = round_start.joined(round_goal);
        let area = if needed.area() > view.whole().area() / WHOLE_MAP_FROM { with_a_rim } else { needed };
        let limit = if area == with_a_rim { u32::MAX } else { most_detours };
        let window = Window::covering(view, area);
        // A strip of hundreds of millions of tiles has more cells than a `Spot` can name.
        if window.bounds.width.checked_mul(window.bounds.height).is_none() {
            return Ok(None);
        }
        match Search::new(window, start, goal)?.run(limit)? {
            Ending::Found(points) => return Ok(Some(points)),
            Ending::InTheOpen => return Ok(None),
            Ending::NeedsMoreDetours => most_detours = most_detours.saturating_mul(DETOUR_GROWTH),
        }
    }
}

/// Whether a tile has no wall near it, in its row or in its column.
fn is_in_the_open(view: TileView, at: Point) -> bool {
    let lines = [view.whole().near(at, OPEN_REACH, 0), view.whole().near(at, 0, OPEN_REACH)];
    lines.iter().all(|line| line.points().all(|point| view.is_walkable(point)))
}

enum Ending {
    Found(Vec<Point>),
    NeedsMoreDetours,
    /// There are so few walls that jumping is quicker than trying each tile.
    InTheOpen,
}

/// A tile's place in the window, below its columns to the right of the goal. A step is then one addition.
#[derive(Clone, Copy, Default)]
struct Spot(i64);

impl Spot {
    const PLACE_BITS: u32 = 32;

    fn new(place: usize, right_of_goal: i32) -> Self {
        Self(i64::from(right_of_goal) << Self::PLACE_BITS | place as i64)
    }

    #[inline(always)]
    fn place(self) -> usize {
        self.0 as u32 as usize
    }

    /// How many columns it is to the right of the goal, and a number whose sign says whether it is below.
    #[inline(always)]
    fn past(self, goal: Self) -> (i64, i64) {
        let right = self.0 >> Self::PLACE_BITS;
        (right, self.place() as i64 - right - goal.0)
    }

    #[inline(always)]
    fn across(self, steps: i64) -> Self {
        Self(self.0 + (steps << Self::PLACE_BITS) + steps)
    }

    #[inline(always)]
    fn down(self, steps: i64, width: i64) -> Self {
        Self(self.0 + steps * width)
    }
}

/// `spots` is kept longer than `len`, so that one can be written before it is known to be wanted.
struct List {
    spots: Vec<Spot>,
    len: usize,
}

/// Stacks a tile if it is walkable and new, and returns the stack's length.
#[inline(always)]
fn step_to(window: &Window, cells: &mut [u8], stack: &mut [Spot], len: usize, (spot, way): (Spot, u8)) -> usize {
    let is_new = window.enter(cells, spot.place(), way);
    stack[len] = spot;
    len + usize::from(is_new)
}

struct Search<'a> {
    window: Window<'a>,
    cells: Vec<u8>,
    start: Point,
    goal: Point,
    /// The tiles to go on from.
    stack: List,
    /// Those of this round that are done.
    round: List,
}

impl<'a> Search<'a> {
    fn new(window: Window<'a>, start: Point, goal: Point) -> Result<Self> {
        let first = Spot::new(window.bounds.place_of(start), start.x - goal.x);
        let stack = List { spots: memory::filled(FIRST_LIST, first)?, len: 1 };
        let round = List { spots: memory::filled(FIRST_LIST, first)?, len: 0 };
        Ok(Self { cells: window.new_cells(start)?, window, start, goal, stack, round })
    }

    fn run(&mut self, most_detours: u32) -> Result<Ending> {
        let view = self.window.view;
        let mut probe = Probe::new(view.whole(), Neighbours::Four, self.start, self.goal);
        let (mut detours, mut tried, mut next_probe) = (0, 0, TRUST);
        while !self.head_for_the_goal()? {
            Error::NoPath.unless(self.round.len > 0)?;
            tried += self.round.len;
            if tried >= next_probe {
                next_probe = tried.saturating_mul(2);
                let cost = |step: Step| u32::from(view.tiles()[step.to] >= view.threshold);
                let is_reached = |at| self.window.has_entered(&self.cells, at);
                let verdict = probe.advance(tried / SEARCH_PER_PROBE, &cost, is_reached)?;
                Error::NoPath.unless(verdict != Verdict::Sealed)?;
                if self.is_in_the_open() {
                    return Ok(Ending::InTheOpen);
                }
            }
            if detours == most_detours {
                return Ok(Ending::NeedsMoreDetours);
            }
            detours += 1;
            self.step_away()?;
        }
        self.trace(detours).map(Ending::Found)
    }

    /// Whether most of a sample of this round's tiles are.
    fn is_in_the_open(&self) -> bool {
        let is_clear =
            |spot: &&Spot| is_in_the_open(self.window.view, self.window.bounds.point_at(spot.place() as u32));
        let sample = self.round.spots[..self.round.len].iter().step_by(self.round.len.div_ceil(SAMPLE));
        2 * sample.clone().filter(is_clear).count() > sample.len()
    }

    fn goal_and_width(&self) -> (Spot, i64) {
        (Spot::new(self.window.bounds.place_of(self.goal), 0), self.window.bounds.width.into())
    }

    /// Takes every step that gains ground, depth first. True if that arrives.
    #[inline(never)]
    fn head_for_the_goal(&mut self) -> Result<bool> {
        let (goal, width) = self.goal_and_width();
        let mut len = self.stack.len;
        self.round.len = 0;
        while len > 0 {
            lengthen(&mut self.stack.spots, len + BATCH + 1)?;
            lengthen(&mut self.round.spots, self.round.len + BATCH)?;
            let (window, cells, stack) = (&self.window, &mut self.cells[..], &mut self.stack.spots[..]);
            let mut slots = self.round.spots[self.round.len..][..BATCH].iter_mut();
            while len > 0
                && let Some(slot) = slots.next()
            {
                len -= 1;
                let spot = stack[len];
                if spot.0 == goal.0 {
                    return Ok(true);
                }
                *slot = spot;
                // In line with the goal, one of these is no step, and so enters nothing.
                let (right, below) = spot.past(goal);
                let vertical = (spot.down(-below.signum(), width), if below > 0 { UP } else { DOWN });
                let horizontal = (spot.across(-right.signum()), if right > 0 { LEFT } else { RIGHT });
                len = step_to(window, cells, stack, len, vertical);
                len = step_to(window, cells, stack, len, horizontal);
            }
            self.round.len += BATCH - slots.len();
        }
        Ok(false)
    }

    /// Takes every step that loses ground from this round's tiles. Those that it stacks have one more detour.
    #[inline(never)]
    fn step_away(&mut self) -> Result<()> {
        let (goal, width) = self.goal_and_width();
        let mut len = 0;
        for some in self.round.spots[..self.round.len].chunks(BATCH) {
            lengthen(&mut self.stack.spots, len + 3 * some.len())?;
            let (window, cells, stack) = (&self.window, &mut self.cells[..], &mut self.stack.spots[..]);
            for &spot in some {
                let (right, below) = spot.past(goal);
                let (up, down) = ((spot.down(-1, width), UP), (spot.down(1, width), DOWN));
                let (leftward, rightward) = ((spot.across(-1), LEFT), (spot.across(1), RIGHT));
                len = step_to(window, cells, stack, len, if below < 0 { up } else { down });
                len = step_to(window, cells, stack, len, if right < 0 { leftward } else { rightward });
                // In line with the goal, both sides lose ground.
                if below == 0 || right == 0 {
                    len = step_to(window, cells, stack, len, if below == 0 { up } else { leftward });
                }
            }
        }
        self.stack.len = len;
        Ok(())
    }

    fn trace(&self, detours: u32) -> Result<Vec<Point>> {
        let steps = Neighbours::Four.distance(self.start, self.goal) as usize + 2 * detours as usize;
        let mut points = memory::filled(steps + 1, self.start)?;
        let mut at = self.goal;
        for point in points[1..].iter_mut().rev() {
            *point = at;
            at = self.window.before(&self.cells, at);
        }
        Ok(points)
    }
}
