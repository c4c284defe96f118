//! A level being drawn from an example's windows: filled row by row, and then changed a patch at a time.

use super::budget::{Budget, SEARCHING_A_TILE, WEIGHING_A_WINDOW};
use super::example::Example;
use super::odds::{Odds, RowWeights};
use super::sets::{Set, Sets};
use super::stock::Stock;
use super::wave::Wave;
use crate::error::{Error, Result};
use crate::grid::{BitGrid, Point, Rect};
use crate::memory::{self, Grow};
use crate::rng::Rng;
use crate::stages::Canvas;
use crate::stages::ground::Ground;
use alloc::vec::Vec;

// Maps depend on these.
/// The horizon is this many rows below the one being drawn.
const ROWS_AHEAD: i32 = 1;
/// Only the usual windows are used, but for so many tiles before an edge, where a pattern that does not fit a whole number
/// of times must stop short. This leaves room for one that repeats every five tiles, and for half a window.
const EDGE_BAND: u32 = 7;
/// The first patch round a contradiction reaches this far.
const FIRST_REACH: u32 = 3;
/// A repair that has grown past this stops trying to match the fixed tiles, as they are the likely cause.
const MATCHING_REACH: u32 = 8;
/// The lean is 1 when the open tiles so far are short by this many rows. A quicker hand overshoots, and makes bands.
const ROWS_TO_LEAN: f64 = 20.0;
/// Patches may cover the area this many times over, and `SPARE_EFFORT` tiles more, before the example is given up on.
const EFFORT_PER_TILE: u64 = 20;
const SPARE_EFFORT: u64 = 200_000;

/// Its coordinates are those of its `Ground`.
pub struct Draft<'a> {
    /// The tiles that it draws.
    pub free: BitGrid,
    /// What is walkable, drawn or fixed.
    pub open: BitGrid,
    pub odds: Odds,
    pub rng: &'a mut Rng,
    /// How many more tiles patches may cover.
    effort_left: u64,
    wave: Wave<'a>,
    /// Kept for its memory.
    weights: RowWeights,
    /// The wall round the map, which every window must agree with.
    rim: BitGrid,
    /// Each fixed tile near a free one, row by row, with the windows that would match it, and those that would do.
    fixed: Vec<(Point, [Set; 2])>,
    any: Set,
    usual: Option<Set>,
    pub has_thin_walls: bool,
    pub walls: Set,
    pub walkable: Set,
    /// For each window, its middle tile, and all the windows that have that one.
    middles: Vec<(u32, Set)>,
    threshold: u32,
    half_window: i32,
}

/// How a patch is drawn again.
pub enum Change<'a> {
    /// These free tiles get windows of this set, and as little else changes as can be.
    Force(&'a [Point], Set),
    Afresh,
}

impl<'a> Draft<'a> {
    pub fn new(canvas: &'a mut Canvas, ground: &Ground, free: BitGrid, example: &Example, effort: u32) -> Result<Self> {
        let (map, origin) = (&*canvas.map, ground.window.corner());
        let (palette, threshold) = (map.palette, map.threshold);
        let mut sets = Sets::new(example)?;
        // A level has one of each stair, and a gate needs its key.
        let unique = [Some(palette.stairs_up), Some(palette.stairs_down), canvas.design.gate];
        let Stock { any, usual, has_thin_walls } =
            Stock::choose(example, &mut sets, |tile| unique.contains(&Some(tile)))?;
        let odds = Odds::new(example, &sets, usual, threshold)?;

        let mut middles = memory::collect((0..example.windows.count()).map(|window| (example.middle(window), 0)))?;
        let mut with_middle = |test: &dyn Fn(u32) -> bool| {
            let set = sets.of(|window| test(middles[window as usize].0))?;
            sets.meet(set, any)
        };
        let walkable = with_middle(&|tile| tile >= threshold)?;
        let solid = with_middle(&|tile| tile < threshold)?;
        let mut by_tile = Vec::new();
        for &tile in &example.tiles {
            by_tile.try_push((tile, with_middle(&|middle| middle == tile)?))?;
        }
        let matching = |tile: u32| by_tile.iter().find(|known| known.0 == tile).map(|known| known.1);
        middles.iter_mut().for_each(|(tile, set)| *set = matching(*tile).unwrap_or(any));

        let mut near = free.grown(example.side as u32 - 1)?;
        near.and_not(&free);
        let (mut rim, mut fixed) = (BitGrid::new(ground.window.width, ground.window.height)?, Vec::new());
        for at in near.points() {
            let tile = map.tile(at + origin);
            if tile == palette.wall && !map.whole().grown(-1).contains(at + origin) {
                rim.set(at);
            } else {
                let alike = if tile >= threshold { walkable } else { solid };
                fixed.try_push((at, [matching(tile).unwrap_or(alike), alike]))?;
            }
        }
        Ok(Self {
            open: ground.open.try_clone()?,
            odds,
            rng: canvas.rng,
            effort_left: 0,
            wave: Wave::new(sets, free.whole(), Budget::new(free.count(), effort, canvas.cancel))?,
            weights: RowWeights::default(),
            free,
            rim,
            fixed,
            any,
            usual,
            has_thin_walls,
            walls: by_tile[0].1,
            walkable,
            middles,
            threshold,
            half_window: example.side as i32 / 2,
        })
    }

    /// The free tiles, and what was drawn on each.
    pub fn into_tiles(self) -> (BitGrid, impl Fn(Point) -> u32 + use<>) {
        let (middles, window_at) = (self.middles, self.wave.into_windows());
        (self.free, move |at| middles[window_at(at) as usize].0)
    }

    pub fn rim_tiles(&self) -> usize {
        self.rim.count()
    }

    /// Counts the work of going over so many tiles, and fails if that is too much.
    pub fn note_search(&mut self, tiles: usize) -> Result<()> {
        self.wave.spend(SEARCHING_A_TILE * tiles as u64)
    }

    /// Whether what it drew is a single room with nothing in it: each row and each column crosses that only once.
    pub fn is_one_empty_room(&self) -> Result<bool> {
        let mut drawn = self.open.try_clone()?;
        drawn.and(&self.free);
        let left_edges = drawn.derive(|x, y| drawn.bits_from(x, y) & !drawn.bits_at(x - 1, y))?;
        let top_edges = drawn.derive(|x, y| drawn.bits_from(x, y) & !drawn.bits_at(x, y - 1))?;
        let Rect { width, height, .. } = drawn.bounds();
        Ok(left_edges.count() == height as usize && top_edges.count() == width as usize)
    }

    pub fn is_exhausted(&self) -> bool {
        self.effort_left == 0
    }

    /// Draws every tile, steering towards a share of the free ones being open.
    pub fn fill(&mut self, open_share: f64) -> Result<()> {
        let whole = self.free.whole();
        self.effort_left = whole.area() as u64 * EFFORT_PER_TILE + SPARE_EFFORT;
        self.wave.rewind();
        // Windows that take in the wall above or to the left may have to be unusual too.
        let inner = self.free.corners_of_squares(self.half_window as u32 + EDGE_BAND)?;
        let inset = Point::new(self.half_window, self.half_window);
        let keeps_to_usual = match self.usual {
            Some(usual) => self.undecide(whole, inner.points().map(|corner| corner + inset), usual)?,
            None => false,
        };
        if !keeps_to_usual {
            self.release(whole)?;
        }
        self.match_fixed(whole)?;
        let mut shortfall = 0.0;
        for y in -ROWS_AHEAD..whole.height as i32 {
            for at in whole.overlap(Rect::new(0, y + ROWS_AHEAD, whole.width, 1)).points() {
                if !self.wave.admit(at)? {
                    self.repair(Point::new(at.x, y - 1), Some(at))?;
                }
            }
            if y >= 0 {
                let row = Rect::new(0, y, whole.width, 1);
                self.odds.lean(shortfall / (ROWS_TO_LEAN * f64::from(whole.width)));
                self.decide_row(row, true)?;
                self.note_open(row);
                shortfall += self.free.count_in(row) as f64 * open_share - self.drawn_open_in(row) as f64;
            }
        }
        Ok(())
    }

    /// False if it meets a contradiction that it may not repair.
    fn decide_row(&mut self, row: Rect, may_repair: bool) -> Result<bool> {
        let mut weights = core::mem::take(&mut self.weights);
        let sets = row.columns().rev().map(|x| self.wave.get(Point::new(x, row.y)));
        self.odds.weigh(&self.wave.sets, sets, &mut weights)?;
        self.wave.spend(WEIGHING_A_WINDOW * weights.count_windows() as u64)?;
        let mut is_decided = true;
        for (cell, at) in row.points().enumerate() {
            if !self.decide(at, cell, &weights)? {
                is_decided = may_repair;
                if !may_repair {
                    break;
                }
                self.repair(at, None)?;
            }
        }
        self.weights = weights;
        Ok(is_decided)
    }

    /// False if no window that is left to it leads anywhere.
    #[inline(always)]
    fn decide(&mut self, at: Point, cell: usize, weights: &RowWeights) -> Result<bool> {
        while !self.wave.sets.is_single(self.wave.get(at)) {
            self.wave.forget_unused_sets()?;
            self.wave.sets.work += WEIGHING_A_WINDOW * weights.windows_of(cell).len() as u64;
            let set = self.wave.get(at);
            let window = weights.pick(cell, |window| self.wave.sets.has(set, window), self.rng.uniform());
            if !self.wave.narrow_to(at, window)? {
                let others = self.wave.sets.without(set, window)?;
                if !self.wave.narrow_to(at, others)? {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    fn decide_all(&mut self, patch: Rect) -> Result<bool> {
        for y in patch.rows() {
            if !self.decide_row(Rect { y, height: 1, ..patch }, false)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Draws ever larger patches round a contradiction again, down to its row, until one works. `waiting` is a cell
    /// that could not be admitted.
    #[cold]
    fn repair(&mut self, at: Point, mut waiting: Option<Point>) -> Result<()> {
        let (mut across, mut down) = (FIRST_REACH, FIRST_REACH);
        loop {
            Error::ExampleRigid.unless(!self.is_exhausted())?;
            let patch = self.free.whole().near(at, across, down);
            self.release(patch)?;
            if down <= MATCHING_REACH {
                self.match_fixed(patch)?;
            }
            if let Some(cell) = waiting
                && self.wave.admit(cell)?
            {
                waiting = None;
            }
            let drawn = Rect { height: (at.y + 1 - patch.y).max(0) as u32, ..patch };
            if waiting.is_none() && self.decide_all(drawn)? {
                self.note_open(drawn);
                return Ok(());
            }
            // A choice can bind its whole row, as when a maze is closed off, so the width grows faster.
            (across, down) = (across.saturating_mul(2), down.saturating_add(1 + down / 4));
        }
    }

    /// Lets a patch be anything that fits what is round it.
    fn release(&mut self, patch: Rect) -> Result<()> {
        self.undecide(patch, [].into_iter(), self.any).map(drop)
    }

    /// As `release`, but some free tiles get windows of one set. False if they cannot.
    fn undecide(&mut self, patch: Rect, forced: impl Iterator<Item = Point>, set: Set) -> Result<bool> {
        self.effort_left = self.effort_left.saturating_sub(patch.area() as u64);
        for at in patch.points() {
            self.wave.put(at, if self.rim.get(at) { self.walls } else { self.any });
        }
        forced.for_each(|at| self.wave.put(at, set));
        self.wave.settle(patch, self.any)
    }

    /// Has the windows agree with the fixed tiles, as far as the example allows.
    fn match_fixed(&mut self, patch: Rect) -> Result<()> {
        for y in patch.rows() {
            let first = self.fixed.partition_point(|(at, _)| (at.y, at.x) < (y, patch.x));
            for &(at, [same, alike]) in
                self.fixed[first..].iter().take_while(|(at, _)| at.y == y && patch.contains(*at))
            {
                self.wave.forget_unused_sets()?;
                if !self.wave.narrow(at, same)? {
                    self.wave.narrow(at, alike)?;
                }
            }
        }
        Ok(())
    }

    /// Draws a patch of a filled draft again. If that cannot be done, nothing changes.
    pub fn redraw(&mut self, patch: Rect, change: Change) -> Result<bool> {
        let patch = self.free.whole().overlap(patch);
        let before = memory::collect(patch.points().map(|at| (at, self.wave.get(at))))?;
        let is_possible = match change {
            Change::Force(tiles, set) => {
                self.undecide(patch, tiles.iter().copied(), set)? && self.keep_near(&before)?
            }
            Change::Afresh => self.release(patch).and_then(|()| self.match_fixed(patch)).map(|()| true)?,
        };
        let is_drawn = is_possible && self.decide_all(patch)?;
        if is_drawn {
            self.note_open(patch);
        } else {
            before.into_iter().for_each(|(at, window)| self.wave.put(at, window));
        }
        Ok(is_drawn)
    }

    /// Gives each cell the tile that it had, as far as can be.
    fn keep_near(&mut self, before: &[(Point, u32)]) -> Result<bool> {
        // Open tiles come first, so that what was joined stays so.
        for is_open in [true, false] {
            for &(at, window) in before {
                let (tile, same) = self.middles[window as usize];
                if (tile >= self.threshold) == is_open && !self.wave.sets.is_single(self.wave.get(at)) {
                    self.wave.forget_unused_sets()?;
                    self.wave.narrow(at, same)?;
                }
            }
        }
        Ok(true)
    }

    fn note_open(&mut self, patch: Rect) {
        for at in patch.points() {
            let (word, bit) = self.open.locate(at);
            let drawn = self.free.words[word] & bit;
            let open = if self.middles[self.wave.get(at) as usize].0 >= self.threshold { bit } else { 0 };
            self.open.words[word] = self.open.words[word] & !drawn | open & drawn;
        }
    }

    /// The free tiles of a rectangle that are walkable.
    pub fn drawn_open_in(&self, rect: Rect) -> usize {
        let mut count = 0;
        BitGrid::for_each_word(self.free.stride(), rect, |word, mask| {
            count += (self.open.words[word] & self.free.words[word] & mask).count_ones() as usize;
        });
        count
    }
}
