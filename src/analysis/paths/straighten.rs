//! With eight-way steps, a wide detour can cost the same as the straight line. This takes the line.

use crate::grid::{Neighbours, Point};

/// Replaces each stretch that strays more than a tile from its line by that line, where it costs no more.
/// `step_cost` gives 0 for a step that cannot be taken.
pub fn straighten(path: &mut [Point], step_cost: impl Fn(Point, Point) -> u64) {
    if path.len() > 2 && line_is_as_cheap(path, &step_cost) {
        return pull_tight(path);
    }
    // A pass keeps the last tile that it can see, which may be on a detour. The pass back from the far end cuts that.
    straighten_from_the_first(path, &step_cost);
    path.reverse();
    // The path is still walked forwards, and a diagonal into a dear tile costs more than one out of it.
    let backwards = |from: Point, to: Point| if step_cost(from, to) == 0 { 0 } else { step_cost(to, from) };
    straighten_from_the_first(path, &backwards);
    path.reverse();
}

fn straighten_from_the_first(mut path: &mut [Point], step_cost: &impl Fn(Point, Point) -> u64) {
    while path.len() > 2 {
        let last = farthest_in_sight(path, step_cost);
        pull_tight(&mut path[..=last]);
        path = &mut path[last..];
    }
}

/// The place of a far tile that a line from the first reaches as cheaply as the path does.
fn farthest_in_sight(path: &[Point], step_cost: &impl Fn(Point, Point) -> u64) -> usize {
    let end = path.len() - 1;
    // Gallops, so that the cost follows the stretch and not the whole path.
    let (mut last, mut stride) = (1, 1);
    while stride > 0 && last < end {
        let further = (last + stride).min(end);
        if line_is_as_cheap(&path[..=further], step_cost) {
            last = further;
            stride *= 2;
        } else {
            stride /= 2;
        }
    }
    last
}

fn line_is_as_cheap(stretch: &[Point], step_cost: &impl Fn(Point, Point) -> u64) -> bool {
    let (steps, first, last) = (stretch.len() - 1, stretch[0], stretch[stretch.len() - 1]);
    if Neighbours::Eight.distance(first, last) != steps as u64 {
        return false;
    }
    let mut before = first;
    let extra_cost = (1..=steps).try_fold(0, |extra, step| {
        let at = on_line(first, last, step, steps);
        let cost = step_cost(core::mem::replace(&mut before, at), at);
        (cost != 0).then(|| extra + cost as i64 - step_cost(stretch[step - 1], stretch[step]) as i64)
    });
    extra_cost.is_some_and(|extra| extra <= 0)
}

fn pull_tight(stretch: &mut [Point]) {
    let (steps, first, last) = (stretch.len() - 1, stretch[0], stretch[stretch.len() - 1]);
    let strays = |&point: &Point| {
        let (along, aside) = (last - first, point - first);
        let cross = i64::from(along.x) * i64::from(aside.y) - i64::from(along.y) * i64::from(aside.x);
        cross.unsigned_abs() > steps as u64
    };
    if stretch.iter().any(strays) {
        stretch.iter_mut().enumerate().for_each(|(step, point)| *point = on_line(first, last, step, steps));
    }
}

/// The tile nearest to `step` / `steps` of the way.
fn on_line(first: Point, last: Point, step: usize, steps: usize) -> Point {
    let part = |length: i32| (2 * i64::from(length) * step as i64 + steps as i64).div_euclid(2 * steps as i64) as i32;
    first + Point::new(part(last.x - first.x), part(last.y - first.y))
}
