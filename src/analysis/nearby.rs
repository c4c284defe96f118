//! Whether two tiles are a short walk apart: a flood of whole rows at a time, in a window between the two.

use crate::grid::{BitGrid, Neighbours, Point};

/// A walk of this many steps spans at most 64 columns, which is one word.
pub const MOST_NEARBY_STEPS: u32 = 63;
/// With a spare row above and below.
const ROWS: usize = MOST_NEARBY_STEPS as usize + 3;

/// Whether `to` can be reached from `from` in at most `steps` four- or eight-way steps on open tiles.
pub fn is_nearby(open: &BitGrid, from: Point, to: Point, steps: u32, neighbours: Neighbours) -> bool {
    let steps = steps.min(MOST_NEARBY_STEPS) as i32;
    if neighbours.distance(from, to) > steps as u64 {
        return false;
    }
    // A walk can stray beyond its ends by only half of the steps that it has to spare.
    let lowest = |one: i32, other: i32| one.min(other) - (steps - (one - other).abs()) / 2;
    let left = lowest(from.x, to.x);
    let top = lowest(from.y, to.y) - 1;
    let (start, goal) = (from.y - top, to.y - top);

    let [mut passable, mut reached] = [[0u64; ROWS]; 2];
    reached[start as usize] = 1 << (from.x - left);
    passable[start as usize] = open.bits_at(left, from.y);
    let has_arrived = |reached: &[u64; ROWS]| reached[goal as usize] >> (to.x - left) & 1 != 0;

    for taken in 1..=steps {
        if has_arrived(&reached) {
            break;
        }
        // The rows that can have been reached by now, and from which there is still time to arrive.
        let first = (start - taken).max(goal - (steps - taken)) as usize;
        let last = (start + taken).min(goal + (steps - taken)) as usize;
        for row in [first, last] {
            passable[row] = open.bits_at(left, top + row as i32);
        }
        let (mut above, mut gained) = (reached[first - 1], 0);
        for row in first..=last {
            let (here, upright) = (reached[row], above | reached[row + 1]);
            let sideways = if neighbours == Neighbours::Eight { here | upright } else { here };
            let new = (upright | sideways << 1 | sideways >> 1) & passable[row] & !here;
            reached[row] |= new;
            gained |= new;
            above = here;
        }
        if gained == 0 {
            break;
        }
    }
    has_arrived(&reached)
}
