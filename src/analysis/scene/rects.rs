//! The solid tiles as the fewest rectangles.
//!
//! Every concave corner needs a cut, and a chord serves two at once. So the fewest rectangles come from the most chords
//! that do not meet. Only the vertical ones of those are cut here: joining runs of tiles makes all the other cuts.

use super::solids::for_each_one;
use super::{Solids, chords};
use crate::error::Result;
use crate::grid::{BitGrid, Point, Rect};
use crate::memory::{self, Grow};
use alloc::vec::Vec;
use core::ops::Range;

impl Solids {
    /// The fewest rectangles that cover the solid tiles without overlapping, row by row of their top left tiles.
    pub fn wall_rects(&self) -> Result<Vec<Rect>> {
        let solids = self.alone()?;
        let cuts = best_cuts(&solids)?;
        let mut stacks = Stacks { rects: Vec::new(), latest: memory::zeroed(cuts.whole().width as usize)? };
        let mut outcome = Ok(());
        solids.bits.for_each_run(|y, run| {
            let mut start = run.start;
            let mut add_up_to = |end: usize| {
                outcome = outcome.and_then(|()| stacks.add(y, start..end));
                start = end;
            };
            for_each_one(cuts.row(y), run.clone(), &mut add_up_to);
            add_up_to(run.end);
        });
        outcome.map(|()| stacks.rects)
    }
}

/// The tiles with a cut along their left side, placed as in `solids.bits`.
fn best_cuts(solids: &Solids) -> Result<BitGrid> {
    let uprights = chords::uprights(solids)?;
    let crossings = chords::crossings(solids, &uprights)?;
    let mut cuts = BitGrid::new(solids.bits.whole().width, solids.bits.whole().height)?;
    for (upright, is_chosen) in uprights.iter().zip(crossings.independent_rights()?) {
        if is_chosen {
            (upright.top..upright.bottom).for_each(|y| cuts.set(Point::new(upright.x as i32 + 1, y + 1)));
        }
    }
    Ok(cuts)
}

/// Rectangles, each a stack of equal runs.
struct Stacks {
    rects: Vec<Rect>,
    /// For each column, the last rectangle to start in it.
    latest: Vec<u32>,
}

impl Stacks {
    /// The run is placed as in `Solids::bits`.
    #[inline(always)]
    fn add(&mut self, y: i32, columns: Range<usize>) -> Result<()> {
        let latest = &mut self.latest[columns.start];
        let run = Rect::run(y, columns).moved(Point::new(-1, -1));
        match self.rects.get_mut(*latest as usize) {
            Some(above) if (above.x, above.width, above.rows().end) == (run.x, run.width, run.y) => above.height += 1,
            _ => {
                *latest = self.rects.len() as u32;
                self.rects.try_push(run)?;
            }
        }
        Ok(())
    }
}
