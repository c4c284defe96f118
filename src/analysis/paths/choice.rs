//! Choosing the search that suits the options.
//!
//! Every search finds a cheapest path, but they differ in which one when several tie. A released call must keep its
//! path, so a faster search may take only the calls that ask for `quick` or for a rule about diagonals.

use super::beeline::beeline;
use super::detours::fewest_detours;
use super::jumps::jump_path;
use super::moves::{Moves, PathOptions, STRAIGHT, moves_on};
use super::released::released_path;
use super::route::Route;
use super::spreading::{self, spread};
use super::straighten::straighten;
use super::weighted::weighted_path;
use crate::error::{Error, Result};
use crate::grid::Neighbours::{Eight, Four};
use crate::grid::{Point, TileView};
use alloc::vec::Vec;

/// A cheapest path between two tiles, or [`Error::NoPath`].
pub fn cheapest_path(view: TileView, from: Point, to: Point, options: &PathOptions) -> Result<Route> {
    Error::OffMap.unless(view.whole().contains(from) && view.whole().contains(to))?;
    let has_diagonal_rules = options.minds_corners() || options.has_true_diagonals();
    let may_break_ties_freely = options.quick || has_diagonal_rules;
    let suits_uniform_search = may_break_ties_freely && options.costs.is_empty();

    // Setting up `moves` takes longer than a short path, so whatever can do without it comes first.
    if suits_uniform_search {
        Error::NoPath.unless(from == to || view.is_walkable(to))?;
        if options.neighbours == Four {
            return uniform_four_way(view, from, to, options);
        }
    }

    let moves = moves_on(view, options)?;
    Error::NoPath.unless(from == to || moves.cost_at(to) != 0)?;
    let mut points = match options.neighbours {
        Eight if suits_uniform_search => uniform_eight_way(&moves, from, to, options),
        Eight if has_diagonal_rules => weighted_path(&moves, from, to, options),
        // Spelled out, so that each gets a search with its steps unrolled.
        Four if options.quick && spreading::suits(&moves, from, to) => spread(&moves, from, to, Four),
        Eight if options.quick && spreading::suits(&moves, from, to) => spread(&moves, from, to, Eight),
        neighbours => released_path(&moves, from, to, neighbours),
    }?;

    if options.neighbours == Eight {
        straighten(&mut points, |from, to| moves.step_cost(from, to));
    }
    let fine_cost = points.windows(2).map(|step| moves.step_cost(step[0], step[1])).sum();
    Ok(Route::new(points, fine_cost))
}

/// Tries the quickest search first. Only the last is sure to give an answer.
#[inline(always)]
fn uniform_four_way(view: TileView, from: Point, to: Point, options: &PathOptions) -> Result<Route> {
    let points = if let Some(points) = beeline(Four, from, to, |at, step| view.is_walkable(at + step))? {
        points
    } else if let Some(points) = fewest_detours(view, from, to)? {
        points
    } else {
        jump_path(view, from, to, options)?
    };
    let steps = points.len() as u64 - 1;
    Ok(Route::new(points, steps * STRAIGHT))
}

/// The same for eight neighbours, where counting detours does not work.
#[inline(always)]
fn uniform_eight_way(
    moves: &Moves<impl Fn(u32) -> u32>,
    from: Point,
    to: Point,
    options: &PathOptions,
) -> Result<Vec<Point>> {
    match beeline(Eight, from, to, |at, step| moves.step_cost(at, at + step) != 0)? {
        Some(points) => Ok(points),
        None => jump_path(moves.view, from, to, options),
    }
}
