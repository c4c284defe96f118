//! Single steps.

use crate::grid::FOUR_WAYS;
use crate::{Drunkard, Error, Neighbours, Point, Result};
use core::hint::select_unpredictable;

/// The weighted step for each sign of dx and dy (plus one), and each outcome of the three tests that apply.
static WEIGHTED_STEPS: [[[[i8; 2]; 8]; 4]; 4] = {
    let mut steps = [[[[0; 2]; 8]; 4]; 4];
    let mut i = 0usize;
    while i < 3 * 3 * 8 {
        let (column, row, tests) = (i / 24, i / 8 % 3, i % 8);
        let (x, y) = (column as i8 - 1, row as i8 - 1);
        let choices = match (x, y) {
            (0, 0) => [[0, 0]; 4],
            (0, _) => [[0, y], [-1, 0], [1, 0], [0, -y]],
            (_, 0) => [[x, 0], [0, -1], [0, 1], [-x, 0]],
            _ => [[x, 0], [0, y], [-x, 0], [0, -y]],
        };
        steps[column][row][tests] = choices[(tests | 8).trailing_zeros() as usize];
        i += 1;
    }
    steps
};

/// The classic staggering step for a uniform draw `u`. A table, because its branches cannot be predicted.
///
/// The arithmetic must stay as written: stored seeds depend on its rounding.
#[inline(always)]
#[allow(clippy::neg_cmp_op_on_partial_ord, reason = "a NaN weight steps toward the target")]
pub fn weighted_step(from: Point, to: Point, w: f64, u: f64) -> Point {
    let pack = |a: bool, b: bool, c: bool| usize::from(a) + 2 * usize::from(b) + 4 * usize::from(c);
    let v = u - w * 0.5;
    let in_line = pack(
        !(u >= w * 0.5),
        v < w * (1.0 / 6.0) + (1.0 - w) * (1.0 / 3.0),
        v < w * (2.0 / 6.0) + (1.0 - w) * (2.0 / 3.0),
    );
    let off_line = pack(u < w * 0.5, u < w, u < w + (1.0 - w) * 0.5);
    let tests = select_unpredictable((from.x == to.x) | (from.y == to.y), in_line, off_line);
    let side = |from: i32, to: i32| usize::from(to >= from) + usize::from(to > from);
    let [x, y] = WEIGHTED_STEPS[side(from.x, to.x)][side(from.y, to.y)][tests];
    Point::new(x.into(), y.into())
}

impl Drunkard<'_> {
    /// Moves by any offset, unless that leads from inside the bounds to outside them.
    #[inline(always)]
    pub fn step_by(&mut self, offset: Point) {
        let (bounds, next) = (self.map.bounds(), self.position + offset);
        if bounds.contains(next) || !bounds.contains(self.position) {
            self.position = next;
        }
    }

    /// Steps one tile left, right, up or down.
    #[inline(always)]
    pub fn step_random(&mut self) {
        self.drawing(1, |this| {
            let way = this.rng.below(4);
            this.step_by(FOUR_WAYS[way as usize]);
        })
    }

    /// Takes one four-way step, biased toward the target. A weight of 0.5 is unbiased, and even 1 staggers once in line
    /// with the target. On the target it stays.
    #[inline(always)]
    pub fn step_to_target(&mut self, weight: f64) {
        self.drawing(1, move |this| {
            let draw = this.rng.uniform();
            this.step_by(weighted_step(this.position, this.target, weight, draw));
        })
    }

    /// Steps to any neighbour with equal odds, staying in bounds as `step_by` does.
    pub fn step_random_among(&mut self, neighbours: Neighbours) {
        let steps = neighbours.steps(self.position.y);
        let way = self.rng.below(steps.len() as u32);
        self.step_by(steps[way as usize]);
    }

    /// Steps to a neighbour, biased by a weight from 0 to 1: 0.5 is unbiased, 1 takes a shortest way to the target and
    /// 0 flees. On the target it stays. For four neighbours this is `step_to_target`.
    pub fn step_to_target_among(&mut self, neighbours: Neighbours, weight: f64) -> Result<()> {
        Error::StepWeight.unless_share(weight)?;
        if neighbours == Neighbours::Four {
            self.step_to_target(weight);
            return Ok(());
        }
        let (from, to, steps) = (self.position, self.target, neighbours.steps(self.position.y));
        let (purposeful, way) = (self.rng.chance((2.0 * weight - 1.0).abs()), self.rng.bits() as usize);
        let remaining =
            |&&step: &&Point| (neighbours.distance(from + step, to), Neighbours::Four.distance(from + step, to));
        // Starting at a random step breaks ties fairly.
        let mut rotated = steps.iter().cycle().skip(way % steps.len()).take(steps.len());
        let step = match purposeful {
            false => rotated.next(),
            true if weight > 0.5 => rotated.min_by_key(remaining),
            true => rotated.max_by_key(remaining),
        };
        if let Some(&step) = step.filter(|_| from != to) {
            self.step_by(step);
        }
        Ok(())
    }
}
