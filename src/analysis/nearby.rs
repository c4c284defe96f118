//! Whether two tiles are a short walk apart: a flood of whole rows at a time, in a window round the first.

use crate::grid::{BitGrid, Neighbours, Point};

/// The longest walk that a window of 128 columns holds.
pub const MOST_NEARBY_STEPS: u32 = 63;
const REACH: i32 = MOST_NEARBY_STEPS as i32;
/// With a spare row above and below.
const ROWS: usize = 2 * REACH as usize + 3;

/// Whether `to` can be reached from `from` in at most `steps` four- or eight-way steps on open tiles.
pub fn is_nearby(open: &BitGrid, from: Point, to: Point, steps: u32, neighbours: Neighbours) -> bool {
    let steps = steps.min(MOST_NEARBY_STEPS) as i32;
    if neighbours.distance(from, to) > steps as u64 {
        return false;
    }
    let (left, top) = (from.x - REACH, from.y - REACH - 1);
    let open_row = |row: usize| {
        let y = top + row as i32;
        u128::from(open.bits_at(left, y)) | u128::from(open.bits_at(left + 64, y)) << 64
    };
    let [mut passable, mut reached] = [[0u128; ROWS]; 2];
    let (mut first, mut last) = (REACH as usize + 1, REACH as usize + 1);
    passable[first] = open_row(first);
    reached[first] = 1 << REACH;
    let has_arrived = |reached: &[u128; ROWS]| reached[(to.y - top) as usize] >> (to.x - left) & 1 != 0;

    for _ in 0..steps {
        if has_arrived(&reached) {
            break;
        }
        if reached[first] != 0 {
            first -= 1;
            passable[first] = open_row(first);
        }
        if reached[last] != 0 {
            last += 1;
            passable[last] = open_row(last);
        }
        let (mut above, mut gained) = (0, 0);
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
