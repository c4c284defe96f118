//! Cheapest paths: choosing the search that suits the options.

use super::astar::{Outcome, Quest, Search, Step};
use super::beeline::beeline;
use super::detours::fewest_detours;
use super::frontier::{Frontier, Node};
use super::jumps::jump_path;
use super::moves::{Metric, Moves, PathOptions, STRAIGHT, moves_on};
use super::spreading;
use super::straighten::straighten;
use crate::error::{Error, Result};
use crate::grid::{Neighbours, Point, TileView};
use crate::memory;
use alloc::vec::Vec;

/// Most short paths are found within this many tiles, and so never pay for a look at the goal's side.
const TRUST: usize = 256;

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
        super::moves::in_tiles(self.fine_cost)
    }

    fn new(points: Vec<Point>, fine_cost: u64) -> Self {
        Self { points, cost: (fine_cost + STRAIGHT / 2) / STRAIGHT, fine_cost }
    }
}

/// A cheapest path between two tiles, or [`Error::NoPath`].
pub fn cheapest_path(view: TileView, from: Point, to: Point, options: &PathOptions) -> Result<Route> {
    Error::OffMap.unless(view.whole().contains(from) && view.whole().contains(to))?;
    // Released calls keep their choice among equally cheap paths, and only `released_path` makes it.
    let may_differ = options.quick || options.minds_corners() || options.has_true_diagonals();
    let is_uniform = may_differ && options.costs.is_empty() && options.neighbours != Neighbours::Hex;
    if is_uniform {
        Error::NoPath.unless(from == to || view.is_walkable(to))?;
    }
    if is_uniform && options.neighbours == Neighbours::Four {
        // A short path takes less time than setting up `moves`.
        let points = uniform_path(view, from, to, options, |at, step| view.is_walkable(at + step))?;
        let steps = points.len() as u64 - 1;
        return Ok(Route::new(points, steps * STRAIGHT));
    }

    let moves = moves_on(view, options)?;
    Error::NoPath.unless(from == to || moves.cost_at(to) != 0)?;
    let mut points = if is_uniform {
        uniform_path(view, from, to, options, |at, step| moves.step_cost(at, at + step) != 0)
    } else if options.minds_corners() || options.has_true_diagonals() {
        weighted_path(&moves, from, to, options)
    } else {
        match (options.quick && spreading::suits(&moves, from, to), options.neighbours) {
            (true, Neighbours::Four) => spreading::spread(&moves, from, to, Neighbours::Four),
            (true, Neighbours::Eight) => spreading::spread(&moves, from, to, Neighbours::Eight),
            (_, neighbours) => released_path(&moves, from, to, neighbours),
        }
    }?;
    if options.neighbours == Neighbours::Eight {
        straighten(&mut points, |from, to| moves.step_cost(from, to));
    }
    let fine_cost = points.windows(2).map(|step| moves.step_cost(step[0], step[1])).sum();
    Ok(Route::new(points, fine_cost))
}

/// For four or eight neighbours and no costs: the quickest way of finding it first. `can_step` is as for `beeline`.
#[inline(always)]
fn uniform_path(
    view: TileView,
    from: Point,
    to: Point,
    options: &PathOptions,
    can_step: impl Fn(Point, Point) -> bool,
) -> Result<Vec<Point>> {
    if let Some(points) = beeline(options.neighbours, from, to, can_step)? {
        return Ok(points);
    }
    if options.neighbours == Neighbours::Four
        && let Some(points) = fewest_detours(view, from, to)?
    {
        return Ok(points);
    }
    jump_path(view, from, to, options)
}

fn released_path(
    moves: &Moves<impl Fn(u32) -> u32>,
    from: Point,
    to: Point,
    neighbours: Neighbours,
) -> Result<Vec<Point>> {
    let (tiles, table) = (moves.view.tiles(), &moves.table);
    let mut search = Search::around(from, moves.view.whole(), table.highest_listed().max(1), 1)?;
    let quest = Quest { start: from, goal: to, trust: TRUST, limit: usize::MAX };
    let cost = |step: Step| table.of(tiles[step.to]);
    // Spelled out, so that each gets a search with its steps unrolled.
    let outcome = match neighbours {
        Neighbours::Four => search.run(Neighbours::Four, quest, cost),
        Neighbours::Hex => search.run(Neighbours::Hex, quest, cost),
        Neighbours::Eight => search.run(Neighbours::Eight, quest, cost),
    }?;
    Error::NoPath.unless(matches!(outcome, Outcome::Found))?;
    let mut points = memory::collect(search.trace(neighbours, from, to))?;
    points.reverse();
    Ok(points)
}

/// Eight-way.
fn weighted_path(
    moves: &Moves<impl Fn(u32) -> u32>,
    from: Point,
    to: Point,
    options: &PathOptions,
) -> Result<Vec<Point>> {
    let whole = moves.view.whole();
    let mut frontier = Frontier::new(whole, Metric::of(options), from, to)?;
    let entering = |step: Step| moves.table.of(moves.view.tiles()[step.to]);
    frontier.search(options.joining(), entering, |frontier, node| {
        for &step in Neighbours::Eight.steps(0).iter().filter(|&&step| whole.contains(node.at + step)) {
            let price = moves.step_cost(node.at, node.at + step);
            if price != 0 {
                frontier.offer(Node { at: node.at + step, cost: node.cost + price, step })?;
            }
        }
        Ok(())
    })?;
    frontier.trace(|from, to| moves.step_cost(from, to))
}
