//! A paint that draws its pictures wherever a pattern of tiles fits.

mod read;
mod thinning;

use super::names::Classes;
use super::painting::{FLIP_HORIZONTALLY, FLIP_VERTICALLY, Nudge};
use super::patch::Patch;
use super::pictures::{Choice, bits_at, pick};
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

        // From the bottom up, so that where pictures overlap, those lower on the map lie on top.
        for y in open.rows().rev().filter(|&y| self.thinning.allows_row(patch.origin.y + i64::from(y))) {
            for (x, open) in (0..).step_by(64).zip(open.row_mut(y)).filter(|(_, open)| **open != 0) {
                let (first, mut covered) = (Point::new(x, y), 0);
                for (&flips, pattern) in self.mirrorings.iter().zip(patterns.chunks(self.pattern.len())) {
                    let candidates = if self.covers { *open & !covered } else { *open };
                    for bit in Ones(places_that_fit(pattern, first, candidates)) {
                        let at = Point::new(x + bit as i32, y);
                        covered |= u64::from(self.draw(at, patch.in_world(at), flips, key, stack)?) << bit;
                    }
                }
                *open &= !covered;
            }
        }
        Ok(())
    }

    /// The pattern must fit. Tells whether the cell is now covered.
    #[inline(always)]
    fn draw(&self, at: Point, in_world: WorldPoint, flips: u8, key: u64, stack: &mut Stack) -> Result<bool> {
        if !self.thinning.allows(in_world, key, self.key) {
            return Ok(false);
        }
        let odds = self.choices.iter().map(|choice| choice.odds);
        let choice = &self.choices[pick(odds, self.total_odds, key, in_world)];
        let scattered = self.scatter.as_ref().map_or(Point::default(), |[across, down]| {
            let bits = bits_at(!(key ^ self.key), in_world);
            Point::new(within(across, bits as u32), within(down, (bits >> u32::BITS) as u32))
        });
        for part in &choice.parts {
            let pixels = mirrored(part.pixels + scattered, flips);
            let nudge = Nudge { x: pixels.x as i16, y: pixels.y as i16, opacity: self.opacity };
            let placed = Placed { picture: part.picture, flips: part.flips ^ flips, nudge, matched_at: at };
            stack.put(at + mirrored(part.cells, flips), placed)?;
        }
        Ok(choice.covers)
    }
}

#[inline(always)]
fn mirrored(offset: Point, flips: u8) -> Point {
    let along = |distance: i32, flip: u8| if flips & flip == 0 { distance } else { -distance };
    Point::new(along(offset.x, FLIP_HORIZONTALLY), along(offset.y, FLIP_VERTICALLY))
}

fn within(range: &RangeInclusive<i32>, bits: u32) -> i32 {
    range.start() + (bits % (range.end().abs_diff(*range.start()) + 1)) as i32
}
