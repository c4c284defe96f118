//! The cheapest tunnels that join regions.
//!
//! One search grows every region into the rock at once. Where two fronts meet, the ways back to their regions form a
//! tunnel, and meetings happen in order of that tunnel's cost. Digging those that join separate groups is Kruskal's
//! algorithm, in time that does not depend on the number of regions.

use super::{BATCH, BucketQueue, CostTable, DisjointSets, Regions};
use crate::error::Result;
use crate::grid::{BitGrid, FOUR_WAYS, Ones, Point, TileView};
use crate::memory;
use crate::sys::prefetch;
use alloc::vec::Vec;

/// The tiles to dig, and how many groups of regions they leave. Tunnels keep off the outermost tiles and the
/// fixed ones. `highest_unlisted` is the most that a tile costs if `costs` does not list it.
pub fn find_tunnels(
    view: TileView,
    fixed: Option<&BitGrid>,
    regions: Regions,
    costs: CostTable<impl Fn(u32) -> u32>,
    highest_unlisted: u32,
) -> Result<(BitGrid, u32)> {
    let (whole, count) = (view.whole(), regions.count);
    let owners = regions.labels()?;
    let mut fronts = Fronts {
        open: { regions }.open,
        tunnels: BitGrid::new(whole.width, whole.height)?,
        times: memory::zeroed(whole.area())?,
        states: memory::zeroed(whole.area())?,
        queue: BucketQueue::new(2 * costs.highest_listed().max(highest_unlisted))?,
        groups: DisjointSets::new(count as usize + 1)?,
        groups_left: count,
        view,
        fixed,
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
                prefetch(view.tiles, row);
            }
        }
        for &event in events {
            let at = whole.point_at(event & !MEETING);
            if event & MEETING == 0 { fronts.advance_from(at) } else { fronts.hold_meeting(at) }?;
        }
    }
    Ok((fronts.tunnels, fronts.groups_left))
}

/// Marks a queued tile as a meeting to hold there, not a front to advance from it.
const MEETING: u32 = 1 << 31;
/// A tile's state is the way that its front entered it, and whether it has a meeting queued.
const WAY: u8 = 3;
const HAS_MEETING: u8 = 4;

struct Fronts<'a, F> {
    view: TileView<'a>,
    fixed: Option<&'a BitGrid>,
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

impl<F: Fn(u32) -> u32> Fronts<'_, F> {
    fn leave_the_shores(&mut self) -> Result<()> {
        let whole = self.view.whole();
        for y in whole.rows() {
            for x in whole.columns().step_by(64) {
                let cannot_be_dug = |step: Point| {
                    let (x, y) = (x + step.x, (y + step.y).clamp(0, whole.rows().end - 1));
                    self.open.bits_from(x, y) | self.fixed.map_or(0, |fixed| fixed.bits_from(x, y))
                };
                let inland = FOUR_WAYS.iter().fold(!0, |inland, &way| inland & cannot_be_dug(way));
                let shore = self.open.bits_from(x, y) & !inland;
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
        let (view, here) = (self.view, self.view.index(at));
        let inside = view.whole().grown(-1);
        for (way, &step) in FOUR_WAYS.iter().enumerate() {
            let (next, there) = (at + step, view.whole().stepped(here, step));
            if !inside.contains(next) {
                continue;
            }
            if self.owners[there] == 0 {
                let delay = 2 * self.costs.of(view.tiles[there]);
                if delay != 0 && !self.fixed.is_some_and(|fixed| fixed.get(next)) {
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
        let here = self.view.index(at);
        self.states[here] &= !HAS_MEETING;
        let mut soonest = u32::MAX;
        for step in FOUR_WAYS {
            let there = self.view.index(at + step);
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
        self.groups.join(self.owners[self.view.index(a)], self.owners[self.view.index(b)]);
        self.groups_left -= 1;
        for mut at in [a, b] {
            while !self.open.get(at) && !self.tunnels.get(at) {
                self.tunnels.set(at);
                at = at - FOUR_WAYS[usize::from(self.states[self.view.index(at)] & WAY)];
            }
        }
    }
}
