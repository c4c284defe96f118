//! Joining regions with the cheapest tunnels.
//!
//! One search grows every region into the rock at once. Where two fronts meet, the ways back to their regions form a
//! tunnel, and meetings happen in order of that tunnel's cost. Digging those that join separate groups is Kruskal's
//! algorithm, in time that does not depend on the number of regions.

use crate::analysis::{BATCH, BucketQueue, CostTable, DisjointSets, Regions, TileCost};
use crate::error::{Error, Result};
use crate::grid::{BitGrid, FOUR_WAYS, Map, Neighbours, Ones, Point};
use crate::memory;
use crate::stages::{Canvas, StageInfo, options, stage};
use crate::sys::prefetch;
use alloc::vec::Vec;

pub const STAGE: StageInfo =
    stage!("connect", "Joins all regions with the cheapest tunnels.", |canvas, options: ConnectOptions| connect(
        canvas, options
    ));

/// Unless listed, water and the like cost more than wall, so that tunnels cross them by the shortest way. Maps depend on
/// it.
const CROSSING_COST: u32 = 4;

options! {
    /// How to join regions.
    #[derive(Clone, Copy, Debug)]
    pub struct ConnectOptions<'a> {
        /// What counts as joined. Tunnels take four-way steps in any case.
        #[option(default = Neighbours::Four)]
        pub neighbours: Neighbours,
        /// The cost of digging each unwalkable tile, up to 10000, or 0 for impassable. Unless listed, wall costs 1 and
        /// any other 4.
        #[option(default = &[])]
        pub costs: &'a [TileCost],
        /// What a tunnel leaves on tiles other than wall, such as a bridge. By default, floor.
        #[option(default = None)]
        pub crossing_tile: Option<u32>,
    }
}

/// What joining regions did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct ConnectReport {
    /// The number of regions there were.
    pub regions_before: u32,
    /// The number there are now. More than 1 if locks, impassable tiles or the border keep some apart.
    pub regions_after: u32,
    /// The number of tiles changed.
    pub tiles_dug: u32,
    /// A tile that could not be joined to the largest region, or (-1, -1).
    pub unjoined: Point,
}

pub fn connect(canvas: &mut Canvas, options: &ConnectOptions) -> Result<ConnectReport> {
    let palette = canvas.map.palette;
    let crossing = options.crossing_tile.unwrap_or(palette.floor);
    canvas.map.check_palette(&[])?;
    Error::CrossingTile.unless(crossing >= canvas.map.threshold)?;
    let costs = CostTable::new(options.costs, |tile| if tile == palette.wall { 1 } else { CROSSING_COST })?;

    let regions = Regions::of(canvas.map.view().walkable()?, options.neighbours)?;
    let (count, unjoined) = (regions.count, Point::new(-1, -1));
    let mut report = ConnectReport { regions_before: count, regions_after: count, tiles_dug: 0, unjoined };
    if count > 1 {
        let tunnels;
        (tunnels, report.regions_after) = Fronts::find_tunnels(canvas.map, regions, costs)?;
        canvas.map.note_own_floor();
        for point in tunnels.points() {
            let index = canvas.map.index(point);
            let tile = &mut canvas.map.tiles[index];
            *tile = if *tile == palette.wall { palette.floor } else { crossing };
            report.tiles_dug += 1;
        }
    }
    canvas.map.adopt();
    if report.regions_after > 1 {
        let regions = Regions::of(canvas.map.view().walkable()?, options.neighbours)?;
        let largest = Regions::largest(&regions.sizes()?);
        report.regions_after = regions.count;
        regions.for_each_run(|y, columns, label| {
            if label != largest && report.unjoined == unjoined {
                report.unjoined = Point::new(columns.start as i32, y);
            }
        });
    }
    Ok(report)
}

/// Marks a queued tile as a meeting to hold there, not a front to advance from it.
const MEETING: u32 = 1 << 31;
/// A tile's state is the way that its front entered it, and whether it has a meeting queued.
const WAY: u8 = 3;
const HAS_MEETING: u8 = 4;

struct Fronts<'a, F> {
    map: &'a Map<'a>,
    costs: CostTable<F>,
    open: BitGrid,
    tunnels: BitGrid,
    /// The region whose front reached each tile first, or 0.
    owners: Vec<u32>,
    /// Twice the cost from that region, so that two fronts meet at a whole time. It wraps, but neighbours are close.
    times: Vec<u16>,
    states: Vec<u8>,
    queue: BucketQueue,
    groups: DisjointSets,
    groups_left: u32,
}

impl<'a, F: Fn(u32) -> u32> Fronts<'a, F> {
    /// The tiles to dig, and how many groups of regions they leave.
    fn find_tunnels(map: &'a Map<'a>, regions: Regions, costs: CostTable<F>) -> Result<(BitGrid, u32)> {
        let (whole, count) = (map.whole(), regions.count);
        let owners = regions.labels()?;
        let mut fronts = Self {
            open: { regions }.open,
            tunnels: BitGrid::new(whole.width, whole.height)?,
            times: memory::zeroed(whole.area())?,
            states: memory::zeroed(whole.area())?,
            queue: BucketQueue::new(2 * costs.highest_listed().max(CROSSING_COST))?,
            groups: DisjointSets::new(count as usize + 1)?,
            groups_left: count,
            map,
            costs,
            owners,
        };
        fronts.leave_the_shores()?;
        let (mut batch, width) = ([0; BATCH], whole.width as usize);
        while let Some(events) = fronts.queue.pop_some(&mut batch).filter(|_| fronts.groups_left > 1) {
            for index in events.iter().map(|event| (event & !MEETING) as usize) {
                for row in [index - width, index, index + width] {
                    prefetch(&fronts.owners, row);
                    prefetch(&fronts.times, row);
                    prefetch(&map.tiles, row);
                }
            }
            for &event in events {
                let at = map.point(event & !MEETING);
                if event & MEETING == 0 { fronts.advance_from(at) } else { fronts.hold_meeting(at) }?;
            }
        }
        Ok((fronts.tunnels, fronts.groups_left))
    }

    fn leave_the_shores(&mut self) -> Result<()> {
        let whole = self.map.whole();
        for y in whole.rows() {
            for x in whole.columns().step_by(64) {
                let bits = |step: Point| self.open.bits_from(x + step.x, (y + step.y).clamp(0, whole.rows().end - 1));
                let shore = bits(Point::new(0, 0)) & !FOUR_WAYS.iter().fold(!0, |inland, &way| inland & bits(way));
                Ones(shore).try_for_each(|bit| self.advance_from(Point::new(x + bit as i32, y)))?;
            }
        }
        Ok(())
    }

    /// How long until a tile's front has crossed it; negative if it has already.
    #[inline(always)]
    fn time_to(&self, index: usize) -> i32 {
        (self.times[index].wrapping_sub(self.queue.now() as u16) as i16).into()
    }

    #[inline(always)]
    fn are_apart(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.owners[a], self.owners[b]);
        a != b && a != 0 && b != 0 && self.groups.find(a) != self.groups.find(b)
    }

    #[inline(always)]
    fn advance_from(&mut self, at: Point) -> Result<()> {
        let (map, here) = (self.map, self.map.index(at));
        let inside = map.whole().grown(-1);
        for (way, &step) in FOUR_WAYS.iter().enumerate() {
            let (next, there) = (at + step, map.index(at + step));
            if !inside.contains(next) {
                continue;
            }
            if self.owners[there] == 0 {
                let delay = 2 * self.costs.of(map.tiles[there]);
                if delay != 0 && !map.locks.contains(next) {
                    (self.owners[there], self.states[there]) = (self.owners[here], way as u8);
                    self.times[there] = self.queue.now().wrapping_add(delay) as u16;
                    self.queue.push(delay, there as u32)?;
                }
            } else if self.are_apart(here, there) {
                match self.time_to(there) {
                    0 => self.dig(at, next),
                    wait if wait > 0 => self.queue_meeting(there, wait as u32 / 2)?,
                    _ => {}
                }
            }
        }
        Ok(())
    }

    /// A tile needs only its earliest meeting queued, which is the first asked for; that one queues the next.
    fn queue_meeting(&mut self, index: usize, delay: u32) -> Result<()> {
        if self.states[index] & HAS_MEETING == 0 {
            self.states[index] |= HAS_MEETING;
            self.queue.push(delay, index as u32 | MEETING)?;
        }
        Ok(())
    }

    fn hold_meeting(&mut self, at: Point) -> Result<()> {
        let here = self.map.index(at);
        self.states[here] &= !HAS_MEETING;
        let mut soonest = u32::MAX;
        for step in FOUR_WAYS {
            let there = self.map.index(at + step);
            if self.are_apart(here, there) && self.time_to(there) <= 0 {
                match self.time_to(here) + self.time_to(there) {
                    ..=0 => self.dig(at, at + step),
                    wait => soonest = soonest.min(wait as u32 / 2),
                }
            }
        }
        if soonest == u32::MAX { Ok(()) } else { self.queue_meeting(here, soonest) }
    }

    fn dig(&mut self, a: Point, b: Point) {
        self.groups.join(self.owners[self.map.index(a)], self.owners[self.map.index(b)]);
        self.groups_left -= 1;
        for mut at in [a, b] {
            while !self.open.get(at) && !self.tunnels.get(at) {
                self.tunnels.set(at);
                at = at - FOUR_WAYS[usize::from(self.states[self.map.index(at)] & WAY)];
            }
        }
    }
}
