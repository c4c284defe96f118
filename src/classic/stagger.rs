//! The classic weighted step. Its branches cannot be predicted, so it is two lookups instead.

use crate::grid::Point;

/// For each sign of dx and dy (plus one), the four steps in the order that they are tested for.
static STEPS: [[[Point; 4]; 4]; 4] = {
    let (mut steps, mut i) = ([[[Point::new(0, 0); 4]; 4]; 4], 0);
    while i < 3 * 3 * 4 {
        let (column, row, choice) = (i / 12, i / 4 % 3, i % 4);
        let (x, y) = (column as i32 - 1, row as i32 - 1);
        let choices = match (x, y) {
            (0, 0) => [(0, 0); 4],
            (0, _) => [(0, y), (-1, 0), (1, 0), (0, -y)],
            (_, 0) => [(x, 0), (0, -1), (0, 1), (-x, 0)],
            _ => [(x, 0), (0, y), (-x, 0), (0, -y)],
        };
        steps[column][row][choice] = Point::new(choices[choice].0, choices[choice].1);
        i += 1;
    }
    steps
};

const DRAWS: u64 = 1 << 32;

/// A weight, turned into the draws at which one step gives way to the next, each taken from 2^32.
#[derive(Clone, Copy)]
pub struct Stagger {
    weight: f64,
    in_line: [u64; 3],
    off_line: [u64; 3],
}

impl Stagger {
    /// The tests must stay as written: stored seeds depend on their rounding.
    pub fn new(w: f64) -> Self {
        let half = w * 0.5;
        let below = |limit: f64| draws_below(limit, 0.0);
        let aside = |limit: f64| draws_below(limit, half);
        // The first test to pass wins, so no step's draws start before the last one's.
        let in_order = |[a, b, c]: [u64; 3]| [a, a.max(b), a.max(b).max(c)].map(|limit| DRAWS - limit);
        // A NaN weight steps toward the target.
        let toward = if half.is_nan() { DRAWS } else { below(half) };
        let (left, right) = (w * (1.0 / 6.0) + (1.0 - w) * (1.0 / 3.0), w * (2.0 / 6.0) + (1.0 - w) * (2.0 / 3.0));
        let off_line = in_order([below(half), below(w), below(w + (1.0 - w) * 0.5)]);
        Self { weight: w, in_line: in_order([toward, aside(left), aside(right)]), off_line }
    }

    #[inline(always)]
    pub fn has_weight(&self, weight: f64) -> bool {
        self.weight.to_bits() == weight.to_bits()
    }

    #[inline(always)]
    pub fn step(&self, from: Point, to: Point, draw: u32) -> Point {
        let is_in_line = (from.x == to.x) | (from.y == to.y);
        let limits = core::hint::select_unpredictable(is_in_line, &self.in_line, &self.off_line);
        // A draw at or past a limit carries into bit 32, which takes fewer instructions than a comparison.
        let choice = limits.iter().map(|&limit| (limit + u64::from(draw)) >> 32).sum::<u64>();
        let side = |from: i32, to: i32| usize::from(to >= from) + usize::from(to > from);
        STEPS[side(from.x, to.x)][side(from.y, to.y)][choice as usize & 3]
    }
}

/// For how many draws `u - offset < limit`. Rounding leaves the plain estimate at most one draw short or over.
#[inline(never)]
fn draws_below(limit: f64, offset: f64) -> u64 {
    let passes = |draw: i64| draw as f64 / DRAWS as f64 - offset < limit;
    let near = (((limit + offset) * DRAWS as f64) as i64).clamp(1, DRAWS as i64 - 2);
    (near - 1 + (near - 1..=near + 1).map(|draw| i64::from(passes(draw))).sum::<i64>()) as u64
}
