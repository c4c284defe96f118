//! Choosing among windows: as often as the example does, with a lean that steers the open share.

use super::example::{Example, LARGEST_SIDE};
use super::sets::{SIDES, Set, Sets};
use crate::error::Result;
use crate::memory;
use crate::rng::Rng;
use alloc::vec::Vec;

// Maps depend on these.
/// The weight of a window that is for when nothing else fits.
const LAST_RESORT: f64 = 1e-6;
/// A lean of this much makes an open tile 16 times as likely. More would spoil the likeness.
const STRONGEST_LEAN: f64 = 3.0;

pub struct Odds {
    /// Each window's weight, and its number of open tiles.
    windows: Vec<(f64, u8)>,
    /// For each number of open tiles.
    factors: [f64; LARGEST_SIDE * LARGEST_SIDE + 1],
}

impl Odds {
    /// `is_unique` tells the tiles that a level should not be strewn with.
    pub fn new(example: &Example, sets: &mut Sets, threshold: u32, is_unique: impl Fn(u32) -> bool) -> Result<Self> {
        let usual = usual_windows(example, sets)?;
        let windows = (0..).zip(&example.counts).map(|(window, count)| {
            let weight = match usual {
                _ if example.tiles_of(window).any(&is_unique) => LAST_RESORT * LAST_RESORT,
                Some(usual) if sets.has(usual, window) => count.inside.into(),
                Some(_) => LAST_RESORT,
                None => count.anywhere.into(),
            };
            (weight, example.tiles_of(window).filter(|&tile| tile >= threshold).count() as u8)
        });
        Ok(Self { windows: memory::collect(windows)?, factors: [1.0; _] })
    }

    /// Above 0 favours open tiles, and below 0 the others.
    pub fn lean(&mut self, lean: f64) {
        let root = 1.0 + lean.abs().min(STRONGEST_LEAN);
        let each = if lean > 0.0 { root * root } else { 1.0 / (root * root) };
        for open in 1..self.factors.len() {
            self.factors[open] = self.factors[open - 1] * each;
        }
    }

    #[inline(always)]
    pub fn pick(&self, sets: &Sets, set: Set, rng: &mut Rng) -> u32 {
        let weight = |window: u32| {
            let (weight, open) = self.windows[window as usize];
            weight * self.factors[usize::from(open)]
        };
        let mut left = rng.uniform() * sets.members(set).map(weight).sum::<f64>();
        sets.members(set).fold(0, |picked, window| {
            let is_reached = left >= 0.0;
            left -= weight(window);
            if is_reached { window } else { picked }
        })
    }
}

/// The windows that can go on for ever without the wall round the example, unless most cannot. The others suit only a
/// level's edge: in the middle of a maze, they would start a thick wall that nothing could cross.
fn usual_windows(example: &Example, sets: &mut Sets) -> Result<Option<Set>> {
    let inside = sets.of(|window| example.counts[window as usize].inside > 0)?;
    let (mut usual, mut before) = (inside, sets.empty());
    while usual != before {
        before = usual;
        for side in 0..SIDES {
            let beside = sets.beside(usual, side)?;
            usual = sets.meet(usual, beside)?;
        }
    }
    Ok(Some(usual).filter(|&usual| sets.members(usual).count() * 2 > sets.members(inside).count()))
}
