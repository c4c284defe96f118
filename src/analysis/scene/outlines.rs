//! The solid tiles as closed outlines, with their holes.

use super::Solids;
use crate::error::Result;
use crate::grid::{BitGrid, Point};
use crate::memory::{self, Grow};
use alloc::vec::Vec;
use core::iter::repeat_n;

/// One closed line round solid tiles, or round a hole in them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct Outline {
    /// Where its corners start in the list of points.
    pub first: u32,
    /// How many corners it has. The last joins the first, which is not repeated.
    pub count: u32,
    /// Whether it is a hole in the last outline before it that is not one.
    pub is_hole: bool,
}

/// Every outline of a map.
///
/// Solid tiles are on the right of the way that each goes: with y down, clockwise outside and anticlockwise round holes.
/// Tiles that touch only at a corner are not joined there. So outlines may touch at a corner, but never cross.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outlines {
    /// Each outer outline, followed by its holes.
    pub outlines: Vec<Outline>,
    /// The corners where they turn. (x, y) is the top left of that tile.
    pub points: Vec<Point>,
}

impl Outlines {
    /// The corners of one of the outlines.
    pub fn points_of(&self, outline: &Outline) -> &[Point] {
        &self.points[outline.first as usize..][..outline.count as usize]
    }
}

// Headings, clockwise.
const NORTH: usize = 0;
const EAST: usize = 1;
const SOUTH: usize = 2;
const STEPS: [Point; 4] = [Point::new(0, -1), Point::new(1, 0), Point::new(0, 1), Point::new(-1, 0)];
/// From a corner to the place in `Solids::bits` of the tile that is ahead and to the right, for each heading.
const AHEAD_RIGHT: [Point; 4] = [Point::new(1, 0), Point::new(1, 1), Point::new(0, 1), Point::new(0, 0)];

const UNTRACED: u32 = u32::MAX;

impl Solids {
    /// The outlines of the solid tiles. Each starts at the leftmost of its top corners, and they come row by row of those.
    pub fn outlines(&self) -> Result<Outlines> {
        let solids = self.alone()?;
        let sides = Sides::of(&solids)?;
        let shapes = memory::collect(repeat_n(UNTRACED, sides.count))?;
        let mut tracer = Tracer { solids: &solids.bits, sides: &sides, shapes, points: Vec::new() };
        let mut found = Vec::new();
        for (side, top) in sides.bits.points().enumerate() {
            if tracer.shapes[side] != UNTRACED {
                continue;
            }
            // Sides come in pairs, round each run of solid tiles. A hole is first met at the end of a run of its shape.
            let is_hole = side % 2 == 1;
            let first = tracer.points.len() as u32;
            let shape = if is_hole { tracer.shapes[side - 1] } else { first };
            tracer.trace(top, if is_hole { SOUTH } else { EAST }, shape)?;
            found.try_push((shape, Outline { first, count: tracer.points.len() as u32 - first, is_hole }))?;
        }
        found.sort_unstable_by_key(|&(shape, outline)| (shape, outline.first));
        Ok(Outlines { outlines: memory::collect(found.iter().map(|&(_, outline)| outline))?, points: tracer.points })
    }
}

/// The vertical sides between a solid tile and an open one, each at its top corner, numbered row by row.
struct Sides {
    bits: BitGrid,
    /// How many come before each word.
    before: Vec<u32>,
    count: usize,
}

impl Sides {
    fn of(solids: &Solids) -> Result<Self> {
        let mut bits = BitGrid::new(solids.bits.whole().width, solids.size().1)?;
        let mut before = memory::with_capacity(bits.words.len())?;
        let mut count = 0;
        for y in bits.rows() {
            for ((_, corners), word) in solids.corners(y).zip(bits.row_mut(y)) {
                *word = corners.south_west ^ corners.south_east;
                before.push(count);
                count += word.count_ones();
            }
        }
        Ok(Self { bits, before, count: count as usize })
    }

    #[inline(always)]
    fn number(&self, top: Point) -> usize {
        let (word, bit) = self.bits.locate(top);
        (self.before[word] + (self.bits.words[word] & (bit - 1)).count_ones()) as usize
    }
}

struct Tracer<'a> {
    solids: &'a BitGrid,
    sides: &'a Sides,
    /// For each side, its shape: the first point of the outer outline.
    shapes: Vec<u32>,
    points: Vec<Point>,
}

impl Tracer<'_> {
    /// No outline passes its first corner twice, since nothing of it is above that.
    fn trace(&mut self, start: Point, mut heading: usize, shape: u32) -> Result<()> {
        let mut at = start;
        self.points.try_push(start)?;
        loop {
            let next = at + STEPS[heading];
            if heading == NORTH || heading == SOUTH {
                self.shapes[self.sides.number(Point::new(at.x, at.y.min(next.y)))] = shape;
            }
            at = next;
            if at == start {
                return Ok(());
            }
            let (left, right) = ((heading + 3) % 4, (heading + 1) % 4);
            // Turning right first is what keeps diagonal neighbours apart.
            if !self.solids.get(at + AHEAD_RIGHT[heading]) {
                heading = right;
            } else if self.solids.get(at + AHEAD_RIGHT[left]) {
                heading = left;
            } else {
                continue;
            }
            self.points.try_push(at)?;
        }
    }
}
