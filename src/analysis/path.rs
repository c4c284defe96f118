//! Cheapest paths.

use super::astar::{Outcome, Quest, Search, Step};
use super::straighten::straighten;
use super::{CostTable, TileCost};
use crate::error::{Error, Result};
use crate::grid::{Neighbours, Point, TileView};
use crate::memory;
use alloc::vec::Vec;

/// Most short paths are found within this many tiles, and so never pay for a look at the goal's side.
const TRUST: usize = 256;

/// How a path may go.
#[derive(Clone, Copy, Debug, Default)]
pub struct PathOptions<'a> {
    /// The steps that it may take. A diagonal one costs the same as any other.
    pub neighbours: Neighbours,
    /// The cost of entering each tile value. One that is not listed costs 1 if walkable, and is otherwise impassable.
    pub costs: &'a [TileCost],
}

/// A cheapest path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    /// Its tiles, both ends included.
    pub points: Vec<Point>,
    /// The cost of entering each tile after the first.
    pub cost: u64,
}

/// A cheapest path between two tiles, or [`Error::NoPath`].
pub fn cheapest_path(view: TileView, from: Point, to: Point, options: &PathOptions) -> Result<Route> {
    let (whole, tiles, threshold) = (view.whole(), view.tiles(), view.threshold);
    Error::OffMap.unless(whole.contains(from) && whole.contains(to))?;
    let costs = CostTable::new(options.costs, |tile| u32::from(tile >= threshold))?;
    let cost_at = |point: Point| costs.of(tiles[view.index(point)]);
    Error::NoPath.unless(from == to || cost_at(to) != 0)?;

    let mut search = Search::around(from, whole, costs.highest_listed().max(1), 1)?;
    let quest = Quest { start: from, goal: to, trust: TRUST, limit: usize::MAX };
    let cost = |step: Step| costs.of(tiles[step.to]);
    // Spelled out, so that each gets a search with its steps unrolled.
    let outcome = match options.neighbours {
        Neighbours::Four => search.run(Neighbours::Four, quest, cost),
        Neighbours::Hex => search.run(Neighbours::Hex, quest, cost),
        Neighbours::Eight => search.run(Neighbours::Eight, quest, cost),
    }?;
    Error::NoPath.unless(matches!(outcome, Outcome::Found))?;
    let mut points = memory::collect(search.trace(options.neighbours, from, to))?;
    points.reverse();
    if options.neighbours == Neighbours::Eight {
        straighten(&mut points, cost_at);
    }
    Ok(Route { cost: points[1..].iter().map(|&point| u64::from(cost_at(point))).sum(), points })
}
