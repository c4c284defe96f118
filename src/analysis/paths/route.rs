//! A path that was found, with its cost.

use super::moves::{STRAIGHT, in_tiles};
use crate::grid::Point;
use alloc::vec::Vec;

/// A cheapest path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    /// Its tiles, both ends included.
    pub points: Vec<Point>,
    /// The cost of entering each tile after the first. With true diagonals, it is rounded.
    pub cost: u64,
    /// In units of `STRAIGHT`.
    fine_cost: u64,
}

impl Route {
    /// Its cost, not rounded.
    pub fn exact_cost(&self) -> f64 {
        in_tiles(self.fine_cost)
    }

    pub(super) fn new(points: Vec<Point>, fine_cost: u64) -> Self {
        Self { points, cost: (fine_cost + STRAIGHT / 2) / STRAIGHT, fine_cost }
    }
}
