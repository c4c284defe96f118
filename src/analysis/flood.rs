//! Breadth-first search over the walkable tiles, with no branch per neighbour. A bit per tile keeps it in cache.

use crate::error::Result;
use crate::grid::{BitGrid, Neighbours, Point};
use crate::memory::{self, lengthen};
use alloc::vec::Vec;

/// Where a tile's bit is. Rows are a power of two long, and wall surrounds the map, so a step is one addition.
#[derive(Clone, Copy)]
pub struct Places {
    shift: u32,
}

impl Places {
    fn of(self, point: Point) -> usize {
        ((point.y as usize + 2) << self.shift) + point.x as usize
    }

    #[inline(always)]
    pub fn point(self, place: usize) -> Point {
        Point::new((place & ((1 << self.shift) - 1)) as i32, (place >> self.shift) as i32 - 2)
    }
}

pub struct Flood {
    pub places: Places,
    unvisited: Vec<u32>,
    neighbours: Neighbours,
    /// The tiles at one distance, and at the next. Both are kept longer than they need be.
    rings: [Vec<usize>; 2],
}

impl Flood {
    pub fn new(walkable: &BitGrid, neighbours: Neighbours) -> Result<Self> {
        let row_words = (walkable.whole().width as usize / 32 + 1).next_power_of_two();
        let rows = if walkable.words.is_empty() { 0 } else { walkable.rows().len() + 4 };
        // So that every place fits a usize, on 32-bit machines too.
        let bits = rows
            .checked_mul(row_words)
            .and_then(|words| words.checked_mul(32))
            .ok_or(crate::error::Error::OutOfMemory)?;
        let mut unvisited = memory::zeroed(bits / 32)?;
        for (y, row) in walkable.rows().zip(unvisited.chunks_mut(row_words).skip(2)) {
            let halves = walkable.row(y).iter().flat_map(|&word| [word as u32, (word >> 32) as u32]);
            row.iter_mut().zip(halves).for_each(|(word, half)| *word = half);
        }
        Ok(Self { places: Places { shift: row_words.ilog2() + 5 }, unvisited, neighbours, rings: Default::default() })
    }

    /// The first unvisited tile in the rows from that of `from` on, given that there is none before it.
    pub fn next_unvisited(&self, from: Point) -> Option<Point> {
        let mut words = self.unvisited.iter().enumerate().skip(self.places.of(from) / 32);
        words
            .find(|&(_, &word)| word != 0)
            .map(|(index, word)| self.places.point(32 * index + word.trailing_zeros() as usize))
    }

    /// Visits the unvisited tiles that the sources reach: all those at one distance at a time, nearest first.
    #[inline(always)]
    pub fn spread(&mut self, sources: &[Point], mut visit: impl FnMut(&[usize], u32)) -> Result<()> {
        crate::sys::fastest(
            #[inline(always)]
            |_| match self.neighbours {
                Neighbours::Four => self.spread_by(Neighbours::Four, sources, &mut visit),
                Neighbours::Hex => self.spread_by(Neighbours::Hex, sources, &mut visit),
                Neighbours::Eight => self.spread_by(Neighbours::Eight, sources, &mut visit),
            },
        )
    }

    #[inline(always)]
    fn spread_by(
        &mut self,
        neighbours: Neighbours,
        sources: &[Point],
        visit: &mut impl FnMut(&[usize], u32),
    ) -> Result<()> {
        let (unvisited, places, [ring, next]) = (&mut self.unvisited[..], self.places, &mut self.rings);
        let (mut ring, mut next) = (ring, next);
        let mut enter = |ring: &mut [usize], len: usize, place: usize| {
            let word = unvisited[place / 32];
            unvisited[place / 32] = word & !(1 << (place % 32));
            ring[len] = place;
            len + (word >> (place % 32) & 1) as usize
        };
        lengthen(ring, sources.len())?;
        let mut len = sources.iter().fold(0, |len, &source| enter(ring, len, places.of(source)));
        for distance in 0.. {
            if len == 0 {
                break;
            }
            visit(&ring[..len], distance);
            let mut found = 0;
            for some in ring[..len].chunks(256) {
                lengthen(next, found + 8 * 256)?;
                let next = &mut next[..];
                for &place in some {
                    for step in neighbours.steps((place >> places.shift) as i32) {
                        found = enter(
                            next,
                            found,
                            place.wrapping_add_signed(((step.y as isize) << places.shift) + step.x as isize),
                        );
                    }
                }
            }
            (ring, next, len) = (next, ring, found);
        }
        Ok(())
    }
}
