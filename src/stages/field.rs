//! Coherent noise: a smooth random field, in integers so that every platform agrees. Maps depend on all of it.

use crate::grid::Point;
use crate::rng::{Rng, scramble};

/// A field's values run from 0 up to this.
pub const TOP: i32 = 1 << 12;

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

    /// Two parts hills to one part detail of about half their size. The detail is laid askew, or the hills' lattice
    /// would show.
    pub fn at(self, Point { x, y }: Point) -> i32 {
        let hills = self.lattice(x.into(), y.into(), self.scale.into());
        let (x, y) = (i64::from(x), i64::from(y));
        let detail = Self { key: !self.key, ..self }.lattice(4 * x - 3 * y, 3 * x + 4 * y, (5 * self.scale / 2).into());
        (2 * hills + detail) / 3
    }

    /// Random values at the corners of squares, blended smoothly between.
    fn lattice(self, x: i64, y: i64, side: i64) -> i32 {
        let (column, row) = (x.div_euclid(side) as u32, y.div_euclid(side) as u32);
        let corner = |dx: u32, dy: u32| {
            // A large odd number sets the rows far apart.
            let place = column.wrapping_add(dx).wrapping_add(row.wrapping_add(dy).wrapping_mul(0x9e37_79b9));
            (scramble(place, self.key) % TOP as u32) as i32
        };
        let eased = |at: i64| {
            let share = (at.rem_euclid(side) * i64::from(TOP) / side) as i32;
            share * share / TOP * (3 * TOP - 2 * share) / TOP
        };
        let blend = |from: i32, to: i32, share: i32| from + (to - from) * share / TOP;
        let across = eased(x);
        blend(blend(corner(0, 0), corner(1, 0), across), blend(corner(0, 1), corner(1, 1), across), eased(y))
    }
}
