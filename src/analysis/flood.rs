//! Breadth-first search over the walkable tiles, with no branch per neighbour.

use crate::grid::Map;
use crate::sys::prefetch;
use crate::{Neighbours, Result, memory};
use alloc::vec::Vec;

const UNVISITED: u8 = 1;
const LEFT_EDGE: u8 = 2;
const RIGHT_EDGE: u8 = 4;
const ODD_ROW: u8 = 8;
const FLAGGED: u8 = 16;
/// Starting the queue again keeps it in cache.
const QUEUE_REUSED_AFTER: usize = 4096;

pub struct Flood {
    /// A byte for each tile, with `margin` of wall before and after.
    cells: Vec<u8>,
    margin: usize,
    queue: Vec<u32>,
    neighbours: Neighbours,
    /// The steps from each kind of cell. One that would cross an edge stays put, on a visited tile.
    offsets: [[i32; 8]; 8],
}

impl Flood {
    pub fn new(map: &Map, neighbours: Neighbours) -> Result<Self> {
        let width = map.whole().width as i32;
        let offsets = core::array::from_fn(|kind| {
            let is = |flag: u8| (kind as u8) << 1 & flag != 0;
            core::array::from_fn(|way| match neighbours.steps(is(ODD_ROW).into()).get(way) {
                Some(step) if !(step.x < 0 && is(LEFT_EDGE) || step.x > 0 && is(RIGHT_EDGE)) => step.y * width + step.x,
                _ => 0,
            })
        });
        let (area, margin) = (map.tiles.len(), map.tiles.len().min(width as usize) + 1);
        let (cells, queue) = (memory::zeroed(area + 2 * margin)?, memory::zeroed(area + 1)?);
        let mut flood = Self { cells, margin, queue, neighbours, offsets };
        flood.reset(map);
        Ok(flood)
    }

    /// Makes every walkable tile unvisited and unflagged.
    pub fn reset(&mut self, map: &Map) {
        let (width, threshold) = (map.whole().width.max(1) as usize, map.threshold);
        for (y, (cells, tiles)) in self.cells[self.margin..].chunks_mut(width).zip(map.tiles.chunks(width)).enumerate()
        {
            let parity = ODD_ROW * (y % 2) as u8;
            cells.iter_mut().zip(tiles).for_each(|(cell, &tile)| *cell = parity | u8::from(tile >= threshold));
            cells[0] |= LEFT_EDGE;
            cells[width - 1] |= RIGHT_EDGE;
        }
    }

    /// Flags a tile, for `spread`'s visitor to notice.
    pub fn flag(&mut self, index: usize) {
        self.cells[self.margin + index] |= FLAGGED;
    }

    pub fn next_unvisited(&self, from: usize) -> Option<usize> {
        self.cells[self.margin + from..].iter().position(|cell| cell & UNVISITED != 0).map(|offset| from + offset)
    }

    /// Visits each unvisited tile that the sources reach, nearest first, with its index, its distance and its flag.
    #[inline(always)]
    pub fn spread(&mut self, sources: impl Iterator<Item = usize>, visit: impl FnMut(usize, u32, bool)) {
        match self.neighbours {
            Neighbours::Four => self.spread_by::<4>(sources, visit),
            Neighbours::Hex => self.spread_by::<6>(sources, visit),
            Neighbours::Eight => self.spread_by::<8>(sources, visit),
        }
    }

    fn spread_by<const WAYS: usize>(
        &mut self,
        sources: impl Iterator<Item = usize>,
        mut visit: impl FnMut(usize, u32, bool),
    ) {
        let (cells, queue, margin) = (&mut self.cells[..], &mut self.queue[..], self.margin);
        let enqueue = |cells: &mut [u8], queue: &mut [u32], tail: usize, at: usize| {
            let cell = cells[at];
            cells[at] = cell & !UNVISITED;
            queue[tail] = at as u32;
            tail + usize::from(cell & UNVISITED)
        };
        let mut tail = sources.fold(0, |tail, index| enqueue(cells, queue, tail, margin + index));
        let (mut head, mut ring_end, mut distance) = (0, tail, 0);
        while head < tail {
            if head == ring_end {
                if head > QUEUE_REUSED_AFTER {
                    queue.copy_within(head..tail, 0);
                    (head, tail) = (0, tail - head);
                }
                (ring_end, distance) = (tail, distance + 1);
            }
            let soon = queue.get(head + 16).map_or(0, |&soon| soon as usize);
            [soon.wrapping_sub(margin), soon, soon + margin].into_iter().for_each(|at| prefetch(cells, at));
            let at = queue[head] as usize;
            let cell = cells[at];
            head += 1;
            visit(at - margin, distance, cell & FLAGGED != 0);
            for &offset in &self.offsets[usize::from(cell >> 1 & 7)][..WAYS] {
                tail = enqueue(cells, queue, tail, at.wrapping_add_signed(offset as isize));
            }
        }
    }
}
