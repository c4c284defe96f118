//! A paint that draws its pictures wherever a pattern of tiles fits.

mod read;
mod thinning;

use super::names::Classes;
use super::painting::{FLIP_HORIZONTALLY, FLIP_VERTICALLY, Nudge};
use super::patch::Patch;
use super::pictures::{Choice, Part, bits_at, pick};
use super::stack::{Placed, Stack};
use crate::error::Result;
use crate::grid::{BitGrid, Ones, Point, Wanted, places_that_fit};
use crate::memory::{self, Grow};
use crate::world::WorldPoint;
use alloc::vec::Vec;
use core::ops::RangeInclusive;
use thinning::Thinning;

pub struct Rule {
    /// Each tile that matters, from the middle, with the place of its set among the skin's.
    pattern: Vec<(Point, usize)>,
    /// The flips of each way in which the pattern is tried, in order. An earlier one's pictures lie on top.
    mirrorings: Vec<u8>,
    thinning: Thinning,
    choices: Vec<Choice>,
    /// The places of the first choice's parts, as it is and then mirrored from side to side.
    parts_from_the_right: [Vec<usize>; 2],
    total_odds: f64,
    covers: bool,
    opacity: u8,
    /// Random pixels to add to the offset, across and down.
    scatter: Option<[RangeInclusive<i32>; 2]>,
    key: u64,
    /// How many cells from the middle its pattern looks, and its pictures can be.
    pub sight: u32,
    pub spread: u32,
    pub has_nudges: bool,
}

impl Rule {
    /// `open` has the cells that no earlier paint has covered.
    pub fn paint(
        &self,
        patch: &mut Patch,
        sets: &[Classes],
        key: u64,
        open: &mut BitGrid,
        stack: &mut Stack,
    ) -> Result<()> {
        for &(_, set) in &self.pattern {
            if !patch.find(set, sets)? {
                return Ok(());
            }
        }
        let mut patterns = memory::with_capacity(self.pattern.len() * self.mirrorings.len())?;
        for &flips in &self.mirrorings {
            let wanted =
                |&(at, set): &(Point, usize)| Some(Wanted { offset: mirrored(at, flips), tiles: patch.tiles_in(set)? });
            self.pattern.iter().filter_map(wanted).try_for_each(|wanted| patterns.try_push(wanted))?;
        }

        // Where pictures overlap, those lower on the map lie on top, and then those of an earlier mirroring, and then
        // those on the left. That must not depend on where a word starts, or chunks would disagree.
        let mut covered: Vec<u64> = memory::zeroed(open.row_mut(0).len())?;
        for y in open.rows().rev().filter(|&y| self.thinning.allows_row(patch.origin.y + i64::from(y))) {
            let open = open.row_mut(y);
            for (&flips, pattern) in self.mirrorings.iter().zip(patterns.chunks(self.pattern.len())) {
                for (x, (&open, covered)) in (0..).step_by(64).zip(open.iter().zip(&mut covered)) {
                    let first = Point::new(x, y);
                    let free = if self.covers { open & !*covered } else { open };
                    let candidates = free & self.thinning.lattice_from(patch.in_world(first));
                    let matches = if candidates == 0 { 0 } else { places_that_fit(pattern, first, candidates) };
                    if matches != 0 {
                        *covered |= self.draw(Matches { first, bits: matches, flips }, patch, key, stack)?;
                    }
                }
            }
            open.iter_mut().zip(&mut covered).for_each(|(open, covered)| *open &= !core::mem::take(covered));
        }
        Ok(())
    }

    /// Gives the bits of the cells that are now covered.
    #[inline(always)]
    fn draw(&self, matches: Matches, patch: &Patch, key: u64, stack: &mut Stack) -> Result<u64> {
        let Matches { first, mut bits, flips } = matches;
        let cell = |bit: u32| Point::new(first.x + bit as i32, first.y);
        if self.thinning.goes_cell_by_cell() {
            let is_allowed = |&bit: &u32| self.thinning.allows(patch.in_world(cell(bit)), key, self.key);
            bits = Ones(bits).filter(is_allowed).map(|bit| 1 << bit).sum();
        }
        if let ([only], None, false) = (&self.choices[..], &self.scatter, stack.has_causes) {
            // A cell that several matches reach must hear first from the leftmost, by the part that lies farthest right.
            for &place in &self.parts_from_the_right[usize::from(flips & FLIP_HORIZONTALLY != 0)] {
                let part = &only.parts[place];
                let placed = self.placed(part, Point::default(), flips, first);
                stack.put_along(first + mirrored(part.cells, flips), bits, placed)?;
            }
            return Ok(if only.covers { bits } else { 0 });
        }
        let mut covered = 0;
        for bit in Ones(bits) {
            covered |= u64::from(self.draw_at(cell(bit), patch.in_world(cell(bit)), flips, key, stack)?) << bit;
        }
        Ok(covered)
    }

    /// Tells whether the cell is now covered.
    #[inline(always)]
    fn draw_at(&self, at: Point, in_world: WorldPoint, flips: u8, key: u64, stack: &mut Stack) -> Result<bool> {
        let odds = self.choices.iter().map(|choice| choice.odds);
        let choice = &self.choices[pick(odds, self.total_odds, key, in_world)];
        let scattered = self.scatter.as_ref().map_or(Point::default(), |[across, down]| {
            let bits = bits_at(!(key ^ self.key), in_world);
            Point::new(within(across, bits as u32), within(down, (bits >> u32::BITS) as u32))
        });
        for part in &choice.parts {
            stack.put(at + mirrored(part.cells, flips), self.placed(part, scattered, flips, at))?;
        }
        Ok(choice.covers)
    }

    #[inline(always)]
    fn placed(&self, part: &Part, scattered: Point, flips: u8, matched_at: Point) -> Placed {
        let pixels = mirrored(part.pixels + scattered, flips);
        let nudge = Nudge { x: pixels.x as i16, y: pixels.y as i16, opacity: self.opacity };
        Placed { picture: part.picture, flips: part.flips ^ flips, nudge, matched_at }
    }
}

/// Up to 64 cells along a row where a pattern fits.
#[derive(Clone, Copy)]
struct Matches {
    /// The cell of the lowest bit.
    first: Point,
    bits: u64,
    /// How the pattern was mirrored.
    flips: u8,
}

#[inline(always)]
fn mirrored(offset: Point, flips: u8) -> Point {
    let along = |distance: i32, flip: u8| if flips & flip == 0 { distance } else { -distance };
    Point::new(along(offset.x, FLIP_HORIZONTALLY), along(offset.y, FLIP_VERTICALLY))
}

fn within(range: &RangeInclusive<i32>, bits: u32) -> i32 {
    range.start() + (bits % (range.end().abs_diff(*range.start()) + 1)) as i32
}
