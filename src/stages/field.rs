//! Coherent noise: a smooth random field, in whole numbers so that every platform agrees. Maps depend on all of it.

use crate::grid::{Point, Rect};
use crate::rng::{Rng, scramble};
use crate::sys;

/// A field's values run from 0 up to this.
pub const TOP: i32 = 1 << 12;
/// How many tiles of a row are worked out together: two vectors' worth, and about the width of a lake.
const STRETCH: usize = 16;

#[derive(Clone, Copy)]
pub struct Field {
    key: u64,
    /// The distance between hills, in tiles.
    scale: i32,
}

impl Field {
    pub fn new(rng: &mut Rng, scale: u32) -> Self {
        Self { key: u64::from(rng.bits()) << 32 | u64::from(rng.bits()), scale: scale.max(2) as i32 }
    }

    pub fn at(self, at: Point) -> i32 {
        self.row_from::<1>(at)[0]
    }

    /// Visits each tile with its value, row by row. Several times as fast as asking for each.
    #[inline(always)]
    pub fn for_each_in(self, rect: Rect, mut visit: impl FnMut(Point, i32)) {
        for y in rect.rows() {
            for left in rect.columns().step_by(STRETCH) {
                let values = self.stretch_from(Point::new(left, y));
                (left..rect.columns().end).zip(values).for_each(|(x, value)| visit(Point::new(x, y), value));
            }
        }
    }

    #[inline(never)]
    fn stretch_from(self, first: Point) -> [i32; STRETCH] {
        sys::fastest(
            #[inline(always)]
            |_| self.row_from(first),
        )
    }

    /// Two parts hills to one part detail of about half their size. The detail is laid askew, or the hills' lattice
    /// would show.
    #[inline(always)]
    fn row_from<const N: usize>(self, first: Point) -> [i32; N] {
        let (x, y) = (f64::from(first.x), f64::from(first.y));
        let hills = self.lattice::<N>([x, y], [1.0, 0.0]);
        let finer = Self { key: !self.key, scale: 5 * self.scale / 2 };
        let mut values = finer.lattice([4.0 * x - 3.0 * y, 3.0 * x + 4.0 * y], [4.0, 3.0]);
        for lane in 0..N {
            values[lane] = (2 * hills[lane] + values[lane]) / 3;
        }
        values
    }

    /// Random values at the corners of squares, blended smoothly between, at whole steps along a line. Each part is a
    /// loop of its own, so that the compiler makes vectors of it.
    #[inline(always)]
    fn lattice<const N: usize>(self, start: [f64; 2], step: [f64; 2]) -> [i32; N] {
        let [mut columns, mut rows] = [[0; N]; 2];
        let [mut across, mut down, mut values] = [[0; N]; 3];
        for lane in 0..N {
            let steps = f64::from(lane as i32);
            (columns[lane], across[lane]) = square_and_share(start[0] + steps * step[0], self.scale.into());
            (rows[lane], down[lane]) = square_and_share(start[1] + steps * step[1], self.scale.into());
        }
        let mut corners = [[0; N]; 4];
        for (corner, heights) in (0..).zip(&mut corners) {
            for lane in 0..N {
                let (column, row) = (columns[lane].wrapping_add(corner % 2), rows[lane].wrapping_add(corner / 2));
                // A large odd number sets the rows far apart.
                let place = column.wrapping_add(row.wrapping_mul(0x9e37_79b9));
                heights[lane] = (scramble(place, self.key) % TOP as u32) as i32;
            }
        }
        let blend = |from: i32, to: i32, share: i32| from + (to - from) * share / TOP;
        for lane in 0..N {
            let upper = blend(corners[0][lane], corners[1][lane], across[lane]);
            let lower = blend(corners[2][lane], corners[3][lane], across[lane]);
            values[lane] = blend(upper, lower, down[lane]);
        }
        values
    }
}

/// Which square of a lattice a coordinate is in, and how far through it, eased and out of `TOP`.
#[inline(always)]
fn square_and_share(at: f64, side: f64) -> (u32, i32) {
    let (square, remainder) = divide(at, side);
    let share = divide(remainder * f64::from(TOP), side).0;
    let top = TOP as u32;
    (square, (share * share / top * (3 * top - 2 * share) / top) as i32)
}

/// Euclid's division of whole numbers: the quotient's low 32 bits, and the remainder. It is in floats because vectors
/// cannot divide integers, and is exact for a dividend under 2^48.
#[inline(always)]
fn divide(dividend: f64, divisor: f64) -> (u32, f64) {
    /// Floats of this size are all whole, so adding it rounds a number, and leaves that in the low bits.
    const ROUNDER: f64 = (3u64 << 51) as f64;
    // The halves centre the quotient on its whole part, with a margin that no rounding error crosses.
    let centred = (dividend + 0.5) * (1.0 / divisor) - 0.5;
    let rounded = centred + ROUNDER;
    (rounded.to_bits() as u32, dividend - (rounded - ROUNDER) * divisor)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn division_in_floats_is_exact() {
        for divisor in (1..3000).chain([65_537, i32::MAX.into()]) {
            for multiple in [0, 1 << 12, -(7 << 31), 7 << 31].map(|near: i64| near / divisor * divisor) {
                for dividend in multiple - 2..=multiple + 2 {
                    let expected = (dividend.div_euclid(divisor) as u32, dividend.rem_euclid(divisor) as f64);
                    assert_eq!(divide(dividend as f64, divisor as f64), expected, "{dividend} / {divisor}");
                }
            }
        }
    }
}
