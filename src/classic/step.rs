//! Single steps.

use super::Stagger;
use crate::classic::Drunkard;
use crate::error::{Error, Result};
use crate::grid::{Neighbours, Point};

impl Drunkard<'_> {
    /// Moves by any offset, unless that leads from inside the bounds to outside them.
    #[inline(always)]
    pub fn step_by(&mut self, offset: Point) {
        let next = self.position + offset;
        if self.map.bounds().contains(next) { self.position = next } else { self.step_outside(next) }
    }

    #[inline(never)]
    fn step_outside(&mut self, next: Point) {
        if !self.map.bounds().contains(self.position) {
            self.position = next;
        }
    }

    /// Steps one tile left, right, up or down.
    #[inline(always)]
    pub fn step_random(&mut self) {
        self.drawing(1, |this| {
            let way = this.rng.below(4);
            // Two tables, or the compiler moves both axes in a vector, which is slower.
            let (dx, dy) = &const { ([-1, 0, 0, 1], [0, -1, 1, 0]) };
            this.step_by(Point::new(dx[way as usize], dy[way as usize]));
        })
    }

    /// Takes one four-way step, biased toward the target. A weight of 0.5 is unbiased, and even 1 staggers once in line
    /// with the target. On the target it stays.
    #[inline(always)]
    pub fn step_to_target(&mut self, weight: f64) {
        if !self.target_is_unread && self.stagger.has_weight(weight) && self.rng.has_ready(1) {
            return self.stagger_once();
        }
        crate::sys::rarely(move || {
            if !self.stagger.has_weight(weight) {
                self.stagger = Stagger::new(weight);
            }
            self.read_target();
            self.stagger_once();
        })
    }

    #[inline(always)]
    fn stagger_once(&mut self) {
        let draw = self.rng.bits();
        self.step_by(self.stagger.step(self.position, self.target, draw));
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
        let (from, to, steps) = (self.position, self.target(), neighbours.steps(self.position.y));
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
