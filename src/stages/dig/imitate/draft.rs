//! A level being drawn from an example's windows: filled row by row, and then changed a patch at a time.

use super::example::Example;
use super::odds::Odds;
use super::sets::{Set, Sets};
use super::wave::Wave;
use crate::error::{Error, Result};
use crate::grid::{BitGrid, Point, Rect};
use crate::memory::{self, Grow};
use crate::rng::Rng;
use crate::stages::Canvas;
use crate::stages::ground::Ground;
use alloc::vec::Vec;

// Maps depend on these.
/// The first patch round a contradiction reaches this far.
const FIRST_REACH: i32 = 2;
/// A repair that has grown past this stops trying to match the fixed tiles, as they are the likely cause.
const MATCHING_REACH: i32 = 8;
/// The lean is 1 when the open tiles so far are short by this many rows.
const ROWS_TO_LEAN: f64 = 2.0;
/// Patches may cover the area this many times over, and `SPARE_EFFORT` tiles more, before the example is given up on.
const EFFORT_PER_TILE: u64 = 40;
const SPARE_EFFORT: u64 = 400_000;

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
    wave: Wave,
    /// The wall round the map, which every window must agree with.
    rim: BitGrid,
    /// Each fixed tile near a free one, row by row, with the windows that would match it, and those that would do.
    fixed: Vec<(Point, [Set; 2])>,
    any: Set,
    pub walls: Set,
    pub walkable: Set,
    /// For each window, its middle tile, and all the windows that have that one.
    middles: Vec<(u32, Set)>,
    threshold: u32,
}

/// How a patch is drawn again.
pub enum Change<'a> {
    /// These free tiles get windows of this set, and as little else changes as can be.
    Force(&'a [Point], Set),
    Afresh,
}

impl<'a> Draft<'a> {
    pub fn new(canvas: &'a mut Canvas, ground: &Ground, free: BitGrid, example: &Example) -> Result<Self> {
        let (map, origin) = (&*canvas.map, ground.window.corner());
        let (palette, threshold) = (map.palette, map.threshold);
        let mut sets = Sets::new(example)?;
        let unique = [Some(palette.stairs_up), Some(palette.stairs_down), canvas.design.gate];
        let odds = Odds::new(example, &mut sets, threshold, |tile| unique.contains(&Some(tile)))?;

        let mut middles = memory::collect((0..example.windows.count()).map(|window| (example.middle(window), 0)))?;
        let mut with_middle = |test: &dyn Fn(u32) -> bool| sets.of(|window| test(middles[window as usize].0));
        let any = with_middle(&|_| true)?;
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
            effort_left: free.whole().area() as u64 * EFFORT_PER_TILE + SPARE_EFFORT,
            wave: Wave::new(sets, free.whole())?,
            free,
            rim,
            fixed,
            any,
            walls: by_tile[0].1,
            walkable,
            middles,
            threshold,
        })
    }

    /// The free tiles, and what was drawn on each.
    pub fn into_tiles(self) -> (BitGrid, impl Fn(Point) -> u32 + use<>) {
        (self.free, move |at| self.middles[self.wave.get(at) as usize].0)
    }

    pub fn rim_tiles(&self) -> usize {
        self.rim.count()
    }

    pub fn is_exhausted(&self) -> bool {
        self.effort_left == 0
    }

    /// Draws every tile, steering towards a share of the free ones being open.
    pub fn fill(&mut self, open_share: f64) -> Result<()> {
        let whole = self.free.whole();
        self.undecide(whole)?;
        self.match_fixed(whole)?;
        let mut shortfall = 0.0;
        for y in whole.rows() {
            let row = Rect::new(0, y, whole.width, 1);
            self.odds.lean(shortfall / (ROWS_TO_LEAN * f64::from(whole.width)));
            for at in row.points() {
                if !self.decide(at)? {
                    self.repair(at)?;
                }
            }
            self.note_open(row);
            shortfall += self.free.count_in(row) as f64 * open_share - self.drawn_open_in(row) as f64;
        }
        Ok(())
    }

    /// False if no window that is left to it leads anywhere.
    #[inline(always)]
    fn decide(&mut self, at: Point) -> Result<bool> {
        while !self.wave.sets.is_single(self.wave.get(at)) {
            self.wave.forget_unused_sets()?;
            let set = self.wave.get(at);
            let window = self.odds.pick(&self.wave.sets, set, self.rng);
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
        for at in patch.points() {
            if !self.decide(at)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Draws ever larger patches round a contradiction again, as far as that tile, until one works.
    #[cold]
    fn repair(&mut self, at: Point) -> Result<()> {
        let (whole, mut reach) = (self.free.whole(), FIRST_REACH);
        loop {
            Error::ExampleRigid.unless(!self.is_exhausted())?;
            let patch = whole.overlap(Rect::tile(at).grown(reach));
            self.undecide(patch)?;
            if reach <= MATCHING_REACH {
                self.match_fixed(patch)?;
            }
            let above = Rect { height: (at.y - patch.y) as u32, ..patch };
            if self.decide_all(above)? && self.decide_all(Rect::spanning(Point::new(patch.x, at.y), at))? {
                self.note_open(above);
                return Ok(());
            }
            if patch != whole {
                reach += 1 + reach / 4;
            }
        }
    }

    fn undecide(&mut self, patch: Rect) -> Result<()> {
        self.effort_left = self.effort_left.saturating_sub(patch.area() as u64);
        self.wave.reset(patch, self.any, |at| if self.rim.get(at) { self.walls } else { self.any })
    }

    /// Has the windows agree with the fixed tiles, as far as the example allows.
    fn match_fixed(&mut self, patch: Rect) -> Result<()> {
        for y in patch.rows() {
            let first = self.fixed.partition_point(|(at, _)| (at.y, at.x) < (y, patch.x));
            for &(at, [same, alike]) in self.fixed[first..].iter().take_while(|(at, _)| at.y == y && patch.contains(*at)) {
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
        self.undecide(patch)?;
        let is_drawn = self.narrow_for(patch, change, &before)? && self.decide_all(patch)?;
        if is_drawn {
            self.note_open(patch);
        } else {
            before.into_iter().for_each(|(at, window)| self.wave.put(at, window));
        }
        Ok(is_drawn)
    }

    fn narrow_for(&mut self, patch: Rect, change: Change, before: &[(Point, u32)]) -> Result<bool> {
        let Change::Force(tiles, set) = change else { return self.match_fixed(patch).map(|()| true) };
        for &at in tiles {
            if !self.wave.narrow(at, set)? {
                return Ok(false);
            }
        }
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
