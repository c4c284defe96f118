//! Digging corridors by A*, so that they merge with each other and enter rooms cleanly.

use crate::analysis::{Outcome, Quest, Search, Step};
use crate::error::Result;
use crate::grid::{BitGrid, Neighbours, Ones, Point, Rect, Room};
use crate::memory::{self, Grow};
use crate::stages::sketch::Sketch;
use alloc::vec::Vec;

// What a tile is to a corridor.
/// A corner, the wall beside a doorway, or a tile that may not change.
const SOLID: u8 = 0;
const ROCK: u8 = 1;
const TUNNEL: u8 = 2;
const ROOM: u8 = 3;
/// A room's wall, which may be crossed only along x.
const SIDE_WALL: u8 = 4;
/// A room's wall, which may be crossed only along y.
const END_WALL: u8 = 5;

// Maps depend on each of these, the estimate too: it decides which of several corridors is found.
/// The cost of entering each kind of tile along x, and along y. 0 forbids it.
const COSTS: [[u8; 8]; 2] = [[0, 5, 2, 4, 14, 0, 0, 0], [0, 5, 2, 4, 0, 14, 0, 0]];
const TURN: u32 = 3;
/// Digging beside a tunnel would leave two running side by side.
const BESIDE_TUNNEL: u32 = 40;
const HIGHEST_COST: u32 = 14 + TURN + BESIDE_TUNNEL;
/// Above a tunnel's cost: the search stays narrow, and still takes tunnels that lie on its way.
const ESTIMATE: u32 = 4;

/// A search that tries more tiles than this has probably lost its way, so its goal is checked for being sealed in.
const TRUST: usize = 4096;

pub struct Digger {
    kinds: Vec<u8>,
    width: usize,
    search: Search,
    islands: Islands,
}

impl Digger {
    pub fn new(sketch: &Sketch, rooms: impl Iterator<Item = Room>) -> Result<Self> {
        let whole = sketch.open.whole();
        let mut floors = BitGrid::new(whole.width, whole.height)?;
        rooms.for_each(|room| room.for_each_part(|part| floors.set_rect(part)));
        let (width, search) = (whole.width as usize, Search::over(whole, HIGHEST_COST, ESTIMATE)?);
        let mut digger = Self { kinds: memory::zeroed(whole.area())?, width, search, islands: Islands::default() };
        let (inside, mut doorways) = (sketch.inside(), Vec::new());
        for y in inside.rows() {
            let row = &mut digger.kinds[y as usize * width + 1..][..width - 2];
            for (x, kinds) in (1..).step_by(64).zip(row.chunks_mut(64)) {
                let room = |dx: i32, dy: i32| floors.bits_from(x + dx, y + dy);
                let (beside, above_or_below) = (room(-1, 0) | room(1, 0), room(0, -1) | room(0, 1));
                let wall =
                    !room(0, 0) & (beside | above_or_below | room(-1, -1) | room(1, -1) | room(-1, 1) | room(1, 1));
                let (open, free) = (sketch.open.bits_from(x, y), sketch.free.bits_from(x, y));
                let rock = free & !open & !room(0, 0);
                let parts = [
                    (ROCK, rock & !wall),
                    (TUNNEL, open & !room(0, 0)),
                    (ROOM, room(0, 0) & (open | free)),
                    (SIDE_WALL, rock & beside & !above_or_below),
                    (END_WALL, rock & above_or_below & !beside),
                ];
                for (shift, kinds) in (0..64).step_by(8).zip(kinds.chunks_mut(8)) {
                    let eight: u64 =
                        parts.iter().map(|&(kind, bits)| u64::from(kind) * spread((bits >> shift) as u8)).sum();
                    kinds.iter_mut().zip(eight.to_le_bytes()).for_each(|(kind, byte)| *kind = byte);
                }
                Ones(open & wall).try_for_each(|bit| doorways.try_push(Point::new(x + bit as i32, y)))?;
            }
        }
        doorways.into_iter().filter(|&point| inside.contains(point)).for_each(|point| digger.keep_jambs(point));
        Ok(digger)
    }

    /// Keeps the wall around a doorway, so that its door has jambs and no door beside it.
    fn keep_jambs(&mut self, doorway: Point) {
        for &step in Neighbours::Eight.steps(0) {
            let kind = &mut self.kinds[self.search.index(doorway + step)];
            if matches!(*kind, SIDE_WALL | END_WALL) {
                *kind = SOLID;
            }
        }
    }

    /// False if there is no way through, or none was found within `budget` tiles. Those tried are taken from it.
    pub fn dig(&mut self, sketch: &mut Sketch, from: Point, to: Point, budget: &mut usize) -> Result<bool> {
        let (first, last) = (self.search.index(from), self.search.index(to));
        if self.kinds[first] == SOLID || self.islands.are_apart(first, last) {
            return Ok(false);
        }
        let (kinds, width) = (&self.kinds[..], self.width);
        let outcome = self.search.run(
            Neighbours::Four,
            Quest { start: from, goal: to, trust: TRUST, limit: *budget },
            #[inline(always)]
            |Step { from, to, way, last_way }| {
                let (axis, sideways) = if way == 0 || way == 3 { (0, width) } else { (1, 1) };
                let entry = u32::from(COSTS[axis][usize::from(kinds[to] & 7)]);
                let is_allowed = (entry != 0) & (COSTS[axis][usize::from(kinds[from] & 7)] != 0);
                let is_beside_tunnel = (kinds[to] == ROCK)
                    & ((kinds.get(to.wrapping_sub(sideways)) == Some(&TUNNEL))
                        | (kinds.get(to + sideways) == Some(&TUNNEL)));
                let extra =
                    TURN * u32::from((way != last_way) & (from != first)) + BESIDE_TUNNEL * u32::from(is_beside_tunnel);
                u32::from(is_allowed) * (entry + extra)
            },
        )?;
        *budget = budget.saturating_sub(self.search.tried());
        match outcome {
            Outcome::Found => return self.open_path(sketch, from, to).map(|()| true),
            Outcome::StartSealed => self.islands.note(self.search.reached(), self.kinds.len())?,
            Outcome::GoalSealed(probe) => self.islands.note(probe.reached(), self.kinds.len())?,
            Outcome::GaveUp => {}
        }
        Ok(false)
    }

    fn open_path(&mut self, sketch: &mut Sketch, from: Point, to: Point) -> Result<()> {
        for point in memory::collect(self.search.trace(Neighbours::Four, from, to))? {
            let kind = &mut self.kinds[self.search.index(point)];
            let was = core::mem::replace(kind, if *kind == ROOM { ROOM } else { TUNNEL });
            if matches!(was, SIDE_WALL | END_WALL) {
                self.keep_jambs(point);
            }
            sketch.dig(Rect::tile(point));
        }
        Ok(())
    }
}

/// The parts that failed searches have shown to be sealed off. Digging never joins two, so no later search need try.
#[derive(Default)]
struct Islands {
    /// Each tile's island, or 0. Empty until there is one.
    numbers: Vec<u32>,
    count: u32,
}

impl Islands {
    fn note(&mut self, tiles: impl Iterator<Item = usize>, area: usize) -> Result<()> {
        if self.numbers.is_empty() {
            self.numbers = memory::zeroed(area)?;
        }
        self.count += 1;
        tiles.for_each(|index| self.numbers[index] = self.count);
        Ok(())
    }

    fn are_apart(&self, a: usize, b: usize) -> bool {
        self.numbers.get(a) != self.numbers.get(b)
    }
}

/// Each bit as a byte of 0 or 1, lowest first.
#[inline(always)]
fn spread(bits: u8) -> u64 {
    (u64::from(bits).wrapping_mul(0x8040_2010_0804_0201) >> 7 & 0x0101_0101_0101_0101).swap_bytes()
}
