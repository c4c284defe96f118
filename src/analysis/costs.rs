//! What it costs to enter a tile of each value.

use crate::error::{Error, Result};
use crate::memory;
use alloc::vec::Vec;

pub const MAX_COST: u32 = 10_000;

/// The cost of entering any tile with one value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct TileCost {
    /// The tile value.
    pub tile: u32,
    /// From 1 to 10000, or 0 for impassable.
    pub cost: u32,
}

pub struct CostTable<F> {
    /// Tile values are nearly always this small.
    small: [u16; 256],
    sorted: Vec<TileCost>,
    unlisted: F,
}

impl<F: Fn(u32) -> u32> CostTable<F> {
    pub fn new(costs: &[TileCost], unlisted: F) -> Result<Self> {
        let mut sorted = memory::collect(costs.iter().copied())?;
        sorted.sort_unstable_by_key(|entry| entry.tile);
        Error::Costs
            .unless(sorted.is_sorted_by(|a, b| a.tile < b.tile) && costs.iter().all(|entry| entry.cost <= MAX_COST))?;
        let mut small = core::array::from_fn(|tile| unlisted(tile as u32) as u16);
        sorted
            .iter()
            .take_while(|entry| entry.tile < 256)
            .for_each(|entry| small[entry.tile as usize] = entry.cost as u16);
        Ok(Self { small, sorted, unlisted })
    }

    #[inline(always)]
    pub fn of(&self, tile: u32) -> u32 {
        self.small.get(tile as usize).map_or_else(|| self.search(tile), |&cost| cost.into())
    }

    #[inline(never)]
    fn search(&self, tile: u32) -> u32 {
        let found = self.sorted.binary_search_by_key(&tile, |entry| entry.tile);
        found.map_or_else(|_| (self.unlisted)(tile), |at| self.sorted[at].cost)
    }

    pub fn highest_listed(&self) -> u32 {
        self.sorted.iter().map(|entry| entry.cost).max().unwrap_or(0)
    }
}
