//! Eight-way A* over tiles with costs, for paths that mind corners or have true diagonals.

use super::astar::{Step, for_each_way};
use super::frontier::{Frontier, Node};
use super::moves::{Metric, Moves, PathOptions};
use crate::error::Result;
use crate::grid::{Neighbours, Point};
use alloc::vec::Vec;

pub fn weighted_path(
    moves: &Moves<impl Fn(u32) -> u32>,
    from: Point,
    to: Point,
    options: &PathOptions,
) -> Result<Vec<Point>> {
    let whole = moves.view.whole();
    let mut frontier = Frontier::new(whole, Metric::of(options), from, to)?;
    let entering = |step: Step| moves.table.of(moves.view.tiles()[step.to]);
    frontier.search(options.joining(), entering, |frontier, node| {
        for_each_way(
            Neighbours::Eight.steps(0),
            #[inline(always)]
            |_, step| {
                let at = node.at + step;
                let price = if whole.contains(at) { moves.step_cost(node.at, at) } else { 0 };
                if price != 0 {
                    frontier.offer(Node { at, cost: node.cost + price, step })?;
                }
                Ok(())
            },
        )
    })?;
    frontier.trace(|from, to| moves.step_cost(from, to))
}
