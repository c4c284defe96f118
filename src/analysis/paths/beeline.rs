//! A walk that heads for the goal and never gives ground. Most short paths are found so, with no search.

use crate::error::Result;
use crate::grid::{Neighbours, Point};
use crate::memory;
use alloc::vec::Vec;

/// For four or eight neighbours. `can_step` takes a tile and a step from it. `None` if the walk gets stuck.
#[inline(always)]
pub fn beeline(
    neighbours: Neighbours,
    from: Point,
    to: Point,
    can_step: impl Fn(Point, Point) -> bool,
) -> Result<Option<Vec<Point>>> {
    let mut points = memory::with_capacity(neighbours.distance(from, to) as usize + 1)?;
    let mut at = from;
    points.push(at);
    while at != to {
        let left = to - at;
        let toward = Point::new(left.x.signum(), left.y.signum());
        let (across, down) = (Point::new(toward.x, 0), Point::new(0, toward.y));
        let (longer, shorter) = if left.x.abs() >= left.y.abs() { (across, down) } else { (down, across) };
        let (best, next_best) = match neighbours {
            Neighbours::Four => (longer, shorter),
            _ => (toward, if left.x.abs() == left.y.abs() { toward } else { longer }),
        };
        let step = if can_step(at, best) { best } else { next_best };
        if step == Point::default() || !can_step(at, step) {
            return Ok(None);
        }
        at = at + step;
        points.push(at);
    }
    Ok(Some(points))
}
