//! The default search, which is plain A*. Released calls depend on its choice among equally cheap paths.

use super::astar::{Outcome, Quest, Search, Step};
use super::moves::Moves;
use crate::error::{Error, Result};
use crate::grid::{Neighbours, Point};
use crate::memory;
use alloc::vec::Vec;

/// Most short paths are found within this many tiles, and so never pay for a look at the goal's side.
const TRUST: usize = 256;

/// It knows nothing of corners or true diagonals.
pub fn released_path(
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
