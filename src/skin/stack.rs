//! Collecting the pictures of one layer. They come from the top down, and a cell may get several.

use super::painting::{Cause, NO_PICTURE, Nudge, PaintedLayer};
use crate::error::{Error, Result};
use crate::grid::{Ones, Point, Rect};
use crate::memory::{self, Grow};
use crate::text::Text;
use alloc::vec::Vec;

/// Each takes a grid as large as the map, so this bounds the memory.
const MOST_IN_A_CELL: usize = 32;

#[derive(Clone, Copy)]
pub struct Placed {
    pub picture: u32,
    pub flips: u8,
    pub nudge: Nudge,
    /// The cell of the patch that matched.
    pub matched_at: Point,
}

pub struct Stack {
    /// The first has each cell's topmost picture, until they are finished.
    grids: Vec<PaintedLayer>,
    /// How many pictures each cell has.
    counts: Vec<u8>,
    has_nudges: bool,
    pub has_causes: bool,
    /// The cells of the patch in hand that are to be painted now.
    pub window: Rect,
    /// From the patch's cells to the grids'.
    pub shift: Point,
    /// The place in the layer of the paint in hand.
    pub paint: u32,
}

impl Stack {
    /// `model` says all about the grids but what their cells hold.
    pub fn new(model: PaintedLayer, has_nudges: bool, has_causes: bool) -> Result<Self> {
        let counts = memory::zeroed(model.cells.area())?;
        let (window, shift) = (Rect::default(), Point::default());
        let mut stack = Self { grids: Vec::new(), counts, has_nudges, has_causes, window, shift, paint: 0 };
        stack.add_grid(model)?;
        Ok(stack)
    }

    pub fn cells(&self) -> Rect {
        self.grids[0].cells
    }

    fn add_grid(&mut self, model: PaintedLayer) -> Result<()> {
        let area = model.cells.area();
        self.grids.try_push(PaintedLayer {
            height_in_stack: self.grids.len() as u32,
            pictures: memory::filled(area, NO_PICTURE)?,
            flips: memory::zeroed(area)?,
            nudges: memory::filled(if self.has_nudges { area } else { 0 }, Nudge::NONE)?,
            ..model
        })
    }

    #[cold]
    fn deepen(&mut self) -> Result<()> {
        Error::PicturesInACell.unless(self.grids.len() < MOST_IN_A_CELL)?;
        let first = &self.grids[0];
        let (pictures, flips, nudges, causes) = Default::default();
        self.add_grid(PaintedLayer { name: Text::new(&first.name)?, pictures, flips, nudges, causes, ..*first })
    }

    /// It goes under any that the cell has. A cell outside the window is left for its own turn.
    #[inline(always)]
    pub fn put(&mut self, at: Point, placed: Placed) -> Result<()> {
        if self.has_causes {
            self.list(at, placed)?;
        }
        if !self.window.contains(at) {
            return Ok(());
        }
        let place = self.cells().place_of(at + self.shift);
        let above = usize::from(self.counts[place]);
        if above == self.grids.len() {
            self.deepen()?;
        }
        self.counts[place] += 1;
        let grid = &mut self.grids[above];
        grid.pictures[place] = placed.picture as i32;
        grid.flips[place] = placed.flips;
        if let Some(nudge) = grid.nudges.get_mut(place) {
            *nudge = placed.nudge;
        }
        Ok(())
    }

    /// As `put`, for the cell of each bit along a row. `first` is the lowest bit's. It lists no causes.
    #[inline(always)]
    pub fn put_along(&mut self, first: Point, bits: u64, placed: Placed) -> Result<()> {
        let inside = self.window.overlap(Rect::new(first.x, first.y, u64::BITS, 1));
        if inside.is_empty() {
            return Ok(());
        }
        let mut left = bits >> (inside.x - first.x) & u64::MAX >> (u64::BITS - inside.width);
        let start = self.cells().place_of(inside.corner() + self.shift);
        let span = start..start + inside.width as usize;
        let mut depth = 0;
        while left != 0 {
            if depth == self.grids.len() {
                self.deepen()?;
            }
            let grid = &mut self.grids[depth];
            let (counts, pictures) = (&mut self.counts[span.clone()], &mut grid.pictures[span.clone()]);
            let flips = &mut grid.flips[span.clone()];
            let mut done = 0;
            for bit in Ones(left).map(|bit| bit as usize) {
                if usize::from(counts[bit]) == depth {
                    counts[bit] += 1;
                    pictures[bit] = placed.picture as i32;
                    flips[bit] = placed.flips;
                    done |= 1 << bit;
                }
            }
            if self.has_nudges {
                Ones(done).for_each(|bit| grid.nudges[start + bit as usize] = placed.nudge);
            }
            left ^= done;
            depth += 1;
        }
        Ok(())
    }

    /// Patches overlap, so a match is listed by the one whose window has it.
    #[inline(never)]
    fn list(&mut self, at: Point, placed: Placed) -> Result<()> {
        let Placed { picture, flips, nudge, matched_at } = placed;
        if !self.window.contains(matched_at) {
            return Ok(());
        }
        let (matched_at, at) = (matched_at + self.shift, at + self.shift);
        self.grids[0].causes.try_push(Cause { paint: self.paint, matched_at, at, picture, flips, nudge })
    }

    pub fn note_a_near_miss(&mut self) {
        self.grids[0].has_near_misses = true;
    }

    /// The grids, with each cell's lowest picture in the first.
    pub fn finish(mut self) -> Vec<PaintedLayer> {
        if let [top, second, ..] = &mut self.grids[..] {
            swap_pairs(&mut top.pictures, &mut second.pictures, &self.counts);
            swap_pairs(&mut top.flips, &mut second.flips, &self.counts);
            swap_pairs(&mut top.nudges, &mut second.nudges, &self.counts);
        }
        let deep = if self.grids.len() > 2 { &self.counts[..] } else { &[] };
        for (place, &count) in deep.iter().enumerate().filter(|(_, count)| **count > 2) {
            let mut grids = &mut self.grids[..usize::from(count)];
            while let [top, between @ .., bottom] = grids {
                swap_cell(top, bottom, place);
                grids = between;
            }
        }
        self.grids
    }
}

/// In the cells that have just two pictures. Those are common, and with no branch the compiler does many at once.
fn swap_pairs<T: Copy>(one: &mut [T], other: &mut [T], counts: &[u8]) {
    for ((one, other), &count) in one.iter_mut().zip(other).zip(counts) {
        (*one, *other) = if count == 2 { (*other, *one) } else { (*one, *other) };
    }
}

fn swap_cell(one: &mut PaintedLayer, other: &mut PaintedLayer, place: usize) {
    core::mem::swap(&mut one.pictures[place], &mut other.pictures[place]);
    core::mem::swap(&mut one.flips[place], &mut other.flips[place]);
    if let (Some(one), Some(other)) = (one.nudges.get_mut(place), other.nudges.get_mut(place)) {
        core::mem::swap(one, other);
    }
}
