//! Choosing among windows: as often as the example does, with a lean that steers the open share.
//!
//! A row of windows is a Markov chain. Each choice allows for how likely it makes the rest of the row, or features would
//! slant the way that rows are drawn, and corridors from above would seldom meet a room.

use super::example::Example;
use super::fits::{LEFT, RIGHT};
use super::sets::{Set, Sets};
use crate::error::Result;
use crate::memory::{self, Grow};
use alloc::vec::Vec;

// Maps depend on these.
/// The weight of a window that is for when nothing else fits.
const LAST_RESORT: f64 = 1e-6;
/// A lean of this much makes an open tile 16 times as likely. More would spoil the likeness.
const STRONGEST_LEAN: f64 = 3.0;
/// No weight falls below this, so that none underflows.
const LEAST_WEIGHT: f64 = 1e-100;

pub struct Odds {
    windows: Vec<Window>,
    /// The last cells of a row add no tile to it, so any window is as good there. That also draws a maze's spare column
    /// of wall to the end.
    unweighed: usize,
    /// For a window that adds a closed tile to the row below, and an open one.
    factors: [f64; 2],
    /// For each overlap, the weight of going on from it: in the cell to the right, and in this one.
    onward: Vec<[f64; 2]>,
}

#[derive(Clone, Copy)]
struct Window {
    /// Among those with the same left overlap.
    chance: f64,
    left: u32,
    right: u32,
    adds_open: bool,
}

/// The weights for one row, from its last cell to its first.
#[derive(Default)]
pub struct RowWeights {
    windows: Vec<(u32, f64)>,
    /// Where each cell's begin.
    starts: Vec<usize>,
}

impl Odds {
    pub fn new(example: &Example, sets: &Sets, usual: Option<Set>, threshold: u32) -> Result<Self> {
        let mut windows = memory::collect((0..).zip(&example.counts).map(|(window, count)| {
            let weight = match usual {
                Some(usual) if sets.has(usual, window) => count.inside.into(),
                Some(_) => LAST_RESORT,
                None => count.anywhere.into(),
            };
            let (left, right) = (sets.fits.overlap(window, LEFT), sets.fits.overlap(window, RIGHT));
            Window { chance: weight, left, right, adds_open: example.foot(window) >= threshold }
        }))?;
        let mut totals = memory::zeroed::<f64>(sets.fits.overlap_count())?;
        windows.iter().for_each(|window| totals[window.left as usize] += window.chance);
        windows.iter_mut().for_each(|window| window.chance /= totals[window.left as usize]);
        Ok(Self { windows, unweighed: example.side - 1, factors: [1.0; 2], onward: memory::zeroed(totals.len())? })
    }

    /// Above 0 favours open tiles, and below 0 the others.
    pub fn lean(&mut self, lean: f64) {
        let root = 1.0 + lean.abs().min(STRONGEST_LEAN);
        self.factors = if lean > 0.0 { [1.0, root * root] } else { [root * root, 1.0] };
    }

    /// `row` is each cell's set, from right to left. They must be arc consistent.
    pub fn weigh(&mut self, sets: &Sets, row: impl Iterator<Item = Set>, weights: &mut RowWeights) -> Result<()> {
        weights.windows.clear();
        weights.starts.clear();
        let (mut after, mut scale) = (0..0, 0.0);
        for (turn, set) in row.enumerate() {
            let (start, theirs, ours) = (weights.windows.len(), turn % 2, 1 - turn % 2);
            let mut total = 0.0;
            for number in sets.members(set) {
                let window = self.windows[number as usize];
                let onward = if turn == 0 { 1.0 } else { self.onward[window.right as usize][theirs] * scale };
                let chance = if turn < self.unweighed { 1.0 } else { window.chance };
                let weight = (chance * self.factors[usize::from(window.adds_open)] * onward).max(LEAST_WEIGHT);
                self.onward[window.left as usize][ours] += weight;
                total += weight;
                weights.windows.try_push((number, weight))?;
            }
            self.clear_onward(&weights.windows[after], theirs);
            weights.starts.try_push(start)?;
            (after, scale) = (start..weights.windows.len(), 1.0 / total);
        }
        self.clear_onward(&weights.windows[after], weights.starts.len() % 2);
        weights.starts.try_push(weights.windows.len())
    }

    #[inline(always)]
    fn clear_onward(&mut self, windows: &[(u32, f64)], half: usize) {
        windows.iter().for_each(|&(window, _)| self.onward[self.windows[window as usize].left as usize][half] = 0.0);
    }
}

impl RowWeights {
    /// For all the row's cells.
    pub fn count_windows(&self) -> usize {
        self.windows.len()
    }

    /// For one cell, which is counted from the left.
    #[inline(always)]
    pub fn windows_of(&self, cell: usize) -> &[(u32, f64)] {
        let turn = self.starts.len() - 2 - cell;
        &self.windows[self.starts[turn]..self.starts[turn + 1]]
    }

    /// One of the windows that are left to a cell, which is counted from the left. `chance` is from 0 up to 1.
    #[inline(always)]
    pub fn pick(&self, cell: usize, is_left: impl Fn(u32) -> bool, chance: f64) -> u32 {
        let choices = self.windows_of(cell).iter().filter(|choice| is_left(choice.0));
        let mut rest = chance * choices.clone().map(|choice| choice.1).sum::<f64>();
        choices.fold(0, |picked, &(window, weight)| {
            let is_reached = rest >= 0.0;
            rest -= weight;
            if is_reached { window } else { picked }
        })
    }
}
