//! A long path over dear ground, where A*'s estimate of 1 a step would spare it few tiles: Dijkstra's search instead.
//!
//! A tile costs the same from every side, so the first way to reach it is the cheapest. It is queued once, and no cost
//! need be kept for it, which makes each tile several times cheaper than it is for A*.

use super::moves::Moves;
use crate::analysis::buckets::{BATCH, BucketQueue};
use crate::error::{Error, Result};
use crate::grid::{Neighbours, Point};
use crate::memory;
use alloc::vec::Vec;
use core::hint::select_unpredictable;

// These trade time, and decide between equally cheap paths.
/// It prepares the whole map, so that may be only this many times the square of the ends' distance.
const MOST_AREA_PER_SQUARE: u64 = 4;
/// Where the mean cost is this high, A* tries most of the tiles that this does.
const DEAR: u32 = 3;
const SAMPLES: i64 = 32;

/// A cell is its tile's cost until it is reached, and then this plus the way by which it was entered.
const REACHED: u16 = 1 << 15;

/// Whether the ends are far apart, with dear ground on the line between them.
pub fn suits(moves: &Moves<impl Fn(u32) -> u32>, from: Point, to: Point) -> bool {
    let distance = Neighbours::Four.distance(from, to);
    if moves.view.tiles().len() as u64 > distance.pow(2).saturating_mul(MOST_AREA_PER_SQUARE) {
        return false;
    }
    let part = |length: i32, sample: i64| (i64::from(length) * sample / SAMPLES) as i32;
    let line = (0..SAMPLES).map(|sample| from + Point::new(part(to.x - from.x, sample), part(to.y - from.y, sample)));
    let costs = line.map(|at| moves.cost_at(at)).filter(|&cost| cost != 0);
    costs.clone().sum::<u32>() > DEAR * costs.count() as u32
}

/// Four-way, or eight-way by the plainest rules. The ends differ.
#[inline(always)]
pub fn spread(
    moves: &Moves<impl Fn(u32) -> u32>,
    from: Point,
    to: Point,
    neighbours: Neighbours,
) -> Result<Vec<Point>> {
    // With a rim that cannot be entered, so that a step needs no check.
    let (whole, grid) = (moves.view.whole(), moves.view.whole().grown(1));
    let mut cells: Vec<u16> = memory::zeroed(grid.area())?;
    for (y, tiles) in (0..).zip(moves.view.tiles().chunks(whole.width as usize)) {
        let row = &mut cells[grid.place_of(Point::new(0, y))..];
        row.iter_mut().zip(tiles).for_each(|(cell, &tile)| *cell = moves.table.of(tile) as u16);
    }
    let (steps, goal) = (neighbours.steps(0), grid.place_of(to));
    let mut queue = BucketQueue::new(moves.table.highest_listed().max(1))?;
    cells[grid.place_of(from)] = REACHED;
    queue.push(0, grid.place_of(from) as u32)?;

    let mut batch = [0; BATCH];
    while cells[goal] < REACHED {
        for &place in queue.pop_some(&mut batch).ok_or(Error::NoPath)? {
            for (way, &step) in (0..).zip(steps) {
                let next = grid.stepped(place as usize, step);
                let cell = cells[next];
                let is_new = cell.cast_signed() > 0;
                cells[next] = select_unpredictable(is_new, REACHED | way, cell);
                queue.push_if(is_new, cell.into(), next as u32)?;
            }
        }
    }
    let before = |&at: &Point| (at != from).then(|| at - steps[usize::from(cells[grid.place_of(at)] - REACHED)]);
    let mut points = memory::collect(core::iter::successors(Some(to), before))?;
    points.reverse();
    Ok(points)
}
